#include "tests/editor/support/art.h"

#include "tests/scratch.h"

#include <glib/gstdio.h>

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

const char *scratch_mkdir(const char *name)
{
    g_assert_no_errno(g_mkdir_with_parents(scratch_path(name), 0777));
    return scratch_path(name);
}

const char *scratch_text(const char *name)
{
    g_autofree char *text = NULL;
    g_file_get_contents(scratch_path(name), &text, NULL, NULL);
    return g_intern_string(text);
}

gboolean scratch_has(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

const char *scratch_theme(const char *name, guint32 rgb)
{
    g_autofree char *json = g_build_filename(name, "theme.json", NULL);
    g_autofree char *png = g_build_filename(name, "flag.png", NULL);
    scratch_mkdir(name);
    scratch_png(png, 8, 8, rgb);
    scratch_write(json, "{\"extends\": \"coast\", \"kinds\": {\"flag\": {\"image\": \"flag.png\", "
                        "\"height\": 90}}}");
    return scratch_path(name);
}

EditorDocument *open_moved(const char *track_path)
{
    g_autofree char *folder = g_path_get_dirname(track_path);
    g_autofree char *file = g_path_get_basename(track_path);
    g_autofree char *moved = g_build_filename(scratch_mkdir("far/far"), "away", NULL);
    g_autofree char *moved_track = g_build_filename(moved, file, NULL);
    g_assert_no_errno(g_rename(folder, moved));
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_from_file(moved_track, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(loaded->build->theme_error, ==, NULL);
    g_assert_false(build_has_stand_ins(loaded->build));
    EditorDocument *document = editor_document_new_from(loaded);
    g_autoptr(GPtrArray) inputs = editor_document_inputs(document);
    for (guint i = 0; i < inputs->len; i++) {
        g_autofree char *name = name_within(moved, inputs->pdata[i]);
        g_assert_nonnull(name);
    }
    g_assert_no_errno(g_rename(moved, folder));
    return document;
}
