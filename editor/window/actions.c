/* Makes the window's and its panels' action tables into actions and shortcuts. */
#include "editor/window/window-private.h"

typedef struct {
    const EditorAction *action;
    GtkWidget *owner;
    EditorWindow *window;
} Binding;

void window_finish_typing(EditorWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}

static void on_activated(const Binding *binding)
{
    window_finish_typing(binding->window);
    if (binding->action->on_owner)
        binding->action->on_owner(binding->owner);
    else
        binding->action->on_document(binding->window->document);
}

static void follow_document(EditorDocument *document, guint changes, GSimpleAction *simple)
{
    const Binding *binding = g_object_get_data(G_OBJECT(simple), "binding");
    if (changes != CHANGED_PLAYHEAD)
        g_simple_action_set_enabled(simple, binding->action->applies(document));
}

static GAction *new_action(EditorWindow *self, GtkWidget *owner, const EditorAction *action)
{
    if (action->property)
        return G_ACTION(g_property_action_new(action->name, owner, action->property));
    GSimpleAction *simple = g_simple_action_new(action->name, NULL);
    Binding *binding = g_memdup2(&(Binding){action, owner, self}, sizeof *binding);
    g_object_set_data_full(G_OBJECT(simple), "binding", binding, g_free);
    g_signal_connect_swapped(simple, "activate", G_CALLBACK(on_activated), binding);
    if (action->applies) {
        g_signal_connect_object(self->document, "changed", G_CALLBACK(follow_document), simple, 0);
        follow_document(self->document, CHANGED_ALL, simple);
    }
    return G_ACTION(simple);
}

static void add_shortcut(EditorWindow *self, const EditorAction *action)
{
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, action->yields ? GTK_PHASE_BUBBLE
                                                                          : GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys),
                         gtk_named_action_new(name)));
}

void window_add_actions(EditorWindow *self, GtkWidget *owner, const EditorAction *actions)
{
    for (const EditorAction *action = actions; action && action->name; action++) {
        g_autoptr(GAction) made = new_action(self, owner, action);
        g_action_map_add_action(G_ACTION_MAP(self), made);
        if (action->keys)
            add_shortcut(self, action);
    }
}

void window_add_panel_actions(EditorWindow *self, GtkWidget *root)
{
    if (EDITOR_IS_PANEL(root))
        window_add_actions(self, root, EDITOR_PANEL_GET_CLASS(root)->actions.actions);
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        window_add_panel_actions(self, child);
}
