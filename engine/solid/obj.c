/* Reads Wavefront OBJ: vertices, faces and the diffuse colours of materials. */
#include "engine/solid/lines.h"
#include "engine/solid/mesh.h"

#define PLAIN_GREY 0xCCCCCC
/* The name that modelling programs give the material of faces that have none. */
#define NO_MATERIAL "None"

typedef struct {
    Lines lines;
    SolidModel *model;
    Mesh *mesh;
    GArray *vertices;
    GHashTable *libraries; /* paths already read */
    guint colour;
} ObjReader;

static void obj_reader_clear(ObjReader *reader)
{
    lines_clear(&reader->lines);
    g_clear_pointer(&reader->model, solid_model_free);
    mesh_free(reader->mesh);
    g_array_unref(reader->vertices);
    g_hash_table_unref(reader->libraries);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ObjReader, obj_reader_clear)

static gboolean open_file(Lines *lines, const char *path, GError **error)
{
    g_autoptr(GBytes) text = solid_read_file(path, SOLID_MAX_FILE_BYTES, error);
    return text && lines_open(lines, text, path, error);
}

/* As one word, so that the text form can hold it. */
static char *material_name(const Lines *lines)
{
    if (lines->words->len == 1 || lines_word_is(lines, 1, "(null)"))
        return g_strdup(NO_MATERIAL);
    return g_strdelimit(lines_join(lines, 1), " \\", '_');
}

static gboolean read_diffuse(const Lines *lines, guint32 *shade, GError **error)
{
    double channels[3];
    guint count = lines->words->len == 2 ? 1 : 3; /* one number is a grey */
    if (!lines_numbers(lines, 1, count, channels, error))
        return FALSE;
    *shade = 0;
    for (guint i = 0; i < 3; i++)
        *shade = *shade << 8 | (guint32)lround(255 * CLAMP(channels[i % count], 0, 1));
    return TRUE;
}

static gboolean read_materials(SolidModel *model, const char *path, GError **error)
{
    g_auto(Lines) lines = {0};
    if (!open_file(&lines, path, error))
        return FALSE;
    int colour = -1;
    while (lines_next(&lines)) {
        if (lines_word_is(&lines, 0, "newmtl")) {
            g_autofree char *name = material_name(&lines);
            colour = solid_model_find_colour(model, name);
            if (colour < 0 && model->colours->len == SOLID_MAX_COLOURS)
                return lines_fail(&lines, error, "more than %d materials", SOLID_MAX_COLOURS - 1);
            if (colour < 0)
                colour = (int)solid_model_add_colour(model, name, PLAIN_GREY);
        } else if (lines_word_is(&lines, 0, "Kd")) {
            if (colour < 0)
                return lines_fail(&lines, error, "\"Kd\" comes before any \"newmtl\"");
            if (!read_diffuse(&lines, g_array_index(model->colours, SolidColour, colour).shades,
                              error))
                return FALSE;
        }
    }
    return TRUE;
}

static char *library_path(const ObjReader *reader, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(reader->lines.file_name);
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    return g_path_is_absolute(relative) ? g_steal_pointer(&relative)
                                        : g_build_filename(folder, relative, NULL);
}

static gboolean read_library(ObjReader *reader, const char *name, GError **error)
{
    g_autofree char *path = library_path(reader, name);
    if (!g_hash_table_add(reader->libraries, g_strdup(path)) ||
        read_materials(reader->model, path, error))
        return TRUE;
    g_prefix_error(error, "%s:%u: ", reader->lines.file_name, reader->lines.number);
    return FALSE;
}

/* The format allows several names on the line, and Blender writes one name with its spaces. */
static gboolean read_libraries(ObjReader *reader, GError **error)
{
    g_autofree char *first = g_ascii_strdown(lines_word(&reader->lines, 1), -1);
    if (*first && !g_str_has_suffix(first, ".mtl")) {
        g_autofree char *name = lines_join(&reader->lines, 1);
        return read_library(reader, name, error);
    }
    for (guint i = 1; i < reader->lines.words->len; i++)
        if (!read_library(reader, lines_word(&reader->lines, i), error))
            return FALSE;
    return TRUE;
}

static gboolean use_material(ObjReader *reader, GError **error)
{
    g_autofree char *name = material_name(&reader->lines);
    int colour = solid_model_find_colour(reader->model, name);
    if (colour < 0 && g_hash_table_size(reader->libraries) > 0)
        return lines_fail(&reader->lines, error, "no material library defines \"%.40s\"", name);
    reader->colour = MAX(colour, 0);
    return TRUE;
}

static gboolean read_vertex(ObjReader *reader, GError **error)
{
    double metres[3];
    if (reader->vertices->len == SOLID_MAX_VERTICES)
        return lines_fail(&reader->lines, error, "more than %d vertices; decimate the mesh",
                          SOLID_MAX_VERTICES);
    if (!lines_numbers(&reader->lines, 1, 3, metres, error))
        return FALSE;
    /* OBJ's z runs towards the viewer. */
    Vector vertex = vector_scale((Vector){metres[0], metres[1], -metres[2]}, SOLID_UNITS_PER_METRE);
    if (vector_length(vertex) > SOLID_MAX_COORDINATE)
        return lines_fail(&reader->lines, error, "the vertex is more than %.0f m from the origin",
                          SOLID_MAX_COORDINATE / SOLID_UNITS_PER_METRE);
    g_array_append_val(reader->vertices, vertex);
    return TRUE;
}

static gboolean read_face(ObjReader *reader, GError **error)
{
    const Lines *lines = &reader->lines;
    Vector corners[MESH_POLYGON_MAX_CORNERS];
    guint n_corners = lines->words->len - 1;
    if (n_corners < 3 || n_corners > G_N_ELEMENTS(corners))
        return lines_fail(lines, error, "a face has 3 to %d corners, not %u",
                          MESH_POLYGON_MAX_CORNERS, n_corners);
    gint64 n_vertices = reader->vertices->len;
    for (guint i = 0; i < n_corners; i++) {
        const char *word = lines_word(lines, 1 + i);
        char *end = NULL;
        gint64 number = g_ascii_strtoll(word, &end, 10);
        if (end == word || (*end && *end != '/'))
            return lines_fail(lines, error, "\"%.40s\" is not a vertex number", word);
        if (number == 0 || number > n_vertices || number < -n_vertices)
            return lines_fail(lines, error, "there is no vertex %" G_GINT64_FORMAT ": %u so far",
                              number, reader->vertices->len);
        /* OBJ's faces run anticlockwise. */
        corners[n_corners - 1 - i] =
            g_array_index(reader->vertices, Vector, number > 0 ? number - 1 : n_vertices + number);
    }
    mesh_add_polygon(reader->mesh, reader->colour, corners, n_corners);
    if (reader->mesh->faces->len > SOLID_MAX_FACES)
        return lines_fail(lines, error, "more than %d faces; decimate the mesh", SOLID_MAX_FACES);
    return TRUE;
}

static gboolean read_statement(ObjReader *reader, GError **error)
{
    if (lines_word_is(&reader->lines, 0, "v"))
        return read_vertex(reader, error);
    if (lines_word_is(&reader->lines, 0, "f"))
        return read_face(reader, error);
    if (lines_word_is(&reader->lines, 0, "usemtl"))
        return use_material(reader, error);
    if (lines_word_is(&reader->lines, 0, "mtllib"))
        return read_libraries(reader, error);
    return TRUE; /* normals, textures, groups and curves have no place in a flat-shaded solid */
}

SolidModel *solid_model_from_obj(const char *path, double *worst_error, GError **error)
{
    g_auto(ObjReader) reader = {
        .model = solid_model_new(),
        .mesh = mesh_new(),
        .vertices = g_array_new(FALSE, FALSE, sizeof(Vector)),
        .libraries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (!open_file(&reader.lines, path, error))
        return NULL;
    reader.colour = solid_model_add_colour(reader.model, NO_MATERIAL, PLAIN_GREY);
    while (lines_next(&reader.lines))
        if (!read_statement(&reader, error))
            return NULL;
    if (reader.mesh->faces->len == 0) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID,
                    "%s: no faces; is it a Wavefront OBJ mesh?", path);
        return NULL;
    }
    double moved = mesh_compile(reader.mesh, reader.model);
    if (worst_error)
        *worst_error = moved;
    return g_steal_pointer(&reader.model);
}
