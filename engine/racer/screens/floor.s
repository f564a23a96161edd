; Moves the chequered floor by its palette alone. See backdrop.c.
#include "../macros.inc"
#include "windows.h"

        .area   _CODE

; Each row has two inks, and two colours at WORK_FLOOR, which change places at every square.
; Only the rows that an edge has passed are written.
; In: H the distance moved before, L the distance now, DE each row's depth. Out: nothing.
; Clobbers: AF, BC, DE, HL.
_floor_move::
        ex      de, hl
        ld      b, #FLOOR_ROWS
1$:     ld      a, (hl)
        add     a, d
        ld      c, a
        ld      a, (hl)
        inc     hl
        add     a, e
        xor     c
        call    m, colour_row
        djnz    1$
        ret

; In: B rows from this one to the last, C bit 7 set if the colours go in order. Out: nothing.
; Clobbers: AF.
colour_row:
        push    hl
        ld      a, #FLOOR_ROWS
        sub     b
        add     a, a
        ld      hl, #WORK_WINDOW + WORK_FLOOR
        add     hl, a
        add     hl, a
        add     a, #INK_FLOOR
        nextreg #REG_PALETTE_INDEX_40, a
        bit     7, c
        jr      nz, 1$
        set     1, l
1$:     .rept   2
        ld      a, (hl)
        nextreg #REG_PALETTE_9_BIT_44, a
        inc     l
        ld      a, (hl)
        nextreg #REG_PALETTE_9_BIT_44, a
        ld      a, l
        xor     #3
        ld      l, a
        .endm
        pop     hl
        ret
