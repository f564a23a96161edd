#include "tests/fuzz/harness.h"
#include "tests/game/audition.h"

#define TICKS 24

gboolean fuzz_pt3(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Tune) tune = tune_new(input, &error);
    if (!tune)
        return fuzz_refused(error);
    g_assert_true(g_utf8_validate(tune_title(tune), -1, NULL));
    g_assert_true(g_utf8_validate(tune_author(tune), -1, NULL));
    g_autofree HeardTick *ticks = audition(tune, TICKS);
    for (guint i = 0; i < TICKS; i++)
        g_assert_cmpuint(ticks[i].cycles, <=, tune_cycles(tune));
    return TRUE;
}
