; Plays PT3 modules on the first two chips. docs/music.md describes it. The host has walked each
; module as this code will, so nothing here checks what it reads.
;
; Indexed addressing would double the cost. Each chip and channel therefore has its own copy of the
; code, from chip.inc, and keeps its state in that code's operands.
#include "sound.inc"

#define JOINED(name, chip, channel) name##_##chip##channel
#define NAMED(name, chip, channel) JOINED(name, chip, channel)
#define OUR(name) NAMED(name, CHIP, )
#define MY(name) NAMED(name, CHIP, CHANNEL)

        .globl  _sound_tune, _sound_race_tune, _sound_music_off, sound_hush_chip

VOICE_OFF = 0xC3                        ; JP
VOICE_ON = 0x21                         ; LD HL, which passes over the address
NO_TARGET = 0xFF                        ; of a slide that is a glissando

        ASSERT_EQUAL (MUSIC_TITLE)-1,TUNE_TITLE
        ASSERT_EQUAL (MUSIC_RESULTS)-1,TUNE_RESULTS
        ASSERT_EQUAL (MUSIC_RACE)-1,TUNE_FIRST_RACE

; Writes a register of the chip in hand. In: C the low byte of its ports. Clobbers: A, B.
        .macro  SEND number, source
        ld      b, c                    ; only the port's top two bits count
        ld      a, #number
        out     (c), a
        ld      b, #PORT_AY_DATA_BFFD >> 8
        out     (c), source
        .endm

        .area   _CODE

jukebox:        .ds     sizeof.Jukebox

; frame.s finds this by its place. In: B ticks gone by, at least 1. Out: nothing.
; Clobbers: AF, BC, DE, HL.
music_advance:
        ASSERT_EQUAL music_advance-jukebox,sizeof.Jukebox
        ld      a, (_sound_music_off)
        or      a
        jr      nz, hush
        ld      a, (_sound_tune)
        cp      #MUSIC_RACE
        jr      nz, 1$
        ld      a, (_sound_race_tune)
        and     #MAX_RACE_TUNES - 1
        add     a, #MUSIC_RACE
1$:     or      a
        jr      z, hush
loaded = . + 1
        cp      #MUSIC_NONE
        ld      d, b
        ld      hl, #run_ticks
        call    nz, load

        ; Unpacking and the screens call in the middle of their own use of the windows.
        ld      bc, #PORT_REG_SELECT_243B
        ld      a, #REG_MMU0_50
        out     (c), a
        inc     b
        in      a, (c)
        push    af
        ld      a, (tune + TuneRecord.page)
        nextreg #REG_MMU0_50, a
        ld      e, a
        ld      a, (tune + TuneRecord.is_wide)
        or      a
        call    in_windows
        pop     af
        nextreg #REG_MMU0_50, a
        ret

; In: nothing. Out: nothing. Clobbers: AF, BC, DE.
hush:   ld      a, #SELECT_CHIP(0)
        call    sound_hush_chip
        ld      a, #SELECT_CHIP(1)
        jp      sound_hush_chip

tune:           .ds     sizeof.TuneRecord       ; a copy of the one in hand

; In: nothing. Out: A. Clobbers: nothing.
_sound_count_race_tunes::
        ld      a, (jukebox + Jukebox.n_race_tunes)
        ret

; In: nothing. Out: A. Clobbers: nothing.
_music_is_audition::
        ld      a, (jukebox + Jukebox.is_audition)
        ret

; In: A a race tune, DE where its name goes. Out: nothing. Clobbers: AF, BC, DE, HL.
_sound_name_race_tune::
        and     #MAX_RACE_TUNES - 1
        ex      de, hl
        ld      d, a
        ld      e, #TUNE_NAME_SIZE
        mul     d, e
        add     de, #jukebox + Jukebox.names
        ex      de, hl
        ld      bc, #TUNE_NAME_SIZE
        ldir
        ret

; In: nothing. Out: nothing. Clobbers: AF.
_sound_rewind::
        xor     a
        ld      (loaded), a
        ret

; In: HL a routine, which gets D; flag NZ if the pages after E are to be in windows 1 to 3; C the
; low byte of the NextRegs' ports. Out: nothing. Clobbers: AF, BC, DE, HL.
in_windows:
        jr      nz, 2$
1$:     jp      (hl)
2$:
window = 1
        .rept   TUNE_WINDOWS - 1
        dec     b
        ld      a, #REG_MMU0_50 + window
        out     (c), a
        inc     b
        in      a, (c)
        push    af
        inc     e
        ld      a, e
        nextreg #REG_MMU0_50 + window, a
window = window + 1
        .endm
        call    1$
        .rept   TUNE_WINDOWS - 1
window = window - 1
        pop     af
        nextreg #REG_MMU0_50 + window, a
        .endm
        ret

; In: A as music_advance numbers a tune. Out: HL the routine that starts it. Clobbers: AF, BC, DE.
load:   ld      (loaded), a
        ld      d, a
        ld      e, #sizeof.TuneRecord
        mul     d, e
        ld      hl, #jukebox + Jukebox.tunes - sizeof.TuneRecord
        add     hl, de
        ld      de, #tune
        ld      bc, #sizeof.TuneRecord
        ldir
        ld      hl, #start
        ret

; This frame has no time for a tick as well. In: the tune mapped. Clobbers: AF, BC, DE, HL.
start:  call    hush
        call    start_0
        ld      a, (tune + TuneRecord.has_two_chips)
        or      a
        jp      nz, start_1
        ret

; In: D ticks, the tune mapped. Out: nothing. Clobbers: AF, BC, DE, HL.
run_ticks:
        push    de
        call    tick_0
        ld      a, (tune + TuneRecord.has_two_chips)
        or      a
        jr      nz, 2$
        call    count_tick_0
1$:     pop     de
        dec     d
        jr      nz, run_ticks
        ret
2$:     call    tick_1
        ld      a, (tune + TuneRecord.shares_tempo)
        or      a
        jr      nz, 3$
        call    count_tick_0
        call    count_tick_1
        jr      1$
3$:     ld      (row_age_1), a          ; the first chip counts for both
        call    count_tick_0
        call    z, begin_row_1
        jr      1$

; In: A from -128 to 127, and outside the range. Out: A 0 if it was below it, or else 255.
        .macro  NEAREST_END
        rla
        ccf
        sbc     a, a
        .endm

; In: A a note out of range. Out: A the nearest one. Clobbers: F.
clamp_note:
        NEAREST_END
        and     #PT3_NOTES - 1
        ret

; In: A a level out of range. Out: A the nearest one. Clobbers: F.
clamp_level:
        NEAREST_END
        and     #PT3_LEVELS - 1
no_effect:
        ret

; For an instrument that the module lacks: a silent sample, or a plain ornament.
stand_in:       .db     0, 1, 0, 0x90, 0, 0
first_cell:     .db     PT3_ORNAMENT_AND_SAMPLE, 2, PT3_VOLUME + 15, PT3_INTERVAL, 1, PT3_VOLUME
end_of_pattern: .db     0

; What the channels of the chip in hand add up to in a tick.
mixer:          .db     0
envelope_shift: .db     0

#define CHIP 0
#include "chip.inc"
#undef CHIP
#define CHIP 1
#include "chip.inc"
