#include "editor/export/export-job.h"

#include "editor/document/document.h"
#include "editor/export/emulator.h"
#include "editor/game/game.h"
#include "editor/widgets/job.h"
#include "engine/base/path.h"
#include "export/game/project.h"
#include "export/pages/pages.h"
#include "export/web/web-page.h"

#define FAILURE "Could Not Export"

typedef struct {
    ExportKind kind;
    char *path;
    WriteAttempt attempt;
    GPtrArray *inputs;
    GError *refusal; /* of the write */
    /* Of one track */
    Track *track;
    Theme *theme;
    GameOptions options;
    /* Of a game */
    GameFile *file;
    char *folder;
    guint n_warnings;

    gboolean needs_2mb;
    LastExport *last;
    void (*exported)(GtkWidget *parent, const char *report);
} Export;

/* A suffix that was typed outranks the menu's entry. */
static gboolean is_web_page(const Export *export)
{
    return web_page_is_path(export->path) ||
           (export->kind == EXPORT_WEB_GAME && !path_has_suffix(export->path, ".nex"));
}

static Game *build_project(EditorJob *job, Export *export, GError **error)
{
    g_autoptr(Project) project =
        project_load(export->file, export->folder, build_load_theme, NULL, error);
    if (!project || !editor_job_goes_on(job))
        return NULL;
    g_ptr_array_extend_and_steal(export->inputs, project_input_files(project));
    g_autoptr(GPtrArray) warnings = project_warnings(project);
    export->n_warnings = warnings->len;
    return project_build(project, NULL, error);
}

static gboolean run(EditorJob *job, gpointer data, GError **error)
{
    Export *export = data;
    g_autoptr(Game) game = export->file
                               ? build_project(job, export, error)
                               : game_build(export->track, export->theme, &export->options, error);
    if (!game || !editor_job_goes_on(job))
        return FALSE;
    if (export->kind == EXPORT_PAGES) {
        game_write_pages(game, export->path, export->attempt.flags, &export->refusal);
    } else if (output_check_inputs(export->path, export->inputs, &export->refusal)) {
        if (is_web_page(export)) {
            web_page_write(game, export->path, export->attempt.flags, &export->refusal);
        } else {
            export->needs_2mb = game_needs_2mb(game);
            game_write_nex(game, export->path, export->attempt.flags, &export->refusal);
        }
    }
    return TRUE;
}

static void finish(GtkWidget *parent, gpointer data)
{
    const Export *export = data;
    if (export->refusal) {
        editor_write_failed(parent, &export->attempt, FAILURE, export->refusal);
        return;
    }
    last_export_set_place(export->last, export->kind, export->path);
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *report = g_strdup_printf(
        "Exported to “%s”%s%s", name, export->n_warnings ? ", despite its warnings" : "",
        export->needs_2mb ? "; it needs a Next with 2 MB" : "");
    export->exported(parent, report);
    if (export->kind != EXPORT_PAGES && !is_web_page(export))
        emulator_start_if_wanted(parent, export->path);
}

static void free_export(gpointer data)
{
    Export *export = data;
    g_clear_pointer(&export->track, track_free);
    g_clear_pointer(&export->theme, theme_unref);
    g_clear_pointer(&export->file, game_file_free);
    g_free(export->folder);
    last_export_unref(export->last);
    g_ptr_array_unref(export->inputs);
    g_clear_error(&export->refusal);
    g_free(export->path);
    g_free(export);
}

static void take_track(Export *export, EditorDocument *document)
{
    const Build *build = editor_document_build(document);
    export->inputs = editor_document_inputs(document);
    export->track = track_copy(build_played_track(build));
    export->theme = theme_ref(build->theme);
    if (export->kind == EXPORT_TEST_DRIVE)
        export->options = (GameOptions){.skip_title = TRUE,
                                        .start_segment = (guint)editor_document_playhead(document)};
}

static void take_game(Export *export, EditorGame *game)
{
    export->inputs = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(export->inputs, g_strdup(editor_file_path(EDITOR_FILE(game))));
    export->file = game_file_copy(editor_game_file(game));
    export->folder = g_strdup(editor_game_folder(game));
}

void export_job_start(GtkWidget *parent, EditorFile *file, LastExport *last, ExportKind kind,
                      const WriteAttempt *attempt,
                      void (*exported)(GtkWidget *parent, const char *report))
{
    static const EditorJobKind job = {"Exporting…", FAILURE, run, finish, free_export};
    Export export = {kind, g_strdup(attempt->path), *attempt, .last = last_export_ref(last),
                     .exported = exported};
    export.attempt.path = export.path;
    if (EDITOR_IS_GAME(file))
        take_game(&export, EDITOR_GAME(file));
    else
        take_track(&export, EDITOR_DOCUMENT(file));
    editor_job_start(parent, &job, g_memdup2(&export, sizeof export));
}
