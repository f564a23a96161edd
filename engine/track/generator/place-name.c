#include "engine/track/generator/place-name.h"

#include "engine/track/generator/countryside.h"
#include "engine/track/generator/dice.h"

static char *pick_word(GRand *dice, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    return g_strdup(list[dice_roll(dice, 0, (int)g_strv_length(list) - 1)]);
}

char *place_name(guint32 seed, const char *theme)
{
    const Countryside *countryside = countryside_find(theme);
    g_autoptr(GRand) dice = dice_new(seed, DICE_NAME);
    g_autofree char *first = pick_word(dice, countryside->first_names);
    g_autofree char *place = pick_word(dice, countryside->places);
    g_autofree char *course = pick_word(dice, "Ring Loop Run Circuit Park Sprint Raceway Tour");
    return g_strjoin(" ", first, place, course, NULL);
}
