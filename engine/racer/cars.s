; The work that is done for every car on every tick. See cars.h.
#include "macros.inc"

        .globl  _cars, _race_line_crossed, _view_n_segments

; Offsets in a Car.
SEGMENT = 0
FRACTION = 2
ACROSS = 4
SPEED = 6
ALONG = 8
TARGET = 10
CAP = 11
PACE = 12
NUMBER = 15

LOOK_BEHIND = 12
STEERING = 96
BRAKING = 700
LEAST_GAIN = 30
LAUNCH_SPEED = 56
LAUNCH_GAIN = 70
; A car's centre keeps within 25 * the segment's width less this, which is half a car from the edge.
EDGE_MARGIN = 1110

        .area   _DATA
_lap_length::   .ds     2
_half_lap::     .ds     2
_n_cars::       .ds     1
_neighbours::   .ds     4 * MAX_CARS

        .area   _CODE

; In: HL from, DE to. Out: DE the gap. Clobbers: F, BC, HL.
_gap_between::
        ex      de, hl
        or      a
        sbc     hl, de
        ld      bc, (_lap_length)
        jr      nc, 1$
        add     hl, bc
1$:     ex      de, hl
        ld      hl, (_half_lap)
        scf
        sbc     hl, de
        ret     nc
        ex      de, hl
        or      a
        sbc     hl, bc
        ex      de, hl
        ret

; In: A reach, at most 127; DE the car. Out: A how many, neighbours. Clobbers: all but IX.
_car_look_round::
        add     a, #LOOK_BEHIND
        ld      (3$ + 1), a
        ld      hl, #ALONG
        add     hl, de
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      (2$ + 1), hl
        ld      a, e
        ld      (5$ + 1), a
        ld      iy, #_cars
        exx
        ld      hl, #_neighbours
        ld      de, #CAR_SIZE
        ld      a, (_n_cars)
        ld      b, a
        ld      c, #0
1$:     ld      a, iyl
5$:     cp      #0
        jr      z, 4$
        exx
        ld      e, ALONG (iy)
        ld      d, ALONG + 1 (iy)
2$:     ld      hl, #0
        call    _gap_between
        add     de, #8 * LOOK_BEHIND
        ld      b, #3
        bsrl    de, b
        inc     d
        dec     d
        ld      a, e
        exx
        jr      nz, 4$
3$:     cp      #0
        jr      nc, 4$
        sub     #LOOK_BEHIND
        ld      (hl), a
        inc     hl
        ld      a, ACROSS + 1 (iy)
        ld      (hl), a
        inc     hl
        ld      a, SPEED + 1 (iy)
        ld      (hl), a
        inc     hl
        ld      a, NUMBER (iy)
        ld      (hl), a
        inc     hl
        inc     c
4$:     add     iy, de
        djnz    1$
        ld      a, c
        ret

; In: HL the car. Out: A 1 on a new segment, else 0. Clobbers: all but IX.
_car_advance::
        push    hl
        pop     iy
; The same with the car in IY, which it keeps.
advance:
        ld      l, FRACTION (iy)
        ld      h, FRACTION + 1 (iy)
        ld      e, SPEED (iy)
        ld      d, SPEED + 1 (iy)
        add     hl, de
        ld      FRACTION (iy), l
        ld      FRACTION + 1 (iy), h
        ld      a, #0
        jr      nc, set_along
        ld      e, SEGMENT (iy)
        ld      d, SEGMENT + 1 (iy)
        inc     de
        ld      hl, (_view_n_segments)
        or      a
        sbc     hl, de
        jr      z, 1$
        ex      de, hl
1$:     ld      SEGMENT (iy), l
        ld      SEGMENT + 1 (iy), h
        ld      a, #1
        jr      nz, set_along
        call    set_along
        push    iy
        push    iy
        pop     hl
        call    _race_line_crossed
        pop     iy
        ld      a, #1
        ret

; In: HL the car. Out: nothing. Clobbers: F, B, DE, IY.
_car_set_along::
        push    hl
        pop     iy
set_along:
        ld      e, FRACTION + 1 (iy)
        ld      d, SEGMENT (iy)
        ld      b, SEGMENT + 1 (iy)
        srl     b
        rr      d
        rr      e
        srl     b
        rr      d
        rr      e
        ld      ALONG (iy), e
        ld      ALONG + 1 (iy), d
        ret

; In: nothing. Out: nothing. Clobbers: all but IX.
_rivals_drive::
        ld      iy, #_cars
        ld      a, (_n_cars)
1$:     dec     a
        ret     z
        push    af
        ld      de, #CAR_SIZE
        add     iy, de
        call    advance
        ld      l, SEGMENT (iy)
        ld      h, SEGMENT + 1 (iy)
        add     hl, hl
        add     hl, hl
        push    hl
        add     hl, #WINDOW_3 + SCENE_GUIDES
        ld      d, (hl)
        pop     hl
        add     hl, hl
        add     hl, #WINDOW_2 + 2       ; the segment's rise
        call    change_speed
        inc     l
        call    steer
        pop     af
        jr      1$

; In: IY the car, D its guide's speed, HL its segment's rise. Out: HL one more. Clobbers: AF, BC, DE.
change_speed:
        ld      e, PACE (iy)
        mul     d, e
        ld      a, CAP (iy)
        cp      d
        jr      c, 1$
        ld      a, d
1$:     ld      e, (hl)
        inc     l
        ld      d, (hl)
        ld      c, SPEED + 1 (iy)
        cp      c
        ret     z
        push    hl
        ld      l, SPEED (iy)
        ld      h, c
        jr      c, 3$
        ld      b, #6
        bsra    de, b
        ld      a, #CAR_TOP_SPEED / 256 + LEAST_GAIN
        sub     c
        add     hl, a
        ld      a, c
        cp      #LAUNCH_SPEED
        jr      nc, 4$
        add     hl, #LAUNCH_GAIN        ; as the player's low gear has
4$:     or      a
        sbc     hl, de
        jr      c, 5$
2$:     ld      SPEED (iy), l
        ld      SPEED + 1 (iy), h
        pop     hl
        ret
3$:     ld      de, #-BRAKING
        add     hl, de
        jr      c, 2$
        ld      hl, #0
        jr      2$
5$:     bit     7, d                    ; a borrow: downhill as it should, or too steep to climb
        jr      nz, 2$
        ld      hl, #0x100
        jr      2$

; In: IY the car, HL its segment's width. Out: nothing. Clobbers: AF, BC, DE, HL.
steer:  ld      d, (hl)
        ld      e, #25
        mul     d, e
        add     de, #-EDGE_MARGIN
        ld      l, ACROSS (iy)
        ld      h, ACROSS + 1 (iy)
        ld      a, TARGET (iy)
        sub     h
        jr      z, 2$
        ld      bc, #STEERING
        jp      p, 1$
        ld      bc, #-STEERING
1$:     add     hl, bc
2$:     ld      b, h
        ld      c, l
        bit     7, h
        jr      nz, 3$
        or      a
        sbc     hl, de
        jr      c, 4$
        ld      b, d
        ld      c, e
        jr      4$
3$:     add     hl, de
        jr      c, 4$
        ld      hl, #0
        sbc     hl, de
        ld      b, h
        ld      c, l
4$:     ld      ACROSS (iy), c
        ld      ACROSS + 1 (iy), b
        ret
