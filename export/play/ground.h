/* Between points of a picture and places on or beside the road. */
#pragma once

#include "export/game/game.h"
#include "export/play/drawn-frame.h"

/* Where an object stands, in the track's terms and in the picture's. */
typedef struct {
    guint segment;
    gboolean left, on_road;
    int offset;
    int x; /* of its centre, in units right of the road's */
    Boundary boundary;
    double column; /* of its foot, whose row is the boundary's base */
} ObjectSpot;

/* A kind is an index in the game's theme. */
gboolean ground_find_kind(const Game *game, const char *name, guint *kind);
guint ground_kind_of(const Game *game, guint object);
/* The object must be in view. */
ObjectSpot ground_spot_of(const DrawnFrame *drawn, const Game *game, guint object);
/*
 * The place for a kind whose foot comes nearest to a point, on ground that no crest hides. The
 * segment of `origin`, which may be NULL, counts even if hidden or far off, and wins a tie.
 */
ObjectSpot ground_spot_near(const DrawnFrame *drawn, const Game *game, guint kind, double column,
                            double row, const ObjectSpot *origin);
/* Moves a spot on the road to the middle of the nearest lane. */
void ground_spot_snap(ObjectSpot *spot, const Game *game);
