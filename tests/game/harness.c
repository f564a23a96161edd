#include "tests/game/harness.h"

#include "engine/racer/hardware.h"
#include "export/game/game-private.h"

#define CPU_3_5_MHZ 0

Theme *stock_theme(const char *name)
{
    static GHashTable *themes;
    if (!themes)
        themes = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(themes, name)) {
        g_autoptr(GError) error = NULL;
        g_hash_table_insert(themes, g_strdup(name), theme_load(name, ".", &error));
        g_assert_no_error(error);
    }
    return g_hash_table_lookup(themes, name);
}

Game *game_of_track(const Track *track, const GameOptions *options)
{
    g_autoptr(GError) error = NULL;
    Game *game = game_build(track, stock_theme(track->theme), options, &error);
    g_assert_no_error(error);
    return game;
}

void slow_down(Game *game)
{
    /* The copper has words to spare: row 0 has no WAIT, and a repeated row no scroll. */
    guint8 *rows = image_page(&game->image, PAGE_TABLES) + TABLES_COPPER + COPPER_ROW_SIZE;
    guint8 *last = rows + (gsize)(VIEW_ROWS - 1) * COPPER_ROW_SIZE + COPPER_ROW_SCROLL - 1;
    rows[0] = last[0] = REG_CPU_SPEED_07;
    rows[1] = CPU_3_5_MHZ;
    last[1] = CPU_28_MHZ;
}

Track *track_of_json(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(GError) error = NULL;
    Track *track = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return track;
}

Game *game_of_json(const char *json, const GameOptions *options)
{
    g_autoptr(Track) track = track_of_json(json);
    return game_of_track(track, options);
}

static gint compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static GPtrArray *tracks_in(const char *top, const char *below)
{
    g_autofree char *folder = g_build_filename(top, below, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        if (g_str_has_suffix(name, ".chicane"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_assert_cmpuint(paths->len, >, 0);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

GPtrArray *shipped_tracks(const char *top)
{
    return tracks_in(top, "tracks");
}

GPtrArray *released_tracks(const char *top)
{
    return tracks_in(top, "tests/game/released");
}

void run_frames(Session *session, guint frames)
{
    /* Nobody sees any but the last. */
    for (; frames > 0; frames--) {
        next_machine_set_rendering(session_machine(session), frames == 1);
        next_machine_run_frame(session_machine(session));
    }
}

NextMachine *boot_game(const Game *game, const NextConfig *config)
{
    g_autoptr(GBytes) nex = game_to_nex(game);
    g_autoptr(GError) error = NULL;
    NextMachine *machine = next_machine_new(config);
    next_machine_load_nex(machine, nex, &error);
    g_assert_no_error(error);
    next_machine_set_rendering(machine, FALSE);
    return machine;
}

NextKeys keys_of(const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    NextKeys keys = 0;
    for (char **name = list; *name; name++)
        keys |= next_keys_from_name(*name);
    return keys;
}

void press_keys(Session *session, const char *names, guint frames)
{
    next_machine_set_keys(session_machine(session), keys_of(names));
    run_frames(session, frames);
    next_machine_set_keys(session_machine(session), 0);
}

const guint32 *view_row(Session *session, guint row)
{
    return next_machine_screen(session_machine(session)) +
           (row + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH + NEXT_SCREEN_BORDER;
}

GBytes *copy_screen(const NextMachine *machine)
{
    return g_bytes_new(next_machine_screen(machine), SCREEN_BYTES);
}
