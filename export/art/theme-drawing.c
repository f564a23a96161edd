#include "export/art/theme-drawing.h"

#include "engine/base/path.h"
#include "engine/solid/orient.h"
#include "export/art/ladder.h"
#include "export/art/theme-look.h"

G_STATIC_ASSERT(SOLID_MAX_SHADES <= LOOK_MAX_SHADES);

gboolean theme_read_colours(Field field, guint max, Rgb *colours, guint *count, GError **error)
{
    Shades shades = {0};
    if (!shades_read(field, max, &shades, error))
        return FALSE;
    for (guint i = 0; i < MIN(shades.count, max); i++)
        colours[i] = rgb_from_shade(shades.rgb[i]);
    if (shades.count > 0)
        *count = shades.count;
    return TRUE;
}

gboolean theme_repaint(SolidModel *model, Field paints, GError **error)
{
    g_autofree const char **names = solid_model_colour_names(model);
    if (!field_object(paints, names, error))
        return FALSE;
    for (guint i = 0; i < model->colours->len; i++) {
        Shades shades = {0};
        if (!shades_read(field_member(paints, names[i]), SOLID_MAX_SHADES, &shades, error))
            return FALSE;
        if (shades.count > 0)
            solid_model_repaint(model, i, shades.rgb, shades.count);
    }
    return TRUE;
}

/*
 * A mesh's z runs towards the viewer and a text model's away, but a text model may have been
 * compiled from a mesh. It is taken to stand on z = 0.
 */
static void stand_on_z(SolidModel *model, Field name)
{
    Vector low, high;
    solid_model_bounds(model, &low, &high);
    gboolean is_mesh = path_has_suffix(json_string_value(name.json), ".obj");
    solid_model_tip(model, is_mesh || high.z <= -low.z ? 1 : -1);
}

static SolidModel *read_model(const ThemeChain *chain, Field entry, double *turn, GError **error)
{
    static const char *const axes[] = {"y", "z", NULL};
    int up = 0;
    if (!field_word(field_member(entry, "up"), axes, &up, error) ||
        !field_number(field_member(entry, "turn"), -360, 360, turn, error))
        return NULL;
    Field name = field_member(entry, "model");
    g_autoptr(SolidModel) model = theme_chain_model(chain, name, error);
    if (!model || !theme_repaint(model, field_member(entry, "colours"), error))
        return NULL;
    if (up != 0)
        stand_on_z(model, name);
    return g_steal_pointer(&model);
}

SolidModel *theme_read_squared_model(const ThemeChain *chain, Field entry, double *turn,
                                     GError **error)
{
    SolidModel *model = read_model(chain, entry, turn, error);
    int quarters = (int)lround(*turn / 90);
    if (model)
        solid_model_turn(model, quarters);
    *turn -= 90 * quarters;
    return model;
}

gboolean theme_draw_image(const ThemeChain *chain, Field name, Drawing *drawing, GError **error)
{
    g_autoptr(GdkPixbuf) image = theme_chain_image(chain, name, error);
    return image && (drawing_from_image(drawing, image, error) || theme_fail_at(name, error));
}

static gboolean has(Field entry, const char *key)
{
    return field_member(entry, key).json != NULL;
}

gboolean theme_check_art_keys(Field entry, GError **error)
{
    static const char *const needs[][2] = {{"colours", "model"}, {"turn", "model"},
                                           {"up", "model"},      {"mirror", "model"},
                                           {"turned", "image"},  {"turned_left", "image"}};
    if (has(entry, "model") == has(entry, "image"))
        return field_fail(entry, error, "needs either a \"model\" or an \"image\"");
    for (guint i = 0; i < G_N_ELEMENTS(needs); i++)
        if (has(entry, needs[i][0]) && !has(entry, needs[i][1]))
            return field_fail(entry, error, "\"%s\" only goes with \"%s\"", needs[i][0],
                              needs[i][1]);
    return TRUE;
}

gboolean theme_resize(Field entry, double default_width, Drawing *drawings, guint n_drawings,
                      GError **error)
{
    double width = has(entry, "height") ? 0 : default_width, height = 0;
    if (!field_number(field_member(entry, "width"), LADDER_SMALLEST_DRAWING, LADDER_LARGEST_DRAWING,
                      &width, error) ||
        !field_number(field_member(entry, "height"), LADDER_SMALLEST_DRAWING,
                      LADDER_LARGEST_DRAWING, &height, error))
        return FALSE;
    double across = width / drawings[0].width, upwards = height / drawings[0].height;
    if (width == 0)
        across = height == 0 ? 1 : upwards;
    if (height == 0)
        upwards = across;
    for (Drawing *drawing = drawings; drawing < drawings + n_drawings; drawing++) {
        drawing->width *= across;
        drawing->height *= upwards;
        double longest = round(fmax(drawing->width, drawing->height));
        if (!(longest >= LADDER_SMALLEST_DRAWING && longest <= LADDER_LARGEST_DRAWING))
            return field_fail(entry, error,
                              "it measures %.0f by %.0f units; give a \"width\" or \"height\" that "
                              "makes its longer side %d to %d",
                              drawing->width, drawing->height, LADDER_SMALLEST_DRAWING,
                              LADDER_LARGEST_DRAWING);
    }
    return TRUE;
}

gboolean theme_read_object(const ThemeChain *chain, Field entry, const char *name, Drawing *drawing,
                           GError **error)
{
    Glow glow;
    if (!theme_check_art_keys(entry, error))
        return FALSE;
    if (has(entry, "model")) {
        SolidView view = {.distance = 8, .size = DRAWING_MODEL_SIZE};
        g_autoptr(SolidModel) model = read_model(chain, entry, &view.turn, error);
        if (!model || !glow_read(&glow, field_member(entry, "glow"), model, TRUE, error))
            return FALSE;
        if (!drawing_from_model(drawing, model, &view, error))
            return theme_fail_at(field_member(entry, "model"), error);
        glow_apply(&glow, drawing);
        return theme_resize(entry, 0, drawing, 1, error);
    }
    if (!theme_draw_image(chain, field_member(entry, "image"), drawing, error) ||
        !glow_read(&glow, field_member(entry, "glow"), NULL, FALSE, error))
        return FALSE;
    glow_apply(&glow, drawing);
    if (!glow.is_stated && glow_names_lamp(name))
        glow_guess_lantern(drawing);
    if (!has(entry, "width") && !has(entry, "height"))
        return field_fail(entry, error, "an image needs a \"width\" or a \"height\", in units");
    return theme_resize(entry, 0, drawing, 1, error);
}
