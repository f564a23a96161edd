#include "export/pages/pages.h"

#include "export/game/segments.h"
#include "export/pages/page-owner.h"
#include "export/pages/page-set.h"

typedef struct {
    const char *folder;
    GArray *outputs;
    GPtrArray *strings; /* their paths and texts */
} PageOutputs;

static void add_bytes(PageOutputs *files, const char *name, const void *bytes, gsize size)
{
    OutputFile output = {g_build_filename(files->folder, name, NULL), FILE_OTHER, bytes, size};
    g_ptr_array_add(files->strings, (char *)output.path);
    g_array_append_val(files->outputs, output);
}

/* Takes `text`. */
static void add_text(PageOutputs *files, const char *name, char *text)
{
    g_ptr_array_add(files->strings, text);
    add_bytes(files, name, text, strlen(text));
}

gboolean game_write_pages(const Game *game, const char *folder, OutputFlags flags, GError **error)
{
    g_auto(PageSet) set;
    page_set_init(&set, game);
    const Course *course = game->courses;
    const void *segments = image_page(&game->image, course->record.segments_page);
    const void *objects = image_page(&game->image, course->record.objects_page);
    guint n_segments = course->record.n_segments;

    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(OutputFile));
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    PageOutputs files = {folder, outputs, strings};
    /* An empty file takes the place of one that the track once needed. */
    for (const PageFile *file = set.files; file < set.files + set.n_names; file++)
        add_bytes(&files, file->name, g_bytes_get_data(file->bytes, NULL),
                  g_bytes_get_size(file->bytes));
    add_text(&files, "segments.csv", segments_to_csv(segments, n_segments));
    add_text(&files, "objects.csv", objects_to_csv(segments, n_segments, objects, set.kind_names));
    add_text(&files, "surroundings.csv", surroundings_to_csv(course->lap));
    add_text(&files, "track.h", page_set_to_header(&set));
    add_text(&files, "track.inc", page_set_to_include(&set));
    add_text(&files, "manifest.json", page_set_to_manifest(&set));

    const OutputFile *list = (const OutputFile *)outputs->data;
    if (!(flags & OUTPUT_REPLACE_FOREIGN) && !pages_check_owner(folder, list, outputs->len, error))
        return FALSE;
    /* Their owner is settled, and by its suffix alone a table would be taken for a route. */
    return output_make_folder(folder, error) &&
           output_write_set(list, outputs->len, flags | OUTPUT_REPLACE_FOREIGN, error);
}
