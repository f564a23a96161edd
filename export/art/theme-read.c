/* Reads theme.json. A theme that extends another is read over it, so it may leave anything out. */
#include "engine/base/cancel.h"
#include "engine/base/path.h"
#include "export/art/bands.h"
#include "export/art/theme-car.h"
#include "export/art/theme-entry.h"
#include "export/art/theme-ground-read.h"
#include "export/art/theme-look.h"
#include "export/art/theme-traffic.h"
#include "export/art/title-model.h"

#define BAND_LONGEST_SIDE 1280
#define DEFAULT_CELLS 12
#define IMPORTANT_CELLS 20
#define MOST_PLACE_WORDS 256
#define LONGEST_PLACE_WORD 40

const char *const kind_use_words[N_USES + 1] = {
    [USE_TREE] = "tree",         [USE_BUSH] = "bush",           [USE_ROCK] = "rock",
    [USE_BUILDING] = "building", [USE_FURNITURE] = "furniture", [USE_SIGN] = "sign",
    [USE_LANDMARK] = "landmark", [USE_BEACH] = "beach",         [USE_BOAT] = "boat",
    [USE_CHEVRON] = "chevron",   [USE_START] = "start",         [USE_ARCH] = "arch",
    [USE_NONE] = "none"};

typedef struct {
    ThemeSource *source;
    const ThemeChain *chain;
} ThemeReader;

static gboolean require(const ThemeReader *reader, Field field, GError **error)
{
    return reader->chain->base || field_require(field, error);
}

static gboolean read_object(const ThemeReader *reader, Field field, const char *const *keys,
                            GError **error)
{
    return require(reader, field, error) && field_object(field, keys, error);
}

static gboolean read_road(const ThemeReader *reader, Field road, GError **error)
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

static gboolean read_air(const ThemeReader *reader, Field root, GError **error)
{
    ThemeColours *colours = &reader->source->colours;
    Field sky = field_member(root, "sky"), fog = field_member(root, "fog");
    guint n_fog = 0;
    return require(reader, sky, error) && require(reader, fog, error) &&
           theme_read_colours(sky, THEME_MAX_SKY_COLOURS, colours->sky, &colours->n_sky, error) &&
           theme_read_colours(fog, 1, &colours->fog, &n_fog, error);
}

static gboolean read_band(const ThemeReader *reader, Field name, GdkPixbuf **band, GError **error)
{
    if (!name.json)
        return require(reader, name, error);
    g_autoptr(GdkPixbuf) image = theme_chain_image(reader->chain, name, error);
    if (!image)
        return FALSE;
    g_clear_object(band);
    *band = bitmap_limit_size(image, BAND_LONGEST_SIDE);
    return TRUE;
}

static gboolean read_panorama(const ThemeReader *reader, Field panorama, GError **error)
{
    static const char *const keys[] = {"far", "near", "glow", NULL};
    Field glow = field_member(panorama, "glow");
    return read_object(reader, panorama, keys, error) &&
           read_band(reader, field_member(panorama, "far"), &reader->source->far_band, error) &&
           read_band(reader, field_member(panorama, "near"), &reader->source->near_band, error) &&
           (!glow.json || glow_read(&reader->source->band_glow, glow, NULL, FALSE, error));
}

/* `entry` is the file's own. It is then pointed at the result, which has what it inherits too. */
static json_t *inherit(const ThemeReader *reader, const char *group, const char *name, Field *entry)
{
    return entry->json = theme_entry(reader->chain, group, name);
}

static gboolean read_rival(const ThemeReader *reader, Field car, GError **error)
{
    static const char *const keys[] = {CAR_KEYS, NULL};
    if (!read_object(reader, car, keys, error))
        return FALSE;
    g_autoptr(json_t) whole = car.json ? inherit(reader, "cars", "rival", &car) : NULL;
    return !whole || theme_read_rival(reader->chain, car, &reader->source->rival, error);
}

static gboolean read_player(const ThemeReader *reader, Field car, GError **error)
{
    static const char *const keys[] = {CAR_KEYS, "braking", NULL};
    if (!read_object(reader, car, keys, error))
        return FALSE;
    g_autoptr(json_t) whole = car.json ? inherit(reader, "cars", "player", &car) : NULL;
    return !whole || theme_read_player(reader->chain, car, &reader->source->player, error);
}

static gboolean read_title(const ThemeReader *reader, Field title, GError **error)
{
    static const char *const keys[] = {MODEL_KEYS, NULL};
    if (!read_object(reader, title, keys, error))
        return FALSE;
    g_autoptr(json_t) whole = title.json ? inherit(reader, "cars", "title", &title) : NULL;
    if (!whole)
        return TRUE;
    g_clear_pointer(&reader->source->title, solid_model_free);
    double turn = 0; /* the car spins, so the rest of it would not show */
    reader->source->title =
        title_model_of(theme_read_squared_model(reader->chain, title, &turn, error), title, error);
    return reader->source->title != NULL;
}

static gboolean read_cars(const ThemeReader *reader, Field cars, GError **error)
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
    KindSource added = {.name = g_ascii_strdown(name, -1), .use = USE_UNSTATED};
    g_array_append_val(kinds, added);
    return &g_array_index(kinds, KindSource, kinds->len - 1);
}

/* A use outlasts new art, which the track still knows by the same name, for as long as it suits. */
static gboolean read_use(Field field, gboolean is_stated, KindSource *kind, GError **error)
{
    int use = kind->use;
    if (!field_word(field, kind_use_words, &use, error))
        return FALSE;
    gboolean suits = use == USE_NONE || kind->spans_road == (use == USE_START || use == USE_ARCH);
    kind->use = suits ? (KindUse)use : USE_UNSTATED;
    return suits || !is_stated ||
           field_fail(field, error, "\"%s\" is for a kind that %s the road", kind_use_words[use],
                      kind->spans_road ? "stands beside" : "spans");
}

static gboolean read_former_names(Field list, KindSource *kind, GError **error)
{
    guint n = 0;
    if (!field_array(list, 0, THEME_MAX_FORMER_NAMES, &n, error))
        return FALSE;
    if (list.json) {
        g_strfreev(kind->former_names);
        kind->former_names = g_new0(char *, n + 1);
    }
    for (guint i = 0; i < n; i++) {
        const char *name = "";
        if (!field_string(field_item(list, i), &name, error))
            return FALSE;
        kind->former_names[i] = g_ascii_strdown(name, -1);
    }
    return TRUE;
}

static gboolean read_kind(const ThemeReader *reader, Field entry, KindSource *kind, GError **error)
{
    static const char *const keys[] = {DRAWING_KEYS, "spans_road", "importance", "cells",
                                       "use",        "effect",     "formerly",   NULL};
    if (!field_object(entry, keys, error) ||
        !read_former_names(field_member(entry, "formerly"), kind, error))
        return FALSE;
    gboolean states_use = field_member(entry, "use").json != NULL;
    G_GNUC_UNUSED g_autoptr(json_t) whole = inherit(reader, "kinds", kind->name, &entry);
    int effect = KIND_SOLID;
    if (!field_word(field_member(entry, "effect"), kind_effect_words, &effect, error))
        return FALSE;
    kind->effect = (KindEffect)effect;
    kind->spans_road = FALSE;
    if (!field_boolean(field_member(entry, "spans_road"), &kind->spans_road, error) ||
        !read_use(field_member(entry, "use"), states_use, kind, error))
        return FALSE;
    kind->importance = kind->spans_road ? 2 : 1;
    if (!field_int(field_member(entry, "importance"), 0, 2, &kind->importance, error))
        return FALSE;
    kind->max_cells = kind->importance == 2 ? IMPORTANT_CELLS : DEFAULT_CELLS;
    if (kind->spans_road)
        kind->max_cells = BAKED_MAX_KIND_CELLS;
    return field_int(field_member(entry, "cells"), 1, BAKED_MAX_KIND_CELLS, &kind->max_cells,
                     error) &&
           theme_read_object(reader->chain, entry, kind->name, &kind->drawing, error);
}

static gboolean read_kinds(const ThemeReader *reader, Field entries, GError **error)
{
    GArray *kinds = reader->source->kinds;
    if (!read_object(reader, entries, NULL, error))
        return FALSE;
    /* Names first, so that a theme with too many is refused before any picture is decoded. */
    const char *name;
    json_t *value;
    for (guint i = kinds->len; i-- > 0;)
        if (json_is_false(field_member(entries, g_array_index(kinds, KindSource, i).name).json))
            g_array_remove_index(kinds, i);
    json_object_foreach(entries.json, name, value)
    {
        if (json_is_false(value))
            continue;
        if (!*name)
            return field_fail(entries, error, "a kind needs a name");
        find_or_add_kind(kinds, name);
        if (kinds->len > THEME_MAX_OWN_KINDS)
            return field_fail(entries, error, "more than %d kinds, counting any that are inherited",
                              THEME_MAX_OWN_KINDS);
    }
    json_object_foreach(entries.json, name, value)
    {
        if (!work_goes_on(error))
            return FALSE;
        if (!json_is_false(value) &&
            !read_kind(reader, field_member(entries, name), find_or_add_kind(kinds, name), error))
            return FALSE;
    }
    return kinds->len > 0 || field_fail(entries, error, "a theme needs at least one kind");
}

/* Last, so that the theme's own kinds keep their numbers, and their art if a name is the same. */
static gboolean add_common_kinds(ThemeSource *source, const ThemeChain *chain, GError **error)
{
    while (theme_chain_below(chain))
        chain = theme_chain_below(chain);
    Field entries = field_member(field_root(chain->json), "kinds");
    g_assert(json_object_size(entries.json) == THEME_COMMON_KINDS);
    source->n_own_kinds = source->kinds->len;
    const char *name;
    json_t *value;
    json_object_foreach(entries.json, name, value)
    {
        KindSource *kind = find_or_add_kind(source->kinds, name);
        if (!kind->drawing.pixels &&
            !read_kind(&(ThemeReader){source, chain}, field_member(entries, name), kind, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_words(Field list, GStrv *words, GError **error)
{
    guint n = 0;
    if (!field_array(list, 1, MOST_PLACE_WORDS, &n, error))
        return FALSE;
    if (n > 0) {
        g_strfreev(*words);
        *words = g_new0(char *, n + 1);
    }
    for (guint i = 0; i < n; i++) {
        Field item = field_item(list, i);
        const char *word = "";
        if (!field_string(item, &word, error))
            return FALSE;
        if (!*word || g_utf8_strlen(word, -1) > LONGEST_PLACE_WORD)
            return field_fail(item, error, "give 1 to %d characters", LONGEST_PLACE_WORD);
        (*words)[i] = g_strdup(word);
    }
    return TRUE;
}

static gboolean read_places(ThemeSource *source, Field places, GError **error)
{
    static const char *const keys[] = {"first", "last", NULL};
    return field_object(places, keys, error) &&
           read_words(field_member(places, "first"), &source->first_words, error) &&
           read_words(field_member(places, "last"), &source->last_words, error);
}

static gboolean read_root(const ThemeReader *reader, Field root, GError **error)
{
    static const char *const keys[] = {"extends",  "road",    "sky",       "fog",
                                       "panorama", "cars",    "kinds",     "places",
                                       "traffic",  "grounds", "landscape", NULL};
    return field_object(root, keys, error) &&
           read_road(reader, field_member(root, "road"), error) && read_air(reader, root, error) &&
           theme_read_grounds(field_member(root, "grounds"), &reader->source->grounds,
                              &reader->source->colours, error) &&
           read_panorama(reader, field_member(root, "panorama"), error) &&
           read_cars(reader, field_member(root, "cars"), error) &&
           read_places(reader->source, field_member(root, "places"), error) &&
           landscape_read(&reader->source->landscape, field_member(root, "landscape"), error) &&
           read_kinds(reader, field_member(root, "kinds"), error);
}

static gboolean read_theme(ThemeSource *source, const ThemeChain *chain, GError **error)
{
    Field root = field_root(chain->json);
    if (chain->base && !read_theme(source, chain->base, error))
        theme_fail_at(field_member(root, "extends"), error);
    else if (read_root(&(ThemeReader){source, chain}, root, error))
        return TRUE;
    return path_prefix_error(error, chain->file.path);
}

static void clear_kind(gpointer data)
{
    KindSource *kind = data;
    g_free(kind->name);
    g_strfreev(kind->former_names);
    drawing_clear(&kind->drawing);
}

gboolean theme_source_read(ThemeSource *source, const char *name, const char *base_dir,
                           GError **error)
{
    *source = (ThemeSource){.grounds = theme_stock_grounds(),
                            .kinds = g_array_new(FALSE, FALSE, sizeof(KindSource))};
    g_array_set_clear_func(source->kinds, clear_kind);
    ThemeChain *chain = &source->chain;
    chain->warning = &source->warning;
    gboolean is_read = theme_chain_load(chain, name, base_dir, error) &&
                       read_theme(source, chain, error) && add_common_kinds(source, chain, error) &&
                       theme_read_traffic(chain, source, error);
    if (is_read) {
        landscape_complete(&source->landscape, source->colours.light[SURFACE_GRASS]);
        car_match_rival(&source->rival, &source->player);
        bands_arrange(&source->far_band, &source->near_band);
    }
    return is_read;
}

void theme_source_clear(ThemeSource *source)
{
    g_clear_pointer(&source->kinds, g_array_unref);
    theme_chain_clear(&source->chain);
    car_source_clear(&source->rival);
    car_source_clear(&source->player);
    theme_clear_traffic(source);
    g_clear_pointer(&source->warning, g_free);
    g_clear_pointer(&source->first_words, g_strfreev);
    g_clear_pointer(&source->last_words, g_strfreev);
    g_clear_pointer(&source->title, solid_model_free);
    g_clear_object(&source->far_band);
    g_clear_object(&source->near_band);
}
