#include "export/music/tuning.h"

#include <math.h>

#define OCTAVE 12

/* Tables 0, 2 and 3 were changed after version 3.3. */
enum {
    PRO_TRACKER_OLD,
    PRO_TRACKER,
    SOUND_TRACKER,
    ASM_OLD,
    ASM,
    REAL_SOUND_OLD,
    REAL_SOUND,
    N_TUNINGS
};
G_STATIC_ASSERT(N_TUNINGS == PT3_TUNINGS);

/* A run of notes whose periods the trackers have a little off their table's rule. */
typedef struct {
    guint8 tuning, first, last;
    gint8 error;
} Slip;

static const Slip slips[] = {
    {PRO_TRACKER, 94, 95, -1}, {SOUND_TRACKER, 23, 23, 13},  {SOUND_TRACKER, 46, 46, -1},
    {ASM_OLD, 5, 5, 1},        {ASM_OLD, 6, 6, -1},          {ASM_OLD, 8, 8, 1},
    {ASM_OLD, 27, 27, -1},     {ASM_OLD, 65, 65, 1},         {ASM_OLD, 70, 70, 1},
    {ASM_OLD, 78, 81, 1},      {ASM_OLD, 83, 86, 1},         {ASM_OLD, 87, 87, 2},
    {ASM, 93, 95, -1},         {REAL_SOUND_OLD, 95, 95, -1}, {REAL_SOUND, 95, 95, -1},
};

/* Sound Tracker's halves an uneven octave. The others are equal temperament from a lowest C. */
static guint16 period_by_rule(guint tuning, guint note)
{
    static const guint16 fourth_octave[OCTAVE] = {479, 450, 428, 400, 379, 357,
                                                  337, 318, 300, 284, 267, 252};
    static const double lowest[N_TUNINGS] = {
        [PRO_TRACKER_OLD] = 3105.347, [PRO_TRACKER] = 3105.505,
        [ASM_OLD] = 3389.753,         [ASM] = 3344.461,
        [REAL_SOUND_OLD] = 3290.283,  [REAL_SOUND] = 3290.168,
    };
    if (tuning == SOUND_TRACKER)
        return 8 * fourth_octave[note % OCTAVE] >> note / OCTAVE;
    double period = lowest[tuning] / exp2((double)note / OCTAVE);
    return (guint16)(tuning == PRO_TRACKER_OLD ? floor(period) : round(period));
}

void tuning_write(Jukebox *jukebox)
{
    for (guint tuning = 0; tuning < N_TUNINGS; tuning++) {
        for (guint note = 0; note < PT3_NOTES; note++)
            jukebox->periods[tuning][note] = period_by_rule(tuning, note);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        for (guint note = slips[i].first; note <= slips[i].last; note++)
            jukebox->periods[slips[i].tuning][note] += slips[i].error;
    }
    const guint loudest = PT3_LEVELS - 1;
    for (guint volume = 0; volume < PT3_LEVELS; volume++) {
        for (guint level = 0; level < PT3_LEVELS; level++) {
            jukebox->volumes[0][volume][level] = (volume + 1) * level / PT3_LEVELS;
            jukebox->volumes[1][volume][level] = (volume * level + loudest / 2) / loudest;
        }
    }
}

guint tuning_periods_of(const Module *module)
{
    static const guint8 tunings[][2] = {{PRO_TRACKER_OLD, PRO_TRACKER},
                                        {SOUND_TRACKER, SOUND_TRACKER},
                                        {ASM_OLD, ASM},
                                        {REAL_SOUND_OLD, REAL_SOUND}};
    return tunings[module->note_table][module->version > 3];
}

guint tuning_volumes_of(const Module *module)
{
    return module->version > 4;
}
