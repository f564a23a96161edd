#include "editor/plan/plan-view.h"

#include "editor/document/navigation.h"
#include "editor/plan/plan-drawing.h"
#include "editor/widgets/pictures.h"

#define ROAD_REACH 24 /* pixels beside the road that still count as a click on it */
#define TEXT_PIXELS 10.5

struct _EditorPlanView {
    EditorPanel parent;
    GdkTexture *map; /* everything but the car, which alone moves each frame */
    gboolean scrubbing;
};

G_DEFINE_FINAL_TYPE(EditorPlanView, editor_plan_view, EDITOR_TYPE_PANEL)

PlanLayout editor_plan_view_layout(EditorPlanView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    EditorDocument *document = editor_panel_document(self);
    return plan_layout_fit(editor_document_lap(document), editor_document_theme(document),
                           gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

static GdkTexture *draw_map(EditorPlanView *self, const PlanLayout *layout, int density)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, layout->width * density, layout->height * density);
    cairo_surface_set_device_scale(surface, density, density);
    cairo_t *cr = cairo_create(surface);

    g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, TEXT_PIXELS * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(text, font);
    pango_font_description_free(font);

    plan_draw(cr, layout, editor_document_selection(editor_panel_document(self)), text);
    cairo_destroy(cr);
    return texture_from_surface(surface);
}

static void editor_plan_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(widget);
    PlanLayout layout = editor_plan_view_layout(self);
    int density = gtk_widget_get_scale_factor(widget);
    if (layout.width < 1 || layout.height < 1)
        return;
    if (!self->map || gdk_texture_get_width(self->map) != layout.width * density ||
        gdk_texture_get_height(self->map) != layout.height * density) {
        g_clear_object(&self->map);
        self->map = draw_map(self, &layout, density);
    }
    gtk_snapshot_append_texture(snapshot, self->map,
                                &GRAPHENE_RECT_INIT(0, 0, layout.width, layout.height));

    double position = editor_document_playhead(editor_panel_document(self));
    PlanPoint car = plan_point(&layout, position, 0);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((int)car.x - PLAN_CAR_REACH, (int)car.y - PLAN_CAR_REACH,
                                      2 * PLAN_CAR_REACH, 2 * PLAN_CAR_REACH));
    plan_draw_car(cr, &layout, position);
    cairo_destroy(cr);
}

static void on_pressed(EditorPlanView *self, double x, double y)
{
    /* First, so that a value half typed elsewhere goes to the selection it was meant for. */
    gtk_widget_activate_action(GTK_WIDGET(self), "win.drive", NULL);

    EditorDocument *document = editor_panel_document(self);
    PlanLayout layout = editor_plan_view_layout(self);
    double distance;
    guint segment = plan_pick_segment(&layout, (PlanPoint){x, y}, &distance);
    const LapObject *object = plan_pick_object(&layout, (PlanPoint){x, y});
    self->scrubbing = !object && distance < ROAD_REACH;
    if (object)
        command_go_to_object(document, object);
    else if (self->scrubbing)
        command_go_to_segment(document, segment);
}

static void on_dragged(EditorPlanView *self, double across, double down, GtkGestureDrag *drag)
{
    if (!self->scrubbing)
        return;
    double x, y, distance;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    PlanLayout layout = editor_plan_view_layout(self);
    command_go_to_segment(editor_panel_document(self),
                          plan_pick_segment(&layout, (PlanPoint){x + across, y + down}, &distance));
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document, guint changes)
{
    if (changes & (CHANGED_TRACK | CHANGED_SELECTION))
        g_clear_object(&EDITOR_PLAN_VIEW(panel)->map);
    gtk_widget_queue_draw(GTK_WIDGET(panel));
}

static void editor_plan_view_finalize(GObject *object)
{
    g_clear_object(&EDITOR_PLAN_VIEW(object)->map);
    G_OBJECT_CLASS(editor_plan_view_parent_class)->finalize(object);
}

static void editor_plan_view_class_init(EditorPlanViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_plan_view_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = editor_plan_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION | CHANGED_PLAYHEAD;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_plan_view_init(EditorPlanView *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}
