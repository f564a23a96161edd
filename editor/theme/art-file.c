#include "editor/theme/art-file.h"

#include "editor/document/theme-places.h"
#include "engine/base/path.h"
#include "export/art/png.h"
#include "export/art/theme-look.h"

#include <math.h>

#define LONGEST_NAME 40
/* In units. A mesh whose longer side lies in this range is taken to be modelled in metres. */
#define SMALLEST_TRUE_SIZE 20
#define LARGEST_TRUE_SIZE 2500
#define USUAL_SIZE 600
#define SMALLEST_SEEN 60 /* anything less is a speck until the car is upon it */
#define MOST_UNLIKE 2.5  /* times the size that its name suggests, or that divided */
#define CAR_WIDTH 150

const char *art_file_key(const char *path)
{
    return path_has_suffix(path, ".png") ? "image" : "model";
}

char *art_file_name(const char *path)
{
    g_autofree char *stem = file_stem(path);
    GString *name = g_string_new(NULL);
    gboolean after_gap = FALSE;
    for (const char *at = stem; *at && name->len < LONGEST_NAME; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter)) {
            g_string_append(name, after_gap && name->len ? "-" : "");
            g_string_append_unichar(name, g_unichar_tolower(letter));
        }
        after_gap = !g_unichar_isalnum(letter);
    }
    return g_string_free(name->len ? name : g_string_append(name, "object"), FALSE);
}

static SolidModel *load_model(const char *path, GError **error)
{
    if (path_has_suffix(path, ".obj"))
        return solid_model_from_obj(path, NULL, error);
    g_autoptr(GBytes) text = solid_read_file(path, SOLID_MAX_FILE_BYTES, error);
    return text ? solid_model_from_text(text, path, error) : NULL;
}

gboolean art_file_draw(const char *path, Drawing *drawing, GError **error)
{
    gboolean is_drawn = FALSE;
    if (path_has_suffix(path, ".obj") || path_has_suffix(path, ".model")) {
        g_autoptr(SolidModel) model = load_model(path, error);
        if (!model)
            return FALSE;
        is_drawn =
            drawing_from_model(drawing, model, &(SolidView){.distance = 8, .size = 64}, error);
    } else if (path_has_suffix(path, ".png")) {
        g_autoptr(GBytes) bytes = solid_read_file(path, PNG_MAX_FILE_BYTES, error);
        if (!bytes)
            return FALSE;
        g_autoptr(GdkPixbuf) image = png_decode(bytes, error);
        is_drawn = image && drawing_from_image(drawing, image, error);
    } else {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "only a PNG picture or an OBJ mesh will do");
    }
    return is_drawn || path_prefix_error(error, path);
}

typedef struct {
    int value;
    const char *words; /* each between spaces */
} Meaning;

/* That of the last word of the file's name that has one, as in "traffic cone"; or else 0. */
static int meaning_of(const char *path, const Meaning *meanings)
{
    g_autofree char *name = art_file_name(path);
    g_auto(GStrv) words = g_strsplit_set(name, "-0123456789", -1);
    int value = 0;
    for (char **word = words; *word; word++) {
        g_autofree char *whole = g_strconcat(" ", *word, " ", NULL);
        g_autofree char *single = g_strdup_printf(" %.*s ", (int)strlen(*word) - 1, *word);
        for (const Meaning *meaning = meanings; meaning->words; meaning++)
            if (strstr(meaning->words, whole) ||
                (g_str_has_suffix(*word, "s") && strstr(meaning->words, single)))
                value = meaning->value;
    }
    return value;
}

double art_file_first_size(const char *path, const Drawing *drawing)
{
    static const Meaning sizes[] = {
        {70, " cone coin gem star ball tyre tire can bottle bollard hydrant mushroom flower "},
        {100, " barrel drum crate box bin bale pumpkin dog sheep pig buoy stump "},
        {180, " barrier hurdle bench fence oil puddle ramp person man woman marshal spectator "
              "snowman cow horse car bike "},
        {340, " bush shrub hedge rock boulder tent kiosk van "},
        {800, " house barn church hotel shop grandstand windmill "},
        {1400, " tower skyscraper lighthouse crane mast "},
        {0}};
    double named = meaning_of(path, sizes), own = fmax(drawing->width, drawing->height);
    if (g_str_equal(art_file_key(path), "image"))
        return named > 0 ? named : USUAL_SIZE;
    if (named > 0 && (own > named * MOST_UNLIKE || own < named / MOST_UNLIKE))
        return named;
    if (own < SMALLEST_TRUE_SIZE || own > LARGEST_TRUE_SIZE)
        return USUAL_SIZE;
    return own < SMALLEST_SEEN ? SMALLEST_SEEN : 0;
}

double art_file_first_width(const char *path, const Drawing *drawing)
{
    static const Meaning widths[] = {{70, " bike motorbike motorcycle scooter "},
                                     {170, " van pickup camper ambulance "},
                                     {BAKED_WIDEST_VEHICLE, " bus coach lorry truck tanker "},
                                     {0}};
    int named = meaning_of(path, widths);
    gboolean is_true = g_str_equal(art_file_key(path), "model") &&
                       drawing->width > CAR_WIDTH / 1.5 && drawing->width < CAR_WIDTH * 1.7;
    return is_true ? round(fmin(drawing->width, BAKED_WIDEST_VEHICLE)) : named ? named : CAR_WIDTH;
}

GroundType art_file_ground_type(const char *path)
{
    static const Meaning types[] = {
        {GROUND_SAND, " sand beach dune desert mud snow gravel dirt "},
        {GROUND_WATER, " water sea ocean lake river lagoon pond lava "},
        {GROUND_PAVEMENT, " pavement sidewalk concrete cobble slab tile plaza "},
        {GROUND_WALL, " wall brick cliff "},
        {0}};
    return (GroundType)meaning_of(path, types);
}

static int brightness(const guint8 *pixel)
{
    return 3 * pixel[0] + 6 * pixel[1] + pixel[2];
}

Shades art_file_stripes(const Drawing *drawing)
{
    Rgb mean = rgb_from_shade(bitmap_mean(drawing->pixels));
    int middle = brightness((guint8[]){mean.red, mean.green, mean.blue});
    double sums[2][4] = {{0}};
    for (int y = 0; y < gdk_pixbuf_get_height(drawing->pixels); y++) {
        for (int x = 0; x < gdk_pixbuf_get_width(drawing->pixels); x++) {
            const guint8 *pixel = bitmap_pixel(drawing->pixels, x, y);
            for (int channel = 0; channel < 4; channel++)
                sums[brightness(pixel) < middle][channel] +=
                    pixel[3] * (channel < 3 ? pixel[channel] : 1);
        }
    }
    Shades stripes = {.count = 2};
    for (int dark = FALSE; dark <= TRUE; dark++) {
        const double *sum = sums[dark];
        Rgb colour = sum[3] > 0 ? (Rgb){sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3]} : mean;
        stripes.rgb[dark] = shade_from_rgb(rgb_from_colour9(colour9_from_rgb(colour)));
    }
    return stripes;
}
