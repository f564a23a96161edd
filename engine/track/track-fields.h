/* Every key of a track file, described once. docs/architecture.md says how to add one. */
#pragma once

#include "engine/base/record.h"
#include "engine/track/track.h"

/*
 * Unless a flag says otherwise, a section's field holds all along it: both parts of a split keep
 * it, and sections that differ in it cannot be joined. Text is only a label, and stops no join.
 */
typedef enum {
    FIELD_AT_START = FIELD_FIRST_FREE_FLAG,  /* it marks the section's first segment */
    FIELD_RESHAPED = FIELD_AT_START << 1,    /* splitting and joining work it out themselves */
    FIELD_STAGE_ONLY = FIELD_AT_START << 2,  /* a circuit ignores it */
    FIELD_CIRCUIT_ONLY = FIELD_AT_START << 3 /* a stage ignores it */
} TrackFieldFlags;

extern const RecordTable track_table, wave_table, section_table, placement_table;

/* FALSE if this kind of course ignores the field. */
gboolean track_uses_field(const Track *track, const FieldSpec *field);
