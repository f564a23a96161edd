/* What makes a game its author's own, read from the files that its game file names. */
#pragma once

#include "engine/solid/model.h"
#include "export/game/game.h"
#include "export/game/style.h"

#define SCREEN_ROWS 192

typedef enum {
    ARTWORK_LOGO, /* LOGO_ROWS high; the others fill the screen */
    ARTWORK_TITLE,
    ARTWORK_LOADING,
    ARTWORK_ENDING,
    N_ARTWORKS
} Artwork;

struct Identity {
    GameFile *file;
    Style style;
    GdkPixbuf *artworks[N_ARTWORKS]; /* fitted; NULL if not given */
    GBytes *sources[N_ARTWORKS];
    SolidModel *title_car; /* NULL for the theme's, or for none */
};

/*
 * Errors read "KEY: FILE: CAUSE". `earlier`, which may be NULL, saves decoding the pictures that
 * have not changed.
 */
Identity *identity_load(const GameFile *file, const char *folder, const Identity *earlier,
                        GError **error);
void identity_free(Identity *identity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Identity, identity_free)

/* Puts the key and the file that it names before an error that is set, and returns FALSE. */
gboolean identity_fail_at(const char *key, const char *name, GError **error);
