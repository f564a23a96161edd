#include "editor/theme/theme-change.h"

#include "editor/document/bake-queue.h"
#include "editor/document/theme-copy.h"
#include "editor/theme/art-notices.h"

typedef struct {
    ThemeChange change;
    char *json_path;
    const char *extends; /* the stock theme, if the JSON file is a new one */
    ThemeOrder order;
    Look old_look;
    ThemeDraft draft;
    char *new_text;
    gboolean is_written; /* and the track has not yet taken it */
} Job;

/* After an undo there is one, which serves again if it only adds kinds to the stock theme. */
static const char *theme_made_before(EditorDocument *document, const char *stock)
{
    const char *name = theme_places_made_from(editor_document_themes(document), stock);
    g_auto(ThemeChain) chain = {0};
    if (!name || !theme_chain_load(&chain, name, editor_document_folder(document), NULL))
        return NULL;
    json_t *kinds = json_member(chain.json, "kinds");
    guint index = 0;
    for (void *at = json_object_iter(kinds); at; at = json_object_iter_next(kinds, at))
        if (theme_find_kind(editor_document_theme(document), json_object_iter_key(at), &index,
                            NULL))
            return NULL;
    return json_object_size(chain.json) == (kinds ? 2 : 1) ? name : NULL;
}

static void order_new_theme(Job *job, EditorDocument *document)
{
    g_autofree char *folder = theme_new_folder(editor_document_path(document));
    g_autofree char *name = theme_name_at(folder, editor_document_folder(document));
    job->json_path = g_build_filename(folder, THEME_FILE_NAME, NULL);
    theme_order_init(&job->order, document, name);
}

static gboolean start(gpointer data, EditorDocument *document)
{
    Job *job = data;
    const char *name = editor_document_track(document)->theme;
    job->change.old_theme = theme_ref(editor_document_theme(document));
    job->change.look = &job->order.look;
    job->old_look = editor_document_track(document)->look;
    int stock = theme_stock_index(name);
    if (stock >= 0 && !(name = theme_made_before(document, theme_stock_names()[stock]))) {
        job->extends = theme_stock_names()[stock];
        order_new_theme(job, document);
        return TRUE;
    }
    theme_order_init(&job->order, document, name);
    ThemeFile file = {0};
    if (editor_document_build(document)->theme_error ||
        !theme_file_find(&file, name, job->order.base, NULL)) {
        g_set_error(&job->order.error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "the track's theme is missing or broken; mend it, or choose another");
        return FALSE;
    }
    job->json_path = g_canonicalize_filename(file.path, NULL);
    theme_file_clear(&file);
    return TRUE;
}

static void write_and_bake(gpointer data)
{
    Job *job = data;
    GError **error = &job->order.error;
    if (!theme_draft_open(&job->draft, job->json_path, job->extends, error) ||
        !job->change.plan(&job->change, &job->draft, error))
        return;
    job->new_text = theme_draft_finish(&job->draft);
    job->is_written = file_changes_make(job->draft.files, job->draft.folder, error);
    if (job->is_written)
        theme_order_fill(&job->order);
}

static gboolean commit(Job *job, EditorDocument *document)
{
    ThemeChange *change = &job->change;
    Edit edit = editor_document_begin(document, change->label, change->continues);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(job->order.name);
    if (!look_equal(&job->order.look, &job->old_look))
        edit.track->look = job->order.look;
    if (!change->stays && !g_str_equal(job->draft.text, job->new_text)) {
        edit.theme_before = job->draft.text;
        edit.theme_after = job->new_text;
    }
    change->new_theme = job->order.theme;
    if (change->edit)
        change->edit(change, &edit, document);
    editor_document_offer_theme(document, job->order.theme);
    gboolean is_accepted = editor_document_commit(document, edit);
    editor_document_offer_theme(document, NULL);
    return is_accepted;
}

/* Without the folders of the files that it may name. */
static void refuse(const Job *job, EditorDocument *document)
{
    g_autoptr(GError) error = g_error_copy(job->order.error);
    const char *files[] = {job->json_path, job->change.paths ? job->change.paths[0] : NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        char *brief = files[i] ? art_brief_message(error, files[i]) : g_strdup(error->message);
        g_free(error->message);
        error->message = brief;
    }
    g_prefix_error(&error, "theme: ");
    editor_document_refuse(document, job->change.label, error);
}

static void finish(gpointer data, EditorDocument *document)
{
    Job *job = data;
    if (job->order.error) {
        refuse(job, document);
    } else if (commit(job, document)) {
        job->is_written = FALSE;
        if (job->change.paths)
            art_warn_of_gaps(document);
        if (job->extends)
            theme_places_get(editor_document_themes(document), job->order.name)->extends =
                job->extends;
        if (job->change.done)
            job->change.done(&job->change, document);
    }
}

static void free_job(gpointer data)
{
    g_autofree Job *job = data;
    if (job->is_written)
        file_changes_take_back(job->draft.files, job->draft.folder);
    theme_draft_clear(&job->draft);
    theme_order_clear(&job->order);
    g_clear_pointer(&job->change.old_theme, theme_unref);
    json_decref(job->change.values);
    g_strfreev(job->change.paths);
    g_free(job->json_path);
    g_free(job->new_text);
}

static const BakeJob job_kind = {start, write_and_bake, finish, free_job};

gboolean theme_change_is_waiting(EditorDocument *document)
{
    return bake_queue_last_waiting(document, &job_kind) != NULL;
}

void theme_change_start(EditorDocument *document, ThemeChange change)
{
    /* A drag may outrun the baking, and then only its latest value is wanted. */
    Job *waiting = bake_queue_last_waiting(document, &job_kind);
    if (waiting && change.continues && waiting->change.label == change.label &&
        art_equal(waiting->change.art, change.art)) {
        json_decref(waiting->change.values);
        waiting->change.values = change.values;
        return;
    }
    for (char **path = change.paths; path && *path; path++) {
        g_autofree char *given = *path;
        *path = g_canonicalize_filename(given, NULL);
    }
    Job *job = g_new0(Job, 1);
    job->change = change;
    bake_queue_add(document, &job_kind, job);
}
