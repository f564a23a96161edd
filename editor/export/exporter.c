#include "editor/export/exporter.h"

#include "editor/document/file-name.h"
#include "editor/export/export-job.h"
#include "editor/game/game.h"
#include "editor/widgets/file-question.h"
#include "editor/widgets/job.h"

typedef void (*ExportStep)(EditorExporter *self);

struct _EditorExporter {
    EditorPanel parent; /* its child is an AdwSplitButton, which the window's template gives it */
    LastExport *last;
    char *game_path;          /* of the whole game, whatever has been exported since; or NULL */
    ExportKind kind;          /* of the one being asked about */
    ExportStep after_warning; /* the export that a question is holding up */
};

G_DEFINE_FINAL_TYPE(EditorExporter, editor_exporter, EDITOR_TYPE_PANEL)

typedef struct {
    const char *type, *suffix;
} Format;

static const Format nex = {"ZX Spectrum Next programs", "nex"}, web_page = {"Web pages", "html"};

static const struct {
    const char *title, *noun, *ending;
    const Format *format;
} kinds[N_EXPORT_KINDS] = {
    [EXPORT_GAME] = {"Export Game", "Game", ".nex", &nex},
    [EXPORT_TEST_DRIVE] = {"Export Test Drive", "Test Drive", "-test.nex", &nex},
    [EXPORT_PAGES] = {"Export Track Pages", "Track Pages", NULL, NULL},
    [EXPORT_WEB_GAME] = {"Export Web Page", "Web Page", ".html", &web_page},
};

static void label_button(EditorExporter *self)
{
    const LastExport *last = self->last;
    g_autofree char *place = last->path ? g_filename_display_name(last->path) : NULL;
    g_autofree char *tip =
        place ? g_strdup_printf("Write the %s to %s (F9)",
                                last->was_cup ? "Cup" : kinds[last->kind].noun, place)
              : g_strdup("Write a .nex That Boots on the Next (F9)");
    GtkWidget *button = adw_bin_get_child(ADW_BIN(self));
    adw_split_button_set_label(ADW_SPLIT_BUTTON(button), place ? "_Export Again" : "_Export Game");
    gtk_widget_set_tooltip_text(button, tip);
}

static void update(EditorPanel *panel, guint changes)
{
    EditorExporter *self = EDITOR_EXPORTER(panel);
    const char *path = editor_file_path(editor_panel_file(self));
    gboolean another_track = changes == CHANGED_ALL;
    if (another_track)
        g_clear_pointer(&self->game_path, g_free);
    if (!another_track && g_strcmp0(path, self->last->file_path) == 0)
        return;
    if (!another_track && !self->last->file_path) {
        last_export_set_file(self->last, path);
        return;
    }
    g_clear_pointer(&self->last, last_export_unref);
    self->last = last_export_load(path);
    label_button(self);
}

static void on_exported(GtkWidget *parent, const char *report)
{
    EditorExporter *self = EDITOR_EXPORTER(parent);
    if (self->last->path && self->last->kind == EXPORT_GAME) {
        g_free(self->game_path);
        self->game_path = g_strdup(self->last->path);
    }
    editor_file_notice(editor_panel_file(self), "%s", report);
    label_button(self);
}

static void write_export(EditorExporter *self, const char *path, OutputFlags flags)
{
    export_job_start(GTK_WIDGET(self), editor_panel_file(self), self->last, self->kind,
                     &(WriteAttempt){path, flags, .write = ON_WRITE(write_export)}, on_exported);
}

static void export_to(EditorExporter *self, const char *path)
{
    write_export(self, path, OUTPUT_DEFAULT);
}

/* Where this kind of export went before, or NULL. */
static const char *earlier_path(EditorExporter *self)
{
    if (self->last->path && self->last->kind == self->kind && !self->last->was_cup)
        return self->last->path;
    return self->kind == EXPORT_GAME ? self->game_path : NULL;
}

static char *suggest_name(EditorExporter *self)
{
    const char *earlier = earlier_path(self);
    return earlier ? g_filename_display_basename(earlier)
                   : file_name_after(editor_panel_file(self), kinds[self->kind].ending);
}

static void choose_place(EditorExporter *self)
{
    FileQuestion question = {kinds[self->kind].title,
                             "_Export",
                             CHOOSE_FOLDER,
                             .beside = earlier_path(self),
                             .chosen = ON_CHOSEN(export_to),
                             .write = ON_WRITE(write_export)};
    if (!question.beside || !g_file_test(question.beside, G_FILE_TEST_EXISTS))
        question.beside = self->last->file_path;
    g_autofree char *name = NULL;
    const Format *format = kinds[self->kind].format;
    if (format) {
        question.choice = CHOOSE_NEW_FILE;
        question.type = format->type;
        question.suffixes = format->suffix;
        name = suggest_name(self);
        question.name = name;
    }
    editor_ask_for_file(GTK_WIDGET(self), &question);
}

static void use_last_place(EditorExporter *self);

static void on_missing_place_answered(EditorExporter *self, Answer answer)
{
    if (answer == ANSWER_ACCEPT)
        use_last_place(self);
    else if (answer == ANSWER_OTHER)
        choose_place(self);
}

static void use_last_place(EditorExporter *self)
{
    static const Question question = {
        "The Last Place Is Gone",
        {"_Cancel", [ANSWER_OTHER] = "Choose _Another Place…", "_Try Again"},
        ON_ANSWER(on_missing_place_answered)};
    if (last_export_place_is_there(self->last)) {
        export_to(self, self->last->path);
        return;
    }
    g_autofree char *folder = last_export_folder(self->last);
    g_autofree char *shown = g_filename_display_name(folder);
    editor_ask(GTK_WIDGET(self), &question,
               "“%s” is not there. If it is on an SD card, put the card in and try again.", shown);
}

static void on_stand_ins_answered(EditorExporter *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        self->after_warning(self);
}

/* The windows in which the game's tracks have edits that their files lack. */
static GPtrArray *unsaved_tracks(EditorExporter *self)
{
    EditorGame *game = EDITOR_GAME(editor_panel_file(self));
    GPtrArray *windows = g_ptr_array_new();
    g_autoptr(GPtrArray) files = editor_open_files();
    for (guint i = 0; i < files->len; i++) {
        const char *path = editor_file_path(files->pdata[i]);
        if (path && editor_file_has_edits(files->pdata[i]) &&
            game_lists_track(editor_game_file(game), editor_game_folder(game), path))
            g_ptr_array_add(windows, editor_window_with(path));
    }
    return windows;
}

static void on_unsaved_answered(EditorExporter *self, Answer answer)
{
    if (answer == ANSWER_OTHER)
        self->after_warning(self);
    if (answer != ANSWER_ACCEPT)
        return;
    g_autoptr(GPtrArray) windows = unsaved_tracks(self);
    for (guint i = 0; i < windows->len; i++)
        gtk_widget_activate_action(windows->pdata[i], "win.save", NULL);
    /* A save that has stopped to ask something is waiting in its own window. */
    g_autoptr(GPtrArray) left = unsaved_tracks(self);
    if (left->len > 0)
        gtk_window_present(left->pdata[0]);
    else
        self->after_warning(self);
}

static void begin_export(EditorExporter *self, ExportKind kind, ExportStep step)
{
    static const Question stand_ins = {
        "Export with Stand-ins?", {"_Cancel", "_Export Anyway"}, ON_ANSWER(on_stand_ins_answered)};
    static const Question unsaved = {
        "Save the Tracks First?",
        {"_Cancel", [ANSWER_OTHER] = "Export _Without", "_Save and Export"},
        ON_ANSWER(on_unsaved_answered)};
    self->kind = kind;
    self->after_warning = step;
    EditorDocument *document = editor_panel_document(self);
    g_autoptr(GPtrArray) windows = document ? NULL : unsaved_tracks(self);
    if (document && build_has_stand_ins(editor_document_build(document)))
        editor_ask(GTK_WIDGET(self), &stand_ins, "%s",
                   "Some of this track’s art is missing. The export would have the stand-ins that "
                   "the preview shows.");
    else if (windows && windows->len > 0)
        editor_ask(GTK_WIDGET(self), &unsaved, "%s",
                   "A game is made from its tracks’ files, which lack the changes that you have "
                   "made in their windows.");
    else
        step(self);
}

static void export_game(EditorExporter *self)
{
    begin_export(self, EXPORT_GAME, choose_place);
}

static void export_test_drive(EditorExporter *self)
{
    begin_export(self, EXPORT_TEST_DRIVE, choose_place);
}

static void export_web_page(EditorExporter *self)
{
    begin_export(self, EXPORT_WEB_GAME, choose_place);
}

static void export_pages(EditorExporter *self)
{
    begin_export(self, EXPORT_PAGES, choose_place);
}

static void export_again(EditorExporter *self)
{
    const LastExport *last = self->last;
    /* Two at once could end with the older one on the card. */
    if (editor_jobs_are_running())
        editor_file_notice(editor_panel_file(self), "Still busy; export again in a moment");
    else if (!last->path)
        export_game(self);
    else if (last->was_cup)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.export-cup-again", NULL);
    else
        begin_export(self, last->kind, use_last_place);
}

static const EditorAction actions[] = {
    {"export-again", "Export again to the last place", "F9", .on_owner = ON_OWNER(export_again)},
    {"export-game", "Export the game", "<Control>e", .on_owner = ON_OWNER(export_game)},
    {"export-web-page", "Export the game as a web page", "<Control><Alt>w",
     .on_owner = ON_OWNER(export_web_page)},
    {0},
};

static const EditorAction track_actions[] = {
    {"export-test-drive", "Export a test drive from here", "<Control><Alt>e",
     .on_owner = ON_OWNER(export_test_drive)},
    {"export-pages", "Export the track pages", "<Control><Shift>e",
     .on_owner = ON_OWNER(export_pages)},
    {0},
};

const EditorActionGroup exporter_track_actions = {"Exports of a Track", track_actions};

static void editor_exporter_finalize(GObject *object)
{
    EditorExporter *self = EDITOR_EXPORTER(object);
    g_free(self->game_path);
    g_clear_pointer(&self->last, last_export_unref);
    G_OBJECT_CLASS(editor_exporter_parent_class)->finalize(object);
}

static void editor_exporter_class_init(EditorExporterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_exporter_finalize;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Exports", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_FILE;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_exporter_init(G_GNUC_UNUSED EditorExporter *self)
{
}
