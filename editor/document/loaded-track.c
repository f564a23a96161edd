#include "editor/document/loaded-track.h"

#include "editor/document/theme-places.h"
#include "engine/base/cancel.h"
#include "engine/base/path.h"
#include "export/art/theme-file.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

#define SHIPPED EDITOR_RESOURCES "/templates/"
#define CHECKSUM G_CHECKSUM_SHA256

Track *track_load_with_checksum(const char *path, char **checksum, GError **error)
{
    g_autoptr(GBytes) bytes = input_load(path, TRACK_MAX_FILE_SIZE, error);
    Track *track =
        bytes ? track_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) : NULL;
    if (track)
        *checksum = g_compute_checksum_for_bytes(CHECKSUM, bytes);
    else
        path_prefix_error(error, path);
    return track;
}

char *file_checksum(const char *path)
{
    g_autoptr(GBytes) bytes = input_load(path, TRACK_MAX_FILE_SIZE, NULL);
    return bytes ? g_compute_checksum_for_bytes(CHECKSUM, bytes) : NULL;
}

char *text_checksum(const char *text)
{
    return g_compute_checksum_for_string(CHECKSUM, text, -1);
}

Track *track_from_own_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    Track *track = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return track;
}

Track *track_from_template(const char *resource)
{
    g_autoptr(GBytes) text = g_resources_lookup_data(resource, 0, NULL);
    return track_from_own_text(g_bytes_get_data(text, NULL));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv shipped_templates(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(SHIPPED, 0, NULL);
    qsort((void *)names, g_strv_length(names), sizeof *names, compare_names);
    g_autoptr(GStrvBuilder) tracks = g_strv_builder_new();
    for (char **name = names; *name; name++) {
        g_autofree char *resource = g_strconcat(SHIPPED, *name, NULL);
        if (g_str_has_suffix(resource, ".chicane"))
            g_strv_builder_add(tracks, resource);
    }
    return g_strv_builder_end(tracks);
}

LoadedTrack *loaded_track_new(const Track *track, const char *theme_folder, const char *path,
                              GError **error)
{
    g_autofree char *folder = track_folder(path);
    g_autofree char *found = path ? theme_folder_of_track(path, track->theme) : g_strdup(folder);
    g_autoptr(Track) renamed = track_copy(track);
    g_free(renamed->theme);
    renamed->theme = theme_name_moved(track->theme, theme_folder ? theme_folder : found, folder);
    Build *build = build_with_any_theme(renamed, folder, error);
    if (!build)
        return NULL;
    LoadedTrack *loaded = g_new0(LoadedTrack, 1);
    loaded->build = build;
    loaded->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    return loaded;
}

LoadedTrack *loaded_track_from_file(const char *path, GError **error)
{
    g_autofree char *checksum = NULL;
    g_autoptr(Track) track = track_load_with_checksum(path, &checksum, error);
    if (!track)
        return NULL;
    LoadedTrack *loaded = loaded_track_new(track, NULL, path, error);
    if (!loaded) {
        path_prefix_error(error, path);
        return NULL;
    }
    loaded->theme_is_linked = g_str_equal(track->theme, loaded->build->track->theme);
    loaded->checksum = g_steal_pointer(&checksum);
    return loaded;
}

LoadedTrack *loaded_track_from_template(const char *resource)
{
    g_autoptr(Track) track = track_from_template(resource);
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_new(track, NULL, NULL, &error);
    if (!work_is_cancelled())
        g_assert_no_error(error);
    return loaded;
}

void loaded_track_free(LoadedTrack *loaded)
{
    g_clear_pointer(&loaded->build, build_free);
    g_free(loaded->path);
    g_free(loaded->checksum);
    g_free(loaded);
}

const char *track_label(const char *name)
{
    return name[0] ? name : "Unnamed Track";
}
