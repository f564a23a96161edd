; Moves the chequered floor by its palette alone. See backdrop.c.
#include "../macros.inc"
#include "windows.h"

        .area   _SCREENS

; Each row has two inks, and two colours at WORK_FLOOR, which change places at every square.
; In: A distance moved, DE each row's depth. Out: nothing. Clobbers: AF, BC, DE, HL.
_floor_move::
        ld      c, a
        ld      b, #FLOOR_ROWS
        ld      hl, #WORK_WINDOW + WORK_FLOOR
        nextreg #REG_PALETTE_INDEX_40, #INK_FLOOR
1$:     ld      a, (de)
        inc     de
        add     a, c
        jp      p, 2$
        set     1, l
2$:     .rept   2
        ld      a, (hl)
        nextreg #REG_PALETTE_9_BIT_44, a
        inc     l
        ld      a, (hl)
        nextreg #REG_PALETTE_9_BIT_44, a
        ld      a, l
        xor     #3
        ld      l, a
        .endm
        or      #3
        ld      l, a
        inc     hl
        djnz    1$
        ret
