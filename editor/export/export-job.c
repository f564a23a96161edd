#include "editor/export/export-job.h"

#include "editor/export/emulator.h"
#include "editor/widgets/job.h"
#include "engine/base/path.h"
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
    /* Of a cup */
    Cup *cup;
    OpenTrack *open;

    gboolean needs_2mb;
    LastExport *last;
    void (*exported)(GtkWidget *parent, const char *report);
} Export;

static gboolean show_progress(gpointer job, double fraction)
{
    editor_job_set_progress(job, fraction);
    return editor_job_goes_on(job);
}

/* A suffix that was typed outranks the menu's entry. */
static gboolean is_web_page(const Export *export)
{
    return web_page_is_path(export->path) ||
           (export_kind_is_web(export->kind) && !path_has_suffix(export->path, ".nex"));
}

static gboolean run(EditorJob *job, gpointer data, GError **error)
{
    Export *export = data;
    g_autoptr(Game) game = export->cup
                               ? cup_build(export->cup, export->open, show_progress, job, error)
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
        "Exported to “%s”%s", name, export->needs_2mb ? "; it needs a Next with 2 MB" : "");
    export->exported(parent, report);
    if (export->kind != EXPORT_PAGES && !is_web_page(export))
        emulator_start_if_wanted(parent, export->path);
}

static void free_export(gpointer data)
{
    Export *export = data;
    g_clear_pointer(&export->track, track_free);
    g_clear_pointer(&export->theme, theme_unref);
    g_clear_pointer(&export->cup, cup_free);
    g_clear_pointer(&export->open, open_track_free);
    last_export_unref(export->last);
    g_ptr_array_unref(export->inputs);
    g_clear_error(&export->refusal);
    g_free(export->path);
    g_free(export);
}

void export_job_start(GtkWidget *parent, EditorDocument *document, LastExport *last,
                      ExportKind kind, const WriteAttempt *attempt,
                      void (*exported)(GtkWidget *parent, const char *report))
{
    static const EditorJobKind job = {"Exporting…", FAILURE, run, finish, free_export};
    Export export = {kind,
                     g_strdup(attempt->path),
                     *attempt,
                     editor_document_inputs(document),
                     .last = last_export_ref(last),
                     .exported = exported};
    export.attempt.path = export.path;
    if (export_kind_is_cup(kind)) {
        export.cup = cup_copy(last->cup);
        export.open = open_track_new(document);
    } else {
        const Build *build = editor_document_build(document);
        export.track = track_copy(build_played_track(build));
        export.theme = theme_ref(build->theme);
    }
    if (kind == EXPORT_TEST_DRIVE)
        export.options = (GameOptions){.skip_title = TRUE,
                                       .start_segment = (guint)editor_document_playhead(document)};
    editor_job_start(parent, &job, g_memdup2(&export, sizeof export));
}
