; The usual tick of a vehicle, in a fifth of the time that traffic.c takes. See vehicles.h.
#include "../macros.inc"
#include "../traffic.h"

; In segments: from beyond any touch of the player's car, to short of the horizon.
NEAREST = 1
FARTHEST = VIEW_SEGMENTS - 2

        .area   _CODE

; In: A the units that the player has moved, DE the vehicle. Out: A 1 if it is done, else 0.
; Clobbers: F, BC, DE, HL, IY.
_vehicle_cruise::
        ld      iyl, e
        ld      iyh, d
        ld      c, a
        ld      a, Vehicle.state (iy)
        ASSERT_EQUAL VEHICLE_NONE,0
        ASSERT_EQUAL VEHICLE_DRIVING,1
        sub     #VEHICLE_DRIVING
        jr      c, 2$
        jr      nz, 1$
        ld      b, a
        ld      a, Vehicle.x + 1 (iy)
        cp      Vehicle.target (iy)
        jr      nz, 1$
        ld      a, Vehicle.speed (iy)
        or      a
        jr      z, 1$                   ; it has yet to start
        ld      e, a
        rla
        sbc     a, a
        ld      d, a
        ld      l, Vehicle.fraction (iy)
        ld      h, b
        add     hl, de
        ld      a, h
        or      a
        jr      nz, 1$
        ld      a, l
        ld      l, Vehicle.ahead (iy)
        ld      h, Vehicle.ahead + 1 (iy)
        sbc     hl, bc
        add     hl, de
        ld      c, a
        ld      a, h
        sub     #NEAREST
        cp      #FARTHEST - NEAREST
        jr      nc, 1$
        ld      Vehicle.fraction (iy), c
        ld      Vehicle.ahead (iy), l
        ld      Vehicle.ahead + 1 (iy), h
2$:     ld      a, #1
        ret
1$:     xor     a
        ret
