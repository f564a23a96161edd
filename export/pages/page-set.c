#include "export/pages/page-set.h"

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

static PageFile gather_part(const Game *game, const char *name, const char *symbol, Part part)
{
    return gather(game, name, symbol, game->places[part].pages,
                  course_n_pages(game->courses, part));
}

/* How coarsely a crowded object is drawn is the racer's own affair. */
static PageFile gather_objects(const Game *game)
{
    PageFile file = gather_part(game, "objects.bin", "OBJECTS", PART_OBJECTS);
    gsize size = 0;
    ObjectRecord *objects = g_bytes_unref_to_data(file.bytes, &size);
    for (gsize i = 0; i < size / sizeof *objects; i++)
        objects[i].kind &= OBJECT_KIND_MASK;
    file.bytes = g_bytes_new_take(objects, size);
    return file;
}

static PageFile gather_segments(const Game *game)
{
    PageFile file = gather_part(game, "segments.bin", "SEGMENTS", PART_SEGMENTS);
    gsize size = 0;
    SegmentRecord *segments = g_bytes_unref_to_data(file.bytes, &size);
    for (gsize i = 0; i < size / sizeof *segments; i++)
        segments[i].flags &= SEGMENT_THREE_LANES | SEGMENT_DARK;
    file.bytes = g_bytes_new_take(segments, size);
    return file;
}

static void gather_files(PageSet *set, const Game *game)
{
    const PageFile files[] = {
        gather_segments(game),
        gather_objects(game),
        gather_run(game, "road.bin", "ROAD", game->first_road_page, ROAD_PAGES),
        gather_run(game, "tables.bin", "TABLES", PAGE_TABLES, 1),
        gather_part(game, "scene.bin", "SCENE", PART_SCENE),
        gather_part(game, "tilemap.bin", "TILEMAP", PART_TILEMAP),
        gather_part(game, "directory.bin", "DIRECTORY", PART_DIRECTORY),
        gather_part(game, "patterns.bin", "PATTERNS", PART_CELLS),
        gather_part(game, "surroundings.bin", "SURROUNDINGS", PART_SURROUNDINGS),
        gather_part(game, "grounds.bin", "GROUNDS", PART_GROUNDS),
        gather_part(game, "light.bin", "LIGHT", PART_LIGHT),
        gather_part(game, "ways.bin", "WAYS", PART_WAYS),
        gather_part(game, "walls.bin", "WALLS", PART_WALLS),
    };
    G_STATIC_ASSERT(sizeof files <= sizeof set->files);
    guint last = set->n_names = G_N_ELEMENTS(files);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        set->files[files[i].n_pages ? set->n_files++ : --last] = files[i];
}

/* Kinds and grounds are people's own words, so accents are dropped and other signs replaced. */
static char *symbol_for(const char *prefix, const char *name, const char *const *taken)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autofree char *stem = g_ascii_strup(ascii, MIN(strlen(ascii), MAX_SYMBOL));
    g_strcanon(stem, G_CSET_A_2_Z G_CSET_DIGITS, '_');
    char *symbol = g_strconcat(prefix, stem, NULL);
    for (guint n = 2; g_strv_contains(taken, symbol); n++) {
        g_free(symbol);
        symbol = g_strdup_printf("%s%s_%u", prefix, stem, n);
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
            symbol_for("KIND_", set->kind_names[i], (const char *const *)set->kind_symbols);
    }
    for (guint i = 0; i < theme_n_grounds(course->theme); i++)
        set->ground_symbols[i] = symbol_for("GROUND_", theme_ground(course->theme, i).name,
                                            (const char *const *)set->ground_symbols);
}

void page_set_clear(PageSet *set)
{
    g_free(set->name);
    for (guint i = 0; i < set->n_names; i++)
        g_bytes_unref(set->files[i].bytes);
    for (char **symbol = set->ground_symbols; *symbol; symbol++)
        g_free(*symbol);
    for (guint i = 0; i < set->n_kinds; i++)
        g_free(set->kind_symbols[i]);
}
