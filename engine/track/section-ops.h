/* Reshaping sections. None checks the lap's totals: track_validate() does. */
#pragma once

#include "engine/track/lap.h"

/* In all: degrees to the right, and units upwards. */
double section_turn(const Section *section);
double section_rise(const Section *section);

/* A computed curve or grade, cut to the five decimals that keep a file readable. */
double section_tidy(double value);

/* A shortened section takes its ease and its objects in with it. */
void section_set_length(Section *section, int length);
/* Bends it the other way, and sends its objects across the road. */
void section_mirror(Section *section);

/*
 * Cuts a section `at` segments from its start. Each part turns and rises as far as that stretch
 * did, and every object stays on its segment.
 */
gboolean track_split_section(Track *track, guint index, int at, GError **error);
/* Makes one of a section and the next, with their total turn and rise and all their objects. */
gboolean track_join_sections(Track *track, guint index, GError **error);

/* The road of a section alone, from the origin along +y. A short one is followed by a straight. */
Lap *section_compile(const Section *section);
