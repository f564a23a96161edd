; What a channel's tick does only now and then. In all of them, D and E are the sample's line, as in
; voice.inc, and C is kept.

; Goes on at MY(mix), with no volume.
MY(silent):
        xor     a
        ld      e, a
        ld      c, #PORT_AY_SELECT_FFFD & 0xFF
        jp      MY(mix)

; In: HL the tone's shift. Out: nothing. Clobbers: nothing.
MY(keep_tone):
        ld      (MY(kept_tone)), hl
        ret

; Goes on at MY(shifted). Clobbers: AF.
MY(shift_noise):
        ld      a, e
        rrca                            ; the chip ignores all but five bits
MY(kept_noise) = . + 1
        add     a, #0
        ld      (OUR(noise_shift)), a
        bit     5, d
        jp      z, MY(shifted)
        ld      (MY(kept_noise)), a
        jp      MY(shifted)

; Out: envelope_shift. Clobbers: AF, HL.
MY(shift_envelope):
        ld      a, e
        rrca
        and     #0x1F
        xor     #0x10                   ; extends its sign
        sub     #0x10
        ld      hl, #MY(kept_envelope)
        add     a, (hl)
        bit     5, d
        jr      z, 1$
        ld      (hl), a
1$:     ld      hl, #envelope_shift
        add     a, (hl)
        ld      (hl), a
        ret

; Out: nothing. Clobbers: AF, HL.
MY(run_fade):
        ld      hl, #MY(fade)
        ld      a, (hl)
        bit     6, e
        jr      z, 1$
        cp      #PT3_LEVELS - 1
        ret     z
        inc     (hl)
        ret
1$:     cp      #256 - (PT3_LEVELS - 1)
        ret     z
        dec     (hl)
        ret

; In: A the ticks to wait. Out: nothing. Clobbers: AF, HL.
MY(run_slide):
        dec     a
        jr      nz, 1$
        ld      hl, (MY(slide))
MY(slide_step) = . + 2
        add     hl, #0
        ld      (MY(slide)), hl
MY(slide_delay) = . + 1
        ld      a, #0
        ld      (MY(slide_wait)), a
MY(target) = . + 1
        ld      a, #0
        cp      #NO_TARGET
        ret     z
MY(slide_back) = . + 2
        add     hl, #0                  ; how far it is beyond the target
        ld      a, h
        or      l
        jr      z, 2$
        ld      a, (MY(slide_step) + 1)
        xor     h
        ret     m
2$:     ld      a, (MY(target))
        ld      (MY(note)), a
        ld      hl, #0
        ld      (MY(slide)), hl
        xor     a
1$:     ld      (MY(slide_wait)), a
        ret

; In: A the ticks to wait. Out: nothing. Clobbers: AF, HL.
MY(run_gate):
        dec     a
        jr      nz, 1$
        ld      hl, #MY(switch)
        ld      a, #VOICE_ON ^ VOICE_OFF
        xor     (hl)
        ld      (hl), a
        rla                             ; only VOICE_OFF has the top bit
MY(gate_times) = . + 1
        ld      hl, #0                  ; on, and off
        ld      a, l
        jr      nc, 1$
        ld      a, h
1$:     ld      (MY(gate_wait)), a
        ret
