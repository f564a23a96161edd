#include "editor/preview/screen.h"

#include "editor/widgets/painting.h"
#include "engine/next/next.h"

#include <string.h>

struct _EditorScreen {
    GtkWidget parent;
    guint32 (*pixels)[SCREEN_WIDTH];
    GskRenderNode *node; /* NULL when out of date */
    ScreenPlace node_place;
    GtkBorder room;
};

G_DEFINE_FINAL_TYPE(EditorScreen, editor_screen, GTK_TYPE_WIDGET)

void editor_screen_show(EditorScreen *self, const guint32 *next_screen)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const guint32 *row =
            next_screen + (y + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH + NEXT_SCREEN_BORDER;
        /* A standing car then costs the window no drawing. */
        if (memcmp(self->pixels[y], row, sizeof self->pixels[y]) == 0)
            continue;
        memcpy(self->pixels[y], row, sizeof self->pixels[y]);
        g_clear_pointer(&self->node, gsk_render_node_unref);
    }
    if (!self->node)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

GskRenderNode *screen_node_new(const guint32 *pixels, int n_rows, const ScreenPlace *place)
{
    int zoom = place->zoom, width = SCREEN_WIDTH * zoom;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, n_rows * zoom);
    guint32 *out = (guint32 *)(void *)cairo_image_surface_get_data(image);
    for (int y = 0; y < n_rows; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++, pixels++)
            for (int repeat = 0; repeat < zoom; repeat++)
                *out++ = *pixels;
        for (int repeat = 1; repeat < zoom; repeat++, out += width)
            memcpy(out, out - width, width * sizeof *out);
    }
    cairo_surface_mark_dirty(image);
    cairo_surface_set_device_scale(image, zoom / place->scale, zoom / place->scale);
    g_autoptr(GskRenderNode) node = image_node_new(image);
    g_autoptr(GskTransform) shift =
        gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT(place->left, place->top));
    return shift ? gsk_transform_node_new(node, shift) : g_steal_pointer(&node);
}

/* If there is too little to spare, the room after the picture comes first. */
static int margin_before(double spare, int before, int after)
{
    double share = spare >= before + after ? (spare + before - after) / 2 : spare - after;
    return (int)MAX(share, 0);
}

ScreenPlace editor_screen_place(EditorScreen *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int density = gtk_widget_get_scale_factor(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int zoom = MAX(1, MIN(width * density / SCREEN_WIDTH, height * density / SCREEN_HEIGHT));
    double scale = (double)zoom / density;
    return (ScreenPlace){
        .left = margin_before(width - SCREEN_WIDTH * scale, self->room.left, self->room.right),
        .top = margin_before(height - SCREEN_HEIGHT * scale, self->room.top, self->room.bottom),
        .scale = scale,
        .zoom = zoom,
    };
}

void editor_screen_leave_room(EditorScreen *self, GtkBorder room)
{
    self->room = room;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GBytes *editor_screen_to_png(EditorScreen *self)
{
    g_autoptr(GBytes) pixels = g_bytes_new(self->pixels, SCREEN_HEIGHT * sizeof *self->pixels);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        SCREEN_WIDTH, SCREEN_HEIGHT, GDK_MEMORY_DEFAULT, pixels, sizeof *self->pixels);
    return gdk_texture_save_to_png_bytes(texture);
}

static void editor_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorScreen *self = EDITOR_SCREEN(widget);
    ScreenPlace place = editor_screen_place(self);
    const ScreenPlace *last = &self->node_place;
    if (!self->node || place.zoom != last->zoom || place.scale != last->scale ||
        place.left != last->left || place.top != last->top) {
        g_clear_pointer(&self->node, gsk_render_node_unref);
        self->node = screen_node_new(*self->pixels, SCREEN_HEIGHT, &place);
        self->node_place = place;
    }
    gtk_snapshot_append_node(snapshot, self->node);
}

static void editor_screen_measure(G_GNUC_UNUSED GtkWidget *widget, GtkOrientation orientation,
                                  G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                  G_GNUC_UNUSED int *minimum_baseline,
                                  G_GNUC_UNUSED int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? SCREEN_WIDTH : SCREEN_HEIGHT;
    *natural = 2 * *minimum;
}

static void editor_screen_finalize(GObject *object)
{
    EditorScreen *self = EDITOR_SCREEN(object);
    g_clear_pointer(&self->node, gsk_render_node_unref);
    g_free(self->pixels);
    G_OBJECT_CLASS(editor_screen_parent_class)->finalize(object);
}

static void editor_screen_class_init(EditorScreenClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = editor_screen_finalize;
    widget->snapshot = editor_screen_snapshot;
    widget->measure = editor_screen_measure;
    gtk_widget_class_set_css_name(widget, "screen");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void editor_screen_init(EditorScreen *self)
{
    self->pixels = g_malloc0_n(SCREEN_HEIGHT, sizeof *self->pixels);
}
