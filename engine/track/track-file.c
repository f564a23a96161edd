#include "engine/base/path.h"
#include "engine/track/track-fields.h"

#include <string.h>

static Track *read_track(json_t *json, GError **error)
{
    g_autoptr(Track) track = track_new();
    return record_read(&track_table, json, track, error) ? g_steal_pointer(&track) : NULL;
}

Track *track_parse(const char *text, gsize length, GError **error)
{
    g_autoptr(json_t) json = field_parse(text, length, error);
    return json ? read_track(json, error) : NULL;
}

/* For what is plainly something else, that says more than the place where reading stopped. */
static void name_other_kind(const char *path, GError **error)
{
    FileKind kind = file_kind_of(path);
    if (kind != FILE_GAME && kind != FILE_PICTURE && kind != FILE_TUNE)
        return;
    g_clear_error(error);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "this is %s, not a track",
                file_kind_noun(kind));
}

Track *track_load(const char *path, GError **error)
{
    g_autoptr(json_t) json = field_load(path, TRACK_MAX_FILE_SIZE, error);
    Track *track = json ? read_track(json, error) : NULL;
    if (!track) {
        name_other_kind(path, error);
        path_prefix_error(error, path);
    }
    return track;
}

char *track_to_text(const Track *track)
{
    return record_to_text(&track_table, track);
}

gboolean track_save(const Track *track, const char *path, OutputFlags flags, GError **error)
{
    if (!track_validate(track, error))
        return path_prefix_error(error, path);
    g_autofree char *text = track_to_text(track);
    return output_write(path, FILE_TRACK, text, strlen(text), flags, error);
}
