#include "editor/preview/preview-private.h"

static gboolean is_for_the_preview(EditorPreview *self, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) == GDK_KEY_PRESS) {
        guint key = gdk_key_event_get_keyval(event);
        return key >= GDK_KEY_F4 && key <= GDK_KEY_F12 && key != GDK_KEY_F9 && key != GDK_KEY_F10;
    }
    GtkNative *window = gtk_widget_get_native(GTK_WIDGET(self));
    double x, y, left, top;
    if (!gdk_event_get_position(event, &x, &y))
        return FALSE;
    gtk_native_get_surface_transform(window, &left, &top);
    GtkWidget *touched = gtk_widget_pick(GTK_WIDGET(window), x - left, y - top, GTK_PICK_DEFAULT);
    return touched && gtk_widget_is_ancestor(touched, GTK_WIDGET(self));
}

/* Someone who turns to editing finds the car by the selection, where the edits will show. */
static gboolean on_event(EditorPreview *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean pressed = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_SCROLL ||
                       (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier(event));
    if (!pressed || !self->first_touch)
        return GDK_EVENT_PROPAGATE;
    preview_end_opening_lap(self);
    if (!is_for_the_preview(self, event)) {
        EditorDocument *document = editor_panel_document(self);
        guint section = editor_document_selection(document).section;
        g_object_set(self, "autopilot", FALSE, NULL);
        editor_document_seek(document,
                             (int)track_section_start(editor_document_track(document), section));
    }
    return GDK_EVENT_PROPAGATE;
}

void preview_begin_opening_lap(EditorPreview *self)
{
    gboolean may_move;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &may_move,
                 NULL);
    if (!may_move)
        return;
    self->first_touch = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(self->first_touch, GTK_PHASE_CAPTURE);
    g_signal_connect_object(self->first_touch, "event", G_CALLBACK(on_event), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->first_touch);
    g_object_set(self, "autopilot", TRUE, NULL);
}

void preview_end_opening_lap(EditorPreview *self)
{
    if (!self->first_touch)
        return;
    gtk_event_controller_set_propagation_phase(self->first_touch, GTK_PHASE_NONE);
    self->first_touch = NULL;
    preview_follow_states(self);
}
