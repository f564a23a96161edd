; Draws the rivals and the traffic, near to far, each after the scenery that stands before it.
; Depths are in 64ths of a segment beyond the near plane, and scales are 65536 * 256 / z.
#include "../macros.inc"
#include "../traffic.h"
#include "cars.inc"

        .globl  multiply, _scale_by_byte, _gaps_measure_from, _gap_to, _cars
        .globl  _scenery_draw_to, _step_of_scale, _view_fraction, _view_horizon
        .globl  _sprite_draw, _sprite_x, _sprite_base, _sprite_clip, _sprite_mirror, _sprite_livery
        .globl  _track, list_vehicles, draw_vehicle
        .globl  _anyone_flies, _flights, _stunts_scale, _stunts_draw_flying

FRACTION = CarPlace.fraction
ACROSS = CarPlace.x
SPEED = CarPlace.speed
EYE = ADDRESS_CONTROL + Control.eye

BEHIND = 28                             ; how far short of the near plane a rival still shows
FARTHEST = 40 * 64
EVEN_SEGMENT = 10                       ; from here on the two ratios differ by a part of a pixel
SLIDE = 1100                            ; outwards, in 65536ths for each step of depth alongside

; How far to one side a car must point, as pixels on the horizon, to be seen turned.
SLIGHT_TURN = 18
SHARP_TURN = 46
TURNED_ANGLES = 2
STRAIGHT_SEGMENT = 8                    ; from here on it is too small to be seen turned

; The vehicles are numbered on from the cars.
NUMBERS = MAX_CARS + MAX_VEHICLES
        ASSERT_EQUAL MAX_CARS,8
        ASSERT_EQUAL sizeof.Car,16

        .area   _DATA
_n_cars_shown::     .ds 1
_rival_steps::      .ds 2
_rivals_turn_left:: .ds 1
_rival_liveries::   .ds MAX_CARS
scales:     .ds     2 * NUMBERS         ; by number
            .ds     2                   ; stays zero, so that no key is sorted past it
keys:       .ds     2 * NUMBERS         ; 16 * (depth + LAST_BEHIND) + number, least first
keys_end:   .ds     2
car_number:: .ds    1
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
        ld      a, (_track + TrackRecord.features)
        and     #FEATURE_TRAFFIC
        jr      z, 2$
        ld      a, (lag)
        call    list_vehicles
2$:     ld      a, (_n_cars_shown)
1$:     dec     a
        ret     z
        ld      (car_number), a
        call    find_depth
        call    nc, list_car
        ld      a, (car_number)
        jr      1$

; In: A a car's number. Out: HL its depth, or carry if it is out of view. Clobbers: all but IX.
find_depth:
        swapnib
        ld      hl, #_cars
        add     hl, a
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

; In: HL depth, car_number; the depths in window 3. Out: keys, scales. Clobbers: AF, BC, DE, HL.
list_car::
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
1$:     ld      a, (car_number)
        ld      hl, #scales
        add     hl, a
        add     hl, a
        ld      (hl), c
        inc     hl
        ld      (hl), b
        pop     de
        add     de, #LAST_BEHIND
        ld      b, #4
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
        ld      hl, #_sprite_draw
        ld      a, (_anyone_flies)
        or      a
        jr      z, 3$
        ld      hl, #draw_at_its_height
3$:     ld      (drawer), hl
        ld      hl, #keys
1$:     ld      a, (keys_end)
        cp      l
        ret     z
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        push    hl
        ld      a, e
        swapnib
        and     #0xF0
        jp      m, 2$
        ld      hl, #_cars + ACROSS
        add     hl, a
        call    place_car
        call    aim_car
        call    show_rival
        pop     hl
        jr      1$
2$:     call    draw_vehicle
        pop     hl
        jr      1$

; In: DE a key, HL its car's x. Out: car_number, depth, scale, across, shift, sprite_base,
; sprite_clip. Clobbers: all but IX.
place_car::
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        ld      (across), bc
        ld      a, e
        and     #0x0F
        ld      (car_number), a
        ld      b, #4
        bsrl    de, b
        add     de, #-LAST_BEHIND
        ld      (depth), de
        ld      hl, #scales
        add     hl, a
        add     hl, a
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      (scale), bc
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
        ld      hl, (across)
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

; In: what place_car leaves. Out: sprite_x; B its angle, from 0 for straight; C 1 if it points left.
; Clobbers: AF, DE, HL.
aim_car::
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
        ex      de, hl                  ; in 16ths of a pixel right of the middle
        ld      c, b
        push    de
        add     de, #128 * 16 + 8
        ld      b, #4
        bsra    de, b
        ld      (_sprite_x), de

        ; It is seen turned by its place to one side, and by about twice the bend up to it.
        ld      hl, (depth)
        dec     hl
        ld      a, h
        cp      #STRAIGHT_SEGMENT / 4
        jr      c, 3$
        pop     de
        rla
        ld      bc, #0
        ret     nc
        ld      h, b
        ld      l, c
        jr      1$
3$:     ld      hl, (EYE + ACROSS)
        SCALE                           ; by the high byte, which is near enough
        ld      hl, (shift)
        ex      de, hl
        or      a
        sbc     hl, de
        add     hl, hl
        pop     de
1$:     or      a
        sbc     hl, de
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
2$:     ld      b, #0
        ld      hl, #-16 * (SLIGHT_TURN + 1)
        add     hl, de
        ret     nc
        inc     b
        ld      hl, #-16 * (SHARP_TURN + 1)
        add     hl, de
        ret     nc
        inc     b
        ret

; In: what place_car and aim_car leave. Out: nothing. Clobbers: all but IX.
show_rival:
        ld      a, b
        or      a
        jr      z, 6$
        ld      a, (_rivals_turn_left)
        or      a
        jr      z, 5$
        dec     c
        jr      nz, 4$
        ld      a, b
        add     a, #TURNED_ANGLES
        ld      b, a
4$:     ld      c, #0
5$:     ld      a, c
6$:     ld      (_sprite_mirror), a
        ld      a, (car_number)
        ld      hl, #_rival_liveries
        add     hl, a
        ld      a, (hl)
        ld      (_sprite_livery), a
        ld      d, b
        ld      e, #TABLE_BYTES
        mul     d, e
        ld      hl, (_rival_steps)
        add     hl, de
        ex      de, hl
; In: DE a table of steps; scale, and all that sprite_draw takes. Out: sprite_livery 0.
; Clobbers: all but IX.
draw_car_step::
        ld      hl, (scale)
        call    _step_of_scale
        ex      de, hl
        add     hl, a
        add     hl, a
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
drawer = . + 1
        call    _sprite_draw
        xor     a
        ld      (_sprite_livery), a
        ret

; In: as for sprite_draw; car_number, scale. Out: nothing. Clobbers: all but IX.
draw_at_its_height:
        ld      a, (scale + 1)
        ld      (_stunts_scale), a
        ld      a, (car_number)
        cp      #MAX_CARS
        jp      nc, _sprite_draw
        ld      de, #_flights + Flight.left
        add     de, a
        add     de, a
        ASSERT_EQUAL sizeof.Flight,2
        ex      de, hl
        inc     (hl)
        dec     (hl)
        jp      nz, _stunts_draw_flying
        ex      de, hl
        jp      _sprite_draw
