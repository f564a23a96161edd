/* Where a lap's walls are, and in what pieces the racer follows them. */
#pragma once

#include "engine/racer/surroundings.h"
#include "engine/track/lap.h"

#define NO_WALL G_MAXUINT8
#define TUNNEL_WALL (G_MAXUINT8 - 1)

/* The ground of the wall on one side, or one of those two. */
guint wall_of(const SurroundingsRecord *record, gboolean left);
/* Equal for segments that have the same on each side. */
guint walls_of(const SurroundingsRecord *record);
gboolean has_walls(const SurroundingsRecord *record);

/* The longest piece that may begin this many segments away. It is a power of two. */
guint wall_piece_length(guint roughness, guint distance);
/* Fills in each record's `wall_run`. */
void walls_mark_runs(SurroundingsRecord *records, const Lap *lap);
