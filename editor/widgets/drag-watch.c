#include "editor/widgets/drag-watch.h"

#include "editor/document/dragging.h"

/* Before any widget sees it, so that a release or a key finds the document up to date. */
static gboolean on_event(EditorDocument *document, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean is_held = (gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK) != 0;
    editor_document_set_dragging(document, type == GDK_TOUCH_UPDATE ||
                                               (type == GDK_MOTION_NOTIFY && is_held));
    return GDK_EVENT_PROPAGATE;
}

void watch_for_drags(GtkWindow *window, EditorDocument *document)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_object(events, "event", G_CALLBACK(on_event), document, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
}
