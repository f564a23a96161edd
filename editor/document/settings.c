#include "editor/document/settings.h"

#include "editor/document/ground-clearing.h"
#include "engine/track/local-edit.h"
#include "engine/track/section-ops.h"

#include <math.h>
#include <string.h>

/* Neighbouring segments would pile the objects of a new row on top of each other. */
#define NEW_ROW_SPACING 4
/* Segments a second: a new stage starts with time enough for a careful driver to finish. */
#define NEW_STAGE_PACE 16

/* What the controls show for a wave that the track does not have. */
static const Wave absent_waves[TRACK_MAX_WAVES] = {{0, 38}, {0, 13}};

/* Another way to give a section's curve. It is no key of the file. */
static const FieldSpec turn_fields[] = {
    {ROW_NUMBER("turn", Section, curve),
     .control = {"Turn", "degrees",
                 "Of the whole section, right positive. It lengthens the section if it must.",
                 .digits = 1, .range = {-180, 180}}},
    {0},
};
static const RecordTable turn_table = {.fields = turn_fields};

static const struct {
    const RecordTable *table;
    const char *name, *ending;
} owners[] = {
    [OWNER_TRACK] = {&track_table, "track", ""},
    [OWNER_FIRST_WAVE] = {&wave_table, "wave", "-1"},
    [OWNER_SECOND_WAVE] = {&wave_table, "wave", "-2"},
    [OWNER_SECTION] = {&section_table, "section", ""},
    [OWNER_PLACEMENT] = {&placement_table, "placement", ""},
};

static gboolean is(const Setting *setting, const char *key)
{
    return strcmp(setting->key, key) == 0;
}

static const Setting *look_up(const Setting *settings, const char *key)
{
    for (const Setting *setting = settings; setting->key; setting++)
        if (is(setting, key))
            return setting;
    return NULL;
}

static gboolean has_own_range(const FieldSpec *field)
{
    return field->control.range.max > field->control.range.min;
}

static void add_settings(GArray *settings, const RecordTable *table, SettingOwner owner)
{
    for (const FieldSpec *field = table->fields; field->key; field++) {
        const FieldControl *control = &field->control;
        g_autofree char *key = g_strconcat(field->key, owners[owner].ending, NULL);
        g_autofree char *longer = g_strconcat(owners[owner].name, "-", key, NULL);
        Setting setting = {g_intern_string(look_up((Setting *)settings->data, key) ? longer : key),
                           field,
                           owner,
                           control->step > 0 ? control->step : 1,
                           has_own_range(field) ? control->range.min : field->min,
                           control->choices ? control->choices : field->words};
        if (control->title)
            g_array_append_val(settings, setting);
        if (field->type == FIELD_GROUP)
            add_settings(settings, field->table, owner);
    }
}

const Setting *settings_all(void)
{
    static GArray *settings;
    if (!settings) {
        settings = g_array_new(TRUE, TRUE, sizeof(Setting));
        for (SettingOwner owner = 0; owner < G_N_ELEMENTS(owners); owner++)
            add_settings(settings, owners[owner].table, owner);
        add_settings(settings, &turn_table, OWNER_SECTION);
    }
    return (const Setting *)settings->data;
}

const Setting *setting_find(const char *key)
{
    const Setting *setting = look_up(settings_all(), key);
    if (!setting)
        g_error("no setting is called %s", key);
    return setting;
}

gboolean setting_is_text(const Setting *setting)
{
    return setting->field->type == FIELD_TEXT || setting->field->type == FIELD_NAME;
}

gboolean setting_applies(const Setting *setting, EditorDocument *document)
{
    return setting->owner != OWNER_PLACEMENT || editor_document_selection(document).placement >= 0;
}

static void fill_in_waves(Track *track)
{
    for (; track->n_waves < TRACK_MAX_WAVES; track->n_waves++)
        track->waves[track->n_waves] = absent_waves[track->n_waves];
}

static void drop_unused_waves(Track *track)
{
    while (track->n_waves > 0 && record_equal(&wave_table, &track->waves[track->n_waves - 1],
                                              &absent_waves[track->n_waves - 1]))
        track->n_waves--;
}

/* The struct that holds the setting. */
static gconstpointer record_in(const Setting *setting, const Track *track, guint section,
                               guint placement)
{
    if (setting->owner == OWNER_TRACK)
        return track;
    if (setting->owner == OWNER_SECTION)
        return track_section(track, section);
    if (setting->owner == OWNER_PLACEMENT)
        return section_placement(track_section(track, section), placement);
    guint wave = setting->owner - OWNER_FIRST_WAVE;
    return wave < track->n_waves ? &track->waves[wave] : &absent_waves[wave];
}

static gconstpointer selected_record(const Setting *setting, EditorDocument *document)
{
    Selection selection = editor_document_selection(document);
    return record_in(setting, editor_document_track(document), selection.section,
                     selection.placement);
}

gboolean setting_matters(const Setting *setting, EditorDocument *document)
{
    if (!is(setting, "x") && !is(setting, "offset"))
        return track_uses_field(editor_document_track(document), setting->field);
    const Placement *placement =
        setting_applies(setting, document) ? selected_record(setting, document) : NULL;
    return (placement && placement->side == SIDE_ROAD) == is(setting, "x");
}

static double read_value(const Setting *setting, gconstpointer record)
{
    if (setting->field->type == FIELD_GROUP)
        return !record_field_is_usual(setting->field, record);
    if (is(setting, "turn"))
        return round(section_turn(record) * 10) / 10 + 0.0;
    return is(setting, "ease") ? section_ease(record) : record_number(setting->field, record);
}

gboolean setting_get(const Setting *setting, EditorDocument *document, double *value)
{
    if (!setting_applies(setting, document))
        return FALSE;
    *value = read_value(setting, selected_record(setting, document));
    return TRUE;
}

const char *setting_get_text(const Setting *setting, EditorDocument *document)
{
    return record_text(setting->field, selected_record(setting, document));
}

gboolean setting_is_mixed(const Setting *setting, EditorDocument *document)
{
    const Track *track = editor_document_track(document);
    Selection selection = editor_document_selection(document);
    const Section *shown = track_section(track, selection.section);
    for (guint i = 0; setting->owner == OWNER_SECTION && i < track->sections->len; i++) {
        const Section *other = track_section(track, i);
        if (selection_has_section(&selection, i) &&
            (setting_is_text(setting) ? !record_field_equal(setting->field, other, shown)
                                      : read_value(setting, other) != read_value(setting, shown)))
            return TRUE;
    }
    return FALSE;
}

double setting_slider_max(const Setting *setting, EditorDocument *document)
{
    const FieldSpec *field = setting->field;
    if (has_own_range(field))
        return field->control.range.max;
    if (field->type == FIELD_GROUP || !setting_applies(setting, document))
        return TRUE;
    const Track *track = editor_document_track(document);
    gconstpointer section = track_section(track, editor_document_selection(document).section);
    return record_field_max(field, selected_record(setting, document),
                            setting->owner == OWNER_PLACEMENT ? section : track);
}

static double curve_for_turn(Section *section, double degrees)
{
    if (fabs(degrees) > TRACK_MAX_CURVE * section_full_length(section))
        section_make_whole(section);
    while (fabs(degrees) > TRACK_MAX_CURVE * section_full_length(section) &&
           section->length < TRACK_MAX_SEGMENTS)
        section->length++;
    return section_tidy(degrees / section_full_length(section));
}

/* Where a value means more than itself: this may change it, or others before it is stored. */
static double before_writing(const Setting *setting, gpointer record, double value)
{
    if (is(setting, "count") && value > 1) {
        Placement *placement = record;
        if (placement->count == 1 && placement->every == 1)
            placement->every = NEW_ROW_SPACING;
    } else if (is(setting, "stage") && value > 0) {
        Track *track = record;
        if (!track->stage_time)
            track->stage_time =
                TRACK_MIN_STAGE_TIME + (int)track_n_segments(track) / NEW_STAGE_PACE;
    } else if (is(setting, "time") && value == 0) {
        /* No time at all would mean a circuit. */
        return TRACK_MIN_STAGE_TIME;
    } else if (is(setting, "ease")) {
        Section *section = record;
        int ease = (int)MAX(value, 0);
        /* A part that is given an ease stops sharing that of the bend it was cut from. */
        if (section_is_part(section))
            ease = MIN(ease, section->length / 2);
        section->cut_before = section->cut_after = 0;
        return ease == section->length / 4 ? SECTION_DEFAULT_EASE : ease;
    } else if (is(setting, "length")) {
        section_set_length(record, (int)value);
    } else if (is(setting, "turn")) {
        return curve_for_turn(record, value);
    }
    return value;
}

static void write_value(const Setting *setting, gpointer record, double value)
{
    const FieldSpec *field = setting->field;
    double precision = pow(10, field->control.digits);
    value = before_writing(setting, record, round(value * precision) / precision);
    if (field->type != FIELD_GROUP)
        record_set_number(field, record, value);
    else if (value <= 0)
        record_reset_field(field, record);
}

static void make_way_for_ground(EditorDocument *document, Edit *edit)
{
    guint n_removed = clear_new_grounds(edit->track, editor_document_lap(document),
                                        editor_document_theme(document));
    if (n_removed == 0)
        return;
    edit->selection.placement = NO_PLACEMENT;
    editor_document_notice(document, "Removed %u object%s that cannot stand there", n_removed,
                           n_removed == 1 ? "" : "s");
}

/* Stores `text`, or else `value`. */
static gboolean change(const Setting *setting, EditorDocument *document, const char *text,
                       double value, gboolean continues, Reach reach)
{
    if (!setting_applies(setting, document))
        return FALSE;
    const FieldSpec *field = setting->field;
    g_autofree char *noun = g_ascii_strdown(field->control.title, -1);
    g_autofree char *label = g_strconcat("change the ", noun, NULL);
    Edit edit = editor_document_begin(document, label, continues);
    g_autoptr(GArray) outline = track_outline(edit.track);
    fill_in_waves(edit.track);
    for (guint i = 0; i < edit.track->sections->len; i++) {
        gboolean shown = i == edit.selection.section;
        if (!shown &&
            (setting->owner != OWNER_SECTION || !selection_has_section(&edit.selection, i)))
            continue;
        gpointer record = (gpointer)record_in(setting, edit.track, i, edit.selection.placement);
        if (text)
            record_set_text(field, record, text);
        else if (!shown && field->limit.of) /* a short section takes as much as it can */
            write_value(setting, record, MIN(value, field->limit.of(record, edit.track)));
        else
            write_value(setting, record, value);
    }
    drop_unused_waves(edit.track);
    if (is(setting, "left") || is(setting, "right"))
        make_way_for_ground(document, &edit);
    return setting->owner == OWNER_SECTION ? road_commit_shapes(document, edit, outline, reach)
                                           : editor_document_commit(document, edit);
}

gboolean setting_set(const Setting *setting, EditorDocument *document, double value,
                     gboolean continues)
{
    return change(setting, document, NULL, value, continues, REACH_USUAL);
}

gboolean setting_set_reaching(const Setting *setting, EditorDocument *document, double value,
                              gboolean continues, Reach reach)
{
    return change(setting, document, NULL, value, continues, reach);
}

gboolean setting_set_text(const Setting *setting, EditorDocument *document, const char *text,
                          gboolean continues)
{
    return change(setting, document, text, 0, continues, REACH_USUAL);
}
