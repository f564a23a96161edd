/*
 * Plays through every screen and a whole championship by the keys, reading all the text back from
 * the picture. It leaves a record, tick by tick, in championship.txt at the top of the build tree.
 * The record does not depend on how fast the racer's code is, so any two builds must agree on it.
 */
#include <math.h>

#include "tests/game/reading.h"

#define PICTURES_A_READING 8
#define KMH_PER_SPEED (0.012 * 50 * 3.6 / 256)
#define CHOOSING "UP, DOWN:CHOOSE LEFT:BACK\n"
#define GO_ON "PRESS SPACE OR FIRE\n"

static const char *const tracks[] = {
    "{'chicane': 1, 'name': 'Oval', 'laps': 2, 'rivals': 7, 'skill': 1, 'sections': ["
    "{'length': 70, 'grade': 4}, {'length': 50, 'curve': 2.5, 'lanes': 3, 'grade': -5, 'objects': ["
    "{'kind': 'rock', 'side': 'both', 'every': 2}]}]}",
    "{'chicane': 1, 'name': 'Sprint 2', 'rivals': 3, 'stage': {'time': 8}, 'sections': ["
    "{'length': 30, 'curve': -1}, {'length': 80, 'checkpoint': 9}]}",
    "{'chicane': 1, 'name': 'Too far', 'rivals': 0, 'stage': {'time': 5},"
    "'sections': [{'length': 900}]}",
};
static const char *const drivers[MAX_CARS] = {"YOU",  "VORTEX", "NITRO", "COMET",
                                              "APEX", "BLAZE",  "ROGUE", "ZIGZAG"};

typedef struct {
    NextMachine *machine;
    const Track *tracks[G_N_ELEMENTS(tracks)];
    GString *record;
    const char *keys; /* NULL leaves them to the driver */
    guint pictures;

    /* As of the picture that is showing. */
    Control shown;
    gboolean has_shifted;
    guint lap_began, lap_ticks, race_ticks;
} Play;

/* Weaves. On the first track it also works the gears, brakes, and ends up on the rocks. */
static NextKeys drivers_keys(const Control *control)
{
    const CarPlace *car = &control->cars->place;
    int aim = (int)(control->ticks / 70 % 3) * 220 - 220, offset = car->x / 16;
    if (control->track_index == 0 && car->segment > 60 && car->segment < 100 &&
        control->cars->lap == 2)
        aim = -VIEW_MAX_OFFSET;
    NextKeys keys = keys_of(offset > aim + 60 ? "o" : offset < aim - 60 ? "p" : "");
    if (control->track_index > 0)
        return keys | keys_of("q");
    if (control->ticks == 220 || control->ticks == 226 || control->ticks == 244 ||
        control->ticks == 270)
        keys |= keys_of("space");
    return keys | keys_of(control->ticks / 4 == 58 ? "a" : "q");
}

static void record_tick(GString *record, const Control *control)
{
    g_string_append_printf(
        record, "tick %u: state %u, place %u, gear %u, left %u, best %u, horizon %u, eye %d+%u,%d",
        control->ticks, control->state, control->position, control->high_gear, control->time_left,
        control->best_lap, control->horizon, control->eye.segment, control->eye.fraction,
        control->eye.x);
    for (const Car *car = control->cars; car < control->cars + MAX_CARS; car++)
        g_string_append_printf(record, "; %u:%d+%u,%d at %u", car->lap, car->place.segment,
                               car->place.fraction, car->place.x, car->place.speed);
    g_string_append_c(record, '\n');
}

static void follow_clocks(Play *play, const Control *now)
{
    if (now->state == STATE_COUNTDOWN) {
        play->lap_began = play->lap_ticks = 0;
        play->has_shifted = FALSE;
    } else if (play->shown.state == STATE_RACING) {
        if (now->laps_done != play->shown.laps_done && now->state == STATE_RACING)
            play->lap_began = now->ticks;
        play->lap_ticks = now->ticks - play->lap_began;
        play->race_ticks = now->ticks;
    }
}

/* The racer reads the keys just after this, so they act on the same tick in every build. */
static void on_mark(guint8 mark, guint64 cycle, gpointer data)
{
    (void)cycle;
    Play *play = data;
    if (mark != MARK_PRESENT)
        return;
    const Control *now = racer_control(play->machine);
    if (now->state >= STATE_WAITING)
        record_tick(play->record, now);
    follow_clocks(play, now);
    play->has_shifted |= !play->keys && now->track_index == 0 && now->ticks > 220;
    play->shown = *now;
    play->pictures++;
    next_machine_set_keys(play->machine, play->keys ? keys_of(play->keys) : drivers_keys(now));
}

static void run_pictures(Play *play, const char *keys, guint pictures)
{
    play->keys = keys;
    guint end = play->pictures + pictures;
    for (guint frame = 0; play->pictures < end; frame++) {
        g_assert_cmpuint(frame, <, 2 * pictures + 50);
        next_machine_set_rendering(play->machine, play->pictures + 1 == end);
        next_machine_run_frame(play->machine);
    }
}

static void tap(Play *play, const char *key)
{
    run_pictures(play, key, 1);
    run_pictures(play, "", 3);
}

static void expect_screen(Play *play, const char *expected)
{
    g_autofree char *text = read_screen(play->machine);
    g_string_append(play->record, text);
    g_assert_cmpstr(text, ==, expected);
}

static char *time_text(guint ticks)
{
    return g_strdup_printf("%u:%02u.%02u", ticks / 3000, ticks / 50 % 60, ticks % 50 * 2);
}

static void add_upper_line(GString *panel, const Play *play, const Track *track, guint speed)
{
    g_string_append_printf(panel, "%uKMH ", speed);
    if (track->rivals)
        g_string_append_printf(panel, "POS %u/%u", play->shown.position, track->rivals + 1);
    else
        g_string_append(panel, "SOLO");
    g_autofree char *clock = time_text(play->lap_ticks);
    g_string_append_printf(panel, " TIME %s\n", clock);
}

static void add_lower_line(GString *panel, const Play *play, const Track *track, const char *news)
{
    const Control *shown = &play->shown;
    g_string_append_printf(panel, "%s %s ", play->has_shifted ? "MAN" : "AUT",
                           shown->high_gear ? "HI" : "LO");
    guint laps = track->laps, seconds = (shown->time_left + 49) / 50;
    g_autofree char *best = shown->best_lap ? time_text(shown->best_lap) : g_strdup("-:--.--");
    if (shown->paused)
        g_string_append(panel, "RESUME RESTART QUIT");
    else if (track->stage_time)
        g_string_append_printf(panel, "LEFT %u", seconds);
    else
        g_string_append_printf(panel, "LAP %u/%u", CLAMP(shown->cars->lap, 1, laps), laps);
    if (news)
        g_string_append_printf(panel, " %s", news);
    else if (!shown->paused && !track->stage_time)
        g_string_append_printf(panel, " BEST %s", best);
    g_string_append_c(panel, '\n');
}

static void check_panel(Play *play)
{
    const Track *track = play->tracks[play->shown.track_index];
    g_autofree char *text = read_panel(play->machine);
    g_string_append(play->record, text);

    guint speed = (guint)g_ascii_strtoull(text, NULL, 10);
    g_assert_cmpfloat_with_epsilon(speed, play->shown.cars->place.speed * KMH_PER_SPEED, 0.6);
    const char *news = track->stage_time ? "CHECKPOINT" : "FINAL LAP";
    g_autoptr(GString) expected = g_string_new(NULL);
    add_upper_line(expected, play, track, speed);
    add_lower_line(expected, play, track,
                   play->shown.demo     ? "PRESS SPACE"
                   : strstr(text, news) ? news
                                        : NULL);
    g_assert_cmpstr(text, ==, expected->str);
}

static void watch_title_and_demo(Play *play)
{
    static const char *const hints[] = {
        "DRIVE: Q A O P, CURSORS OR PAD", "SPACE:GEAR H:PAUSE R:RESTART",
        "RIGHT OR P: TIME TRIAL, OPTIONS", "PRESS LEFT OR O TO QUIT"};
    for (guint i = 0; i < G_N_ELEMENTS(hints); i++) {
        while (next_machine_seconds(play->machine) < 2.2 * i + 1.9)
            run_pictures(play, "", 1);
        g_autofree char *expected = g_strconcat(GO_ON, hints[i], "\n", NULL);
        expect_screen(play, expected);
    }
    while (!play->shown.demo)
        run_pictures(play, "", 1);
    run_pictures(play, "", 200);
    check_panel(play);
    tap(play, "q");
}

static void choose_championship(Play *play)
{
    tap(play, "o");
    expect_screen(play, "QUIT?\nKEEP PLAYING\nQUIT AND RESET\n" GO_ON CHOOSING);
    tap(play, "space");
    g_assert_cmpuint(play->shown.state, ==, STATE_TITLE);
    tap(play, "space");
    expect_screen(play, "CHOOSE A RACE\nCHAMPIONSHIP 3 ROUNDS\nOVAL 2 LAPS\nSPRINT 2 STAGE\n"
                        "TOO FAR STAGE\nSPACE OR FIRE TO RACE\n" CHOOSING);
    tap(play, "space");
}

static void pause_and_restart(Play *play)
{
    run_pictures(play, "q", 200);
    tap(play, "h");
    g_assert_true(play->shown.paused);
    check_panel(play);
    tap(play, "p");
    tap(play, "enter");
    g_assert_cmpuint(play->shown.state, ==, STATE_COUNTDOWN);
}

/* Gives the race's last state. */
static Control race(Play *play)
{
    Control last = play->shown;
    while (play->shown.state >= STATE_WAITING) {
        g_assert_cmpuint(play->shown.ticks, <, 2000);
        check_panel(play);
        last = play->shown;
        run_pictures(play, NULL, PICTURES_A_READING);
    }
    return last;
}

static void expect_match(const char *text, const char *pattern)
{
    if (!g_regex_match_simple(pattern, text, G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY, 0))
        g_error("The screen says\n%s\nwhich is not\n%s", text, pattern);
}

static const char *const places[MAX_CARS] = {"1ST", "2ND", "3RD", "4TH",
                                             "5TH", "6TH", "7TH", "8TH"};

/* The points that a driver has gained are on its line. */
static void check_results(Play *play, const Control *end)
{
    static const guint prizes[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};
    const Track *track = play->tracks[end->track_index];
    gboolean is_stage = track->stage_time, is_late = end->state == STATE_TIME_UP;
    g_autofree char *name = g_ascii_strup(track->name, -1);
    g_autofree char *best = time_text(end->best_lap), *total = time_text(play->race_ticks);
    g_autoptr(GString) pattern = g_string_new(NULL);
    if (is_late || end->position == 1)
        g_string_append(pattern, is_late ? "OUT OF TIME" : "YOU WIN!");
    else
        g_string_append_printf(pattern, "%s PLACE", places[end->position - 1]);
    g_string_append_printf(pattern, "\n%s\nPOS DRIVER%s PTS\n", name, is_stage ? "" : " BEST LAP");
    for (guint place = 0; place <= (guint)track->rivals; place++) {
        gboolean is_player = place + 1 == end->position;
        g_string_append_printf(pattern, "%s %s", places[place], is_late && is_player ? "YOU" : "");
        for (guint car = 0; car < MAX_CARS; car++) {
            if ((guint)(play->shown.points[car] - end->points[car]) == prizes[place])
                g_string_append(pattern, drivers[car]);
        }
        if (!is_stage)
            g_string_append_printf(pattern, " %s", is_player ? best : "0:\\d\\d\\.\\d[02468]");
        if (!is_late || !is_player)
            g_string_append_printf(pattern, " \\+%u", prizes[place]);
        g_string_append_c(pattern, '\n');
    }
    g_string_append_printf(pattern, "YOUR TIME %s\n%s$", total,
                           is_late ? GO_ON : "RECORD! INITIALS: YOU SPACE:OK\n");

    g_autofree char *text = read_screen(play->machine);
    g_string_append(play->record, text);
    expect_match(text, pattern->str);
}

static gint compare_points(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint8 *points = data, first = *(const guint8 *)a, second = *(const guint8 *)b;
    return points[first] != points[second] ? points[second] - points[first] : first - second;
}

static void check_standings(Play *play, guint rounds_done)
{
    static const guint8 numbers[MAX_CARS] = {0, 1, 2, 3, 4, 5, 6, 7};
    g_autoptr(GByteArray) order = g_byte_array_append(g_byte_array_new(), numbers, MAX_CARS);
    g_byte_array_sort_with_data(order, compare_points, play->shown.points);
    gboolean is_over = rounds_done == G_N_ELEMENTS(tracks);
    g_autoptr(GString) expected = g_string_new(NULL);
    if (is_over)
        g_string_printf(expected, "CHAMPION: %s\nFINAL STANDINGS\n", drivers[*order->data]);
    else
        g_string_printf(expected, "STANDINGS\nAFTER ROUND %u OF 3\n", rounds_done);
    g_string_append(expected, "POS DRIVER POINTS\n");
    const char *players_place = NULL;
    for (guint place = 0; place < MAX_CARS; place++) {
        guint car = order->data[place];
        players_place = car == 0 ? places[place] : players_place;
        g_string_append_printf(expected, "%s %s %u\n", places[place], drivers[car],
                               play->shown.points[car]);
    }
    if (is_over)
        g_string_append_printf(expected, "YOU FINISH %s\n" GO_ON, players_place);
    else
        g_string_append_printf(expected, "NEXT: %s\n" GO_ON, play->tracks[rounds_done]->name);
    expect_screen(play, g_string_ascii_up(expected)->str);
}

static void test_championship(void)
{
    g_autoptr(GString) record = g_string_new(NULL);
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
    Play play = {.record = record};
    GameEntry entries[G_N_ELEMENTS(tracks)];
    for (guint i = 0; i < G_N_ELEMENTS(tracks); i++) {
        g_ptr_array_add(owned, track_of_json(tracks[i]));
        play.tracks[i] = owned->pdata[i];
        entries[i] = (GameEntry){play.tracks[i], stock_theme("coast"), NULL};
    }
    g_autoptr(Game) game = game_build_cup(entries, G_N_ELEMENTS(entries), NULL, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.ram = NEXT_RAM_2MB});
    play.machine = machine;
    next_machine_set_observer(machine, &(NextObserver){.mark = on_mark, .user_data = &play});

    watch_title_and_demo(&play);
    choose_championship(&play);
    pause_and_restart(&play);
    for (guint round = 1; round <= G_N_ELEMENTS(tracks); round++) {
        Control end = race(&play);
        run_pictures(&play, "", 30);
        check_results(&play, &end);
        tap(&play, "space");
        run_pictures(&play, "", 30);
        check_standings(&play, round);
        tap(&play, "space");
    }
    g_assert_cmpuint(play.shown.state, ==, STATE_TITLE);

    g_autoptr(GError) error = NULL;
    g_file_set_contents(g_test_get_filename(G_TEST_BUILT, "championship.txt", NULL), record->str,
                        (gssize)record->len, &error);
    g_assert_no_error(error);
    static const char *const seen[] = {"AUT HI",     "MAN LO",  "MAN HI",
                                       "POS 7/8",    "LAP 2/2", "FINAL LAP",
                                       "CHECKPOINT", "BEST 0:", "OUT OF TIME"};
    for (guint i = 0; i < G_N_ELEMENTS(seen); i++) {
        if (!strstr(record->str, seen[i]))
            g_error("The script never came to %s", seen[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/championship/scripted", test_championship);
    return g_test_run();
}
