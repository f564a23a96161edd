/* The way from the emulated Next to the sound device. */
#include "editor/preview/pacer.h"
#include "editor/preview/sound-buffer.h"
#include "editor/preview/speaker.h"
#include "tests/scratch.h"

#include <SDL.h>
#include <math.h>

#define FRAME_PAIRS 960
#define FRAME_RATE ((double)NEXT_AUDIO_RATE / FRAME_PAIRS)
#define DEVICE_PAIRS 512
#define AMPLITUDE 10000
#define RADIANS (2 * G_PI * 110 / NEXT_AUDIO_RATE)
/* The sine's steepest step, and a fade's. */
#define SMOOTH (AMPLITUDE * RADIANS + 2 * AMPLITUDE / 192.0)

/* A display and a device, each on its own clock, with a sine wave passing between them. */
typedef struct {
    SoundBuffer buffer;
    Pacer pacer;
    double refresh_rate, device_rate;
    double next_refresh, next_bite; /* seconds */
    guint64 pairs_made;
    gint16 last;
    int steepest;
    guint dry_bites, most_held; /* in the last run */
} Rig;

static void push_frame(Rig *rig)
{
    gint16 pairs[FRAME_PAIRS][2];
    for (guint i = 0; i < FRAME_PAIRS; i++) {
        pairs[i][0] = (gint16)(AMPLITUDE * sin(RADIANS * (double)rig->pairs_made++));
        pairs[i][1] = (gint16)-pairs[i][0];
    }
    sound_buffer_push(&rig->buffer, pairs[0], FRAME_PAIRS);
}

static void bite(Rig *rig)
{
    gint16 pairs[DEVICE_PAIRS][2];
    rig->most_held = MAX(rig->most_held, rig->buffer.count);
    sound_buffer_pull(&rig->buffer, pairs[0], DEVICE_PAIRS);
    rig->dry_bites += !rig->buffer.playing;
    for (guint i = 0; i < DEVICE_PAIRS; i++) {
        g_assert_true(pairs[i][1] == -pairs[i][0]);
        rig->steepest = MAX(rig->steepest, abs(pairs[i][0] - rig->last));
        rig->last = pairs[i][0];
    }
}

static void run(Rig *rig, double seconds)
{
    rig->dry_bites = rig->most_held = 0;
    for (double end = MIN(rig->next_bite, rig->next_refresh) + seconds;
         MIN(rig->next_bite, rig->next_refresh) < end;) {
        if (rig->next_bite < rig->next_refresh) {
            bite(rig);
            rig->next_bite += DEVICE_PAIRS / rig->device_rate;
            continue;
        }
        gint64 now = (gint64)(rig->next_refresh * G_USEC_PER_SEC);
        for (guint n = pacer_advance(&rig->pacer, now, FRAME_RATE); n; n--)
            push_frame(rig);
        rig->next_refresh += 1 / rig->refresh_rate;
    }
}

static double most_delay(const Rig *rig)
{
    return 1000.0 * rig->most_held / NEXT_AUDIO_RATE;
}

static Rig *start_rig(double refresh_rate, double device_error)
{
    Rig *rig = g_new0(Rig, 1);
    rig->refresh_rate = refresh_rate;
    rig->device_rate = NEXT_AUDIO_RATE * (1 + device_error);
    run(rig, 0.2);
    return rig;
}

static void test_clocks_disagree(void)
{
    static const double refresh_rates[] = {30, 59.94, 144}, errors[] = {-0.001, 0.001};
    for (gsize i = 0; i < G_N_ELEMENTS(refresh_rates); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(errors); j++) {
            g_autofree Rig *rig = start_rig(refresh_rates[i], errors[j]);
            run(rig, 60);
            g_assert_cmpuint(rig->dry_bites, ==, 0);
            run(rig, 5);
            g_test_message("%g Hz, %+g: %.0f ms at most", refresh_rates[i], errors[j],
                           most_delay(rig));
            g_assert_cmpfloat(most_delay(rig), <, 45 + 1000 / refresh_rates[i]);
            g_assert_cmpint(rig->steepest, <=, SMOOTH);
        }
    }
}

static void test_stalls(void)
{
    g_autofree Rig *rig = start_rig(60, 0);
    rig->next_refresh += 1;
    run(rig, 0.9);
    g_assert_cmpint(rig->last, ==, 0);
    run(rig, 0.3);
    rig->next_bite += 1;
    run(rig, 1.2);

    run(rig, 2);
    g_assert_cmpuint(rig->dry_bites, ==, 0);
    g_assert_cmpfloat(most_delay(rig), <, 90);
    g_assert_cmpint(rig->steepest, <=, SMOOTH);
}

static void test_learns_from_stutter(void)
{
    g_autofree Rig *rig = start_rig(60, 0);
    guint late_gaps = 0;
    for (guint i = 0; i < 60; i++) {
        rig->next_refresh += 0.045;
        run(rig, 0.4);
        late_gaps += i >= 20 ? rig->dry_bites : 0;
    }
    g_assert_cmpuint(late_gaps, ==, 0);
}

static void play_level(Speaker *speaker, gint16 left, gint16 right)
{
    gint16 pairs[FRAME_PAIRS][2];
    for (guint i = 0; i < FRAME_PAIRS; i++) {
        pairs[i][0] = left;
        pairs[i][1] = right;
    }
    speaker_play(speaker, pairs[0], FRAME_PAIRS);
}

static gboolean has_recorded(const char *path, gint16 left, gint16 right)
{
    g_autofree char *bytes = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    const gint16 *samples = (const gint16 *)bytes;
    for (gsize i = 0; i < size / 4; i++)
        if (samples[2 * i] == left && samples[2 * i + 1] == right)
            return TRUE;
    return FALSE;
}

static void test_reaches_device(void)
{
    const char *path = scratch_path("sound.raw");
    g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    g_autoptr(Speaker) speaker = speaker_new();
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    guint tries = 0;
    do { /* the right side is too loud for the gain, and must not wrap */
        g_assert_cmpuint(tries++, <, 5000);
        play_level(speaker, 1000, -30000);
        g_usleep(G_USEC_PER_SEC / FRAME_RATE);
    } while (!has_recorded(path, 2000, G_MININT16));
}

static void test_no_device(void)
{
    static const char *const drivers[] = {"none-such", "disk"};
    const char *path = scratch_path("missing/sound.raw");
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(drivers); i++) {
        g_setenv("SDL_AUDIODRIVER", drivers[i], TRUE);
        g_autoptr(Speaker) speaker = speaker_new();
        for (guint frame = 0; frame < 50; frame++)
            play_level(speaker, 1000, 1000);
        g_assert_cmphex(SDL_WasInit(SDL_INIT_AUDIO), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound-buffer/clocks-disagree", test_clocks_disagree);
    g_test_add_func("/sound-buffer/stalls", test_stalls);
    g_test_add_func("/sound-buffer/learns-from-stutter", test_learns_from_stutter);
    g_test_add_func("/speaker/reaches-device", test_reaches_device);
    g_test_add_func("/speaker/no-device", test_no_device);
    int status = g_test_run();
    scratch_remove();
    return status;
}
