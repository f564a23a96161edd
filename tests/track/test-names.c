/* A track's name, in the game's font. */
#include "engine/next/next.h"
#include "engine/racer/screens/data.h"
#include "export/game/screens.h"

static void test_lettering(void)
{
    static const char *const cases[][2] = {
        {"Côte “d’Or”", "COTE \"D'OR\""}, {"Co\u0302te\r\n<b>&", "COTE <B>&"},
        {"Đèo Hải Vân", "DEO HAI VAN"},   {"Işık Straße", "ISIK STRASSE"},
        {"Why? 🏁 Москва", "WHY?"},        {"東京", "TRACK 1"},
    };
    g_autoptr(Theme) theme = theme_load("coast", NULL, NULL);
    g_autoptr(Track) track = track_new();
    g_autofree ScreenData *data = g_malloc(NEXT_PAGE_SIZE);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(track->name);
        track->name = g_strdup(cases[i][0]);
        screens_write((guint8 *)data, track->name, (const Track *[]){track}, 1, theme);
        g_assert_cmpstr(data->tracks[0].name, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/lettering", test_lettering);
    return g_test_run();
}
