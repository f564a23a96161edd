#include "export/art/guest-car.h"

#include "engine/solid/simplify.h"
#include "engine/track/game-file.h"
#include "export/art/picture.h"
#include "export/art/theme-car.h"
#include "export/art/theme-entry.h"
#include "export/art/theme-inputs.h"

#define PORTRAIT_TURN 232
#define PORTRAIT_TILT 11

static void digest_file(GChecksum *digest, const char *path)
{
    g_autoptr(GBytes) bytes = solid_read_file(path, BITMAP_MAX_FILE_BYTES, NULL);
    if (bytes)
        g_checksum_update(digest, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static char *fingerprint_of(json_t *entry, const char *folder)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    g_autoptr(GPtrArray) files = entry_input_files(entry, folder);
    for (guint i = 0; i < files->len; i++)
        digest_file(digest, files->pdata[i]);
    g_autofree char *keys = record_json_text(entry);
    return g_strconcat(keys, g_checksum_get_string(digest), NULL);
}

/* From ahead and one side. */
static GdkPixbuf *portray_model(const SolidModel *model, double turn)
{
    SolidView view = {.turn = turn + PORTRAIT_TURN,
                      .tilt = PORTRAIT_TILT,
                      .distance = 3,
                      .size = 2 * PORTRAIT_WIDTH};
    Drawing drawing = {0};
    return drawing_from_model(&drawing, model, &view, NULL) ? drawing.pixels : NULL;
}

static gboolean read_car(GuestCar *car, const ThemeChain *chain, Field entry, GError **error)
{
    if (!theme_read_player(chain, entry, &car->source, error))
        return FALSE;
    g_autoptr(GdkPixbuf) portrait = NULL;
    if (field_member(entry, "model").json) {
        double turn = 0;
        g_autoptr(SolidModel) model = theme_read_squared_model(chain, entry, &turn, error);
        if (!model)
            return FALSE;
        car->colours = worn_colours_new(model);
        car->braking = json_deep_copy(field_member(entry, "braking").json);
        portrait = portray_model(model, turn);
        car->title = car->theme ? NULL : solid_model_simplify(g_steal_pointer(&model));
    }
    if (!portrait)
        portrait = g_object_ref(car->source.drawings[BAKED_CAR_ANGLES - 1].pixels);
    g_autoptr(GdkPixbuf) fitted = picture_fit(portrait, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
    car->portrait = picture_trim(fitted);
    if (!car->portrait)
        car->portrait = g_steal_pointer(&fitted);
    return TRUE;
}

/* The theme's model for the title, in those of the car's colours that it has. */
static SolidModel *repaint_title(const ThemeChain *chain, Field paints)
{
    g_autoptr(json_t) entry = theme_entry(chain, "cars", "title");
    double turn = 0;
    SolidModel *model =
        entry ? theme_read_squared_model(chain, field_root(entry), &turn, NULL) : NULL;
    for (guint i = 0; model && i < model->colours->len; i++) {
        const char *name = g_array_index(model->colours, SolidColour, i).name;
        Shades shades = {0};
        shades_read(field_member(paints, name), SOLID_MAX_SHADES, &shades, NULL);
        if (shades.count > 0)
            solid_model_repaint(model, i, shades.rgb, shades.count);
    }
    return model ? solid_model_simplify(model) : NULL;
}

GuestCar *guest_car_load(Field entry, const char *folder, Theme *theme, const GPtrArray *known,
                         GError **error)
{
    gboolean has_art = field_member(entry, "model").json || field_member(entry, "image").json;
    Theme *changed = has_art ? NULL : theme_plain(theme);
    g_autofree char *fingerprint = fingerprint_of(entry.json, folder);
    for (guint i = 0; i < known->len; i++) {
        GuestCar *other = known->pdata[i];
        if (other->theme == changed && g_str_equal(other->fingerprint, fingerprint))
            return guest_car_ref(other);
    }
    GuestCar *car = g_atomic_rc_box_new0(GuestCar);
    car->theme = changed ? theme_ref(changed) : NULL;
    car->fingerprint = g_steal_pointer(&fingerprint);

    /* The game stands in for a theme that extends this one. */
    g_autofree char *path = g_build_filename(folder, GAME_FILE_SUFFIX, NULL);
    g_autoptr(json_t) root = json_pack("{s:{s:O}}", "cars", "player", entry.json);
    const ThemeChain chain = {.file = {.path = path},
                              .json = root,
                              .base = theme_chain_of(theme),
                              .warning = &car->warning};
    g_autoptr(json_t) whole = theme_entry(&chain, "cars", "player");
    Field paints = field_member(entry, "colours");
    entry.json = whole;
    if (!read_car(car, &chain, entry, error))
        g_clear_pointer(&car, guest_car_unref);
    else if (changed && paints.json)
        car->title = repaint_title(&chain, paints);
    return car;
}

GuestCar *guest_car_ref(GuestCar *car)
{
    return g_atomic_rc_box_acquire(car);
}

static void clear_car(gpointer data)
{
    GuestCar *car = data;
    car_source_clear(&car->source);
    g_clear_object(&car->portrait);
    g_clear_pointer(&car->title, solid_model_free);
    g_clear_pointer(&car->theme, theme_unref);
    g_clear_pointer(&car->colours, g_array_unref);
    json_decref(car->braking);
    g_free(car->warning);
    g_free(car->fingerprint);
}

void guest_car_unref(GuestCar *car)
{
    g_atomic_rc_box_release_full(car, clear_car);
}
