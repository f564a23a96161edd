#include "export/art/theme-car.h"

#include "export/art/bake-cars.h"

#define CAR_WIDTH 150
#define N_TURNS (BAKED_CAR_ANGLES - 1)

/* A model differs from its mirror image if this share of its picture does, and by this much. */
#define LEAST_ASYMMETRY 0.004
#define UNLIKE_CHANNELS 48
#define SYMMETRY_PICTURE_SIZE 120

typedef struct {
    double tilt, turn; /* in degrees; the turn is from one angle to the next */
} Stance;

static const Stance usual_stance = {11, 8};
/* It shows less of the roof and side, which leaves a bulky car more cells for its width. */
static const Stance square_stance = {6, 5};

/* Traffic is long, and some of it is taller than the eye. */
static const Stance traffic_stance = {5, 11};

static SolidView view_at(Stance stance, double turn)
{
    return (SolidView){
        .turn = turn, .tilt = stance.tilt, .distance = 2, .size = DRAWING_MODEL_SIZE};
}

/* Edges need not round alike, so the likeness may be a pixel away. */
static gboolean is_mirrored_in(const GdkPixbuf *other, const guint8 *pixel, int x, int y)
{
    int width = gdk_pixbuf_get_width(other), height = gdk_pixbuf_get_height(other);
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, height - 1); row++) {
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, width - 1); column++) {
            const guint8 *twin = bitmap_pixel(other, width - 1 - column, row);
            int difference = 0;
            for (int channel = 0; channel < 4; channel++)
                difference += ABS(pixel[channel] - twin[channel]);
            if (difference < UNLIKE_CHANNELS)
                return TRUE;
        }
    }
    return FALSE;
}

/* Light is left out: it comes from one side, but nobody minds if that flips. */
static gboolean is_symmetrical(const SolidModel *model, double turn)
{
    Drawing sides[2] = {0};
    for (int i = 0; i < 2; i++) {
        SolidView view = view_at(usual_stance, turn + (i ? -1 : 1) * N_TURNS * usual_stance.turn);
        view.size = SYMMETRY_PICTURE_SIZE;
        view.is_unlit = TRUE;
        drawing_from_model(&sides[i], model, &view, NULL);
    }
    g_autoptr(GdkPixbuf) right = sides[0].pixels, left = sides[1].pixels;
    if (!right || !left)
        return TRUE;
    int width = gdk_pixbuf_get_width(right), area = width * gdk_pixbuf_get_height(right),
        n_unlike = 0;
    for (int i = 0; i < area; i++)
        n_unlike +=
            !is_mirrored_in(left, bitmap_pixel(right, i % width, i / width), i % width, i / width);
    return n_unlike < LEAST_ASYMMETRY * area;
}

/* Adds a drawing for each view. */
static gboolean draw_views(const SolidModel *model, Field entry, Stance stance, double turn,
                           CarSource *car, GError **error)
{
    for (int i = 0; i < (int)car->n_views; i++) {
        SolidView view = view_at(stance, turn + stance.turn * (i <= N_TURNS ? i : N_TURNS - i));
        if (!drawing_from_model(&car->drawings[car->n_drawings++], model, &view, error))
            return theme_fail_at(field_member(entry, "model"), error);
    }
    return TRUE;
}

static void light_car(CarSource *car, const Glow *glow)
{
    gboolean has_lights = glow->is_stated;
    for (guint i = 0; i < car->n_drawings; i++) {
        glow_apply(glow, &car->drawings[i]);
        has_lights |= car->drawings[i].glow != NULL;
    }
    for (guint i = 0; i < car->n_drawings && !has_lights; i++) {
        /* A turn to the right leaves the tail on the left. */
        double tail = fmin(1, car->drawings[0].width / car->drawings[i].width);
        double start = i % car->n_views > N_TURNS ? 1 - tail : 0;
        guint braking = i + car->n_views;
        if (!car->drawings[i].glow)
            glow_guess_tail_lights(&car->drawings[i],
                                   braking < car->n_drawings ? &car->drawings[braking] : NULL,
                                   start, start + tail);
    }
}

static gboolean draw_model(const ThemeChain *chain, Field entry, Stance stance, CarSource *car,
                           Glow *glow, GError **error)
{
    double turn = 0;
    Field braking = field_member(entry, "braking");
    g_autoptr(SolidModel) model = theme_read_squared_model(chain, entry, &turn, error);
    if (!model)
        return FALSE;
    Field mirror = field_member(entry, "mirror");
    gboolean mirrors = !mirror.json && is_symmetrical(model, turn);
    if (!field_boolean(mirror, &mirrors, error))
        return FALSE;
    car->n_views = mirrors ? BAKED_CAR_ANGLES : BAKED_CAR_VIEWS;
    return glow_read(glow, field_member(entry, "glow"), model, FALSE, error) &&
           draw_views(model, entry, stance, turn, car, error) &&
           (!braking.json || (theme_repaint(model, braking, error) &&
                              draw_views(model, entry, stance, turn, car, error)));
}

static void copy_drawing(Drawing *copy, const Drawing *original, gboolean mirrors)
{
    *copy = *original;
    copy->pixels = mirrors ? gdk_pixbuf_flip(copy->pixels, TRUE) : g_object_ref(copy->pixels);
    if (copy->glow)
        copy->glow = mirrors ? gdk_pixbuf_flip(copy->glow, TRUE) : g_object_ref(copy->glow);
}

/* The names of a car's pictures: straight, then turned to the right, then to the left. */
typedef struct {
    guint n_turned[2];
    Field names[BAKED_CAR_VIEWS];
} Frames;

/* Whether a car with frames for one side at most shows its straight one in that turn. */
static gboolean is_straight(const Frames *frames, guint turn)
{
    guint n_turned = frames->n_turned[0] + frames->n_turned[1];
    return json_equal(frames->names[0].json, frames->names[MIN(1 + turn, n_turned)].json);
}

/* Adds a drawing for each view. A side that has no frames shows the other side's, mirrored. */
static gboolean draw_frames(const ThemeChain *chain, const Frames *frames, CarSource *car,
                            GError **error)
{
    Drawing *straight = &car->drawings[car->n_drawings];
    const Field *name = frames->names;
    car->n_drawings += car->n_views;
    if (!theme_draw_image(chain, *name++, straight, error))
        return FALSE;
    Drawing *sides[] = {straight + 1, straight + 1 + N_TURNS};
    for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
        for (guint turn = 0; turn < N_TURNS && frames->n_turned[side] > 0; turn++) {
            if (turn >= frames->n_turned[side])
                copy_drawing(&sides[side][turn], &sides[side][turn - 1], FALSE);
            else if (!theme_draw_image(chain, *name++, &sides[side][turn], error))
                return FALSE;
        }
    }
    for (guint view = 1; view < car->n_views; view++) {
        guint side = (view - 1) / N_TURNS, turn = (view - 1) % N_TURNS;
        if (frames->n_turned[side] > 0)
            continue;
        gboolean mirrors = !is_straight(frames, turn);
        copy_drawing(&straight[view], mirrors ? &sides[1 - side][turn] : straight, mirrors);
    }
    return TRUE;
}

static gboolean draw_images(const ThemeChain *chain, Field entry, CarSource *car, GError **error)
{
    static const char *const sides[] = {"turned", "turned_left"};
    Frames frames = {.names = {field_member(entry, "image")}};
    guint n_frames = 1, n_braking = 0;
    for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
        Field turned = field_member(entry, sides[side]);
        if (!field_array(turned, 0, N_TURNS, &frames.n_turned[side], error))
            return FALSE;
        for (guint i = 0; i < frames.n_turned[side]; i++)
            frames.names[n_frames++] = field_item(turned, i);
    }
    /* The game can mirror frames that were drawn turned, but must not mirror the straight one. */
    gboolean mirrors = frames.n_turned[1] == 0;
    for (guint turn = 0; turn < N_TURNS; turn++)
        mirrors = mirrors && !is_straight(&frames, turn);
    car->n_views = mirrors ? BAKED_CAR_ANGLES : BAKED_CAR_VIEWS;

    Field braking = field_member(entry, "braking");
    if (!draw_frames(chain, &frames, car, error) ||
        !field_array(braking, 0, G_MAXUINT, &n_braking, error))
        return FALSE;
    if (!braking.json)
        return TRUE;
    if (n_braking != n_frames)
        return field_fail(braking, error,
                          "needs a file for the \"image\" and one for each of \"turned\" and "
                          "\"turned_left\": %u, not %u",
                          n_frames, n_braking);
    for (guint i = 0; i < n_frames; i++)
        frames.names[i] = field_item(braking, i);
    return draw_frames(chain, &frames, car, error);
}

static gboolean read_car(const ThemeChain *chain, Field entry, Stance stance, CarSource *car,
                         GError **error)
{
    car_source_clear(car);
    car->is_sized = field_member(entry, "width").json || field_member(entry, "height").json;
    Glow glow;
    if (!theme_check_art_keys(entry, error) ||
        !(field_member(entry, "model").json
              ? draw_model(chain, entry, stance, car, &glow, error)
              : glow_read(&glow, field_member(entry, "glow"), NULL, FALSE, error) &&
                    draw_images(chain, entry, car, error)))
        return FALSE;
    light_car(car, &glow);
    return theme_resize(entry, CAR_WIDTH, car->drawings, car->n_drawings, error);
}

static void shrink(CarSource *car, double scale)
{
    car->scale = scale;
    for (guint i = 0; i < car->n_drawings; i++) {
        car->drawings[i].width *= scale;
        car->drawings[i].height *= scale;
    }
}

gboolean theme_read_player(const ThemeChain *chain, Field entry, CarSource *car, GError **error)
{
    if (!read_car(chain, entry, usual_stance, car, error))
        return FALSE;
    double scale = bake_player_scale(car);
    if (scale < 1 && field_member(entry, "model").json) {
        if (!read_car(chain, entry, square_stance, car, error))
            return FALSE;
        scale = bake_player_scale(car);
    }
    shrink(car, scale);
    for (guint view = 0; car->n_drawings < 2 * car->n_views; view++)
        copy_drawing(&car->drawings[car->n_drawings++], &car->drawings[view], FALSE);
    return TRUE;
}

gboolean theme_read_rival(const ThemeChain *chain, Field entry, CarSource *car, GError **error)
{
    return read_car(chain, entry, usual_stance, car, error);
}

gboolean theme_read_vehicle(const ThemeChain *chain, Field entry, CarSource *car, GError **error)
{
    return read_car(chain, entry, traffic_stance, car, error);
}

void car_match_rival(CarSource *rival, const CarSource *player)
{
    if (player->scale < 1 && !rival->is_sized)
        shrink(rival, fmax(player->scale, bake_player_scale(rival)));
}

void car_source_clear(CarSource *car)
{
    for (guint i = 0; i < G_N_ELEMENTS(car->drawings); i++)
        drawing_clear(&car->drawings[i]);
    *car = (CarSource){.scale = 1};
}
