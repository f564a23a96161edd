; See input.h.
#include "macros.inc"

RIGHT = 0x01
LEFT = 0x02
DOWN = 0x04
UP = 0x08
FIRE = 0x10
ENTER = 0x20
RESTART = 0x40
PAUSE = 0x80
PAD_A_BIT = 6
PAD_C_BIT = 5

        .area   _DATA
_input_held::    .ds    1
_input_pressed:: .ds    1

        .area   _CODE

; In: nothing. Out: input_held, input_pressed. Clobbers: AF, B, DE, HL.
_input_read::
        xor     a
        in      a, (PORT_PAD_1F)
        ld      d, a
        cpl
        and     #LEFT | RIGHT
        jr      nz, 1$
        ld      d, a                    ; both at once: there is no pad, and the port floats
1$:     ld      a, d
        and     #RIGHT | LEFT | DOWN | UP | FIRE | PAUSE
        bit     PAD_C_BIT, d
        jr      z, 2$
        or      #UP
2$:     bit     PAD_A_BIT, d
        jr      z, 3$
        or      #DOWN
3$:     ld      e, a

        ld      hl, #keys
        ld      b, #(keys_end - keys) / 3
4$:     ld      a, (hl)
        inc     hl
        in      a, (PORT_ULA_FE)
        and     (hl)
        inc     hl
        jr      nz, 5$
        ld      a, (hl)
        or      e
        ld      e, a
5$:     inc     hl
        djnz    4$

        ld      hl, #_input_held
        ld      a, (hl)
        ld      (hl), e
        cpl
        and     e
        ld      (_input_pressed), a
        ret

; The port's high byte, the key's bit, and its meaning. A cursor key is Caps with a digit.
keys:   .db     0xFB, 0x01, UP          ; Q
        .db     0xFD, 0x01, DOWN        ; A
        .db     0xDF, 0x02, LEFT        ; O
        .db     0xDF, 0x01, RIGHT       ; P
        .db     0xEF, 0x08, UP          ; 7
        .db     0xEF, 0x10, DOWN        ; 6
        .db     0xF7, 0x10, LEFT        ; 5
        .db     0xEF, 0x04, RIGHT       ; 8
        .db     0x7F, 0x01, FIRE        ; Space
        .db     0xBF, 0x01, ENTER
        .db     0xFB, 0x08, RESTART     ; R
        .db     0xBF, 0x10, PAUSE       ; H
keys_end:
