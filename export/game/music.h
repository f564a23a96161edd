/* A game's tunes, in its memory. */
#pragma once

#include "engine/racer/sound/jukebox.h"
#include "export/game/image.h"
#include "export/music/tune.h"

/* The tunes are borrowed. NULL takes the stock one, and an empty list the stock race tunes. */
typedef struct {
    Tune *title, *results;
    Tune *race[MAX_RACE_TUNES]; /* up to the first NULL */
} GameMusic;

/* That its tunes take, at 8 KB each. One that is used twice is stored once. */
guint music_n_pages(const GameMusic *music);
/* What a frame of a race may cost beyond one with the stock tunes. */
guint music_extra_cycles(const GameMusic *music);
/* After program_install(). */
void music_store(Image *image, const GameMusic *music);

/* A .nex of the racer with no game in it, which plays the tune for ever on a black screen. */
GBytes *music_audition_nex(Tune *tune);
