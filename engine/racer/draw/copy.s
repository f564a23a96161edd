; Paints windows of the road into the rings of a Layer 2 buffer.
;
; Only the left half of each road row is stored. A ring begins ROAD_SEAM pixels right of the road's
; centre, so what lies between two of its ends is on one side of the road: the stored pixels
; forwards on the left and backwards on the right, and beyond them that side's ground, filled in.
; The routines need the tables in window 3, and use windows 0 and 2. grounds.s patches itself in
; at the start of each side, and at copy_ground.
#include "../macros.inc"
#include "savings.h"

STARTS = WINDOW_3 + TABLES_START_LOW
PAGES = WINDOW_3 + TABLES_PAGE
GROUNDS = WINDOW_3 + TABLES_GROUND
NO_PIXEL = 0xFF

        .area   _HOT

; In: A how the source moves, HL source, DE target, B length from 1 to 255. Clobbers: A, C.
        .macro  TRANSFER
        out     (PORT_DMA_6B), a
        ld      c, #PORT_DMA_6B
        DMA_SEND DMA_SOURCE_AND_SHORT_LENGTH
        out     (c), l
        out     (c), h
        out     (c), b
        DMA_SEND DMA_TARGET
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        .endm

; The caller gives the DMA back with DMA_SOURCE_RISES.
; In: A the buffer's first bank. Out: nothing. Clobbers: AF.
copy_prepare::
        add     a, a
        ld      (copy_first_page), a
#ifdef BENCHMARK
        ld      a, (BENCHMARK_CPU_COPY_LIMIT)
        inc     a
        ld      (road_limit), a
        ld      (ground_limit), a
#endif
        DMA_SEND DMA_TARGET_MEMORY
        DMA_SEND DMA_LONG_LENGTH        ; its high byte stays 0, and is not sent again
        xor     a
        out     (PORT_DMA_6B), a
        ret

; In: L buffer row, IYL half-width, IYH the segment's flags, DE shift. Out: nothing.
; Clobbers: AF, BC, DE, HL, IYH.
copy_whole_row::
        ld      b, #0
        jp      copy_pixels

; Paints what a move of the window exposes.
; In: as copy_whole_row, with A and C the move's high and low bytes, and flag Z if A is 0.
; Out and clobbers: as copy_whole_row.
copy_new_edge::
        ld      b, c
        jr      z, 1$
        inc     a
        jr      nz, copy_whole_row
        sub     c                       ; to the left
        ld      b, a
        jp      copy_pixels
1$:     sub     c                       ; to the right
        add     de, a
; The same for the first B pixels of that window, or 256 for 0.
copy_pixels::
        add     de, #-128 - ROAD_SEAM   ; right of the seam
        ld      c, l
        ld      a, iyl
        ld      l, a
        ld      a, iyh
        and     #SEGMENT_THREE_LANES
        add     a, #>STARTS
        ld      h, a
        ld      a, (hl)
        ld      (start), a
        inc     h
        inc     h
        ld      a, (hl)
        ld      (start + 1), a
        ld      h, #>PAGES
        ld      a, (hl)
        nextreg #REG_MMU0_50, a
        inc     h                       ; TABLES_MARGIN
        ld      a, (hl)
        ld      h, #0
        add     hl, a
        ld      a, c
        and     #0x1F
        or      #>WINDOW_2
        ld      iyh, a
        ld      a, c
        rlca
        rlca
        rlca
        and     #7
copy_first_page == . + 1
        add     a, #0
        nextreg #REG_MMU2_52, a

        ld      a, b
        dec     a
        add     a, e
        jr      c, round_the_end
        inc     b
        dec     b
        jr      z, in_halves

; In: DE the first pixel, B how many, from 1 to 255 and not past the ring's end; HL the row's
; length, IYL its half-width, IYH the target's high byte. Out: nothing. Clobbers: AF, BC, DE, HL.
paint_side:
        bit     7, d
        jr      z, copy_right_side
copy_left_side::
        ld      c, #DMA_SOURCE_RISES
        add     hl, de
copy_left_placed::
        jr      c, road
        ld      a, l
        inc     h
        jr      nz, left_ground
        add     a, b
        jr      nc, left_ground
        jr      z, left_ground
        ld      d, a                    ; the road's pixels
        ld      a, b
        sub     d
        ld      b, d
        ld      d, a                    ; and the ground's
        push    de
        add     a, e
        ld      e, a
        ld      l, h
        call    road
        pop     de
        ld      b, d
left_ground:
        ld      h, #>GROUNDS
        jp      copy_ground

in_halves:                              ; a length of 256 would need its high byte
        push    de
        push    hl
        ld      b, #128
        call    paint_side
        pop     hl
        pop     de
        ld      e, #128
        ld      b, e
        jp      paint_side

round_the_end:
        inc     a
        ld      c, a
        ld      b, d
        push    bc
        push    hl
        xor     a
        sub     e
        ld      b, a
        call    paint_side
        pop     hl
        pop     de
        ld      b, e
        ld      e, #0
        inc     d
        jp      m, paint_side

copy_right_side::
        add     hl, #-2 * ROAD_SEAM - 1
copy_right_placed::
        or      a
        sbc     hl, de
        jp      m, right_ground
        ld      c, #DMA_SOURCE_FALLS
        ld      a, h
        or      a
        jr      nz, road
        ld      a, b
        scf
        sbc     a, l
        jr      z, road
        jr      nc, road_and_ground

; In: HL where in the stored row, C which way, E column, B length, IYH the target's high byte.
; Out: nothing. Clobbers: AF, BC, DE, HL.
road:
start = . + 2
        add     hl, #0
        ld      d, iyh
        ld      a, b
road_limit = . + 1
        cp      #CPU_COPY_LIMIT + 1
        ld      a, c
        jr      c, 1$
        TRANSFER
        ret
1$:     ld      c, b
        ld      b, #0
        cp      #DMA_SOURCE_RISES
        jr      nz, 2$
        ldir
        ret
2$:     ld      a, #NO_PIXEL
        lddrx
        ret

road_and_ground:
        ld      d, a
        ld      b, l
        inc     b
        push    de
        push    bc
        call    road
        pop     af
        pop     de
        add     a, e
        ld      e, a
        ld      b, d
right_ground:
        ld      h, #>GROUNDS

; In: H a table of pixels by half-width, IYL half-width, E column, B length, IYH the target's high
; byte. Out: nothing. Clobbers: AF, BC, DE, HL.
copy_ground::
        ld      d, iyh
        ld      a, iyl
        ld      l, a
; The same with the pixel at HL, and DE the target.
copy_fill::
        ld      a, b
ground_limit = . + 1
        cp      #CPU_COPY_LIMIT + 1
        ld      a, (hl)
        jr      c, 1$
        ld      hl, #ground_pixel       ; the DMA too reads this page without a wait
        ld      (hl), a
        ld      a, #DMA_SOURCE_FIXED
        TRANSFER
        ret
1$:     ld      (de), a
        inc     e
        djnz    1$
        ret

ground_pixel:   .db     0
