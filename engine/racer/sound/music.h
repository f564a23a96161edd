/* How music is written down. For C, and for the player in music.s. */
#pragma once

#define BAR_ROWS 16 /* semiquavers */
#define ROW_TICKS 6 /* 125 beats a minute */

/* In any part, 0 lets the last note ring on. */
#define HOLD 0
#define REST 1 /* for the melody */

/* In place of a bar's melody. A repeat's next number says how many bars to go back. */
#define REPEAT 0xFE
#define FINE 0xFF

#define OLDEST 15 /* the age in ticks at which a note stops changing */
#define DRUM_TICKS 5
#define CHORD_NOTES 3

#ifndef __ASSEMBLER__
#include <stdint.h>

/* Notes count semitones. A small s is a sharp. */
#define OCTAVE(n) C##n, Cs##n, D##n, Ds##n, E##n, F##n, Fs##n, G##n, Gs##n, A##n, As##n, B##n
enum {
    BELOW_LOWEST_NOTE = REST,
    OCTAVE(2),
    OCTAVE(3),
    OCTAVE(4),
    OCTAVE(5),
    C6,
};

enum {
    KICK = 1,
    SNARE,
    HAT,
    TOM,
};

typedef struct {
    uint8_t root;
    uint8_t notes[CHORD_NOTES];
} Chord;

/* The accompaniment, whatever the chord. */
typedef struct {
    uint8_t drums[BAR_ROWS];
    uint8_t bass[BAR_ROWS];   /* 1 is the chord's root, and each one more a semitone above */
    uint8_t chords[BAR_ROWS]; /* anything but HOLD strikes the chord */
} Groove;

typedef struct {
    uint8_t noise_period;
    uint8_t mixer;
    uint8_t volume;
    uint8_t period; /* in eights */
} DrumTick;

/* Indices into the tables of tunes.c. */
typedef struct {
    uint8_t melody, groove, chord;
} Bar;

typedef struct {
    const Bar *bars;
    uint8_t softer; /* steps of volume */
} Tune;
#endif
