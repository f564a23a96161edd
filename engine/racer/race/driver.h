/* How a rival, or the autopilot, picks its way. */
#pragma once

#include "cars.h"

/* Sets the car's target and cap. */
void driver_think(Car *car);
