#include "export/art/glow.h"

#include "export/art/theme-look.h"

#define DIMMEST_LAMP 146
#define BRIGHTEST_PANE 110
#define DIMMEST_LANTERN 200
/* Octal digits are red, green and blue. */
#define WINDOW_LIGHT 0763
#define TAIL_LIGHT 0700
#define BRAKE_LIGHT 0743
/* As shares of a car: less is a speck, and more is its paint. */
#define LEAST_LAMPS 0.004
#define MOST_LAMPS 0.15

static gboolean ends_in_one_of(const char *name, const char *const *words)
{
    g_autofree char *stem = g_ascii_strdown(name, -1);
    gsize length = strcspn(stem, (char[]){SOLID_PATCH_MARK, 0});
    while (length > 0 && !g_ascii_isalpha(stem[length - 1]))
        length--;
    stem[length] = 0;
    while (*words && !g_str_has_suffix(stem, *words))
        words++;
    return *words != NULL;
}

gboolean glow_names_lamp(const char *name)
{
    static const char *const words[] = {"lamp", "lamps",   "light", "lights", "bulb",
                                        "neon", "lantern", "bulbs", "glow",   NULL};
    return ends_in_one_of(name, words);
}

static guint brightest_channel(const SolidColour *colour)
{
    Rgb shade = rgb_from_shade(colour->shades[colour->n_shades - 1]);
    return MAX(shade.red, MAX(shade.green, shade.blue));
}

static void mark_by_names(Glow *glow, SolidModel *model, gboolean has_windows)
{
    static const char *const windows[] = {"window", "windows", NULL};
    static const char *const glass[] = {"glass", NULL};
    glow->lights[glow->n_lights++] = (GlowLight){-1, 0};
    glow->lights[glow->n_lights++] = (GlowLight){-1, WINDOW_LIGHT};
    for (guint i = 0; i < model->colours->len; i++) {
        SolidColour *colour = &g_array_index(model->colours, SolidColour, i);
        guint brightness = brightest_channel(colour);
        gboolean is_window = ends_in_one_of(colour->name, windows) ||
                             (ends_in_one_of(colour->name, glass) && brightness <= BRIGHTEST_PANE);
        if (glow_names_lamp(colour->name) && brightness >= DIMMEST_LAMP)
            colour->mark = 1;
        else if (has_windows && is_window)
            colour->mark = 2;
    }
}

static gboolean mark_colour(SolidModel *model, Field field, const char *name, guint8 mark,
                            GError **error)
{
    int colour = solid_model_find_colour(model, name);
    if (colour < 0) {
        g_autofree const char **names = solid_model_colour_names(model);
        input_fail_unknown("colour", name, names, error);
        g_prefix_error(error, "%s: ", field.place);
        return FALSE;
    }
    solid_model_mark(model, colour, mark);
    return TRUE;
}

static gboolean add_light(Glow *glow, Field field, const char *name, Colour9 lit, SolidModel *model,
                          GError **error)
{
    if (glow->n_lights == GLOW_MAX_LIGHTS)
        return field_fail(field, error, "more than %d colours glow", GLOW_MAX_LIGHTS);
    GlowLight *light = &glow->lights[glow->n_lights++];
    *light = (GlowLight){-1, lit};
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    guint32 shade = 0;
    if (model &&
        (solid_model_find_colour(model, trimmed) >= 0 || !look_parse_colour(trimmed, &shade)))
        return mark_colour(model, field, trimmed, glow->n_lights, error);
    if (!look_parse_colour(trimmed, &shade))
        return field_fail(field, error, "expected a colour of six digits, such as \"#ff8000\"");
    light->drawn = colour9_from_rgb(rgb_from_shade(shade));
    return TRUE;
}

static gboolean read_pairs(Glow *glow, Field pairs, SolidModel *model, GError **error)
{
    const char *name;
    json_t *value;
    json_object_foreach(pairs.json, name, value)
    {
        Field entry = field_entry(pairs, name, value);
        Shades night = {0};
        if (!shades_read(entry, 1, &night, error) ||
            !add_light(glow, entry, name, colour9_from_rgb(rgb_from_shade(night.rgb[0])), model,
                       error))
            return FALSE;
    }
    return TRUE;
}

gboolean glow_read(Glow *glow, Field field, SolidModel *model, gboolean has_windows, GError **error)
{
    *glow = (Glow){.is_stated = field.json != NULL, .is_of_model = model != NULL};
    if (!field.json && model)
        mark_by_names(glow, model, has_windows);
    if (json_is_object(field.json))
        return read_pairs(glow, field, model, error);
    guint count = json_is_string(field.json);
    if (count == 0 && !field_array(field, 0, GLOW_MAX_LIGHTS, &count, error))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        Field item = json_is_string(field.json) ? field : field_item(field, i);
        const char *name = "";
        if (!field_string(item, &name, error) || !add_light(glow, item, name, 0, model, error))
            return FALSE;
    }
    return TRUE;
}

Colour9 glow_of_colour(const Glow *glow, Colour9 colour)
{
    for (const GlowLight *light = glow->lights; light < glow->lights + glow->n_lights; light++) {
        if (light->drawn == colour)
            return light->lit ? light->lit : colour;
    }
    return 0;
}

static Colour9 colour_of(const guint8 *pixel)
{
    return colour9_from_rgb((Rgb){pixel[0], pixel[1], pixel[2]});
}

static void light_pixel(Drawing *drawing, int x, int y, Colour9 lit)
{
    guint8 alpha = bitmap_pixel(drawing->pixels, x, y)[3];
    if (!lit || alpha <= G_MAXINT8)
        return;
    if (!drawing->glow)
        drawing->glow = bitmap_new_clear(gdk_pixbuf_get_width(drawing->pixels),
                                         gdk_pixbuf_get_height(drawing->pixels));
    Rgb colour = rgb_from_colour9(lit);
    memcpy(bitmap_pixel(drawing->glow, x, y),
           (guint8[]){colour.red, colour.green, colour.blue, alpha}, 4);
}

void glow_apply(const Glow *glow, Drawing *drawing)
{
    int width = gdk_pixbuf_get_width(drawing->pixels);
    for (int y = 0; glow->n_lights > 0 && y < gdk_pixbuf_get_height(drawing->pixels); y++) {
        guint8 *pixel = bitmap_pixel(drawing->pixels, 0, y);
        for (int x = 0; x < width; x++, pixel += 4) {
            if (glow->is_of_model && pixel[3] > 0 && pixel[3] < G_MAXUINT8) {
                Colour9 lit = glow->lights[G_MAXUINT8 - pixel[3] - 1].lit;
                pixel[3] = G_MAXUINT8;
                light_pixel(drawing, x, y, lit ? lit : colour_of(pixel));
            } else if (glow->is_stated && pixel[3] > 0) {
                light_pixel(drawing, x, y, glow_of_colour(glow, colour_of(pixel)));
            }
        }
    }
}

static gboolean is_red(const guint8 *pixel)
{
    return pixel[0] >= 100 && 5 * MAX(pixel[1], pixel[2]) <= 2 * pixel[0];
}

static gboolean differs(const guint8 *pixel, const guint8 *other)
{
    return colour_of(pixel) != colour_of(other);
}

static gboolean has_lamp_at(const GdkPixbuf *car, const GdkPixbuf *braking, int x, int y)
{
    const guint8 *pixel = bitmap_pixel(car, x, y);
    return pixel[3] > G_MAXINT8 &&
           (braking ? differs(pixel, bitmap_pixel(braking, x, y)) : is_red(pixel));
}

static gboolean shows_lamps(const GdkPixbuf *car, const GdkPixbuf *braking)
{
    int width = gdk_pixbuf_get_width(car), height = gdk_pixbuf_get_height(car);
    if (braking &&
        (gdk_pixbuf_get_width(braking) != width || gdk_pixbuf_get_height(braking) != height))
        return FALSE;
    int n_solid = 0, n_lamp = 0;
    for (int i = 0; i < width * height; i++) {
        n_solid += bitmap_pixel(car, i % width, i / width)[3] > G_MAXINT8;
        n_lamp += has_lamp_at(car, braking, i % width, i / width);
    }
    return n_lamp >= LEAST_LAMPS * n_solid && n_lamp <= MOST_LAMPS * n_solid;
}

/* They are what braking changes; or else what is red; or else where most cars have them. */
void glow_guess_tail_lights(Drawing *car, Drawing *braking, double tail_start, double tail_end)
{
    int width = gdk_pixbuf_get_width(car->pixels), height = gdk_pixbuf_get_height(car->pixels);
    const GdkPixbuf *changed =
        braking && shows_lamps(car->pixels, braking->pixels) ? braking->pixels : NULL;
    gboolean are_drawn = changed || shows_lamps(car->pixels, NULL);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        double aside = fabs(((x + 0.5) / width - tail_start) / (tail_end - tail_start) - 0.5);
        double down = (y + 0.5) / height;
        if (!(are_drawn ? has_lamp_at(car->pixels, changed, x, y)
                        : aside > 0.27 && aside < 0.42 && down > 0.5 && down < 0.62))
            continue;
        light_pixel(car, x, y, TAIL_LIGHT);
        if (changed)
            light_pixel(braking, x, y, BRAKE_LIGHT);
    }
}

/* Whatever is white or yellow in the top third. */
void glow_guess_lantern(Drawing *drawing)
{
    int width = gdk_pixbuf_get_width(drawing->pixels);
    for (int i = 0; i < width * (gdk_pixbuf_get_height(drawing->pixels) / 3); i++) {
        const guint8 *pixel = bitmap_pixel(drawing->pixels, i % width, i / width);
        if (pixel[0] >= DIMMEST_LANTERN && pixel[1] >= DIMMEST_LAMP && pixel[2] <= pixel[0])
            light_pixel(drawing, i % width, i / width, colour_of(pixel));
    }
}
