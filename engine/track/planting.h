/* Ways to add and remove many objects at once. The caller validates the track afterwards. */
#pragma once

#include "engine/track/track.h"

/* The kind that marks bends. It is drawn pointing right. */
#define CHEVRON_KIND "chevron"
/* The edge of a bridge. It is drawn for the right side. */
#define RAILING_KIND "railing"

/* In segments from the start line. On a circuit it may run on round the lap. */
typedef struct {
    guint start, length;
} Stretch;

typedef struct {
    guint section, placement;
} PlacementIndex;

/* One object. A chevron or a railing faces the road. On the road, `offset` is its `x`. */
Placement planting_object(const char *kind, Side side, int offset);
/* The section that holds a segment. */
guint planting_section_at(const Track *track, guint segment);
/* Appends it to the section that holds the segment, and sets its `at` to match. */
PlacementIndex planting_add(Track *track, Placement placement, guint segment);

/* As many as fit the stretch, `pattern.every` apart. An equal row is not added twice. */
PlacementIndex planting_row(Track *track, Stretch stretch, Placement pattern);

/*
 * Single objects on about `percent` of the stretch's free segments, from `pattern.offset` outwards.
 * On the road they take random lanes, and stand far enough apart to drive between.
 * What a segment gets depends only on it and the seed, so a longer stretch extends a shorter one.
 */
void planting_scatter(Track *track, Stretch stretch, Placement pattern, int percent, guint32 seed);

/* Whether a driver needs warning of this section's bend. */
gboolean planting_bend_is_sharp(const Track *track, guint section);
/*
 * Replaces the chevrons of each sharp bend with a row on its outside. `is_chosen` says of each
 * section whether to, and `kind` is what the theme calls them. Returns whether any of those was
 * sharp.
 */
gboolean planting_chevrons(Track *track, const gboolean *is_chosen, const char *kind);

/* Removes the objects of a kind, or all for NULL. Rows keep what lies outside the stretch. */
void planting_clear(Track *track, Stretch stretch, const char *kind);
/* The same for whatever stands on the road. */
void planting_clear_road(Track *track, Stretch stretch);
