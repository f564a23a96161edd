/* The window's exports, with the questions that they ask. */
#include "editor/cup/cup-dialog.h"
#include "editor/export/export-job.h"
#include "editor/widgets/job.h"
#include "editor/window/window-private.h"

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
    [EXPORT_CUP] = {"Export Cup", "Cup", "-cup.nex", &nex},
    [EXPORT_WEB_GAME] = {"Export Web Page", "Web Page", ".html", &web_page},
    [EXPORT_WEB_CUP] = {"Export Cup as Web Page", "Cup’s Web Page", "-cup.html", &web_page},
};

static void label_button(EditorWindow *self)
{
    const ExportMemory *memory = self->exports;
    g_autofree char *place = memory->path ? g_filename_display_name(memory->path) : NULL;
    g_autofree char *tip =
        place ? g_strdup_printf("Write the %s to %s (F9)", kinds[memory->kind].noun, place)
              : g_strdup("Write a .nex That Boots on the Next (F9)");
    adw_split_button_set_label(self->export_button, place ? "_Export Again" : "_Export Game");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->export_button), tip);
}

void window_follow_exports(EditorWindow *self, gboolean another_track)
{
    const char *path = editor_document_path(self->document);
    if (!another_track && g_strcmp0(path, self->exports->track_path) == 0)
        return;
    if (!another_track && !self->exports->track_path) {
        export_memory_set_track(self->exports, path);
        return;
    }
    g_clear_pointer(&self->exports, export_memory_unref);
    self->exports = export_memory_load(path);
    label_button(self);
}

static void on_exported(GtkWidget *window, const char *report)
{
    EditorWindow *self = EDITOR_WINDOW(window);
    if (self->exports->path && self->exports->kind == EXPORT_GAME) {
        g_free(self->export_path);
        self->export_path = g_strdup(self->exports->path);
    }
    window_toast(self, report);
    label_button(self);
}

static void write_export(EditorWindow *self, const char *path, OutputFlags flags)
{
    export_job_start(GTK_WIDGET(self), self->document, self->exports, self->export_kind,
                     &(WriteAttempt){path, flags, .write = ON_WRITE(write_export)}, on_exported);
}

static void export_to(EditorWindow *self, const char *path)
{
    write_export(self, path, OUTPUT_DEFAULT);
}

/* Where this kind of export went before, or NULL. */
static const char *earlier_path(EditorWindow *self)
{
    if (self->exports->path && self->exports->kind == self->export_kind)
        return self->exports->path;
    return self->export_kind == EXPORT_GAME ? self->export_path : NULL;
}

static char *suggest_name(EditorWindow *self)
{
    const ExportMemory *memory = self->exports;
    const char *earlier = earlier_path(self);
    if (earlier)
        return g_filename_display_basename(earlier);
    if (!export_kind_is_cup(self->export_kind) || !memory->cup->name[0])
        return window_suggest_name(self, memory->track_path, kinds[self->export_kind].ending);
    g_autofree char *stem = g_utf8_strdown(memory->cup->name, -1);
    return g_strconcat(g_strdelimit(stem, " /\t\r\n", '-'), ".",
                       kinds[self->export_kind].format->suffix, NULL);
}

static void choose_place(EditorWindow *self)
{
    FileQuestion question = {kinds[self->export_kind].title,
                             "_Export",
                             CHOOSE_FOLDER,
                             .beside = earlier_path(self),
                             .chosen = ON_CHOSEN(export_to),
                             .write = ON_WRITE(write_export)};
    if (!question.beside || !g_file_test(question.beside, G_FILE_TEST_EXISTS))
        question.beside = self->exports->track_path;
    g_autofree char *name = NULL;
    const Format *format = kinds[self->export_kind].format;
    if (format) {
        question.choice = CHOOSE_NEW_FILE;
        question.type = format->type;
        question.suffixes = format->suffix;
        name = suggest_name(self);
        question.name = name;
    }
    editor_ask_for_file(GTK_WIDGET(self), &question);
}

static void use_last_place(EditorWindow *self);

static void on_missing_place_answered(EditorWindow *self, Answer answer)
{
    if (answer == ANSWER_ACCEPT)
        use_last_place(self);
    else if (answer == ANSWER_OTHER)
        choose_place(self);
}

static void use_last_place(EditorWindow *self)
{
    static const Question question = {
        "The Last Place Is Gone",
        {"_Cancel", [ANSWER_OTHER] = "Choose _Another Place…", "_Try Again"},
        ON_ANSWER(on_missing_place_answered)};
    if (export_memory_place_is_there(self->exports)) {
        export_to(self, self->exports->path);
        return;
    }
    g_autofree char *folder = export_memory_folder(self->exports);
    g_autofree char *shown = g_filename_display_name(folder);
    editor_ask(GTK_WIDGET(self), &question,
               "“%s” is not there. If it is on an SD card, put the card in and try again.", shown);
}

static void on_stand_ins_answered(EditorWindow *self, Answer answer)
{
    if (answer == ANSWER_DESTROY)
        self->after_warning(self);
}

/* A cup never has stand-ins: missing art is an error there. */
static void begin_export(EditorWindow *self, ExportKind kind, WindowStep step)
{
    static const Question question = {
        "Export with Stand-ins?", {"_Cancel", "_Export Anyway"}, ON_ANSWER(on_stand_ins_answered)};
    self->export_kind = kind;
    self->after_warning = step;
    if (!export_kind_is_cup(kind) && build_has_stand_ins(editor_document_build(self->document)))
        editor_ask(GTK_WIDGET(self), &question, "%s",
                   "Some of this track’s art is missing. The export would have the stand-ins that "
                   "the preview shows.");
    else
        step(self);
}

static void export_game(EditorWindow *self)
{
    begin_export(self, EXPORT_GAME, choose_place);
}

static void export_test_drive(EditorWindow *self)
{
    begin_export(self, EXPORT_TEST_DRIVE, choose_place);
}

static void export_web_page(EditorWindow *self)
{
    begin_export(self, EXPORT_WEB_GAME, choose_place);
}

static void export_pages(EditorWindow *self)
{
    begin_export(self, EXPORT_PAGES, choose_place);
}

static void on_cup_changed(EditorWindow *self, const Cup *cup)
{
    export_memory_set_cup(self->exports, cup);
}

static void on_cup_accepted(EditorWindow *self)
{
    begin_export(self, EXPORT_CUP, choose_place);
}

static void on_web_cup_accepted(EditorWindow *self)
{
    begin_export(self, EXPORT_WEB_CUP, choose_place);
}

static void assemble_cup(EditorWindow *self, WindowStep accepted)
{
    GtkWindow *dialog = editor_cup_dialog_new(self->document, self->exports->cup);
    g_signal_connect_object(dialog, "changed", G_CALLBACK(on_cup_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "accepted", G_CALLBACK(accepted), self, G_CONNECT_SWAPPED);
    window_present_dialog(self, dialog);
}

static void export_cup(EditorWindow *self)
{
    assemble_cup(self, on_cup_accepted);
}

static void export_web_cup(EditorWindow *self)
{
    assemble_cup(self, on_web_cup_accepted);
}

static void export_again(EditorWindow *self)
{
    const ExportMemory *memory = self->exports;
    /* Two at once could end with the older one on the card. */
    if (editor_jobs_are_running())
        window_toast(self, "Still busy; export again in a moment");
    else if (!memory->path)
        export_game(self);
    else if (export_kind_is_cup(memory->kind) && memory->cup->members->len < CUP_MIN_TRACKS)
        assemble_cup(self, memory->kind == EXPORT_CUP ? on_cup_accepted : on_web_cup_accepted);
    else
        begin_export(self, memory->kind, use_last_place);
}

static const EditorAction actions[] = {
    {"export-again", "Export again to the last place", "F9", .on_owner = ON_OWNER(export_again)},
    {"export-game", "Export the game", "<Control>e", .on_owner = ON_OWNER(export_game)},
    {"export-test-drive", "Export a test drive from here", "<Control><Alt>e",
     .on_owner = ON_OWNER(export_test_drive)},
    {"export-cup", "Export a cup of several tracks", "<Control><Alt>c",
     .on_owner = ON_OWNER(export_cup)},
    {"export-web-page", "Export the game as a web page", "<Control><Alt>w",
     .on_owner = ON_OWNER(export_web_page)},
    {"export-web-cup", "Export a cup as a web page", "<Control><Alt><Shift>w",
     .on_owner = ON_OWNER(export_web_cup)},
    {"export-pages", "Export the track pages", "<Control><Shift>e",
     .on_owner = ON_OWNER(export_pages)},
    {0},
};

const EditorActionGroup window_export_actions = {"Exports", actions};
