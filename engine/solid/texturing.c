#include "engine/solid/texturing.h"

#define WHITE 0xFFFFFF
/* JPEG leaves this much colour in greys. */
#define GREY_TOLERANCE 8

typedef struct {
    Texture *texture; /* NULL after a failure */
    gboolean is_grey;
} TextureSource;

typedef struct {
    const TextureSource *source;
    guint32 tint, mean;
} TextureSourceUse;

typedef struct {
    const Materials *materials;
    SolidModel *model;
    GHashTable *sources; /* by the files that they are made from */
    gboolean is_tried[SOLID_MAX_COLOURS];
    guint16 textures[SOLID_MAX_COLOURS];       /* by material: a number from 1, or 0 */
    TextureSourceUse uses[SOLID_MAX_TEXTURES]; /* by texture */
} Texturing;

static void free_source(gpointer data)
{
    TextureSource *source = data;
    g_clear_pointer(&source->texture, texture_free);
    g_free(source);
}

static gboolean is_grey(const Texture *texture)
{
    for (int i = 0; i < texture->width * texture->height; i++) {
        const guint8 *pixel = bitmap_pixel(texture->bitmap, i % texture->width, i / texture->width);
        if (pixel[3] && MAX(ABS(pixel[0] - pixel[1]), ABS(pixel[2] - pixel[1])) > GREY_TOLERANCE)
            return FALSE;
    }
    return TRUE;
}

static Texture *tinted(const Texture *texture, guint32 tint)
{
    if (tint == WHITE)
        return texture_new(texture->bitmap, texture->clamps);
    g_autoptr(GdkPixbuf) bitmap = gdk_pixbuf_copy(texture->bitmap);
    for (int i = 0; i < texture->width * texture->height; i++) {
        guint8 *pixel = bitmap_pixel(bitmap, i % texture->width, i / texture->width);
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = pixel[channel] * (tint >> (16 - 8 * channel) & 0xFF) / 255;
    }
    return texture_new(bitmap, texture->clamps);
}

static void leave_out(SolidModel *model, const char *cause)
{
    if (!model->warning)
        model->warning = g_strdup_printf("a texture is left out: %s", cause);
}

static gboolean has_room(SolidModel *model)
{
    if (model->textures->len == SOLID_MAX_TEXTURES)
        leave_out(model, "more than " G_STRINGIFY(SOLID_MAX_TEXTURES) " textures");
    return model->textures->len < SOLID_MAX_TEXTURES;
}

/* Many materials may share one picture, which is read once. */
static const TextureSource *find_source(Texturing *texturing, const MaterialMaps *maps)
{
    g_autofree char *key =
        g_strdup_printf("%s\n%s\n%d", maps->colour.path ? maps->colour.path : "",
                        maps->mask.path ? maps->mask.path : "", material_maps_leader(maps)->clamps);
    TextureSource *source = g_hash_table_lookup(texturing->sources, key);
    if (source)
        return source;
    source = g_new0(TextureSource, 1);
    g_hash_table_insert(texturing->sources, g_steal_pointer(&key), source);
    g_autoptr(GError) error = NULL;
    if (has_room(texturing->model))
        source->texture = material_maps_load(maps, &error);
    if (error)
        leave_out(texturing->model, error->message);
    source->is_grey = source->texture && is_grey(source->texture);
    return source;
}

/* Returns its number, or 0. */
static guint add_texture(Texturing *texturing, const TextureSource *source, guint32 tint)
{
    GPtrArray *textures = texturing->model->textures;
    for (guint i = 0; i < textures->len; i++)
        if (texturing->uses[i].source == source && texturing->uses[i].tint == tint)
            return i + 1;
    if (!source->texture || !has_room(texturing->model))
        return 0;
    Texture *texture = tinted(source->texture, tint);
    texturing->uses[textures->len] = (TextureSourceUse){source, tint, bitmap_mean(texture->bitmap)};
    g_ptr_array_add(textures, texture);
    return textures->len;
}

static gboolean has_hue(guint32 shade)
{
    return shade != (shade & 0xFF) * 0x010101;
}

/* Beside a texture, a grey "Kd" is only a modelling program's default. Maya's is black. */
static guint find_texture(Texturing *texturing, guint material)
{
    const MaterialMaps *maps = materials_maps(texturing->materials, material);
    guint32 *shade = g_array_index(texturing->model->colours, SolidColour, material).shades;
    const TextureSource *source = find_source(texturing, maps);
    gboolean tints = source->is_grey && (has_hue(*shade) || !maps->colour.path);
    guint number = add_texture(texturing, source, tints ? *shade : WHITE);
    if (number)
        *shade = texturing->uses[number - 1].mean;
    else if (*shade == 0 && maps->colour.path)
        *shade = MATERIAL_GREY;
    return number;
}

/* Returns FALSE if the model has no room for another colour. */
static gboolean give_shade(SolidModel *model, MeshFace *face, guint32 shade)
{
    g_autofree char *name =
        g_strdup_printf("%s%c%06x", g_array_index(model->colours, SolidColour, face->colour).name,
                        SOLID_PATCH_MARK, shade);
    int found = solid_model_find_colour(model, name);
    if (found < 0 && model->colours->len == SOLID_MAX_COLOURS)
        return FALSE;
    face->colour = found >= 0 ? (guint)found : solid_model_add_colour(model, name, shade);
    return TRUE;
}

static void texture_face(Texturing *texturing, MeshFace *face, TextureSpot *spots)
{
    guint material = face->colour;
    const MaterialMap *map = material_maps_leader(materials_maps(texturing->materials, material));
    if (!map)
        return;
    if (!texturing->is_tried[material])
        texturing->textures[material] = find_texture(texturing, material);
    texturing->is_tried[material] = TRUE;
    guint number = texturing->textures[material];
    if (!number)
        return;
    for (TextureSpot *spot = spots; spot < spots + face->n_corners; spot++) {
        *spot = (TextureSpot){(float)(spot->u * map->scale[0] + map->offset[0]),
                              (float)(spot->v * map->scale[1] + map->offset[1])};
        if (!(fabsf(spot->u) + fabsf(spot->v) < SOLID_MAX_COORDINATE))
            return;
    }
    guint32 mean = 0;
    gboolean is_plain = texture_survey(g_ptr_array_index(texturing->model->textures, number - 1),
                                       spots, face->n_corners, &mean);
    if (!give_shade(texturing->model, face, is_plain ? mean : material_round_shade(mean)) ||
        !is_plain)
        face->texture = number;
}

void texturing_apply(Mesh *mesh, const Materials *materials, SolidModel *model)
{
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_source);
    Texturing texturing = {.materials = materials, .model = model, .sources = sources};
    for (guint i = 0; i < mesh->faces->len; i++) {
        MeshFace *face = &g_array_index(mesh->faces, MeshFace, i);
        texture_face(&texturing, face,
                     &g_array_index(mesh->spots, TextureSpot, face->first_corner));
    }
}
