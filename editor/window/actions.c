/* Makes the window's and its panels' action tables into actions and shortcuts. */
#include "editor/widgets/toolkit.h"
#include "editor/widgets/typing.h"
#include "editor/window/window-private.h"

#include <string.h>

typedef struct {
    const EditorAction *action;
    GtkWidget *owner;
    EditorWindow *window;
    GSimpleAction *simple; /* the window's */
} Binding;

static void on_activated(const Binding *binding)
{
    if (toolkit_window_is_covered(ADW_APPLICATION_WINDOW(binding->window)))
        return;
    finish_typing(binding->owner);
    if (binding->action->on_owner)
        binding->action->on_owner(binding->owner);
    else
        binding->action->on_document(binding->window->document);
}

static void update_binding(const Binding *binding)
{
    if (binding->action->applies)
        g_simple_action_set_enabled(binding->simple,
                                    binding->action->applies(binding->window->document));
}

void window_update_actions(EditorWindow *self)
{
    for (guint i = 0; i < self->bindings->len; i++)
        update_binding(self->bindings->pdata[i]);
}

static GAction *new_action(EditorWindow *self, GtkWidget *owner, const EditorAction *action)
{
    if (action->property)
        return G_ACTION(g_property_action_new(action->name, owner, action->property));
    GSimpleAction *simple = g_simple_action_new(action->name, NULL);
    Binding *binding = g_memdup2(&(Binding){action, owner, self, simple}, sizeof *binding);
    g_ptr_array_add(self->bindings, binding);
    g_signal_connect_swapped(simple, "activate", G_CALLBACK(on_activated), binding);
    return G_ACTION(simple);
}

static void add_shortcut(EditorWindow *self, GtkPropagationPhase phase, const char *keys,
                         GtkShortcutAction *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action));
}

/* A menu shows no shortcut that has alternatives, and of several it shows the one added last. */
static void add_shortcuts(EditorWindow *self, const EditorAction *action)
{
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    g_auto(GStrv) ways = g_strsplit(action->keys, "|", -1);
    for (guint i = g_strv_length(ways); i > 0; i--)
        add_shortcut(self, action->yields ? GTK_PHASE_BUBBLE : GTK_PHASE_CAPTURE, ways[i - 1],
                     gtk_named_action_new(name));
}

void window_add_actions(EditorWindow *self, GtkWidget *owner, const EditorActionGroup *group)
{
    if (!group->actions)
        return;
    g_array_append_vals(self->action_groups, group, 1);
    for (const EditorAction *action = group->actions; action->name; action++) {
        g_autoptr(GAction) made = new_action(self, owner, action);
        g_action_map_add_action(G_ACTION_MAP(self), made);
        if (action->keys)
            add_shortcuts(self, action);
    }
}

/* Puts back the value in place of a number that is still being typed. */
static gboolean drop_typing(GtkSpinButton *spin)
{
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin)));
    gtk_spin_button_set_value(spin, gtk_spin_button_get_value(spin));
    return strcmp(typed, gtk_editable_get_text(GTK_EDITABLE(spin))) != 0;
}

static gboolean offer_to_text(GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, gpointer action)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    if (!GTK_IS_TEXT(focus))
        return FALSE;
    GtkWidget *spin = gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON);
    if (spin)
        return drop_typing(GTK_SPIN_BUTTON(spin));
    return gtk_editable_get_enable_undo(GTK_EDITABLE(focus)) &&
           gtk_widget_activate_action(focus, action, NULL);
}

/* The shortcuts added last are tried first. */
void window_share_undo_keys(EditorWindow *self)
{
    add_shortcut(self, GTK_PHASE_CAPTURE, "<Control>z",
                 gtk_callback_action_new(offer_to_text, "text.undo", NULL));
    add_shortcut(self, GTK_PHASE_CAPTURE, "<Control><Shift>z|<Control>y",
                 gtk_callback_action_new(offer_to_text, "text.redo", NULL));
}

void window_add_panel_actions(EditorWindow *self, GtkWidget *root)
{
    if (EDITOR_IS_PANEL(root))
        window_add_actions(self, root, &EDITOR_PANEL_GET_CLASS(root)->actions);
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        window_add_panel_actions(self, child);
}
