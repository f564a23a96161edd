/* Builds the parts of one track. */
#pragma once

#include "export/game/game-private.h"

gboolean course_init(Course *course, const Track *track, Theme *theme, GError **error);
void course_clear(Course *course);

/* Zeros, in whole pages. */
void *course_add_part(Course *course, Part part, gsize size);

/* To what its player's car needs. */
void course_widen_car_room(const Course *course, CarRoom *room);
/*
 * The art of one of a game's courses. Those whose sprites are alike get the same, if it fits.
 * `earlier` is as in GameOptions.
 */
gboolean course_build_art(Course *courses, guint n_courses, guint index, const Course *earlier,
                          GError **error);
/* The other parts, after its art. */
void course_build_lap(Course *course, const Course *earlier);
/* Tells its record, and the copy in its scene, where each part will be. */
void course_take_places(Course *course, const PageList places[N_PARTS]);

guint course_n_pages(const Course *course, Part part);
const Guide *course_guide(const Course *course, guint segment);
