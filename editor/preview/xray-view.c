#include "editor/preview/xray-view.h"

#include "editor/preview/xray-drawing.h"
#include "editor/preview/xray-words.h"

#include <math.h>

#define PAGE_LINES 16

struct _EditorXrayView {
    GtkWidget parent;
    EditorScreen *screen;
    Xray *xray; /* NULL until there is one */
    int line;
    double pointer_y;
};

G_DEFINE_FINAL_TYPE(EditorXrayView, editor_xray_view, GTK_TYPE_WIDGET)

void editor_xray_view_show(EditorXrayView *self, EditorScreen *screen, const Xray *xray)
{
    self->screen = screen;
    g_free(self->xray);
    self->xray = g_memdup2(xray, sizeof *xray);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *editor_xray_view_read_out(EditorXrayView *self)
{
    return self->xray && self->line != XRAY_NO_LINE ? xray_describe_line(self->xray, self->line)
                                                    : NULL;
}

static void choose_line(EditorXrayView *self, int line)
{
    if (line == self->line)
        return;
    self->line = line;
    g_autofree char *text = editor_xray_view_read_out(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void editor_xray_view_point_at(EditorXrayView *self, double y)
{
    /* GTK repeats a resting pointer's place after each layout, which must not undo the keys. */
    if (!self->xray || (y == self->pointer_y && self->line != XRAY_NO_LINE))
        return;
    self->pointer_y = y;
    ScreenPlace place = editor_screen_place(self->screen);
    int line = (int)floor((y - place.top) / place.scale);
    if (line >= 0 && line < XRAY_LINES)
        choose_line(self, line);
    else
        editor_xray_view_point_away(self);
}

void editor_xray_view_point_away(EditorXrayView *self)
{
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        choose_line(self, XRAY_NO_LINE);
}

static void on_focus_entered(EditorXrayView *self)
{
    if (self->line == XRAY_NO_LINE)
        choose_line(self, VIEW_DOUBLED_ROW);
}

static void on_focus_left(EditorXrayView *self)
{
    choose_line(self, XRAY_NO_LINE);
}

static gboolean move_line(GtkWidget *widget, GVariant *lines, G_GNUC_UNUSED gpointer data)
{
    EditorXrayView *self = EDITOR_XRAY_VIEW(widget);
    choose_line(self, CLAMP(self->line + g_variant_get_int32(lines), 0, XRAY_LINES - 1));
    return TRUE;
}

static void editor_xray_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorXrayView *self = EDITOR_XRAY_VIEW(widget);
    if (!self->xray)
        return;
    ScreenPlace place = editor_screen_place(self->screen);
    xray_draw(widget, snapshot, self->xray, &place, self->line);
}

static void editor_xray_view_finalize(GObject *object)
{
    g_free(EDITOR_XRAY_VIEW(object)->xray);
    G_OBJECT_CLASS(editor_xray_view_parent_class)->finalize(object);
}

static void editor_xray_view_class_init(EditorXrayViewClass *klass)
{
    static const struct {
        guint key;
        int lines;
    } moves[] = {{GDK_KEY_Up, -1},
                 {GDK_KEY_Down, 1},
                 {GDK_KEY_Page_Up, -PAGE_LINES},
                 {GDK_KEY_Page_Down, PAGE_LINES},
                 {GDK_KEY_Home, -XRAY_LINES},
                 {GDK_KEY_End, XRAY_LINES}};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = editor_xray_view_finalize;
    widget->snapshot = editor_xray_view_snapshot;
    gtk_widget_class_set_css_name(widget, "xray");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        gtk_widget_class_add_binding(widget, moves[i].key, 0, move_line, "i", moves[i].lines);
}

static void editor_xray_view_init(EditorXrayView *self)
{
    self->line = XRAY_NO_LINE;
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus_entered), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
