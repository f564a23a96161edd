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
/* Adds what they, and the feel of any other `features`, keep from the scenery. */
void hazards_add_overhead(const Theme *theme, const Lap *lap, const SceneryItem *items,
                          guint8 features, Overhead *taken);
/* For a directory that has the theme's `kinds`, in their order. */
void hazards_describe(Directory *directory, const Theme *theme, const GArray *kinds);
