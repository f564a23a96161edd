/* Writes a game to disk: its .nex, or its track pages. */
#include <errno.h>
#include <glib/gstdio.h>

#include "engine/track/input.h"
#include "export/game/game-private.h"
#include "export/game/segments.h"

gboolean game_write_nex(const Game *game, const char *path, GError **error)
{
    g_autoptr(GBytes) nex = game_to_nex(game);
    if (g_file_set_contents(path, g_bytes_get_data(nex, NULL), g_bytes_get_size(nex), error))
        return TRUE;
    g_prefix_error(error, "%s: ", path);
    return FALSE;
}

typedef struct {
    const char *name;
    guint value;
} Constant;

static gboolean write_file(const char *folder, const char *name, const void *bytes, gssize size,
                           GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents(path, bytes, size, error);
}

static gboolean write_pages(const Game *game, const char *folder, GError **error)
{
    guint8 road_pages[NEXT_PAGES_2MB];
    for (guint i = 0; i < game->n_road_pages; i++)
        road_pages[i] = game->first_road_page + i;
    const TrackRecord *record = &game->courses->record;
    const struct {
        const char *name;
        const guint8 *pages;
        guint n_pages;
    } files[] = {
        {"segments.bin", &record->segments_page, 1},
        {"objects.bin", &record->objects_page, 1},
        {"road.bin", road_pages, game->n_road_pages},
        {"tables.bin", (const guint8[]){PAGE_TABLES}, 1},
        {"scene.bin", &record->scene_page, 1},
        {"tilemap.bin", record->tile_pages, G_N_ELEMENTS(record->tile_pages)},
        {"directory.bin", record->art.directory_pages, G_N_ELEMENTS(record->art.directory_pages)},
        {"patterns.bin", record->art.cell_pages, game->courses->n_cell_pages},
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        for (guint page = 0; page < files[i].n_pages; page++)
            g_byte_array_append(bytes, image_page(&game->image, files[i].pages[page]),
                                NEXT_PAGE_SIZE);
        if (!write_file(folder, files[i].name, bytes->data, bytes->len, error))
            return FALSE;
    }
    return TRUE;
}

/* Kinds are people's own words, so all but ASCII letters and digits is replaced. */
static char *kind_constant(const Game *game, guint number, GHashTable *taken)
{
    const char *kind =
        theme_kind_name(game->courses->theme, g_array_index(game->courses->kinds, guint, number));
    g_autofree char *upper = g_ascii_strup(kind, -1);
    GString *name = g_string_new("KIND_");
    g_string_append(name, g_strcanon(upper, G_CSET_A_2_Z G_CSET_DIGITS, '_'));
    while (g_hash_table_contains(taken, name->str))
        g_string_append_c(name, '_');
    g_hash_table_add(taken, name->str);
    return g_string_free(name, FALSE);
}

static gboolean write_includes(const Game *game, const char *folder, GError **error)
{
    const Constant fixed[] = {
        {"SEGMENTS", game_lap(game)->n_segments},
        {"OBJECTS", game->courses->n_objects},
        {"ROAD_FIRST_PAGE", game->first_road_page},
        {"ROAD_PAGES", game->n_road_pages},
        {"PATTERN_PAGES", game->courses->n_cell_pages},
        {"NEAR_BAND_HEIGHT", game->courses->record.near_band_height},
    };
    g_autoptr(GArray) constants = g_array_new(FALSE, FALSE, sizeof(Constant));
    g_array_append_vals(constants, fixed, G_N_ELEMENTS(fixed));
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint number = 0; number < game->courses->kinds->len; number++)
        g_array_append_vals(constants, &(Constant){kind_constant(game, number, names), number}, 1);

    g_autoptr(GString) assembly = g_string_new("; Track pages written by Chicane.\n");
    g_autoptr(GString) header = g_string_new("/* Track pages written by Chicane. */\n");
    for (guint i = 0; i < constants->len; i++) {
        Constant constant = g_array_index(constants, Constant, i);
        g_string_append_printf(assembly, "TRACK_%s equ %u\n", constant.name, constant.value);
        g_string_append_printf(header, "#define TRACK_%s %u\n", constant.name, constant.value);
    }
    return write_file(folder, "track.inc", assembly->str, -1, error) &&
           write_file(folder, "track.h", header->str, -1, error);
}

gboolean game_write_pages(const Game *game, const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                    "%s: cannot make the folder: %s", folder, g_strerror(cause));
        return FALSE;
    }
    const void *segments = image_page(&game->image, game->courses->record.segments_page);
    g_autofree char *csv = segments_to_csv(segments, game_lap(game)->n_segments);
    return write_pages(game, folder, error) && write_includes(game, folder, error) &&
           write_file(folder, "segments.csv", csv, -1, error);
}
