; Water moves by copying palette entries. They are read back from the hardware, so they are right
; in any light.
#include "../macros.inc"
#include "../grounds.h"

        .globl  _control, _track, _nextreg_read

SHOWN_PALETTES = 0x0F                   ; in NextReg $43
EDIT_LAYER2 = 0x10

        .area   _CODE

; In: Control.ticks. Out: Layer 2's first palette. Clobbers: AF, BC, DE, HL, window 2.
_water_animate::
        ld      a, (_track + TrackRecord.grounds_page)
        nextreg #REG_MMU2_52, a
        ld      a, (_control + Control.ticks)
        and     #(WAVE_PHASES - 1) * WAVE_TICKS
        ld      d, a
        ld      e, #sizeof.WavePhase / WAVE_TICKS
        mul     d, e
        add     de, #WINDOW_2 + GroundsPage.waves
        ex      de, hl
        ld      a, (hl)
        or      a
        ret     z
        ld      d, a
        add     hl, #WavePhase.copies

        ld      a, #REG_PALETTE_CONTROL_43
        call    _nextreg_read
        and     #SHOWN_PALETTES
        or      #EDIT_LAYER2
        nextreg #REG_PALETTE_CONTROL_43, a

1$:     ld      a, (hl)
        inc     l
        nextreg #REG_PALETTE_INDEX_40, a
        ld      a, #REG_PALETTE_8_BIT_41
        call    _nextreg_read
        ld      e, a
        ld      a, #REG_PALETTE_9_BIT_44
        call    _nextreg_read
        ld      b, a
        ld      a, (hl)
        inc     l
        nextreg #REG_PALETTE_INDEX_40, a
        ld      a, e
        nextreg #REG_PALETTE_9_BIT_44, a
        ld      a, b
        nextreg #REG_PALETTE_9_BIT_44, a
        dec     d
        jr      nz, 1$
        ret
