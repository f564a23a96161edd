/* The way through the game: title, demo, menu, races and championship. */
#include <string.h>

#include "beam.h"
#include "display.h"
#include "owner.h"
#include "race/play.h"
#include "race/race.h"
#include "sound/sound.h"

#define LAST_PAGE 223

static const uint8_t points_by_place[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};

static uint8_t n_tracks;
/* In the editor there is nothing to quit to. */
static bool has_host;

static bool host_calls(void)
{
    return host_command == COMMAND_HOLD;
}

/* A page that is not fitted reads as whatever was last on the bus, so something else goes between.
 */
static bool has_2mb(void)
{
    static volatile uint8_t elsewhere;
    volatile uint8_t *last = (volatile uint8_t *)WINDOW_1;
    nextreg_write(REG_MMU1_51, LAST_PAGE);
    uint8_t kept = *last;
    bool holds = true;
    for (uint8_t value = 0x55; value != 0xFF; value += 0x55) {
        *last = value;
        elsewhere = ~value;
        holds &= *last == value;
    }
    *last = kept;
    return holds;
}

static void prepare_screen(uint8_t state, uint8_t music)
{
    control.state = state;
    display_start();
    play_load_track(false);
    sound_music(music);
}

static void show_results(void)
{
    prepare_screen(STATE_RESULTS, MUSIC_RESULTS);
    screen_results(&race_results);
}

static void play_one(bool from_grid)
{
    if (play_race(from_grid))
        show_results();
}

static void award_points(void)
{
    race_results.championship = true;
    for (uint8_t place = 0; place < race_results.n_cars; place++) {
        uint8_t number = race_results.order[place];
        if (number == PLAYER && race_results.out_of_time)
            continue;
        race_results.points_won[number] = points_by_place[place];
        control.points[number] += points_by_place[place];
    }
}

static void play_championship(void)
{
    memset(control.points, 0, sizeof control.points);
    uint8_t field = 1;
    for (uint8_t round = 0; round < n_tracks && !host_calls(); round++) {
        control.track_index = round;
        if (!play_race(true))
            return;
        if (field < race_results.n_cars)
            field = race_results.n_cars;
        award_points();
        show_results();
        prepare_screen(STATE_STANDINGS, MUSIC_RESULTS);
        screen_standings(control.points, field, round + 1);
    }
}

static void play_from_menu(void)
{
    prepare_screen(STATE_MENU, MUSIC_TITLE);
    uint8_t choice = screen_menu();
    if (choice == MENU_BACK || host_calls())
        return;
    if (choice == MENU_CHAMPIONSHIP) {
        play_championship();
    } else {
        control.track_index = choice;
        play_one(true);
    }
}

static void play_demo(void)
{
    static uint8_t next_track;
    control.track_index = next_track;
    if (++next_track == n_tracks)
        next_track = 0;
    control.demo = true;
    play_race(true);
    control.demo = false;
}

static void offer_to_quit(void)
{
    prepare_screen(STATE_MENU, MUSIC_TITLE);
    if (screen_quit())
        owner_quit();
}

static void play_from_title(void)
{
    prepare_screen(STATE_TITLE, MUSIC_TITLE);
    uint8_t choice = screen_title(!has_host);
    if (host_calls())
        return;
    if (choice == TITLE_LEFT_ALONE)
        play_demo();
    else if (choice == TITLE_QUIT)
        offer_to_quit();
    else if (n_tracks > 1)
        play_from_menu();
    else
        play_one(true);
}

void main(void)
{
    has_host = host_calls();
    owner_borrow();
    system_start();
    screens_start();
    display_start();
    sound_start();
    beam_start();

    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    const Catalogue *catalogue = (const Catalogue *)(WINDOW_3 + TABLES_CATALOGUE);
    n_tracks = catalogue->n_tracks;
    if (catalogue->needs_2mb && !has_2mb()) {
        screen_needs_2mb();
        owner_quit();
    }

    if (control.skip_title)
        play_one(false);
    for (;;) {
        control.track_index = 0;
        if (host_calls())
            play_one(false);
        else
            play_from_title();
    }
}
