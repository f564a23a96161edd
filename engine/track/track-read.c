#include "engine/base/field.h"
#include "engine/base/path.h"
#include "engine/track/track.h"

static gboolean read_text(Field field, char **text, GError **error)
{
    const char *found = NULL;
    if (!field_string(field, &found, error))
        return FALSE;
    if (found) {
        g_free(*text);
        *text = g_strdup(found);
    }
    return TRUE;
}

static gboolean read_placement(Field field, Section *section, GError **error)
{
    static const char *const keys[] = {"kind",  "at",     "side",   "every",
                                       "count", "offset", "mirror", NULL};
    Field kind = field_member(field, "kind");
    const char *name = "";
    if (!field_object(field, keys, error) || !field_require(kind, error) ||
        !field_string(kind, &name, error))
        return FALSE;

    Placement *placement = section_add_placement(section, name);
    int side = placement->side;
    if (!field_word(field_member(field, "side"), side_words, &side, error))
        return FALSE;
    placement->side = side;
    return field_int(field_member(field, "at"), 0, section->length - 1, &placement->at, error) &&
           field_int(field_member(field, "every"), 1, TRACK_MAX_SEGMENTS, &placement->every,
                     error) &&
           field_int(field_member(field, "count"), 1, TRACK_MAX_OBJECTS, &placement->count,
                     error) &&
           field_int(field_member(field, "offset"), 0, TRACK_MAX_OFFSET, &placement->offset,
                     error) &&
           field_boolean(field_member(field, "mirror"), &placement->mirror, error);
}

static gboolean read_section(Field field, Section *section, GError **error)
{
    static const char *const keys[] = {"length", "curve",      "grade",   "ease",
                                       "lanes",  "checkpoint", "objects", NULL};
    Field length = field_member(field, "length");
    Field objects = field_member(field, "objects");
    guint n_placements = 0;
    if (!field_object(field, keys, error) || !field_require(length, error) ||
        !field_int(length, 1, TRACK_MAX_SEGMENTS, &section->length, error) ||
        !field_number(field_member(field, "curve"), -TRACK_MAX_CURVE, TRACK_MAX_CURVE,
                      &section->curve, error) ||
        !field_number(field_member(field, "grade"), -TRACK_MAX_GRADE, TRACK_MAX_GRADE,
                      &section->grade, error) ||
        !field_int(field_member(field, "ease"), 0, section->length / 2, &section->ease, error) ||
        !field_int(field_member(field, "lanes"), TRACK_MIN_LANES, TRACK_MAX_LANES, &section->lanes,
                   error) ||
        !field_int(field_member(field, "checkpoint"), 1, TRACK_MAX_CHECKPOINT, &section->checkpoint,
                   error) ||
        !field_array(objects, 0, TRACK_MAX_OBJECTS, &n_placements, error))
        return FALSE;
    for (guint i = 0; i < n_placements; i++)
        if (!read_placement(field_item(objects, i), section, error))
            return FALSE;
    return TRUE;
}

static gboolean read_wave(Field field, Wave *wave, GError **error)
{
    static const char *const keys[] = {"amplitude", "period", NULL};
    Field amplitude = field_member(field, "amplitude");
    Field period = field_member(field, "period");
    return field_object(field, keys, error) && field_require(amplitude, error) &&
           field_require(period, error) &&
           field_number(amplitude, 0, TRACK_MAX_AMPLITUDE, &wave->amplitude, error) &&
           field_number(period, TRACK_MIN_PERIOD, TRACK_MAX_PERIOD, &wave->period, error);
}

static gboolean read_stage(Field field, int *seconds, GError **error)
{
    static const char *const keys[] = {"time", NULL};
    if (!field.json)
        return TRUE;
    Field time = field_member(field, "time");
    return field_object(field, keys, error) && field_require(time, error) &&
           field_int(time, TRACK_MIN_STAGE_TIME, TRACK_MAX_STAGE_TIME, seconds, error);
}

/* Comes before the check on keys, since a newer format will have keys unknown to this one. */
static gboolean check_version(Field root, GError **error)
{
    Field field = field_member(root, "chicane");
    int version = 0;
    if (!field_object(root, NULL, error) || !field_int(field, 1, G_MAXINT, &version, error))
        return FALSE;
    if (version > TRACK_FORMAT_VERSION)
        return field_fail(field, error,
                          "format version %d is newer than this Chicane, which reads version %d",
                          version, TRACK_FORMAT_VERSION);
    return TRUE;
}

static Track *read_track(Field root, GError **error)
{
    static const char *const keys[] = {"chicane",  "name",    "theme", "laps",
                                       "rivals",   "skill",   "stage", "undulation",
                                       "sections", "colours", "sizes", NULL};
    g_autoptr(Track) track = track_new();
    Field waves = field_member(root, "undulation");
    Field sections = field_member(root, "sections");
    guint n_sections = 0;
    if (!check_version(root, error) || !field_object(root, keys, error) ||
        !field_require(field_member(root, "chicane"), error) ||
        !read_text(field_member(root, "name"), &track->name, error) ||
        !read_text(field_member(root, "theme"), &track->theme, error) ||
        !look_read(root, &track->look, error) ||
        !field_int(field_member(root, "laps"), 1, TRACK_MAX_LAPS, &track->laps, error) ||
        !field_int(field_member(root, "rivals"), 0, TRACK_MAX_RIVALS, &track->rivals, error) ||
        !field_int(field_member(root, "skill"), 1, TRACK_MAX_SKILL, &track->skill, error) ||
        !read_stage(field_member(root, "stage"), &track->stage_time, error) ||
        !field_array(waves, 0, TRACK_MAX_WAVES, &track->n_waves, error) ||
        !field_require(sections, error) ||
        !field_array(sections, 1, TRACK_MAX_SEGMENTS, &n_sections, error))
        return NULL;
    g_strstrip(track->theme);
    for (guint i = 0; i < track->n_waves; i++)
        if (!read_wave(field_item(waves, i), &track->waves[i], error))
            return NULL;
    for (guint i = 0; i < n_sections; i++)
        if (!read_section(field_item(sections, i), track_insert_section(track, i, 1), error))
            return NULL;
    return track_validate(track, error) ? g_steal_pointer(&track) : NULL;
}

Track *track_parse(const char *text, gsize length, GError **error)
{
    g_autoptr(json_t) json = field_parse(text, length, error);
    return json ? read_track(field_root(json), error) : NULL;
}

Track *track_load(const char *path, GError **error)
{
    g_autoptr(json_t) json = field_load(path, TRACK_MAX_FILE_SIZE, error);
    Track *track = json ? read_track(field_root(json), error) : NULL;
    if (!track)
        path_prefix_error(error, path);
    return track;
}
