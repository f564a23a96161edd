#include "export/game/grounds.h"

#include "engine/base/input.h"
#include "engine/next/next.h"

#define SIDES (TRACK_GROUNDS + 1)

G_STATIC_ASSERT(sizeof(GroundsPage) <= NEXT_PAGE_SIZE);
G_STATIC_ASSERT(N_PAVINGS == FLOOR_TUNNEL && N_PAVINGS * TRACK_GROUNDS * TRACK_GROUNDS + 2 <= 256);

/* Its grounds have the track's own numbers. */
typedef struct {
    guint8 floor, left, right;
} SegmentLook;

static gboolean refuse(const LapSegment *segment, const char *side, const char *name,
                       const char *what, guint most, GError **error)
{
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                "sections[%u].%s: \"%s\" is one ground too many; a track can use %u %s",
                segment->section, side, name, most, what);
    return FALSE;
}

static gboolean number_ground(GroundsInUse *in_use, ThemeGround ground, const LapSegment *segment,
                              const char *side, guint8 *number, GError **error)
{
    guint waters = ground.type == GROUND_WATER;
    for (*number = 0; *number < in_use->n_grounds; ++*number) {
        if (g_str_equal(in_use->grounds[*number].name, ground.name))
            return TRUE;
        waters += in_use->grounds[*number].type == GROUND_WATER;
    }
    if (in_use->n_grounds == TRACK_GROUNDS)
        return refuse(segment, side, ground.name, "grounds", TRACK_GROUNDS, error);
    if (waters > TRACK_WATERS)
        return refuse(segment, side, ground.name, "that are water", TRACK_WATERS, error);
    in_use->grounds[in_use->n_grounds++] = ground;
    return TRUE;
}

static gboolean find_looks(const Lap *lap, const Theme *theme, const SurroundingsRecord *records,
                           GroundsInUse *in_use, SegmentLook *looks, GError **error)
{
    for (guint i = 0; i < lap->n_segments; i++) {
        const LapSegment *segment = &lap->segments[i];
        SegmentLook *look = &looks[i];
        if (i > 0 && segment->section == segment[-1].section) {
            *look = look[-1];
        } else if (records[i].road & IN_TUNNEL) {
            *look = (SegmentLook){FLOOR_TUNNEL, GROUND_IN_TUNNEL, GROUND_IN_TUNNEL};
        } else {
            look->floor = records[i].road & PAVED_MASK;
            if (!number_ground(in_use, theme_ground(theme, records[i].left), segment, "left",
                               &look->left, error) ||
                !number_ground(in_use, theme_ground(theme, records[i].right), segment, "right",
                               &look->right, error))
                return FALSE;
        }
        in_use->floors[look->floor] = TRUE;
    }
    return TRUE;
}

static gboolean is_plain(guint ground, const GroundsInUse *in_use)
{
    GroundType type = in_use->grounds[ground].type;
    return type != GROUND_WATER && type != GROUND_PAVEMENT;
}

static gboolean is_wall(guint ground, const GroundsInUse *in_use)
{
    return in_use->grounds[ground].type == GROUND_WALL;
}

/* `before` is the ground that this side had last. */
static guint8 ground_under(guint8 own, guint8 opposite, guint8 before, const GroundsInUse *in_use)
{
    if (!is_wall(own, in_use))
        return own;
    if (is_plain(opposite, in_use) && !is_wall(opposite, in_use))
        return opposite;
    return is_plain(before, in_use) ? before : own;
}

/* A wall hides its ground, which may so be whichever makes the rows cheapest to paint. */
static void choose_grounds_under_walls(SegmentLook *looks, guint n_segments,
                                       const GroundsInUse *in_use)
{
    const SegmentLook *last = NULL;
    for (SegmentLook *look = looks; look < looks + n_segments; look++) {
        if (look->floor == FLOOR_TUNNEL)
            continue;
        SegmentLook asked = *look, before = last ? *last : asked;
        look->left = ground_under(asked.left, asked.right, before.left, in_use);
        look->right = ground_under(asked.right, look->left, before.right, in_use);
        last = look;
    }
}

static gboolean can_be_shared(SegmentLook look, const GroundsInUse *in_use)
{
    return look.floor == FLOOR_TUNNEL || (look.left == look.right && is_plain(look.left, in_use));
}

/* The commonest look that can be shared, or NULL. */
static const SegmentLook *look_to_share(const SegmentLook *looks, guint n_segments,
                                        const GroundsInUse *in_use)
{
    guint counts[FLOORS][SIDES] = {{0}}, most = 0;
    const SegmentLook *best = NULL;
    for (const SegmentLook *look = looks; look < looks + n_segments; look++) {
        if (can_be_shared(*look, in_use) && ++counts[look->floor][look->left] > most) {
            most++;
            best = look;
        }
    }
    return best;
}

static void number_looks(const SegmentLook *looks, guint n_segments, const GroundsInUse *in_use,
                         SurroundingsRecord *records, GroundsPage *page)
{
    const SegmentLook *shared = look_to_share(looks, n_segments, in_use);
    guint8 numbers[FLOORS][SIDES][SIDES] = {{{0}}}, last = LOOK_SHARED;
    for (guint i = 0; i < n_segments; i++) {
        SegmentLook look = looks[i];
        guint8 *number = &numbers[look.floor][look.left][look.right];
        if (*number == LOOK_SHARED && !(shared && memcmp(shared, &look, sizeof look) == 0))
            *number = ++last;
        records[i].look = *number;
        page->floors[*number] = look.floor;
        page->lefts[*number] = look.left;
        page->rights[*number] = look.right;
    }
}

Grounds *grounds_new(const Lap *lap, const Theme *theme, SurroundingsRecord *records,
                     GError **error)
{
    g_autofree Grounds *grounds = g_new0(Grounds, 1);
    if (!(surroundings_features(records, lap->n_segments) & FEATURE_GROUNDS)) {
        road_inks_plain(theme_colours(theme), grounds->inks);
        return g_steal_pointer(&grounds);
    }
    GroundsInUse in_use = {0};
    g_autofree SegmentLook *looks = g_new0(SegmentLook, lap->n_segments);
    if (!find_looks(lap, theme, records, &in_use, looks, error))
        return NULL;
    choose_grounds_under_walls(looks, lap->n_segments, &in_use);
    ground_inks_deal(&in_use, theme_colours(theme), grounds->inks, &grounds->page);
    number_looks(looks, lap->n_segments, &in_use, records, &grounds->page);
    return g_steal_pointer(&grounds);
}

void grounds_mark_runs(const SurroundingsRecord *records, guint n_segments, SegmentRecord *segments)
{
    guint run = 0;
    for (guint i = n_segments; i-- > 0;) {
        run = run > 0 && records[i].look == records[i + 1].look ? run + 1 : 1;
        segments[i].flags |= MIN(run << SEGMENT_SAME_LOOK_SHIFT, SEGMENT_SAME_LOOK);
    }
}
