; Walks the view from near to far and draws the objects that stand on its boundaries.
#include "../macros.inc"
#include "../hazards.h"
#include "directory-tables.h"

        .globl  multiply, _sprite_draw, _sprite_x, _sprite_base, _sprite_clip, _sprite_mirror
        .globl  _view_horizon, _things_object, _things_draw_marked, _stunts_lay_flat
        .globl  _walls_shown

FLAT_REACH = 12                         ; boundaries; further off, nothing flat can hide a wheel
FLAT_REACH_BY_WALLS = 4                 ; they hide nothing so near, nor anything drawn out of turn
OCTAVE = DIRECTORY_FAR_STEPS / 3
LAST_CLEAR_TABLE = DIRECTORY_CLEAR_END - 2 * DIRECTORY_CLEAR_STEPS * (OBJECT_KIND_MASK + 1)

        ASSERT_EQUAL OBJECTS_PER_PAGE,2048
        ASSERT_EQUAL sizeof.ObjectRecord,4
        ASSERT_EQUAL OBJECT_LAST,1<<7
; A view record is read in this order.
        ASSERT_EQUAL ViewRecord.lift,0
        ASSERT_EQUAL ViewRecord.shift,2
        ASSERT_EQUAL ViewRecord.clip,5

        .area   _HOT

; Starts a frame's scenery. In: A the first page of objects. Out: nothing. Clobbers: AF.
_scenery_begin::
        ld      (objects_page), a
        xor     a
        ld      (last_boundary), a
        ret

; Draws the objects of the boundaries not yet done, up to and including this one.
; In: A boundary, at most 64; the directory in windows 0 and 1, CELL_SLOTS in window 3.
; Out: nothing. Clobbers: all but IX; window 2.
_scenery_draw_to::
        ld      hl, #last_boundary
        ld      d, (hl)
        ld      c, a
        sub     d
        ret     z
        ret     c
        ld      (hl), c
        ld      b, a                    ; B the boundaries left, up to C
        ld      e, #sizeof.ViewRecord
        mul     d, e
        ld      hl, #VIEW + ViewRecord.first_object + 1
        add     hl, de
1$:     ld      de, #sizeof.ViewRecord
        ld      a, #>SEGMENT_NO_OBJECTS
2$:     add     hl, de
        cp      (hl)
        jr      nz, 3$
        djnz    2$
        ret
3$:     push    hl
        push    bc
        ld      a, c
        sub     b
        ld      c, a
        inc     c
        call    draw_boundary
        pop     bc
        pop     hl
        djnz    1$
        ret

; In: C boundary, HL the last byte of the view record that starts on it. Out: nothing.
; Clobbers: all but IX.
draw_boundary:
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        ld      a, d                    ; a page has 2,048 objects, and no segment's straddle two
        rrca
        rrca
        rrca
        and     #0x0F
objects_page = . + 1
        add     a, #0
        nextreg #REG_MMU2_52, a
        ld      b, #2
        bsla    de, b
        ld      a, d
        and     #0x1F
        or      #>WINDOW_2
        ld      iyl, e
        ld      iyh, a
        dec     c
        ld      a, ObjectRecord.flags (iy)
        and     #OBJECT_REACH_MASK
        cp      c
        ret     c                       ; a segment's objects come longest reach first
        ld      a, c
        ld      (reach_needed + 1), a

        add     hl, #-ViewRecord.first_object - sizeof.ViewRecord ; the record that ends on it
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
        ld      (centre + 2), hl        ; in quarters of a pixel, with half a pixel for rounding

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
        ld      (step + 1), a

object: ld      l, ObjectRecord.x (iy)
        ld      h, ObjectRecord.x + 1 (iy)
        add     hl, hl
        add     hl, hl
pixels_a_unit:
        ld      bc, #0
        call    multiply
centre: add     de, #0
        ld      b, #2
        bsra    de, b
        ld      (_sprite_x), de
        ld      a, ObjectRecord.flags (iy)
        and     #OBJECT_MIRROR
        ld      (_sprite_mirror), a
        ld      l, ObjectRecord.kind (iy)
        ld      h, #>DIRECTORY_FINEST
        ld      a, l
        and     #OBJECT_KIND_MASK
        ld      d, a
        ld      e, #2 * DIRECTORY_STEPS
        mul     d, e
step:   ld      a, #0
        cp      (hl)
        jr      c, coarsely
        add     a, a
        ld      hl, #DIRECTORY_KINDS
        add     hl, a
        add     hl, de
        ld      a, (hl)
        inc     l
        ld      h, (hl)
image_chosen:
        ld      l, a
        call    _sprite_draw
image_drawn:
        bit     7, ObjectRecord.flags (iy) ; OBJECT_LAST
        ret     nz
        ld      de, #4
        add     iy, de
        ld      a, ObjectRecord.flags (iy)
        and     #OBJECT_REACH_MASK
reach_needed:
        cp      #0
        jr      nc, object
        ret

; Each octave further off has an image half the size, to be magnified once more. See
; baked_coarse_step(), which does the same.
coarsely:                               ; A step, HL the finest allowed, DE the kind's table
        bit     7, (hl)
        jp      nz, flat_or_marked
        ld      b, #0x40
        add     a, #OCTAVE + DIRECTORY_RELUCTANCE
        cp      (hl)
        dec     a
        dec     a
        dec     a
        ASSERT_EQUAL DIRECTORY_RELUCTANCE,3
        jr      nc, 2$
        ld      b, #0x80
        add     a, #OCTAVE
2$:     ld      hl, #DIRECTORY_KINDS
        cp      #DIRECTORY_FIRST_FOGGY_STEP
        jr      c, 4$
        ld      c, a
        ld      a, ObjectRecord.kind (iy)
        cpl
        and     #OBJECT_KIND_MASK
        ld      d, a
        ld      e, #2 * DIRECTORY_CLEAR_STEPS
        mul     d, e
        ld      hl, #LAST_CLEAR_TABLE - 2 * DIRECTORY_FIRST_FOGGY_STEP
        ld      a, c
4$:     add     a, a
        add     hl, a
        add     hl, de
        ld      e, (hl)
        inc     l
        ld      a, b
        add     a, (hl)
        jr      nc, 3$
        or      #0xC0
3$:     ld      h, a
        ld      a, e
        jp      image_chosen

; The table is by the top eight bits; three octaves further off, it serves again.
; walls/hide.s moves its first three bytes, which must be whole instructions with no jump.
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

last_boundary: .db 0

        .area   _CODE

flat_or_marked:                         ; as for coarsely
        ld      c, (hl)
        add     a, a
        ld      hl, #DIRECTORY_KINDS
        add     hl, a
        add     hl, de
        ld      e, (hl)
        inc     l
        ld      h, (hl)
        ld      l, e                    ; HL the image
        inc     c
        ASSERT_EQUAL FINEST_IF_MARKED,0xFF
        jr      z, 1$
        ld      a, (_walls_shown)
        or      a
        ld      c, #FLAT_REACH
        jr      z, 4$
        ld      c, #FLAT_REACH_BY_WALLS
4$:     ld      a, (reach_needed + 1)
        cp      c
        jr      nc, 3$
        push    iy
        call    _stunts_lay_flat
        jr      2$
1$:     ld      e, iyl
        ld      d, iyh
        ld      b, #2
        bsrl    de, b
        add     de, #THING_LAPS - WINDOW_2 / 4
        ld      a, (de)
        or      a
        jr      z, 3$
        ld      (_things_object), iy
        push    iy
        ex      de, hl
        ld      a, (reach_needed + 1)
        call    _things_draw_marked
2$:     pop     iy
        jp      image_drawn
3$:     ld      a, l
        jp      image_chosen
