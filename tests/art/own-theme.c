#include "tests/art/own-theme.h"

#include "tests/solid/support.h"

Theme *try_theme(const char *json, GError **error)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    scratch_file("theme.json", text, -1);
    return theme_load(".", scratch_folder(), error);
}

Theme *theme_from(const char *json)
{
    g_autoptr(GError) error = NULL;
    Theme *theme = try_theme(json, &error);
    g_assert_no_error(error);
    return theme;
}

const BakedKind *kind_named(const Theme *theme, const char *name)
{
    guint kind = 0;
    g_assert_true(theme_find_kind(theme, name, &kind, NULL));
    return &theme_baked_art(theme)->kinds[kind];
}

void fill_box(GdkPixbuf *picture, int x, int y, int width, int height, guint32 colour)
{
    g_autoptr(GdkPixbuf) box = gdk_pixbuf_new_subpixbuf(picture, x, y, width, height);
    gdk_pixbuf_fill(box, colour << 8 | 0xFF);
}

void save_picture(const char *name, GdkPixbuf *picture)
{
    g_assert_true(gdk_pixbuf_save(picture, scratch_file(name, "", 0), "png", NULL, NULL));
}

guint count_shade(const GdkPixbuf *picture, guint32 shade)
{
    int width = gdk_pixbuf_get_width(picture);
    guint count = 0;
    for (int i = 0; i < width * gdk_pixbuf_get_height(picture); i++)
        count += !memcmp(bitmap_pixel(picture, i % width, i / width),
                         (guint8[]){shade >> 16, shade >> 8, shade, 0xFF}, 4);
    return count;
}
