#include "export/game/wall-runs.h"

#include <math.h>

#include "engine/racer/layout.h"
#include "engine/racer/walls/tables.h"

#define PIECE_SIZES 4
#define NEVER VIEW_SEGMENTS
#define MOST_STRAY 1.0 /* pixels */
/* Outlines mostly lie nearer level than upright, and so show less of a sideways error. */
#define SIDEWAYS_SHARE 0.8

G_STATIC_ASSERT(1 << PIECE_SIZES == WALL_LONGEST_PIECE);

/* By roughness, the distances from which pieces are 2, 4, 8 and 16 segments long. */
static const guint nearest[WALL_ROUGHNESSES][PIECE_SIZES] = {
    {4, 16, 16, 24},
    {4, 16, 32, NEVER},
    {4, 16, NEVER, NEVER},
    {24, NEVER, NEVER, NEVER},
};

guint wall_of(const SurroundingsRecord *record, gboolean left)
{
    guint beside = left ? record->sides & BESIDE_MASK : record->sides >> BESIDE_RIGHT_SHIFT;
    if (record->road & IN_TUNNEL)
        return TUNNEL_WALL;
    return beside != BESIDE_WALL ? NO_WALL : left ? record->left : record->right;
}

guint walls_of(const SurroundingsRecord *record)
{
    return wall_of(record, TRUE) << 8 | wall_of(record, FALSE);
}

gboolean has_walls(const SurroundingsRecord *record)
{
    return walls_of(record) != (NO_WALL << 8 | NO_WALL);
}

guint wall_piece_length(guint roughness, guint distance)
{
    guint length = 1;
    for (guint size = 0; size < PIECE_SIZES && distance >= nearest[roughness][size]; size++)
        length *= 2;
    return length;
}

static double slope_of(const Lap *lap, guint segment, gboolean sideways)
{
    return sideways ? lap->segments[segment].curve * G_PI / 180
                    : lap_rise(lap, segment) / LAP_SEGMENT_LENGTH;
}

/* How far, in units, the road strays from a straight piece of wall: up or down, or sideways. */
static double stray_of(const Lap *lap, guint first, guint length, gboolean sideways)
{
    double places[WALL_LONGEST_PIECE + 1] = {0}, heading = 0, most = 0;
    length = MIN(length, lap->n_segments - first);
    for (guint i = 0; i < length; i++) {
        double slope = slope_of(lap, first + i, sideways);
        places[i + 1] = places[i] + (sideways ? heading + slope / 2 : slope) * LAP_SEGMENT_LENGTH;
        heading += slope;
    }
    for (guint i = 1; i < length; i++)
        most = MAX(most, fabs(places[i] - places[length] * i / length));
    return most;
}

/* The least that keeps the pieces of WALL_LONGEST_PIECE segments from `first` close to the road. */
static guint roughness_of(const Lap *lap, guint first)
{
    guint roughness = 0, end = MIN(first + WALL_LONGEST_PIECE, lap->n_segments);
    for (guint size = 0, length = 2; size < PIECE_SIZES; size++, length *= 2) {
        for (guint start = first; start < end; start += length) {
            double stray = MAX(stray_of(lap, start, length, FALSE),
                               SIDEWAYS_SHARE * stray_of(lap, start, length, TRUE));
            while (roughness + 1 < WALL_ROUGHNESSES && nearest[roughness][size] < NEVER &&
                   stray * VIEW_FOCAL_LENGTH / LAP_SEGMENT_LENGTH >
                       MOST_STRAY * (nearest[roughness][size] + length / 2.0))
                roughness++;
        }
    }
    return roughness;
}

/* A wall's run ends at a circuit's seam, where the numbers that its stripes follow begin again. */
void walls_mark_runs(SurroundingsRecord *records, const Lap *lap)
{
    const guint longest = WALL_RUN_MASK + 1, n = lap->n_segments;
    guint run = lap->stage ? longest : 0, roughness = 0;
    if (!lap->stage && !has_walls(&records[n - 1])) {
        while (run < longest && !has_walls(&records[run]))
            run++;
    }
    for (guint i = n; i-- > 0;) {
        guint walls = walls_of(&records[i]), after = roughness;
        gboolean ends = i + 1 < n && walls != walls_of(&records[i + 1]);
        if (!has_walls(&records[i]))
            roughness = 0;
        else if (ends || i + 1 == n || (i + 1) % WALL_LONGEST_PIECE == 0)
            roughness = roughness_of(lap, i - i % WALL_LONGEST_PIECE);
        run = ends || roughness != after ? 1 : MIN(run + 1, longest);
        records[i].wall_run = (run - 1) | roughness << WALL_ROUGHNESS_SHIFT;
    }
}
