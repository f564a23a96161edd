#include "export/art/worn-colours.h"

#include "engine/track/look.h"

#include <string.h>

static gboolean is_on_a_face(const SolidModel *model, const char *name)
{
    gsize length = strlen(name);
    for (guint i = 0; i < model->parts->len; i++) {
        const GArray *faces = ((const SolidPart *)model->parts->pdata[i])->faces;
        for (guint j = 0; j < faces->len; j++) {
            guint colour = g_array_index(faces, SolidFace, j).colour;
            const char *worn = g_array_index(model->colours, SolidColour, colour).name;
            if (g_str_has_prefix(worn, name) && (!worn[length] || worn[length] == SOLID_PATCH_MARK))
                return TRUE;
        }
    }
    return FALSE;
}

GArray *worn_colours_new(const SolidModel *model)
{
    GArray *worn = g_array_new(FALSE, FALSE, sizeof(WornColour));
    for (guint i = 0; i < model->colours->len && worn->len < MOST_WORN_COLOURS; i++) {
        const SolidColour *colour = &g_array_index(model->colours, SolidColour, i);
        if (strchr(colour->name, SOLID_PATCH_MARK) || !g_utf8_validate(colour->name, -1, NULL) ||
            !is_on_a_face(model, colour->name))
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
