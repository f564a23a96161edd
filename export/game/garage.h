/* The cars of a game file, with their art. */
#pragma once

#include "export/art/guest-car.h"
#include "export/game/handling.h"
#include "export/game/lineup.h"

struct Garage {
    const GArray *cars;              /* the file's, which must outlive this */
    gboolean has_art;                /* some car differs from the theme's in more than handling */
    GPtrArray *looks[GAME_MAX_CARS]; /* of GuestCar: one for each track */
    SolidModel *title;               /* the first car's, or NULL; borrowed */
};

/* For a file with cars. Errors read "cars[N].KEY: CAUSE". `earlier` may be NULL, and saves time. */
Garage *garage_load(const GameFile *file, const char *folder, const Lineup *lineup,
                    const Garage *earlier, GError **error);
void garage_free(Garage *garage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Garage, garage_free)

/* These take NULL for the usual car alone. */
guint garage_n_cars(const Garage *garage);
HandlingRecord garage_handling(const Garage *garage, guint car);
/* A new reference to the theme of one of its tracks, with that car for the player's. */
Theme *garage_theme(const Garage *garage, guint car, Theme *theme);
