/* Builds one track's own pages, and the art that tracks of one theme share. */
#pragma once

#include "export/game/game-private.h"

gboolean course_init(Course *course, const Track *track, Theme *theme, GError **error);
void course_clear(Course *course);

/* One directory for those of the courses that have the first one's theme. */
gboolean course_gather_art(Course *courses, guint n_courses, Directory *directory, GError **error);
guint course_art_pages(const Directory *directory);
void course_store_art(Course *courses, guint n_courses, const Directory *directory, Image *image);

guint course_segment_pages(const Course *course);
guint course_object_pages(const Course *course);
guint course_pages(const Course *course);
/* After its art. */
void course_store(Course *course, Image *image);
const Guide *course_guide(const Course *course, const Image *image, guint segment);
