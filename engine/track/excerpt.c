#include "engine/track/excerpt.h"

#include "engine/base/field.h"

#include <stdlib.h>
#include <string.h>

Track *track_parse_excerpt(const char *text, gsize length, GError **error)
{
    g_autoptr(json_t) json = field_parse(text, length, error);
    if (!json)
        return NULL;
    Field sections = field_member(field_root(json), "sections");
    double n_segments = 0;
    for (guint i = 0; i < json_array_size(sections.json); i++)
        n_segments += json_number_value(field_member(field_item(sections, i), "length").json);
    if (n_segments < 1 || n_segments >= TRACK_MIN_SEGMENTS)
        return track_parse(text, length, error);

    /* It is read as a lap, made long enough by a straight that is then taken off. */
    json_array_append_new(sections.json, json_pack("{si}", "length", TRACK_MIN_SEGMENTS));
    char *padded = json_dumps(json, JSON_COMPACT);
    Track *track = track_parse(padded, strlen(padded), error);
    free(padded);
    if (track)
        g_array_remove_index(track->sections, track->sections->len - 1);
    return track;
}
