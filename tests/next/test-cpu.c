#include "tests/next/rig.h"

static void test_cycles_at_each_speed(void)
{
    static const struct {
        guint8 bytes[4];
        guint size;
        guint ticks;
        guint reads; /* each waits a cycle at 28 MHz */
    } cases[] = {
        {{NOP}, 1, 4, 1},
        {{0xDD, 0xCB, 0, 0x46}, 4, 20, 5},     /* bit 0,(ix+0) */
        {{0xCB, EXTENDED}, 2, 8, 2},           /* set 5,l is not a prefix */
        {{0xCB, HALT}, 2, 12, 3},              /* nor is bit 6,(hl) a HALT */
        {{0xDD, EXTENDED, 0x30}, 3, 12, 3},    /* mul after an idle prefix */
        {{EXTENDED, 0x34, 0, 0}, 4, 16, 4},    /* add hl,nn */
        {{EXTENDED, 0x8A, 0, 0}, 4, 23, 5},    /* push nn */
        {{EXTENDED, 0x91, 0x7E, 0}, 4, 20, 6}, /* nextreg n,n */
        {{EXTENDED, 0xA5}, 2, 14, 3},          /* ldws */
    };
    for (guint speed = 0; speed < 4; speed++) {
        g_autoptr(Rig) rig = rig_new();
        RIG_NEXTREG(rig, 0x07, speed);
        RIG_CODE(rig, LD_HL, RIG_WORD(0xC000), LD_DE, RIG_WORD(0xD000), 0xDD, LD_HL,
                 RIG_WORD(0xC000));
        rig_mark(rig);
        rig_mark(rig);
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
            rig_code(rig, cases[i].bytes, cases[i].size);
            rig_mark(rig);
        }
        rig_run(rig, 1);
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
            g_assert_cmpuint(rig_gap(rig, i + 2) - rig_gap(rig, 1), ==,
                             speed == 3 ? cases[i].ticks + cases[i].reads
                                        : cases[i].ticks << (3 - speed));
    }
}

static void test_z80n_counts_two_refreshes(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_CODE(rig, LD_A, 0xFE, EXTENDED, 0x4F, EXTENDED, 0x30, EXTENDED,
             0x5F); /* ld r,a; mul; ld a,r */
    rig_mark(rig);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0x82);
}

static void test_ldws_carries_out_of_d(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_CODE(rig, LD_HL, RIG_WORD(0xC000), LD_DE, RIG_WORD(0xFF00), 0xAF, EXTENDED, 0xA5);
    RIG_CODE(rig, 0xF5, 0xC1, 0x79); /* push af; pop bc; ld a,c */
    rig_mark(rig);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0x51);
}

/* The oracle test leaves these out. Each starts with A = 0, all flags set and (HL) = $08. */
static void test_flags_that_are_not_zilogs(void)
{
    static const struct {
        guint16 bc;
        guint8 bytes[2];
        guint8 flags;
    } cases[] = {
        {0x0001, {0xCB, 0x5E}, 0x11},     /* bit 3,(hl) */
        {0x0001, {EXTENDED, 0x57}, 0x29}, /* ld a,i */
        {0x001F, {EXTENDED, 0x70}, 0x6D}, /* in f,(c) */
        {0x0001, {EXTENDED, 0xA1}, 0x9B}, /* cpi */
        {0x0057, {EXTENDED, 0xA3}, 0xBB}, /* outi */
        {0x0001, {EXTENDED, 0xB7}, 0xC9}, /* ldpirx */
    };
    g_autoptr(Rig) rig = rig_new();
    rig->banks[0][0] = 0x08;
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        RIG_CODE(rig, EXTENDED, 0x8A, 0x00, 0xFF, 0xF1); /* push $00FF; pop af */
        RIG_CODE(rig, LD_HL, RIG_WORD(0xC000), LD_DE, RIG_WORD(0xD000), LD_BC,
                 RIG_WORD(cases[i].bc));
        rig_code(rig, cases[i].bytes, sizeof cases[i].bytes);
        RIG_CODE(rig, 0xF5, 0xC1, 0x79); /* push af; pop bc; ld a,c */
        rig_mark(rig);
    }
    rig_run(rig, 1);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmphex(rig_mark_at(rig, i).value, ==, cases[i].flags);
}

static void test_missing_pages_are_not_there(void)
{
    for (NextRam ram = NEXT_RAM_1MB; ram <= NEXT_RAM_2MB; ram++) {
        g_autoptr(Rig) rig = rig_new();
        rig->config.ram = ram;
        for (guint page = NEXT_PAGES_1MB - 1; page <= NEXT_PAGES_1MB; page++) {
            RIG_NEXTREG(rig, 0x57, page);
            rig_store(rig, 0xE000, 0x12);
            rig_load(rig, 0xE000);
        }
        RIG_NEXTREG(rig, 0x57, NEXT_PAGES_2MB);
        rig_store(rig, 0xE000, 0x12);
        rig_load(rig, 0xE000);
        rig_load(rig, 0xC000);
        rig_run(rig, 1);
        RIG_ASSERT_VALUES(rig, 0x12, ram == NEXT_RAM_2MB ? 0x12 : 0xFF, 0xFF, 0);
        g_assert_true((next_machine_page(rig->machine, NEXT_PAGES_1MB) != NULL) ==
                      (ram == NEXT_RAM_2MB));
    }
}

static void test_paging_ports(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_OUT(rig, 0xDFFD, 1);
    RIG_OUT(rig, 0x7FFD, 0x23); /* bank 11, and lock */
    RIG_OUT(rig, 0x7FFD, 4);
    rig_read_nextreg(rig, 0x56);
    rig_read_nextreg(rig, 0x8E);
    RIG_NEXTREG(rig, 0x08, 0xC0);
    RIG_OUT(rig, 0x1FFD, 1); /* banks 0 to 3 */
    rig_read_nextreg(rig, 0x52);
    RIG_NEXTREG(rig, 0x8E, 0x68);
    rig_read_nextreg(rig, 0x52);
    rig_read_nextreg(rig, 0x57);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 22, 0xB8, 2, 10, 13);
}

static void test_layer2_overlay(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_NEXTREG(rig, 0x50, 0);
    RIG_OUT(rig, 0x123B, 0x41); /* writes go to the middle third */
    rig_store(rig, 0x0005, 0x77);
    rig_load(rig, 0x0005);
    RIG_OUT(rig, 0x123B, 0x11, 0x04); /* reads come from one bank on */
    rig_load(rig, 0x0005);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0, 0x77);
    g_assert_cmpuint(next_machine_page(rig->machine, 2 * (RIG_LAYER2_BANK + 1))[5], ==, 0x77);
}

static void test_nextregs_read_back(void)
{
    static const guint8 cases[][3] = {
        {0x00, 0, 10},      {0x07, 0xFF, 0x33}, {0x12, 0xFF, 0x7F}, {0x2F, 0xFF, 0x03},
        {0x34, 0xFF, 0x7F}, {0x4C, 0xFF, 0x0F}, {0x61, 0x12, 0x12}, {0x62, 0x3F, 0x07},
        {0x6E, 0xFF, 0xBF}, {0x7E, 0xFF, 0x00}, {0xC4, 0x02, 0x02}, {0x18, 0x05, 0xFF},
        {0x1C, 0x0E, 0x01}, {0x1C, 0x01, 0x00}, {0x40, 0x21, 0x21}, {0x44, 0xAB, 0x01},
    };
    g_autoptr(Rig) rig = rig_new();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        RIG_NEXTREG(rig, cases[i][0], cases[i][1]);
        rig_read_nextreg(rig, cases[i][0]);
    }
    rig_run(rig, 1);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmphex(rig_mark_at(rig, i).value, ==, cases[i][2]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cpu/cycles-at-each-speed", test_cycles_at_each_speed);
    g_test_add_func("/cpu/z80n-counts-two-refreshes", test_z80n_counts_two_refreshes);
    g_test_add_func("/cpu/ldws-carries-out-of-d", test_ldws_carries_out_of_d);
    g_test_add_func("/cpu/flags-that-are-not-zilogs", test_flags_that_are_not_zilogs);
    g_test_add_func("/cpu/missing-pages-are-not-there", test_missing_pages_are_not_there);
    g_test_add_func("/cpu/paging-ports", test_paging_ports);
    g_test_add_func("/cpu/layer2-overlay", test_layer2_overlay);
    g_test_add_func("/cpu/nextregs-read-back", test_nextregs_read_back);
    return g_test_run();
}
