/* The way through the game: title, demo, menu, races and championship. */
#include <string.h>

#include "../display.h"
#include "../owner.h"
#include "../race/play.h"
#include "../race/race.h"
#include "../saves/card.h"
#include "../saves/ghost.h"
#include "../saves/records.h"
#include "../screens/own-car.h"
#include "kit.h"

static const uint8_t points_by_place[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};

static uint8_t n_tracks;
static bool has_host, is_release;

static bool host_calls(void)
{
    return host_command == COMMAND_HOLD;
}

static void prepare_screen(uint8_t state, uint8_t music)
{
    control.state = state;
    display_start();
    card_save();
    play_load_track(false);
    sound_music(music);
}

static void add_record(uint8_t table, uint32_t ticks)
{
    if (!has_host && !control.autopilot)
        records_add(table, ticks);
}

static void show_results(void)
{
    add_record(RECORDS_OF_RACES, race_results.best_laps[PLAYER]);
    prepare_screen(STATE_RESULTS, MUSIC_RESULTS);
    screen_results(&race_results);
}

static void show_credits(void)
{
    prepare_screen(STATE_CREDITS, MUSIC_TITLE);
    screen_credits();
}

static void crown_champion(void)
{
    if (!is_release || host_calls())
        return;
    prepare_screen(STATE_ENDING, MUSIC_RESULTS);
    screen_ending();
    show_credits();
}

/* Whoever wins a game's only track is its champion. */
static void play_one(bool from_grid)
{
    if (!play_race(from_grid))
        return;
    show_results();
    if (n_tracks == 1 && race_results.order[0] == PLAYER && !race_results.out_of_time)
        crown_champion();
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
    bool leads = false;
    for (uint8_t round = 0; round < n_tracks && !host_calls(); round++) {
        control.track_index = round;
        if (!play_race(true))
            return;
        if (field < race_results.n_cars)
            field = race_results.n_cars;
        award_points();
        show_results();
        prepare_screen(STATE_STANDINGS, MUSIC_RESULTS);
        leads = screen_standings(control.points, field, round + 1);
    }
    if (leads && control.points[PLAYER])
        crown_champion();
}

/* What is asked before a race or a championship. False if the player goes back. */
static bool get_ready(void)
{
    if (garage_count() > 1) {
        prepare_screen(STATE_MENU, MUSIC_TITLE);
        if (!screen_garage())
            return false;
    }
    if (!is_release || sound_music_off || sound_count_race_tunes() < 2)
        return true;
    prepare_screen(STATE_MENU, MUSIC_RACE);
    return screen_radio();
}

static void play_from_menu(void)
{
    prepare_screen(STATE_MENU, MUSIC_TITLE);
    uint8_t choice = screen_menu(false);
    if (choice == MENU_BACK || host_calls() || !get_ready())
        return;
    if (choice == MENU_CHAMPIONSHIP) {
        play_championship();
    } else {
        control.track_index = choice;
        play_one(true);
    }
}

/* A lap counts even if the player then gives up. */
static void play_time_trial(void)
{
    uint8_t choice = 0;
    if (n_tracks > 1) {
        prepare_screen(STATE_MENU, MUSIC_TITLE);
        choice = screen_menu(true);
    }
    if (choice == MENU_BACK || host_calls() || !get_ready())
        return;
    control.track_index = choice;
    display_start();
    card_load_ghost();
    trial_best = 0;
    is_time_trial = true;
    play_race(true);
    is_time_trial = false;
    if (!trial_best)
        return;
    add_record(RECORDS_OF_TRIALS, trial_best);
    prepare_screen(STATE_RESULTS, MUSIC_RESULTS);
    screen_trial_over(trial_best);
}

static void change_options(void)
{
    for (;;) {
        prepare_screen(STATE_MENU, MUSIC_TITLE);
        if (!screen_options())
            return;
        prepare_screen(STATE_MENU, MUSIC_TITLE);
        screen_keys();
    }
}

static void offer_more(void)
{
    uint8_t choice = 0;
    while (choice != MENU_BACK && !host_calls()) {
        control.track_index = 0;
        prepare_screen(STATE_MENU, MUSIC_TITLE);
        choice = screen_more(choice);
        if (choice == MORE_TIME_TRIAL) {
            play_time_trial();
        } else if (choice == MORE_RECORDS) {
            prepare_screen(STATE_MENU, MUSIC_TITLE);
            screen_records();
        } else if (choice == MORE_OPTIONS) {
            change_options();
        } else if (choice == MORE_CREDITS) {
            show_credits();
        }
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
    else if (choice == TITLE_MORE)
        offer_more();
    else if (n_tracks > 1)
        play_from_menu();
    else if (get_ready())
        play_one(true);
}

/* An editor looks at this one, so it comes round again however it ends. */
static void show_only(uint8_t screen)
{
    static const uint8_t states[] = {
        0, STATE_TITLE, STATE_MENU, STATE_CREDITS, STATE_ENDING, STATE_STANDINGS, STATE_MENU};
    prepare_screen(states[screen],
                   screen == ONLY_ENDING || screen == ONLY_STANDINGS ? MUSIC_RESULTS : MUSIC_TITLE);
    if (screen == ONLY_TITLE)
        screen_title(true);
    else if (screen == ONLY_MENU)
        screen_menu(false);
    else if (screen == ONLY_GARAGE)
        screen_garage();
    else if (screen == ONLY_CREDITS)
        screen_credits();
    else if (screen == ONLY_ENDING)
        screen_ending();
    else
        screen_standings(points_by_place, MAX_CARS, n_tracks - (n_tracks > 1));
}

void play_game(bool is_hosted)
{
    nextreg_write(REG_MMU2_52, PAGE_SCREEN_DATA);
    has_host = is_hosted;
    n_tracks = screen_data.n_tracks;
    is_release = screen_data.is_release;
    uint8_t only_screen = screen_data.only_screen;
    if (control.skip_title)
        play_one(false);
    for (;;) {
        control.track_index = 0;
        if (host_calls())
            play_one(false);
        else if (only_screen)
            show_only(only_screen);
        else
            play_from_title();
    }
}
