#include "tests/next/rig.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

enum {
    FRAMES = 8,
    RESULTS_PAGE = 5,
};

/* Each probe picks +3 timing for itself, which a machine on HDMI cannot give it. */
static const NextTiming start_timings[] = {NEXT_TIMING_48, NEXT_TIMING_PENTAGON,
                                           NEXT_TIMING_128_60};

static NextMachine *run_probe(const char *name, guint variant)
{
    NextConfig config = {.timing = start_timings[variant],
                         .ram = variant % 2,
                         .seed = variant,
                         .is_fresh = variant == 0};
    NextMachine *machine = rig_load_probe(name, &config);
    rig_run_frames(machine, FRAMES);
    return machine;
}

static void check_picture(gconstpointer name)
{
    g_autofree char *path = rig_probe_path(name, ".png");
    g_autoptr(GdkPixbuf) expected = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_nonnull(expected);
    const guint8 *bytes = gdk_pixbuf_read_pixels(expected);
    int stride = gdk_pixbuf_get_rowstride(expected), step = gdk_pixbuf_get_n_channels(expected);
    for (guint variant = 0; variant < G_N_ELEMENTS(start_timings); variant++) {
        g_autoptr(NextMachine) machine = run_probe(name, variant);
        for (int i = 0; i < NEXT_SCREEN_WIDTH * NEXT_SCREEN_HEIGHT; i++) {
            int x = i % NEXT_SCREEN_WIDTH, y = i / NEXT_SCREEN_WIDTH;
            const guint8 *rgb = bytes + y * stride + x * step;
            if (next_machine_screen(machine)[i] !=
                (0xFF000000 | rgb[0] << 16 | rgb[1] << 8 | rgb[2]))
                g_error("variant %u differs at (%d, %d)", variant, x, y);
        }
        g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
    }
}

static void check_numbers(gconstpointer name)
{
    g_autofree char *path = rig_probe_path(name, ".tsv");
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
    for (guint variant = 0; variant < G_N_ELEMENTS(start_timings); variant++) {
        g_autoptr(NextMachine) machine = run_probe(name, variant);
        const guint8 *word = next_machine_page(machine, RESULTS_PAGE);
        for (char **line = lines; *line; line++, word += 2) {
            g_auto(GStrv) fields = g_strsplit(*line, "\t", 3);
            int value = word[0] | word[1] << 8;
            int tolerance = g_str_has_suffix(name, "_speed") && line[1];
            if (labs(value - strtol(fields[1], NULL, 10)) > tolerance)
                g_error("variant %u gives %d for: %s", variant, value, *line);
        }
    }
}

static void add_probes(const char *const *names, GTestDataFunc check)
{
    for (; *names; names++) {
        g_autofree char *path = g_strconcat("/probes/", *names, NULL);
        g_test_add_data_func(path, *names, check);
    }
}

static void test_busy_keeps_up_in_every_timing(void)
{
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(NextMachine) machine = rig_load_probe("busy", &(NextConfig){.timing = timing});
        rig_run_frames(machine, 12);
        g_assert_cmpuint(next_machine_page(machine, RESULTS_PAGE)[0], >=, 9);
        g_assert_cmpuint(next_machine_page(machine, RESULTS_PAGE)[0], <=, 11);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probes/busy-keeps-up-in-every-timing", test_busy_keeps_up_in_every_timing);
    add_probes((const char *[]){"copper_rows", "copper_timing", "dma_rows", "layer2", "layers",
                                "sprite_overload", "sprites", "tilemap", NULL},
               check_picture);
    add_probes(
        (const char *[]){"cpu_speed", "dma_speed", "interrupts", "z80n", "z80n_memory", NULL},
        check_numbers);
    return g_test_run();
}
