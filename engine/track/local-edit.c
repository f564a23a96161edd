#include "engine/track/local-edit.h"

#include "engine/track/chain.h"
#include "engine/track/close-loop.h"
#include "engine/track/plane.h"
#include "engine/track/section-ops.h"
#include "engine/track/slopes.h"

#include <math.h>

#define FURTHEST 10 /* links from an edit */
#define MOST_TURN 100.0
#define GENTLE_TURN 35.0
#define MOST_STRETCH 2.0
#define UNMOVED 1e-6 /* segments, or radians */

static const LocalOutcome outcomes[] = {[CHAIN_NEAR] = LOCAL_NEAR,
                                        [CHAIN_FURTHER] = LOCAL_FURTHER,
                                        [CHAIN_STRAINED] = LOCAL_STRAINED,
                                        [CHAIN_STUCK] = LOCAL_STUCK};

typedef struct {
    Track *track;
    const Section *old; /* the sections before the edit */
    guint n_old;
    const Pull *pull; /* or NULL */
    double heading;   /* of the first link, if that is not at the start line */
    gboolean rearranges;
    GArray *links;
    GArray *old_firsts; /* for each link, and for the end: where it starts in `old` */
    int n_segments;
    gboolean is_loop;
    double complex gap; /* that the loop still has */
} LocalEdit;

/* The links that take up one edit, or several that lie close together. */
typedef struct {
    Link *links;
    guint n, last_edited;
    guint old_first, n_old;
    gboolean pin_follows, is_last;
} Span;

static void local_edit_clear(LocalEdit *edit)
{
    g_array_unref(edit->links);
    g_array_unref(edit->old_firsts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LocalEdit, local_edit_clear)

GArray *track_outline(const Track *track)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(Section));
    for (guint i = 0; i < track->sections->len; i++) {
        Section shape = *track_section(track, i);
        shape.name = NULL;
        shape.placements = NULL;
        g_array_append_val(outline, shape);
    }
    return outline;
}

gboolean track_road_is_valid(const Track *track)
{
    g_autoptr(GArray) outline = track_outline(track);
    g_autoptr(GArray) no_objects = g_array_new(FALSE, FALSE, sizeof(Placement));
    Track road = *track;
    road.sections = outline;
    for (guint i = 0; i < outline->len; i++) {
        track_section(&road, i)->name = track_section(track, i)->name;
        track_section(&road, i)->placements = no_objects;
    }
    return track_validate(&road, NULL);
}

static gboolean closes_loop(const Track *track, Pose end)
{
    LoopGap gap = {cabs(end.place) * LAP_SEGMENT_LENGTH, remainder(end.heading / RADIANS, 360)};
    return !track->stage_time && gap_is_closed(gap);
}

static LocalEdit local_edit_of(Track *track, const GArray *outline)
{
    LocalEdit edit = {track,
                      (const Section *)outline->data,
                      outline->len,
                      .links = g_array_new(FALSE, FALSE, sizeof(Link)),
                      .old_firsts = g_array_new(FALSE, FALSE, sizeof(guint)),
                      .n_segments = (int)track_n_segments(track)};
    Pose end = pose_after(edit.old, edit.n_old);
    edit.is_loop = closes_loop(track, end);
    edit.gap = edit.is_loop ? end.place : 0;
    return edit;
}

static gboolean same_shape(const Section *a, const Section *b)
{
    return a->length == b->length && a->curve == b->curve && a->grade == b->grade &&
           a->ease == b->ease && a->cut_before == b->cut_before && a->cut_after == b->cut_after;
}

static Link *link_of(const LocalEdit *edit, guint index)
{
    return &g_array_index(edit->links, Link, index);
}

static void add_link(LocalEdit *edit, Link link, guint old_first, gboolean edited)
{
    link.distance = edited ? 0 : FURTHEST + 1;
    link.keeps_turn = link.keeps_length = edited;
    g_array_append_val(edit->links, link);
    g_array_append_val(edit->old_firsts, old_first);
}

static void add_unedited(LocalEdit *edit, guint first, guint end, guint old_first)
{
    for (guint i = first; i < end;) {
        Link link = link_at(edit->track, i, end);
        add_link(edit, link, old_first + i - first, FALSE);
        i += link.n;
    }
}

static void find_changes(LocalEdit *edit)
{
    guint first = 0;
    for (guint i = 0; i < edit->n_old; i++) {
        if (same_shape(track_section(edit->track, i), &edit->old[i]))
            continue;
        add_unedited(edit, first, i, first);
        add_link(edit, link_at(edit->track, i, i + 1), i, TRUE);
        first = i + 1;
    }
    add_unedited(edit, first, edit->n_old, first);
}

static void find_replacement(LocalEdit *edit)
{
    const Track *track = edit->track;
    guint first = 0, end = track->sections->len, old_end = edit->n_old;
    while (first < MIN(end, old_end) && same_shape(track_section(track, first), &edit->old[first]))
        first++;
    for (; first < MIN(end, old_end) &&
           same_shape(track_section(track, end - 1), &edit->old[old_end - 1]);
         end--)
        old_end--;
    add_unedited(edit, 0, first, 0);
    /* An empty link marks the place, even if sections were only removed. */
    add_link(edit, (Link){.first = first}, first, TRUE);
    for (guint i = first; i < end; i++)
        add_link(edit, link_at(track, i, i + 1), first, TRUE);
    add_unedited(edit, end, track->sections->len, old_end);
}

static void count_distances(LocalEdit *edit)
{
    int n = (int)edit->links->len;
    for (int way = -1; way <= 1; way += 2) {
        for (int i = way > 0 ? 1 : n - 2; i >= 0 && i < n; i += way) {
            Link *link = link_of(edit, i);
            if (!link->shape.pinned)
                link->distance = MIN(link->distance, link[-way].distance + 1);
        }
    }
}

/* Two edits with enough road between them part halfway, so that it stays in place there. */
static gboolean span_ends_at(const LocalEdit *edit, guint index)
{
    if (index == edit->links->len)
        return TRUE;
    const Link *link = link_of(edit, index);
    return link->distance > FURTHEST ||
           (index + 1 < edit->links->len && link[-1].distance >= LINK_NEAR &&
            link->distance >= LINK_NEAR && link[1].distance < link->distance);
}

static Span span_from(const LocalEdit *edit, guint first)
{
    Span span = {.links = link_of(edit, first)};
    while (span.links[span.n].distance > 0)
        span.n++;
    do {
        if (span.links[span.n].distance == 0)
            span.last_edited = span.n;
    } while (!span_ends_at(edit, first + ++span.n));
    span.is_last = first + span.n == edit->links->len;
    span.old_first = g_array_index(edit->old_firsts, guint, first);
    span.n_old = g_array_index(edit->old_firsts, guint, first + span.n) - span.old_first;
    for (guint i = first + span.n; i < edit->links->len && !span.pin_follows; i++)
        span.pin_follows = link_of(edit, i)->shape.pinned;
    return span;
}

static Pose end_of(const Span *span)
{
    g_autofree Section *shapes = g_new(Section, span->n);
    for (guint i = 0; i < span->n; i++)
        shapes[i] = span->links[i].shape;
    return pose_after(shapes, span->n);
}

static gboolean same_pose(Pose a, Pose b)
{
    return cabs(a.place - b.place) < UNMOVED && fabs(a.heading - b.heading) < UNMOVED;
}

static double share_held(const LocalEdit *edit, const Link *link)
{
    const Pull *pull = edit->pull;
    double before = pull->held * track_section(edit->track, pull->section)->length;
    for (guint i = link->first; i < pull->section; i++)
        before += track_section(edit->track, i)->length;
    return before / link->shape.length;
}

static double turn_of(const Section *sections, guint n)
{
    double turn = 0;
    for (guint i = 0; i < n; i++)
        turn += section_turn(&sections[i]) * RADIANS;
    return turn;
}

/* The plan is drawn with the start line level, so it would turn as a whole if that did. */
static void find_line(const LocalEdit *edit, const Span *span, Chain *chain)
{
    for (guint i = 1; i < span->n; i++) {
        if (span->links[i].first == 0) {
            chain->line = i;
            chain->line_heading =
                turn_of(edit->old + span->old_first, edit->n_old - span->links[0].first);
        }
    }
}

static LocalOutcome keep_plan(LocalEdit *edit, const Span *span)
{
    Pose old_end = pose_after(edit->old + span->old_first, span->n_old);
    Chain chain = {span->links,
                   span->n,
                   span->last_edited,
                   old_end,
                   edit->n_segments,
                   edit->is_loop,
                   edit->rearranges ? GENTLE_TURN : MOST_TURN,
                   MOST_STRETCH,
                   .is_pulled = edit->pull != NULL};
    gboolean end_is_free = !edit->is_loop && !span->pin_follows;
    if (!edit->pull && same_pose(end_of(span), old_end))
        return LOCAL_NEAR;
    if (end_is_free &&
        (edit->rearranges || (span->is_last && span->n - span->last_edited <= LINK_NEAR)))
        return LOCAL_LOOSE;
    double heading = edit->heading + turn_of(edit->old, span->old_first);
    chain.goal.place -= edit->gap * cexp(-I * heading);
    if (edit->pull) {
        find_line(edit, span, &chain);
        chain.held = share_held(edit, &span->links[span->last_edited]);
        chain.pull =
            plane_point(edit->pull->y, edit->pull->x) / LAP_SEGMENT_LENGTH * cexp(-I * heading);
    }
    LocalOutcome outcome = outcomes[chain_solve(&chain)];
    edit->n_segments = chain.n_segments;
    edit->gap = edit->is_loop ? chain.miss * cexp(I * heading) : 0;
    return outcome == LOCAL_STUCK && end_is_free && !edit->pull ? LOCAL_SWUNG : outcome;
}

static double rise_of(const Section *sections, guint n)
{
    double rise = 0;
    for (guint i = 0; i < n; i++)
        rise += section_rise(&sections[i]);
    return rise;
}

static LocalOutcome keep_height(const LocalEdit *edit, const Span *span)
{
    if (edit->track->stage_time && !span->pin_follows)
        return LOCAL_NEAR;
    return outcomes[slopes_solve(span->links, span->n,
                                 rise_of(edit->old + span->old_first, span->n_old))];
}

/* A circuit that was tilted, and that the edit itself makes meet in height, is left so. */
static gboolean mends_tilt(const LocalEdit *edit)
{
    const Track *track = edit->track;
    return !track->stage_time && fabs(rise_of(edit->old, edit->n_old)) > SLOPES_LEVEL &&
           fabs(rise_of(track_section(track, 0), track->sections->len)) <= SLOPES_LEVEL;
}

static LocalOutcome take_up(LocalEdit *edit)
{
    g_array_append_val(edit->old_firsts, edit->n_old);
    count_distances(edit);
    gboolean keeps_height = !mends_tilt(edit);
    LocalOutcome worst = LOCAL_NEAR;
    for (guint i = 0; i < edit->links->len && worst != LOCAL_STUCK;) {
        if (link_of(edit, i)->distance > FURTHEST) {
            i++;
            continue;
        }
        Span span = span_from(edit, i);
        LocalOutcome plan = keep_plan(edit, &span);
        LocalOutcome height = keeps_height ? keep_height(edit, &span) : LOCAL_NEAR;
        worst = MAX(worst, MAX(plan, height));
        i += span.n;
    }
    return worst;
}

static void store(const LocalEdit *edit)
{
    for (guint i = 0; i < edit->links->len; i++)
        link_store(link_of(edit, i), edit->track);
}

LocalOutcome track_keep_local(Track *track, const GArray *outline)
{
    guint n_changed = 0;
    for (guint i = 0; i < outline->len; i++)
        n_changed += !same_shape(track_section(track, i), &g_array_index(outline, Section, i));
    /* An edit of every section leaves no road to keep in place. */
    if (n_changed == 0 || n_changed == outline->len)
        return LOCAL_NEAR;
    g_auto(LocalEdit) edit = local_edit_of(track, outline);
    find_changes(&edit);
    LocalOutcome outcome = take_up(&edit);
    if (outcome != LOCAL_STUCK)
        store(&edit);
    return outcome;
}

LocalOutcome track_keep_rearranged(Track *track, const GArray *outline)
{
    g_auto(LocalEdit) edit = local_edit_of(track, outline);
    edit.rearranges = TRUE;
    find_replacement(&edit);
    LocalOutcome outcome = take_up(&edit);
    if (outcome == LOCAL_NEAR)
        store(&edit);
    return outcome <= LOCAL_LOOSE ? outcome : LOCAL_STUCK;
}

/* A point needs more than one link on each side of it, or it could move only along a line. */
static guint anchor_in_loop(const Track *track, const Pull *pull)
{
    guint n = track->sections->len, n_links = 0, pulled = 0;
    g_autofree guint *firsts = g_new0(guint, n);
    for (guint first = 0; first < n; first += link_at(track, first, n).n) {
        pulled = first <= pull->section ? n_links : pulled;
        firsts[n_links++] = first;
    }
    guint n_after = n_links - 1 - pulled;
    if (pulled > 0 && n_after > (pull->held == 1 ? 1 : 0))
        return 0;
    guint opposite = pulled + 1 + n_links / 2;
    return firsts[opposite < n_links ? opposite : opposite - n_links];
}

guint track_pull_anchor(const Track *track, const Pull *pull)
{
    Pose end = pose_after(track_section(track, 0), track->sections->len);
    return closes_loop(track, end) ? anchor_in_loop(track, pull) : 0;
}

LocalOutcome track_pull(Track *track, const Pull *pull)
{
    g_autoptr(GArray) outline = track_outline(track);
    g_auto(LocalEdit) edit = local_edit_of(track, outline);
    edit.pull = pull;
    /* The road is taken to begin at the anchor, so that the start line can lie within a span. */
    guint anchor = edit.is_loop ? anchor_in_loop(track, pull) : 0;
    edit.heading = turn_of(edit.old, anchor);
    for (guint i = 0; i < edit.n_old; i++)
        g_array_index(outline, Section, i) = *track_section(track, (anchor + i) % edit.n_old);
    add_unedited(&edit, anchor, edit.n_old, 0);
    add_unedited(&edit, 0, anchor, edit.n_old - anchor);
    Link *held = link_of(&edit, 0);
    while (pull->section < held->first || pull->section >= held->first + held->n)
        held++;
    held->distance = 0;
    held->supple = pull->bends || held->shape.curve != 0;
    held->keeps_turn = pull->keeps_turn;
    if (pull->keeps_turn) {
        double curve = pull->turn / section_full_length(track_section(track, pull->section));
        held->shape.curve = CLAMP(curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
    }
    LocalOutcome outcome = take_up(&edit);
    if (outcome != LOCAL_STUCK && outcome != LOCAL_LOOSE)
        store(&edit);
    return outcome;
}
