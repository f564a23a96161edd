/* Reads a car's entry, and draws the car from every side that the game shows. */
#pragma once

#include "export/art/theme-drawing.h"
#include "export/art/theme-source.h"

#define CAR_KEYS DRAWING_KEYS, "turned", "turned_left", "mirror"

/* Also takes "braking". The car is made to fit the player's cells. */
gboolean theme_read_player(const ThemeChain *chain, Field entry, CarSource *car, GError **error);
gboolean theme_read_rival(const ThemeChain *chain, Field entry, CarSource *car, GError **error);
gboolean theme_read_vehicle(const ThemeChain *chain, Field entry, CarSource *car, GError **error);
/* A rival as bulky as the player's car shrinks with it, unless it was given a size. */
void car_match_rival(CarSource *rival, const CarSource *player);
void car_source_clear(CarSource *car);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CarSource, car_source_clear)
