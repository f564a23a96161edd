; Walks the view from near to far and draws the objects that stand on its boundaries.
#include "../macros.inc"

        .globl  multiply, _sprite_draw, _sprite_x, _sprite_base, _sprite_clip, _sprite_mirror
        .globl  _view_horizon

        .area   _HOT

; Draws the objects of the boundaries not yet done, up to and including this one.
; In: A boundary, at most 64; the directory in windows 0 and 1, the objects in window 2,
; CELL_SLOTS in window 3.
; Out: scenery_boundary. Clobbers: all but IX.
_scenery_draw_to::
        ld      (1$ + 1), a
        ld      a, (_scenery_boundary)
        ld      c, a
        ld      d, a
        ld      e, #SEGMENT_SIZE
        mul     d, e
        ld      hl, #VIEW + 7           ; the high byte of first_object
        add     hl, de
        ld      de, #SEGMENT_SIZE
2$:     ld      a, c
1$:     cp      #0
        jr      nc, 3$
        inc     c
        add     hl, de
        bit     7, (hl)
        jr      nz, 2$
        push    hl
        push    bc
        call    draw_boundary
        pop     bc
        pop     hl
        ld      de, #SEGMENT_SIZE
        jr      2$
3$:     ld      (_scenery_boundary), a
        ret

; In: C boundary, HL the last byte of the view record that starts on it. Out: nothing.
; Clobbers: all but IX.
draw_boundary:
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        ld      b, #2
        bsla    de, b
        add     de, #WINDOW_2
        ld      iyl, e
        ld      iyh, d
        dec     c
        ld      a, 3 (iy)
        and     #OBJECT_REACH_MASK
        cp      c
        ret     c                       ; a segment's objects come longest reach first
        ld      a, c
        ld      (reach_needed + 1), a

        add     hl, #-6 - SEGMENT_SIZE  ; the record that ends on it
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     l
        ld      b, #6
        bsra    de, b
        ld      a, (_view_horizon)
        push    hl
        ld      l, a
        xor     a
        ld      h, a
        sbc     hl, de
        ld      (_sprite_base), hl
        pop     hl
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     l
        inc     l
        ld      a, (hl)
        ld      (_sprite_clip), a
        ld      b, #2
        bsra    de, b
        ld      hl, #128 * 4 + 2
        or      a
        sbc     hl, de
        ld      (centre + 1), hl        ; in quarters of a pixel, with half a pixel for rounding

        ld      a, c
        add     a, a
        ld      hl, #VIEW_SCALES
        add     hl, a
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        ld      c, #VIEW_FOCAL_LENGTH
        SCALE_UNSIGNED
        ld      (pixels_a_unit + 1), de
        call    _step_of_scale
        add     a, a
        ld      (step + 1), a

object: ld      l, 0 (iy)
        ld      h, 1 (iy)
        add     hl, hl
        add     hl, hl
pixels_a_unit:
        ld      bc, #0
        call    multiply
centre: ld      hl, #0
        add     hl, de
        ex      de, hl
        ld      b, #2
        bsra    de, b
        ld      (_sprite_x), de
        ld      a, 3 (iy)
        and     #OBJECT_MIRROR
        ld      (_sprite_mirror), a
        ld      d, 2 (iy)
        ld      e, #2 * DIRECTORY_STEPS
        mul     d, e
step:   ld      hl, #DIRECTORY_KINDS
        add     hl, de
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        call    _sprite_draw
        bit     7, 3 (iy)               ; OBJECT_LAST
        ret     nz
        ld      de, #4
        add     iy, de
        ld      a, 3 (iy)
        and     #OBJECT_REACH_MASK
reach_needed:
        cp      #0
        jr      nc, object
        ret

; The table is by the top eight bits; three octaves further off, it serves again.
; In: HL 65536 * 256 / z; the directory in window 0. Out: A the size step. Clobbers: F, HL.
_step_of_scale::
        ld      a, h
        cp      #0x19
        jr      c, 1$
        ld      l, a
        ld      h, #>DIRECTORY_STEP_OF_SCALE
        ld      a, (hl)
        ret
1$:     add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      l, h
        ld      h, #>DIRECTORY_STEP_OF_SCALE
        ld      a, (hl)
        add     a, #DIRECTORY_FAR_STEPS
        ret

_scenery_boundary:: .db 0
