/* Seeded chance. Each use of a seed has its own sequence, so that one never disturbs another. */
#pragma once

#include <glib.h>

typedef enum {
    DICE_PLAN,
    DICE_HILLS,
    DICE_LANES,
    DICE_SCENERY,
    DICE_NAME,
    DICE_REGIONS,
    DICE_SKY,
    DICE_HAZARDS,
    DICE_TRAFFIC,
} DiceUse;

GRand *dice_new(guint32 seed, DiceUse use);
/* From `least` to `most`, both included. */
int dice_roll(GRand *dice, int least, int most);
gboolean dice_chance(GRand *dice, int percent);
/* Fills `order` with the numbers below `count`, shuffled. */
void dice_shuffle(GRand *dice, guint *order, guint count);
