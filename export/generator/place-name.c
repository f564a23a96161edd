#include "export/generator/place-name.h"

#include "export/generator/dice.h"

/* These would suit anywhere. */
static const char *const first_words[] = {"Comet",  "Falcon", "Golden", "Thunder", "Crown", "Arrow",
                                          "Silver", "Echo",   "Jade",   "Beacon",  NULL};
static const char *const last_words[] = {"Hill", "Valley", "Heights", "Fields", "Cross", NULL};
static const char *const courses[] = {"Ring",   "Loop",    "Run",  "Circuit", "Park",
                                      "Sprint", "Raceway", "Tour", NULL};

static const char *pick_word(GRand *dice, const char *const *own, const char *const *usual)
{
    const char *const *words = own ? own : usual;
    return words[dice_roll(dice, 0, (int)g_strv_length((char **)words) - 1)];
}

char *place_name(guint32 seed, const Theme *theme)
{
    g_autoptr(GRand) dice = dice_new(seed, DICE_NAME);
    const char *first = pick_word(dice, theme_place_words(theme, FALSE), first_words);
    const char *last = pick_word(dice, theme_place_words(theme, TRUE), last_words);
    return g_strjoin(" ", first, last, pick_word(dice, NULL, courses), NULL);
}
