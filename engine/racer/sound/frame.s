; Turns frames into ticks, moves each part of the sound on, and writes the chips.
#include "sound.inc"

MOST_FRAMES = 12                        ; after a longer stall the sound carries on where it was

        .globl  _frame_time, _sound_advance_car, sound_advance_effect, sound_effect_rank, call_leaf

        .area   _DATA
_effects_chip::         .ds     sizeof.SoundChip
_sound_clock::          .ds     1
_sound_tune::           .ds     1
_sound_race_tune::      .ds     1
_sound_music_off::      .ds     1
_sound_effects_off::    .ds     1
is_unsent:              .ds     1

        .area   _CODE

; In: A the music. Out: nothing. Clobbers: nothing.
_sound_music::
        ld      (_sound_tune), a
        ret

; In: A frames. Out: nothing. Clobbers: AF, BC, DE, HL, IY.
_sound_frame::
        call    _sound_advance_music
        ret     z

        ld      a, (sound_effect_rank)
        or      a
        jr      nz, 1$
        ; The car changes slowly, so one frame works its sound out and the next sends it.
        ld      hl, #is_unsent
        inc     a
        xor     (hl)
        ld      (hl), a
        jp      nz, _sound_advance_car
        jr      2$
1$:     push    bc
        call    _sound_advance_car
        pop     bc
        call    sound_advance_effect    ; after the car, from which it takes a channel and the noise

2$:     ld      a, (_sound_effects_off)
        or      a
        ld      a, #SELECT_CHIP(EFFECTS_CHIP)
        jr      nz, sound_hush_chip
        ld      hl, #_effects_chip
        ld      bc, #PORT_AY_SELECT_FFFD
        ld      d, b
        ld      e, #(PORT_AY_DATA_BFFD >> 8) + 1 ; OUTI counts B down before it writes
        out     (c), a
        xor     a
        .rept   sizeof.SoundChip
        out     (c), a
        ld      b, e
        outi
        ld      b, d
        inc     a
        .endm
        ret

; In: A selects a chip. Out: its volumes are 0. Clobbers: AF, BC, DE.
sound_hush_chip::
        ld      bc, #PORT_AY_SELECT_FFFD
        out     (c), a
        ld      de, #3 << 8 | AY_VOLUMES
        xor     a
1$:     ld      b, #PORT_AY_SELECT_FFFD >> 8
        out     (c), e
        ld      b, #PORT_AY_DATA_BFFD >> 8
        out     (c), a
        inc     e
        dec     d
        jr      nz, 1$
        ret

; In: A frames. Out: B the ticks that they complete, and flag Z if none. Clobbers: A, C, DE, HL.
_sound_advance_music::
        or      a
        ret     z
        cp      #MOST_FRAMES
        jr      c, 1$
        ld      a, #MOST_FRAMES
1$:     ld      b, a
part_tick = . + 1
        ld      hl, #0                  ; in 32768ths
        ld      de, (_frame_time)
        xor     a
2$:     add     hl, de
        adc     a, #0
        djnz    2$
        sla     h
        rla
        srl     h
        ld      (part_tick), hl
        or      a
        ret     z
        push    af
        ld      b, a
        ld      hl, #_sound_clock
        add     a, (hl)
        ld      (hl), a
        ld      a, (ADDRESS_CODE_PAGES)
        ld      hl, #CODE_WINDOW + sizeof.Jukebox ; music_advance
        call    call_leaf
        pop     af
        ld      b, a
        ret
