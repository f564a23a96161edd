/* A track's name, in the game's font. */
#include "export/game/lettering.h"

static void test_lettering(void)
{
    static const char *const cases[][2] = {
        {"Côte “d’Or”", "COTE \"D'OR\""}, {"Co\u0302te\r\n<b>&", "COTE <B>&"},
        {"Đèo Hải Vân", "DEO HAI VAN"},   {"Işık Straße", "ISIK STRASSE"},
        {"Why? 🏁 Москва", "WHY?"},        {"東京", ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *spelt = lettering_of(cases[i][0], TEXT_NAME);
        g_assert_cmpstr(spelt, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/lettering", test_lettering);
    return g_test_run();
}
