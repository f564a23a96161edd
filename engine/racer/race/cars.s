; The work that is done for every car on every tick. See cars.h.
#include "../macros.inc"

        .globl  _cars, _race_line_crossed, _road_length, _road_ring, _road_guide, _road_segment

; Offsets in a Car.
SEGMENT = 0
FRACTION = 2
ACROSS = 4
SPEED = 6
TARGET = 8
CAP = 9
PACE = 10
NUMBER = 13
RISE = 2                                ; in a SegmentRecord

FAR = 0x4000
LAST_SEGMENT_HIGH = 0x7E
LOOK_BEHIND = 12
STEERING = 96
BRAKING = 700
LEAST_GAIN = 30
LAUNCH_SPEED = 56
LAUNCH_GAIN = 70
; A car's centre keeps within 25 * the segment's width less this, which is half a car from the edge.
EDGE_MARGIN = 1110

        .area   _DATA
_n_cars::       .ds     1
_neighbours::   .ds     4 * MAX_CARS

        .area   _CODE

; In: HL the place. Out: nothing. Clobbers: AF, DE, HL.
_gaps_measure_from::
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      (origin_segment), de
        inc     hl
        inc     hl
        ld      a, (hl)
        and     #0xFC
        ld      (origin_fraction), a
        ret

; In: HL the car. Out: DE the gap. Clobbers: AF, BC, HL, IY.
_gap_to::
        push    hl
        pop     iy
; The same with the car in IY, which it keeps.
gap:    ld      l, SEGMENT (iy)
        ld      h, SEGMENT + 1 (iy)
        ld      a, FRACTION + 1 (iy)
        and     #0xFC
origin_fraction = . + 1
        sub     #0
        ld      e, a
origin_segment = . + 1
        ld      bc, #0
        sbc     hl, bc
        ld      d, l
        add     hl, #32                 ; within half of the shortest lap, no other way is shorter
        ld      a, l
        and     #0xC0
        or      h
        jr      z, 2$
        add     hl, #-32
        ld      bc, (_road_ring)
        bit     7, h
        jr      z, 1$
        add     hl, bc
1$:     push    hl
        add     hl, hl
        or      a
        sbc     hl, bc
        pop     hl
        jr      c, 3$
        sbc     hl, bc
3$:     ld      d, l
        ld      a, l
        rla
        sbc     a, a
        cp      h
        jr      z, 2$
        ld      de, #FAR
        ret
2$:     ld      b, #2
        bsra    de, b
        ret

; In: A reach, at most 127; DE the car. Out: A how many, neighbours. Clobbers: all but IX.
_car_look_round::
        add     a, #LOOK_BEHIND
        ld      (3$ + 1), a
        ld      a, e
        ld      (5$ + 1), a
        ex      de, hl
        call    _gaps_measure_from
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
        call    gap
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
        ret     nc
        ld      e, SEGMENT (iy)
        ld      d, SEGMENT + 1 (iy)
        inc     de
        ld      a, d
        cp      #LAST_SEGMENT_HIGH + 1
        jr      nz, 1$
        dec     d                       ; a run-off repeats, long out of everyone's sight
1$:     ld      SEGMENT (iy), e
        ld      SEGMENT + 1 (iy), d
        or      e
        jr      z, 2$                   ; a stage's start
        ld      hl, (_road_length)
        sbc     hl, de
        ld      a, #1
        ret     nz
        ex      de, hl
        ld      de, (_road_ring)
        or      a
        sbc     hl, de
        ld      SEGMENT (iy), l
        ld      SEGMENT + 1 (iy), h
2$:     push    iy
        push    iy
        pop     hl
        call    _race_line_crossed
        pop     iy
        ld      a, #1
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
        call    look_at_road
        call    change_speed
        inc     hl
        call    steer
        pop     af
        jr      1$

; In: IY the car. Out: D its guide's speed, HL its segment's rise.
; Clobbers: AF, BC, E, windows 2 and 3.
look_at_road:
        ld      l, SEGMENT (iy)
        ld      h, SEGMENT + 1 (iy)
        push    hl
        call    _road_guide
        pop     hl
        ld      a, (de)
        ld      b, a
        call    _road_segment
        ex      de, hl
        add     hl, #RISE
        ld      d, b
        ret

; In: IY the car, D its guide's speed, HL its segment's rise. Out: HL one more. Clobbers: AF, BC, DE.
change_speed:
        ld      e, PACE (iy)
        mul     d, e
        ld      a, CAP (iy)
        cp      d
        jr      c, 1$
        ld      a, d
1$:     ld      e, (hl)
        inc     hl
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
