#include "export/game/pages/page-set.h"

#include "export/game/course.h"

/* Well inside what assemblers and compilers tell apart. */
#define MAX_SYMBOL 40

static PageFile gather(const Game *game, const char *name, const char *symbol, const guint8 *pages,
                       guint n_pages)
{
    PageFile file = {name, symbol, .n_pages = n_pages};
    GByteArray *bytes = g_byte_array_new();
    for (guint i = 0; i < n_pages; i++) {
        file.pages[i] = pages[i];
        g_byte_array_append(bytes, image_page(&game->image, pages[i]), NEXT_PAGE_SIZE);
    }
    file.bytes = g_byte_array_free_to_bytes(bytes);
    return file;
}

static PageFile gather_run(const Game *game, const char *name, const char *symbol, guint first,
                           guint n_pages)
{
    guint8 pages[NEXT_PAGES_2MB];
    for (guint i = 0; i < n_pages; i++)
        pages[i] = first + i;
    return gather(game, name, symbol, pages, n_pages);
}

static void gather_files(PageSet *set, const Game *game)
{
    guint lap_pages = course_segment_pages(game->courses);
    const TrackRecord *record = &game->courses->record;
    const ArtRecord *art = &record->art;
    const PageFile files[] = {
        gather_run(game, "segments.bin", "SEGMENTS", record->segments_page, lap_pages),
        gather_run(game, "objects.bin", "OBJECTS", record->objects_page,
                   course_object_pages(game->courses)),
        gather_run(game, "road.bin", "ROAD", game->first_road_page, game->n_road_pages),
        gather(game, "tables.bin", "TABLES", (const guint8[]){PAGE_TABLES}, 1),
        gather_run(game, "scene.bin", "SCENE", record->scene_page, lap_pages),
        gather(game, "tilemap.bin", "TILEMAP", record->tile_pages, sizeof record->tile_pages),
        gather(game, "directory.bin", "DIRECTORY", art->directory_pages,
               sizeof art->directory_pages),
        gather(game, "patterns.bin", "PATTERNS", art->cell_pages, game->courses->n_cell_pages),
    };
    G_STATIC_ASSERT(sizeof files == sizeof set->files);
    memcpy(set->files, files, sizeof files);
}

/* Kinds are people's own words, so accents are dropped and other signs replaced. */
static char *kind_symbol(const char *kind, const char *const *taken)
{
    g_autofree char *ascii = g_str_to_ascii(kind, "C");
    g_autofree char *stem = g_ascii_strup(ascii, MIN(strlen(ascii), MAX_SYMBOL));
    g_strcanon(stem, G_CSET_A_2_Z G_CSET_DIGITS, '_');
    char *symbol = g_strconcat("KIND_", stem, NULL);
    for (guint n = 2; g_strv_contains(taken, symbol); n++) {
        g_free(symbol);
        symbol = g_strdup_printf("KIND_%s_%u", stem, n);
    }
    return symbol;
}

void page_set_init(PageSet *set, const Game *game)
{
    const Course *course = game->courses;
    *set = (PageSet){game, g_strdup(course->name), .n_kinds = course->kinds->len};
    gather_files(set, game);
    for (guint i = 0; i < set->n_kinds; i++) {
        set->kind_names[i] = theme_kind_name(course->theme, g_array_index(course->kinds, guint, i));
        set->kind_symbols[i] =
            kind_symbol(set->kind_names[i], (const char *const *)set->kind_symbols);
    }
}

void page_set_clear(PageSet *set)
{
    g_free(set->name);
    for (guint i = 0; i < N_PAGE_FILES; i++)
        g_bytes_unref(set->files[i].bytes);
    for (guint i = 0; i < set->n_kinds; i++)
        g_free(set->kind_symbols[i]);
}
