/* Reads the text form of a model. */
#include "engine/base/path.h"
#include "engine/solid/lines.h"
#include "engine/solid/shapes.h"

typedef struct {
    Lines lines;
    SolidModel *model;
    guint n_faces;
    gboolean compiles;
    /* Names of the current part's points, in lower case, to their numbers plus one. */
    GHashTable *names;
    /* After "cube": the part whose program is being spelt out. */
    SolidPart *cube;
    /* Otherwise: what will be compiled when the part ends. */
    Mesh *mesh;
    GArray *points;
    gboolean mirrored;
} ModelReader;

static void reader_clear(ModelReader *reader)
{
    lines_clear(&reader->lines);
    g_clear_pointer(&reader->model, solid_model_free);
    g_hash_table_unref(reader->names);
    mesh_free(reader->mesh);
    g_array_unref(reader->points);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ModelReader, reader_clear)

static guint n_words(const ModelReader *reader)
{
    return reader->lines.words->len;
}

static gboolean fail_usage(const ModelReader *reader, const char *usage, GError **error)
{
    return lines_fail(&reader->lines, error, "\"%s\" takes %s", lines_word(&reader->lines, 0),
                      usage);
}

static void end_part(ModelReader *reader)
{
    if (reader->cube)
        g_byte_array_append(reader->cube->program, &(guint8){MIDPOINT_END}, 1);
    if (reader->compiles)
        mesh_compile(reader->mesh, reader->model);
    g_array_set_size(reader->mesh->faces, 0);
    g_array_set_size(reader->mesh->corners, 0);
    g_array_set_size(reader->points, 0);
    g_hash_table_remove_all(reader->names);
    reader->cube = NULL;
    reader->mirrored = FALSE;
}

/* The new point takes the next number. */
static gboolean name_point(ModelReader *reader, const char *name, GError **error)
{
    guint number = g_hash_table_size(reader->names);
    if (!g_hash_table_insert(reader->names, g_ascii_strdown(name, -1),
                             GUINT_TO_POINTER(number + 1)))
        return lines_fail(&reader->lines, error, "this part already has a point \"%.40s\"", name);
    return TRUE;
}

static gboolean find_point(const ModelReader *reader, const char *name, guint *number,
                           GError **error)
{
    g_autofree char *key = g_ascii_strdown(name, -1);
    *number = GPOINTER_TO_UINT(g_hash_table_lookup(reader->names, key)) - 1;
    return *number != G_MAXUINT ||
           lines_fail(&reader->lines, error, "this part has no point \"%.40s\" yet", name);
}

/* "-name" is the mirror image of a point. */
static gboolean read_positions(const ModelReader *reader, guint first, guint count,
                               Vector *positions, GError **error)
{
    for (guint i = 0; i < count; i++) {
        const char *name = lines_word(&reader->lines, first + i);
        guint number;
        if (!find_point(reader, name + (name[0] == '-'), &number, error))
            return FALSE;
        positions[i] = g_array_index(reader->points, Vector, number);
        if (name[0] == '-')
            positions[i].x = -positions[i].x;
    }
    return TRUE;
}

static gboolean read_colour_name(const ModelReader *reader, guint *colour, GError **error)
{
    const char *name = lines_word(&reader->lines, 1);
    int found = solid_model_find_colour(reader->model, name);
    *colour = (guint)found;
    if (found >= 0)
        return TRUE;
    g_autofree const char **known = solid_model_colour_names(reader->model);
    return lines_fail_unknown(&reader->lines, "colour", name, known, error);
}

static gboolean read_colour(ModelReader *reader, GError **error)
{
    const Lines *lines = &reader->lines;
    gboolean hides_shade = *lines->comment && strspn(lines->comment + 1, SOLID_HEX_DIGITS) == 6;
    if (n_words(reader) < 3 || n_words(reader) > 2 + SOLID_MAX_SHADES || hides_shade)
        return fail_usage(reader, "a name and 1 to 8 shades such as ff8000, without a #", error);
    if (solid_model_find_colour(reader->model, lines_word(lines, 1)) >= 0)
        return lines_fail(lines, error, "there is already a colour \"%.40s\"",
                          lines_word(lines, 1));
    if (reader->model->colours->len == SOLID_MAX_COLOURS)
        return lines_fail(lines, error, "more than %d colours", SOLID_MAX_COLOURS);
    guint index = solid_model_add_colour(reader->model, lines_word(lines, 1), 0);
    SolidColour *colour = &g_array_index(reader->model->colours, SolidColour, index);
    colour->n_shades = n_words(reader) - 2;
    for (guint i = 0; i < colour->n_shades; i++)
        if (!solid_parse_shade(lines_word(lines, 2 + i), &colour->shades[i]))
            return lines_fail(lines, error, "\"%.40s\" is not a shade such as ff8000",
                              lines_word(lines, 2 + i));
    return TRUE;
}

static gboolean read_part(ModelReader *reader, G_GNUC_UNUSED GError **error)
{
    end_part(reader);
    return TRUE;
}

static gboolean read_cube(ModelReader *reader, GError **error)
{
    double n[6];
    if (n_words(reader) != 1 + G_N_ELEMENTS(n))
        return fail_usage(reader, "X Y Z X Y Z", error);
    if (!lines_numbers(&reader->lines, 1, G_N_ELEMENTS(n), n, error))
        return FALSE;
    end_part(reader);
    Vector a = {n[0], n[1], n[2]}, b = {n[3], n[4], n[5]};
    reader->cube = solid_model_add_part(reader->model, vector_min(a, b), vector_max(a, b));
    for (char name[] = "0"; name[0] < '0' + MIDPOINT_N_CORNERS; name[0]++)
        name_point(reader, name, NULL);
    return TRUE;
}

static gboolean read_mid(ModelReader *reader, GError **error)
{
    if (n_words(reader) < 4)
        return fail_usage(reader, "a name and two or more points", error);
    guint stored = g_hash_table_size(reader->names);
    if (stored == MIDPOINT_N_POINTS)
        return lines_fail(&reader->lines, error, "more than %d points; start another cube",
                          MIDPOINT_N_POINTS);
    for (guint i = 2; i < n_words(reader); i++) {
        guint number;
        if (!find_point(reader, lines_word(&reader->lines, i), &number, error))
            return FALSE;
        guint8 instruction = (i == 2 ? MIDPOINT_LOAD : MIDPOINT_AVERAGE) | number;
        g_byte_array_append(reader->cube->program, &instruction, 1);
    }
    g_byte_array_append(reader->cube->program, &(guint8){MIDPOINT_STORE | stored}, 1);
    return name_point(reader, lines_word(&reader->lines, 1), error);
}

static gboolean read_cube_face(ModelReader *reader, GError **error)
{
    guint colour;
    if (n_words(reader) < 5 || n_words(reader) > 2 + SOLID_FACE_MAX_CORNERS)
        return fail_usage(reader, "a colour and 3 to 12 points", error);
    if (!read_colour_name(reader, &colour, error))
        return FALSE;
    SolidFace face = {.colour = colour, .n_corners = n_words(reader) - 2};
    for (guint i = 0; i < face.n_corners; i++) {
        guint number;
        if (!find_point(reader, lines_word(&reader->lines, 2 + i), &number, error))
            return FALSE;
        face.corners[i] = number;
    }
    g_array_append_val(reader->cube->faces, face);
    reader->n_faces++;
    return TRUE;
}

static gboolean read_texture(ModelReader *reader, GError **error)
{
    const Lines *lines = &reader->lines;
    gboolean clamps = lines_word_is(lines, 1, "clamp");
    if (n_words(reader) < 3 || !(clamps || lines_word_is(lines, 1, "repeat")))
        return fail_usage(reader, "\"repeat\" or \"clamp\", and a PNG file in Base64", error);
    if (reader->model->textures->len == SOLID_MAX_TEXTURES)
        return lines_fail(lines, error, "more than %d textures", SOLID_MAX_TEXTURES);
    g_autofree char *text = lines_name(lines, 2);
    gsize length = 0;
    guchar *bytes = g_base64_decode(text, &length);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, length);
    if (!bitmap_is_png(file))
        return lines_fail(lines, error, "the texture is not a PNG file in Base64");
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbuf) bitmap = bitmap_decode(file, TEXTURE_LONGEST_SIDE, &cause);
    if (!bitmap)
        return lines_fail(lines, error, "%s", cause->message);
    g_ptr_array_add(reader->model->textures, texture_new(bitmap, clamps));
    return TRUE;
}

static gboolean read_map(ModelReader *reader, GError **error)
{
    GArray *faces = reader->cube->faces, *spots = reader->model->spots;
    SolidFace *face = faces->len ? &g_array_index(faces, SolidFace, faces->len - 1) : NULL;
    double numbers[2 * SOLID_FACE_MAX_CORNERS];
    guint64 texture = 0;
    if (!face || n_words(reader) != 2 + 2U * face->n_corners)
        return fail_usage(reader, "a texture, and U V for each corner of the face before", error);
    if (reader->model->textures->len == 0 ||
        !g_ascii_string_to_unsigned(lines_word(&reader->lines, 1), 10, 1,
                                    reader->model->textures->len, &texture, NULL))
        return lines_fail(&reader->lines, error, "there is no texture \"%.40s\": %u so far",
                          lines_word(&reader->lines, 1), reader->model->textures->len);
    if (!lines_numbers(&reader->lines, 2, 2 * face->n_corners, numbers, error))
        return FALSE;
    face->texture = texture;
    face->first_spot = spots->len;
    for (guint i = 0; i < face->n_corners; i++)
        g_array_append_vals(spots, &(TextureSpot){(float)numbers[2 * i], (float)numbers[2 * i + 1]},
                            1);
    return TRUE;
}

static gboolean read_point(ModelReader *reader, GError **error)
{
    double n[3];
    if (n_words(reader) != 2 + G_N_ELEMENTS(n) || lines_word(&reader->lines, 1)[0] == '-')
        return fail_usage(reader, "a name and X Y Z", error);
    if (reader->points->len == SOLID_MAX_VERTICES)
        return lines_fail(&reader->lines, error, "more than %d points", SOLID_MAX_VERTICES);
    if (!lines_numbers(&reader->lines, 2, G_N_ELEMENTS(n), n, error))
        return FALSE;
    g_array_append_vals(reader->points, &(Vector){n[0], n[1], n[2]}, 1);
    return name_point(reader, lines_word(&reader->lines, 1), error);
}

static gboolean read_face(ModelReader *reader, GError **error)
{
    Vector corners[MESH_POLYGON_MAX_CORNERS];
    guint colour;
    if (n_words(reader) < 5 || n_words(reader) > 2 + G_N_ELEMENTS(corners))
        return fail_usage(reader, "a colour and 3 to 256 points", error);
    if (!read_colour_name(reader, &colour, error) ||
        !read_positions(reader, 2, n_words(reader) - 2, corners, error))
        return FALSE;
    mesh_add_polygon(reader->mesh, colour, corners, n_words(reader) - 2);
    return TRUE;
}

static gboolean read_strip(ModelReader *reader, GError **error)
{
    Vector lower[SHAPE_MAX_PAIRS], upper[SHAPE_MAX_PAIRS];
    guint colour, n = n_words(reader) / 2 - 1;
    if (n < 2 || n > SHAPE_MAX_PAIRS || n_words(reader) != 2 * n + 3 ||
        !lines_word_is(&reader->lines, 2 + n, "/"))
        return fail_usage(reader, "a colour, 2 to 128 points, a / and as many points again", error);
    if (!read_colour_name(reader, &colour, error) || !read_positions(reader, 2, n, lower, error) ||
        !read_positions(reader, 3 + n, n, upper, error))
        return FALSE;
    shape_add_strip(reader->mesh, colour, lower, upper, n);
    return TRUE;
}

static gboolean read_mirror(ModelReader *reader, GError **error)
{
    reader->mirrored = lines_word_is(&reader->lines, 1, "on");
    if (n_words(reader) != 2 || !(reader->mirrored || lines_word_is(&reader->lines, 1, "off")))
        return fail_usage(reader, "\"on\" or \"off\"", error);
    return TRUE;
}

/* A radius can carry corners past the limit that each number keeps to. */
static gboolean check_reach(const ModelReader *reader, guint first_corner, GError **error)
{
    for (guint i = first_corner; i < reader->mesh->corners->len; i++) {
        Vector corner = g_array_index(reader->mesh->corners, Vector, i);
        if (fmax(fabs(corner.x), fmax(fabs(corner.y), fabs(corner.z))) > SOLID_MAX_COORDINATE)
            return lines_fail(&reader->lines, error, "the shape reaches beyond the limit of %.0f",
                              SOLID_MAX_COORDINATE);
    }
    return TRUE;
}

static gboolean read_shape(ModelReader *reader, const SolidShape *shape, GError **error)
{
    guint colour, n_numbers = MAX(n_words(reader), 2) - 2;
    guint n_pairs = (MAX(n_numbers, shape->n_fixed) - shape->n_fixed) / 2;
    if (n_numbers == shape->n_fixed + 2 * n_pairs && n_pairs >= shape->min_pairs &&
        n_pairs <= (shape->min_pairs > 0 ? SHAPE_MAX_PAIRS : 0)) {
        g_autofree double *numbers = g_new(double, n_numbers);
        if (!read_colour_name(reader, &colour, error) ||
            !lines_numbers(&reader->lines, 2, n_numbers, numbers, error))
            return FALSE;
        guint first_corner = reader->mesh->corners->len;
        if (shape->build(reader->mesh, colour, numbers, n_pairs))
            return check_reach(reader, first_corner, error);
    }
    return lines_fail(&reader->lines, error, "\"%s\" takes a colour, %s", shape->name,
                      shape->usage);
}

typedef gboolean StatementReader(ModelReader *reader, GError **error);

static const struct {
    const char *name;
    StatementReader *in_part, *in_cube;
} statements[] = {
    {"colour", read_colour, read_colour},
    {"part", read_part, read_part},
    {"cube", read_cube, read_cube},
    {"mid", NULL, read_mid},
    {"point", read_point, NULL},
    {"face", read_face, read_cube_face},
    {"strip", read_strip, NULL},
    {"mirror", read_mirror, NULL},
    {"texture", read_texture, read_texture},
    {"map", NULL, read_map},
};

static gboolean fail_misplaced(const ModelReader *reader, GError **error)
{
    return lines_fail(&reader->lines, error, "\"%s\" belongs after \"%s\"",
                      lines_word(&reader->lines, 0), reader->cube ? "part" : "cube");
}

static gboolean fail_unknown(const Lines *lines, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(statements); i++)
        g_ptr_array_add(known, (char *)statements[i].name);
    shape_list_names(known);
    return lines_fail_unknown(lines, "statement", lines_word(lines, 0),
                              (const char *const *)known->pdata, error);
}

static gboolean read_statement(ModelReader *reader, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(statements); i++) {
        if (lines_word_is(&reader->lines, 0, statements[i].name)) {
            StatementReader *read = reader->cube ? statements[i].in_cube : statements[i].in_part;
            return read ? read(reader, error) : fail_misplaced(reader, error);
        }
    }
    const SolidShape *shape = shape_find(lines_word(&reader->lines, 0));
    if (!shape)
        return fail_unknown(&reader->lines, error);
    return reader->cube ? fail_misplaced(reader, error) : read_shape(reader, shape, error);
}

static SolidModel *read_text(GBytes *text, const char *file_name, gboolean compiles, GError **error)
{
    g_auto(ModelReader) reader = {
        .model = solid_model_new(),
        .compiles = compiles,
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .mesh = mesh_new(),
        .points = g_array_new(FALSE, FALSE, sizeof(Vector)),
    };
    if (!lines_open(&reader.lines, text, file_name, error))
        return NULL;
    while (lines_next(&reader.lines)) {
        guint before = reader.mesh->faces->len;
        if (!read_statement(&reader, error))
            return NULL;
        if (reader.mirrored)
            mesh_mirror(reader.mesh, before);
        reader.n_faces += MAX(reader.mesh->faces->len, before) - before;
        if (MAX(reader.n_faces, reader.model->parts->len) > SOLID_MAX_FACES) {
            lines_fail(&reader.lines, error, "more than %d faces or parts", SOLID_MAX_FACES);
            return NULL;
        }
    }
    end_part(&reader);
    if (compiles && solid_model_n_faces(reader.model) == 0) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID, "the model has no faces");
        path_prefix_error(error, file_name);
        return NULL;
    }
    return g_steal_pointer(&reader.model);
}

/* Compiling is the slow step, so a first reading without it finds any error. */
SolidModel *solid_model_from_text(GBytes *text, const char *file_name, GError **error)
{
    g_autoptr(SolidModel) checked = read_text(text, file_name, FALSE, error);
    return checked ? read_text(text, file_name, TRUE, error) : NULL;
}
