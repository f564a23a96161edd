#include "export/cli/cli.h"

#include "engine/base/input.h"
#include "engine/base/path.h"
#include "export/art/theme-inputs.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean cli_usage_error(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean cli_parse_options(int *argc, char ***argv, const char *operands, const char *summary,
                           const GOptionEntry *options, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, NULL);
    return g_option_context_parse(context, argc, argv, error);
}

gboolean cli_parse_number(const char *option, const char *text, guint min, guint max, guint *number,
                          GError **error)
{
    guint64 value;
    if (!text)
        return TRUE;
    if (!g_ascii_string_to_unsigned(text, 10, min, max, &value, NULL))
        return cli_usage_error(error, "%s: \"%s\" is not a whole number from %u to %u", option,
                               text, min, max);
    *number = value;
    return TRUE;
}

gboolean cli_parse_timing(const char *text, NextTiming *timing, GError **error)
{
    return !text || next_timing_parse(text, timing) ||
           cli_usage_error(error, "--timing: \"%s\" is not one of " CLI_TIMING_MODES, text);
}

gboolean cli_parse_vga(const char *text, NextTiming timing, guint *vga, GError **error)
{
    if (!cli_parse_number("--vga", text, 0, NEXT_MAX_VGA, vga, error))
        return FALSE;
    return !*vga || !next_timing_is_hdmi(timing) ||
           cli_usage_error(error, "--vga: the timing %s has no VGA setting",
                           next_timing_name(timing));
}

Theme *cli_load_theme(const char *text, const char *output, char **name, GError **error)
{
    int stock = text ? theme_stock_index(text) : 0;
    if (stock >= 0) {
        *name = g_strdup(theme_stock_names()[stock]);
        return theme_load(*name, NULL, error);
    }
    g_autofree char *path = path_resolve(NULL, text);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *names = g_strjoinv(", ", (char **)theme_stock_names());
        g_autofree char *shown = g_filename_display_name(text);
        cli_usage_error(
            error, "--theme: \"%s\" is not a file, a folder or one of %s; the nearest is \"%s\"",
            shown, names, nearest_word(shown, theme_stock_names()));
        return NULL;
    }
    g_autoptr(GPtrArray) inputs = theme_input_files(text, ".");
    if (!output_check_inputs(output, inputs, error))
        return NULL;
    g_autofree char *track = path_real(output), *folder = g_path_get_dirname(track);
    *name = path_relative(path, folder);
    return theme_load(text, ".", error);
}

gboolean cli_check_output(const char *output, FileKind kind, const char *input, GError **error)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, (char *)input);
    return output_check_inputs(output, inputs, error) &&
           output_check(output, kind, OUTPUT_DEFAULT, error);
}

gboolean cli_write_track(const char *path, const Track *track, GError **error)
{
    if (!track_validate(track, error))
        return path_prefix_error(error, path);
    g_autofree char *text = track_to_text(track), *kept = NULL;
    if (!output_write_keeping_old(&(OutputFile){path, FILE_TRACK, text, strlen(text)}, &kept,
                                  error))
        return FALSE;
    g_autofree char *shown = kept ? g_filename_display_name(kept) : NULL;
    if (shown)
        g_printerr("chicane-cli: the file that was there is kept as %s\n", shown);
    return TRUE;
}

GBytes *cli_screen_png(const NextMachine *machine, GError **error)
{
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, NEXT_SCREEN_WIDTH, NEXT_SCREEN_HEIGHT);
    const guint32 *pixel = next_machine_screen(machine);
    for (int y = 0; y < NEXT_SCREEN_HEIGHT; y++) {
        guint8 *rgb = gdk_pixbuf_get_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
        for (int x = 0; x < NEXT_SCREEN_WIDTH; x++, pixel++) {
            *rgb++ = *pixel >> 16;
            *rgb++ = *pixel >> 8;
            *rgb++ = *pixel;
        }
    }
    char *png;
    gsize size;
    return gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", error, NULL)
               ? g_bytes_new_take(png, size)
               : NULL;
}

gboolean cli_write_screen(const char *path, const NextMachine *machine, GError **error)
{
    g_autoptr(GBytes) png = cli_screen_png(machine, error);
    return png && output_write(path, FILE_PICTURE, g_bytes_get_data(png, NULL),
                               g_bytes_get_size(png), OUTPUT_DEFAULT, error);
}
