/* A lap's objects: where each stands, and from how far the hardware can afford to show it. */
#pragma once

#include "export/game/directory.h"
#include "export/game/game.h"

typedef struct {
    const LapObject *object;
    guint kind;  /* of the theme */
    int x;       /* of its centre, in units right of the road's */
    guint reach; /* it is drawn from this many segments away; 0 if never */
    guint coarseness;
    gboolean is_essential; /* to play, so that all else gives way before it does */
    gboolean is_screened;  /* by a wall or a tunnel, from most of the road before it */
} SceneryItem;

/* From the road's centre to that of an object with no offset, in units. */
int scenery_nearest_x(const BakedKind *kind);

/* An item for each of the lap's objects, in their order. Fails if the theme lacks a kind. */
SceneryItem *scenery_place(const Lap *lap, const Theme *theme, GError **error);

/* What every view loses to other things than the road and the rivals. */
typedef struct {
    guint sprites, line, cycles;
} Overhead;

/* What fitting found out, to save a later one from doing it again. */
typedef struct SceneryMemo SceneryMemo;
void scenery_memo_free(SceneryMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SceneryMemo, scenery_memo_free)

/*
 * Sets each item's reach and coarseness so that every view fits the sprites, the line time and the
 * cycles that there are. Neither changes as the car nears it: an object appears once, and stays.
 * `earlier` may be NULL, and changes no result.
 */
SceneryMemo *scenery_fit(SceneryItem *items, const Lap *lap, Theme *theme, guint rivals,
                         Overhead taken, const SceneryMemo *earlier);

/* `kinds` has the directory's number for each kind of the theme. Gives the records written. */
guint scenery_pack(const SceneryItem *items, const Lap *lap, const guint8 *kinds,
                   ObjectRecord *objects, SegmentRecord *segments);
