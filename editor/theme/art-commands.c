/*
 * The history holds only the track's text. So the step that adds a kind also gives it a size in the
 * track's look, and the files are written and taken back as that size comes and goes.
 */
#include "editor/theme/art-commands.h"

#include "editor/document/theme-path.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/art-watch.h"
#include "editor/theme/bake-queue.h"
#include "editor/theme/own-theme.h"
#include "export/art/theme-file.h"

typedef struct {
    char *kind;
    FileChanges *files;
    gboolean is_written;
} Addition;

static void clear_addition(gpointer data)
{
    Addition *addition = data;
    g_free(addition->kind);
    g_clear_pointer(&addition->files, file_changes_free);
}

char *art_theme_name(EditorDocument *document, const char *folder)
{
    if (!editor_document_path(document))
        return g_strdup(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *child = g_path_get_basename(folder);
    g_autofree char *name = g_strconcat("./", child, NULL);
    return theme_path_rebase(name, parent, editor_document_theme_base(document));
}

char *art_brief_message(const GError *error, const char *file)
{
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *folder = g_strconcat(parent, "/", NULL);
    g_autoptr(GString) message = g_string_new(error->message);
    g_string_replace(message, folder, "", 0);
    return g_utf8_make_valid(message->str, -1);
}

static void forget_additions(GArray *additions, gboolean written)
{
    for (guint i = additions->len; i-- > 0;)
        if (g_array_index(additions, Addition, i).is_written == written)
            g_array_remove_index(additions, i);
}

static void follow_history(EditorDocument *document, GArray *additions)
{
    for (guint i = additions->len; i-- > 0;) {
        Addition *addition = &g_array_index(additions, Addition, i);
        gboolean is_wanted = look_size(&editor_document_track(document)->look, addition->kind) > 0;
        if (is_wanted == addition->is_written)
            continue;
        g_autoptr(GError) error = NULL;
        addition->is_written = is_wanted;
        /* Files that the user has worked on since are the user's. */
        if (is_wanted ? !file_changes_apply(addition->files, &error)
                      : !file_changes_revert(addition->files))
            g_array_remove_index(additions, i);
        if (error)
            editor_document_notice(document, "Cannot bring the art back: %s", error->message);
        art_watch_reload(art_watch_of(document));
    }
}

static gboolean bring_theme_along(EditorDocument *document, GError **error)
{
    g_autofree char *path = g_strdup(editor_document_path(document));
    g_autofree char *folder = own_theme_new_folder(path);
    g_autoptr(FileChanges) copy =
        own_theme_copy(editor_document_track(document)->theme, folder, error);
    if (!copy || !file_changes_apply(copy, error))
        return FALSE;
    Edit edit = editor_document_begin(document, "move the theme beside the track", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = art_theme_name(document, folder);
    g_autoptr(Theme) same = theme_ref(editor_document_theme(document));
    editor_document_offer_theme(document, same);
    gboolean is_moved = editor_document_commit(document, edit);
    editor_document_offer_theme(document, NULL);
    return !is_moved || editor_document_save(document, path, error);
}

static void on_changed(EditorDocument *document, guint changes, GArray *additions)
{
    if (changes == CHANGED_ALL) {
        g_array_set_size(additions, 0);
    } else if (changes & CHANGED_TRACK) {
        follow_history(document, additions);
    } else if (changes & CHANGED_FILE && editor_document_path(document) &&
               !editor_document_is_modified(document)) {
        /* The saved track may use these kinds, so undo must no longer take them away. */
        forget_additions(additions, TRUE);
        g_autoptr(GError) error = NULL;
        if (own_theme_is_sheltered(editor_document_track(document)->theme) &&
            !editor_document_build(document)->theme_error && !bring_theme_along(document, &error))
            editor_document_notice(document, "The theme stays in your data folder: %s",
                                   error->message);
    }
}

static GArray *additions_of(EditorDocument *document)
{
    GArray *additions = g_object_get_data(G_OBJECT(document), "art-additions");
    if (!additions) {
        additions = g_array_new(FALSE, FALSE, sizeof(Addition));
        g_array_set_clear_func(additions, clear_addition);
        g_object_set_data_full(G_OBJECT(document), "art-additions", additions,
                               (GDestroyNotify)g_array_unref);
        g_signal_connect_after(document, "changed", G_CALLBACK(on_changed), additions);
    }
    return additions;
}

void art_follow_document(EditorDocument *document)
{
    additions_of(document);
}

typedef struct {
    char *art_path, *json_path;
    const char *extends;
    Addition addition;
    ThemeOrder order;
} Import;

static gboolean name_is_taken(const Import *import, EditorDocument *document, const char *name)
{
    guint kind = 0;
    return theme_find_kind(editor_document_theme(document), name, &kind, NULL) ||
           look_size(&import->order.look, name) ||
           own_theme_name_is_taken(import->json_path, name, import->art_path);
}

static char *free_kind_name(const Import *import, EditorDocument *document)
{
    g_autofree char *stem = own_theme_kind_name(import->art_path);
    char *name = g_strdup(stem);
    for (guint number = 2; name_is_taken(import, document, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%u", stem, number);
    }
    return name;
}

static gboolean find_own_theme(Import *import, EditorDocument *document)
{
    const char *current = editor_document_track(document)->theme;
    int stock = theme_stock_index(current);
    if (stock >= 0) {
        g_autofree char *folder = own_theme_new_folder(editor_document_path(document));
        g_autofree char *name = art_theme_name(document, folder);
        import->extends = theme_stock_names()[stock];
        import->json_path = g_build_filename(folder, THEME_FILE_NAME, NULL);
        theme_order_init(&import->order, document, name);
        return TRUE;
    }
    theme_order_init(&import->order, document, current);
    ThemeFile file = {0};
    if (editor_document_build(document)->theme_error ||
        !theme_file_find(&file, current, import->order.base, NULL)) {
        g_set_error(&import->order.error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "the track's theme is missing or broken; mend it, or choose another");
        return FALSE;
    }
    import->json_path = g_canonicalize_filename(file.path, NULL);
    theme_file_clear(&file);
    return TRUE;
}

static gboolean start_import(gpointer data, EditorDocument *document)
{
    Import *import = data;
    if (!find_own_theme(import, document))
        return FALSE;
    if (theme_n_kinds(editor_document_theme(document)) == THEME_MAX_KINDS) {
        g_set_error(&import->order.error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "a theme may have at most %d kinds", THEME_MAX_KINDS);
        return FALSE;
    }
    import->addition.kind = free_kind_name(import, document);
    return look_set_size(&import->order.look, import->addition.kind, 100, &import->order.error);
}

static void write_and_bake(gpointer data)
{
    Import *import = data;
    Addition *addition = &import->addition;
    addition->files = own_theme_add_kind(import->json_path, import->extends, addition->kind,
                                         import->art_path, &import->order.error);
    addition->is_written =
        addition->files && file_changes_apply(addition->files, &import->order.error);
    if (addition->is_written)
        theme_order_fill(&import->order);
}

static gboolean commit_import(const Import *import, EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add the art", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(import->order.name);
    look_set_size(&edit.track->look, import->addition.kind, 100, NULL);
    if (track_n_objects(edit.track) < TRACK_MAX_OBJECTS)
        edit_place_object(&edit, document, import->addition.kind);
    editor_document_offer_theme(document, import->order.theme);
    gboolean is_accepted = editor_document_commit(document, edit);
    editor_document_offer_theme(document, NULL);
    return is_accepted;
}

static void finish_import(gpointer data, EditorDocument *document)
{
    Import *import = data;
    if (import->order.error) {
        g_autofree char *cause = art_brief_message(import->order.error, import->art_path);
        editor_document_notice(document, "Cannot add the art: %s", cause);
        return;
    }
    /* Those that were undone can no longer be redone, and may have had the same name. */
    forget_additions(additions_of(document), FALSE);
    if (commit_import(import, document)) {
        g_array_append_val(additions_of(document), import->addition);
        import->addition = (Addition){0};
    }
}

static void free_import(gpointer data)
{
    g_autofree Import *import = data;
    if (import->addition.is_written)
        file_changes_revert(import->addition.files);
    clear_addition(&import->addition);
    theme_order_clear(&import->order);
    g_free(import->art_path);
    g_free(import->json_path);
}

void command_add_art(EditorDocument *document, const char *path)
{
    static const BakeJob job = {start_import, write_and_bake, finish_import, free_import};
    Import *import = g_new0(Import, 1);
    import->art_path = g_canonicalize_filename(path, NULL);
    bake_queue_add(document, &job, import);
}
