#include "engine/solid/materials.h"

#include "engine/base/path.h"

#define NEXT_TOP_LEVEL 7
/* Some programs let a colour be a little brighter than 1. Above this, it must be in bytes. */
#define BRIGHTEST_FRACTION 2

struct Materials {
    SolidModel *model;
    GHashTable *numbers;   /* of colours, plus one, by the exact names of their materials */
    GHashTable *libraries; /* the names on each "mtllib" line so far */
    guint n_libraries;
    gboolean is_from_blender;
    GError *missing_library; /* it matters only if a material is missing too */
    MaterialMaps maps[SOLID_MAX_COLOURS];
    gboolean is_defined[SOLID_MAX_COLOURS];
    guint first_use[SOLID_MAX_COLOURS]; /* a line; 0 if it needs no definition */
};

static gboolean names_blender(const char *heading)
{
    return heading && g_ascii_strncasecmp(heading, "Blender", strlen("Blender")) == 0;
}

Materials *materials_new(SolidModel *model, const Lines *obj)
{
    Materials *materials = g_new0(Materials, 1);
    materials->model = model;
    materials->is_from_blender = names_blender(lines_heading(obj));
    materials->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    materials->libraries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    solid_model_add_colour(model, "None", MATERIAL_GREY);
    g_hash_table_insert(materials->numbers, g_strdup("None"), GUINT_TO_POINTER(MATERIAL_NONE + 1));
    return materials;
}

void materials_free(Materials *materials)
{
    g_hash_table_unref(materials->numbers);
    g_hash_table_unref(materials->libraries);
    g_clear_error(&materials->missing_library);
    for (guint i = 0; i < SOLID_MAX_COLOURS; i++)
        material_maps_clear(&materials->maps[i]);
    g_free(materials);
}

Vector material_rgb(const double channels[3])
{
    Vector rgb = {channels[0], channels[1], channels[2]};
    if (fmax(rgb.x, fmax(rgb.y, rgb.z)) > BRIGHTEST_FRACTION)
        rgb = vector_scale(rgb, 1.0 / 255);
    return vector_min(vector_max(rgb, (Vector){0}), (Vector){1, 1, 1});
}

static guint32 shade_of(Vector rgb)
{
    return lround(255 * rgb.x) << 16 | lround(255 * rgb.y) << 8 | lround(255 * rgb.z);
}

static guint32 nearest_shade(Vector rgb)
{
    Vector levels = vector_scale(rgb, NEXT_TOP_LEVEL);
    return shade_of(vector_scale((Vector){round(levels.x), round(levels.y), round(levels.z)},
                                 1.0 / NEXT_TOP_LEVEL));
}

guint32 material_round_shade(guint32 shade)
{
    return nearest_shade(
        vector_scale((Vector){shade >> 16, shade >> 8 & 0xFF, shade & 0xFF}, 1.0 / 255));
}

/* The sRGB curve. */
static double screen_from_linear(double light)
{
    return light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

static SolidColour *colour_at(const Materials *materials, guint colour)
{
    return &g_array_index(materials->model->colours, SolidColour, colour);
}

/* So that the text form can hold it. */
static char *as_one_word(const char *name)
{
    return g_strdelimit(g_strdup(*name ? name : "_"), LINES_BLANKS "\\#", '_');
}

static int find_exact(const Materials *materials, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(materials->numbers, name)) - 1;
}

/* "Red" and "red" are two materials, but could not be two colours. The second gets a number. */
static gboolean find_or_add(Materials *materials, const Lines *lines, const char *name,
                            guint *colour, GError **error)
{
    int found = find_exact(materials, name);
    *colour = found >= 0 ? (guint)found : materials->model->colours->len;
    if (found >= 0)
        return TRUE;
    if (*colour == SOLID_MAX_COLOURS)
        return lines_fail(lines, error, "more than %d materials", SOLID_MAX_COLOURS - 1);
    g_autofree char *word = as_one_word(name);
    g_autoptr(GString) unique = g_string_new(word);
    while (solid_model_find_colour(materials->model, unique->str) >= 0)
        g_string_append_printf(unique, "_%u", *colour);
    solid_model_add_colour(materials->model, unique->str, MATERIAL_GREY);
    g_hash_table_insert(materials->numbers, g_strdup(name), GUINT_TO_POINTER(*colour + 1));
    return TRUE;
}

static gboolean read_diffuse(const Lines *lines, gboolean is_linear, SolidColour *colour,
                             GError **error)
{
    double channels[3];
    gboolean is_grey = lines->words->len == 2;
    if (!lines_numbers(lines, 1, is_grey ? 1 : 3, channels, error))
        return FALSE;
    if (is_grey)
        channels[1] = channels[2] = channels[0];
    Vector rgb = material_rgb(channels);
    if (is_linear)
        rgb = (Vector){screen_from_linear(rgb.x), screen_from_linear(rgb.y),
                       screen_from_linear(rgb.z)};
    colour->shades[0] = shade_of(rgb);
    return TRUE;
}

static gboolean read_library(Materials *materials, const char *path, const char *obj_path,
                             GError **error)
{
    g_auto(Lines) lines = {0};
    if (!lines_open_file(&lines, path, error))
        return FALSE;
    /* Blender writes "Kd" in linear light, but vertex colours and textures as they are shown. */
    const char *heading = lines_heading(&lines);
    gboolean is_linear = heading ? names_blender(heading) : materials->is_from_blender;
    guint colour = G_MAXUINT;
    while (lines_next(&lines)) {
        if (lines_word_is(&lines, 0, "newmtl")) {
            g_autofree char *name = lines_name(&lines, 1);
            if (!find_or_add(materials, &lines, name, &colour, error))
                return FALSE;
            materials->first_use[colour] = 0;
        } else if (lines_word_is(&lines, 0, "Kd")) {
            if (colour == G_MAXUINT)
                return lines_fail(&lines, error, "\"Kd\" comes before any \"newmtl\"");
            if (!read_diffuse(&lines, is_linear, colour_at(materials, colour), error))
                return FALSE;
            materials->is_defined[colour] = colour != MATERIAL_NONE;
        } else if (colour != G_MAXUINT) {
            material_maps_read(&materials->maps[colour], &lines, obj_path);
        }
    }
    return TRUE;
}

/* The line may still give the folder that a mesh was made in, or a name that it has since lost. */
static char *find_only_library(const char *obj_path, const char *folder, const char *name)
{
    g_autofree char *as_written = path_resolve(folder, name);
    g_autofree char *without_folder = g_path_get_basename(as_written);
    g_autofree char *stem = g_path_get_basename(obj_path);
    if (path_has_suffix(stem, ".obj"))
        stem[strlen(stem) - strlen(".obj")] = '\0';
    g_autofree char *namesake = g_strconcat(stem, ".mtl", NULL);
    const char *const names[] = {name, without_folder, namesake};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_resolve(folder, names[i]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return g_steal_pointer(&as_written);
}

/* The format allows several names on the line, and Blender writes one name with its spaces. */
GStrv materials_library_paths(const Lines *obj)
{
    g_autofree char *folder = g_path_get_dirname(obj->file_name);
    g_autofree char *name = lines_name(obj, 1);
    guint n_names = MIN(obj->words->len - 1, MATERIALS_MAX_LIBRARIES + 1);
    GStrv paths = g_new0(char *, n_names + 2);
    if (n_names > 1 && path_has_suffix(lines_word(obj, 1), ".mtl")) {
        for (guint i = 0; i < n_names; i++)
            paths[i] = path_resolve(folder, lines_word(obj, 1 + i));
    } else if (*name) {
        paths[0] = find_only_library(obj->file_name, folder, name);
    }
    return paths;
}

gboolean materials_read_libraries(Materials *materials, const Lines *obj, GError **error)
{
    /* Some programs repeat the line before each object. */
    g_autofree char *name = lines_name(obj, 1);
    if (!*name || !g_hash_table_add(materials->libraries, g_steal_pointer(&name)))
        return TRUE;
    g_auto(GStrv) paths = materials_library_paths(obj);
    for (char **path = paths; *path; path++) {
        g_autoptr(GError) cause = NULL;
        if (++materials->n_libraries > MATERIALS_MAX_LIBRARIES)
            return lines_fail(obj, error, "more than %d material libraries",
                              MATERIALS_MAX_LIBRARIES);
        if (read_library(materials, *path, obj->file_name, &cause))
            continue;
        if (!g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
            return lines_fail(obj, error, "%s", cause->message);
        if (!materials->missing_library)
            lines_fail(obj, &materials->missing_library,
                       "%s; put it there, or delete this line for a grey model", cause->message);
    }
    return TRUE;
}

gboolean materials_use(Materials *materials, const Lines *obj, guint *colour, GError **error)
{
    /* What modelling programs call the lack of a material. */
    static const char *const nothing[] = {"", "(null)", "default", NULL};
    g_autofree char *name = lines_name(obj, 1);
    g_autofree char *word = as_one_word(name), *lower_case = g_ascii_strdown(name, -1);
    int found = find_exact(materials, name);
    if (found < 0) {
        found = solid_model_find_colour(materials->model, word);
        if (found < 0 && g_strv_contains(nothing, lower_case))
            found = MATERIAL_NONE;
    }
    if (found >= 0) {
        *colour = found;
        return TRUE;
    }
    if (!find_or_add(materials, obj, name, colour, error))
        return FALSE;
    materials->first_use[*colour] = obj->number;
    return TRUE;
}

gboolean materials_is_defined(const Materials *materials, guint colour)
{
    return materials->is_defined[colour] || materials->maps[colour].colour.path;
}

const MaterialMaps *materials_maps(const Materials *materials, guint colour)
{
    return &materials->maps[colour];
}

gboolean materials_use_rgb(Materials *materials, const Lines *obj, Vector rgb, guint *colour,
                           GError **error)
{
    guint32 shade = nearest_shade(rgb);
    g_autofree char *name = g_strdup_printf("vertex_%06x", shade);
    if (!find_or_add(materials, obj, name, colour, error))
        return FALSE;
    colour_at(materials, *colour)->shades[0] = shade;
    return TRUE;
}

gboolean materials_check(const Materials *materials, Lines *obj, GError **error)
{
    const char *known[SOLID_MAX_COLOURS + 1] = {0};
    guint n_known = 0, unknown = MATERIAL_NONE;
    for (guint colour = MATERIAL_NONE + 1; colour < materials->model->colours->len; colour++) {
        if (materials->first_use[colour] == 0)
            known[n_known++] = colour_at(materials, colour)->name;
        else if (unknown == MATERIAL_NONE)
            unknown = colour;
    }
    if (unknown == MATERIAL_NONE || materials->n_libraries == 0)
        return TRUE;
    if (materials->missing_library) {
        g_propagate_error(error, g_error_copy(materials->missing_library));
        return FALSE;
    }
    obj->number = materials->first_use[unknown];
    return lines_fail_unknown(obj, "material", colour_at(materials, unknown)->name, known, error);
}
