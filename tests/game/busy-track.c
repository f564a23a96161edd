#include "tests/game/busy-track.h"

#include "engine/track/lap.h"

#define CLEAR_START 30 /* segments of each section, in which its width settles */

static int between(GRand *rand, int min, int max)
{
    return g_rand_int_range(rand, min, max + 1);
}

static int lane_x(const Section *section, int lane)
{
    return (int)(LAP_LANE_WIDTH * (lane - (section->lanes - 1) / 2.0));
}

static Placement *put(Section *section, const char *kind, int at, int lane)
{
    Placement *placement = section_add_placement(section, kind);
    placement->side = SIDE_ROAD;
    placement->at = at;
    placement->x = lane_x(section, lane);
    return placement;
}

static void add_hazards(GRand *rand, Section *section)
{
    static const char *const kinds[] = {"barrier", "barrier", "cone", "oil", "ramp", "nitro"};
    int last_lane = section->lanes - 1;
    for (int at = CLEAR_START; at < section->length - 12; at += between(rand, 20, 90)) {
        const char *kind = kinds[between(rand, 0, G_N_ELEMENTS(kinds) - 1)];
        int lane = between(rand, 0, last_lane);
        Placement *first = put(section, kind, at, lane);
        switch (between(rand, 0, 3)) {
        case 0: /* a closed lane */
            first->every = 3;
            first->count = 4;
            break;
        case 1: /* two, from one side */
            first->x = lane_x(section, lane % 2 ? last_lane : 0);
            put(section, kind, at, lane % 2 ? last_lane - 1 : 1);
            break;
        default:
            break;
        }
    }
}

Track *busy_track(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Track *track = track_new();
    track->laps = 9;
    track->rivals = between(rand, 0, 1) ? TRACK_MAX_RIVALS : between(rand, 0, TRACK_MAX_RIVALS);
    track->skill = between(rand, 1, TRACK_MAX_SKILL);
    track->traffic = between(rand, 10, TRACK_MAX_TRAFFIC);
    track->oncoming = g_rand_boolean(rand);
    for (int n = between(rand, 3, 5); n > 0; n--) {
        Section *section =
            track_insert_section(track, track->sections->len, between(rand, 60, 160));
        section->curve = between(rand, 0, 1) * g_rand_double_range(rand, -4, 4);
        section->grade = g_rand_double_range(rand, -6, 6);
        section->lanes = between(rand, 0, 2) ? TRACK_MAX_LANES : TRACK_MIN_LANES;
        if (between(rand, 0, 3) == 0) {
            section->surroundings.paving = between(rand, 0, N_PAVINGS - 1);
            section->surroundings.weather = between(rand, 0, N_WEATHERS - 1);
        }
        section->surroundings.tunnel = between(rand, 0, 7) == 0;
        if (between(rand, 0, 2))
            add_hazards(rand, section);
    }
    return track;
}
