; Spans, letters and copies in Layer 2. See canvas.h.
#include "../macros.inc"
#include "canvas.inc"

DMA_SOURCE = 0x1D

        .globl  dma_copy, _canvas_covered

        .area   _DATA
_canvas_page::  .ds     1
_brush_x::        .ds     1
_brush_y::        .ds     1
_brush_ink::      .ds     1

        .area   _CODE

; In: A row. Out: H its place in window 0. Clobbers: AF, window 0.
map_row:
        ld      h, a
        ROW_PAGE
        push    hl
        ld      hl, #_canvas_page
        add     a, (hl)
        pop     hl
        nextreg #REG_MMU0_50, a
        ld      a, h
        and     #PAGE_ROWS - 1
        ld      h, a
        ret

; In: D a row counted from buffer A's first, A the canvas's row, L left, BC length.
; Out: HL the source, DE the target. Clobbers: AF, BC, windows 0 and 1.
copy_part:
        call    map_row
        ld      a, d
        ROW_PAGE
        add     a, #2 * BANK_BUFFER_A
        nextreg #REG_MMU1_51, a
        ld      a, d
        and     #PAGE_ROWS - 1
        or      #>WINDOW_1
        ld      d, a
        ld      e, l
        ex      de, hl
        jp      dma_copy

; In: canvas_covered. Out: it is empty. Clobbers: AF, BC, DE, HL, window 0.
_canvas_uncover::
        ld      hl, (_canvas_covered + Box.top)
        ld      a, h
        sub     l
        jr      c, 3$
        ld      b, a                    ; B the rows left
1$:     push    bc
        ld      hl, (_canvas_covered)
        ld      a, h
        sub     l
        ld      c, a
        ld      a, (_canvas_covered + Box.bottom)
        sub     b
        ld      b, #0
        inc     bc
        ld      d, a
        add     de, #(CLEAN_FLOOR - HORIZON) * 256
        cp      #HORIZON
        jr      nc, 2$
        ld      d, #CLEAR_ROW
        call    copy_part
        pop     bc
        djnz    1$
        jr      3$
2$:     call    copy_part
        pop     bc
        ld      c, #PORT_DMA_6B
4$:     dec     b                       ; until either page ends, only the addresses change
        jr      z, 3$
        inc     h
        bit     6, h
        jr      nz, 1$
        inc     d
        bit     5, d
        jr      nz, 1$
        DMA_SEND DMA_SOURCE
        out     (c), l
        out     (c), h
        DMA_SEND DMA_TARGET
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        jp      4$
3$:     ld      hl, #0x00FF
        ld      (_canvas_covered), hl
        ld      (_canvas_covered + Box.top), hl
        nextreg #REG_MMU1_51, #PAGE_SCRATCH
        ret

; In: A left, L right, the brush. Out: nothing. Clobbers: AF, BC, DE, HL, window 0.
_canvas_span::
        ld      b, l
        ld      l, a
        ld      a, (_brush_y)
        call    map_row
        ld      a, (_brush_ink)
        ld      (hl), a
        ld      a, b
        sub     l
        ret     z
        ld      c, a
        ld      b, #0
        ld      d, h
        ld      e, l
        inc     e
        jp      dma_copy                ; each byte copies the one before

; In: A right, L height, not 0, the brush. Out: brush_y. Clobbers: AF, BC, DE, HL, window 0.
_canvas_block::
        ld      b, l
        ld      c, a
1$:     push    bc
        ld      l, c
        ld      a, (_brush_x)
        call    _canvas_span
        ld      hl, #_brush_y
        inc     (hl)
        pop     bc
        djnz    1$
        ret

; In: HL rows, the brush. Out: nothing. Clobbers: AF, BC, DE, HL, window 0.
_canvas_glyph::
        ex      de, hl
        ld      b, #0
1$:     ld      a, (_brush_ink)
        ld      c, b
        srl     c
        add     a, c
        ld      c, a
        xor     a
        call    plot_bits
        ld      c, #INK_BLACK
        ld      a, #1
        call    plot_bits
        inc     de
        inc     b
        ld      a, b
        cp      #GLYPH_ROWS
        jr      nz, 1$
        ret

; In: (DE) bits, B rows below the brush, A further right and down, C ink. Out: nothing.
; Clobbers: AF, HL, window 0.
plot_bits:
        ld      hl, (_brush_x)            ; and brush_y
        add     hl, a
        add     a, h
        add     a, b
        call    map_row
        ld      a, (de)
1$:     add     a, a
        jr      nc, 2$
        ld      (hl), c
2$:     ret     z
        inc     hl
        jr      1$

; In: A source row, the brush. Out: nothing. Clobbers: AF, BC, DE, HL, window 0.
_canvas_copy_row::
        ld      d, a
        ld      a, (_brush_y)
        ld      bc, #256
        ld      l, c
        call    copy_part
        nextreg #REG_MMU1_51, #PAGE_SCRATCH
        ret

; In: windows 3 and 0. Out: what is not clear in the first is laid over the second.
; Clobbers: A, BC, DE, HL.
_canvas_lay_page::
        ld      hl, #WINDOW_3
        ld      de, #WINDOW_0
        ld      bc, #WINDOW_1 - WINDOW_0
        ld      a, #INK_CLEAR
        ldirx
        ret
