; Copies windows of the precomputed road rows into the rings of a Layer 2 buffer. The routines need
; the tables in window 3, and use windows 0 to 2.
#include "../macros.inc"

CENTRES = WINDOW_3 + TABLES_CENTRE_LOW

        .area   _HOT

; Maps a buffer row and its source.
; In: L buffer row, B half-width, C lane set, DE first pixel. Out: HL source, D the target's high
; byte. Clobbers: AF, BC.
        .macro  LOCATE first_page
        ld      a, l
        rlca
        rlca
        rlca
        and     #7
first_page = . + 1
        add     a, #0
        nextreg #REG_MMU2_52, a
        ld      a, l
        and     #0x1F
        or      #>WINDOW_2
        ld      l, b
        ld      b, a
        ld      a, c
        add     a, #>CENTRES
        ld      h, a
        ld      c, (hl)
        inc     h
        inc     h
        ld      a, (hl)
        inc     h
        inc     h
        ld      l, (hl)
        ld      h, a
        ld      a, l
        nextreg #REG_MMU0_50, a
        inc     a
        nextreg #REG_MMU1_51, a
        ld      l, c
        add     hl, de
        ld      d, b
        .endm

; In: HL source, DE target, B length from 1 to 255, C the DMA's port. Clobbers: A.
        .macro  TRANSFER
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

; In: A the buffer's first bank. Out: nothing. Clobbers: AF.
copy_prepare::
        add     a, a
        ld      (edge_page), a
        ld      (row_page), a
        ld      a, (CONTROL_CPU_COPY_LIMIT)
        inc     a
        ld      (cpu_limit + 1), a
        DMA_SEND DMA_TARGET_MEMORY
short_lengths:                          ; the length's high byte stays 0, and is not sent
        DMA_SEND DMA_LONG_LENGTH
        xor     a
        out     (PORT_DMA_6B), a
        ret

; Without the ring, for benchmarks: the window starts in column 0. In, out and clobbers as below.
copy_plain_row::
        xor     a
        jr      from_column

; In: L buffer row, B half-width, C lane set, DE shift. Out: nothing. Clobbers: AF, AF', BC, DE, HL.
copy_whole_row::
        ld      a, e
from_column:
        ex      af, af'
        add     de, #-128
        LOCATE  row_page
        ld      c, #PORT_DMA_6B
        ex      af, af'
        ld      e, a
        neg
        jr      z, 1$
        ld      b, a
        TRANSFER
        ld      a, b                    ; round the end of the ring
        add     hl, a
        DMA_SEND DMA_SOURCE_AND_SHORT_LENGTH
        out     (c), l
        out     (c), h
        out     (c), e
        DMA_SEND DMA_TARGET
        xor     a
        out     (PORT_DMA_6B), a
        out     (c), d                  ; a board would remember it, but ZEsarUX does not
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ret
1$:     ld      b, a
        DMA_SEND DMA_LONG_LENGTH
        DMA_SEND 1
        TRANSFER
        jp      short_lengths

; Copies what a move of the window exposes.
; In: L buffer row, B half-width, C lane set, DE shift, A and IXH the move's high and low bytes,
; flag Z if A is 0. Out: nothing. Clobbers: AF, AF', BC, DE, HL.
copy_new_edge::
        jr      z, 1$
        inc     a
        jp      nz, copy_whole_row
        sub     ixh                     ; to the left
        jp      z, copy_whole_row
        jp      2$
1$:     sub     ixh                     ; to the right
        add     de, a
        ld      a, ixh
2$:     ex      af, af'
        add     de, #-128
        LOCATE  edge_page
        ld      a, e
        xor     #0x80
        ld      e, a
        ex      af, af'
        ld      b, a
        add     a, e
        jr      nc, copy_piece
        jr      z, copy_piece
        ld      (3$ + 1), a             ; round the end of the ring
        xor     a
        sub     e
        ld      b, a
        push    hl
        add     hl, a
        ex      (sp), hl
        push    de
        call    copy_piece
        pop     de
        pop     hl
        ld      e, #0
3$:     ld      b, #0

; In: HL source, DE target, B length from 1 to 255. Out: nothing. Clobbers: AF, BC, DE, HL.
copy_piece:
        ld      a, b
cpu_limit:
        cp      #0
        jr      c, 1$
        ld      c, #PORT_DMA_6B
        TRANSFER
        ret
1$:     ld      c, a
        ld      b, #0
        ldir
        ret
