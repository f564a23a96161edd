; Reads a channel's cell of a pattern. An effect's parameters follow the cell's last command, so the
; effect pushes its routine, and that command returns into it.

MY(rows_left):
        .db     0

; In: the tune mapped. Out: nothing. Clobbers: AF, BC, DE, HL.
MY(read_cell):
MY(cell) = . + 1
        ld      de, #0
        call    MY(command)
        ld      (MY(cell)), de
MY(interval) = . + 1
        ld      a, #0
        ld      (MY(rows_left)), a
        ret

; In: DE a command. Out: DE after the cell. Clobbers: AF, BC, HL.
MY(command):
        ld      a, (de)
        inc     de
        sub     #PT3_NOTE
        jr      c, MY(low_command)
        cp      #PT3_NOTES
        jr      nc, MY(high_command)
        ld      (MY(note)), a
        ld      a, #VOICE_ON
; In: A VOICE_ON for a note, VOICE_OFF for a rest. Out: nothing. Clobbers: AF, HL.
MY(strike):
        ld      (MY(switch)), a
        xor     a
        ld      (MY(sample_line)), a
        ld      (MY(ornament_line)), a
        ld      (MY(fade)), a
        ld      (MY(kept_noise)), a
        ld      (MY(kept_envelope)), a
        ld      (MY(slide_wait)), a
        ld      (MY(gate_wait)), a
        ld      h, a
        ld      l, a
        ld      (MY(slide)), hl
        ld      (MY(kept_tone)), hl
        ret

MY(high_command):
        sub     #PT3_SAMPLE - PT3_NOTE
        ret     z
        jr      c, 1$
        cp      #PT3_ORNAMENT_AND_SAMPLE - PT3_SAMPLE
        jr      nc, MY(ornament_and_sample)
        add     a, a
        call    MY(set_sample)
        jr      MY(command)
1$:     add     a, #PT3_SAMPLE - PT3_VOLUME
        jr      nc, 2$
        jr      z, 5$
        call    MY(set_volume)
        jr      MY(command)
5$:     ld      a, #VOICE_OFF
        jr      MY(strike)
2$:     add     a, #PT3_VOLUME - PT3_INTERVAL
        jr      nz, 3$
        ld      a, (de)
        inc     de
        ld      (MY(interval)), a
        jr      MY(command)
3$:     jr      c, 4$
        xor     a
4$:     call    MY(switch_envelope)
        jp      MY(command)

MY(low_command):
        add     a, #PT3_NOTE - PT3_ORNAMENT
        jr      nc, 1$
        call    MY(set_ornament)
        jp      MY(command)
1$:     add     a, #PT3_ORNAMENT - PT3_NOISE
        jr      nc, 2$
        ld      (OUR(noise)), a
        jp      MY(command)
2$:     add     a, #PT3_NOISE - PT3_ENVELOPE_AND_SAMPLE
        jr      nc, MY(effect)
        call    MY(switch_envelope)
        jr      MY(then_sample)

MY(ornament_and_sample):
        and     #0x0F
        call    MY(set_ornament)
        ld      (MY(envelope_bit)), a
MY(then_sample):
        ld      a, (de)
        inc     de
        and     #0x3E
        call    MY(set_sample)
        jp      MY(command)

MY(effect):
        and     #0x0F
        add     a, a
        ld      hl, #MY(effects)
        add     hl, a
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        push    bc
        ld      a, (MY(note))           ; for a portamento, before the cell's note replaces them
        ld      (MY(last_note)), a
        ld      hl, (MY(slide))
        ld      (MY(last_slide)), hl
        jp      MY(command)

MY(effects):
        .dw     no_effect, MY(glissando), MY(portamento), MY(skip_sample), MY(skip_ornament)
        .dw     MY(gate), no_effect, no_effect, OUR(start_sweep), OUR(set_tempo)
        .dw     no_effect, no_effect, no_effect, no_effect, no_effect, no_effect

; In: A a shape, or 0 for none; DE its period. Out: DE after that. Clobbers: AF, HL.
MY(switch_envelope):
        ld      hl, #MY(ornament_line)
        ld      (hl), #0
        or      a
        jr      z, 1$
        call    OUR(set_envelope)
        ld      a, #AY_FROM_ENVELOPE
1$:     ld      (MY(envelope_bit)), a
        ret

; In: A the volume. Out: nothing. Clobbers: AF, HL.
MY(set_volume):
        swapnib
        ld      hl, (OUR(module) + ModuleRecord.volumes)
        add     hl, a
        ld      (MY(levels)), hl
        ret

; In: A twice its number. Out: nothing. Clobbers: AF, BC, HL.
MY(set_sample):
        add     a, #PT3_SAMPLES_AT
        call    OUR(find_instrument)
        ld      (MY(sample_loop)), a
        ld      a, (hl)
        inc     hl
        ld      (MY(sample_length)), a
        ld      (MY(sample)), hl
        ret

; In: A its number. Out: A 0. Clobbers: F, BC, HL.
MY(set_ornament):
        add     a, a
        add     a, #PT3_ORNAMENTS_AT
        call    OUR(find_instrument)
        ld      (MY(ornament_loop)), a
        ld      a, (hl)
        inc     hl
        ld      (MY(ornament_length)), a
        ld      (MY(ornament)), hl
        xor     a
        ld      (MY(ornament_line)), a
        ret

; The effects. In: DE their parameters. Out: DE after them. Clobbers: AF, BC, HL.
MY(glissando):
        ld      a, #NO_TARGET
        ld      (MY(target)), a
        ex      de, hl
        ld      a, (hl)
        inc     hl
        ld      (MY(slide_delay)), a
        or      a
        jr      nz, 1$
        ld      a, (OUR(module) + ModuleRecord.version)
        cp      #7                      ; from which no delay means a single step
        sbc     a, a
        inc     a
1$:     ld      (MY(slide_wait)), a
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ex      de, hl
MY(take_step):
        ld      (MY(slide_step)), bc
        xor     a
        ld      (MY(gate_wait)), a
        ret

MY(portamento):
        ld      a, (OUR(module) + ModuleRecord.version)
        cp      #6                      ; from which it goes on from where the last slide was
        jr      c, 1$
MY(last_slide) = . + 1
        ld      hl, #0
        ld      (MY(slide)), hl
1$:     ld      a, (MY(note))
        ld      (MY(target)), a
        call    OUR(period_of)
        ld      b, h
        ld      c, l
MY(last_note) = . + 1
        ld      a, #0
        ld      (MY(note)), a
        call    OUR(period_of)
        or      a
        sbc     hl, bc
        ld      (MY(slide_back)), hl
        ld      bc, (MY(slide))
        add     hl, bc
        dec     hl                      ; negative if the period must grow, or stay
        ex      de, hl
        ld      a, (hl)
        ld      (MY(slide_delay)), a
        ld      (MY(slide_wait)), a
        add     hl, #3                  ; past the distance, which old trackers got wrong
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ex      de, hl
        ld      a, h
        xor     b
        jp      m, MY(take_step)
        xor     a
        sub     c
        ld      c, a
        sbc     a, a
        sub     b
        ld      b, a
        jr      MY(take_step)

MY(skip_sample):
        ld      a, (de)
        inc     de
        ld      (MY(sample_line)), a
        ret

MY(skip_ornament):
        ld      a, (de)
        inc     de
        ld      (MY(ornament_line)), a
        ret

MY(gate):
        ex      de, hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ex      de, hl
        ld      (MY(gate_times)), hl
        ld      a, l
        ld      (MY(gate_wait)), a
        ld      hl, #0
        ld      (MY(slide)), hl
        xor     a
        ld      (MY(slide_wait)), a
        ret

; In: the tune mapped. Out: the channel as a module finds it. Clobbers: AF, BC, DE, HL.
MY(start):
        xor     a
        ld      (MY(note)), a
        ld      de, #first_cell
        jp      MY(command)
