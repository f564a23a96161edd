/* What dragging a handle does to the road. */
#include "editor/document/road-edit.h"
#include "editor/plan/plan-private.h"
#include "editor/road/section-list.h"
#include "engine/track/local-edit.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define TURN_STEP 15 /* degrees, with Shift held */

static const char *const limit_words[] = {
    [AIM_TOO_SHARP] = "No bend is sharper than 6° a segment",
    [AIM_TOO_SHORT] = "A lap has at least " G_STRINGIFY(TRACK_MIN_SEGMENTS) " segments",
    [AIM_TOO_LONG] = "A lap has at most " G_STRINGIFY(TRACK_MAX_SEGMENTS) " segments",
};

static void read_out_section(EditorPlanView *self, const Section *section, const char *remark,
                             gboolean is_limit)
{
    g_autofree char *name = section_name(section);
    g_autofree char *text =
        g_strdup_printf("%s · %d segments · %.0f m%s%s", name, section->length,
                        section->length * LAP_SEGMENT_LENGTH / PLAN_UNITS_A_METRE,
                        remark ? "\n" : "", remark ? remark : "");
    plan_read_out(self, text, remark && is_limit);
}

static double in_steps(double turn)
{
    return round(turn / TURN_STEP) * TURN_STEP;
}

static double wanted_turn(EditorPlanView *self, const Section *section, AimPoint aim,
                          GdkModifierType keys)
{
    gboolean bending = self->drag.handle == HANDLE_BEND;
    if (!bending && keys & GDK_CONTROL_MASK)
        return section_turn(section);
    if (fabs(aim.right) * LAP_SEGMENT_LENGTH * self->camera.scale < PLAN_SNAP_REACH)
        return 0;
    double turn = bending ? aim_turn_of_middle(section, aim) : aim_turn_of_end(aim);
    return keys & GDK_SHIFT_MASK ? in_steps(turn) : turn;
}

/* Only this section changes, so the road after it swings. */
static void aim_section(EditorPlanView *self, Track *track, PlanPoint point, GdkModifierType keys)
{
    const PlanDrag *drag = &self->drag;
    Section *section = track_section(track, drag->section);
    /* Only a section that eases alike at both ends can be aimed by its end. */
    if (drag->handle == HANDLE_END)
        section_make_whole(section);
    AimPoint aim =
        plan_seen_from_spot(self->camera.scale, drag->root.point, drag->root.heading, point);
    double turn = wanted_turn(self, section, aim, keys);
    int others = (int)track_n_segments(track) - section->length;
    AimLimit limit = drag->handle == HANDLE_BEND
                         ? section_set_turn(section, turn)
                         : section_aim_end(section, aim, turn, MAX(TRACK_MIN_SEGMENTS - others, 1),
                                           TRACK_MAX_SEGMENTS - others);
    /* A single segment is as short as any road gets, whatever the lap's length. */
    gboolean is_limit = limit != AIM_TOO_SHORT || others < TRACK_MIN_SEGMENTS;
    read_out_section(self, section, is_limit ? limit_words[limit] : NULL, TRUE);
}

static double share_held(const PlanDrag *drag)
{
    return drag->handle == HANDLE_BEND ? 0.5 : 1;
}

static Pull pull_to(EditorPlanView *self, const Section *section, PlanPoint point,
                    GdkModifierType keys)
{
    const PlanDrag *drag = &self->drag;
    gboolean bending = drag->handle == HANDLE_BEND;
    double east = point.x - drag->start.x - drag->grip.x;
    double north = drag->start.y + drag->grip.y - point.y;
    /* A hand that follows a straight does not mean to bend it. */
    double sine = sin(drag->root.heading), cosine = cos(drag->root.heading);
    double aside = east * cosine - north * sine;
    gboolean follows = section->curve == 0 && fabs(aside) < PLAN_SNAP_REACH;
    if (follows) {
        east -= aside * cosine;
        north += aside * sine;
    }
    return (Pull){drag->section,
                  share_held(drag),
                  east / self->camera.scale,
                  north / self->camera.scale,
                  bending,
                  .keeps_turn = follows || keys & GDK_CONTROL_MASK,
                  section_turn(section)};
}

static LocalOutcome pull_section(EditorPlanView *self, Track *track, PlanPoint point,
                                 GdkModifierType keys)
{
    guint index = self->drag.section;
    Pull pull = pull_to(self, track_section(track, index), point, keys);
    if (keys & GDK_SHIFT_MASK && !pull.keeps_turn) {
        g_autoptr(Track) trial = track_copy(track);
        track_pull(trial, &pull);
        pull.keeps_turn = TRUE;
        pull.turn = in_steps(section_turn(track_section(trial, index)));
    }
    return track_pull(track, &pull);
}

static const char *remark_on(const PlanDrag *drag, const Track *track, LocalOutcome outcome)
{
    if (outcome < LOCAL_STRAINED)
        return outcome == LOCAL_FURTHER ? "Sections further off are giving too" : NULL;
    if (drag->handle == HANDLE_END &&
        track_section(track, (drag->section + 1) % track->sections->len)->pinned)
        return "The next section is pinned\nHold Alt to swing it";
    return "The road can give no more\nHold Alt to swing the rest";
}

static PlanPoint point_of_anchor(EditorPlanView *self)
{
    const Track *track = editor_document_track(editor_panel_document(self));
    PlanLayout layout = editor_plan_view_layout(self);
    return plan_point(&layout, track_section_start(track, self->drag.anchor), 0);
}

void plan_take_handle(EditorPlanView *self)
{
    PlanDrag *drag = &self->drag;
    const Track *track = editor_document_track(editor_panel_document(self));
    PlanLayout layout = editor_plan_view_layout(self);
    guint root = track_section_start(track, drag->section);
    drag->root = (HandleSpot){TRUE, plan_point(&layout, root, 0), plan_heading(&layout, root)};
    drag->camera = self->camera;
    drag->anchor = track_pull_anchor(track, &(Pull){drag->section, .held = share_held(drag)});
    drag->anchor_point = point_of_anchor(self);
}

void plan_follow_anchor(EditorPlanView *self)
{
    const PlanDrag *drag = &self->drag;
    self->camera = drag->camera;
    PlanPoint point = drag->swings ? drag->anchor_point : point_of_anchor(self);
    self->camera.x += (point.x - drag->anchor_point.x) / self->camera.scale;
    self->camera.y -= (point.y - drag->anchor_point.y) / self->camera.scale;
}

void plan_move_handle(EditorPlanView *self, PlanPoint point, GdkModifierType keys)
{
    static const char *const labels[] = {[HANDLE_END] = "reshape the section",
                                         [HANDLE_BEND] = "bend the section",
                                         [HANDLE_NEW] = "draw a section"};
    PlanDrag *drag = &self->drag;
    EditorDocument *document = editor_panel_document(self);
    Edit edit = editor_document_begin(document, labels[drag->handle], drag->edited);
    Reach reach = keys & GDK_ALT_MASK || drag->handle == HANDLE_NEW ? REACH_SWING : REACH_USUAL;
    if (drag->section == edit.track->sections->len) {
        int lanes = track_section(edit.track, drag->section - 1)->lanes;
        track_insert_onward(edit.track, drag->section, 1)->lanes = lanes;
        edit.selection = selection_of(drag->section, NO_PLACEMENT);
    }
    drag->swings = road_swings(document, reach);
    LocalOutcome outcome = drag->swings ? LOCAL_LOOSE : pull_section(self, edit.track, point, keys);
    if (outcome == LOCAL_LOOSE) {
        g_autoptr(GArray) outline = track_outline(edit.track);
        aim_section(self, edit.track, point, keys);
        road_commit_shapes(document, edit, outline, reach);
        return;
    }
    /* When it is stuck, the road stays as the last move left it. */
    const Track *shown = outcome == LOCAL_STUCK ? editor_document_track(document) : edit.track;
    read_out_section(self, track_section(shown, drag->section), remark_on(drag, shown, outcome),
                     outcome >= LOCAL_STRAINED);
    if (outcome == LOCAL_STUCK)
        track_free(edit.track);
    else
        editor_document_commit(document, edit);
}
