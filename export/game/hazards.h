/* What a lap's objects and crests do to cars, as the racer is told it. */
#pragma once

#include "engine/racer/hazards.h"
#include "export/art/theme-effect.h"
#include "export/game/scenery.h"

/* A car touches an item, unless it spans the road, with its centre between these, in units. */
void hazard_span(const Theme *theme, const SceneryItem *item, int *left, int *right);
/* Whether the race would be another without it. */
gboolean hazard_is_essential(const Theme *theme, const SceneryItem *item);
/* FEATURE_HAZARDS and FEATURE_CRESTS. */
guint8 hazards_features(const Theme *theme, const Lap *lap, const SceneryItem *items);
/* What they, and the feel of any other `features`, keep from the scenery of every view. */
guint hazards_cycles(guint8 features);

/* The dearer comes later. */
typedef enum {
    STUNT_NONE,
    STUNT_FLIGHT,
    STUNT_DEBRIS,
} Stunt;

/* The dearest Stunt that a camera on each segment may see. */
guint8 *hazards_stunts(const Theme *theme, const Lap *lap, const SceneryItem *items);
Overhead stunt_overhead(Stunt stunt);

/* For a directory that has the theme's `kinds`, in their order. */
void hazards_describe(Directory *directory, const Theme *theme, const GArray *kinds);
