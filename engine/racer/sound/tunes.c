/* The music: a title tune, a longer one for the race on the same theme, and a finish jingle. */
#include "music.h"

/* clang-format off */
#define __ HOLD
#define xx REST

#define K KICK
#define S SNARE
#define H HAT
#define T TOM
#define R 1  /* the bass's root, */
#define V 8  /* fifth */
#define O 13 /* and octave */
#define X 1  /* a chord */

enum {CRUISE, DRIVE, FILL, STOP};
const Groove sound_grooves[] = {
/*    1               2               3               4            */
  [CRUISE] = {
    { K, __,  H,  H,  S, __,  H,  K,  K, __,  H,  H,  S, __,  H,  H},
    { R, __, __,  R, __, __,  O, __,  R, __, __,  V, __, __,  O,  V},
    {__, __,  X, __, __,  X, __, __,  X, __, __,  X, __, __,  X, __}},
  [DRIVE] = {
    { K, __,  H, __,  S, __,  H, __,  K, __,  H,  K,  S, __,  H,  H},
    { R, __,  O, __,  R, __,  O, __,  R, __,  O,  R, __,  R,  O, __},
    { X, __, __,  X, __, __,  X, __, __, __,  X, __,  X, __, __, __}},
  [FILL] = {
    { K, __,  H,  H,  S, __,  H,  K,  S,  S,  T,  T,  S,  T,  S,  S},
    { R, __, __,  R, __, __,  O, __,  R, __,  R, __,  V, __,  O, __},
    { X, __, __,  X, __, __,  X, __, __, __, __, __, __, __, __, __}},
  [STOP] = {
    { K, __, __,  K, __, __,  S, __, __, __, __, __, __, __, __, __},
    { O, __, __,  V, __, __,  R, __, __, __, __, __, __, __, __, __},
    { X, __, __,  X, __, __,  X, __, __, __, __, __, __, __, __, __}},
};

enum {TACET, VERSE, CADENCE = VERSE + 8, BRIDGE = CADENCE + 2};
const uint8_t sound_melodies[][BAR_ROWS] = {
/*     1                   2                   3                   4               */
    { xx},
    /* VERSE */
    { A5,  __,  __,  G5,  __,  __,  E5,  __,  __,  __,  C5,  __,  D5,  __,  E5,  __},
    { D5,  __,  __,  B4,  __,  __,  G4,  __,  __,  __,  xx,  __,  G4,  A4,  B4,  D5},
    { G5,  __,  __,  E5,  __,  __,  D5,  __,  __,  __,  B4,  __,  C5,  __,  D5,  __},
    { C5,  __,  __,  E5,  __,  __,  A4,  __,  __,  __,  __,  __,  xx,  __,  __,  __},
    { F5,  __,  __,  E5,  __,  __,  F5,  __,  A5,  __,  __,  __,  F5,  __,  D5,  __},
    { G5,  __,  __,  F5,  __,  __,  D5,  __,  B4,  __,  __,  __,  A4,  __,  B4,  __},
    { C5,  __,  __,  D5,  __,  __,  E5,  __,  __,  __,  G5,  __,  __,  __,  E5,  __},
    { G5,  __,  __,  __,  __,  __,  xx,  __,  C5,  __,  E5,  __,  G5,  __, As5,  __},
    /* CADENCE */
    { G5,  __,  __,  A5,  __,  __,  B5,  __,  __,  __,  G5,  __,  A5,  __,  B5,  __},
    { C6,  __,  __,  G5,  __,  __,  C6,  __,  __,  __,  __,  __,  __,  __,  xx,  __},
    /* BRIDGE */
    { A4,  __,  __,  __,  __,  __,  C5,  __,  F5,  __,  __,  __,  E5,  __,  F5,  __},
    {Gs5,  __,  __,  __,  __,  __,  G5,  __,  F5,  __,  __,  __,  C5,  __,  D5,  __},
    { E5,  __,  __,  __,  __,  __,  G5,  __,  B5,  __,  __,  __,  A5,  __,  G5,  __},
    { A5,  __,  __,  G5,  __,  __,  E5,  __, Cs5,  __,  __,  __,  xx,  __,  A4,  __},
    { D5,  __,  F5,  __,  A5,  __,  __,  F5,  __,  __,  D5,  __,  E5,  __,  F5,  __},
    { E5,  __,  G5,  __,  B5,  __,  __,  G5,  __,  __,  E5,  __,  F5,  __,  G5,  __},
    { A5,  __,  __,  A5,  __,  __,  C6,  __,  __,  __,  A5,  __,  G5,  __,  F5,  __},
    { G5,  __,  __,  __,  __,  __,  __,  __,  xx,  __,  D5,  __,  E5,  __,  G5,  __},
};

enum {C_MAJOR, C_MAJOR_7, C_7, D_MINOR_7, E_MINOR_7, F_MAJOR_7, F_MINOR, G_MAJOR, A_MINOR_7, A_7};
const Chord sound_chords[] = {
    [C_MAJOR]   = {C2, {E4,  G4,  C5}},
    [C_MAJOR_7] = {C2, {E4,  G4,  B4}},
    [C_7]       = {C2, {E4,  G4, As4}},
    [D_MINOR_7] = {D2, {F4,  A4,  C5}},
    [E_MINOR_7] = {E2, {D4,  G4,  B4}},
    [F_MAJOR_7] = {F2, {E4,  A4,  C5}},
    [F_MINOR]   = {F2, {F4, Gs4,  C5}},
    [G_MAJOR]   = {G2, {D4,  G4,  B4}},
    [A_MINOR_7] = {A2, {E4,  G4,  C5}},
    [A_7]       = {A2, {E4,  G4, Cs5}},
};

#define THEME_OPENING                 \
    {VERSE + 0,   CRUISE, F_MAJOR_7}, \
    {VERSE + 1,   CRUISE, G_MAJOR},   \
    {VERSE + 2,   CRUISE, E_MINOR_7}, \
    {VERSE + 3,   CRUISE, A_MINOR_7}, \
    {VERSE + 4,   CRUISE, D_MINOR_7}
#define THEME                         \
    THEME_OPENING,                    \
    {VERSE + 5,   CRUISE, G_MAJOR},   \
    {VERSE + 6,   CRUISE, C_MAJOR_7}, \
    {VERSE + 7,   FILL,   C_7}

static const Bar none[] = {{FINE}};

static const Bar title[] = {THEME, {REPEAT, 8}};

static const Bar race[] = {
    {TACET,       DRIVE,  D_MINOR_7},
    {TACET,       FILL,   G_MAJOR},
    THEME,
    THEME_OPENING,
    {CADENCE + 0, CRUISE, G_MAJOR},
    {CADENCE + 1, CRUISE, C_MAJOR},
    {TACET,       FILL,   C_7},
    {BRIDGE + 0,  DRIVE,  F_MAJOR_7},
    {BRIDGE + 1,  DRIVE,  F_MINOR},
    {BRIDGE + 2,  DRIVE,  E_MINOR_7},
    {BRIDGE + 3,  DRIVE,  A_7},
    {BRIDGE + 4,  DRIVE,  D_MINOR_7},
    {BRIDGE + 5,  DRIVE,  E_MINOR_7},
    {BRIDGE + 6,  DRIVE,  F_MAJOR_7},
    {BRIDGE + 7,  FILL,   G_MAJOR},
    {REPEAT, 24},
};

static const Bar finish[] = {
    {BRIDGE + 6,  DRIVE,  F_MAJOR_7},
    {CADENCE + 0, FILL,   G_MAJOR},
    {CADENCE + 1, STOP,   C_MAJOR},
    {FINE},
};

/* By the numbers in sound.h. */
const Tune sound_tunes[] = {{none, 0}, {title, 0}, {race, 2}, {finish, 0}};
/* clang-format on */
