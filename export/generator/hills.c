/* The seed gives the shape of the hills, and the slider only scales it. */
#include "export/generator/hills.h"

#include "engine/track/section-ops.h"
#include "export/generator/dice.h"

#include <math.h>

#define STEEPEST_GRADE 23.0
#define CREST_SIDE 22 /* segments, at least */
#define MOST_CREST_SIDES 4
#define SEGMENTS_A_HILL 380
#define LONGEST_HILL 1024.0
#define BLIND_CURVE 2.5 /* a sharper bend is kept flatter, so that the driver can read it */

/* The first and last sections hold the grid, and stay level. */
static guint n_inner(const Track *track)
{
    return track->sections->len - 2;
}

static void cut_crests(Track *track, GRand *dice)
{
    for (guint i = n_inner(track); i > 0; i--) {
        const Section *straight = track_section(track, i);
        int length = straight->length, sides = MIN(length / CREST_SIDE, MOST_CREST_SIDES);
        if (straight->curve != 0 || sides < 2 || dice_roll(dice, 0, 3) == 0)
            continue;
        double grade = g_rand_double_range(dice, 0.7, 1.2);
        g_array_remove_index(track->sections, i);
        for (int j = 0; j < sides; j++) {
            Section *side = track_insert_section(track, i + j, (length + j) / sides);
            side->ease = side->length * 2 / 5;
            side->grade = j % 2 ? -grade : grade;
        }
    }
}

static void add_long_hills(Track *track, GRand *dice)
{
    double length = track_n_segments(track);
    double n_hills =
        fmax(1, length / LONGEST_HILL) + g_rand_double(dice) * length / SEGMENTS_A_HILL;
    double phase = g_rand_double(dice), start = track_section(track, 0)->length;
    for (guint i = 1; i <= n_inner(track); i++) {
        Section *section = track_section(track, i);
        double middle = start + section->length / 2.0;
        start += section->length;
        double grade = sin(2 * G_PI * (phase + n_hills * middle / length));
        grade += g_rand_double_range(dice, -0.5, 0.5);
        gboolean is_minor = section->grade != 0 || fabs(section->curve) > BLIND_CURVE ||
                            section->length < CREST_SIDE;
        section->grade += is_minor ? 0.4 * grade : grade;
    }
}

/* The grade that these sections must all lose for the lap to end as high as it began. */
static double excess_grade(const Track *track, guint first, guint last)
{
    double rise = 0, rise_a_percent = 0;
    for (guint i = 1; i <= n_inner(track); i++) {
        Section section = *track_section(track, i);
        rise += section_rise(&section);
        section.grade = i >= first && i <= last;
        rise_a_percent += section_rise(&section);
    }
    return rise / rise_a_percent;
}

void hills_raise(Track *track, const Recipe *recipe)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_HILLS);
    cut_crests(track, dice);
    add_long_hills(track, dice);

    double excess = excess_grade(track, 1, n_inner(track)), steepest = 0;
    guint longest = 1;
    for (guint i = 1; i <= n_inner(track); i++) {
        Section *section = track_section(track, i);
        section->grade -= excess;
        steepest = MAX(steepest, fabs(section->grade));
        longest = section->length > track_section(track, longest)->length ? i : longest;
    }
    double tenths = 10 * slider_mix(recipe->hills, 0, STEEPEST_GRADE);
    for (guint i = 1; i <= n_inner(track); i++) {
        Section *section = track_section(track, i);
        /* Dividing first makes the steepest exact, so that a tie rounds alike on every machine. */
        section->grade = section_tidy(round(section->grade / steepest * tenths) / 10);
    }
    Section *last_word = track_section(track, longest);
    last_word->grade =
        section_tidy(round(100 * (last_word->grade - excess_grade(track, longest, longest))) / 100);
}
