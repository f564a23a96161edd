/* The window's named actions, and which of them apply at present. */
#include "editor/commands.h"
#include "editor/window-private.h"

static void undo(EditorDocument *document)
{
    editor_document_travel(document, HISTORY_UNDO);
}

static void redo(EditorDocument *document)
{
    editor_document_travel(document, HISTORY_REDO);
}

static void go_to_start(EditorDocument *document)
{
    command_go_to_segment(document, 0);
}

static void drive(EditorWindow *self)
{
    editor_preview_drive(self->preview);
}

/* An action works on either the window or the document. */
typedef struct {
    const char *name;
    WindowStep on_window;
    void (*on_document)(EditorDocument *document);
} Action;

static const Action actions[] = {
    {"new", window_new_track, NULL},
    {"open", window_open, NULL},
    {"save", window_save, NULL},
    {"save-as", window_save_as, NULL},
    {"export-game", window_export_game, NULL},
    {"export-test-drive", window_export_test_drive, NULL},
    {"export-pages", window_export_pages, NULL},
    {"drive", drive, NULL},
    {"undo", NULL, undo},
    {"redo", NULL, redo},
    {"go-to-start", NULL, go_to_start},
    {"add-section", NULL, command_add_section},
    {"remove-section", NULL, command_remove_section},
    {"move-section-earlier", NULL, command_move_section_earlier},
    {"move-section-later", NULL, command_move_section_later},
    {"remove-placement", NULL, command_remove_placement},
};

static void on_activated(GSimpleAction *activated, G_GNUC_UNUSED GVariant *parameter,
                         EditorWindow *self)
{
    window_finish_typing(self);
    for (const Action *action = actions; action < actions + G_N_ELEMENTS(actions); action++) {
        if (!g_str_equal(action->name, g_action_get_name(G_ACTION(activated))))
            continue;
        if (action->on_window)
            action->on_window(self);
        else
            action->on_document(self->document);
    }
}

void window_finish_typing(EditorWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}

void window_add_actions(EditorWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activated), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
    g_autoptr(GPropertyAction) autopilot =
        g_property_action_new("autopilot", self->preview, "autopilot");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(autopilot));
    g_autoptr(GPropertyAction) mute = g_property_action_new("mute", self->preview, "muted");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(mute));
}

static void enable(EditorWindow *self, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void window_update_actions(EditorWindow *self)
{
    Selection selection = editor_document_selection(self->document);
    guint n_sections = editor_document_track(self->document)->sections->len;
    enable(self, "undo", editor_document_history_label(self->document, HISTORY_UNDO) != NULL);
    enable(self, "redo", editor_document_history_label(self->document, HISTORY_REDO) != NULL);
    enable(self, "remove-section", n_sections > 1);
    enable(self, "move-section-earlier", selection.section > 0);
    enable(self, "move-section-later", selection.section + 1 < n_sections);
    enable(self, "remove-placement", selection.placement != NO_PLACEMENT);
}
