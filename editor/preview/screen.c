#include "editor/preview/screen.h"

#include "engine/next/next.h"

#include <string.h>

struct _EditorScreen {
    GtkWidget parent;
    guint32 (*pixels)[SCREEN_WIDTH];
    GdkTexture *texture; /* NULL when out of date */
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

/* Done here because GTK 4.8 can only scale a texture by blurring it. */
static GdkTexture *enlarge(const EditorScreen *self, int zoom)
{
    int width = SCREEN_WIDTH * zoom, height = SCREEN_HEIGHT * zoom;
    gsize stride = width * sizeof(guint32);
    guint32 *pixels = g_malloc(stride * height), *out = pixels;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++)
            for (int repeat = 0; repeat < zoom; repeat++)
                *out++ = self->pixels[y][x];
        for (int repeat = 1; repeat < zoom; repeat++, out += width)
            memcpy(out, out - width, stride);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, stride * height);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void editor_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorScreen *self = EDITOR_SCREEN(widget);
    int density = gtk_widget_get_scale_factor(widget);
    int room_x = gtk_widget_get_width(widget), room_y = gtk_widget_get_height(widget);
    int zoom = MAX(1, MIN(room_x * density / SCREEN_WIDTH, room_y * density / SCREEN_HEIGHT));
    if (!self->texture || gdk_texture_get_width(self->texture) != SCREEN_WIDTH * zoom) {
        g_clear_object(&self->texture);
        self->texture = enlarge(self, zoom);
    }
    float width = (float)SCREEN_WIDTH * zoom / density,
          height = (float)SCREEN_HEIGHT * zoom / density;
    gtk_snapshot_append_texture(snapshot, self->texture,
                                &GRAPHENE_RECT_INIT((int)((room_x - width) / 2),
                                                    (int)((room_y - height) / 2), width, height));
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
