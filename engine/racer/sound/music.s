; Plays the tunes of tunes.c on four voices: lead, bass, chords and drums. The records that it
; reads are those of music.h.
#include "sound.inc"
#include "music.h"

ENVELOPE_SIZE = OLDEST + 1

; Records are read in this order.
        ASSERT_EQUAL Tune.softer,2
        ASSERT_EQUAL Bar.groove,1
        ASSERT_EQUAL Bar.chord,2
        ASSERT_EQUAL Groove.drums,0
        ASSERT_EQUAL Chord.notes,1
        ASSERT_EQUAL DrumTick.mixer,1
        ASSERT_EQUAL DrumTick.volume,2
        ASSERT_EQUAL DrumTick.period,3

        .globl  _sound_chips, _sound_clock
        .globl  _sound_tunes, _sound_melodies, _sound_grooves, _sound_chords
        .globl  _sound_note_periods, _sound_envelopes, _sound_vibrato, _sound_drums

        .area   _DATA
playing:        .ds     1
sounding:       .ds     1               ; 0 once the tune is over
softer:         .ds     1
next_bar:       .ds     2
rows_left:      .ds     1
ticks_left:     .ds     1               ; of the row
melody:         .ds     2               ; at the next row, as is the groove
groove:         .ds     2
chord:          .ds     2
chord_turn:     .ds     1
lead_period:    .ds     2               ; 0 in a rest
drum:           .ds     2
lead_age:       .ds     1               ; the ages are in the order of the envelopes
bass_age:       .ds     1
chord_age:      .ds     1
drum_age:       .ds     1

        .area   _CODE

; In: A the music. Out: nothing. Clobbers: AF, DE, HL.
_sound_music::
        ld      hl, #playing
        cp      (hl)
        ret     z
        ld      (hl), a
        ld      d, a
        ld      e, #sizeof.Tune
        mul     d, e
        ld      hl, #_sound_tunes
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      (next_bar), de
        ld      a, (hl)
        ld      (softer), a
        ld      hl, #0
        ld      (rows_left), hl         ; and ticks_left
        ld      (lead_period), hl
        ld      hl, #OLDEST * 0x101
        ld      (lead_age), hl
        ld      (chord_age), hl
        ld      a, h
        ld      (sounding), a
        ret

; In: nothing. Out: A 0. Clobbers: F.
finish: xor     a
        ld      (sounding), a
        ld      (_sound_chips + LEAD_VOLUME), a
        ld      (_sound_chips + BASS_VOLUME), a
        ld      (_sound_chips + CHORDS_VOLUME), a
        ld      (_sound_chips + DRUMS_VOLUME), a
        ret

; In: B ticks gone by. Out: A whether a row started; sound_chips. Clobbers: F, C, DE, HL.
sound_advance_music::
        ld      a, (sounding)
        or      a
        ret     z
        ld      a, (ticks_left)
        sub     b
        jr      c, 1$
        call    sound_voices
        xor     a
        ret
1$:     ld      c, a
        ld      hl, #rows_left
        dec     (hl)
        jp      p, 2$
        ld      (hl), #BAR_ROWS - 1
        call    start_bar
        jr      z, finish
2$:     call    play_row
        ld      a, c
        add     a, #ROW_TICKS
        jr      nc, 1$
        call    sound_voices
        ld      a, #1
        ret

; In: A ticks left of the row, B ticks gone by. Out: sound_chips. Clobbers: AF, C, DE, HL.
sound_voices:
        ld      (ticks_left), a
        ld      a, (softer)
        ld      c, a

        ld      de, (lead_period)
        ld      a, d
        or      e
        ld      hl, #lead_age
        jr      z, 5$
        ld      a, (hl)
        cp      #OLDEST
        jr      nz, 4$
        ld      a, (_sound_clock)
        and     #7
        ld      hl, #_sound_vibrato
        add     hl, a
        ld      a, (hl)
        add     de, a
        dec     de
        ld      hl, #lead_age
4$:     ld      (_sound_chips + LEAD_PERIOD), de
        ld      de, #_sound_envelopes
        call    follow_envelope
5$:     ld      (_sound_chips + LEAD_VOLUME), a

        inc     hl
        ld      de, #_sound_envelopes + ENVELOPE_SIZE
        call    follow_envelope
        ld      (_sound_chips + BASS_VOLUME), a

        inc     hl
        ld      de, #_sound_envelopes + 2 * ENVELOPE_SIZE
        call    follow_envelope
        ld      (_sound_chips + CHORDS_VOLUME), a

        inc     hl
        call    sound_drum

        ; One channel makes a chord by playing its notes in turn.
        ld      hl, #chord_turn
        ld      a, (hl)
        sub     #1
        jr      nc, 6$
        ld      a, #CHORD_NOTES - 1
6$:     ld      (hl), a
        ld      hl, (chord)
        inc     hl
        add     hl, a
        ld      a, (hl)
        call    period_of_note
        ld      (_sound_chips + CHORDS_PERIOD), de
        ret

; In: HL a note's age, DE its envelope, B ticks, C steps softer.
; Out: A its volume; the note is older. Clobbers: F, DE.
follow_envelope:
        ld      a, (hl)
        add     de, a
        add     a, b
        cp      #OLDEST
        jr      c, 1$
        ld      a, #OLDEST
1$:     ld      (hl), a
        ld      a, (de)
        sub     c
        ret     nc
        xor     a
        ret

; In: HL the drum's age, B ticks, C steps softer. Out: sound_chips. Clobbers: AF, DE, HL.
sound_drum:
        ld      a, (hl)
        cp      #DRUM_TICKS
        jr      nc, 1$
        ld      d, a
        add     a, b
        ld      (hl), a
        ld      e, #sizeof.DrumTick
        mul     d, e
        ld      hl, (drum)
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      (_sound_chips + DRUMS_NOISE), de
        ld      a, (hl)
        inc     hl
        ld      d, (hl)
        ld      e, #8
        mul     d, e
        ld      (_sound_chips + DRUMS_PERIOD), de
        sub     c
        jr      nc, 2$
1$:     xor     a
2$:     ld      (_sound_chips + DRUMS_VOLUME), a
        ret

; In: next_bar. Out: Z at the end of the tune, or else melody, groove and chord.
; Clobbers: AF, DE, HL.
start_bar:
        ld      hl, (next_bar)
        ld      a, (hl)
        cp      #REPEAT
        jr      c, 1$
        inc     a                       ; FINE becomes 0
        ret     z
        inc     hl
        ld      d, (hl)
        dec     hl
        ld      e, #sizeof.Bar
        mul     d, e
        or      a
        sbc     hl, de

        .macro  LOOK_UP table, size, place
        ld      d, (hl)
        inc     hl
        ld      e, #size
        mul     d, e
        add     de, #table
        ld      (place), de
        .endm
1$:     LOOK_UP _sound_melodies, BAR_ROWS, melody
        LOOK_UP _sound_grooves, sizeof.Groove, groove
        LOOK_UP _sound_chords, sizeof.Chord, chord
        ld      (next_bar), hl
        or      h
        ret

; Starts the notes of the next row.
; In: melody, groove, chord. Out: the voices. Clobbers: AF, DE, HL.
play_row:
        ld      hl, (melody)
        ld      a, (hl)
        inc     hl
        ld      (melody), hl
        or      a
        jr      z, 1$
        call    period_of_note
        ld      (lead_period), de
        xor     a
        ld      (lead_age), a

1$:     ld      hl, (groove)
        ld      a, (hl)
        inc     hl
        ld      (groove), hl
        or      a
        jr      z, 2$
        ld      d, a
        ld      e, #DRUM_TICKS * sizeof.DrumTick
        mul     d, e
        add     de, #_sound_drums - DRUM_TICKS * sizeof.DrumTick
        ld      (drum), de
        xor     a
        ld      (drum_age), a

2$:     add     hl, #Groove.chords - 1
        or      (hl)
        jr      z, 3$
        xor     a
        ld      (chord_age), a

3$:     add     hl, #Groove.bass - Groove.chords
        or      (hl)
        ret     z
        ld      hl, (chord)
        add     a, (hl)
        dec     a
        call    period_of_note
        ld      (_sound_chips + BASS_PERIOD), de
        xor     a
        ld      (bass_age), a
        ret

; In: A a note. Out: DE its period, 0 for a rest. Clobbers: AF, HL.
period_of_note:
        add     a, a
        ld      hl, #_sound_note_periods
        add     hl, a
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ret
