/* A game's own car, which takes the place of the player's in any theme. Immutable. */
#pragma once

#include "export/art/theme-source.h"
#include "export/art/worn-colours.h"

#define PORTRAIT_WIDTH 184
#define PORTRAIT_HEIGHT 82

typedef struct {
    CarSource source;
    GdkPixbuf *portrait; /* PORTRAIT_WIDTH by PORTRAIT_HEIGHT at most */
    SolidModel *title;   /* simple enough to turn live; NULL if the theme's serves */
    GArray *colours;     /* of WornColour, as repainted; NULL for a picture */
    json_t *braking;     /* its own or the theme's, or NULL */
    char *warning;       /* the first thing that had to be left out, or NULL */
    Theme *theme;        /* whose car it is a change of; NULL if it has art of its own */
    char *fingerprint;
} GuestCar;

/*
 * `entry` has a theme car's keys, whose paths start from `folder`. Without art, it changes the
 * theme's car. One of `known` that was made from the same is used again.
 */
GuestCar *guest_car_load(Field entry, const char *folder, Theme *theme, const GPtrArray *known,
                         GError **error);
GuestCar *guest_car_ref(GuestCar *car);
void guest_car_unref(GuestCar *car);

/* Its rivals' liveries are unlike the car. The first call for a look bakes the theme again. */
Theme *theme_with_car(Theme *theme, const GuestCar *car);
/* Its files, which last as long as the theme. */
ThemeChain *theme_chain_of(Theme *theme);
