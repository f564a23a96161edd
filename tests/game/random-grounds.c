#include "tests/game/random-grounds.h"

#include "tests/track/random-track.h"

#define SHORT_SECTIONS 40

static const char *any_ground(GRand *rand)
{
    static const char *const names[] = {"grass", "sand", "water", "pavement"};
    return g_intern_static_string(names[g_rand_int_range(rand, 0, G_N_ELEMENTS(names))]);
}

void scatter_grounds(Track *track, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    int pavings = g_rand_int_range(rand, 1, N_PAVINGS + 1);
    Surroundings last = {0};
    for (guint i = 0; i < track->sections->len; i++) {
        Surroundings *around = &track_section(track, i)->surroundings;
        do {
            around->left = any_ground(rand);
            around->right = g_rand_boolean(rand) ? around->left : any_ground(rand);
            around->paving = g_rand_int_range(rand, 0, pavings);
        } while (around->left == last.left && around->right == last.right &&
                 around->paving == last.paving);
        last = *around;
    }
}

Track *random_grounds(guint32 seed)
{
    Track *track = random_track(seed);
    for (guint i = 0; seed % 3 == 0 && i < SHORT_SECTIONS; i++)
        track_insert_section(track, i % 2 ? 0 : track->sections->len, 1 + (int)(i % 3));
    scatter_grounds(track, seed);
    return track;
}
