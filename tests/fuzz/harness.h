/* Each harness gives any bytes to one reader, and what it accepts to the code that uses it. */
#pragma once

#include "export/game/game.h"

/* Returns whether the input was accepted, and aborts if a promise is broken. */
typedef gboolean Harness(GBytes *input);
Harness fuzz_csv, fuzz_game, fuzz_geojson, fuzz_gpx, fuzz_model, fuzz_nex, fuzz_obj, fuzz_pt3,
    fuzz_theme, fuzz_track;

typedef struct {
    const char *name; /* also of its folder in corpus/ */
    Harness *run;
} FuzzReader;

/* Ends with a NULL name. */
extern const FuzzReader fuzz_readers[];

/* Checks that a refusal has a message fit for a window, and returns FALSE. */
gboolean fuzz_refused(const GError *error);
/* Writes beside copies of the files in art/, in a folder that lasts until exit. Gives the path. */
char *fuzz_write_file(const char *name, const void *bytes, gsize size);
/* Whether the text might name a file outside that folder. */
gboolean fuzz_may_leave_folder(GBytes *text);
/* Builds a game and checks that its .nex reads back. FALSE if the build is refused. */
gboolean fuzz_build_game(const Track *track, Theme *theme);
/* Checks that a valid track compiles, and that it is the same once written and read again. */
void fuzz_check_track(const Track *track);
