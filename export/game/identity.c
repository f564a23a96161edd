#include "export/game/identity.h"

#include "engine/base/path.h"
#include "engine/racer/screens/data.h"
#include "export/art/picture.h"
#include "export/art/png.h"
#include "export/art/theme-look.h"
#include "export/art/title-model.h"

#define LOGO_MARGIN 4

gboolean identity_fail_at(const char *key, const char *name, GError **error)
{
    g_prefix_error(error, "%s: %s: ", key, name);
    return FALSE;
}

static GBytes *load_file(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = path_resolve(folder, name);
    return input_load(path, BITMAP_MAX_FILE_BYTES, error);
}

static GdkPixbuf *decode_logo(GBytes *file, GError **error)
{
    g_autoptr(GdkPixbuf) whole =
        bitmap_is_png(file) ? png_decode(file, error) : bitmap_decode(file, BITMAP_MAX_SIDE, error);
    if (!whole)
        return NULL;
    g_autoptr(GdkPixbuf) trimmed = picture_trim(whole);
    if (!trimmed) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "the picture is all clear");
        return NULL;
    }
    /* One that was drawn for the screen's whole width is not resampled for a margin. */
    gboolean fits = gdk_pixbuf_get_width(trimmed) <= VIEW_WIDTH;
    g_autoptr(GdkPixbuf) fitted =
        picture_fit(trimmed, VIEW_WIDTH - (fits ? 0 : 2 * LOGO_MARGIN), LOGO_ROWS);
    picture_strengthen(fitted);
    return picture_fit(fitted, VIEW_WIDTH, LOGO_ROWS);
}

static GdkPixbuf *decode_screen(GBytes *file, GError **error)
{
    g_autoptr(GdkPixbuf) whole = bitmap_decode(file, BITMAP_MAX_SIDE, error);
    if (!whole)
        return NULL;
    g_autoptr(GdkPixbuf) fitted = picture_fit(whole, VIEW_WIDTH, SCREEN_ROWS);
    GdkPixbuf *screen = bitmap_new_clear(VIEW_WIDTH, SCREEN_ROWS);
    gdk_pixbuf_fill(screen, 0x000000FF);
    picture_lay(screen, fitted, 0);
    return screen;
}

static gboolean load_artworks(Identity *identity, const char *folder, const Identity *earlier,
                              GError **error)
{
    static const char *const keys[N_ARTWORKS] = {"logo", "title_picture", "loading_screen",
                                                 "ending.picture"};
    const GameFile *file = identity->file;
    const char *names[N_ARTWORKS] = {file->logo, file->title_picture, file->loading_screen,
                                     file->ending_picture};
    for (Artwork i = 0; i < N_ARTWORKS; i++) {
        if (!*names[i])
            continue;
        GBytes *source = identity->sources[i] = load_file(folder, names[i], error);
        if (source && earlier && earlier->sources[i] && g_bytes_equal(source, earlier->sources[i]))
            identity->artworks[i] = g_object_ref(earlier->artworks[i]);
        else if (source)
            identity->artworks[i] =
                (i == ARTWORK_LOGO ? decode_logo : decode_screen)(source, error);
        if (!identity->artworks[i])
            return identity_fail_at(keys[i], names[i], error);
    }
    return TRUE;
}

static gboolean load_style(Style *style, const GameFile *file, const char *folder, GError **error)
{
    style_init(style);
    for (GameColour part = 0; part < N_GAME_COLOURS; part++) {
        guint32 shade = 0;
        if (look_parse_colour(file->colours[part], &shade))
            style_paint(style, part, rgb_from_shade(shade));
    }
    if (!*file->font)
        return TRUE;
    g_autoptr(GBytes) font = load_file(folder, file->font, error);
    return (font && font_read(&style->font, font, error)) ||
           identity_fail_at("font", file->font, error);
}

static gboolean load_title_car(Identity *identity, const char *folder, GError **error)
{
    const GameFile *file = identity->file;
    if (!*file->title_car || !game_file_has_title_car(file))
        return TRUE;
    identity->title_car = title_model_load(folder, file->title_car, error);
    return identity->title_car != NULL;
}

Identity *identity_load(const GameFile *file, const char *folder, const Identity *earlier,
                        GError **error)
{
    g_autoptr(Identity) identity = g_new0(Identity, 1);
    identity->file = game_file_copy(file);
    return load_style(&identity->style, file, folder, error) &&
                   load_artworks(identity, folder, earlier, error) &&
                   load_title_car(identity, folder, error)
               ? g_steal_pointer(&identity)
               : NULL;
}

void identity_free(Identity *identity)
{
    for (Artwork i = 0; i < N_ARTWORKS; i++) {
        g_clear_object(&identity->artworks[i]);
        g_clear_pointer(&identity->sources[i], g_bytes_unref);
    }
    g_clear_pointer(&identity->title_car, solid_model_free);
    game_file_free(identity->file);
    g_free(identity);
}
