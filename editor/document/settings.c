#include "editor/document/settings.h"

#include "engine/track/section-ops.h"

#include <math.h>
#include <string.h>

/* clang-format off */
static const Setting settings[] = {
    {"course", "Course", "", "A circuit is raced in laps; a stage is run once, against the clock",
     OWNER_TRACK, offsetof(Track, stage_time), 0, 1, FALSE, TRUE, {"Circuit", "Stage"}},
    {"time", "Time", "seconds", "On the clock at the start; checkpoints add more",
     OWNER_TRACK, offsetof(Track, stage_time), 0, 1, TRACK_MIN_STAGE_TIME, 120, {NULL}},
    {"laps", "Laps", "", "Laps in a race",
     OWNER_TRACK, offsetof(Track, laps), 0, 1, 1, 9, {NULL}},
    {"rivals", "Rivals", "cars", "Other cars in the race",
     OWNER_TRACK, offsetof(Track, rivals), 0, 1, 0, TRACK_MAX_RIVALS, {NULL}},
    {"skill", "Skill", "of 100", "Of the best rival; each further one is a little slower",
     OWNER_TRACK, offsetof(Track, skill), 0, 1, 1, TRACK_MAX_SKILL, {NULL}},
    {"amplitude-1", "Amplitude", "units", "How far the wave lifts and lowers the road",
     OWNER_FIRST_WAVE, offsetof(Wave, amplitude), 1, 2, 0, 200, {NULL}},
    {"period-1", "Period", "segments", "From one crest to the next",
     OWNER_FIRST_WAVE, offsetof(Wave, period), 1, 1, TRACK_MIN_PERIOD, 128, {NULL}},
    {"amplitude-2", "Amplitude", "units", "How far the second wave lifts and lowers the road",
     OWNER_SECOND_WAVE, offsetof(Wave, amplitude), 1, 2, 0, 100, {NULL}},
    {"period-2", "Period", "segments", "From one crest of the second wave to the next",
     OWNER_SECOND_WAVE, offsetof(Wave, period), 1, 1, TRACK_MIN_PERIOD, 128, {NULL}},

    {"length", "Length", "segments", "A segment is about 3 metres",
     OWNER_SECTION, offsetof(Section, length), 0, 1, 1, 200, {NULL}},
    {"curve", "Curve", "° a segment", "Negative bends left, positive right",
     OWNER_SECTION, offsetof(Section, curve), 2, 0.1, -TRACK_MAX_CURVE, TRACK_MAX_CURVE, {NULL}},
    {"grade", "Grade", "percent", "Negative runs downhill, positive uphill",
     OWNER_SECTION, offsetof(Section, grade), 1, 0.5, -TRACK_MAX_GRADE, TRACK_MAX_GRADE, {NULL}},
    {"ease", "Ease", "segments",
     "How long curve and grade take to build up and die away. "
     "Set to a quarter of the length, it follows the length.",
     OWNER_SECTION, offsetof(Section, ease), 0, 1, 0, 0, {NULL}},
    {"lanes", "Lanes", "", "The width changes over the first 24 segments",
     OWNER_SECTION, offsetof(Section, lanes), 0, 1, TRACK_MIN_LANES, TRACK_MAX_LANES,
     {"Three", "Four"}},
    {"checkpoint", "Checkpoint", "seconds", "Time added on reaching the section's start; 0 for none",
     OWNER_SECTION, offsetof(Section, checkpoint), 0, 1, 0, 60, {NULL}},

    {"at", "Position", "segments", "From the start of the section",
     OWNER_PLACEMENT, offsetof(Placement, at), 0, 1, 0, 0, {NULL}},
    {"offset", "Offset", "units", "Clear ground between the verge and the object; a car is 150 wide",
     OWNER_PLACEMENT, offsetof(Placement, offset), 0, 10, 0, 1500, {NULL}},
    {"count", "Count", "in a row", "A row may run on past its section",
     OWNER_PLACEMENT, offsetof(Placement, count), 0, 1, 1, 40, {NULL}},
    {"every", "Spacing", "segments", "Between the objects of a row",
     OWNER_PLACEMENT, offsetof(Placement, every), 0, 1, 1, 32, {NULL}},
    {"side", "Side", "", "Which side of the road",
     OWNER_PLACEMENT, offsetof(Placement, side), 0, 1, SIDE_LEFT, SIDE_BOTH,
     {"Left", "Right", "Both"}},
    {"mirror", "Mirror", "", "Flips the drawing from left to right",
     OWNER_PLACEMENT, offsetof(Placement, mirror), 0, 1, FALSE, TRUE, {"Mirror"}},
};
/* clang-format on */

/* Neighbouring segments would pile the objects of a new row on top of each other. */
#define NEW_ROW_SPACING 4
/* Segments a second: a new stage starts with time enough for a careful driver to finish. */
#define NEW_STAGE_PACE 16

G_STATIC_ASSERT(sizeof(Side) == sizeof(int));

/* What the controls show for a wave that the track does not have. */
static const Wave absent_waves[TRACK_MAX_WAVES] = {{0, 38}, {0, 13}};

const Setting *setting_find(const char *key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        if (strcmp(settings[i].key, key) == 0)
            return &settings[i];
    g_error("no setting is called %s", key);
}

static gboolean is(const Setting *setting, const char *key)
{
    return strcmp(setting->key, key) == 0;
}

static void fill_in_waves(Track *track)
{
    for (; track->n_waves < TRACK_MAX_WAVES; track->n_waves++)
        track->waves[track->n_waves] = absent_waves[track->n_waves];
}

static void drop_unused_waves(Track *track)
{
    while (track->n_waves > 0 && track->waves[track->n_waves - 1].amplitude == 0 &&
           track->waves[track->n_waves - 1].period == absent_waves[track->n_waves - 1].period)
        track->n_waves--;
}

gboolean setting_suits_course(const Setting *setting, const Track *track)
{
    if (track->stage_time)
        return !is(setting, "laps");
    return !is(setting, "time") && !is(setting, "checkpoint");
}

static gboolean applies(const Setting *setting, Selection selection)
{
    return setting->owner != OWNER_PLACEMENT || selection.placement != NO_PLACEMENT;
}

static gpointer locate(const Setting *setting, Track *track, Selection selection)
{
    Section *section = track_section(track, selection.section);
    gpointer owner = track;
    if (setting->owner == OWNER_FIRST_WAVE || setting->owner == OWNER_SECOND_WAVE)
        owner = &track->waves[setting->owner - OWNER_FIRST_WAVE];
    else if (setting->owner == OWNER_SECTION)
        owner = section;
    else if (setting->owner == OWNER_PLACEMENT)
        owner = section_placement(section, selection.placement);
    return G_STRUCT_MEMBER_P(owner, setting->offset);
}

static double read_value(const Setting *setting, Track track, Selection selection)
{
    fill_in_waves(&track);
    if (is(setting, "ease"))
        return section_ease(track_section(&track, selection.section));
    if (is(setting, "course"))
        return track.stage_time > 0;
    gpointer place = locate(setting, &track, selection);
    return setting->digits ? *(double *)place : *(int *)place;
}

gboolean setting_get(const Setting *setting, EditorDocument *document, double *value)
{
    Selection selection = editor_document_selection(document);
    if (!applies(setting, selection))
        return FALSE;
    *value = read_value(setting, *editor_document_track(document), selection);
    return TRUE;
}

gboolean setting_is_mixed(const Setting *setting, EditorDocument *document)
{
    const Track *track = editor_document_track(document);
    Selection selection = editor_document_selection(document);
    for (guint i = 0; setting->owner == OWNER_SECTION && i < track->sections->len; i++)
        if (selection_has_section(&selection, i) &&
            read_value(setting, *track, selection_of(i, NO_PLACEMENT)) !=
                read_value(setting, *track, selection))
            return TRUE;
    return FALSE;
}

double setting_slider_max(const Setting *setting, EditorDocument *document)
{
    const Section *section =
        track_section(editor_document_track(document), editor_document_selection(document).section);
    int half = section->length / 2;
    if (is(setting, "ease"))
        return half;
    return is(setting, "at") ? section->length - 1 : setting->max;
}

static void spread_new_row(Placement *placement, double new_count)
{
    if (placement->count == 1 && placement->every == 1 && new_count > 1)
        placement->every = NEW_ROW_SPACING;
}

static int time_for_stage(const Track *track)
{
    int allowance = TRACK_MIN_STAGE_TIME + (int)track_n_segments(track) / NEW_STAGE_PACE;
    return track->stage_time ? track->stage_time : allowance;
}

static void write_value(const Setting *setting, Track *track, Selection selection, double value)
{
    Section *section = track_section(track, selection.section);
    if (is(setting, "count"))
        spread_new_row(section_placement(section, selection.placement), value);
    if (is(setting, "course"))
        value = value > 0 ? time_for_stage(track) : 0;
    /* No time at all would mean a circuit. */
    if (is(setting, "time") && round(value) == 0)
        value = TRACK_MIN_STAGE_TIME;
    fill_in_waves(track);
    gpointer place = locate(setting, track, selection);
    double precision = pow(10, setting->digits);
    if (setting->digits)
        *(double *)place = round(value * precision) / precision;
    else
        *(int *)place = (int)round(is(setting, "ease") ? MAX(value, 0) : value);
    drop_unused_waves(track);

    if (is(setting, "length"))
        section_set_length(section, section->length);
    if (is(setting, "ease") && section->ease == section->length / 4)
        section->ease = SECTION_DEFAULT_EASE;
}

gboolean setting_set(const Setting *setting, EditorDocument *document, double value,
                     gboolean continues)
{
    if (!applies(setting, editor_document_selection(document)))
        return FALSE;
    g_autofree char *noun = g_ascii_strdown(setting->title, -1);
    g_autofree char *label = g_strconcat("change the ", noun, NULL);
    Edit edit = editor_document_begin(document, label, continues);
    write_value(setting, edit.track, edit.selection, value);
    for (guint i = 0; setting->owner == OWNER_SECTION && i < edit.track->sections->len; i++) {
        if (i == edit.selection.section || !selection_has_section(&edit.selection, i))
            continue;
        /* A short section among the others takes as much ease as it can. */
        int half = track_section(edit.track, i)->length / 2;
        write_value(setting, edit.track, selection_of(i, NO_PLACEMENT),
                    is(setting, "ease") ? MIN(value, half) : value);
    }
    return editor_document_commit(document, edit);
}
