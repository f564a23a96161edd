/* The PT3 player, by the registers that it writes. */
#include "tests/game/audition.h"
#include "tests/game/modules.h"

#define TICKS 8
#define BUDGET 12000

/* In note table 2, 74 is C-4 with a period of 418, and 76 is D-4 with 372. */
typedef struct {
    const char *name;
    ModuleSketch sketch;
    gsize field;
    guint values[TICKS];
} Case;

#define TONE offsetof(HeardChip, tones)
#define VOLUME offsetof(HeardChip, volumes)
#define NOISE offsetof(HeardChip, noise)
#define MIXER offsetof(HeardChip, mixer)
#define ENVELOPE offsetof(HeardChip, envelope)
#define SHAPE offsetof(HeardChip, shape)
#define NONE SHAPE_NOT_WRITTEN

static const Case cases[] = {
    {"loop",
     {.tracks = {"74 76"}, .note_table = 2},
     TONE,
     {418, 418, 418, 372, 372, 372, 418, 418}},
    {"tempo",
     {.tracks = {"09 74 01 76 09 74 02 76"}, .note_table = 2},
     TONE,
     {418, 372, 418, 418, 372, 372, 418, 372}},
    {"ornament",
     {.tracks = {"41 B1 09 74"}, .note_table = 2},
     TONE,
     {418, 332, 279, 418, 332, 279, 418, 332}},
    {"ornament-offset",
     {.tracks = {"41 04 74 02 74"}, .note_table = 2},
     TONE,
     {279, 418, 332, 418, 332, 279, 279, 418}},
    {"highest-note",
     {.tracks = {"41 AB AF"}, .note_table = 2},
     TONE,
     {17, 13, 13, 13, 13, 13, 17, 13}},
    {"sample", {.tracks = {"D2 B1 02 74 C0"}}, VOLUME, {15, 10, 5, 5, 5, 5, 0, 0}},
    {"sample-offset", {.tracks = {"D2 03 74 01 74"}}, VOLUME, {10, 5, 5, 15, 10, 5, 10, 5}},
    {"missing-sample", {.tracks = {"74 D9 74"}, .tempo = 4}, VOLUME, {15, 15, 15, 15, 0, 0, 0, 0}},
    {"fade", {.tracks = {"D3 B1 02 74"}}, VOLUME, {14, 13, 12, 11, 10, 9, 14, 13}},
    {"volume-3.4-low", {.tracks = {"D2 C2 74"}, .version = '4'}, VOLUME, {2, 1, 0, 2, 1, 0, 2, 1}},
    {"volume-3.5-low", {.tracks = {"D2 C2 74"}, .version = '5'}, VOLUME, {2, 1, 1, 2, 1, 1, 2, 1}},
    {"gate", {.tracks = {"B1 09 05 74 02 01"}}, VOLUME, {15, 15, 0, 15, 15, 0, 15, 15}},
    {"glissando",
     {.tracks = {"B1 09 01 74 02 FB FF"}, .note_table = 2},
     TONE,
     {418, 418, 413, 413, 408, 408, 403, 403}},
    {"detune-3.6",
     {.tracks = {"01 74 00 05 00"}, .version = '6', .note_table = 2},
     TONE,
     {418, 418, 418, 418, 418, 418, 418, 418}},
    {"detune-3.7",
     {.tracks = {"01 74 00 05 00"}, .version = '7', .note_table = 2},
     TONE,
     {418, 423, 423, 418, 423, 423, 418, 423}},
    {"portamento-up",
     {.tracks = {"74 B1 09 02 76 01 00 00 14 00"}, .note_table = 2, .tempo = 2},
     TONE,
     {418, 418, 418, 398, 378, 372, 372, 372}},
    {"portamento-down",
     {.tracks = {"76 B1 09 02 74 01 00 00 EC FF"}, .note_table = 2, .tempo = 2},
     TONE,
     {372, 372, 372, 392, 412, 418, 418, 418}},
    {"slide-on-3.5",
     {.tracks = {"01 74 01 FE FF B1 09 02 76 01 00 00 14 00"},
      .version = '5',
      .note_table = 2,
      .tempo = 2},
     TONE,
     {418, 416, 418, 398, 378, 372, 372, 372}},
    {"slide-on-3.6",
     {.tracks = {"01 74 01 FE FF B1 09 02 76 01 00 00 14 00"},
      .version = '6',
      .note_table = 2,
      .tempo = 2},
     TONE,
     {418, 416, 414, 394, 374, 372, 372, 372}},
    {"kept-tone",
     {.tracks = {"D4 B1 02 74"}, .note_table = 2},
     TONE,
     {419, 420, 421, 422, 423, 424, 419, 420}},
    {"noise", {.tracks = {"D3 74 74", "D0 27 D0"}}, NOISE, {2, 2, 2, 9, 9, 9, 2, 2}},
    {"mixer",
     {.tracks = {"74 74", "D3 74 D1 74", "74 C0"}},
     MIXER,
     {40, 40, 40, 24, 24, 24, 40, 40}},
    {"envelope", {.tracks = {"BD 01 02 74 B0 74"}}, VOLUME, {31, 31, 31, 15, 15, 15, 31, 31}},
    {"shape",
     {.tracks = {"BD 01 02 74 1A 01 02 02 74"}},
     SHAPE,
     {12, NONE, NONE, 10, NONE, NONE, 12, NONE}},
    {"sweep",
     {.tracks = {"BD 01 02 B1 09 08 74 02 FD FF"}},
     ENVELOPE,
     {258, 258, 255, 255, 252, 252, 249, 249}},
    {"kept-envelope",
     {.tracks = {"1C 00 20 08 B1 02 74"}},
     ENVELOPE,
     {33, 34, 35, 36, 37, 38, 33, 34}},
    /* C-1, B-2, G-4 and B-8 */
    {"table-0-old",
     {.tracks = {"50 67 7B AF"}, .version = '3', .tempo = 2},
     TONE,
     {3105, 3105, 822, 822, 259, 259, 12, 12}},
    {"table-0",
     {.tracks = {"50 67 7B AF"}, .version = '4', .tempo = 2},
     TONE,
     {3106, 3106, 823, 823, 259, 259, 12, 12}},
    {"table-1",
     {.tracks = {"50 67 7B AF"}, .version = '4', .note_table = 1, .tempo = 2},
     TONE,
     {3832, 3832, 1021, 1021, 318, 318, 15, 15}},
    {"table-2-old",
     {.tracks = {"50 67 7B AF"}, .version = '3', .note_table = 2, .tempo = 2},
     TONE,
     {3390, 3390, 898, 898, 283, 283, 14, 14}},
    {"table-2",
     {.tracks = {"50 67 7B AF"}, .version = '4', .note_table = 2, .tempo = 2},
     TONE,
     {3344, 3344, 886, 886, 279, 279, 13, 13}},
    {"table-3-old",
     {.tracks = {"50 67 7B AF"}, .version = '3', .note_table = 3, .tempo = 2},
     TONE,
     {3290, 3290, 871, 871, 275, 275, 13, 13}},
    {"table-3",
     {.tracks = {"50 67 7B AF"}, .version = '4', .note_table = 3, .tempo = 2},
     TONE,
     {3290, 3290, 871, 871, 274, 274, 13, 13}},
    {"four-pages",
     {.tracks = {"41 74"}, .note_table = 2, .padding = 30000},
     TONE,
     {418, 332, 279, 418, 332, 279, 418, 332}},
};

static void test_case(gconstpointer data)
{
    const Case *tried = data;
    g_autoptr(Tune) tune = tune_of_sketch(&tried->sketch);
    g_autofree HeardTick *ticks = audition(tune, TICKS);
    for (guint i = 0; i < TICKS; i++)
        g_assert_cmpuint(G_STRUCT_MEMBER(guint, ticks[i].chips, tried->field), ==,
                         tried->values[i]);
}

static void assert_tones(Tune *tune, const guint tones[TUNE_CHIPS][TICKS])
{
    g_assert_cmpuint(tune_channels(tune), ==, 6);
    g_autofree HeardTick *ticks = audition(tune, TICKS);
    for (guint i = 0; i < TICKS; i++) {
        for (guint chip = 0; chip < TUNE_CHIPS; chip++)
            g_assert_cmpuint(ticks[i].chips[chip].tones[0], ==, tones[chip][i]);
    }
}

static void test_two_modules(void)
{
    g_autoptr(GByteArray) file = turbosound_file(
        &(ModuleSketch){.tracks = {"74 76"}, .note_table = 2, .tempo = 3},
        &(ModuleSketch){.tracks = {"50 67"}, .version = '5', .note_table = 1, .tempo = 2});
    g_autoptr(Tune) tune = tune_of_file(file, NULL);
    assert_tones(tune, (const guint[][TICKS]){{418, 418, 418, 372, 372, 372, 418, 418},
                                              {3832, 3832, 1021, 1021, 3832, 3832, 1021, 1021}});
}

/* ProTracker's own TurboSound, in which either chip sets the tempo of both. */
static void test_mirrored_patterns(void)
{
    g_autoptr(Tune) tune =
        tune_of_sketch(&(ModuleSketch){.tracks = {"76 74", "D0 09 D0 01", NULL, "09 74 03 76"},
                                       .version = '7',
                                       .note_table = 2,
                                       .tempo = 6,
                                       .is_mirrored = TRUE});
    g_assert_cmpfloat_with_epsilon(tune_seconds(tune), 4 / 50.0, 1e-9);
    assert_tones(tune, (const guint[][TICKS]){{418, 418, 418, 372, 418, 418, 418, 372},
                                              {372, 372, 372, 418, 372, 372, 372, 418}});
}

static guint worst_cycles(Tune *tune, guint n_ticks)
{
    g_autofree HeardTick *ticks = audition(tune, n_ticks);
    guint worst = 0;
    for (guint i = 0; i < n_ticks; i++)
        worst = MAX(worst, ticks[i].cycles);
    g_test_message("%u channels: %u cycles, reckoned at %u", tune_channels(tune), worst,
                   tune_cycles(tune));
    g_assert_cmpuint(worst, <=, tune_cycles(tune));
    return worst;
}

static void test_cost(void)
{
    ModuleSketch fullest = fullest_sketch();
    fullest.padding = 9000;
    g_autoptr(Tune) three = tune_of_sketch(&fullest);
    g_assert_cmpuint(worst_cycles(three, 40), <=, BUDGET);
    fullest.tempo = 1;
    g_autoptr(Tune) fastest = tune_of_sketch(&fullest);
    worst_cycles(fastest, 40);
    for (fullest.tempo = 1; fullest.tempo <= 2; fullest.tempo++) {
        g_autoptr(GByteArray) file = turbosound_file(&fullest, &fullest);
        g_autoptr(Tune) six = tune_of_file(file, NULL);
        worst_cycles(six, 40);
    }
    for (StockTune stock = 0; stock < N_STOCK_TUNES; stock++)
        worst_cycles(tune_stock(stock), g_test_thorough() ? 6000 : 200);
}

/* Whatever the reader lets through must play on, and within its reckoning. */
static void test_damage(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    ModuleSketch fullest = fullest_sketch();
    for (guint played = 0; played < (g_test_thorough() ? 2000 : 40);) {
        g_autoptr(GByteArray) file = module_file(&fullest);
        for (guint i = 0; i < 12; i++)
            file->data[g_rand_int_range(dice, 98, (gint32)file->len)] = g_rand_int(dice);
        g_autoptr(Tune) tune = tune_of_file(file, NULL);
        if (tune) {
            worst_cycles(tune, 40);
            played++;
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/music/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/music/two-modules", test_two_modules);
    g_test_add_func("/music/mirrored-patterns", test_mirrored_patterns);
    g_test_add_func("/music/cost", test_cost);
    g_test_add_func("/music/damage", test_damage);
    return g_test_run();
}
