; How far apart the cars are. See cars.h.
#include "../macros.inc"
#include "../traffic.h"
#include "cars.h"

        .globl  _cars, _n_cars, _road_ring

FAR = 0x4000
REAR = GAP_LEVEL * 32                   ; in 256ths of a segment

; These routines step through a Car by its address's low byte.
CARS = ADDRESS_CONTROL + Control.cars
CARS_END = CARS + MAX_CARS * sizeof.Car
        ASSERT_EQUAL CARS>>8,CARS_END>>8
        ASSERT_EQUAL CARS&7,0
        ASSERT_EQUAL Car.place+CarPlace.segment,0
        ASSERT_EQUAL CarPlace.fraction,2
        ASSERT_EQUAL CarPlace.x,4
        ASSERT_EQUAL CarPlace.speed,6
        ASSERT_EQUAL sizeof.Car,16

        .area   _DATA
_neighbours::   .ds     sizeof.Neighbour * (MAX_CARS + 2 * MAX_VEHICLES)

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

; In: HL the car. Out: DE the gap. Clobbers: AF, BC, HL.
_gap_to::
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     l
        inc     l
        ld      a, (hl)
        ex      de, hl
        and     #0xFC
origin_fraction = . + 1
        sub     #0
        ld      e, a
origin_segment = . + 1
        ld      bc, #0
        sbc     hl, bc
        ld      d, l
        ld      a, l                    ; within half of the shortest lap, no other way is shorter
        and     #-(SHORTEST_LAP / 2)
        or      h
        jr      z, 2$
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

; In: A a car's number, L another's. Out: A 1 if the first is ahead, else 0. Clobbers: F, DE, HL.
_car_is_ahead::
        swapnib
        add     a, #<(_cars + Car.lap)
        ld      e, a
        ld      a, l
        swapnib
        add     a, #<(_cars + Car.lap)
        ld      l, a
        ld      h, #>_cars
        ld      d, h
        ld      a, (de)
        cp      (hl)
        jr      nz, 1$
        add     hl, #CarPlace.fraction - Car.lap
        add     de, #CarPlace.fraction - Car.lap
        ld      a, (de)                 ; this car's place, less the other's, less 1
        scf
        sbc     a, (hl)
        inc     l
        inc     e
        ld      a, (de)
        sbc     a, (hl)
        .rept   3
        dec     l
        dec     e
        .endm
        ld      a, (de)
        sbc     a, (hl)
        inc     l
        inc     e
        ld      a, (de)
        sbc     a, (hl)
        jp      po, 2$
        cpl
2$:     rla
1$:     sbc     a, a
        inc     a
        ret

; Most cars are ruled out by their segment's low byte, on this side of the seam or the other.
; In: A reach, DE the car. Out: neighbours. Clobbers: all but IX.
_car_look_round::
        ld      (reach), a
        ex      de, hl
        add     a, #15
        rrca
        rrca
        rrca
        and     #0x1F
        exx
        ld      d, a                    ; D more segments than the reach can span
        ld      hl, (_road_ring)
        ld      (ring), hl
        ld      e, l
        ld      a, (_n_cars)
        ld      b, a
        ld      hl, #_cars
        exx

        ld      a, l
        ld      (looker), a
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        inc     l
        inc     l
        ld      a, (hl)
        and     #0xFC
        sub     #<REAR
        ld      (rear_fraction), a
        jr      nc, 1$
        dec     bc
        ASSERT_EQUAL REAR>>8,1
1$:     dec     bc                      ; BC the segment of gap 0
        set     2, l                    ; from the fraction to the speed
        ld      a, (hl)
        ld      (own_speed), a
        bit     7, b
        jr      z, 2$
        ld      hl, (_road_ring)
        add     hl, bc
        ld      b, h
        ld      c, l
2$:     ld      iy, #_neighbours
        ld      a, c
        exx
        ld      c, a
        jp      try_car

        .area   _HOT

try_car:
        ld      a, (hl)
        sub     c
        cp      d
        jr      c, measure
        add     a, e
        cp      d
        jr      c, measure
next_car:
        ld      a, #sizeof.Car
        add     a, l
        ld      l, a
        djnz    try_car
        ld      Neighbour.gap (iy), #NO_NEIGHBOUR
        ret

measure:
        ld      a, l
looker = . + 1
        cp      #0
        jr      z, next_car
        exx
        ld      l, a
        ld      h, #>_cars
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     l
        inc     l
        ld      a, (hl)
        ex      de, hl
rear_fraction = . + 1
        sub     #0
        sbc     hl, bc
        jp      p, 1$
ring = . + 2
        add     hl, #0
1$:     inc     h
        dec     h
        jr      nz, 3$
        ld      h, l
        ld      l, a
        ld      a, h
        cp      #32
        jr      nc, 3$
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      a, h
reach = . + 1
        cp      #0
        jr      nc, 3$

        ex      de, hl                  ; D the gap
        inc     l
        inc     l
        ld      e, (hl)
        inc     l
        inc     l
        cp      #GAP_CLOSE
        jr      c, 2$
own_speed = . + 1
        ld      a, #0
        sub     (hl)
        jr      c, 3$
        add     a, #GAP_CLOSE - 1
        jr      c, 2$
        cp      d
        jr      c, 3$
2$:     ld      Neighbour.gap (iy), d
        ld      a, e
        xor     #LANE_MIDDLE
        ld      Neighbour.lane (iy), a
        ld      a, (hl)
        ld      Neighbour.speed (iy), a
        ld      a, #Car.number - (CarPlace.speed + 1)
        add     hl, a
        ld      a, (hl)
        ld      Neighbour.number (iy), a
        ld      de, #sizeof.Neighbour
        add     iy, de
3$:     exx
        jp      next_car
