#include "export/game/garage.h"

/* Its keys as a theme would have them. */
static json_t *art_of(const GameCar *car)
{
    static const char *const others[] = {"name", "top_speed", "acceleration", "grip"};
    g_autofree char *text = record_to_text(&game_car_table, car);
    json_t *art = json_loads(text, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        json_object_del(art, others[i]);
    return art;
}

static gboolean load_looks(Garage *garage, guint car, const GameFile *file, const char *folder,
                           const Lineup *lineup, GPtrArray *known, GError **error)
{
    g_autoptr(json_t) art = art_of(&g_array_index(file->cars, GameCar, car));
    Field entry = {.json = art};
    g_snprintf(entry.place, sizeof entry.place, "cars[%u]", car);
    GPtrArray *looks = garage->looks[car] =
        g_ptr_array_new_with_free_func((GDestroyNotify)guest_car_unref);
    GuestCar *look = NULL;
    for (guint track = 0; file->tracks[track]; track++) {
        look =
            look && !look->theme
                ? guest_car_ref(look)
                : guest_car_load(entry, folder, lineup_entry(lineup, track)->theme, known, error);
        if (!look)
            return FALSE;
        g_ptr_array_add(looks, look);
        g_ptr_array_add(known, look);
    }
    if (json_object_size(art) > 0) {
        garage->has_art = TRUE;
        if (car == 0)
            garage->title = ((GuestCar *)looks->pdata[0])->title;
    }
    return TRUE;
}

Garage *garage_load(const GameFile *file, const char *folder, const Lineup *lineup,
                    const Garage *earlier, GError **error)
{
    g_autoptr(Garage) garage = g_new0(Garage, 1);
    garage->cars = file->cars;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint car = 0; earlier && car < earlier->cars->len; car++)
        g_ptr_array_extend(known, earlier->looks[car], NULL, NULL);
    for (guint car = 0; car < file->cars->len; car++) {
        if (!load_looks(garage, car, file, folder, lineup, known, error))
            return NULL;
    }
    return g_steal_pointer(&garage);
}

void garage_free(Garage *garage)
{
    for (guint car = 0; car < GAME_MAX_CARS; car++)
        g_clear_pointer(&garage->looks[car], g_ptr_array_unref);
    g_free(garage);
}

guint garage_n_cars(const Garage *garage)
{
    return garage ? garage->cars->len : 1;
}

HandlingRecord garage_handling(const Garage *garage, guint car)
{
    return handling_record(garage ? &g_array_index(garage->cars, GameCar, car) : NULL);
}

Theme *garage_theme(const Garage *garage, guint car, Theme *theme)
{
    for (guint i = 0; garage && garage->has_art && i < garage->looks[car]->len; i++) {
        const GuestCar *look = garage->looks[car]->pdata[i];
        if (!look->theme || look->theme == theme_plain(theme))
            return theme_with_car(theme, look);
    }
    return theme_ref(theme);
}
