#include "editor/preview/screen.h"

#include "engine/next/next.h"

#include <string.h>

struct _EditorScreen {
    GtkWidget parent;
    guint32 (*pixels)[SCREEN_WIDTH];
    GdkTexture *texture; /* NULL when out of date */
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
        g_clear_object(&self->texture);
    }
    if (!self->texture)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

GdkTexture *screen_texture_new(const guint32 *pixels, int n_rows, int zoom)
{
    int width = SCREEN_WIDTH * zoom, height = n_rows * zoom;
    gsize stride = width * sizeof(guint32);
    guint32 *enlarged = g_malloc(stride * height), *out = enlarged;
    for (int y = 0; y < n_rows; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++, pixels++)
            for (int repeat = 0; repeat < zoom; repeat++)
                *out++ = *pixels;
        for (int repeat = 1; repeat < zoom; repeat++, out += width)
            memcpy(out, out - width, stride);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(enlarged, stride * height);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

void screen_texture_append(GtkSnapshot *snapshot, GdkTexture *texture, const ScreenPlace *place)
{
    double height = gdk_texture_get_height(texture) * place->scale / place->zoom;
    gtk_snapshot_append_texture(
        snapshot, texture,
        &GRAPHENE_RECT_INIT(place->left, place->top, SCREEN_WIDTH * place->scale, height));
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
    g_autoptr(GdkTexture) texture = screen_texture_new(*self->pixels, SCREEN_HEIGHT, 1);
    return gdk_texture_save_to_png_bytes(texture);
}

static void editor_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorScreen *self = EDITOR_SCREEN(widget);
    ScreenPlace place = editor_screen_place(self);
    if (!self->texture || gdk_texture_get_width(self->texture) != SCREEN_WIDTH * place.zoom) {
        g_clear_object(&self->texture);
        self->texture = screen_texture_new(*self->pixels, SCREEN_HEIGHT, place.zoom);
    }
    screen_texture_append(snapshot, self->texture, &place);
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
    g_clear_object(&self->texture);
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
