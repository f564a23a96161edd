/* Small PT3 files, written out for tests. */
#pragma once

#include "export/music/tune.h"

/*
 * Sample 1 is a steady tone at full level, which takes the envelope. 2 has levels 15, 10 and 5, and
 * loops on the last. 3 has noise shifted by 2, and fades. 4 is the dearest to play: it fades, and
 * adds up shifts of tone and envelope. Ornament 1 is a major chord.
 */
typedef struct {
    const char *tracks[6]; /* of two patterns, in hexadecimal; NULL is empty */
    char version;          /* a digit, or 0 for Vortex Tracker's header */
    guint8 note_table, tempo;
    gboolean
        is_mirrored; /* the first chip plays the second pattern; otherwise only the first plays */
    guint padding;   /* bytes before the instruments */
    const char *title;
} ModuleSketch;

GByteArray *module_file(const ModuleSketch *sketch);
Tune *tune_of_file(const GByteArray *file, GError **error);
Tune *tune_of_sketch(const ModuleSketch *sketch);
/* The two as Vortex Tracker saves TurboSound. */
GByteArray *turbosound_file(const ModuleSketch *first, const ModuleSketch *second);

/* Every column of every cell is filled. */
ModuleSketch fullest_sketch(void);
