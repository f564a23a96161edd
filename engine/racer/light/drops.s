; Sprites that are stretched one way only: rain, snow and the headlights' pool.
#include "../macros.inc"
#include "../moods.h"

        .globl  _next_sprite, _next_miss, _sprites_left, _view_horizon

BORDER = 32
MIRROR = 0x08
FOUR_BIT = 0x80
TWICE_AS_WIDE = 0x08
TWICE_AS_TALL = 0x02
CELL_ENTRY = 3                          ; bytes, in an image
BELOW_VIEW = BORDER + VIEW_ROWS

        .area   _CODE

; Moves the drops, which stream away from the vanishing point as they fall, and adds their sprites.
; Odd ones are nearer, so they are larger and faster.
; In: A how many, not 0; the drops_ variables. Out: nothing. Clobbers: all but IX.
_drops_draw::
        push    ix
        ld      ix, #drops
        ld      iyl, a
        call    take_palette
next_drop:
        ld      a, (_drops_spread)
        ld      c, a
        ld      d, 1 (ix)
        ld      e, c
        mul     d, e
        bit     7, 1 (ix)
        jr      z, 1$
        ld      a, d
        sub     c
        ld      d, a
1$:     ld      hl, (_drops_drift)
        add     hl, de
        ld      b, h                    ; B pixels sideways a frame
        ld      a, (_drops_move)
        or      a
        call    nz, move_drop

        ld      c, #0
        ld      a, (_drops_are_snow)
        or      a
        jr      z, 2$
        ld      a, iyl                  ; a flake keeps its shape
        rra
        and     #FALL_SLANTS - 1
        add     a, #CELLS_OF_SNOW
        ld      de, #(TWICE_AS_WIDE | TWICE_AS_TALL) * 256
        jr      4$
2$:     ld      de, #TWICE_AS_TALL * 257
        ld      a, b
        or      a
        jp      p, 3$
        cpl
        ld      c, #MIRROR
3$:     srl     a
        cp      #FALL_SLANTS
        jr      c, 4$
        ld      a, #FALL_SLANTS - 1
4$:     ld      b, ixl                  ; E the scale if far, D if near
        bit     2, b
        jr      z, 5$
        add     a, #FALL_SLANTS
        ld      e, d
5$:     ld      l, a
        ld      h, e
        ld      a, 1 (ix)
        xor     #0x80
        ld      de, #BORDER - 8
        add     de, a
        ld      b, 3 (ix)
        call    add_sprite
        ld      de, #4
        add     ix, de
        dec     iyl
        jr      nz, next_drop
        pop     ix
        ret

; One that leaves the view comes back somewhere else: the faster the car, the further down.
; In: IX the drop, HL its step sideways, C drops_spread. Out: the drop. Clobbers: AF, DE, HL.
move_drop:
        ld      e, 0 (ix)
        ld      d, 1 (ix)
        or      a
        adc     hl, de
        jp      pe, 3$
        ld      0 (ix), l
        ld      1 (ix), h
        ld      hl, (_view_horizon)
        ld      a, #BORDER - 16
        add     a, l
        ld      l, a
        ld      a, 3 (ix)
        sub     l
        ld      d, a
        ld      e, c
        mul     d, e
        jr      nc, 1$
        ld      a, d
        sub     c
        ld      d, a
1$:     ld      hl, (_drops_fall)
        ld      a, ixl
        and     #4
        jr      z, 2$
        add     hl, hl
2$:     add     hl, de
        ld      e, 2 (ix)
        ld      d, 3 (ix)
        add     hl, de
        ld      2 (ix), l
        ld      3 (ix), h
        ld      a, h
        cp      #BELOW_VIEW
        ret     c
3$:     call    random
        ld      1 (ix), a
        call    random
        ld      d, a
        ld      a, (_drops_depth)
        or      #0x0F
        ld      e, a
        mul     d, e
        ld      3 (ix), d
        ret

; In: nothing. Out: A a random byte. Clobbers: F, DE, HL.
random: ld      hl, #0x2F6B
        ld      d, l
        ld      e, #181
        mul     d, e
        ld      a, h
        ex      de, hl
        ld      d, a
        ld      e, #181
        mul     d, e
        add     hl, #0x3619
        ld      a, h
        add     a, e
        ld      h, a
        ld      (random + 1), hl
        ret

; In: A the pool's top row. Out: nothing. Clobbers: all but IX and IY.
_beam_draw::
        add     a, #BORDER
        ld      b, a
        call    take_palette
        ld      hl, #TWICE_AS_WIDE * 256 + CELLS_OF_BEAM
        call    1$
        ld      a, b
        add     a, #16
        ld      b, a
1$:     ld      a, #64                  ; from the middle of the screen to the cell's outer edge
        call    2$
        ld      a, #32
2$:     push    af
        push    hl
        neg
        add     a, #BORDER + 128
        ld      e, a
        ld      d, #0
        ld      c, d
        call    add_sprite
        pop     hl
        pop     af
        push    hl
        add     a, #BORDER + 128 - 32
        ld      e, a
        ld      d, #0
        ld      c, #MIRROR
        call    add_sprite
        pop     hl
        inc     l
        ret

; In: the directory. Out: nothing. Clobbers: AF, HL.
take_palette:
        ld      hl, (_drops_image)
        ld      a, (hl)
        and     #0xF0
        ld      (palette), a
        ret

; As sprite_draw adds one, but at any scale.
; In: L a cell of the light's image, H its scale, DE X, B Y, C MIRROR or 0. Out: nothing.
; Clobbers: AF, C, DE, HL.
add_sprite:
        ld      a, (_sprites_left)
        or      a
        ret     z
        dec     a
        ld      (_sprites_left), a
        ld      a, d
        or      c
palette = . + 1
        or      #0
        ld      c, h
        ld      d, l
        ld      hl, (_next_sprite)
        ld      (hl), e
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (hl), a
        inc     hl
        push    hl
        ld      e, #CELL_ENTRY
        mul     d, e
        ld      hl, (_drops_image)
        add     hl, de
        inc     hl
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      a, (de)
        or      a
        jp      m, 2$
        pop     hl
        ld      e, a
        ld      d, #>SLOT_IN_USE
        or      #0xC0
        ld      (de), a
        ld      (hl), a
        ld      a, e
        and     #0x40
1$:     or      #FOUR_BIT
        or      c
        inc     hl
        ld      (hl), a
        inc     hl
        ld      (_next_sprite), hl
        ret
2$:     ld      hl, (_next_miss)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        xor     a
        ld      (hl), a
        inc     hl
        pop     de
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (_next_miss), hl
        ex      de, hl
        ld      (hl), #0xC0
        jr      1$

_drops_image::          .dw     0
_drops_drift::          .dw     0
_drops_fall::           .dw     0
_drops_spread::         .db     0
_drops_depth::          .db     0
_drops_are_snow::       .db     0
_drops_move::           .db     0

; In 256ths of a pixel: right of the middle, and down as a sprite has it. They start evenly spread.
drops:
drop = 0
        .rept   FALL_SPRITES
        .db     0, (drop * 158 + 40) & 0xFF, 0, 12 + drop * 176 / FALL_SPRITES
drop = drop + 1
        .endm
