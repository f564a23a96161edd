#include "tests/track/random-track.h"

static int between(GRand *rand, int min, int max)
{
    return g_rand_int_range(rand, min, max + 1);
}

/* Zero and the two limits come up often. */
static double signed_value(GRand *rand, double limit)
{
    return g_rand_boolean(rand) ? g_rand_double_range(rand, -limit, limit)
                                : between(rand, -1, 1) * limit;
}

static void add_row(GRand *rand, Section *section)
{
    static const char *const kinds[] = {"tree", "bush", "rock", "chevron", "billboard", "lamp"};
    Placement *row = section_add_placement(section, kinds[between(rand, 0, 5)]);
    row->at = between(rand, 0, section->length - 1);
    row->every = between(rand, 1, 40);
    row->count = between(rand, 1, 12);
    row->side = between(rand, SIDE_LEFT, SIDE_BOTH);
    row->offset = between(rand, 0, 1) * between(rand, 0, TRACK_MAX_OFFSET);
    row->mirror = g_rand_boolean(rand);
}

Track *random_track(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Track *track = track_new();
    g_free(track->name);
    track->name = g_strdup_printf("Žluť \"%u\" <b>\\\n", seed);
    track->laps = between(rand, 1, TRACK_MAX_LAPS);
    track->n_waves = between(rand, 0, TRACK_MAX_WAVES);
    for (guint i = 0; i < track->n_waves; i++) {
        double period = g_rand_double_range(rand, TRACK_MIN_PERIOD, 200);
        track->waves[i] =
            (Wave){g_rand_double_range(rand, 0, period * TRACK_MAX_AMPLITUDE_PER_PERIOD), period};
    }
    for (int left = between(rand, TRACK_MIN_SEGMENTS, RANDOM_TRACK_LONGEST); left > 0;) {
        int length = between(rand, 1, g_rand_boolean(rand) ? 20 : 200);
        Section *section = track_insert_section(track, track->sections->len, MIN(length, left));
        left -= section->length;
        section->curve = signed_value(rand, TRACK_MAX_CURVE);
        section->grade = signed_value(rand, TRACK_MAX_GRADE);
        section->lanes = between(rand, TRACK_MIN_LANES, TRACK_MAX_LANES);
        if (g_rand_boolean(rand))
            section->ease = between(rand, 0, section->length / 2);
        for (int rows = between(rand, 0, 2); rows > 0; rows--)
            add_row(rand, section);
    }
    return track;
}
