#include "engine/solid/texturing.h"

#define WHITE 0xFFFFFF

typedef struct {
    const Materials *materials;
    SolidModel *model;
    GHashTable *numbers; /* of textures, plus one, by what they are made from; 0 after a failure */
    gboolean is_tried[SOLID_MAX_COLOURS];
    guint16 textures[SOLID_MAX_COLOURS]; /* by material, likewise */
    guint32 means[SOLID_MAX_TEXTURES];
} Texturing;

static guint load_texture(Texturing *texturing, const MaterialMaps *maps, guint32 tint)
{
    SolidModel *model = texturing->model;
    g_autoptr(GError) error = NULL;
    Texture *texture = NULL;
    if (model->textures->len < SOLID_MAX_TEXTURES)
        texture = material_maps_load(maps, tint, &error);
    else
        g_set_error(&error, SOLID_ERROR, SOLID_ERROR_TOO_LARGE, "more than %d textures",
                    SOLID_MAX_TEXTURES);
    if (!texture) {
        if (!model->warning)
            model->warning = g_strdup_printf("a texture is left out: %s", error->message);
        return 0;
    }
    texturing->means[model->textures->len] = bitmap_mean(texture->bitmap);
    g_ptr_array_add(model->textures, texture);
    return model->textures->len;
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
    guint32 tint = has_hue(*shade) || !maps->colour.path ? *shade : WHITE;
    char *recipe = g_strdup_printf("%s\n%s\n%06x %d", maps->colour.path ? maps->colour.path : "",
                                   maps->mask.path ? maps->mask.path : "", tint,
                                   material_maps_leader(maps)->clamps);
    gpointer known = NULL;
    guint number = g_hash_table_lookup_extended(texturing->numbers, recipe, NULL, &known)
                       ? GPOINTER_TO_UINT(known)
                       : load_texture(texturing, maps, tint);
    g_hash_table_insert(texturing->numbers, recipe, GUINT_TO_POINTER(number));
    if (number)
        *shade = texturing->means[number - 1];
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
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Texturing texturing = {.materials = materials, .model = model, .numbers = numbers};
    for (guint i = 0; i < mesh->faces->len; i++) {
        MeshFace *face = &g_array_index(mesh->faces, MeshFace, i);
        texture_face(&texturing, face,
                     &g_array_index(mesh->spots, TextureSpot, face->first_corner));
    }
}
