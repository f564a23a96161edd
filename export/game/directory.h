/* The sprite art that one track uses, as the racer reads it: a directory, and the cells. */
#pragma once

#include "engine/racer/draw/directory-tables.h"
#include "engine/racer/hazards.h"
#include "engine/racer/layout.h"
#include "export/art/baked.h"

#define DIRECTORY_MAX_KINDS (OBJECT_KIND_MASK + 1)

/* Kept at the start for the player's car, so that another can take its place and move nothing. */
typedef struct {
    guint cells, bytes;
    gboolean turns_left;
} CarRoom;

typedef struct {
    const BakedArt *art;
    GByteArray *bytes; /* may outgrow DIRECTORY_SIZE: see directory_check() */
    GByteArray *cells;
    guint *image_addresses; /* by the art's index; 0 until added */
    guint *cell_addresses;
    guint n_kinds, n_cells;
    guint first_image;
    guint n_whole_cells;                         /* the first, which stay as they are */
    const BakedKind *kinds[DIRECTORY_MAX_KINDS]; /* by number; NULL for other tables */
    /* These go into the bytes when the cells are packed. */
    guint16 wakes[WAKES][WAKE_FRAMES], shadows[SHADOWS];
    guint8 effects[OBJECT_KIND_MASK + 1];
    gboolean is_packed;
    /* These two save room in the kinds that are added next. */
    guint paired_below; /* in pixels: a smaller image serves two steps */
    gboolean omits_close_ups;
} Directory;

/* With room for the tables of `n_kinds` kinds. */
void directory_init(Directory *directory, const BakedArt *art, guint n_kinds);
void directory_clear(Directory *directory);

/* Before all else. It grows `room` to what the art's car needs. */
void directory_add_player(Directory *directory, CarRoom *room);

/* These give addresses. A grid is of cells' addresses, or 0 for none, from the top row down. */
guint16 directory_add_cell(Directory *directory, const guint8 *pixels);
guint16 directory_add_grid(Directory *directory, const guint16 *cells, guint columns, guint rows,
                           guint palette);
guint16 directory_add_image(Directory *directory, guint image);
/* Objects know kinds by the order in which they were added. */
void directory_add_kind(Directory *directory, const BakedKind *kind);
/* Takes a kind's place, for something that is not an object. Gives the table's address. */
guint16 directory_add_steps(Directory *directory, const BakedStep steps[DIRECTORY_STEPS]);
/* The same, for words of any meaning. */
void directory_add_table(Directory *directory, const guint16 words[DIRECTORY_STEPS]);
/* Takes the blank top lines out of the cells, and renumbers them. Nothing may be added after it. */
void directory_pack_cells(Directory *directory);
gboolean directory_check(const Directory *directory, GError **error);

/* The size step for a scale in pixels a unit. */
guint directory_step(double scale);
