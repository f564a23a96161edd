; The arithmetic of engine/solid/pose.h, on the CarPose in the scratch page. See solid.c.
#include "../macros.inc"
#include "windows.h"

POSE = WORK_WINDOW + WORK_POSE
PROJECTED = WORK_WINDOW + WORK_POSE + CarPose.column
DEPTHS = WORK_WINDOW + WORK_DEPTHS
PERSPECTIVE = DATA_WINDOW + ScreenData.perspective

; A point is the low byte of its addresses, in which bits 6 and 7 choose the coordinate.
        ASSERT_EQUAL (POSE|PERSPECTIVE|DEPTHS)&255,0
        ASSERT_EQUAL CarPose.x,0
        ASSERT_EQUAL CarPose.y,64
        ASSERT_EQUAL CarPose.z,128
        ASSERT_EQUAL CarPose.column,256
        ASSERT_EQUAL CarPose.row,256+64

        .area   _GUEST

; In: A, L signed. Out: DE their product. Clobbers: AF.
_signed_product::
        ld      e, l
multiply_a_e:
        ld      d, a
        rla
        sbc     a, a
        and     e
        bit     7, e
        jr      z, 1$
        add     a, d
1$:     mul     d, e
        sub     d
        neg
        ld      d, a
        ret

; In: HL, DE three signed bytes each. Out: DE their dot product.
; Clobbers: AF, BC, HL, and the alternates.
_dot_product::
        exx
        ld      hl, #0
        exx
        ld      b, #3
1$:     ld      a, (de)
        inc     de
        exx
        ld      e, a
        exx
        ld      a, (hl)
        inc     hl
        exx
        call    multiply_a_e
        add     hl, de
        exx
        djnz    1$
        exx
        ex      de, hl
        ret

; The midpoint machine, whose register is B, C and D.
; In: HL program, the cube's corners. Out: the other points. Clobbers: AF, BC, DE, HL, HL'.
_points_run::
        exx
        ld      bc, #CAR_BIAS * 257
        ld      d, c
        ld      h, #>POSE
1$:     exx
        ld      a, (hl)
        inc     hl
        exx
        ld      l, a
        add     a, a
        jr      c, 3$
        jp      m, 2$
        ld      b, (hl)                 ; load
        set     6, l
        ld      c, (hl)
        ld      a, #CAR_POINTS
        add     hl, a
        ld      d, (hl)
        jp      1$
2$:     ld      (hl), c                 ; store: the instruction is the place of y
        res     6, l
        ld      (hl), b
        set     7, l
        ld      (hl), d
        jp      1$
3$:     ret     m
        ld      a, (hl)                 ; average: the instruction is the place of z
        add     a, d
        rra
        ld      d, a
        res     7, l
        ld      a, (hl)
        add     a, b
        rra
        ld      b, a
        set     6, l
        ld      a, (hl)
        add     a, c
        rra
        ld      c, a
        jp      1$

; In: D biased, C perspective. Out: A the coordinate as seen, not biased. Clobbers: F, DE.
        .macro  FORESHORTEN
        ld      e, c
        mul     d, e
        add     de, #64
        sla     e
        ld      a, d
        rla
        sub     c
        .endm

; In: A the row of the picture's centre, the points. Out: their columns and rows.
; Clobbers: AF, BC, DE, HL.
_points_project::
        ld      b, a
        ld      l, #CAR_POINTS - 1
1$:     ld      h, #>POSE
        set     7, l
        ld      e, (hl)
        res     7, l
        ld      d, #>PERSPECTIVE
        ld      a, (de)
        ld      c, a
        ld      d, (hl)
        FORESHORTEN
        add     a, #128
        inc     h
        ld      (hl), a
        dec     h
        set     6, l
        xor     a
        sub     (hl)                    ; rows run down
        ld      d, a
        FORESHORTEN
        add     a, b
        inc     h
        ld      (hl), a
        res     6, l
        dec     l
        jp      p, 1$
        ret

; Twice the area is the sum of each edge's cross product, here in A and HL'.
; In: HL a count and that many points. Out: A 1 if they run clockwise, else 0.
; Clobbers: F, BC, DE, HL, BC', DE', HL'.
_points_run_clockwise::
        ld      b, (hl)
        ld      d, h
        ld      e, l
        ld      a, b
        add     hl, a
        ld      l, (hl)
        ld      h, #>PROJECTED
        ld      a, (hl)
        set     6, l
        ld      l, (hl)
        ld      h, a
        push    hl
        exx
        pop     bc                      ; BC' the corner before
        ld      hl, #-1                 ; so that no area at all is negative
        exx
        ld      c, #-1
1$:     inc     de
        ld      a, (de)
        ld      l, a
        ld      h, #>PROJECTED
        ld      a, (hl)
        set     6, l
        ld      l, (hl)
        ld      h, a
        push    hl
        ld      a, c
        exx
        pop     de
        push    de
        ld      d, b
        mul     d, e
        add     hl, de
        adc     a, #0
        ld      e, c
        pop     bc
        ld      d, b
        mul     d, e
        or      a
        sbc     hl, de
        sbc     a, #0
        exx
        ld      c, a
        djnz    1$
        rla
        sbc     a, a
        inc     a
        ret

; In: HL a count and that many points. Out: DE the nearest z plus the farthest, both biased.
; Clobbers: AF, BC, HL.
_points_depth::
        ld      b, (hl)
        ld      de, #0x00FF
1$:     inc     hl
        push    hl
        ld      l, (hl)
        set     7, l
        ld      h, #>POSE
        ld      a, (hl)
        pop     hl
        cp      e
        jr      nc, 2$
        ld      e, a
2$:     cp      d
        jr      c, 3$
        ld      d, a
3$:     djnz    1$
        ld      a, d
        ld      d, b
        add     de, a
        ret

        .area   _CODE

; A face goes before those that are nearer. Each place in the order has its depth at WORK_DEPTHS,
; the high byte a page after the low.
; In: A face, DE depth. Out: the pose's order and n_visible. Clobbers: AF, BC, HL.
_sort_in_face::
        push    af
        ld      hl, #POSE + CarPose.n_visible
        ld      a, (hl)
        inc     (hl)
        add     a, #CarPose.order
        ld      l, a
        ld      h, #>DEPTHS
1$:     ld      a, l
        cp      #CarPose.order
        jr      z, 3$
        dec     l
        ld      c, (hl)
        inc     h
        ld      b, (hl)
        inc     l
        ld      a, c
        sub     e
        ld      a, b
        sbc     a, d
        jr      nc, 2$
        ld      (hl), b
        dec     h
        ld      (hl), c
        ld      h, #>POSE
        dec     l
        ld      a, (hl)
        inc     l
        ld      (hl), a
        dec     l
        ld      h, #>DEPTHS
        jr      1$
2$:     dec     h
3$:     ld      (hl), e
        inc     h
        ld      (hl), d
        ld      h, #>POSE
        pop     af
        ld      (hl), a
        ret
