#include "export/art/theme-drawing.h"

#include "export/art/ladder.h"
#include "export/art/theme-look.h"

#define CAR_WIDTH 150

G_STATIC_ASSERT(SOLID_MAX_SHADES <= LOOK_MAX_SHADES);

/* Pictures are three to four times as fine as the largest sprite made from them. */
static const SolidView object_view = {.distance = 8, .size = 320};
static const SolidView car_view = {.tilt = 11, .distance = 2, .size = 320};
static const double car_turns[BAKED_CAR_ANGLES] = {0, 8, 16};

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

static gboolean repaint(SolidModel *model, Field paints, GError **error)
{
    g_autofree const char **names = solid_model_colour_names(model);
    if (!field_object(paints, names, error))
        return FALSE;
    for (guint i = 0; i < model->colours->len; i++) {
        SolidColour *colour = &g_array_index(model->colours, SolidColour, i);
        Rgb shades[SOLID_MAX_SHADES] = {0};
        guint count = 0;
        if (!theme_read_colours(field_member(paints, names[i]), SOLID_MAX_SHADES, shades, &count,
                                error))
            return FALSE;
        for (guint k = 0; k < count; k++)
            colour->shades[k] = shade_from_rgb(shades[k]);
        if (count > 0)
            colour->n_shades = count;
    }
    return TRUE;
}

SolidModel *theme_read_model(const ThemeFile *file, Field entry, GError **error)
{
    g_autoptr(SolidModel) model = theme_file_model(file, field_member(entry, "model"), error);
    if (!model || !repaint(model, field_member(entry, "colours"), error))
        return NULL;
    return g_steal_pointer(&model);
}

static gboolean draw_image(const ThemeFile *file, Field name, Drawing *drawing, GError **error)
{
    g_autoptr(GdkPixbuf) image = theme_file_image(file, name, error);
    return image && (drawing_from_image(drawing, image, error) || theme_fail_at(name, error));
}

static gboolean draw_model(const SolidModel *model, Field entry, SolidView view,
                           const double *turns, Drawing *drawings, guint n_drawings, GError **error)
{
    for (guint i = 0; i < n_drawings; i++) {
        view.turn = turns[i];
        if (!drawing_from_model(&drawings[i], model, &view, error))
            return theme_fail_at(field_member(entry, "model"), error);
    }
    return TRUE;
}

static gboolean has(Field entry, const char *key)
{
    return field_member(entry, key).json != NULL;
}

static gboolean check_source(Field entry, GError **error)
{
    static const char *const needs[][2] = {
        {"colours", "model"}, {"turn", "model"}, {"turned", "image"}};
    if (has(entry, "model") == has(entry, "image"))
        return field_fail(entry, error, "needs either a \"model\" or an \"image\"");
    for (guint i = 0; i < G_N_ELEMENTS(needs); i++)
        if (has(entry, needs[i][0]) && !has(entry, needs[i][1]))
            return field_fail(entry, error, "\"%s\" only goes with \"%s\"", needs[i][0],
                              needs[i][1]);
    return TRUE;
}

/* The sizes are those of the first drawing, and the others keep in proportion to it. */
static gboolean resize(Field entry, double default_width, Drawing *drawings, guint n_drawings,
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

gboolean theme_read_object(const ThemeFile *file, Field entry, Drawing *drawing, GError **error)
{
    double turn = 0;
    if (!check_source(entry, error) ||
        !field_number(field_member(entry, "turn"), -360, 360, &turn, error))
        return FALSE;
    if (has(entry, "model")) {
        g_autoptr(SolidModel) model = theme_read_model(file, entry, error);
        return model && draw_model(model, entry, object_view, &turn, drawing, 1, error) &&
               resize(entry, 0, drawing, 1, error);
    }
    if (!draw_image(file, field_member(entry, "image"), drawing, error))
        return FALSE;
    if (!has(entry, "width") && !has(entry, "height"))
        return field_fail(entry, error, "an image needs a \"width\" or a \"height\", in units");
    return resize(entry, 0, drawing, 1, error);
}

static void copy_drawing(Drawing *to, const Drawing *from)
{
    drawing_clear(to);
    *to = *from;
    g_object_ref(to->pixels);
}

/* The last of the files also serves for the angles after it. */
static gboolean draw_angles(const ThemeFile *file, Field straight, Field turned, guint first,
                            guint n_turned, Drawing *angles, GError **error)
{
    if (!draw_image(file, straight, &angles[0], error))
        return FALSE;
    for (guint i = 1; i < BAKED_CAR_ANGLES; i++) {
        if (i > n_turned)
            copy_drawing(&angles[i], &angles[i - 1]);
        else if (!draw_image(file, field_item(turned, first + i - 1), &angles[i], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean draw_car_images(const ThemeFile *file, Field entry, Drawing *drawings,
                                GError **error)
{
    Field turned = field_member(entry, "turned"), braking = field_member(entry, "braking");
    guint n_turned = 0, n_braking = 0;
    if (!field_array(turned, 0, BAKED_CAR_ANGLES - 1, &n_turned, error) ||
        !draw_angles(file, field_member(entry, "image"), turned, 0, n_turned, drawings, error) ||
        !field_array(braking, 0, G_MAXUINT, &n_braking, error))
        return FALSE;
    if (!braking.json)
        return TRUE;
    if (n_braking != 1 + n_turned)
        return field_fail(braking, error,
                          "needs a file for the \"image\" and one for each \"turned\": %u, not %u",
                          1 + n_turned, n_braking);
    return draw_angles(file, field_item(braking, 0), braking, 1, n_turned,
                       drawings + BAKED_CAR_ANGLES, error);
}

static gboolean draw_car_model(const ThemeFile *file, Field entry, Drawing *drawings,
                               GError **error)
{
    Field braking = field_member(entry, "braking");
    g_autoptr(SolidModel) model = theme_read_model(file, entry, error);
    if (!model || !draw_model(model, entry, car_view, car_turns, drawings, BAKED_CAR_ANGLES, error))
        return FALSE;
    return !braking.json || (repaint(model, braking, error) &&
                             draw_model(model, entry, car_view, car_turns,
                                        drawings + BAKED_CAR_ANGLES, BAKED_CAR_ANGLES, error));
}

gboolean theme_read_car(const ThemeFile *file, Field entry, Drawing *drawings, gboolean brakes,
                        GError **error)
{
    g_return_val_if_fail(brakes || !has(entry, "braking"), FALSE);
    if (!check_source(entry, error) ||
        !(has(entry, "model") ? draw_car_model : draw_car_images)(file, entry, drawings, error))
        return FALSE;
    for (guint i = 0; brakes && !has(entry, "braking") && i < BAKED_CAR_ANGLES; i++)
        copy_drawing(&drawings[BAKED_CAR_ANGLES + i], &drawings[i]);
    return resize(entry, CAR_WIDTH, drawings, (brakes ? 2 : 1) * BAKED_CAR_ANGLES, error);
}
