/* The X-ray says what the racer and the hardware really did. */
#include "engine/next/nextreg.h"
#include "export/play/playback.h"
#include "tests/game/harness.h"

static const char straight[] = "{'chicane': 1, 'rivals': 0, 'sections': [{'length': 300, "
                               "'objects': [{'kind': 'tree', 'at': 14}]}]}";
static const char hills[] =
    "{'chicane': 1, 'sections': [{'length': 20}, {'length': 40, 'grade': 20, 'curve': 3},"
    "{'length': 40, 'grade': -20, 'curve': -4, 'lanes': 3}, {'length': 40}]}";

static const char shores[] =
    "{'chicane': 2, 'sections': [{'length': 20, 'left': 'sand'}, {'length': 4, 'left': 'water'},"
    "{'length': 4, 'surface': 'dirt'}, {'length': 4, 'right': 'sand'}, {'length': 40}]}";

static Playback *xray_of(const char *json)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    Playback *playback = playback_new(game, NEXT_TIMING_48);
    g_assert_null(playback_xray(playback));
    playback_set_xray(playback, TRUE);
    while (!playback_is_at_rest(playback))
        playback_run(playback, 0, 0);
    return playback;
}

static void test_standing_car_reuses_every_row(void)
{
    g_autoptr(Playback) playback = xray_of(straight);
    const XrayWork *work = &playback_xray(playback)->work;
    for (guint line = 0; line < XRAY_LINES; line++) {
        gboolean road = line >= VIEW_HORIZON && line < VIEW_ROWS;
        g_assert_cmpint(work->rows[line].fate, ==, road ? ROW_REUSED : ROW_NONE);
        g_assert_cmpint(work->rows[line].repeat, ==, road && line > VIEW_DOUBLED_ROW && line % 2);
    }
    g_assert_false(work->cold);
}

static void test_cold_cache_copies_rows(void)
{
    g_autoptr(Playback) playback = xray_of(straight);
    XrayWork warm = playback_xray(playback)->work;
    playback_seek(playback, 0);
    const XrayWork *cold = &playback_xray(playback)->work;
    g_assert_true(cold->cold);
    g_assert_cmpuint(cold->n_rows[ROW_COPIED], ==, warm.n_rows[ROW_REUSED]);
    g_assert_cmpuint(cold->phases[MARK_ROWS], >, 2 * warm.phases[MARK_ROWS]);
}

static void test_steering_shifts_rows(void)
{
    g_autoptr(Playback) playback = xray_of(straight);
    for (guint frame = 0; frame < 100; frame++)
        playback_run(playback, keys_of(frame < 88 ? "q" : "q,p"), 0);
    const XrayWork *work = &playback_xray(playback)->work;
    g_assert_cmpuint(work->n_rows[ROW_SHIFTED], >, 20);
    const XrayRow *near = &work->rows[VIEW_ROWS - 2], *far = &work->rows[VIEW_DOUBLED_ROW];
    g_assert_cmpint(near->fate, ==, ROW_SHIFTED);
    g_assert_cmpuint(near->first_pixel + near->n_pixels, ==, VIEW_WIDTH);
    g_assert_cmpuint(near->n_pixels, >, far->n_pixels);
}

/* The pixels that differ in the buffers can be no more than those said to be copied. */
static void test_accounts_for_every_changed_pixel(gconstpointer json)
{
    enum {
        PAGES = 2 * BUFFER_PAGES
    };
    static guint8 before[PAGES][NEXT_PAGE_SIZE];
    g_autoptr(Playback) playback = xray_of(json);
    NextMachine *machine = session_machine(playback_session(playback));
    playback_set_autopilot(playback, TRUE);
    gsize changed = 0, copied = 0;
    for (guint frame = 0; frame < 400; frame++) {
        for (guint page = 0; page < PAGES; page++)
            memcpy(before[page], next_machine_page(machine, 2 * BANK_BUFFER_A + page),
                   NEXT_PAGE_SIZE);
        playback_run(playback, 0, 0);
        const XrayRow *rows = playback_xray(playback)->work.rows;
        for (guint line = 0; line < XRAY_LINES; line++)
            copied += rows[line].repeat ? 0 : rows[line].n_pixels;
        /* Rows are drawn up to two frames before they show. */
        for (guint page = 0; page < PAGES && frame < 398; page++) {
            const guint8 *now = next_machine_page(machine, 2 * BANK_BUFFER_A + page);
            for (guint i = 0; i < NEXT_PAGE_SIZE; i++)
                changed += now[i] != before[page][i];
        }
    }
    g_assert_cmpuint(changed, <=, copied);
    g_assert_cmpuint(changed, >, copied / 10);
}

static gboolean has_write(const XrayLine *line, guint8 reg)
{
    for (guint i = 0; i < line->n_writes; i++)
        if (line->writes[i].reg == reg)
            return TRUE;
    return FALSE;
}

static void test_copper_and_sprites_by_line(void)
{
    g_autoptr(Playback) playback = xray_of(straight);
    const XrayLine *lines = playback_xray(playback)->lines;
    for (guint line = 0; line < VIEW_ROWS; line++) {
        g_assert_cmpint(has_write(&lines[line], REG_FALLBACK_4A), ==, line < VIEW_HORIZON);
        g_assert_cmpint(has_write(&lines[line], REG_LAYER2_Y_17), ==, line >= VIEW_HORIZON);
        g_assert_false(lines[line].sprites.overflow);
    }
    g_assert_true(has_write(&lines[VIEW_ROWS], REG_TILE_Y_31));
    g_assert_cmpuint(lines[VIEW_ROWS + 1].n_writes, ==, 0);

    g_assert_cmpuint(lines[0].sprites.sprites, ==, 0);
    g_assert_cmpuint(lines[70].sprites.sprites, >, 0); /* the tree */
    const NextSpriteLine *car = &lines[150].sprites;
    g_assert_cmpuint(car->sprites, >=, 4);
    g_assert_cmpuint(car->cycles, ==, MAX_SPRITES + 16 * car->sprites);
}

static void test_cycles_are_those_not_spent_waiting(void)
{
    g_autoptr(Playback) playback = xray_of(straight);
    NextMachine *machine = session_machine(playback_session(playback));
    NextUsage before = next_machine_usage(machine);
    playback_run(playback, 0, 0);
    NextUsage after = next_machine_usage(machine);
    const Xray *xray = playback_xray(playback);
    g_assert_cmpfloat_with_epsilon(xray->work.cycles,
                                   (double)(after.cpu + after.dma - before.cpu - before.dma), 3000);
    for (guint phase = MARK_IDLE + 1; phase < MARK_PHASES; phase++)
        g_assert_cmpint(xray->work.phases[phase] > 0, ==, phase != MARK_WALLS);
    g_assert_cmpuint(xray->frame_cycles, ==, next_timing_frame_cycles(NEXT_TIMING_48));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xray/standing-car-reuses-every-row", test_standing_car_reuses_every_row);
    g_test_add_func("/xray/cold-cache-copies-rows", test_cold_cache_copies_rows);
    g_test_add_func("/xray/steering-shifts-rows", test_steering_shifts_rows);
    g_test_add_data_func("/xray/changed-pixels", hills, test_accounts_for_every_changed_pixel);
    g_test_add_data_func("/xray/changed-pixels-of-ground", shores,
                         test_accounts_for_every_changed_pixel);
    g_test_add_func("/xray/copper-and-sprites", test_copper_and_sprites_by_line);
    g_test_add_func("/xray/cycles", test_cycles_are_those_not_spent_waiting);
    return g_test_run();
}
