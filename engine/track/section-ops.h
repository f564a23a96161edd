/* Reshaping sections. None checks the lap's totals: track_validate() does. */
#pragma once

#include "engine/track/lap.h"

#define BRIDGE_GROUND "water" /* on both sides */

/* A level straight. */
gboolean section_is_plain(const Section *section);
/* Whether it was cut from a longer bend or slope, whose easing it shares. */
gboolean section_is_part(const Section *section);
/* Whether they are neighbouring parts of one such. */
gboolean section_continues(const Section *first, const Section *second);
/* Has a part ease in and out by itself, with the turn and rise that it had. */
void section_make_whole(Section *section);

/* Its worth in segments at full curve and grade. */
double section_full_length(const Section *section);
/* In all: degrees to the right, and units upwards. */
double section_turn(const Section *section);
double section_rise(const Section *section);

/* A computed curve or grade, cut to the five decimals that keep a file readable. */
double section_tidy(double value);

/* A shortened section takes its ease and its objects in with it. */
void section_set_length(Section *section, int length);
/* Bends it the other way, and sends its objects across the road, each drawn as before. */
void section_mirror(Section *section);

/*
 * A level straight in the surroundings of the section before it. A tunnel or a bridge goes on only
 * if the section after it is one too.
 */
Section *track_insert_onward(Track *track, guint index, int length);

/* Cuts a section `at` segments from its start. The road and its objects stay exactly as they are.
 */
gboolean track_split_section(Track *track, guint index, int at, GError **error);
/* Makes one of a section and the next, with their total turn and rise and all their objects. */
gboolean track_join_sections(Track *track, guint index, GError **error);

/* The road of a section alone, from the origin along +y. A short one is followed by a straight. */
Lap *section_compile(const Section *section);
