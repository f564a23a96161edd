/* Stretches of one character each, such as a village or an avenue, cast from a theme's kinds. */
#pragma once

#include "export/generator/roadside.h"

#define START_SEGMENT 5 /* where the start is marked */

/* `spacing` is 1 for rows as close as the racer can draw them, and more for sparser ones. */
void districts_plant(Roadside *roadside, guint32 seed, double spacing);
