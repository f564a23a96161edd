#include "engine/track/excerpt.h"
#include "tests/fuzz/harness.h"

gboolean fuzz_track(GBytes *input)
{
    /* Whatever theme the track names, it gets one that is quick to bake. */
    static Theme *plain;
    if (!plain)
        plain = theme_load("small.json", FUZZ_DIR "/art", NULL);

    gsize size = 0;
    const char *text = g_bytes_get_data(input, &size);
    track_free(track_parse_excerpt(text, size, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_parse(text, size, &error);
    if (!track)
        return fuzz_refused(error);
    fuzz_check_track(track);
    g_autoptr(Theme) theme = theme_with_look(plain, &track->look);
    return fuzz_build_game(track, theme);
}
