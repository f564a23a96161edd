; See input.h.
#include "macros.inc"
#include "input.h"

PAD_A_BIT = 6
PAD_C_BIT = 5
ALL_KEYS = 0x1F
HALF_ROW_KEYS = 5
FIRST_HALF_ROW = 0xFE

        .area   _DATA
_input_held::     .ds   1
_input_pressed::  .ds   1
_input_key::      .ds   1
_input_meanings:: .ds   N_KEYS

        .area   _CODE

; In: nothing. Out: input_held, input_pressed, input_key. Clobbers: AF, BC, DE, HL.
_input_read::
        xor     a
        in      a, (PORT_PAD_1F)
        ld      d, a
        cpl
        and     #INPUT_LEFT | INPUT_RIGHT
        jr      nz, 1$
        ld      d, a                    ; both at once: there is no pad, and the port floats
1$:     ld      a, d
        and     #INPUT_RIGHT | INPUT_LEFT | INPUT_DOWN | INPUT_UP | INPUT_FIRE | INPUT_PAUSE
        bit     PAD_C_BIT, d
        jr      z, 2$
        or      #INPUT_UP
2$:     bit     PAD_A_BIT, d
        jr      z, 3$
        or      #INPUT_DOWN
3$:     ld      e, a

        xor     a                       ; every half-row at once
        in      a, (PORT_ULA_FE)
        cpl
        and     #ALL_KEYS
        call    nz, read_keys

        ld      hl, #_input_held
        ld      a, (hl)
        ld      (hl), e
        cpl
        and     e
        ld      (_input_pressed), a
        ret

; In: E controls. Out: E with those of the keys that are down; input_key. Clobbers: AF, BC, D, HL.
read_keys:
        ld      hl, #_input_meanings
        ld      bc, #FIRST_HALF_ROW << 8 | PORT_ULA_FE
1$:     in      a, (c)
        cpl
        and     #ALL_KEYS
        call    nz, read_half_row
        add     hl, #HALF_ROW_KEYS
        rlc     b
        jr      c, 1$
        ret

; In: A a bit for each key that is down, HL their meanings, E controls. Out: E, input_key.
; Clobbers: AF, D.
read_half_row:
        push    hl
        ld      d, a
        dec     hl
1$:     inc     hl
        srl     d
        jr      nc, 1$
        ld      a, (hl)
        or      e
        ld      e, a
        inc     d
        dec     d
        jr      nz, 1$
        ld      a, l
        sub     #<_input_meanings
        ld      (_input_key), a
        pop     hl
        ret
