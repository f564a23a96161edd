; Draws the rivals, near to far, each after the scenery that stands before it.
; Depths are in 64ths of a segment beyond the near plane, and scales are 65536 * 256 / z.
#include "../macros.inc"

        .globl  multiply, _scale_by_byte, _gaps_measure_from, _gap_to, _cars, _n_cars
        .globl  _scenery_draw_to, _step_of_scale, _view_fraction, _view_horizon
        .globl  _sprite_draw, _sprite_x, _sprite_base, _sprite_clip, _sprite_mirror, _sprite_livery

FRACTION = CarPlace.fraction
ACROSS = CarPlace.x
SPEED = CarPlace.speed
EYE = ADDRESS_CONTROL + Control.eye

PLAYER_DEPTH = 11                       ; of the tail of the player's car
BEHIND = 28                             ; how far short of the near plane a rival still shows
FARTHEST = 40 * 64
EVEN_SEGMENT = 10                       ; from here on the two ratios differ by a part of a pixel
SLIDE = 1100                            ; outwards, in 65536ths for each step of depth alongside

; How far to one side a car must point, as pixels on the horizon, to be seen turned.
SLIGHT_TURN = 18
SHARP_TURN = 46
TURNED_ANGLES = 2
TABLE_BYTES = 2 * DIRECTORY_STEPS

        .area   _DATA
_rival_steps::      .ds 2
_rivals_turn_left:: .ds 1
_rival_liveries::   .ds MAX_CARS
scales:     .ds     2 * MAX_CARS        ; by number
            .ds     2                   ; stays zero, so that no key is sorted past it
keys:       .ds     2 * MAX_CARS        ; 8 * (depth + BEHIND) + number, least first
keys_end:   .ds     2
number:     .ds     1
depth:      .ds     2
scale:      .ds     2
across:     .ds     2
shift:      .ds     2

        .area   _CODE

; In: A the lag, in 256ths of a tick. Out: keys, scales. Clobbers: all but IX; window 3.
_rivals_project::
        ld      (lag), a
        nextreg #REG_MMU3_53, #PAGE_DEPTHS
        ld      hl, #EYE
        call    _gaps_measure_from
        ld      hl, #keys
        ld      (keys_end), hl
        ld      a, (_n_cars)
1$:     dec     a
        ret     z
        ld      (number), a
        call    find_depth
        call    nc, list_rival
        ld      a, (number)
        jr      1$

; In: A a car's number. Out: HL its depth, or carry if it is out of view. Clobbers: all but IX.
find_depth:
        ld      d, a
        ld      e, #sizeof.Car
        mul     d, e
        add     de, #_cars
        ex      de, hl
        push    hl
        call    _gap_to
        pop     iy
        ld      hl, #PLAYER_DEPTH + BEHIND + 2
        add     hl, de
        ld      bc, #-(FARTHEST + 64 + BEHIND + 3)
        add     hl, bc
        ret     c
        push    de
        ld      l, SPEED (iy)
        ld      h, SPEED + 1 (iy)
lag = . + 1
        ld      c, #0
        SCALE_UNSIGNED                  ; how far back it is shown
        ; Two rounded places would make a car that keeps its distance shiver; one difference
        ; does not.
        ld      l, FRACTION (iy)
        ld      h, FRACTION + 1 (iy)
        or      a
        sbc     hl, de
        ld      bc, (EYE + FRACTION)
        or      a
        sbc     hl, bc
        ld      c, h
        ld      b, #10
        bsrl    de, b
        pop     hl
        or      a
        sbc     hl, de
        ld      a, l
        add     a, a
        add     a, a
        ld      b, a
        ld      a, c
        and     #0xFC
        sub     b
        ld      d, a
        ld      b, #10
        bsra    de, b
        add     hl, de
        add     hl, #PLAYER_DEPTH
        ld      d, h
        ld      e, l
        add     de, #BEHIND
        ld      a, #<(FARTHEST + BEHIND)
        sub     e
        ld      a, #>(FARTHEST + BEHIND)
        sbc     a, d
        ret

; In: HL depth, number; the depths in window 3. Out: keys, scales. Clobbers: AF, BC, DE, HL.
list_rival:
        push    hl
        ld      bc, #VIEW_NEAR_SCALE
        dec     hl
        bit     7, h
        jr      nz, 1$
        ld      a, l                    ; the table is by how far short of a boundary it falls,
        cpl                             ; and then by that boundary
        and     #63
        ld      d, a
        ld      e, #2 * VIEW_SEGMENTS
        mul     d, e
        add     hl, hl
        add     hl, hl
        ld      a, h
        add     a, a
        ld      hl, #WINDOW_3
        add     hl, de
        add     hl, a
        ld      c, (hl)
        inc     l
        ld      b, (hl)
1$:     ld      a, (number)
        ld      hl, #scales
        add     hl, a
        add     hl, a
        ld      (hl), c
        inc     hl
        ld      (hl), b
        pop     de
        add     de, #BEHIND
        ld      b, #3
        bsla    de, b
        add     de, a
        ld      hl, (keys_end)
        inc     hl
        inc     hl
        ld      (keys_end), hl
2$:     dec     hl                      ; HL was just past the gap that the key may fill
        dec     hl
        dec     hl
        ld      b, (hl)
        dec     hl
        ld      c, (hl)
        inc     hl
        inc     hl
        ld      a, e
        sub     c
        ld      a, d
        sbc     a, b
        jr      nc, 3$
        ld      (hl), c
        inc     hl
        ld      (hl), b
        dec     hl
        jr      2$
3$:     ld      (hl), e
        inc     hl
        ld      (hl), d
        ret

; In: keys, scales; the windows as for scenery_draw_to. Out: nothing. Clobbers: all but IX.
_rivals_draw::
        ld      hl, #keys
1$:     ld      a, (keys_end)
        cp      l
        ret     z
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        push    hl
        call    place_rival
        call    show_rival
        pop     hl
        jr      1$

; In: DE a key. Out: number, depth, scale, across, shift, sprite_base, sprite_clip.
; Clobbers: all but IX.
place_rival:
        ld      a, e
        and     #MAX_CARS - 1
        ld      (number), a
        ld      b, #3
        bsrl    de, b
        add     de, #-BEHIND
        ld      (depth), de
        ld      hl, #scales
        add     hl, a
        add     hl, a
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      (scale), bc
        ex      de, hl
        ld      d, a
        ld      e, #sizeof.Car
        mul     d, e
        add     de, #_cars + ACROSS
        ex      de, hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      (across), bc
        ex      de, hl
        dec     hl
        bit     7, h
        inc     hl
        jr      z, find_ground

        xor     a                       ; alongside, it slides out past the picture's corner
        sub     l
        ld      hl, #VIEW_ROWS
        add     hl, a
        add     hl, a
        ld      (_sprite_base), hl
        ld      h, b
        ld      l, c
        ld      de, (EYE + ACROSS)
        or      a
        sbc     hl, de
        push    hl
        ld      d, a
        ld      e, #SLIDE / 5
        mul     d, e
        ld      b, d
        ld      c, e
        ex      de, hl
        add     hl, hl
        add     hl, hl
        add     hl, bc
        ld      b, h
        ld      c, l
        ex      de, hl
        call    multiply
        pop     hl
        add     hl, de
        ld      (across), hl
        ld      hl, #0
        ld      (shift), hl
        ld      a, #0xFF
        ld      (_sprite_clip), a
        ret

; Between two boundaries a point moves by the ratio of inverse distances, not of distances.
; In: HL depth, above 0; scale. Out: shift, sprite_base, sprite_clip. Clobbers: all but IX.
find_ground:
        add     hl, hl
        add     hl, hl
        ld      e, l
        ld      a, (_view_fraction)
        add     hl, a                   ; H the segment, L the share of it
        inc     h
        dec     h
        jr      nz, 3$
        cpl                             ; the near plane has shortened the first, so divide
        srl     a
        inc     a
        ld      c, a
        ld      a, e
        rrca
        ld      b, #8
1$:     add     a, a
        cp      c
        jr      c, 2$
        sub     c
2$:     ccf
        rl      l
        djnz    1$
3$:     ld      a, h
        push    hl
        nextreg #REG_MARK_7F, #MARK_SPRITES
        call    _scenery_draw_to
        nextreg #REG_MARK_7F, #MARK_CARS
        pop     hl
        push    hl
        ld      b, l
        ld      a, h
        cp      #EVEN_SEGMENT
        jr      nc, 4$
        push    bc
        ld      a, (_view_fraction)
        cpl
        ld      l, a
        add     hl, #VIEW_NEAR + 1      ; z of the far boundary
        ld      bc, (scale)
        call    multiply                ; over its own, in 256ths: from 1 to under 2
        pop     bc
        dec     d
        jr      nz, 4$
        ld      d, b
        mul     d, e
        sla     e
        ld      a, d
        adc     a, b
        ld      b, #0xFF
        jr      c, 4$
        ld      b, a
4$:     pop     de                      ; B the share of the way up the screen
        ld      e, #sizeof.ViewRecord
        mul     d, e
        ld      iy, #VIEW - sizeof.ViewRecord
        add     iy, de
        ld      a, ViewRecord.clip (iy)
        ld      (_sprite_clip), a
        call    between
        push    hl
        inc     iy
        inc     iy
        call    between
        ld      (shift), hl
        pop     de
        ld      b, #6
        bsra    de, b
        ld      a, (_view_horizon)
        ld      l, a
        xor     a
        ld      h, a
        sbc     hl, de
        ld      (_sprite_base), hl
        ret

; In: IY a word of a view record, B a share. Out: HL that far towards the next record's.
; Clobbers: AF, C, DE.
between:
        ld      e, 0 (iy)
        ld      d, 1 (iy)
        ld      l, sizeof.ViewRecord (iy)
        ld      h, sizeof.ViewRecord + 1 (iy)
        or      a
        sbc     hl, de
        push    de
        ex      de, hl
        ld      a, b
        call    _scale_by_byte
        pop     hl
        add     hl, de
        ret

; In: what place_rival leaves. Out: nothing. Clobbers: all but IX and IY.
show_rival:
        ld      hl, (scale)
        ld      c, #VIEW_FOCAL_LENGTH
        SCALE_UNSIGNED
        ld      b, d
        ld      c, e                    ; pixels a unit
        ld      hl, (across)
        call    multiply
        ld      hl, (shift)
        ex      de, hl
        or      a
        sbc     hl, de
        push    hl                      ; in 16ths of a pixel right of the middle

        ; It is seen turned by its place to one side, and by about twice the bend up to it.
        ld      hl, (depth)
        dec     hl
        bit     7, h
        ld      hl, #0
        jr      nz, 1$
        ld      hl, (EYE + ACROSS)
        call    multiply
        ld      hl, (shift)
        ex      de, hl
        or      a
        sbc     hl, de
        add     hl, hl
1$:     pop     de
        or      a
        sbc     hl, de
        add     de, #128 * 16 + 8
        ld      b, #4
        bsra    de, b
        ld      (_sprite_x), de
        ld      c, #0                   ; 1 if it points left
        ex      de, hl
        bit     7, d
        jr      z, 2$
        xor     a
        ld      h, a
        ld      l, a
        sbc     hl, de
        ex      de, hl
        inc     c
2$:     ld      b, #0                   ; the table
        ld      hl, #-16 * (SLIGHT_TURN + 1)
        add     hl, de
        jr      nc, 4$
        inc     b
        ld      hl, #-16 * (SHARP_TURN + 1)
        add     hl, de
        jr      nc, 3$
        inc     b
3$:     ld      a, (_rivals_turn_left)
        or      a
        jr      z, 5$
        dec     c
        jr      nz, 4$
        ld      a, b
        add     a, #TURNED_ANGLES
        ld      b, a
4$:     ld      c, #0
5$:     ld      a, c
        ld      (_sprite_mirror), a
        ld      a, (number)
        ld      hl, #_rival_liveries
        add     hl, a
        ld      a, (hl)
        ld      (_sprite_livery), a
        ld      hl, (scale)
        call    _step_of_scale
        ld      d, b
        ld      e, #TABLE_BYTES
        mul     d, e
        ld      hl, (_rival_steps)
        add     hl, de
        add     hl, a
        add     hl, a
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        call    _sprite_draw
        xor     a
        ld      (_sprite_livery), a
        ret
