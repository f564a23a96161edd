#include "tests/game/lineups.h"

const char *const released_names[] = {"alpine-pass", "cape-road", "coast-run", "desert-dash"};

const char *released_file(const char *name, const char *suffix)
{
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    return g_test_get_filename(G_TEST_DIST, "tests", "game", "released", file, NULL);
}

Track *released_track(const char *name)
{
    g_autoptr(GError) error = NULL;
    Track *track = track_load(released_file(name, ".chicane"), &error);
    g_assert_no_error(error);
    return track;
}

static void add_objects(Track *track, GRand *dice, int n_objects)
{
    const Theme *theme = stock_theme(track->theme);
    guint n_sections = track->sections->len;
    for (int i = 0; i < n_objects; i++) {
        Section *section = track_section(track, i * n_sections / n_objects);
        Placement *object =
            section_add_placement(section, theme_kind_name(theme, i % theme_n_own_kinds(theme)));
        object->at = g_rand_int_range(dice, 0, section->length);
        object->side = g_rand_boolean(dice) ? SIDE_LEFT : SIDE_RIGHT;
        object->offset = g_rand_int_range(dice, 0, 1500);
    }
}

Track *winding_track(guint32 seed, const char *theme, int n_segments, int n_objects)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Track *track = track_new();
    g_free(track->theme);
    track->theme = g_strdup(theme);
    track->rivals = TRACK_MAX_RIVALS;
    track->n_waves = 1;
    track->waves[0] = (Wave){30, g_rand_double_range(dice, 30, 60)};
    for (int left = n_segments; left > 0;) {
        int length = g_rand_int_range(dice, 20, 60);
        Section *section = track_insert_section(track, track->sections->len, MIN(length, left));
        section->curve = g_rand_double_range(dice, -3, 3);
        section->grade = g_rand_double_range(dice, -8, 8);
        section->lanes = g_rand_int_range(dice, 0, 8) ? TRACK_MAX_LANES : TRACK_MIN_LANES;
        left -= section->length;
    }
    add_objects(track, dice, n_objects);
    return track;
}

GPtrArray *tracks_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
}

Game *cup_of_tracks(const GPtrArray *tracks, const GameOptions *options, GError **error)
{
    g_autoptr(GPtrArray) themes = g_ptr_array_new_with_free_func((GDestroyNotify)theme_unref);
    GameEntry entries[GAME_MAX_TRACKS];
    for (guint i = 0; i < tracks->len; i++) {
        const Track *track = tracks->pdata[i];
        g_ptr_array_add(themes, theme_with_look(stock_theme(track->theme), &track->look));
        entries[i] = (GameEntry){track, themes->pdata[i], NULL};
    }
    Game *game = game_build_cup(entries, tracks->len, options, error);
    g_assert_true(game || error);
    return game;
}
