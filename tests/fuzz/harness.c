#include "tests/fuzz/harness.h"

#include "engine/next/nex.h"

#include <glib/gstdio.h>
#include <stdlib.h>

const FuzzReader fuzz_readers[] = {
    {"csv", fuzz_csv},     {"game", fuzz_game},   {"geojson", fuzz_geojson},
    {"gpx", fuzz_gpx},     {"model", fuzz_model}, {"nex", fuzz_nex},
    {"obj", fuzz_obj},     {"pt3", fuzz_pt3},     {"theme", fuzz_theme},
    {"track", fuzz_track}, {NULL, NULL},
};

static char *folder;

gboolean fuzz_refused(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return FALSE;
}

static void remove_folder(void)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

static void make_folder(void)
{
    folder = g_dir_make_tmp("chicane-fuzz-XXXXXX", NULL);
    g_assert_nonnull(folder);
    atexit(remove_folder);
    g_autoptr(GDir) art = g_dir_open(FUZZ_DIR "/art", 0, NULL);
    for (const char *name; (name = g_dir_read_name(art));) {
        g_autofree char *path = g_build_filename(FUZZ_DIR "/art", name, NULL);
        g_autoptr(GBytes) bytes = input_load(path, G_MAXINT, NULL);
        g_free(fuzz_write_file(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
    }
}

char *fuzz_write_file(const char *name, const void *bytes, gsize size)
{
    if (!folder)
        make_folder();
    char *path = g_build_filename(folder, name, NULL);
    /* Without its safeguards, which are slow, GLib does not truncate a file. */
    g_remove(path);
    g_assert_true(g_file_set_contents_full(path, size ? bytes : "", (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

gboolean fuzz_may_leave_folder(GBytes *text)
{
    /* A step up, a word that starts with a slash, or the JSON escape of a dot or a slash. */
    static GRegex *way_out;
    if (!way_out)
        way_out =
            g_regex_new("\\.\\.|[\\x00-\\x20\"](/|\\\\[^\r\n])|\\\\u00[25]", G_REGEX_RAW, 0, NULL);
    gsize size = 0;
    const char *bytes = g_bytes_get_data(text, &size);
    return size > 0 && g_regex_match_full(way_out, bytes, (gssize)size, 0, 0, NULL, NULL);
}

gboolean fuzz_build_game(const Track *track, Theme *theme)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Game) game = game_build(track, theme, NULL, &error);
    if (!game)
        return fuzz_refused(error);
    g_autoptr(GBytes) nex = game_to_nex(game);
    NexProgram program;
    g_assert_true(nex_read(nex, &program, NULL));
    return TRUE;
}

void fuzz_check_track(const Track *track)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lap) lap = lap_compile(track, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(lap->n_segments, ==, track_n_segments(track));

    g_autofree char *text = track_to_text(track);
    g_autoptr(Track) again = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_true(track_equal(track, again));
}
