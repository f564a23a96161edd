; The traffic's part in rivals.s, which sorts and draws all the cars together.
#include "../macros.inc"
#include "../traffic.h"
#include "cars.inc"

        .globl  list_car, place_car, aim_car, draw_car_step, car_number, _sprite_mirror

_vehicles == ADDRESS_VEHICLES
PLAYER_UNITS = ADDRESS_CONTROL + Control.cars + Car.place + CarPlace.fraction + 1
EYE_UNITS = ADDRESS_CONTROL + Control.eye + CarPlace.fraction + 1
FARTHEST = (VIEW_SEGMENTS - 1) * 64

        ASSERT_EQUAL sizeof.Vehicle,16

        .area   _CODE

; In: A the lag; the depths in window 3. Out: as list_car. Clobbers: all but IX.
list_vehicles::
        ld      (lag), a
        ld      a, (PLAYER_UNITS)
        ld      hl, #EYE_UNITS
        sub     (hl)
        ld      hl, #4 * (PLAYER_DEPTH + LAST_BEHIND)
        add     hl, a
        ld      (from_eye), hl
        ld      iy, #_vehicles
        ld      a, #MAX_CARS
1$:     ld      (car_number), a
        ld      a, Vehicle.state (iy)
        or      a
        call    nz, list_vehicle
        ld      de, #sizeof.Vehicle
        add     iy, de
        ld      a, (car_number)
        inc     a
        cp      #MAX_CARS + MAX_VEHICLES
        jr      nz, 1$
        ret

; In: IY the vehicle, car_number. Out: as list_car. Clobbers: AF, BC, DE, HL.
list_vehicle:
lag = . + 1
        ld      c, #0
        ld      a, Vehicle.speed (iy)
        ld      l, a
        rla
        sbc     a, a
        ld      h, a
        SCALE                           ; how far back it is shown
        ld      l, Vehicle.ahead (iy)
        ld      h, Vehicle.ahead + 1 (iy)
        or      a
        sbc     hl, de
        ex      de, hl
from_eye = . + 2
        add     de, #0
        ld      b, #2
        bsra    de, b
        ld      hl, #-(FARTHEST + LAST_BEHIND)
        add     hl, de
        ret     c
        ex      de, hl
        add     hl, #-LAST_BEHIND
        jp      list_car

; In: DE its key; the windows as for scenery_draw_to. Out: nothing. Clobbers: all but IX.
draw_vehicle::
        ld      a, e
        and     #MAX_CARS - 1
        swapnib
        ld      hl, #_vehicles + Vehicle.x
        add     hl, a
        push    hl
        call    place_car
        call    aim_car
        pop     iy
        ld      l, Vehicle.steps - Vehicle.x (iy)
        ld      h, Vehicle.steps + 1 - Vehicle.x (iy)
        ld      a, b
        or      a
        jr      z, 2$
        ld      a, Vehicle.turns - Vehicle.x (iy)
        or      a
        jr      z, 2$
        add     hl, #TABLE_BYTES
        ASSERT_EQUAL TURNS_MIRRORED,1
        dec     a
        ld      a, c
        jr      z, 2$
        or      a
        jr      z, 2$
        add     hl, #TABLE_BYTES
        xor     a
2$:     ld      (_sprite_mirror), a
        ex      de, hl
        jp      draw_car_step
