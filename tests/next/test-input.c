#include "tests/next/rig.h"

static void test_keyboard_rows(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig_in(rig, 0xFEFE);
    rig_in(rig, 0xF7FE);
    rig_in(rig, 0x7FFE);
    rig_in(rig, 0xFBFE);
    rig_in(rig, 0x00FE);
    rig_run(rig, 0);
    next_machine_set_keys(rig->machine, next_keys_from_name("Left") | next_keys_from_name("m"));
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0xBE, 0xAF, 0xBB, 0xBF, 0xAA);
}

static void test_key_names(void)
{
    NextKeys all = 0;
    g_auto(GStrv) names = g_strsplit("a b c d e f g h i j k l m n o p q r s t u v w x y z "
                                     "0 1 2 3 4 5 6 7 8 9 enter space caps sym",
                                     " ", -1);
    for (char **name = names; *name; name++)
        all ^= next_keys_from_name(*name);
    g_assert_cmphex(all, ==, NEXT_KEY_BIT(NEXT_N_KEYS) - 1);
    g_assert_cmphex(next_keys_from_name("escape"), ==, 0);
}

static void test_pad_modes(void)
{
    /* NextReg $05, then ports $1F, $37 and $EFFE. */
    static const guint8 cases[][4] = {
        {0x42, 0x11, 0x08, 0xBF}, /* Kempston on each port */
        {0x6A, 0x91, 0x48, 0xBF}, /* MD pads */
        {0x50, 0x19, 0xFF, 0xBF}, /* both on $1F */
        {0x82, 0xFF, 0x08, 0xBA}, /* cursor keys */
        {0xC2, 0xFF, 0x08, 0xB6}, /* Sinclair */
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new();
        RIG_NEXTREG(rig, 0x05, cases[i][0]);
        rig_in(rig, 0x1F);
        rig_in(rig, 0x37);
        rig_in(rig, 0xEFFE);
        rig_run(rig, 0);
        next_machine_set_pad(rig->machine, 0, NEXT_PAD_RIGHT | NEXT_PAD_B | NEXT_PAD_START);
        next_machine_set_pad(rig->machine, 1, NEXT_PAD_UP | NEXT_PAD_A);
        rig_run(rig, 1);
        rig_assert_values(rig, cases[i] + 1, 3);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/input/keyboard-rows", test_keyboard_rows);
    g_test_add_func("/input/key-names", test_key_names);
    g_test_add_func("/input/pad-modes", test_pad_modes);
    return g_test_run();
}
