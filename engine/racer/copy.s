; Copies windows of the precomputed road rows into the rings of a Layer 2 buffer. The routines need
; the tables in window 3, and use windows 0 to 2.
#include "macros.inc"

CENTRES = WINDOW_3 + TABLES_CENTRE_LOW

        .area   _HOT

; In: A the buffer's first bank. Out: nothing. Clobbers: AF.
copy_prepare::
        add     a, a
        ld      (first_page + 1), a
        ld      a, (CONTROL_CPU_COPY_LIMIT)
        ld      (cpu_limit + 1), a
        DMA_SEND DMA_TARGET_MEMORY
        ret

; Copies what a move of the window exposes.
; In: L buffer row, B half-width, C lane set, DE shift, A and IXH the move's high and low bytes,
; flag Z if A is 0. Out: nothing. Clobbers: AF, AF', BC, DE, HL.
copy_new_edge::
        jr      z, 1$
        inc     a
        jr      nz, copy_whole_row
        ld      a, ixh                  ; to the left
        cpl
        add     de, #-128
        jp      copy_span
1$:     sub     ixh                     ; to the right
        add     de, a
        add     de, #-128
        cpl
        jp      copy_span

; Without the ring, for benchmarks: the window starts in column 0. In, out and clobbers as below.
copy_plain_row::
        ld      a, e
        xor     #0x80
        ld      (first_column + 1), a

; In: L buffer row, B half-width, C lane set, DE shift. Out: nothing. Clobbers: AF, AF', BC, DE, HL.
copy_whole_row::
        add     de, #-128
        ld      a, #255

copy_span:                              ; from pixel DE, for A + 1 pixels
        ex      af, af'
        ld      a, l
        rlca
        rlca
        rlca
        and     #7
first_page:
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
        ld      a, e
first_column:
        xor     #0x80
        ld      e, a
        ld      d, b
        ex      af, af'
        ld      b, a
        add     a, e
        jr      nc, copy_piece
        ld      (2$ + 1), a             ; round the end of the ring
        ld      a, e
        cpl
        ld      b, a
        push    hl
        add     hl, a
        ex      (sp), hl
        push    de
        call    copy_piece
        pop     de
        pop     hl
        inc     hl
        ld      e, #0
2$:     ld      b, #0

; In: HL source, DE target, B length less one. Out: nothing. Clobbers: AF, BC, DE, HL.
copy_piece:
        ld      a, b
cpu_limit:
        cp      #0
        jr      c, 2$
        ld      c, #PORT_DMA_6B
        DMA_SEND DMA_SOURCE_AND_LENGTH
        out     (c), l
        out     (c), h
        xor     a
        inc     b
        out     (c), b
        jp      nz, 1$
        inc     a
1$:     out     (PORT_DMA_6B), a
        DMA_SEND DMA_TARGET
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ret
2$:     ld      c, a
        ld      b, #0
        inc     c
        ldir
        ret
