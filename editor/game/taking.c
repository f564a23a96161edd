#include "editor/game/taking.h"

#include "editor/game/game-folder.h"
#include "editor/game/game.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/job.h"
#include "engine/base/path.h"
#include "export/game/garage.h"

#include <string.h>

typedef struct {
    char *folder;
    GPtrArray *sources, *names; /* each name is that of its source's copy */
    guint n_copied;
    /* For a slot */
    Slot slot;
    gboolean replaces;
    Tune *tune; /* the last */
    /* For locating: the name that each source stands in for */
    GPtrArray *lost;
    gboolean first_is_track;
} Taking;

static EditorGame *game_of(gpointer panel)
{
    return EDITOR_GAME(editor_panel_file(panel));
}

static Taking *taking_new(EditorPanel *panel)
{
    Taking *taking = g_new0(Taking, 1);
    taking->folder = g_strdup(editor_game_folder(game_of(panel)));
    taking->sources = g_ptr_array_new_with_free_func(g_free);
    taking->names = g_ptr_array_new_with_free_func(g_free);
    taking->lost = g_ptr_array_new_with_free_func(g_free);
    return taking;
}

static void free_taking(gpointer data)
{
    g_autofree Taking *taking = data;
    g_free(taking->folder);
    g_ptr_array_unref(taking->sources);
    g_ptr_array_unref(taking->names);
    g_ptr_array_unref(taking->lost);
    g_clear_pointer(&taking->tune, tune_unref);
}

static gboolean check_track(const char *source, GError **error)
{
    if (g_str_has_prefix(source, SHIPPED_SCHEME))
        return TRUE;
    g_autoptr(Track) track = track_load(source, error);
    return track != NULL;
}

/* As the game will read it. */
static gboolean check_art(Slot slot, const char *path, GError **error)
{
    g_autoptr(GameFile) trial = game_file_new();
    g_autofree char *folder = g_path_get_dirname(path), *name = g_filename_display_basename(path);
    record_add_item(slot_field("cars"), trial);
    gboolean is_turn = g_str_has_prefix(slot.key, "cars.turned");
    slot_set_text(trial, (Slot){.key = is_turn ? SLOT_CAR_IMAGE : slot.key}, name);
    g_autoptr(Identity) identity = identity_load(trial, folder, NULL, error);
    if (!identity || !*slot_text(trial, (Slot){.key = SLOT_CAR_IMAGE}))
        return identity != NULL;
    g_autoptr(Lineup) lineup = lineup_new(build_load_theme);
    g_autoptr(Track) track = track_from_template(STARTER_TEMPLATE);
    lineup_add(lineup, track, folder, track->name, NULL);
    slot_insert_text(trial, (Slot){.key = SLOT_TRACKS}, STARTER_TEMPLATE);
    g_autoptr(Garage) garage = garage_load(trial, folder, lineup, NULL, error);
    return garage != NULL;
}

static gboolean check(Taking *taking, const char *source, GError **error)
{
    AssetKind kind = file_use_find(taking->slot.key)->kind;
    if (kind == ASSET_TRACK)
        return check_track(source, error);
    if (kind == ASSET_TUNE) {
        g_clear_pointer(&taking->tune, tune_unref);
        taking->tune = tune_load(source, error);
        return taking->tune || path_prefix_error(error, source);
    }
    gboolean is_model = kind == ASSET_CAR && file_kind_of(source) != FILE_PICTURE;
    return check_art((Slot){.key = is_model ? SLOT_CAR_MODEL : taking->slot.key}, source, error);
}

static gboolean copy_all(EditorJob *job, Taking *taking, GError **error)
{
    for (guint i = 0; i < taking->sources->len && editor_job_goes_on(job); i++) {
        char *name = game_folder_take(taking->folder, taking->sources->pdata[i], error);
        if (!name)
            return FALSE;
        g_ptr_array_add(taking->names, name);
        g_autofree char *path = path_resolve(taking->folder, name);
        taking->n_copied += !path_is_same_file(path, taking->sources->pdata[i]);
    }
    return editor_job_goes_on(job);
}

static gboolean check_and_copy(EditorJob *job, gpointer data, GError **error)
{
    Taking *taking = data;
    for (guint i = 0; i < taking->sources->len; i++)
        if (!check(taking, taking->sources->pdata[i], error))
            return FALSE;
    return copy_all(job, taking, error);
}

/* Save As may have moved the game meanwhile. */
static char *name_now(EditorGame *game, const Taking *taking, guint index)
{
    g_autofree char *path = path_resolve(taking->folder, taking->names->pdata[index]);
    return game_folder_name(editor_game_folder(game), path);
}

static void tell_of_copies(EditorGame *game, const Taking *taking)
{
    if (taking->n_copied == 1 && taking->names->len == 1)
        editor_file_notice(EDITOR_FILE(game), "The game uses a copy in its own folder: “%s”",
                           (const char *)taking->names->pdata[0]);
    else if (taking->n_copied > 0)
        editor_file_notice(EDITOR_FILE(game), "The game uses copies in its own folder");
}

static void put_in_slot(GtkWidget *panel, gpointer data)
{
    const Taking *taking = data;
    EditorGame *game = game_of(panel);
    Slot slot = taking->slot;
    const FileUse *use = file_use_find(slot.key);
    gboolean is_list = slot_field(slot.key)->type == FIELD_TEXTS;
    if (use->kind == ASSET_CAR && file_kind_of(taking->sources->pdata[0]) != FILE_PICTURE)
        slot.key = SLOT_CAR_MODEL;
    GameFile *edited = game_file_copy(editor_game_file(game));
    if (use->kind == ASSET_CAR && edited->cars->len == 0)
        record_add_item(slot_field("cars"), edited);
    g_autofree char *name = NULL;
    for (guint i = 0; i < taking->names->len; i++, slot.item++) {
        g_free(name);
        name = name_now(game, taking, i);
        if (is_list && (i > 0 || !taking->replaces))
            slot_insert_text(edited, slot, name);
        else
            slot_set_text(edited, slot, name);
    }
    g_autofree char *label =
        g_strconcat(is_list && !taking->replaces ? "add " : "set ", use->noun, NULL);
    if (!editor_game_commit(game, edited, label, FALSE))
        return;
    editor_game_show_view(game, file_use_view(use, editor_game_file(game)));
    if (taking->tune)
        editor_game_audition(game, name, taking->tune);
    tell_of_copies(game, taking);
}

void game_take_files(EditorPanel *panel, Slot slot, const char *const *sources, gboolean replaces)
{
    static const EditorJobKind kind = {"Reading…", "Could Not Use the File", check_and_copy,
                                       put_in_slot, free_taking};
    const FieldSpec *field = slot_field(slot.key);
    guint count = field->type == FIELD_TEXTS ? g_strv_length((GStrv)sources) : sources[0] != NULL;
    if (field->type == FIELD_TEXTS &&
        slot_n_items(editor_game_file(game_of(panel)), slot) + count - replaces >
            field->max_items) {
        editor_file_notice(editor_panel_file(panel), "Cannot add %s: there is room for only %u",
                           file_use_find(slot.key)->noun, field->max_items);
        return;
    }
    if (count == 0)
        return;
    Taking *taking = taking_new(panel);
    taking->slot = slot;
    taking->replaces = replaces;
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(taking->sources, g_strdup(sources[i]));
    editor_job_start(GTK_WIDGET(panel), &kind, taking);
}

/* Dropping anywhere */

static gboolean shows_car(View view)
{
    return view == VIEW_CARS || view == VIEW_RACE;
}

static const char *key_for_picture(const char *path, View view)
{
    if (view == VIEW_LOADING)
        return "loading_screen";
    if (view == VIEW_ENDING)
        return "ending.picture";
    if (shows_car(view))
        return SLOT_CAR_IMAGE;
    int width = 0, height = 0;
    gdk_pixbuf_get_file_info(path, &width, &height);
    return width >= 2 * height ? "logo" : "title_picture";
}

/* NULL if a game has no use for it. */
static const char *key_for(const char *path, View view)
{
    FileKind kind = file_kind_of(path);
    if (kind == FILE_TRACK)
        return SLOT_TRACKS;
    if (kind == FILE_PICTURE)
        return key_for_picture(path, view);
    if (kind == FILE_MESH || kind == FILE_MODEL)
        return shows_car(view) ? SLOT_CAR_IMAGE : "title_car";
    if (kind == FILE_TUNE)
        return view == VIEW_RACE                               ? SLOT_RACE_TUNES
               : view == VIEW_STANDINGS || view == VIEW_ENDING ? "music.results"
                                                               : "music.title";
    return kind == FILE_FONT ? "font" : NULL;
}

void game_take_dropped(EditorPanel *panel, const char *const *paths)
{
    Showing showing = editor_game_showing(game_of(panel));
    for (const char *const *path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        if (game_file_is_at(*path))
            gtk_widget_activate_action(GTK_WIDGET(panel), "win.open-beside", "^ay", *path);
        else if (!key_for(*path, showing.view))
            editor_file_notice(editor_panel_file(panel),
                               "“%s” is not a track, a picture, a mesh, a font or a tune", name);
    }
    for (const FileUse *use = file_uses; use->key; use++) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        for (const char *const *path = paths; *path; path++)
            if (g_strcmp0(key_for(*path, showing.view), use->key) == 0)
                g_strv_builder_add(builder, *path);
        g_auto(GStrv) sources = g_strv_builder_end(builder);
        game_take_files(panel, (Slot){use->key, showing.car, GAME_MAX_TRACKS},
                        (const char *const *)sources, FALSE);
    }
}

/* Locating */

static gboolean copy_located(EditorJob *job, gpointer data, GError **error)
{
    Taking *taking = data;
    return (!taking->first_is_track || check_track(taking->sources->pdata[0], error)) &&
           copy_all(job, taking, error);
}

static void rename_found(char **name, gpointer found)
{
    const char *new_name = g_hash_table_lookup(found, *name);
    if (new_name) {
        g_free(*name);
        *name = g_strdup(new_name);
    }
}

static void put_located(GtkWidget *panel, gpointer data)
{
    const Taking *taking = data;
    EditorGame *game = game_of(panel);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < taking->lost->len; i++)
        g_hash_table_insert(found, taking->lost->pdata[i], name_now(game, taking, i));
    GameFile *edited = game_file_copy(editor_game_file(game));
    game_file_visit_paths(edited, rename_found, found);
    if (editor_game_commit(game, edited, "locate a file", FALSE))
        tell_of_copies(game, taking);
}

static char *last_step(const char *name)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    return g_path_get_basename(slashed);
}

/* Beside the one that was found, or under its own name from that folder or the one above. */
static char *look_near(const char *found, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(found), *above = g_path_get_dirname(folder);
    g_autofree char *base = last_step(name);
    const char *const places[][2] = {{folder, name}, {above, name}, {folder, base}};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = path_resolve(places[i][0], places[i][1]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

void game_locate(EditorPanel *panel, const char *name, const char *path)
{
    static const EditorJobKind kind = {"Reading…", "Could Not Use the File", copy_located,
                                       put_located, free_taking};
    EditorGame *game = game_of(panel);
    Taking *taking = taking_new(panel);
    taking->first_is_track =
        g_strv_contains((const char *const *)editor_game_file(game)->tracks, name);
    g_ptr_array_add(taking->lost, g_strdup(name));
    g_ptr_array_add(taking->sources, g_strdup(path));
    const GPtrArray *missing = editor_game_report(game)->missing;
    for (guint i = 0; i < missing->len; i++) {
        const char *other = missing->pdata[i];
        char *near = g_str_equal(other, name) ? NULL : look_near(path, other);
        if (near) {
            g_ptr_array_add(taking->lost, g_strdup(other));
            g_ptr_array_add(taking->sources, near);
        }
    }
    editor_job_start(GTK_WIDGET(panel), &kind, taking);
}

void game_ask_to_locate(EditorPanel *panel, const char *name,
                        void (*located)(GtkWidget *panel, const char *path))
{
    g_autofree char *base = last_step(name), *title = g_strdup_printf("Locate “%s”", base);
    const char *dot = strrchr(base, '.');
    const char *suffix = dot && dot[1] ? dot + 1 : NULL;
    editor_ask_for_file(GTK_WIDGET(panel),
                        &(FileQuestion){title, "_Use", CHOOSE_FILE, suffix, suffix,
                                        editor_file_path(editor_panel_file(panel)),
                                        .chosen = located});
}
