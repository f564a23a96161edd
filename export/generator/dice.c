#include "export/generator/dice.h"

GRand *dice_new(guint32 seed, DiceUse use)
{
    return g_rand_new_with_seed_array((const guint32[]){seed, use}, 2);
}

int dice_roll(GRand *dice, int least, int most)
{
    return g_rand_int_range(dice, least, most + 1);
}

gboolean dice_chance(GRand *dice, int percent)
{
    return dice_roll(dice, 0, 99) < percent;
}

void dice_shuffle(GRand *dice, guint *order, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint other = dice_roll(dice, 0, (int)i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}
