; Turns frames into ticks, moves each part of the sound on, and writes the chips.
#include "sound.inc"

MOST_FRAMES = 12                        ; after a longer stall the sound carries on where it was
FIRST_CHIP = 0xFF                       ; with both of its sides on; the others count down

        .globl  _frame_time, _sound_advance_car, sound_advance_effect, sound_advance_music

        .area   _DATA
_sound_chips::  .ds     N_CHIPS * sizeof.SoundChip
_sound_clock::  .ds     1
part_tick:      .ds     2               ; in 32768ths
car_waited:     .ds     1

        .area   _CODE

; In: A frames. Out: nothing. Clobbers: AF, BC, DE, HL, IY.
_sound_frame::
        call    count_ticks
        ld      hl, #_sound_clock
        ld      a, (hl)
        add     a, b
        ld      (hl), a
        call    sound_advance_music

        ; New notes are the most work, so the car, which changes slowly, waits a frame for them.
        ld      hl, #car_waited
        ld      c, a
        ld      a, (hl)
        cpl
        and     c
        ld      (hl), a
        ld      a, #FIRST_CHIP - (N_CHIPS - 1)
        jr      nz, 1$
        push    bc
        call    _sound_advance_car
        pop     bc
        ld      a, #FIRST_CHIP - N_CHIPS
1$:     ld      (3$ + 1), a
        call    sound_advance_effect    ; after the tyres, from which it takes the noise generator

        ld      hl, #_sound_chips
        ld      bc, #PORT_AY_SELECT_FFFD
        ld      d, b
        ld      e, #(PORT_AY_DATA_BFFD >> 8) + 1 ; OUTI counts B down before it writes
        ld      a, #FIRST_CHIP
2$:     out     (c), a
        push    af
        xor     a
        .rept   sizeof.SoundChip
        out     (c), a
        ld      b, e
        outi
        ld      b, d
        inc     a
        .endm
        pop     af
        dec     a
3$:     cp      #0                      ; the first chip not to write
        jr      nz, 2$
        ret

; In: A frames. Out: B the ticks that they complete. Clobbers: AF, DE, HL.
count_ticks:
        ld      b, a
        or      a
        ret     z
        cp      #MOST_FRAMES
        jr      c, 1$
        ld      b, #MOST_FRAMES
1$:     ld      hl, (part_tick)
        ld      de, (_frame_time)
        xor     a
2$:     add     hl, de
        adc     a, #0
        djnz    2$
        sla     h
        rla
        srl     h
        ld      (part_tick), hl
        ld      b, a
        ret
