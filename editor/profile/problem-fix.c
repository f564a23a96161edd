#include "editor/profile/problem-fix.h"

#include "engine/racer/layout.h"
#include "engine/track/handful.h"
#include "export/art/baked.h"
#include "export/art/theme-effect.h"

#define CROWD_BEYOND 8 /* segments past a late object, in which others compete with it */
#define CAR_HALF_WIDTH 75

/* The scenery that is in view where the problem is. What stands on the road is part of the race. */
static GArray *crowd_at(const Lap *lap, const Problem *problem)
{
    gboolean is_late = problem->kind == PROBLEM_LATE_SCENERY;
    int start = (int)problem->segment - (is_late ? CHECK_LATE_REACH : 0);
    int end = (int)problem->last_segment + (is_late ? CROWD_BEYOND : VIEW_SEGMENTS);
    GArray *objects = lap_objects_along(lap, start, end + 1 - start);
    guint n_kept = 0;
    for (guint i = 0; i < objects->len; i++)
        if (!lap->objects[g_array_index(objects, guint, i)].on_road)
            g_array_index(objects, guint, n_kept++) = g_array_index(objects, guint, i);
    return g_array_set_size(objects, n_kept);
}

static guint thin_once(Track *track, const Problem *problem)
{
    g_auto(Handful) handful = handful_begin(track);
    g_autoptr(GArray) crowd = crowd_at(handful.lap, problem);
    guint n_removed = handful_thin(&handful, crowd);
    handful_finish(&handful);
    return n_removed;
}

static Build *try_out(EditorDocument *document, const Track *track)
{
    return build_new(editor_document_build(document), track, editor_document_theme(document), NULL,
                     NULL);
}

static GArray *late_objects(EditorDocument *document, const Track *track, const Problem *problem)
{
    GArray *late = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(Build) build = try_out(document, track);
    g_autoptr(GArray) crowd = build ? crowd_at(game_lap(build->game), problem) : NULL;
    for (guint i = 0; crowd && i < crowd->len; i++)
        if (check_object_is_late(build->game, g_array_index(crowd, guint, i)))
            g_array_append_val(late, g_array_index(crowd, guint, i));
    return late;
}

/* Lateness is known without a drive, so this goes on until it is gone. */
static void thin_the_late(EditorDocument *document, Track *track, const Problem *problem)
{
    for (;;) {
        g_autoptr(GArray) late = late_objects(document, track, problem);
        if (late->len == 0)
            return;
        g_auto(Handful) handful = handful_begin(track);
        if (handful_thin(&handful, late) == 0)
            handful_remove(&handful, late);
        handful_finish(&handful);
    }
}

/* With the whole crowd first thinned as many times as leaves the most objects in the end. */
static Track *with_scenery_in_time(EditorDocument *document, const Problem *problem)
{
    g_autoptr(Track) thinned = track_copy(editor_document_track(document));
    Track *best = track_copy(thinned);
    thin_the_late(document, best, problem);
    while (thin_once(thinned, problem) > 0 && track_n_objects(thinned) >= track_n_objects(best)) {
        g_autoptr(Track) track = track_copy(thinned);
        thin_the_late(document, track, problem);
        if (track_n_objects(track) >= track_n_objects(best)) {
            track_free(best);
            best = g_steal_pointer(&track);
        }
    }
    return best;
}

static gboolean stops_a_car_at(const Theme *theme, const LapObject *object, int x)
{
    guint kind = 0;
    if (!object->on_road || !theme_find_kind(theme, object->kind, &kind, NULL) ||
        theme_kind_effect(theme, kind) != KIND_SOLID)
        return FALSE;
    const BakedKind *baked = &theme_baked_art(theme)->kinds[kind];
    int from_centre = object->mirror ? object->x - x : x - object->x;
    return baked->spans_road || (from_centre > baked->solid_left - CAR_HALF_WIDTH &&
                                 from_centre < baked->solid_right + CAR_HALF_WIDTH);
}

/* A copy of the track with nothing solid at `x`, from `margin` before the problem to as far after.
 */
static Track *with_lane_cleared(EditorDocument *document, const Problem *problem, int x, int margin)
{
    Track *track = track_copy(editor_document_track(document));
    g_auto(Handful) handful = handful_begin(track);
    g_autoptr(GArray) objects =
        lap_objects_along(handful.lap, (int)problem->segment - margin,
                          problem->last_segment - problem->segment + 1 + 2 * margin);
    for (guint i = 0; i < objects->len; i++) {
        LapObject *object = &handful.wanted[g_array_index(objects, guint, i)];
        if (stops_a_car_at(editor_document_theme(document), object, x))
            object->kind = NULL;
    }
    handful_finish(&handful);
    return track;
}

/* By the lane that costs the fewest objects. NULL if none does it. */
static Track *with_road_opened(EditorDocument *document, const Problem *problem)
{
    static const int margins[] = {0, 3, 12};
    const Lap *lap = editor_document_lap(document);
    guint n_elsewhere = check_n_blocked(editor_document_game(document)) - problem->count;
    int n_lanes = track_section(editor_document_track(document), problem->section)->lanes;
    Track *best = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(margins) && !best; i++) {
        for (int lane = 0; lane < n_lanes; lane++) {
            int x = lap_nearest_lane(lap, problem->segment,
                                     (lane - (n_lanes - 1) / 2.0) * LAP_LANE_WIDTH);
            g_autoptr(Track) track = with_lane_cleared(document, problem, x, margins[i]);
            if (best && track_n_objects(track) <= track_n_objects(best))
                continue;
            g_autoptr(Build) build = try_out(document, track);
            if (build && check_n_blocked(build->game) <= n_elsewhere) {
                g_clear_pointer(&best, track_free);
                best = g_steal_pointer(&track);
            }
        }
    }
    return best;
}

static gboolean can_thin(EditorDocument *document, const Problem *problem)
{
    g_autoptr(GArray) crowd = crowd_at(editor_document_lap(document), problem);
    if (problem->kind == PROBLEM_LATE_SCENERY)
        return crowd->len > 0;
    const LapObject *objects = editor_document_lap(document)->objects;
    for (guint i = 1; i < crowd->len; i++) {
        const LapObject *one = &objects[g_array_index(crowd, guint, i)];
        for (guint j = 0; j < i; j++) {
            const LapObject *other = &objects[g_array_index(crowd, guint, j)];
            if (one->kind == other->kind && one->left == other->left)
                return TRUE;
        }
    }
    return FALSE;
}

char *problem_fix_title(EditorDocument *document, const Problem *problem)
{
    switch (problem->kind) {
    case PROBLEM_UNFINISHED:
        return NULL;
    case PROBLEM_BLOCKED:
        return g_strdup("Open a Lane");
    case PROBLEM_OUT_OF_TIME:
        if (editor_document_track(document)->stage_time + problem->count > TRACK_MAX_STAGE_TIME)
            return NULL;
        return g_strdup_printf("Add %u Second%s", problem->count, problem->count == 1 ? "" : "s");
    default:
        return can_thin(document, problem) ? g_strdup("Thin the Scenery") : NULL;
    }
}

static void open_road(EditorDocument *document, const Problem *problem)
{
    Track *opened = with_road_opened(document, problem);
    if (!opened) {
        editor_document_notice(document, "Clearing one lane there is not enough");
        return;
    }
    Edit edit = editor_document_begin(document, "open the road", FALSE);
    track_free(edit.track);
    edit.track = opened;
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

static void thin(EditorDocument *document, const Problem *problem)
{
    Edit edit = editor_document_begin(document, "thin the scenery", FALSE);
    if (problem->kind == PROBLEM_LATE_SCENERY) {
        track_free(edit.track);
        edit.track = with_scenery_in_time(document, problem);
    } else {
        thin_once(edit.track, problem);
    }
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

void command_fix_problem(EditorDocument *document, const Problem *problem)
{
    if (problem->kind == PROBLEM_OUT_OF_TIME) {
        Edit edit = editor_document_begin(document, "add the time", FALSE);
        edit.track->stage_time += (int)problem->count;
        editor_document_commit(document, edit);
        return;
    }
    guint n_before = editor_document_lap(document)->n_objects;
    (problem->kind == PROBLEM_BLOCKED ? open_road : thin)(document, problem);
    guint n_removed = n_before - editor_document_lap(document)->n_objects;
    if (n_removed > 0)
        editor_document_notice(document, "Removed %u object%s", n_removed,
                               n_removed == 1 ? "" : "s");
}
