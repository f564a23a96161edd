#include "editor/game/game.h"

#include "editor/game/game-folder.h"
#include "engine/base/path.h"

#include <string.h>

struct _EditorGame {
    EditorFile parent;
    GameFile *file;
    char *folder;
    /* The history knows a path by its index here, so Save As renames it in every step at once. */
    GPtrArray *names;
    gboolean may_continue; /* the last step */
    Report *report;
    Showing showing;
    char *audition_name;
    Tune *audition;
};

G_DEFINE_FINAL_TYPE(EditorGame, editor_game, EDITOR_TYPE_FILE)

static const Selection no_selection;

const GameFile *editor_game_file(EditorGame *self)
{
    return self->file;
}

const char *editor_game_folder(EditorGame *self)
{
    return self->folder;
}

gboolean game_lists_track(const GameFile *file, const char *folder, const char *track_path)
{
    for (char **name = file->tracks; *name; name++) {
        g_autofree char *path = path_resolve(folder, *name);
        if (path_is_same_file(path, track_path))
            return TRUE;
    }
    return FALSE;
}

/* History */

static void name_to_number(char **name, gpointer names)
{
    guint number = ((GPtrArray *)names)->len;
    if (!g_ptr_array_find_with_equal_func(names, *name, g_str_equal, &number))
        g_ptr_array_add(names, g_strdup(*name));
    g_free(*name);
    *name = g_strdup_printf("%u", number);
}

static void number_to_name(char **name, gpointer names)
{
    g_autofree char *number = *name;
    *name = g_strdup(((GPtrArray *)names)->pdata[g_ascii_strtoull(number, NULL, 10)]);
}

static char *to_history(EditorGame *self)
{
    g_autoptr(GameFile) numbered = game_file_copy(self->file);
    game_file_visit_paths(numbered, name_to_number, self->names);
    return game_file_to_text(numbered);
}

static GameFile *from_history(const char *text, GPtrArray *names)
{
    g_autoptr(GError) error = NULL;
    GameFile *file = game_file_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    game_file_visit_paths(file, number_to_name, names);
    return file;
}

static void adopt(EditorGame *self, GameFile *file)
{
    g_clear_pointer(&self->file, game_file_free);
    self->file = file;
    self->may_continue = FALSE;
    self->showing.track = MIN(self->showing.track, g_strv_length(file->tracks) - 1);
    self->showing.car = MIN(self->showing.car, MAX(file->cars->len, 1) - 1);
}

static gboolean record_step(EditorGame *self, const char *label)
{
    g_autofree char *text = to_history(self);
    return history_record(editor_file_history(EDITOR_FILE(self)), text, label, no_selection,
                          no_selection);
}

gboolean editor_game_commit(EditorGame *self, GameFile *edited, const char *label,
                            gboolean continues)
{
    g_autoptr(GameFile) file = edited;
    g_autoptr(GError) error = NULL;
    if (!record_validate(&game_file_table, file, &error)) {
        editor_file_refuse(EDITOR_FILE(self), label, error);
        return FALSE;
    }
    if (record_equal(&game_file_table, file, self->file))
        return TRUE;
    History *history = editor_file_history(EDITOR_FILE(self));
    if (continues && self->may_continue &&
        g_strcmp0(history_label(history, HISTORY_UNDO), label) == 0)
        history_drop_last(history);
    adopt(self, g_steal_pointer(&file));
    self->may_continue = record_step(self, label);
    editor_file_emit_changed(EDITOR_FILE(self), CHANGED_CONTENTS);
    return TRUE;
}

gboolean editor_game_set_text(EditorGame *self, Slot slot, const char *text, const char *label,
                              gboolean continues)
{
    GameFile *edited = game_file_copy(self->file);
    slot_set_text(edited, slot, text);
    return editor_game_commit(self, edited, label, continues);
}

/* The first that differs, or else `usual`. */
static guint changed_car(const GArray *before, const GArray *after, guint usual)
{
    for (guint i = 0; i < after->len; i++)
        if (i == before->len || !record_equal(&game_car_table, &g_array_index(before, GameCar, i),
                                              &g_array_index(after, GameCar, i)))
            return i;
    return usual;
}

static void travel(EditorFile *file, HistoryDirection direction)
{
    EditorGame *self = EDITOR_GAME(file);
    History *history = editor_file_history(file);
    if (!history_label(history, direction))
        return;
    history_move(history, direction);
    GameFile *reached = from_history(history_text(history), self->names);
    /* Only one car is in sight, and a step that changed another would seem to do nothing. */
    self->showing.car = changed_car(self->file->cars, reached->cars, self->showing.car);
    adopt(self, reached);
    editor_file_emit_changed(file, CHANGED_CONTENTS | CHANGED_SHOWING);
}

/* The file */

/* Takes `file`. */
static EditorGame *game_new(GameFile *file, const char *path, const char *checksum,
                            gboolean unsaved)
{
    EditorGame *self = g_object_new(EDITOR_TYPE_GAME, NULL);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    self->folder = game_file_folder(path);
    adopt(self, file);
    g_autofree char *text = to_history(self);
    editor_file_start(EDITOR_FILE(self), text, absolute, checksum, unsaved);
    return self;
}

EditorGame *editor_game_open(const char *path, GError **error)
{
    /* The checksum first, so that a change between the two is noticed. */
    g_autofree char *checksum = file_checksum(path);
    GameFile *file = game_file_load(path, error);
    return file ? game_new(file, path, checksum, FALSE) : NULL;
}

EditorGame *editor_game_recover(const Draft *draft, GError **error)
{
    g_autofree char *text = draft_text(draft, GAME_NOUN), *path = draft_file_path(draft);
    g_autofree char *checksum = draft_checksum(draft);
    if (!path) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "the draft names no game file");
        return NULL;
    }
    GameFile *file = game_file_parse(text, strlen(text), error);
    if (!file)
        path_prefix_error(error, path);
    return file ? game_new(file, path, checksum, TRUE) : NULL;
}

static gboolean reload(EditorFile *file, GError **error)
{
    const char *path = editor_file_path(file);
    g_autofree char *checksum = file_checksum(path);
    GameFile *loaded = game_file_load(path, error);
    if (!loaded)
        return FALSE;
    adopt(EDITOR_GAME(file), loaded);
    record_step(EDITOR_GAME(file), "reload the file");
    editor_file_mark_saved(file, path, checksum);
    editor_file_emit_changed(file, CHANGED_CONTENTS | CHANGED_FILE);
    return TRUE;
}

static void note_name(char **name, gpointer names)
{
    g_hash_table_add(names, g_strdup(*name));
}

/* The names as they are in another folder. The files now in use are copied there. */
static GPtrArray *move_names(EditorGame *self, const char *folder, GError **error)
{
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GameFile) file = game_file_copy(self->file);
    game_file_visit_paths(file, note_name, used);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->names->len; i++) {
        const char *name = self->names->pdata[i];
        char *moved =
            game_folder_move(folder, name, self->folder, g_hash_table_contains(used, name), error);
        if (!moved)
            return NULL;
        g_ptr_array_add(names, moved);
    }
    return g_steal_pointer(&names);
}

static gboolean save(EditorFile *file, const char *path, OutputFlags flags, GError **error)
{
    EditorGame *self = EDITOR_GAME(file);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = game_file_folder(absolute);
    gboolean moves = !path_is_same_file(folder, self->folder);
    if (!output_check(absolute, FILE_GAME, flags, error))
        return FALSE;
    g_autoptr(GPtrArray) names =
        moves ? move_names(self, folder, error) : g_ptr_array_ref(self->names);
    g_autoptr(GameFile) saved =
        names ? from_history(history_text(editor_file_history(file)), names) : NULL;
    if (!saved || !game_file_save(saved, absolute, flags, error))
        return FALSE;

    g_autofree char *text = game_file_to_text(saved), *checksum = text_checksum(text);
    g_ptr_array_unref(self->names);
    self->names = g_steal_pointer(&names);
    g_free(self->folder);
    self->folder = g_steal_pointer(&folder);
    adopt(self, g_steal_pointer(&saved));
    editor_file_mark_saved(file, absolute, checksum);
    editor_file_emit_changed(file, CHANGED_FILE | (moves ? CHANGED_CONTENTS : 0));
    if (moves)
        editor_file_notice(file, "The game now uses the tracks, art and tunes in its new folder");
    return TRUE;
}

/* The preview */

Report *editor_game_report(EditorGame *self)
{
    return self->report;
}

void editor_game_set_report(EditorGame *self, Report *report)
{
    g_clear_pointer(&self->report, report_unref);
    self->report = report;
    editor_file_emit_changed(EDITOR_FILE(self), CHANGED_REPORT);
}

Showing editor_game_showing(EditorGame *self)
{
    return self->showing;
}

void editor_game_show(EditorGame *self, Showing showing)
{
    if (memcmp(&showing, &self->showing, sizeof showing) == 0)
        return;
    self->showing = showing;
    editor_file_emit_changed(EDITOR_FILE(self), CHANGED_SHOWING);
}

void editor_game_show_view(EditorGame *self, View view)
{
    if (view != self->showing.view)
        editor_game_show(self, (Showing){view, self->showing.track, self->showing.car, 0});
}

void editor_game_audition(EditorGame *self, const char *name, Tune *tune)
{
    g_free(self->audition_name);
    g_clear_pointer(&self->audition, tune_unref);
    self->audition_name = g_strdup(name);
    self->audition = tune ? tune_ref(tune) : NULL;
    editor_file_emit_changed(EDITOR_FILE(self), CHANGED_AUDITION);
}

const char *editor_game_audition_name(EditorGame *self)
{
    return self->audition_name;
}

Tune *editor_game_audition_tune(EditorGame *self)
{
    return self->audition;
}

static const char *name_of(EditorFile *file)
{
    return EDITOR_GAME(file)->file->name;
}

static const char *folder_of(EditorFile *file)
{
    return EDITOR_GAME(file)->folder;
}

static char *to_text(EditorFile *file)
{
    return game_file_to_text(EDITOR_GAME(file)->file);
}

static void editor_game_finalize(GObject *object)
{
    EditorGame *self = EDITOR_GAME(object);
    game_file_free(self->file);
    g_free(self->folder);
    g_ptr_array_unref(self->names);
    g_clear_pointer(&self->report, report_unref);
    g_free(self->audition_name);
    g_clear_pointer(&self->audition, tune_unref);
    G_OBJECT_CLASS(editor_game_parent_class)->finalize(object);
}

static void editor_game_class_init(EditorGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_game_finalize;
    EditorFileClass *file = EDITOR_FILE_CLASS(klass);
    file->noun = GAME_NOUN;
    file->plural = GAME_TYPE;
    file->suffix = GAME_SUFFIX;
    file->name = name_of;
    file->folder = folder_of;
    file->to_text = to_text;
    file->save = save;
    file->reload = reload;
    file->travel = travel;
}

static void editor_game_init(EditorGame *self)
{
    self->names = g_ptr_array_new_with_free_func(g_free);
    self->showing.view = VIEW_TITLE;
}
