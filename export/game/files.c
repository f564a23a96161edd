/* Writes a game to disk: its .nex, or its track pages. */
#include "export/game/pages/page-set.h"
#include "export/game/segments.h"
#include "export/game/staging.h"

gboolean game_write_nex(const Game *game, const char *path, GError **error)
{
    g_autoptr(GBytes) nex = game_to_nex(game);
    /* Durable, since the card may be pulled out as soon as this returns. */
    if (g_file_set_contents_full(path, g_bytes_get_data(nex, NULL), g_bytes_get_size(nex),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                 error))
        return TRUE;
    g_prefix_error(error, "%s: ", path);
    return FALSE;
}

static GBytes *take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

gboolean game_write_pages(const Game *game, const char *folder, GError **error)
{
    g_auto(PageSet) set;
    page_set_init(&set, game);
    const Course *course = game->courses;
    const void *segments = image_page(&game->image, course->record.segments_page);
    const void *objects = image_page(&game->image, course->record.objects_page);
    guint n_segments = course->record.n_segments;

    g_autoptr(Staging) staging = staging_new();
    for (guint i = 0; i < N_PAGE_FILES; i++)
        staging_add(staging, set.files[i].name, g_bytes_ref(set.files[i].bytes));
    staging_add(staging, "segments.csv", take_text(segments_to_csv(segments, n_segments)));
    staging_add(staging, "objects.csv",
                take_text(objects_to_csv(segments, n_segments, objects, set.kind_names)));
    staging_add(staging, "track.h", take_text(page_set_to_header(&set)));
    staging_add(staging, "track.inc", take_text(page_set_to_include(&set)));
    staging_add(staging, "manifest.json", take_text(page_set_to_manifest(&set)));
    return staging_write(staging, folder, error);
}
