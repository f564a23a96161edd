#include "export/art/theme-traffic.h"

#include "engine/base/path.h"
#include "export/art/theme-car.h"

static const guint8 headlight[] = {255, 255, 182};

static GdkPixbuf *widened(GdkPixbuf *picture, int extra, gboolean on_left)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    GdkPixbuf *wider = bitmap_new_clear(width + extra, height);
    gdk_pixbuf_copy_area(picture, 0, 0, width, height, wider, on_left ? extra : 0, 0);
    return wider;
}

/* With a margin that centres its near end, which on a long vehicle would otherwise jump aside. */
static Drawing take_view(const CarSource *car, guint view)
{
    const Drawing *drawing = &car->drawings[view];
    int width = gdk_pixbuf_get_width(drawing->pixels);
    int extra = (int)lround(width * fmax(0, 1 - car->drawings->width / drawing->width));
    gboolean on_left = view < BAKED_CAR_ANGLES;
    return (Drawing){
        .pixels = widened(drawing->pixels, extra, on_left),
        .width = drawing->width * (width + extra) / width,
        .height = drawing->height,
        .glow = drawing->glow ? widened(drawing->glow, extra, on_left) : NULL,
    };
}

/* Art that marks no lights is given red ones, as a tail. */
static void whiten_red_lights(GdkPixbuf *glow)
{
    for (int y = 0; y < gdk_pixbuf_get_height(glow); y++) {
        for (int x = 0; x < gdk_pixbuf_get_width(glow); x++) {
            guint8 *pixel = bitmap_pixel(glow, x, y);
            if (pixel[0] > 2 * MAX(pixel[1], pixel[2]))
                memcpy(pixel, headlight, sizeof headlight);
        }
    }
}

/* An entry whose tail is this one's nose, or NULL if it has none. */
static json_t *turn_round(Field entry, double width)
{
    static const char *const kept[] = {"model", "colours", "up", "glow"};
    json_t *front = field_member(entry, "front").json;
    if (!front && !field_member(entry, "model").json)
        return NULL;
    double turn = json_number_value(field_member(entry, "turn").json);
    json_t *turned = front ? json_pack("{sO}", "image", front)
                           : json_pack("{sf sb}", "turn", remainder(turn + 180, 360), "mirror", 1);
    json_object_set_new(turned, "width", json_real(width));
    for (guint i = 0; i < G_N_ELEMENTS(kept); i++) {
        if (field_member(entry, kept[i]).json)
            json_object_set(turned, kept[i], field_member(entry, kept[i]).json);
    }
    return turned;
}

/* Oncoming traffic is passed on the left, so it is drawn once, showing that side. */
static gboolean read_nose(const ThemeChain *chain, Field entry, VehicleSource *vehicle,
                          GError **error)
{
    Field front = field_member(entry, "front");
    if (front.json && !field_member(entry, "image").json)
        return field_fail(entry, error, "\"front\" only goes with \"image\"");
    g_autoptr(json_t) turned = turn_round(entry, vehicle->views[VEHICLE_TAIL].width);
    if (!turned)
        return TRUE;
    Field nose = front.json ? front : entry;
    nose.json = turned;
    g_auto(CarSource) car = {0};
    if (!theme_read_vehicle(chain, nose, &car, error))
        return FALSE;
    Drawing *drawing = &vehicle->views[VEHICLE_NOSE];
    *drawing = take_view(&car, 1);
    if (drawing->glow && !field_member(entry, "glow").json)
        whiten_red_lights(drawing->glow);
    return TRUE;
}

static gboolean read_vehicle(const ThemeChain *chain, Field entry, VehicleSource *vehicle,
                             GError **error)
{
    static const char *const keys[] = {CAR_KEYS, "front", NULL};
    g_auto(CarSource) car = {0};
    if (!field_object(entry, keys, error) || !theme_read_vehicle(chain, entry, &car, error))
        return FALSE;
    if (round(car.drawings->width) > BAKED_WIDEST_VEHICLE)
        return field_fail(entry, error,
                          "it is %.0f units wide, and must fit a lane; give a \"width\" up to %d",
                          car.drawings->width, BAKED_WIDEST_VEHICLE);
    vehicle->views[VEHICLE_TAIL] = take_view(&car, 0);
    if (field_member(entry, "model").json || field_member(entry, "turned").json ||
        field_member(entry, "turned_left").json) {
        vehicle->views[VEHICLE_TURNED_RIGHT] = take_view(&car, 1);
        if (car.n_views > BAKED_CAR_ANGLES)
            vehicle->views[VEHICLE_TURNED_LEFT] = take_view(&car, BAKED_CAR_ANGLES);
    }
    return read_nose(chain, entry, vehicle, error);
}

static Field list_of(const ThemeChain *chain)
{
    return field_member(field_root(chain->json), "traffic");
}

gboolean theme_read_traffic(const ThemeChain *chain, ThemeSource *source, GError **error)
{
    while (!list_of(chain).json)
        chain = theme_chain_below(chain);
    Field list = list_of(chain);
    gboolean is_read = field_array(list, 1, BAKED_MAX_VEHICLES, &source->n_vehicles, error);
    for (guint i = 0; is_read && i < source->n_vehicles; i++)
        is_read = read_vehicle(chain, field_item(list, i), &source->vehicles[i], error);
    return is_read || path_prefix_error(error, chain->file.path);
}

void theme_clear_traffic(ThemeSource *source)
{
    for (guint i = 0; i < BAKED_MAX_VEHICLES; i++) {
        for (VehicleView view = 0; view < N_VEHICLE_VIEWS; view++)
            drawing_clear(&source->vehicles[i].views[view]);
    }
}
