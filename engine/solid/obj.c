/* Reads Wavefront OBJ: vertices, faces and their colours. */
#include "engine/base/path.h"
#include "engine/solid/texturing.h"

typedef struct {
    Vector position, rgb;
    gboolean has_rgb;
} Vertex;

typedef struct {
    Lines lines;
    SolidModel *model;
    Mesh *mesh;
    GArray *vertices, *spots;
    Materials *materials;
    guint colour;
} ObjReader;

static void obj_reader_clear(ObjReader *reader)
{
    lines_clear(&reader->lines);
    g_clear_pointer(&reader->model, solid_model_free);
    mesh_free(reader->mesh);
    g_array_unref(reader->vertices);
    g_array_unref(reader->spots);
    g_clear_pointer(&reader->materials, materials_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ObjReader, obj_reader_clear)

static gboolean read_vertex(ObjReader *reader, GError **error)
{
    double numbers[6]; /* metres, then perhaps a colour */
    Vertex vertex = {.has_rgb = reader->lines.words->len > G_N_ELEMENTS(numbers)};
    if (reader->vertices->len == SOLID_MAX_VERTICES)
        return lines_fail(&reader->lines, error, "more than %d vertices; decimate the mesh",
                          SOLID_MAX_VERTICES);
    if (!lines_numbers(&reader->lines, 1, vertex.has_rgb ? 6 : 3, numbers, error))
        return FALSE;
    /* OBJ's z runs towards the viewer. */
    vertex.position =
        vector_scale((Vector){numbers[0], numbers[1], -numbers[2]}, SOLID_UNITS_PER_METRE);
    if (vector_length(vertex.position) > SOLID_MAX_COORDINATE)
        return lines_fail(&reader->lines, error, "the vertex is more than %.0f m from the origin",
                          SOLID_MAX_COORDINATE / SOLID_UNITS_PER_METRE);
    if (vertex.has_rgb)
        vertex.rgb = material_rgb(numbers + 3);
    g_array_append_val(reader->vertices, vertex);
    return TRUE;
}

static const TextureSpot nowhere = {NAN, NAN};

/* Programs write "nan" for what was never mapped, so a spot that makes no sense is no error. */
static void read_spot(ObjReader *reader)
{
    double numbers[2] = {0};
    TextureSpot spot = nowhere;
    if (lines_numbers(&reader->lines, 1, reader->lines.words->len > 2 ? 2 : 1, numbers, NULL))
        spot = (TextureSpot){(float)numbers[0], (float)numbers[1]};
    g_array_append_val(reader->spots, spot);
}

static TextureSpot find_spot(const ObjReader *reader, const char *word)
{
    const char *slash = strchr(word, '/');
    gint64 n_spots = reader->spots->len, number = slash ? g_ascii_strtoll(slash + 1, NULL, 10) : 0;
    if (number == 0 || number > n_spots || number < -n_spots)
        return nowhere;
    return g_array_index(reader->spots, TextureSpot, number > 0 ? number - 1 : n_spots + number);
}

/* NULL on failure. */
static const Vertex *find_vertex(const ObjReader *reader, const char *word, GError **error)
{
    gint64 n_vertices = reader->vertices->len;
    char *end = NULL;
    gint64 number = g_ascii_strtoll(word, &end, 10);
    if (end == word || (*end && *end != '/'))
        lines_fail(&reader->lines, error, "\"%.40s\" is not a vertex number", word);
    else if (number == 0 || number > n_vertices || number < -n_vertices)
        lines_fail(&reader->lines, error, "there is no vertex %" G_GINT64_FORMAT ": %u so far",
                   number, reader->vertices->len);
    else
        return &g_array_index(reader->vertices, Vertex,
                              number > 0 ? number - 1 : n_vertices + number);
    return NULL;
}

static gboolean read_face(ObjReader *reader, GError **error)
{
    const Lines *lines = &reader->lines;
    Vector corners[MESH_POLYGON_MAX_CORNERS], rgb = {0};
    TextureSpot spots[MESH_POLYGON_MAX_CORNERS];
    guint n_corners = lines->words->len - 1, colour = reader->colour;
    if (n_corners < 3 || n_corners > G_N_ELEMENTS(corners))
        return lines_fail(lines, error, "a face has 3 to %d corners, not %u",
                          MESH_POLYGON_MAX_CORNERS, n_corners);
    gboolean takes_rgb = !materials_is_defined(reader->materials, colour);
    for (guint i = 0; i < n_corners; i++) {
        const Vertex *vertex = find_vertex(reader, lines_word(lines, 1 + i), error);
        if (!vertex)
            return FALSE;
        /* OBJ's faces run anticlockwise. */
        corners[n_corners - 1 - i] = vertex->position;
        spots[n_corners - 1 - i] = find_spot(reader, lines_word(lines, 1 + i));
        rgb = vector_add(rgb, vector_scale(vertex->rgb, 1.0 / n_corners));
        takes_rgb &= vertex->has_rgb;
    }
    if (takes_rgb && !materials_use_rgb(reader->materials, lines, rgb, &colour, error))
        return FALSE;
    mesh_add_mapped_polygon(reader->mesh, colour, corners, spots, n_corners);
    if (reader->mesh->faces->len > SOLID_MAX_FACES)
        return lines_fail(lines, error, "more than %d faces; decimate the mesh", SOLID_MAX_FACES);
    return TRUE;
}

/* The rest have no place in a flat-shaded solid, but a misspelt "v" would shift every face. */
static gboolean skip_statement(const Lines *lines, GError **error)
{
    static const char *const known[] = {
        "v",      "f",          "usemtl",    "mtllib",   "vt",       "vn",   "vp",
        "vc",     "vw",         "o",         "g",        "s",        "mg",   "p",
        "l",      "t",          "cstype",    "deg",      "bmat",     "step", "curv",
        "curv2",  "surf",       "parm",      "trim",     "hole",     "scrv", "sp",
        "end",    "con",        "bevel",     "c_interp", "d_interp", "lod",  "maplib",
        "usemap", "shadow_obj", "trace_obj", "ctech",    "stech",    NULL};
    for (const char *const *word = known; *word; word++)
        if (lines_word_is(lines, 0, *word))
            return TRUE;
    return lines_fail_unknown(lines, "Wavefront OBJ statement", lines_word(lines, 0), known, error);
}

static gboolean read_statement(ObjReader *reader, GError **error)
{
    if (lines_word_is(&reader->lines, 0, "v"))
        return read_vertex(reader, error);
    if (lines_word_is(&reader->lines, 0, "vt")) {
        read_spot(reader);
        return TRUE;
    }
    if (lines_word_is(&reader->lines, 0, "f"))
        return read_face(reader, error);
    if (lines_word_is(&reader->lines, 0, "usemtl"))
        return materials_use(reader->materials, &reader->lines, &reader->colour, error);
    if (lines_word_is(&reader->lines, 0, "mtllib"))
        return materials_read_libraries(reader->materials, &reader->lines, error);
    return skip_statement(&reader->lines, error);
}

SolidModel *solid_model_from_obj(const char *path, double *worst_error, GError **error)
{
    g_auto(ObjReader) reader = {
        .model = solid_model_new(),
        .mesh = mesh_new(),
        .vertices = g_array_new(FALSE, FALSE, sizeof(Vertex)),
        .spots = g_array_new(FALSE, FALSE, sizeof(TextureSpot)),
        .colour = MATERIAL_NONE,
    };
    if (!lines_open_file(&reader.lines, path, error))
        return NULL;
    reader.materials = materials_new(reader.model, &reader.lines);
    while (lines_next(&reader.lines))
        if (!read_statement(&reader, error))
            return NULL;
    if (!materials_check(reader.materials, &reader.lines, error))
        return NULL;
    texturing_apply(reader.mesh, reader.materials, reader.model);
    double moved = mesh_compile(reader.mesh, reader.model);
    if (solid_model_n_faces(reader.model) == 0) {
        g_set_error_literal(error, SOLID_ERROR, SOLID_ERROR_INVALID,
                            reader.mesh->faces->len ? "every face is too small beside the whole"
                                                    : "no faces; is it a Wavefront OBJ mesh?");
        path_prefix_error(error, path);
        return NULL;
    }
    if (worst_error)
        *worst_error = moved;
    return g_steal_pointer(&reader.model);
}

static gboolean add_companion(GPtrArray *files, const char *path, guint limit)
{
    gboolean is_new = path && files->len < limit &&
                      !g_ptr_array_find_with_equal_func(files, path, g_str_equal, NULL);
    if (is_new)
        g_ptr_array_add(files, g_strdup(path));
    return is_new;
}

static void add_library(GPtrArray *files, const char *path, const char *obj_path, guint limit)
{
    g_auto(Lines) lines = {0};
    if (!add_companion(files, path, limit) || !lines_open_file(&lines, path, NULL))
        return;
    for (guint n_maps = 0; n_maps < limit && lines_next(&lines);) {
        g_auto(MaterialMaps) maps = {0};
        n_maps += material_maps_read(&maps, &lines, obj_path);
        add_companion(files, maps.colour.path, limit);
        add_companion(files, maps.mask.path, limit);
    }
}

GPtrArray *solid_obj_companions(const char *path, guint limit)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_auto(Lines) lines = {0};
    if (!lines_open_file(&lines, path, NULL))
        return files;
    for (guint n_lines = 0; n_lines < limit && lines_next(&lines);) {
        if (!lines_word_is(&lines, 0, "mtllib"))
            continue;
        n_lines++;
        g_auto(GStrv) libraries = materials_library_paths(&lines);
        for (char **library = libraries; *library; library++)
            add_library(files, *library, path, limit);
    }
    return files;
}
