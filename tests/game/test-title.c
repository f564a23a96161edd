/* The screens outside the race, and above all the title's live car. */
#include "engine/racer/hardware.h"
#include "engine/solid/bitmap.h"
#include "engine/solid/fill.h"
#include "engine/solid/pose.h"
#include "export/game/lettering.h"
#include "export/game/logo.h"
#include "export/game/title-car.h"
#include "tests/game/reading.h"

#define TURNS 256
#define BAND_BYTES ((gsize)(STRIP_TOP - BAND_TOP) * VIEW_WIDTH)
#define BOOT_FRAMES 30

static const char oval[] = "{'chicane': 1, 'name': 'Oval', 'laps': 2, 'rivals': 3,"
                           "'sections': [{'length': 100}]}";

typedef struct {
    NextMachine *machine;
    const SolidPart *part;
    guint checked[TURNS];
    guint pictures, turned, bands;
    guint8 turn, bank;
    guint64 began, busiest, pose_began, longest_pose;
    guint8 *band; /* as the beam entered it */
} Watch;

static const ScreenData *data_in(const NextMachine *machine)
{
    return (const ScreenData *)next_machine_page(machine, PAGE_SCREEN_DATA);
}

static const CarPose *pose_in(const NextMachine *machine)
{
    return (const CarPose *)(next_machine_page(machine, PAGE_SCRATCH) + WORK_POSE);
}

static const guint8 *row_in(const NextMachine *machine, guint bank, gsize row)
{
    return next_machine_page(machine, 2 * bank + row / 32) + row % 32 * VIEW_WIDTH;
}

static void run(NextMachine *machine, const char *keys, guint frames)
{
    next_machine_set_keys(machine, keys_of(keys));
    for (; frames > 0; frames--)
        next_machine_run_frame(machine);
}

static void watch_title(Watch *watch, NextObserver observer, double seconds)
{
    run(watch->machine, "", BOOT_FRAMES);
    watch->turn = pose_in(watch->machine)->turn;
    observer.user_data = watch;
    next_machine_set_observer(watch->machine, &observer);
    double rate = next_timing_frame_rate(next_machine_timing(watch->machine));
    run(watch->machine, "", (guint)lround(seconds * rate));
    g_assert_cmpuint(racer_control(watch->machine)->state, ==, STATE_TITLE);
    g_assert_cmpuint(next_machine_n_warnings(watch->machine), ==, 0);
}

static void compare_pose(guint8 mark, guint64 cycle, gpointer data)
{
    (void)cycle;
    Watch *watch = data;
    if (mark != MARK_ROWS)
        return;
    const CarPose *live = pose_in(watch->machine);
    SolidPose pose;
    solid_pose(watch->part, live->turn, CAR_TILT, &pose);
    for (guint i = 0; i < CAR_POINTS; i++) {
        g_assert_cmpint(live->x[i] - CAR_BIAS, ==, pose.points[i].x);
        g_assert_cmpint(live->y[i] - CAR_BIAS, ==, pose.points[i].y);
        g_assert_cmpint(live->z[i] - CAR_BIAS, ==, pose.points[i].z);
        g_assert_cmpint(live->column[i] - VIEW_WIDTH / 2, ==, pose.x[i]);
        g_assert_cmpint(live->row[i] - data_in(watch->machine)->car.centre_row, ==, pose.y[i]);
    }
    /* The seals of seams come after the model's own faces. */
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < live->n_visible; i++) {
        guint face = live->order[i];
        if (face < watch->part->faces->len)
            g_array_append_val(order, face);
    }
    g_autoptr(GArray) visible = pose_visible_faces(watch->part, &pose);
    g_assert_cmpmem(order->data, order->len * sizeof(guint), visible->data,
                    visible->len * sizeof(guint));
    watch->checked[live->turn]++;
}

static void test_vertices(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    Watch watch = {.part = g_ptr_array_index(theme_title_model(stock_theme("coast"))->parts, 0)};
    /* Each mode skips some angles. */
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){timing, .seed = timing});
        watch.machine = machine;
        watch_title(&watch, (NextObserver){.mark = compare_pose}, 10.5);
    }
    for (guint turn = 0; turn < TURNS; turn++)
        g_assert_cmpuint(watch.checked[turn], >, 0);
}

static void time_picture(guint8 mark, guint64 cycle, gpointer data)
{
    Watch *watch = data;
    if (mark == MARK_PRESENT) {
        watch->pictures++;
        watch->began = cycle;
        watch->turned += (guint8)(pose_in(watch->machine)->turn - watch->turn);
        watch->turn = pose_in(watch->machine)->turn;
    } else if (mark == MARK_PROJECTION) {
        watch->pose_began = cycle;
    } else if (mark == MARK_ROWS && watch->pose_began) {
        watch->longest_pose = MAX(watch->longest_pose, cycle - watch->pose_began);
    } else if (mark == MARK_IDLE && watch->began) {
        watch->busiest = MAX(watch->busiest, cycle - watch->began);
    }
}

static void test_frame_rate(void)
{
    const double seconds = 10.24; /* two turns */
    g_autoptr(Game) game = game_of_json(oval, NULL);
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.timing = timing});
        Watch watch = {.machine = machine};
        watch_title(&watch, (NextObserver){.mark = time_picture}, seconds);
        g_test_message("%s: %.1f pictures a second; at most %u cycles, %u of them for the pose",
                       next_timing_name(timing), watch.pictures / seconds, (guint)watch.busiest,
                       (guint)watch.longest_pose);
        g_assert_cmpfloat(watch.pictures / seconds, >=,
                          next_timing_frame_rate(timing) < 55 ? 35 : 30);
        g_assert_cmpuint(watch.busiest, <, 2ULL * next_timing_frame_cycles(timing));
        g_assert_cmpfloat_with_epsilon(watch.turned, 2 * TURNS, 4);
    }
}

static guint8 *copy_band(const NextMachine *machine, guint bank)
{
    guint8 *band = g_malloc(BAND_BYTES);
    for (gsize row = BAND_TOP; row < STRIP_TOP; row++)
        memcpy(band + (row - BAND_TOP) * VIEW_WIDTH, row_in(machine, bank, row), VIEW_WIDTH);
    return band;
}

static void mark_span(int y, int left, int right, gpointer data)
{
    memset((guint8 *)data + (gsize)y * VIEW_WIDTH + left, TRUE, right - left);
}

/* The pixels that are the car's in only one of `band` and the host's own filling of the pose. */
static guint count_misfilled(const NextMachine *machine, const guint8 *band)
{
    const CarPose *pose = pose_in(machine);
    g_autofree guint8 *covered = g_malloc0(BAND_BYTES);
    for (guint i = 0; i < pose->n_visible; i++) {
        const CarFace *face = &data_in(machine)->car.faces[pose->order[i]];
        FillPoint corners[CAR_MAX_CORNERS];
        for (guint k = 0; k < face->n_corners; k++) {
            guint8 point = face->corners[k];
            g_assert_cmpuint(pose->row[point], >=, BAND_TOP);
            g_assert_cmpuint(pose->row[point], <, STRIP_TOP);
            corners[k] = (FillPoint){pose->column[point], pose->row[point] - BAND_TOP};
        }
        fill_convex(corners, face->n_corners, VIEW_WIDTH, STRIP_TOP - BAND_TOP, mark_span, covered);
    }
    guint wrong = 0;
    for (gsize i = 0; i < BAND_BYTES; i++)
        wrong += covered[i] != (band[i] >= INK_CAR && band[i] < INK_FLOOR);
    return wrong;
}

/* The buffer that is about to be shown has the pose that was last worked out. */
static void check_filling(guint8 mark, guint64 cycle, gpointer data)
{
    (void)cycle;
    Watch *watch = data;
    if (mark != MARK_PRESENT)
        return;
    guint least = G_MAXUINT;
    for (guint i = 0; i < 2; i++) {
        g_autofree guint8 *band = copy_band(watch->machine, i ? BANK_BUFFER_B : BANK_BUFFER_A);
        guint wrong = count_misfilled(watch->machine, band);
        least = MIN(least, wrong);
    }
    g_assert_cmpuint(least, <, 64); /* of some 10,000: an edge may run through pixels' centres */
    watch->pictures++;
}

static void check_band_is_left_alone(const NextCopperWrite *write, gpointer data)
{
    Watch *watch = data;
    if (write->reg == REG_LAYER2_BANK_12 && write->line == BAND_TOP - 1) {
        watch->bank = write->value;
        watch->band = copy_band(watch->machine, watch->bank);
    } else if (write->line == STRIP_TOP - 1 && watch->band) {
        g_autofree guint8 *before = g_steal_pointer(&watch->band);
        g_autofree guint8 *after = copy_band(watch->machine, watch->bank);
        g_assert_cmpmem(before, BAND_BYTES, after, BAND_BYTES);
        watch->bands++;
    }
}

static void watch_filling(NextMachine *machine)
{
    Watch watch = {.machine = machine};
    watch_title(&watch,
                (NextObserver){.mark = check_filling, .copper_write = check_band_is_left_alone}, 6);
    g_assert_cmpuint(watch.pictures, >, 50);
    g_assert_cmpuint(watch.bands, >, 250);
}

static void test_filling(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    static const NextTiming timings[] = {NEXT_TIMING_128, NEXT_TIMING_HDMI_60};
    for (guint i = 0; i < G_N_ELEMENTS(timings); i++) {
        g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){timings[i], .seed = i});
        watch_filling(machine);
    }
}

/* Too tall for the band, with a program too long for the page. */
static void test_awkward_model(void)
{
    g_autoptr(GString) text = g_string_new("colour paint ff00ff\ncube 0 0 0 100 300 100\nmid m 0");
    for (guint i = 0; i < 40; i++)
        g_string_append_printf(text, " 1\nmid m%u 0 1 2 3 4 5 6 7 0 1 2 3 4 5 6 7 0 1 2", i);
    g_string_append(text, "\nface paint 0 1 2 3\nface paint 5 4 7 6\nface paint 4 5 1 0\n"
                          "face paint 1 5 6 2\nface paint 4 0 3 7\n");
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(SolidModel) model = solid_model_from_text(bytes, "tower", &error);
    g_assert_no_error(error);
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    g_assert_cmpuint(part->program->len, >, CAR_MAX_PROGRAM);

    g_autoptr(Game) game = game_of_json(oval, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    ScreenData data = *data_in(machine);
    Colour9 palette[256] = {0};
    title_car_write(&data, palette, model);
    g_assert_cmpuint(data.car.n_faces, ==, 5);
    for (guint ink = INK_CAR; ink < INK_FLOOR; ink++)
        g_assert_cmpuint(palette[ink] >> 1, !=, TRANSPARENT_COLOUR);
    next_machine_write(machine, PAGE_SCREEN_DATA, 0, &data, sizeof data);
    watch_filling(machine);
}

static GdkPixbuf *logo_named(const char *name)
{
    Style style;
    style_init(&style);
    g_autofree char *spelt = lettering_of(name, TEXT_TITLE);
    return logo_draw(&style, spelt);
}

/* Only its black outline may touch the edges. */
static void assert_logo_is_whole(const GdkPixbuf *logo)
{
    guint faces = 0;
    for (int y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            guint8 red = *bitmap_pixel(logo, x, y);
            faces += red > 200;
            if (x == 0 || x == VIEW_WIDTH - 1 || y == 0 || y == LOGO_ROWS - 1)
                g_assert_cmpuint(red, ==, 0);
        }
    }
    g_assert_cmpuint(faces, >, 300);
}

static NextMachine *boot_named(const char *name)
{
    g_autoptr(Track) track = track_of_json(oval);
    g_free(track->name);
    track->name = g_strdup(name);
    g_autoptr(Game) game = game_of_track(track, NULL);
    return boot_game(game, NULL);
}

static void test_names(void)
{
    static const struct {
        const char *name, *in_logo, *in_menu;
    } cases[] = {
        {" C\303\264te\n\td'Azur ", "COTE D'AZUR", "COTE D'AZUR"},
        {"\"Stra\303\237e\" {9}", "\"STRASSE\" 9", "\"STRASSE\" 9"},
        {"", "CHICANE", "TRACK 1"},
        {"\346\235\261\344\272\254", "CHICANE", "TRACK 1"},
        {"The long and winding road", "THE LONG AND WINDING ROAD", "THE LONG AND WINDI."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(NextMachine) machine = boot_named(cases[i].name);
        g_autoptr(NextMachine) plain = boot_named(cases[i].in_logo);
        const ScreenData *data = data_in(machine);
        gsize rest = NEXT_PAGE_SIZE - sizeof *data;
        g_assert_cmpmem(data + 1, rest, data_in(plain) + 1, rest);
        g_assert_cmpstr(data->tracks->name, ==, cases[i].in_menu);
    }
    for (guint length = 1; length <= TRACK_MAX_NAME; length += 1 + length / 8) {
        for (guint word = 3; word < 40; word *= 3) {
            g_autofree char *name = g_strnfill(length, 'W');
            for (guint i = word; i < length; i += word + 1)
                name[i] = ' ';
            g_autoptr(GdkPixbuf) logo = logo_named(name);
            assert_logo_is_whole(logo);
        }
    }
}

static void assert_says(NextMachine *machine, const char *lines)
{
    next_machine_set_rendering(machine, TRUE);
    run(machine, "", 1);
    next_machine_set_rendering(machine, FALSE);
    g_autofree char *text = read_screen(machine);
    if (!strstr(text, lines))
        g_error("The screen says\n%s\nwhich lacks\n%s", text, lines);
}

static void tap(NextMachine *machine, const char *key)
{
    run(machine, key, 4);
    run(machine, "", BOOT_FRAMES);
}

static Game *three_themes(void)
{
    g_autoptr(Track) first = track_of_json(oval);
    g_autoptr(Track) stage = track_of_json("{'chicane': 1, 'name': 'Sprint', 'stage': {'time': 5},"
                                           "'sections': [{'length': 200}]}");
    const GameEntry entries[] = {{first, stock_theme("coast"), NULL},
                                 {stage, stock_theme("desert"), NULL},
                                 {first, stock_theme("alpine"), NULL}};
    return game_build_cup(entries, G_N_ELEMENTS(entries), NULL, NULL);
}

static void test_menu_and_results(void)
{
    g_autoptr(Game) game = three_themes();
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.ram = NEXT_RAM_2MB});
    const Control *control = racer_control(machine);
    run(machine, "", BOOT_FRAMES);
    tap(machine, "q");
    assert_says(machine, "CHAMPIONSHIP 3 ROUNDS\nOVAL 2 LAPS\nSPRINT STAGE\nOVAL 2 LAPS\n");
    tap(machine, "o");
    g_assert_cmpuint(control->state, ==, STATE_TITLE);

    /* Up from the championship wraps round to the last track. */
    static const char *const keys[] = {"enter", "q", "q", "q", "a", "space"};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        tap(machine, keys[i]);
    g_assert_cmpuint(control->state, ==, STATE_COUNTDOWN);
    g_assert_cmpuint(control->track_index, ==, 1);

    for (guint frame = 0; frame < 1000 && control->state != STATE_RESULTS; frame++)
        run(machine, "", 1);
    run(machine, "", BOOT_FRAMES);
    assert_says(machine, "OUT OF TIME\nSPRINT\nPOS DRIVER\n");
    assert_says(machine, "YOUR TIME 0:05.00\n");
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

static void test_looks_alike_from_any_junk(void)
{
    g_autoptr(Game) game = three_themes();
    g_autoptr(GPtrArray) screens = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint32 seed = 0; seed < 3; seed++) {
        g_autoptr(NextMachine) machine =
            boot_game(game, &(NextConfig){.ram = NEXT_RAM_2MB, .seed = seed});
        for (guint screen = 0; screen < 2; screen++) {
            next_machine_set_rendering(machine, FALSE);
            tap(machine, screen ? "space" : "");
            next_machine_set_rendering(machine, TRUE);
            run(machine, "", 1);
            g_ptr_array_add(screens, copy_screen(machine));
            g_assert_true(g_bytes_equal(screens->pdata[screen], screens->pdata[screens->len - 1]));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/title/vertices", test_vertices);
    g_test_add_func("/title/frame-rate", test_frame_rate);
    g_test_add_func("/title/filling", test_filling);
    g_test_add_func("/title/awkward-model", test_awkward_model);
    g_test_add_func("/title/names", test_names);
    g_test_add_func("/title/menu-and-results", test_menu_and_results);
    g_test_add_func("/title/junk", test_looks_alike_from_any_junk);
    return g_test_run();
}
