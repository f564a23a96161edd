/* The ground brush's button, the bar that chooses its ground, and putting any brush down. */
#include "editor/document/brush.h"
#include "editor/plan/plan-private.h"
#include "editor/widgets/drop-down.h"
#include "editor/widgets/surroundings-look.h"

gboolean plan_paints_ground(EditorPlanView *self)
{
    return editor_document_brush(editor_panel_document(self))->tool == TOOL_GROUND;
}

void plan_toggle_ground_tool(EditorPlanView *self)
{
    gboolean takes = !plan_paints_ground(self);
    editor_document_take_tool(editor_panel_document(self), takes ? TOOL_GROUND : TOOL_PLACE);
    if (takes)
        gtk_widget_grab_focus(GTK_WIDGET(self->grounds));
}

void plan_choose_ground(EditorPlanView *self)
{
    EditorDocument *document = editor_panel_document(self);
    if (editor_panel_is_updating(self) || !document)
        return;
    const char *ground = drop_down_ground(self->grounds, editor_document_theme(document));
    if (ground)
        editor_document_brush(document)->ground = ground;
}

void plan_show_ground_tool(EditorPlanView *self)
{
    EditorDocument *document = editor_panel_document(self);
    const Theme *theme = editor_document_theme(document);
    Brush *brush = editor_document_brush(document);
    brush->ground = g_intern_string(ground_named(theme, brush->ground).name);
    drop_down_show_ground(self->grounds, theme, brush->ground, NULL);
    gtk_toggle_button_set_active(self->ground_tool, plan_paints_ground(self));
    if (!plan_paints_ground(self) && gtk_widget_get_focus_child(self->ground_bar))
        gtk_widget_grab_focus(self->canvas);
    gtk_widget_set_visible(self->ground_bar, plan_paints_ground(self));
}

static gboolean on_window_key(EditorPlanView *self, guint key)
{
    EditorDocument *document = editor_panel_document(self);
    if (key == GDK_KEY_Escape && (self->stroke || self->proposal)) {
        plan_take_pencil(self, FALSE);
        plan_drop_proposal(self);
        return TRUE;
    }
    gboolean puts_down =
        key == GDK_KEY_Escape && editor_document_brush(document)->tool != TOOL_PLACE;
    if (puts_down)
        editor_document_take_tool(document, TOOL_PLACE);
    return puts_down;
}

/* Not an action, which would take Esc from others even with no brush in hand. */
void plan_watch_for_escape(EditorPlanView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_window_key), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), keys);
}
