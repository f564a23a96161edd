/* The keys that work while the profile has the focus. */
#include "editor/document/navigation.h"
#include "editor/profile/handle-edit.h"
#include "editor/profile/profile-view-private.h"

#include <math.h>

static void step_section(EditorProfileView *self, int steps)
{
    EditorDocument *document = editor_panel_document(self);
    int last = (int)editor_document_track(document)->sections->len - 1;
    int wanted = (int)editor_document_selection(document).section + steps;
    command_go_to(document, selection_of(CLAMP(wanted, 0, last), NO_PLACEMENT));
}

static void extend_selection(EditorProfileView *self, int steps)
{
    command_extend_selection(editor_panel_document(self), steps);
}

static void step_playhead(EditorProfileView *self, int steps)
{
    editor_document_seek(editor_panel_document(self), (int)self->playhead + steps);
}

static void turn_page(EditorProfileView *self, int steps)
{
    profile_view_pan(self, steps * self->axes.span / 2);
}

static void zoom(EditorProfileView *self, int steps)
{
    editor_profile_view_zoom(self, steps ? pow(PROFILE_ZOOM_STEP, steps) : 0);
}

typedef struct {
    const char *keys;
    int steps;
    HandleKind handle; /* to nudge; or else */
    void (*act)(EditorProfileView *self, int steps);
    Reach reach;
} Key;

static const Key keys[] = {
    {"Up", 1, .handle = HANDLE_GRADE},
    {"Down", -1, .handle = HANDLE_GRADE},
    {"<Control>Right", 1, .handle = HANDLE_CURVE},
    {"<Control>Left", -1, .handle = HANDLE_CURVE},
    {"<Control>Up", 1, .handle = HANDLE_LENGTH},
    {"<Control>Down", -1, .handle = HANDLE_LENGTH},
    {"<Shift>Up", 1, .handle = HANDLE_GRADE, .reach = REACH_SWING},
    {"<Shift>Down", -1, .handle = HANDLE_GRADE, .reach = REACH_SWING},
    {"<Shift><Control>Right", 1, .handle = HANDLE_CURVE, .reach = REACH_SWING},
    {"<Shift><Control>Left", -1, .handle = HANDLE_CURVE, .reach = REACH_SWING},
    {"<Shift><Control>Up", 1, .handle = HANDLE_LENGTH, .reach = REACH_SWING},
    {"<Shift><Control>Down", -1, .handle = HANDLE_LENGTH, .reach = REACH_SWING},
    {"e", 1, .handle = HANDLE_EASE},
    {"<Shift>e", -1, .handle = HANDLE_EASE},
    {"l", 1, .handle = HANDLE_LANES},
    {"Right", 1, .act = step_section},
    {"Left", -1, .act = step_section},
    {"End", TRACK_MAX_SEGMENTS, .act = step_section},
    {"Home", -TRACK_MAX_SEGMENTS, .act = step_section},
    {"<Shift>Right", 1, .act = extend_selection},
    {"<Shift>Left", -1, .act = extend_selection},
    {"period", 1, .act = step_playhead},
    {"comma", -1, .act = step_playhead},
    {"Page_Down", 1, .act = turn_page},
    {"Page_Up", -1, .act = turn_page},
    {"plus|equal|KP_Add", 1, .act = zoom},
    {"minus|KP_Subtract", -1, .act = zoom},
    {"0|KP_0", 0, .act = zoom},
};

static gboolean on_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, gpointer data)
{
    EditorProfileView *self = EDITOR_PROFILE_VIEW(widget);
    const Key *key = data;
    if (self->drag.grip)
        return TRUE;
    if (key->act)
        key->act(self, key->steps);
    else
        handle_nudge(editor_panel_document(self), key->handle, key->steps, key->reach);
    return TRUE;
}

static gboolean on_escape(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED gpointer data)
{
    return profile_view_cancel_drag(EDITOR_PROFILE_VIEW(widget));
}

static void add_key(GtkEventController *controller, const char *trigger, GtkShortcutFunc function,
                    const Key *key)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger),
                         gtk_callback_action_new(function, (gpointer)key, NULL)));
}

void profile_view_add_keys(EditorProfileView *self)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        add_key(controller, keys[i].keys, on_key, &keys[i]);
    add_key(controller, "Escape|<Shift>Escape", on_escape, NULL);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        "Left and Right choose a section, and Up and Down raise and lower it. With Control, Left "
        "and Right bend it, and Up and Down change its length. L switches its lanes.",
        -1);
}
