#include "editor/document/dragging.h"
#include "editor/plan/plan-private.h"
#include "editor/road/section-commands.h"

#define LOOP_SECTIONS 3 /* with fewer, a lap is still being drawn */

G_DEFINE_FINAL_TYPE(EditorPlanView, editor_plan_view, EDITOR_TYPE_PANEL)

PlanLayout editor_plan_view_layout(EditorPlanView *self)
{
    EditorDocument *document = editor_panel_document(self);
    PlanLayout layout =
        plan_layout_new(editor_document_lap(document), editor_document_theme(document), self->width,
                        self->height, self->camera);
    layout.is_light = !adw_style_manager_get_dark(adw_style_manager_get_default());
    return layout;
}

static gboolean is_drawing_new_road(EditorPlanView *self)
{
    return self->drag.kind == DRAG_HANDLE && self->drag.handle == HANDLE_NEW && self->drag.edited;
}

static Handles handles_in(EditorPlanView *self, const PlanLayout *layout)
{
    Selection selection = editor_document_selection(editor_panel_document(self));
    Handles handles = plan_handles(layout, &selection);
    handles.spots[HANDLE_NEW].shown &= !is_drawing_new_road(self);
    /* They would be in the way of a stroke. */
    return self->stroke || self->proposal || plan_paints_ground(self) || plan_handles_objects(self)
               ? (Handles){0}
               : handles;
}

Handles editor_plan_view_handles(EditorPlanView *self)
{
    PlanLayout layout = editor_plan_view_layout(self);
    return handles_in(self, &layout);
}

void plan_repaint_grips(EditorPlanView *self)
{
    g_clear_pointer(&self->grips, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void plan_repaint(EditorPlanView *self)
{
    if (self->map)
        plan_map_outdate(self->map);
    if (gtk_widget_get_visible(self->close_loop))
        gtk_widget_queue_allocate(self->overlay);
}

void plan_set_hover(EditorPlanView *self, PlanHover hover)
{
    if (hover.handle != self->hover.handle || hover.ghost_kind || self->hover.ghost_kind ||
        hover.rubs || self->hover.rubs)
        plan_repaint_grips(self);
    self->hover = hover;
}

void plan_read_out(EditorPlanView *self, const char *text, gboolean warning)
{
    if (!text && self->stroke)
        text = "Draw a new road in one stroke,\nfrom its start line";
    if (!text && editor_document_track(editor_panel_document(self))->sections->len == 1)
        text = "Drag the green + to draw more road";
    gtk_widget_set_visible(GTK_WIDGET(self->read_out), text != NULL);
    gtk_label_set_text(self->read_out, text ? text : "");
    if (warning)
        gtk_widget_add_css_class(GTK_WIDGET(self->read_out), "at-limit");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self->read_out), "at-limit");
}

void plan_clear_hover(EditorPlanView *self)
{
    gtk_widget_set_cursor(self->canvas, NULL);
    plan_read_out(self, NULL, FALSE);
    plan_set_hover(self, (PlanHover){.handle = NO_HANDLE});
}

void plan_show_idle(EditorPlanView *self)
{
    EditorDocument *document = editor_panel_document(self);
    gtk_widget_set_visible(self->close_loop,
                           loop_is_open(document) && !self->stroke && !self->proposal &&
                               editor_document_track(document)->sections->len >= LOOP_SECTIONS);
    plan_clear_hover(self);
}

static void draw_grips(EditorPlanView *self, const PlanLayout *layout)
{
    self->grips = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, layout->width, layout->height));
    cairo_t *cr = gsk_cairo_node_get_draw_context(self->grips);
    Handles handles = handles_in(self, layout);
    plan_draw_handles(cr, &handles, is_drawing_new_road(self) ? HANDLE_END : self->hover.handle);
    plan_draw_stroke(self, cr, layout);
    plan_draw_handful_gesture(self, cr);
    if (self->hover.ghost_kind)
        plan_draw_ghost(cr, layout, self->hover.ghost_kind, self->hover.ghost_place);

    /* The renderer would else clear and blend the whole plan for them, in every frame. */
    double x, y, width, height;
    cairo_recording_surface_ink_extents(cairo_get_target(cr), &x, &y, &width, &height);
    cairo_destroy(cr);
    g_autoptr(GskRenderNode) whole = self->grips;
    self->grips = gsk_clip_node_new(whole, &GRAPHENE_RECT_INIT(x, y, width, height));
}

static void append_car(EditorPlanView *self, const PlanLayout *layout, GtkSnapshot *snapshot)
{
    double position = editor_document_playhead(editor_panel_document(self));
    PlanPoint car = plan_point(layout, position, 0);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((int)car.x - PLAN_CAR_REACH, (int)car.y - PLAN_CAR_REACH,
                                      2 * PLAN_CAR_REACH, 2 * PLAN_CAR_REACH));
    plan_draw_car(cr, layout, position);
    cairo_destroy(cr);
}

static void editor_plan_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(widget);
    if (self->width < 1 || self->height < 1)
        return;
    PlanLayout layout = plan_map_snapshot(self->map, snapshot);
    if (!self->grips)
        draw_grips(self, &layout);
    append_car(self, &layout, snapshot);
    gtk_snapshot_append_node(snapshot, self->grips);
    GTK_WIDGET_CLASS(editor_plan_view_parent_class)->snapshot(widget, snapshot);
}

static gboolean on_child_position(EditorPlanView *self, GtkWidget *child, GdkRectangle *place)
{
    if (child != self->close_loop)
        return FALSE;
    GtkRequisition size;
    gtk_widget_get_preferred_size(child, NULL, &size);
    *place = plan_place_offer(self, size.width, size.height);
    return TRUE;
}

static void follow_track(EditorPlanView *self, guint changes)
{
    /* An edit from elsewhere, such as an undo, ends the drag. */
    if (self->drag.applying || editor_document_is_catching_up(editor_panel_document(self)))
        self->drag.edited = TRUE;
    else if (self->drag.kind)
        plan_drag_let_go(self);
    if (self->drag.kind == DRAG_HANDLE)
        plan_follow_anchor(self);
    plan_drop_proposal(self);
    if (!self->drag.kind)
        plan_show_idle(self);
    /* Another track has been opened. */
    self->fitting |= changes == CHANGED_ALL;
    plan_refit(self);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document, guint changes)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(panel);
    if (changes & CHANGED_TRACK)
        follow_track(self, changes);
    if (changes & (CHANGED_TOOL | CHANGED_THEME))
        plan_show_ground_tool(self);
    if (changes & CHANGED_TOOL && changes != CHANGED_ALL)
        plan_drag_let_go(self);
    if (changes & CHANGED_TOOL)
        plan_take_pencil(self, FALSE);
    if (changes & CHANGED_BY_SEEK)
        plan_show_car(self);
    if (changes & (CHANGED_TRACK | CHANGED_SELECTION))
        plan_repaint(self);
    gtk_widget_queue_draw(GTK_WIDGET(panel));
}

static void split_here(EditorPlanView *self)
{
    command_split_at(editor_panel_document(self), self->menu_segment);
}

static const EditorAction actions[] = {
    {"plan-zoom-in", "Zoom in", "<Control>plus|<Control>equal|<Control>KP_Add",
     .on_owner = ON_OWNER(plan_zoom_in)},
    {"plan-zoom-out", "Zoom out", "<Control>minus|<Control>KP_Subtract",
     .on_owner = ON_OWNER(plan_zoom_out)},
    {"plan-fit", "Show the whole lap", "<Control>0", .on_owner = ON_OWNER(plan_fit)},
    {"bend-left", "Bend left", "<Alt>Left", .on_document = command_bend_left},
    {"bend-right", "Bend right", "<Alt>Right", .on_document = command_bend_right},
    {"lengthen", "Lengthen", "<Alt>Page_Up", .on_document = command_lengthen},
    {"shorten", "Shorten", "<Alt>Page_Down", .on_document = command_shorten},
    {"swing-left", "Bend left, and swing the rest", "<Shift><Alt>Left",
     .on_document = command_swing_left},
    {"swing-right", "Bend right, and swing the rest", "<Shift><Alt>Right",
     .on_document = command_swing_right},
    {"swing-longer", "Lengthen, and push the rest", "<Shift><Alt>Page_Up",
     .on_document = command_swing_longer},
    {"swing-shorter", "Shorten, and pull the rest", "<Shift><Alt>Page_Down",
     .on_document = command_swing_shorter},
    {"close-loop", "Close the loop", "<Control><Shift>l", .on_owner = ON_OWNER(plan_close_loop),
     .applies = loop_is_open},
    {"sketch-road", "Sketch a new road", "<Control><Shift>f",
     .on_owner = ON_OWNER(plan_toggle_pencil)},
    {"paint-ground", "Take the ground brush", "<Control>p",
     .on_owner = ON_OWNER(plan_toggle_ground_tool)},
    {"split-here", .on_owner = ON_OWNER(split_here)},
    {0},
};

static void editor_plan_view_dispose(GObject *object)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(object);
    g_clear_object(&self->glide);
    g_clear_pointer(&self->map, plan_map_free);
    /* The style and the document outlive the view's children. */
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    if (editor_panel_document(self))
        g_signal_handlers_disconnect_by_data(editor_panel_document(self), self);
    G_OBJECT_CLASS(editor_plan_view_parent_class)->dispose(object);
}

static void editor_plan_view_finalize(GObject *object)
{
    EditorPlanView *self = EDITOR_PLAN_VIEW(object);
    g_clear_pointer(&self->grips, gsk_render_node_unref);
    g_clear_pointer(&self->stroke, g_array_unref);
    lap_free(self->proposal);
    plan_handful_let_go(&self->drag);
    G_OBJECT_CLASS(editor_plan_view_parent_class)->finalize(object);
}

static void editor_plan_view_class_init(EditorPlanViewClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = editor_plan_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = editor_plan_view_finalize;
    widget->snapshot = editor_plan_view_snapshot;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Plan", actions};
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_TRACK | CHANGED_SELECTION | CHANGED_PLAYHEAD | CHANGED_TOOL;
    EDITOR_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_css_name(widget, "plan");
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/plan/plan-view.ui");
    gtk_widget_class_bind_template_child(widget, EditorPlanView, overlay);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, canvas);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, close_loop);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, read_out);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, ground_tool);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, ground_bar);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, grounds);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, pencil_tool);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, proposal_bar);
    gtk_widget_class_bind_template_child(widget, EditorPlanView, proposal_label);
    gtk_widget_class_bind_template_callback(widget, plan_toggle_pencil);
    gtk_widget_class_bind_template_callback(widget, plan_drop_proposal);
    gtk_widget_class_bind_template_callback(widget, plan_choose_ground);
    gtk_widget_class_bind_template_callback(widget, plan_watch_for_escape);
    gtk_widget_class_bind_template_callback(widget, plan_toggle_ground_tool);
    gtk_widget_class_bind_template_callback(widget, on_child_position);
    gtk_widget_class_bind_template_callback(widget, plan_follow_size);
}

static void editor_plan_view_init(EditorPlanView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->map = plan_map_new(self);
    self->hover.handle = NO_HANDLE;
    plan_camera_init(self);
    plan_add_input(self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(plan_repaint), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(plan_repaint), self, G_CONNECT_SWAPPED);
}
