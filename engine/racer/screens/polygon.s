; Fills a convex polygon in two passes: its edges into two tables, then the spans between them.
#include "../macros.inc"
#include "canvas.inc"

PROJECTED = WORK_WINDOW + WORK_POSE + CarPose.column
LEFT_EDGE = WORK_WINDOW + WORK_LEFT_EDGE
RIGHT_EDGE = WORK_WINDOW + WORK_RIGHT_EDGE

        ASSERT_EQUAL RIGHT_EDGE,LEFT_EDGE+256
        ASSERT_EQUAL Box.right,1
        ASSERT_EQUAL Box.bottom,Box.top+1

        .globl  _canvas_page, _brush_ink

        .area   _DATA
top:    .ds     1
bottom: .ds     1
_canvas_covered:: .ds   sizeof.Box

        .area   _GUEST

; In: HL a count and that many points, brush_ink. Out: canvas_covered.
; Clobbers: AF, BC, DE, HL, window 0.
_canvas_polygon::
        nextreg #REG_MMU0_50, #PAGE_RECIPROCALS
        ld      de, #0x00FF
        ld      (top), de               ; and bottom
        ld      b, (hl)
        push    hl
        ld      a, b
        add     hl, a
        call    locate
        pop     hl
1$:     inc     hl
        push    bc
        push    hl
        ld      b, d
        ld      c, e
        call    locate
        push    de
        ld      hl, #_canvas_covered
        ld      a, d
        call    widen
        call    trace_edge
        pop     de
        pop     hl
        pop     bc
        djnz    1$

        ld      bc, (top)
        ld      a, c
        cp      b
        ret     nc
        ld      hl, #_canvas_covered + Box.top
        call    widen
        dec     hl
        ld      a, b
        call    widen
        jp      fill_spans

; In: A, HL a least and a greatest. Out: they take A in, HL the second. Clobbers: F.
widen:  cp      (hl)
        jr      nc, 1$
        ld      (hl), a
1$:     inc     hl
        cp      (hl)
        ret     c
        ld      (hl), a
        ret

; In: (HL) a point. Out: D its column, E its row. Clobbers: HL.
locate: ld      l, (hl)
        ld      h, #>PROJECTED
        ld      d, (hl)
        set     6, l
        ld      e, (hl)
        ret

; Always from the top down, so that two faces agree on the edge between them.
; In: BC from, DE to, as column and row. Out: an edge table, top, bottom.
; Clobbers: AF, BC, DE, HL.
trace_edge:
        ld      a, e
        cp      c
        ret     z
        ld      a, #>RIGHT_EDGE
        jr      nc, 1$
        push    bc
        ld      b, d
        ld      c, e
        pop     de
        ld      a, #>LEFT_EDGE
1$:     push    af
        ld      hl, #top
        ld      a, c
        cp      (hl)
        jr      nc, 2$
        ld      (hl), a
2$:     inc     hl
        ld      a, e
        cp      (hl)
        jr      c, 3$
        ld      (hl), a
3$:     ld      (last_row + 1), a
        sub     c
        ld      l, a                    ; L the height
        ld      h, #>(WINDOW_0 + RECIPROCALS_SHORT)
        ld      a, d
        sub     b
        push    af
        jr      nc, 4$
        neg
4$:     ld      d, a
        ld      e, (hl)
        mul     d, e
        inc     h
        ld      e, (hl)
        ld      h, d
        ld      d, a
        mul     d, e
        ld      a, h
        add     de, a                   ; DE 256ths of a column each row
        pop     af
        ld      h, d
        ld      l, e
        jr      nc, 5$
        ld      hl, #1                  ; the borrow takes it away again
        sbc     hl, de
        ld      d, h
        ld      e, l
5$:     rr      h                       ; half a step, to the middle of the first row
        rr      l
        add     hl, #128
        ld      a, h
        add     a, b
        ld      h, a
        pop     af
        ld      b, a
step_edge:
        ld      a, h
        ld      (bc), a
        add     hl, de
        inc     c
        ld      a, c
last_row:
        cp      #0
        jp      nz, step_edge
        ret

; Pushes are the quickest way to fill a short span. The rows are taken a page at a time.
; In: C top, bottom, the edge tables. Out: nothing. Clobbers: AF, BC, DE, HL, window 0.
fill_spans:
        ld      (7$ + 1), sp
        ld      a, (_brush_ink)
        ld      d, a
        ld      e, a
1$:     ld      a, c
        ROW_PAGE
        ld      hl, #_canvas_page
        add     a, (hl)
        nextreg #REG_MMU0_50, a
        ld      a, c
        and     #PAGE_ROWS - 1
        ld      b, a
        ld      a, c
        or      #PAGE_ROWS - 1
        inc     a
        ld      hl, #bottom
        cp      (hl)
        jr      c, 2$
        ld      a, (hl)
2$:     ld      (6$ + 1), a
3$:     ld      h, #>LEFT_EDGE
        ld      l, c
        ld      a, (hl)
        inc     h
        ld      l, (hl)
        sub     l
        jp      nc, 5$
        ld      h, b
        srl     a                       ; the pushes to skip
        jr      nc, 4$
        dec     l
        ld      (hl), e
        inc     a
4$:     ld      sp, hl
        ld      hl, #5$ - 128
        add     hl, a
        jp      (hl)
        .rept   128
        push    de
        .endm
5$:     inc     b
        inc     c
        ld      a, c
6$:     cp      #0
        jp      nz, 3$
        ld      a, (bottom)
        cp      c
        jp      nz, 1$
7$:     ld      sp, #0
        ret
