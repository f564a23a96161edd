#include "editor/document/build.h"

#include "editor/document/history-text.h"
#include "engine/base/cancel.h"
#include "export/art/baked.h"
#include "export/art/theme-ground.h"

Theme *build_load_theme(const char *name, const char *base, GError **error)
{
    static GMutex mutex;
    static GData *stock_themes;
    int stock = theme_stock_index(name);
    if (stock < 0)
        return theme_load(name, base, error);
    name = theme_stock_names()[stock];
    g_mutex_lock(&mutex);
    Theme *theme = g_datalist_get_data(&stock_themes, name);
    if (!theme) {
        /* Others may be waiting for it, so Cancel does not apply. */
        g_autoptr(GCancellable) never = g_cancellable_new();
        g_cancellable_push_current(never);
        theme = theme_load(name, base, error);
        g_cancellable_pop_current(never);
        g_datalist_set_data(&stock_themes, name, theme);
    }
    g_mutex_unlock(&mutex);
    return theme ? theme_ref(theme) : NULL;
}

/* By name, which mends a typing slip, among the kinds that stand beside the road. */
static const char *stand_in_for(const Theme *theme, const char *kind)
{
    const char *names[THEME_MAX_KINDS + 1] = {0};
    for (guint i = 0, n_names = 0; i < theme_n_kinds(theme); i++)
        if (!theme_baked_art(theme)->kinds[i].spans_road)
            names[n_names++] = theme_kind_name(theme, i);
    return names[0] ? nearest_word(kind, names) : kind;
}

/* `played` remembers the answers. */
static const char *kind_to_play(Build *build, GHashTable *played, const char *kind)
{
    const char *answer = g_hash_table_lookup(played, kind);
    guint index = 0;
    if (answer)
        return answer;
    if (theme_find_kind(build->theme, kind, &index, NULL)) {
        answer = kind;
    } else {
        answer = stand_in_for(build->theme, kind);
        g_ptr_array_add(build->missing, (gpointer)kind);
    }
    g_hash_table_insert(played, (gpointer)kind, (gpointer)answer);
    return answer;
}

static Section *stand_in_section(Build *build, guint index)
{
    if (!build->stand_in_track)
        build->stand_in_track = track_copy(build->track);
    return track_section(build->stand_in_track, index);
}

static gboolean lacks_ground(Build *build, const char *ground)
{
    guint index = 0;
    if (g_ptr_array_find(build->missing_grounds, ground, NULL))
        return TRUE;
    if (theme_find_ground(build->theme, ground, &index, NULL))
        return FALSE;
    g_ptr_array_add(build->missing_grounds, (gpointer)ground);
    return TRUE;
}

static void lay_stand_ins(Build *build)
{
    const char *stand_in = g_intern_static_string(GROUND_DEFAULT);
    for (guint i = 0; i < build->track->sections->len; i++) {
        const Surroundings *wanted = &track_section(build->track, i)->surroundings;
        if (lacks_ground(build, wanted->left))
            stand_in_section(build, i)->surroundings.left = stand_in;
        if (lacks_ground(build, wanted->right))
            stand_in_section(build, i)->surroundings.right = stand_in;
    }
}

static void place_stand_ins(Build *build)
{
    g_autoptr(GHashTable) played = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < build->track->sections->len; i++) {
        const Section *section = track_section(build->track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            const char *kind = section_placement(section, j)->kind;
            const char *stand_in = kind_to_play(build, played, kind);
            if (stand_in != kind)
                placement_set_kind(section_placement(stand_in_section(build, i), j), stand_in);
        }
    }
}

Build *build_new(const Build *earlier, const Track *track, Theme *theme, const char *theme_error,
                 GError **error)
{
    /* The game's build checks all the rest. */
    if (!look_validate(&track->look, error))
        return NULL;
    g_autoptr(Build) build = g_atomic_rc_box_new0(Build);
    build->track = track_copy(track);
    build->theme = theme_with_look(theme, &track->look);
    build->theme_error = g_strdup(theme_error);
    build->missing = g_ptr_array_new();
    build->missing_grounds = g_ptr_array_new();
    place_stand_ins(build);
    lay_stand_ins(build);
    build->game = game_build(build_played_track(build), build->theme,
                             &(GameOptions){.earlier = earlier ? earlier->game : NULL}, error);
    if (!build->game)
        return NULL;
    build->section_texts = section_texts_new(track, earlier ? earlier->track : NULL,
                                             earlier ? earlier->section_texts : NULL);
    return g_steal_pointer(&build);
}

Build *build_with_any_theme(const Track *track, const char *base, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Theme) theme = build_load_theme(track->theme, base, &cause);
    Build *build = theme ? build_new(NULL, track, theme, NULL, &cause) : NULL;
    if (build)
        return build;
    if (!work_goes_on(error))
        return NULL;
    g_assert(cause);
    g_autofree char *message = g_utf8_make_valid(cause->message, -1);
    g_autoptr(Theme) stock = build_load_theme(STAND_IN_THEME, base, error);
    return stock ? build_new(NULL, track, stock, message, error) : NULL;
}

Build *build_ref(const Build *build)
{
    return g_atomic_rc_box_acquire((Build *)build);
}

static void clear_build(gpointer data)
{
    Build *build = data;
    g_clear_pointer(&build->game, game_unref);
    g_clear_pointer(&build->stand_in_track, track_free);
    g_clear_pointer(&build->section_texts, g_ptr_array_unref);
    theme_unref(build->theme);
    track_free(build->track);
    g_ptr_array_unref(build->missing);
    g_ptr_array_unref(build->missing_grounds);
    g_free(build->theme_error);
}

void build_free(Build *build)
{
    g_atomic_rc_box_release_full(build, clear_build);
}

gboolean build_has_stand_ins(const Build *build)
{
    return build->theme_error || build->stand_in_track;
}

const Track *build_played_track(const Build *build)
{
    return build->stand_in_track ? build->stand_in_track : build->track;
}
