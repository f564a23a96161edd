; The sums of each tick that depend on the chosen car. See handling.h.
#include "../macros.inc"
#include "handling.h"

        .globl  _control, _handling, _player, _scale_signed, _scale_unsigned

SPEED = Car.place + CarPlace.speed

; So little that the panel never shows the last step pass the limit.
CREEP = 35

        .area   _CODE

        ASSERT_EQUAL HandlingRecord.pull,HandlingRecord.lug+1
        ASSERT_EQUAL HandlingRecord.change_down,HandlingRecord.pull+1
        ASSERT_EQUAL HandlingRecord.near_limit,HandlingRecord.change_down+1

; In: nothing. Out: DE the gain. Clobbers: AF, HL.
_engine_gain::
        ld      a, (_control + Control.high_gear)
        or      a
        ld      a, (_player + SPEED + 1)
        jr      z, in_low_gear
        ld      d, #0
        ld      hl, #_handling + HandlingRecord.near_limit
        cp      (hl)
        jr      nc, creep
        dec     hl
        cp      (hl)
        dec     hl
        jr      nc, 1$
        dec     hl
        neg
1$:     ld      e, a
        ld      a, (hl)
        sub     e
        ld      e, a
        ret
creep:  ld      hl, (_player + SPEED)
        ld      de, (_handling + HandlingRecord.limit)
        sbc     hl, de
        ld      de, #CREEP
        ret     c
        ld      e, d
        ret
in_low_gear:
        ld      hl, #_handling + HandlingRecord.low_gear_top
        cp      (hl)
        ld      de, #-DRAG
        ret     nc
        add     a, a
        ld      e, a
        ld      d, #0
        ld      hl, (_handling + HandlingRecord.launch)
        sbc     hl, de
        ex      de, hl
        ret

; In: nothing. Out: A the revs. Clobbers: F, B, DE.
_engine_revs::
        ld      de, (_handling + HandlingRecord.revs)
        ld      a, (_player + SPEED + 1)
        ld      d, a
        mul     d, e
        ld      a, (_control + Control.high_gear)
        add     a, #4
        ld      b, a
        bsrl    de, b
        xor     a
        cp      d
        sbc     a, a
        or      e
        ret

; In: HL a segment's curve. Out: DE its pull. Clobbers: AF, BC, HL.
_bend_pull::
        ld      a, (_handling + HandlingRecord.looseness)
        ld      d, a
        ld      e, h
        mul     d, e
        ld      h, e
        ld      d, a
        ld      e, l
        mul     d, e
        ld      a, h
        add     a, d
        ld      d, a
        ld      b, #3
        bsra    de, b
        push    de
        ld      hl, (_player + SPEED)
        ld      d, h
        ld      e, l
        call    _scale_unsigned
        pop     hl
        jp      _scale_signed
