/* A lap's segments as the racer's eight-byte records, and back. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/track/lap.h"

/* What one step of each field stands for. */
#define SEGMENT_CURVE_DEGREES (180 / G_PI / VIEW_FOCAL_LENGTH / SEGMENT_CURVE_PER_PIXEL)
#define SEGMENT_RISE_UNITS (LAP_SEGMENT_LENGTH / VIEW_FOCAL_LENGTH / SEGMENT_RISE_PER_PIXEL)
#define SEGMENT_WIDTH_UNITS (2.0 * VIEW_NEAR / VIEW_FOCAL_LENGTH)

/* With no objects yet. */
void segments_pack(const Lap *lap, SegmentRecord *records);
char *segments_to_csv(const SegmentRecord *records, guint n_segments);
char *surroundings_to_csv(const Lap *lap);
char *objects_to_csv(const SegmentRecord *segments, guint n_segments, const ObjectRecord *objects,
                     const char *const *kind_names);
