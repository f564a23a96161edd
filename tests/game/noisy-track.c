#include "tests/game/noisy-track.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "tests/scratch.h"

#define N_KINDS 16
#define SIDE 64

static void write_noise(const char *name, guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SIDE, SIDE);
    guint8 *bytes = gdk_pixbuf_get_pixels(picture);
    for (gsize i = 0; i < gdk_pixbuf_get_byte_length(picture); i++)
        bytes[i] = g_rand_boolean(dice) ? 255 : 0;
    g_assert_true(gdk_pixbuf_save(picture, scratch_path(name), "png", NULL, NULL));
}

const char *noisy_track_write(guint number)
{
    g_autofree char *theme_name = g_strdup_printf("noise-%u.json", number);
    g_autoptr(GString) theme = g_string_new("{\"extends\": \"coast\", \"kinds\": {");
    g_autoptr(GString) track = g_string_new(NULL);
    g_string_printf(track,
                    "{\"chicane\": 1, \"theme\": \"%s\", \"sections\": [{\"length\": 200, "
                    "\"objects\": [",
                    theme_name);
    for (guint kind = 0; kind < N_KINDS; kind++) {
        const char *comma = kind ? ", " : "";
        g_autofree char *picture = g_strdup_printf("noise-%u-%u.png", number, kind);
        write_noise(picture, number * N_KINDS + kind);
        g_string_append_printf(theme,
                               "%s\"n%u\": {\"image\": \"%s\", \"height\": 500, \"cells\": 24}",
                               comma, kind, picture);
        g_string_append_printf(track, "%s{\"kind\": \"n%u\", \"at\": %u}", comma, kind, 10 * kind);
    }
    scratch_write(theme_name, g_string_append(theme, "}}")->str);
    g_autofree char *name = g_strdup_printf("noise-%u.chicane", number);
    return scratch_write(name, g_string_append(track, "]}]}")->str);
}
