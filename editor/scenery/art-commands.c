#include "editor/scenery/art-commands.h"

#include "editor/document/bake-queue.h"
#include "editor/document/theme-copy.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/art-notices.h"
#include "editor/theme/own-theme.h"
#include "export/art/theme-file.h"

typedef struct {
    char *art_path, *json_path;
    const char *extends; /* the stock theme, if the JSON file is a new one */
    Theme *before;
    ThemeOrder order;
    char *kind;
    FileChanges *written; /* until the track has taken the kind */
} Import;

static void order_new_theme(Import *import, EditorDocument *document)
{
    g_autofree char *folder = theme_new_folder(editor_document_path(document));
    g_autofree char *name = theme_name_at(folder, editor_document_folder(document));
    import->json_path = g_build_filename(folder, THEME_FILE_NAME, NULL);
    theme_order_init(&import->order, document, name);
}

static gboolean find_own_theme(Import *import, EditorDocument *document)
{
    const char *name = editor_document_track(document)->theme;
    int stock = theme_stock_index(name);
    if (stock >= 0) {
        /* After an undo there is one already. */
        name = theme_places_made_from(editor_document_themes(document), theme_stock_names()[stock]);
        if (!name || !theme_is_readable(name, editor_document_folder(document))) {
            import->extends = theme_stock_names()[stock];
            order_new_theme(import, document);
            return TRUE;
        }
    }
    theme_order_init(&import->order, document, name);
    ThemeFile file = {0};
    if (editor_document_build(document)->theme_error ||
        !theme_file_find(&file, name, import->order.base, NULL)) {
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
    import->before = theme_ref(editor_document_theme(document));
    if (!find_own_theme(import, document))
        return FALSE;
    if (theme_n_own_kinds(import->before) < THEME_MAX_OWN_KINDS)
        return TRUE;
    g_set_error(&import->order.error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                "a theme may have at most %d kinds", THEME_MAX_OWN_KINDS);
    return FALSE;
}

static void write_and_bake(gpointer data)
{
    Import *import = data;
    const NewKind wanted = {import->art_path, import->json_path, import->extends, import->before,
                            &import->order.look};
    g_autoptr(FileChanges) files = own_theme_add_kind(&wanted, &import->kind, &import->order.error);
    g_autofree char *folder = g_path_get_dirname(import->json_path);
    if (!files || !file_changes_make(files, folder, &import->order.error))
        return;
    import->written = g_steal_pointer(&files);
    theme_order_fill(&import->order);
}

static gboolean commit_import(const Import *import, EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add the art", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(import->order.name);
    if (track_n_objects(edit.track) < TRACK_MAX_OBJECTS)
        edit_place_object(&edit, document, import->kind);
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
    } else if (commit_import(import, document)) {
        g_clear_pointer(&import->written, file_changes_free);
        art_warn_of_gaps(document);
        if (import->extends)
            theme_places_get(editor_document_themes(document), import->order.name)->extends =
                import->extends;
    }
}

static void free_import(gpointer data)
{
    g_autofree Import *import = data;
    if (import->written) {
        g_autofree char *folder = g_path_get_dirname(import->json_path);
        file_changes_take_back(import->written, folder);
        file_changes_free(import->written);
    }
    theme_order_clear(&import->order);
    g_clear_pointer(&import->before, theme_unref);
    g_free(import->kind);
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
