/* Reads theme.json. A theme that extends another is read over it, so it may leave anything out. */
#include "engine/base/path.h"
#include "export/art/bake-cars.h"
#include "export/art/theme-drawing.h"
#include "export/art/theme-look.h"

#define BAND_LONGEST_SIDE 1280
#define DEFAULT_CELLS 12
#define IMPORTANT_CELLS 20

typedef struct {
    ThemeSource *source;
    ThemeFile file;
    gboolean extends;
} Reader;

static gboolean require(const Reader *reader, Field field, GError **error)
{
    return reader->extends || field_require(field, error);
}

static gboolean read_object(const Reader *reader, Field field, const char *const *keys,
                            GError **error)
{
    return require(reader, field, error) && field_object(field, keys, error);
}

static gboolean read_road(const Reader *reader, Field road, GError **error)
{
    static const char *const keys[N_SURFACES + 1] = {
        [SURFACE_GRASS] = "grass",        [SURFACE_GRAVEL] = "gravel",
        [SURFACE_KERB] = "kerb",          [SURFACE_EDGE] = "edge",
        [SURFACE_ASPHALT] = "asphalt",    [SURFACE_TYRE_MARKS] = "tyre_marks",
        [SURFACE_LANE_LINE] = "lane_line"};
    if (!read_object(reader, road, keys, error))
        return FALSE;
    Shades paints[N_SURFACES] = {{0}};
    for (guint surface = 0; surface < N_SURFACES; surface++) {
        Field field = field_member(road, keys[surface]);
        if (!require(reader, field, error) || !shades_read(field, 2, &paints[surface], error))
            return FALSE;
    }
    theme_repaint_road(&reader->source->colours, paints);
    return TRUE;
}

static gboolean read_air(const Reader *reader, Field root, GError **error)
{
    ThemeColours *colours = &reader->source->colours;
    Field sky = field_member(root, "sky"), fog = field_member(root, "fog");
    guint n_fog = 0;
    return require(reader, sky, error) && require(reader, fog, error) &&
           theme_read_colours(sky, THEME_MAX_SKY_COLOURS, colours->sky, &colours->n_sky, error) &&
           theme_read_colours(fog, 1, &colours->fog, &n_fog, error);
}

static gboolean read_band(const Reader *reader, Field name, GdkPixbuf **band, GError **error)
{
    if (!name.json)
        return require(reader, name, error);
    g_autoptr(GdkPixbuf) image = theme_file_image(&reader->file, name, error);
    if (!image)
        return FALSE;
    g_clear_object(band);
    *band = image_limit_size(image, BAND_LONGEST_SIDE);
    return TRUE;
}

static gboolean read_panorama(const Reader *reader, Field panorama, GError **error)
{
    static const char *const keys[] = {"far", "near", NULL};
    return read_object(reader, panorama, keys, error) &&
           read_band(reader, field_member(panorama, "far"), &reader->source->far_band, error) &&
           read_band(reader, field_member(panorama, "near"), &reader->source->near_band, error);
}

static gboolean read_rival(const Reader *reader, Field car, GError **error)
{
    static const char *const keys[] = {DRAWING_KEYS, "turned", NULL};
    return read_object(reader, car, keys, error) &&
           (!car.json || theme_read_car(&reader->file, car, reader->source->rival, FALSE, error));
}

static gboolean read_player(const Reader *reader, Field car, GError **error)
{
    static const char *const keys[] = {DRAWING_KEYS, "turned", "braking", NULL};
    Drawing *drawings = reader->source->player;
    if (!read_object(reader, car, keys, error))
        return FALSE;
    if (!car.json)
        return TRUE;
    if (!theme_read_car(&reader->file, car, drawings, TRUE, error))
        return FALSE;
    for (const Drawing *drawing = drawings; drawing < drawings + N_PLAYER_DRAWINGS; drawing++) {
        if (!bake_player_fits(drawing))
            return field_fail(car, error,
                              "at %.0fx%.0f pixels the car needs more than its %d cells of 16x16; "
                              "reduce its \"width\" or \"height\"",
                              drawing->width * BAKED_PLAYER_SCALE,
                              drawing->height * BAKED_PLAYER_SCALE, BAKED_MAX_PLAYER_CELLS);
    }
    return TRUE;
}

static gboolean read_title(const Reader *reader, Field title, GError **error)
{
    static const char *const keys[] = {"model", "colours", NULL};
    if (!read_object(reader, title, keys, error))
        return FALSE;
    if (!title.json)
        return TRUE;
    g_clear_pointer(&reader->source->title, solid_model_free);
    const SolidModel *model = reader->source->title = theme_read_model(&reader->file, title, error);
    if (!model)
        return FALSE;
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    if (model->parts->len > 1 || part->faces->len > THEME_MAX_TITLE_FACES)
        return field_fail(title, error, "reduce the model to one part, of %d points and %d faces",
                          MIDPOINT_N_POINTS - MIDPOINT_N_CORNERS, THEME_MAX_TITLE_FACES);
    return TRUE;
}

static gboolean read_cars(const Reader *reader, Field cars, GError **error)
{
    static const char *const keys[] = {"player", "rival", "title", NULL};
    return read_object(reader, cars, keys, error) &&
           read_player(reader, field_member(cars, "player"), error) &&
           read_rival(reader, field_member(cars, "rival"), error) &&
           read_title(reader, field_member(cars, "title"), error);
}

/* A kind that the base theme has keeps its place in the order. */
static KindSource *find_or_add_kind(GArray *kinds, const char *name)
{
    for (guint i = 0; i < kinds->len; i++)
        if (g_ascii_strcasecmp(g_array_index(kinds, KindSource, i).name, name) == 0)
            return &g_array_index(kinds, KindSource, i);
    g_array_append_vals(kinds, &(KindSource){.name = g_ascii_strdown(name, -1)}, 1);
    return &g_array_index(kinds, KindSource, kinds->len - 1);
}

static gboolean read_kind(const Reader *reader, Field entry, KindSource *kind, GError **error)
{
    static const char *const keys[] = {DRAWING_KEYS, "turn",  "spans_road",
                                       "importance", "cells", NULL};
    kind->spans_road = FALSE;
    if (!field_object(entry, keys, error) ||
        !field_boolean(field_member(entry, "spans_road"), &kind->spans_road, error))
        return FALSE;
    kind->importance = kind->spans_road ? 2 : 1;
    if (!field_int(field_member(entry, "importance"), 0, 2, &kind->importance, error))
        return FALSE;
    kind->max_cells = kind->importance == 2 ? IMPORTANT_CELLS : DEFAULT_CELLS;
    if (kind->spans_road)
        kind->max_cells = BAKED_MAX_KIND_CELLS;
    return field_int(field_member(entry, "cells"), 1, BAKED_MAX_KIND_CELLS, &kind->max_cells,
                     error) &&
           theme_read_object(&reader->file, entry, &kind->drawing, error);
}

static gboolean read_kinds(const Reader *reader, Field entries, GError **error)
{
    GArray *kinds = reader->source->kinds;
    if (!read_object(reader, entries, NULL, error))
        return FALSE;
    /* Names first, so that a theme with too many is refused before any picture is decoded. */
    const char *name;
    json_t *value;
    json_object_foreach(entries.json, name, value)
    {
        if (!*name)
            return field_fail(entries, error, "a kind needs a name");
        find_or_add_kind(kinds, name);
        if (kinds->len > THEME_MAX_KINDS)
            return field_fail(entries, error, "more than %d kinds, counting any that are inherited",
                              THEME_MAX_KINDS);
    }
    json_object_foreach(entries.json, name, value)
    {
        if (!read_kind(reader, field_member(entries, name), find_or_add_kind(kinds, name), error))
            return FALSE;
    }
    return kinds->len > 0 || field_fail(entries, error, "a theme needs at least one kind");
}

static gboolean read_theme(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error);

static gboolean read_root(Reader *reader, Field root, GError **error)
{
    static const char *const keys[] = {"extends",  "road", "sky",   "fog",
                                       "panorama", "cars", "kinds", NULL};
    int base = -1;
    if (!field_object(root, keys, error) ||
        !field_word(field_member(root, "extends"), theme_stock_names(), &base, error))
        return FALSE;
    reader->extends = base >= 0;
    if (reader->extends && !read_theme(reader->source, theme_stock_names()[base], NULL, error))
        return FALSE;
    return read_road(reader, field_member(root, "road"), error) && read_air(reader, root, error) &&
           read_panorama(reader, field_member(root, "panorama"), error) &&
           read_cars(reader, field_member(root, "cars"), error) &&
           read_kinds(reader, field_member(root, "kinds"), error);
}

static gboolean read_theme(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error)
{
    Reader reader = {.source = source};
    if (!theme_file_find(&reader.file, name, base_dir, error))
        return FALSE;
    g_autoptr(json_t) json = theme_file_parse(&reader.file, error);
    gboolean is_read = json && read_root(&reader, field_root(json), error);
    if (json && !is_read)
        path_prefix_error(error, reader.file.path);
    theme_file_clear(&reader.file);
    return is_read;
}

static void clear_kind(gpointer data)
{
    KindSource *kind = data;
    g_free(kind->name);
    drawing_clear(&kind->drawing);
}

gboolean theme_source_read(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error)
{
    *source = (ThemeSource){.kinds = g_array_new(FALSE, FALSE, sizeof(KindSource))};
    g_array_set_clear_func(source->kinds, clear_kind);
    return read_theme(source, name, base_dir, error);
}

void theme_source_clear(ThemeSource *source)
{
    g_clear_pointer(&source->kinds, g_array_unref);
    for (guint angle = 0; angle < BAKED_CAR_ANGLES; angle++)
        drawing_clear(&source->rival[angle]);
    for (guint i = 0; i < N_PLAYER_DRAWINGS; i++)
        drawing_clear(&source->player[i]);
    g_clear_pointer(&source->title, solid_model_free);
    g_clear_object(&source->far_band);
    g_clear_object(&source->near_band);
}
