; Brings the hidden Layer 2 buffer up to date with LINES, copying as little as it can.
;
; A buffer row is a ring: the pixel p right of the road's centre always lies in column
; (p + 128) & 255, and the copper scrolls the row by its shift. Each buffer has a cache of what its
; rows hold: half-width, lane set, and the shift of the window that was copied. Windows that look
; alike share a key: one with the whole road in it counts as centred, and one with no road in it
; as a centred window of bare grass.
#include "macros.inc"

        .globl  _view_clip

EXTENTS = WINDOW_3 + TABLES_EXTENT
GRASSES = WINDOW_3 + TABLES_GRASS
CENTRES = WINDOW_3 + TABLES_CENTRE_LOW
NO_SHIFT_HIGH = 0x80                    ; further from any real shift than a row is wide
DOUBLED_ROWS = (VIEW_ROWS - VIEW_DOUBLED_ROW) / 2

        .area   _HOT

; It uses up LINES, as its stack.
; In: A the buffer's first bank, LINES, view_clip. Out: the buffer and its cache.
; Clobbers: all but IX; windows 0 to 3.
_rows_draw::
        push    ix
        ld      (stack + 1), sp
        cp      #BANK_BUFFER_A
        ld      h, #>ROW_CACHE_A
        jr      z, 1$
        ld      h, #>ROW_CACHE_B
1$:     add     a, a
        ld      (first_page + 1), a
        ld      a, h
        ld      ixh, a                  ; IX walks the cache: its low byte is the buffer row
        ld      a, (CONTROL_CPU_COPY_LIMIT)
        ld      (copy_piece + 1), a
        ld      iy, #CONTROL_WITHOUT
        bit     WITHOUT_CACHE_BIT, 0 (iy)
        call    nz, _rows_forget
        ld      a, #32
        bit     WITHOUT_RINGS_BIT, 0 (iy)
        jr      z, 2$
        xor     a
2$:     ld      (whole_road_test + 1), a
        nextreg #REG_MMU3_53, #PAGE_TABLES
        DMA_SEND DMA_TARGET_MEMORY
        ld      sp, #LINES

        bit     WITHOUT_DOUBLING_BIT, 0 (iy)
        ld      ixl, #VIEW_ROWS - 1
        jr      nz, single_rows
        ld      ixl, #VIEW_DOUBLED_ROW + DOUBLED_ROWS - 1
        ld      a, #VIEW_DOUBLED_ROW - 1
        ld      (last_row + 1), a
        ld      hl, #doubled_row
        ld      (again + 1), hl
        ld      hl, #single_rows
        ld      (run_ended + 1), hl
        jr      doubled_row

single_rows:
        ld      a, (_view_clip)
        dec     a
        ld      (last_row + 1), a
        ld      hl, #row
        ld      (again + 1), hl
        ld      hl, #stack
        ld      (run_ended + 1), hl
        jr      row

stack:  ld      sp, #0
        pop     ix
        ret

doubled_row:
        pop     hl
        pop     hl
row:    pop     bc                      ; B half-width
        ld      a, c
        and     #SEGMENT_THREE_LANES
        ld      c, a                    ; C lane set
        pop     de
        ld      l, b
        ld      h, #>EXTENTS
        ld      a, d
        rla
        sbc     a, a
        xor     d                       ; the size of the shift, in fours of pixels
        add     a, (hl)
whole_road_test:
        cp      #32
        jr      c, centred
        sub     (hl)
        sub     (hl)
        jr      c, 1$
        cp      #32
        jr      nc, no_road
1$:     ld      b, #6
        bsra    de, b
        ld      b, l
        jp      compare

no_road:
        inc     h
        ld      a, (hl)
        srl     a
        ld      c, #0
        rl      c
        add     a, #ROAD_ROWS
        ld      b, a
centred:
        ld      de, #0
compare:                                ; B, C and DE are the key
        ld      a, ixh
        ld      h, a
        ld      a, ixl
        ld      l, a
        ld      a, (hl)
        cp      b
        jr      nz, other_width
        inc     h
        ld      a, (hl)
        cp      c
        jr      nz, other_set
        inc     h
        ld      a, (hl)
        inc     h
        cp      e
        jp      nz, other_shift
        ld      a, (hl)
        cp      d
        jp      nz, other_shift
next_row:
        dec     ixl
        ld      a, ixl
last_row:
        cp      #0
again:  jp      nz, 0
run_ended:
        jp      0

other_set:
        dec     h
other_width:                            ; HL the cached half-width
        ld      a, (hl)
        ld      (hl), b
        ex      af, af'
        inc     h
        ld      a, (hl)
        ld      (hl), c
        ld      (old_set + 1), a
        inc     h
        ld      a, (hl)
        ld      (hl), e
        inc     h
        or      (hl)
        ld      (hl), d
        or      d
        or      e
        jr      nz, whole_row
        bit     WITHOUT_ROAD_ONLY_BIT, 0 (iy)
        jr      nz, whole_row

        ; Both are centred, so if their grass matches only the wider road's pixels differ.
        ex      af, af'
        ld      l, a
old_set:
        ld      a, #0
        add     a, #>GRASSES
        ld      h, a
        ld      d, (hl)
        ld      h, #>EXTENTS
        ld      e, (hl)
        ld      l, b
        ld      a, (hl)
        cp      e
        jr      c, 1$
        ld      e, a
1$:     ld      a, c
        add     a, #>GRASSES
        ld      h, a
        ld      a, (hl)
        cp      d
        jr      nz, 2$
        ld      a, e
        or      a
        jr      z, next_row
        cp      #32
        jr      nc, 2$
        add     a, a
        add     a, a
        ld      e, a
        add     a, a
        dec     a
        ex      af, af'
        xor     a
        sub     e
        ld      e, a
        ld      d, #0xFF
        jp      copy_span
2$:     ld      de, #0

whole_row:
        add     de, #-128
        bit     WITHOUT_RINGS_BIT, 0 (iy)
        jr      z, 1$
        ld      a, e
        ld      (first_column + 1), a   ; so that the window starts in column 0
1$:     ld      a, #255
        ex      af, af'

copy_span:                              ; row B of set C, from pixel DE, for A' + 1 pixels
        ld      l, b
        ld      a, c
        add     a, #>CENTRES
        ld      h, a
        ld      c, (hl)
        inc     h
        inc     h
        ld      b, (hl)
        inc     h
        inc     h
        ld      a, (hl)
        nextreg #REG_MMU0_50, a
        inc     a
        nextreg #REG_MMU1_51, a
        ld      h, b
        ld      l, c
        add     hl, de
        ld      a, e
first_column:
        xor     #0x80
        ld      e, a
        ld      a, ixl
        and     #0x1F
        or      #>WINDOW_2
        ld      d, a
        ld      a, ixl
        rlca
        rlca
        rlca
        and     #7
first_page:
        add     a, #0
        nextreg #REG_MMU2_52, a
        ex      af, af'
        ld      b, a
        add     a, e
        jr      c, 1$
        ld      a, b
        call    copy_piece
        jp      next_row
1$:     ex      af, af'                 ; round the end of the ring
        ld      a, e
        cpl
        push    hl
        push    de
        push    af
        call    copy_piece
        pop     af
        pop     de
        pop     hl
        add     hl, a
        inc     hl
        ld      e, #0
        ex      af, af'
        call    copy_piece
        jp      next_row

other_shift:                            ; HL the cached shift's high byte
        ld      a, (hl)
        ld      (hl), d
        dec     h
        push    bc
        ld      b, a
        ld      c, (hl)
        ld      (hl), e
        ld      h, d
        ld      l, e
        or      a
        sbc     hl, bc
        pop     bc
        bit     WITHOUT_RINGS_BIT, 0 (iy)
        jr      nz, whole_row
        ld      a, h
        or      a
        jr      z, 1$
        inc     a
        jr      nz, whole_row
        ld      a, l                    ; the window moved left
        cpl
        ex      af, af'
        add     de, #-128
        jp      copy_span
1$:     ld      a, l                    ; or right
        dec     a
        ex      af, af'
        ex      de, hl
        or      a
        sbc     hl, de
        add     hl, #128
        ex      de, hl
        jp      copy_span

; In: HL source, DE target, A length less one. Out: nothing. Clobbers: AF, BC, DE, HL.
copy_piece:
        cp      #0
        jr      nc, 1$
        ld      c, a
        ld      b, #0
        inc     c
        ldir
        ret
1$:     ld      b, a
        ld      c, #PORT_DMA_6B
        DMA_SEND DMA_SOURCE_AND_LENGTH
        out     (c), l
        out     (c), h
        ld      a, b
        add     a, #1
        out     (PORT_DMA_6B), a
        sbc     a, a
        and     #1
        out     (PORT_DMA_6B), a
        DMA_SEND DMA_TARGET
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ret

; Empties both caches. In: nothing. Out: nothing. Clobbers: AF, B, DE, HL.
_rows_forget::
        ld      a, #0x80
        ld      (first_column + 1), a
        ld      hl, #ROW_CACHE_A + 3 * 256
        ld      de, #ROW_CACHE_B + 3 * 256
        ld      a, #NO_SHIFT_HIGH
        ld      b, #VIEW_ROWS
1$:     ld      (hl), a
        ld      (de), a
        inc     l
        inc     e
        djnz    1$
        ret
