/* The three exports. */
#include "editor/widgets/job.h"
#include "editor/window/window-private.h"

#include <string.h>

#define GAME_TYPE "ZX Spectrum Next programs"
#define GAME_SUFFIX "nex"

typedef struct {
    Track *track;
    Theme *theme;
    GameOptions options;
    gboolean (*write)(const Game *game, const char *path, GError **error);
    char *path;
    gboolean needs_2mb;
} Export;

static gboolean run_export(EditorJob *job, gpointer data, GError **error)
{
    Export *export = data;
    g_autoptr(Game) game = game_build(export->track, export->theme, &export->options, error);
    if (!game || !editor_job_goes_on(job))
        return FALSE;
    export->needs_2mb = game_needs_2mb(game);
    return export->write(game, export->path, error);
}

static void report_export(GtkWidget *window, gpointer data)
{
    const Export *export = data;
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *text = g_strdup_printf("Exported to “%s”%s", name,
                                            export->needs_2mb ? "; it needs a Next with 2 MB" : "");
    window_toast(EDITOR_WINDOW(window), text);
}

static void free_export(gpointer data)
{
    Export *export = data;
    track_free(export->track);
    theme_unref(export->theme);
    g_free(export->path);
    g_free(export);
}

static void start_export(EditorWindow *self, const char *path, Export export)
{
    static const EditorJobKind kind = {"Exporting…", "Could Not Export", run_export, report_export,
                                       free_export};
    const Build *build = editor_document_build(self->document);
    export.track = track_copy(build_played_track(build));
    export.theme = theme_ref(build->theme);
    export.path = g_strdup(path);
    editor_job_start(GTK_WIDGET(self), &kind, g_memdup2(&export, sizeof export));
}

static void ask_for_nex(EditorWindow *self, const char *title, const char *beside,
                        const char *ending, void (*chosen)(EditorWindow *self, const char *path))
{
    g_autofree char *name = window_suggest_name(self, beside, ending);
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){title, "_Export", GTK_FILE_CHOOSER_ACTION_SAVE, GAME_TYPE,
                                        GAME_SUFFIX, beside, name, ON_CHOSEN(chosen), NULL});
}

static void export_game_to(EditorWindow *self, const char *path)
{
    g_free(self->export_path);
    self->export_path = g_strdup(path);
    start_export(self, path, (Export){.write = game_write_nex});
}

static void choose_game(EditorWindow *self)
{
    ask_for_nex(self, "Export Game",
                self->export_path ? self->export_path : editor_document_path(self->document),
                "." GAME_SUFFIX, export_game_to);
}

static void export_test_drive_to(EditorWindow *self, const char *path)
{
    const GameOptions options = {.skip_title = TRUE,
                                 .start_segment = (guint)editor_document_playhead(self->document)};
    start_export(self, path, (Export){.options = options, .write = game_write_nex});
}

static void choose_test_drive(EditorWindow *self)
{
    ask_for_nex(self, "Export Test Drive", editor_document_path(self->document),
                "-test." GAME_SUFFIX, export_test_drive_to);
}

static void export_pages_to(EditorWindow *self, const char *folder)
{
    start_export(self, folder, (Export){.write = game_write_pages});
}

static void choose_pages(EditorWindow *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Export Track Pages", "_Export",
                                        GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                        .beside = editor_document_path(self->document),
                                        .chosen = ON_CHOSEN(export_pages_to)});
}

static void on_stand_ins_answered(EditorWindow *self, const char *response)
{
    if (strcmp(response, "destroy") == 0)
        self->after_warning(self);
}

static void after_warning_of_stand_ins(EditorWindow *self, WindowStep step)
{
    static const Question question = {"Export with Stand-ins?", "_Cancel", "_Export Anyway", NULL,
                                      on_stand_ins_answered};
    self->after_warning = step;
    if (build_has_stand_ins(editor_document_build(self->document)))
        window_ask(self, &question, "%s",
                   "Some of this track’s art is missing. The export would have the stand-ins that "
                   "the preview shows.");
    else
        step(self);
}

void window_export_game(EditorWindow *self)
{
    after_warning_of_stand_ins(self, choose_game);
}

void window_export_test_drive(EditorWindow *self)
{
    after_warning_of_stand_ins(self, choose_test_drive);
}

void window_export_pages(EditorWindow *self)
{
    after_warning_of_stand_ins(self, choose_pages);
}
