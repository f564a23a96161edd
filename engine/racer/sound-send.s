; See sound-private.h.
#include "macros.inc"

CHIP_REGISTERS = 11
FIRST_CHIP = 0xFF                       ; with both of its sides on; the others count down
N_CHIPS = 3

        .area   _DATA
_sound_chips::  .ds     N_CHIPS * CHIP_REGISTERS

        .area   _CODE

; In: sound_chips. Out: nothing. Clobbers: AF, BC, DE, HL.
_sound_send::
        ld      hl, #_sound_chips
        ld      bc, #PORT_AY_SELECT_FFFD
        ld      d, b
        ld      e, #(PORT_AY_DATA_BFFD >> 8) + 1 ; OUTI counts B down before it writes
        ld      a, #FIRST_CHIP
1$:     out     (c), a
        push    af
        xor     a
        .rept   CHIP_REGISTERS
        out     (c), a
        ld      b, e
        outi
        ld      b, d
        inc     a
        .endm
        pop     af
        dec     a
        cp      #FIRST_CHIP - N_CHIPS
        jr      nz, 1$
        ret
