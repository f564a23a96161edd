/* Which colours a lap has where. */
#pragma once

#include "engine/racer/moods.h"
#include "engine/racer/surroundings.h"
#include "engine/track/lap.h"
#include "export/art/mood.h"

/* The moods of a lap, by their slots. The first is that of the start line. */
typedef struct {
    guint count;
    Mood moods[MAX_MOODS];
} MoodSlots;

/* Fills in each record's `moods` and `fade`. */
MoodSlots light_plan(const Lap *lap, SurroundingsRecord *records);

/* FEATURE_LIGHT, or 0. */
guint8 light_feature(const Lap *lap);

/* What light and weather take from a view. */
typedef struct {
    guint cycles, sprites, line;
} LightLoad;

enum {
    LIGHT_FOLLOWS = 1 << 0,
    LIGHT_FADES = 1 << 1,
    LIGHT_FALLS = 1 << 2,
    LIGHT_BEAMS = 1 << 3,
};

/* Those bits, for a camera on each segment. */
guint8 *light_work(const Lap *lap);
LightLoad light_load(guint work);
