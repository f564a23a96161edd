#include "export/art/worn-colours.h"

#include "engine/track/look.h"

#include <string.h>

/* For each colour, whether a face has it, itself or as a patch. */
static gboolean *find_worn(const SolidModel *model)
{
    gboolean *is_worn = g_new0(gboolean, model->colours->len);
    for (guint i = 0; i < model->parts->len; i++) {
        const GArray *faces = ((const SolidPart *)model->parts->pdata[i])->faces;
        for (guint j = 0; j < faces->len; j++)
            is_worn[g_array_index(faces, SolidFace, j).colour] = TRUE;
    }
    for (guint i = 0; i < model->colours->len; i++) {
        const char *name = g_array_index(model->colours, SolidColour, i).name;
        const char *mark = strchr(name, SOLID_PATCH_MARK);
        g_autofree char *whole = mark && is_worn[i] ? g_strndup(name, mark - name) : NULL;
        int patched = whole ? solid_model_find_colour(model, whole) : -1;
        if (patched >= 0)
            is_worn[patched] = TRUE;
    }
    return is_worn;
}

GArray *worn_colours_new(const SolidModel *model)
{
    GArray *worn = g_array_new(FALSE, FALSE, sizeof(WornColour));
    g_autofree gboolean *is_worn = find_worn(model);
    for (guint i = 0; i < model->colours->len && worn->len < MOST_WORN_COLOURS; i++) {
        const SolidColour *colour = &g_array_index(model->colours, SolidColour, i);
        if (strchr(colour->name, SOLID_PATCH_MARK) || !g_utf8_validate(colour->name, -1, NULL) ||
            !is_worn[i])
            continue;
        WornColour found = {g_intern_string(colour->name), colour->shades[colour->n_shades / 2]};
        g_array_append_val(worn, found);
    }
    return worn;
}

WornColour worn_colour_painted(WornColour colour, json_t *paints)
{
    Shades shades = {0};
    shades_read(field_member(field_root(paints), colour.name), SOLID_MAX_SHADES, &shades, NULL);
    return (WornColour){colour.name, shades.count ? shades.rgb[shades.count / 2] : colour.rgb};
}
