/* From a car's three ratings to the numbers that it is driven by. */
#pragma once

#include "engine/racer/garage.h"
#include "engine/track/game-file.h"
#include "export/game/guide.h"

/* `car` is NULL for the usual one. */
HandlingRecord handling_record(const GameCar *car);
Handling handling_of(const HandlingRecord *record);
/* What a frame costs more at that top speed than at the usual one. */
guint handling_extra_cycles(double top_speed);
