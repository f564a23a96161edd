#include "engine/solid/material-maps.h"

#include "engine/base/path.h"
#include "engine/solid/key-colour.h"

/* How many of a path's last folders may have come along with the mesh. */
#define MOST_FOLDERS_KEPT 3

static gboolean word_as_number(const Lines *lines, guint index, double *number)
{
    /* The last word is the file, whatever it looks like. */
    return index + 1 < lines->words->len && lines_numbers(lines, index, 1, number, NULL);
}

/* Returns the index of the first word after the options. Each option has at least one value. */
static guint read_options(MaterialMap *map, const Lines *lines)
{
    guint at = 1;
    while (at + 2 < lines->words->len && lines_word(lines, at)[0] == '-') {
        double *pair = lines_word_is(lines, at, "-o")   ? map->offset
                       : lines_word_is(lines, at, "-s") ? map->scale
                                                        : NULL;
        if (lines_word_is(lines, at, "-clamp"))
            map->clamps = lines_word_is(lines, at + 1, "on");
        guint most = pair || lines_word_is(lines, at, "-t") ? 3
                     : lines_word_is(lines, at, "-mm")      ? 2
                                                            : 1;
        guint count = 0;
        for (double number; count < most && word_as_number(lines, at + 1 + count, &number); count++)
            if (pair && count < 2)
                pair[count] = number;
        at += 1 + MAX(count, 1);
    }
    return at;
}

static char *find_in(const char *folder, const char *name)
{
    char *path = path_resolve(folder, name);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_clear_pointer(&path, g_free);
    return path;
}

/* The name is often a whole path on the machine where the mesh was made. */
static char *find_file(const char *name, const char *library_path, const char *obj_path)
{
    g_autofree char *beside = g_path_get_dirname(library_path);
    g_autofree char *by_mesh = g_path_get_dirname(obj_path);
    g_autofree char *absolute = g_canonicalize_filename(by_mesh, NULL);
    g_autofree char *above = g_path_get_dirname(absolute);
    const char *const folders[] = {beside, by_mesh, above};

    const char *tails[MOST_FOLDERS_KEPT + 1] = {name};
    guint n_tails = 0;
    for (const char *at = name + strlen(name); at > name && n_tails < G_N_ELEMENTS(tails); at--)
        if ((at[-1] == '/' || at[-1] == '\\') && *at != '/' && *at != '\\')
            tails[n_tails++] = at;
    g_autofree char *sorted_away = g_build_filename("textures", tails[0], NULL);

    char *found = find_in(beside, name);
    for (guint i = 0; !found && i < G_N_ELEMENTS(folders); i++) {
        found = find_in(folders[i], name);
        for (guint k = n_tails; !found && k > 0; k--)
            found = find_in(folders[i], tails[k - 1]);
        if (!found)
            found = find_in(folders[i], sorted_away);
    }
    return found ? found : path_resolve(beside, name);
}

gboolean material_maps_read(MaterialMaps *maps, const Lines *library, const char *obj_path)
{
    MaterialMap *map = lines_word_is(library, 0, "map_Kd")  ? &maps->colour
                       : lines_word_is(library, 0, "map_d") ? &maps->mask
                                                            : NULL;
    if (!map)
        return FALSE;
    g_free(map->path);
    *map = (MaterialMap){.scale = {1, 1}};
    g_autofree char *name = lines_name(library, read_options(map, library));
    /* Blender writes a dot for a picture that was never saved. */
    if (*name && !g_str_equal(name, "."))
        map->path = find_file(name, library->file_name, obj_path);
    return TRUE;
}

void material_maps_clear(MaterialMaps *maps)
{
    g_clear_pointer(&maps->colour.path, g_free);
    g_clear_pointer(&maps->mask.path, g_free);
}

const MaterialMap *material_maps_leader(const MaterialMaps *maps)
{
    return maps->colour.path ? &maps->colour : maps->mask.path ? &maps->mask : NULL;
}

/* An alpha channel that hides everything is there for some other purpose. */
static void ignore_empty_alpha(GdkPixbuf *bitmap)
{
    int width = gdk_pixbuf_get_width(bitmap), height = gdk_pixbuf_get_height(bitmap);
    for (int y = 0; y < height; y++)
        if (bitmap_count_solid(bitmap, y) > 0)
            return;
    for (int i = 0; i < width * height; i++)
        bitmap_pixel(bitmap, i % width, i / width)[3] = G_MAXUINT8;
}

static GdkPixbuf *load_bitmap(const char *path, GError **error)
{
    g_autoptr(GBytes) file = solid_read_file(path, BITMAP_MAX_FILE_BYTES, error);
    if (!file)
        return NULL;
    g_autoptr(GdkPixbuf) bitmap = bitmap_decode(file, BITMAP_MAX_SIDE, error);
    if (!bitmap) {
        path_prefix_error(error, path);
        return NULL;
    }
    ignore_empty_alpha(bitmap);
    key_colour_remove(bitmap);
    return bitmap_limit_size(bitmap, TEXTURE_LONGEST_SIDE);
}

/* A mask shows its holes by its alpha, or else in black. The result has the finer size. */
static GdkPixbuf *cut_holes(const GdkPixbuf *colours, const GdkPixbuf *mask)
{
    int width = MAX(gdk_pixbuf_get_width(colours), gdk_pixbuf_get_width(mask));
    int height = MAX(gdk_pixbuf_get_height(colours), gdk_pixbuf_get_height(mask));
    GdkPixbuf *cut = gdk_pixbuf_scale_simple(colours, width, height, GDK_INTERP_NEAREST);
    g_autoptr(GdkPixbuf) holes = gdk_pixbuf_scale_simple(mask, width, height, GDK_INTERP_NEAREST);
    int channel = bitmap_is_opaque(mask) ? 1 : 3;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            bitmap_pixel(cut, x, y)[3] = bitmap_pixel(holes, x, y)[channel];
    ignore_empty_alpha(cut);
    return cut;
}

Texture *material_maps_load(const MaterialMaps *maps, GError **error)
{
    g_autoptr(GdkPixbuf) colours =
        maps->colour.path ? load_bitmap(maps->colour.path, error) : bitmap_new_clear(1, 1);
    if (!colours)
        return NULL;
    if (!maps->colour.path)
        gdk_pixbuf_fill(colours, G_MAXUINT32);
    gboolean clamps = material_maps_leader(maps)->clamps;
    if (!maps->mask.path || g_strcmp0(maps->mask.path, maps->colour.path) == 0)
        return texture_new(colours, clamps);
    g_autoptr(GdkPixbuf) mask = load_bitmap(maps->mask.path, error);
    g_autoptr(GdkPixbuf) cut = mask ? cut_holes(colours, mask) : NULL;
    return cut ? texture_new(cut, clamps) : NULL;
}
