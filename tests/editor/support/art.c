#include "tests/editor/support/art.h"

#include "tests/scratch.h"

const char *scratch_png(const char *name, int width, int height, guint32 rgb)
{
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    gdk_pixbuf_fill(image, rgb << 8 | 0xFF);
    g_assert_true(gdk_pixbuf_save(image, scratch_path(name), "png", NULL, NULL));
    return scratch_path(name);
}

const BakedKind *baked_kind(EditorDocument *document, const char *kind)
{
    const Theme *theme = editor_document_theme(document);
    guint index = 0;
    return theme_find_kind(theme, kind, &index, NULL) ? &theme_baked_art(theme)->kinds[index]
                                                      : NULL;
}

guint32 kind_colour(EditorDocument *document, const char *kind)
{
    const Theme *theme = editor_document_theme(document);
    guint index = 0;
    g_assert_true(theme_find_kind(theme, kind, &index, NULL));
    g_autoptr(GdkPixbuf) picture = theme_kind_picture(theme, index, 1);
    const guint8 *pixel = gdk_pixbuf_read_pixels(picture);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}
