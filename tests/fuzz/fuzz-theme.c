#include "export/art/theme-inputs.h"
#include "tests/fuzz/harness.h"

gboolean fuzz_theme(GBytes *input)
{
    if (fuzz_may_leave_folder(input))
        return FALSE;
    g_autofree char *path =
        fuzz_write_file("theme.json", g_bytes_get_data(input, NULL), g_bytes_get_size(input));
    g_ptr_array_unref(theme_input_files(path, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_load(path, NULL, &error);
    if (!theme)
        return fuzz_refused(error);

    g_autoptr(Track) track = track_new();
    track->rivals = 1;
    Section *section = track_insert_section(track, 0, THEME_MAX_KINDS);
    for (guint kind = 0; kind < theme_n_kinds(theme); kind++)
        section_add_placement(section, theme_kind_name(theme, kind))->at = (int)kind;
    return fuzz_build_game(track, theme);
}
