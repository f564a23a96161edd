; One channel's tick: a line of its ornament and of its sample. chip.inc runs through one for each
; CHANNEL. In: the chip selected. Out: its tone and volume, mixer, envelope_shift and noise_shift;
; C as SEND needs it. Clobbers: AF, B, DE, HL.

MY(switch):
        jp      MY(silent)              ; VOICE_OFF, or VOICE_ON

MY(ornament_line) = . + 1
        ld      a, #0
MY(ornament) = . + 1
        ld      hl, #0
        add     hl, a
        inc     a
MY(ornament_length) = . + 1
        cp      #0
        jr      c, MY(ornament_moved)
MY(ornament_loop) = . + 1
        ld      a, #0
MY(ornament_moved):
        ld      (MY(ornament_line)), a
MY(note) = . + 1
        ld      a, #0
        add     a, (hl)
        cp      #PT3_NOTES
        call    nc, clamp_note
        add     a, a
MY(periods) = . + 1
        ld      hl, #0
        add     hl, a
        ld      c, (hl)
        inc     hl
        ld      b, (hl)

MY(sample_line) = . + 2
        ld      de, #4                  ; bytes a line
        ld      a, d
        mul     d, e
MY(sample) = . + 1
        ld      hl, #0
        add     hl, de
        inc     a
MY(sample_length) = . + 1
        cp      #0
        jr      c, 1$
MY(sample_loop) = . + 1
        ld      a, #0
1$:     ld      (MY(sample_line)), a
        ld      e, (hl)                 ; fades, upwards, five bits of shift, no envelope
        inc     hl
        ld      d, (hl)                 ; no noise, keeps tone, keeps shift, no tone, the level
        inc     hl
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
MY(kept_tone) = . + 2
        add     hl, #0
        bit     6, d
        call    nz, MY(keep_tone)
        add     hl, bc
MY(slide) = . + 2
        add     hl, #0
        ld      c, #PORT_AY_SELECT_FFFD & 0xFF
        SEND    (AY_TONES)+2*(CHANNEL), l
        SEND    (AY_TONES)+2*(CHANNEL)+1, h
MY(slide_wait) = . + 1
        ld      a, #0
        or      a
        call    nz, MY(run_slide)

        ld      a, e
        and     #0x3E
MY(kept_envelope) = . + 1
        or      #0
        bit     7, d
        jp      z, MY(shift_noise)
        or      a
        call    nz, MY(shift_envelope)
MY(shifted):

        bit     7, e
        call    nz, MY(run_fade)
        ld      a, d
        and     #PT3_LEVELS - 1
MY(fade) = . + 1
        add     a, #0
        cp      #PT3_LEVELS
        call    nc, clamp_level
MY(levels) = . + 1
        ld      hl, #0
        add     hl, a
        ld      a, (hl)
        rr      e
        jr      c, 1$
MY(envelope_bit) = . + 1
        or      #0
1$:     ld      e, a
        ld      a, d
        and     #0x90

MY(mix):
        ld      hl, #mixer
        or      (hl)
        rrca
        ld      (hl), a
        SEND    (AY_VOLUMES)+(CHANNEL), e
MY(gate_wait) = . + 1
        ld      a, #0
        or      a
        call    nz, MY(run_gate)
