; See input.h.
#include "macros.inc"
#include "input.h"

PAD_A_BIT = 6
PAD_C_BIT = 5
ALL_KEYS = 0x1F

        .area   _DATA
_input_held::    .ds    1
_input_pressed:: .ds    1

        .area   _CODE

; In: nothing. Out: input_held, input_pressed. Clobbers: AF, DE, HL.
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

; The port's high byte, the key's bit, and its meaning.
        .macro  KEY half_row, key, meaning, ?up
        ld      a, #half_row
        in      a, (PORT_ULA_FE)
        and     #key
        jr      nz, up
        ld      a, #meaning
        or      e
        ld      e, a
up:
        .endm

; A cursor key is Caps with a digit.
; In: E controls. Out: E with those of the keys that are down. Clobbers: AF.
read_keys:
        KEY     0xFB, 0x01, INPUT_UP      ; Q
        KEY     0xFD, 0x01, INPUT_DOWN    ; A
        KEY     0xDF, 0x02, INPUT_LEFT    ; O
        KEY     0xDF, 0x01, INPUT_RIGHT   ; P
        KEY     0xEF, 0x08, INPUT_UP      ; 7
        KEY     0xEF, 0x10, INPUT_DOWN    ; 6
        KEY     0xF7, 0x10, INPUT_LEFT    ; 5
        KEY     0xEF, 0x04, INPUT_RIGHT   ; 8
        KEY     0x7F, 0x01, INPUT_FIRE    ; Space
        KEY     0xBF, 0x01, INPUT_ENTER   ; Enter
        KEY     0x7F, 0x08, INPUT_NITRO   ; N
        KEY     0xFB, 0x08, INPUT_RESTART ; R
        KEY     0xBF, 0x10, INPUT_PAUSE   ; H
        ret
