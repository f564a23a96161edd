/* The sprite art that one track uses, as the racer reads it: a directory, and the cells. */
#pragma once

#include "engine/racer/layout.h"
#include "export/art/baked.h"

typedef struct {
    const BakedArt *art;
    GByteArray *bytes; /* may outgrow DIRECTORY_SIZE: see directory_check() */
    GByteArray *cells;
    guint *image_addresses; /* by the art's index; 0 until added */
    guint *cell_addresses;
    guint n_kinds;
} Directory;

/* With room for the tables of `n_kinds` kinds. */
void directory_init(Directory *directory, const BakedArt *art, guint n_kinds);
void directory_clear(Directory *directory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Directory, directory_clear)

/* Gives the image's address. */
guint16 directory_add_image(Directory *directory, guint image);
/* Gives the number that objects of the kind go by. */
guint8 directory_add_kind(Directory *directory, const BakedKind *kind);
gboolean directory_check(const Directory *directory, GError **error);

/* The size step for a scale in pixels a unit. */
guint directory_step(double scale);
