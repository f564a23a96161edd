#include "editor/document/dragging.h"
#include "editor/document/driven.h"
#include "editor/profile/cost-strip.h"
#include "editor/profile/profile-view-private.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/style-colour.h"

#include <math.h>

#define READOUT_GAP 16
#define LEAD_IN 0.1 /* of the view, left behind the playhead when the page turns */

enum {
    PICTURE_ROAD = 1 << 0,
    PICTURE_COSTS = 1 << 1,
    PICTURE_SPEEDS = 1 << 2,
    ALL_PICTURES = PICTURE_ROAD | PICTURE_COSTS | PICTURE_SPEEDS
};

G_DEFINE_FINAL_TYPE(EditorProfileView, editor_profile_view, EDITOR_TYPE_PANEL)

static const Lap *lap_of(EditorProfileView *self)
{
    return editor_document_lap(editor_panel_document(self));
}

ProfileLayout editor_profile_view_layout(EditorProfileView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return profile_layout(editor_panel_document(self), self->axes, gtk_widget_get_width(widget),
                          gtk_widget_get_height(widget));
}

Drives profile_view_drives(EditorProfileView *self)
{
    gboolean done = editor_lap_checker_state(self->checker) == CHECKER_DONE;
    return (Drives){editor_lap_checker_costs(self->checker),
                    done ? editor_lap_checker_result(self->checker) : NULL,
                    editor_document_drive_log(editor_panel_document(self))};
}

static void forget_pictures(EditorProfileView *self, guint pictures)
{
    if (pictures & PICTURE_ROAD)
        g_clear_pointer(&self->road, gsk_render_node_unref);
    if (pictures & PICTURE_COSTS)
        g_clear_pointer(&self->costs, gsk_render_node_unref);
    if (pictures & PICTURE_SPEEDS)
        g_clear_pointer(&self->speeds, gsk_render_node_unref);
    self->stale &= ~pictures;
}

static void drop_pictures(EditorProfileView *self)
{
    forget_pictures(self, ALL_PICTURES);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void profile_view_axes_changed(EditorProfileView *self)
{
    self->zoomed = self->axes.span < lap_of(self)->n_segments;
    drop_pictures(self);
    profile_view_update_hover(self);
}

void profile_view_pan(EditorProfileView *self, double segments)
{
    profile_axes_pan(&self->axes, lap_of(self), segments);
    profile_view_axes_changed(self);
}

static gboolean in_view(const EditorProfileView *self, double position)
{
    return position >= self->axes.first && position <= self->axes.first + self->axes.span;
}

void editor_profile_view_zoom(EditorProfileView *self, double factor)
{
    if (self->drag.grip)
        return;
    double middle = self->axes.first + self->axes.span / 2;
    profile_axes_zoom(&self->axes, lap_of(self), MAX(factor, 1.0 / TRACK_MAX_SEGMENTS),
                      in_view(self, self->playhead) ? self->playhead : middle);
    profile_view_axes_changed(self);
}

/* Kept, since each is slow to look up. */
static ProfileColours style_colours(EditorProfileView *self)
{
    if (self->knows_colours)
        return self->colours;
    self->knows_colours = TRUE;
    self->colours = (ProfileColours){.paper = desktop_colour("view_bg_color"),
                                     .ink = desktop_colour("view_fg_color"),
                                     .accent = desktop_colour("accent_color"),
                                     .good = desktop_colour("success_color"),
                                     .bad = desktop_colour("error_color")};
    return self->colours;
}

static ProfilePen start_picture(GtkWidget *widget, const ProfileLayout *layout, int height)
{
    int density = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, layout->width * density, height * density);
    cairo_surface_set_device_scale(surface, density, density);
    ProfilePen pen = {cairo_create(surface), gtk_widget_create_pango_layout(widget, NULL), layout,
                      style_colours(EDITOR_PROFILE_VIEW(widget))};
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, PROFILE_TEXT_PIXELS * PANGO_SCALE);
    pango_layout_set_font_description(pen.text, font);
    pango_font_description_free(font);
    return pen;
}

static GskRenderNode *finish_picture(const ProfilePen *pen)
{
    cairo_surface_t *surface = cairo_get_target(pen->cr);
    cairo_destroy(pen->cr);
    g_object_unref(pen->text);
    return image_node_new(surface);
}

static void append_band(GtkSnapshot *snapshot, const ProfileLayout *layout, Band band,
                        GskRenderNode *picture)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, layout->top[band]));
    gtk_snapshot_append_node(snapshot, picture);
    gtk_snapshot_restore(snapshot);
}

static void paint_missing_pictures(EditorProfileView *self, const ProfileLayout *layout)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Drives drives = profile_view_drives(self);
    if (!self->road) {
        ProfilePen pen = start_picture(widget, layout, layout->height);
        profile_draw(&pen, editor_panel_document(self));
        self->road = finish_picture(&pen);
    }
    if (!self->speeds) {
        ProfilePen pen = start_picture(widget, layout, profile_band_height(layout, BAND_SPEED));
        speed_band_draw(&pen, &drives);
        self->speeds = finish_picture(&pen);
    }
    if (!self->costs) {
        ProfilePen pen = start_picture(widget, layout, profile_band_height(layout, BAND_COST));
        cost_strip_draw(&pen, drives.costs, drives.check);
        self->costs = finish_picture(&pen);
    }
}

static gboolean repaint(gpointer data)
{
    EditorProfileView *self = data;
    self->repaint = 0;
    if (!gtk_widget_get_mapped(data))
        return G_SOURCE_REMOVE;
    ProfileLayout layout = editor_profile_view_layout(self);
    forget_pictures(self, self->stale);
    paint_missing_pictures(self, &layout);
    gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void snapshot_pictures(EditorProfileView *self, GtkSnapshot *snapshot,
                              const ProfileLayout *layout)
{
    paint_missing_pictures(self, layout);
    /* Between frames, so that the game shows an edit first and keeps its rate. */
    if (self->stale && !self->repaint)
        self->repaint =
            g_idle_add_full(GDK_PRIORITY_REDRAW - 1, repaint, g_object_ref(self), g_object_unref);
    gtk_snapshot_append_node(snapshot, self->road);
    append_band(snapshot, layout, BAND_SPEED, self->speeds);
    append_band(snapshot, layout, BAND_COST, self->costs);
}

static void snapshot_disc(GtkSnapshot *snapshot, const GdkRGBA *colour, double x, double y,
                          float radius)
{
    GskRoundedRect disc;
    gsk_rounded_rect_init_from_rect(
        &disc, &GRAPHENE_RECT_INIT(round(x) - radius, round(y) - radius, 2 * radius, 2 * radius),
        radius);
    gtk_snapshot_push_rounded_clip(snapshot, &disc);
    gtk_snapshot_append_color(snapshot, colour, &disc.bounds);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_marks(EditorProfileView *self, GtkSnapshot *snapshot,
                           const ProfileLayout *layout)
{
    static const GdkRGBA car = {0.92F, 0.2F, 0.2F, 1};
    double x = round(profile_x(layout, self->playhead));
    if (x >= PROFILE_GUTTER && x <= layout->width) {
        gtk_snapshot_append_color(snapshot, &car,
                                  &GRAPHENE_RECT_INIT(x - 1, 6, 2, layout->height - 6));
        snapshot_disc(snapshot, &car, x, 7, 5);
    }
    if (!gtk_widget_get_child_visible(self->readout))
        return;
    ProfileColours colours = style_colours(self);
    colours.accent.alpha = colours.ink.alpha = 0.35F;
    if (self->hot.kind)
        snapshot_disc(snapshot, &colours.accent, self->hot.x, self->hot.y, 9);
    else
        gtk_snapshot_append_color(
            snapshot, &colours.ink,
            &GRAPHENE_RECT_INIT(floor(self->pointer_x), 0, 1, layout->height));
}

static void editor_profile_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorProfileView *self = EDITOR_PROFILE_VIEW(widget);
    ProfileLayout layout = editor_profile_view_layout(self);
    snapshot_pictures(self, snapshot, &layout);
    snapshot_marks(self, snapshot, &layout);
    gtk_widget_snapshot_child(widget, self->readout, snapshot);
}

static void editor_profile_view_size_allocate(GtkWidget *widget, int width, int height,
                                              int baseline)
{
    EditorProfileView *self = EDITOR_PROFILE_VIEW(widget);
    graphene_rect_t drawn = {0};
    if (self->road)
        gsk_render_node_get_bounds(self->road, &drawn);
    if (!graphene_size_equal(&drawn.size, &GRAPHENE_SIZE_INIT(width, height)))
        drop_pictures(self);

    /* Beside the pointer, and above or below it, to leave its band in sight. */
    GtkRequisition size;
    gtk_widget_get_preferred_size(self->readout, NULL, &size);
    int x = (int)self->pointer_x + READOUT_GAP;
    if (x + size.width > width)
        x = (int)MIN(self->pointer_x, width) - READOUT_GAP - size.width;
    double pointer_y = self->drag.grip ? self->drag.handle.y : self->pointer_y;
    int y = pointer_y < height - size.height - READOUT_GAP ? height - size.height - 2 : 2;
    gtk_widget_size_allocate(
        self->readout, &(GtkAllocation){MAX(x, 0), MAX(y, 0), size.width, size.height}, baseline);
}

static void restyle(EditorProfileView *self)
{
    self->knows_colours = FALSE;
    drop_pictures(self);
}

static void editor_profile_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    GTK_WIDGET_CLASS(editor_profile_view_parent_class)->css_changed(widget, change);
    restyle(EDITOR_PROFILE_VIEW(widget));
}

static void on_driven(EditorProfileView *self)
{
    self->stale |= PICTURE_SPEEDS;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->hovering && !self->drag.grip)
        profile_view_update_hover(self);
}

static void on_checker_changed(EditorProfileView *self)
{
    self->stale |= PICTURE_COSTS;
    on_driven(self);
}

void editor_profile_view_set_checker(EditorProfileView *self, EditorLapChecker *checker)
{
    self->checker = g_object_ref(checker);
    g_signal_connect_object(checker, "changed", G_CALLBACK(on_checker_changed), self,
                            G_CONNECT_SWAPPED);
}

/* A page at a time, and not once the user has panned away from a car that is only driving on. */
static void follow_playhead(EditorProfileView *self, double playhead, gboolean jumped)
{
    gboolean followed = jumped || in_view(self, self->playhead);
    self->playhead = playhead;
    if (followed && !self->drag.grip && !in_view(self, playhead))
        profile_view_pan(self, playhead - LEAD_IN * self->axes.span - self->axes.first);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorProfileView *self = EDITOR_PROFILE_VIEW(panel);
    if (!self->hears_driving)
        g_signal_connect_object(document, "driven", G_CALLBACK(on_driven), self, G_CONNECT_SWAPPED);
    self->hears_driving = TRUE;
    if (changes & (CHANGED_TRACK | CHANGED_SELECTION) && self->drag.grip == GRIP_HANDLE) {
        if (self->drag.editing || editor_document_is_catching_up(document))
            profile_view_follow_drag(self);
        else /* something else, such as Undo, has taken the section from under the pointer */
            self->drag.grip = GRIP_NONE;
    }
    if (changes & CHANGED_TRACK && self->drag.grip != GRIP_HANDLE) {
        self->zoomed &= !(changes & CHANGED_FILE);
        if (!self->zoomed)
            self->axes.span = TRACK_MAX_SEGMENTS;
        profile_axes_fit(&self->axes, editor_document_lap(document));
    }
    follow_playhead(self, editor_document_playhead(document), changes & CHANGED_BY_SEEK);
    if (changes & ~(CHANGED_PLAYHEAD | CHANGED_BY_SEEK)) {
        g_clear_handle_id(&self->repaint, g_source_remove);
        if (changes & CHANGED_TRACK)
            self->stale = ALL_PICTURES;
        else
            drop_pictures(self);
        profile_view_update_hover(self);
    }
}

static void editor_profile_view_finalize(GObject *object)
{
    EditorProfileView *self = EDITOR_PROFILE_VIEW(object);
    forget_pictures(self, ALL_PICTURES);
    g_clear_object(&self->checker);
    G_OBJECT_CLASS(editor_profile_view_parent_class)->finalize(object);
}

static void editor_profile_view_class_init(EditorProfileViewClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = editor_profile_view_finalize;
    widget->snapshot = editor_profile_view_snapshot;
    widget->size_allocate = editor_profile_view_size_allocate;
    widget->css_changed = editor_profile_view_css_changed;
    gtk_widget_class_set_css_name(widget, "profile");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_TRACK | CHANGED_SELECTION | CHANGED_PLAYHEAD | CHANGED_LOOP;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static void editor_profile_view_init(EditorProfileView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    /* The read-out floats, and asks for no room. */
    gtk_widget_set_layout_manager(widget, NULL);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_focusable(widget, TRUE);
    self->readout = g_object_new(GTK_TYPE_LABEL, "can-target", FALSE, "css-classes",
                                 (const char *[]){"readout", "numeric", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), self->readout);
    gtk_widget_set_child_visible(self->readout, FALSE);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(drop_pictures), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(restyle),
                            self, G_CONNECT_SWAPPED);
    profile_view_add_pointer(self);
    profile_view_add_keys(self);
}
