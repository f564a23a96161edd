#include "play.h"

#include <stddef.h>
#include <string.h>

#include "../beam.h"
#include "../carry-on.h"
#include "../display.h"
#include "../draw/panel.h"
#include "../draw/picture.h"
#include "../draw/view.h"
#include "../input.h"
#include "../light/light.h"
#include "../saves/ghost.h"
#include "../saves/options.h"
#include "../screens/cup.h"
#include "../sound/sound.h"
#include "collide.h"
#include "nitro.h"
#include "player.h"
#include "race.h"
#include "road.h"
#include "vehicles.h"

/*
 * The race moves in ticks of 20 ms whatever the video's rate, so it plays alike in every mode.
 * Pictures are drawn between the last two ticks.
 */
#define TICK 16384 /* in units twice frame_time's */
#define MOST_FRAMES_OWED 8
#define DEMO_TICKS 1250

TrackRecord track;

static uint16_t since_tick;
static uint8_t lag; /* of the picture behind the last tick, in 256ths of one */
static uint8_t pause_choice;
static bool given_up;

void play_load_track(bool to_race)
{
    cup_bring_track(to_race);
    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    const Catalogue *catalogue = (const Catalogue *)(WINDOW_3 + TABLES_CATALOGUE);
    nextreg_write(REG_MMU3_53, catalogue->scene_page);
    memcpy(&track, (const void *)(WINDOW_3 + offsetof(Scene, track)), sizeof track);
    road_load();
    display_load_track();
    options_apply(to_race);
    panel_forget();
    if (to_race)
        traffic_load();
}

/* Rounded down, as the rivals' is. */
static uint16_t lag_of(uint16_t step)
{
    static uint16_t low;
    low = (uint8_t)step * lag;
    return (uint16_t)((uint8_t)(step >> 8) * lag) + (uint8_t)(low >> 8);
}

static void place_eye(void)
{
    lag = ~(uint8_t)(since_tick * (uint16_t)(65536 / TICK) >> 8);
    control.eye.x = player.place.x - scale_by_byte(lag, player_sidestep);
    control.eye.fraction = player.place.fraction - lag_of(player_step);
    control.eye.segment = player.place.segment;
    if (control.eye.fraction > player.place.fraction)
        control.eye.segment = (control.eye.segment ? control.eye.segment : road_ring) - 1;
}

static void reset_view(void)
{
    since_tick = TICK - 1;
    player_step = 0;
    player_sidestep = 0;
    collide_reset();
    place_eye();
    view_reset();
}

static uint8_t show_frame(void)
{
    if (track.features & FEATURE_LIGHT)
        light_follow();
    view_draw();
    mark(MARK_GAME);
    panel_draw(pause_choice); /* by now the beam is past it */
    picture_draw(lag);
    uint8_t frames = beam_wait();
    display_present();
    mark(MARK_SOUND);
    sound_frame(frames);
    mark(MARK_GAME);
    return frames;
}

static void stand_at_start_segment(void)
{
    memset(&player.place, 0, sizeof player.place);
    player.place.segment = control.start_segment;
}

static void start(bool from_grid)
{
    sound_music(MUSIC_NONE);
    sound_held = 0;
    control.paused = false;
    if (from_grid)
        race_start_on_grid();
    else
        race_start_here();
}

/* A race may begin on a stage's run-up, but not on its run-off. */
static void keep_on_the_road(void)
{
    if (road_ring || player.place.segment >= 0)
        player.place.segment = road_nearest(player.place.segment);
}

/* An edit leaves a race going, unless it changes the lap's length or the field. */
static void serve_host(void)
{
    host_command = COMMAND_HELD;
    while (host_command == COMMAND_HELD)
        beam_wait();
    bool going = control.state == STATE_RACING && !control.demo && !is_time_trial;
    uint16_t old_length = road_length;
    control.demo = is_time_trial = false;
    play_load_track(true);
    if (host_command == COMMAND_SEEK)
        stand_at_start_segment();
    keep_on_the_road();
    if (host_command != COMMAND_CARRY_ON &&
        (host_command != COMMAND_RELOAD || old_length != road_length))
        going = false;
    if (!going || n_cars != track.n_cars || player.lap > track.laps ||
        !track.stage_time != !control.time_left)
        start(host_command == COMMAND_GRID);
    reset_view();
    do {
        show_frame();
        host_command = COMMAND_SHOWN;
        while (host_command == COMMAND_SHOWN)
            beam_wait();
    } while (host_command == COMMAND_REDRAW);
}

static void restart(void)
{
    start(true);
    reset_view();
}

static void choose_in_pause(void)
{
    uint8_t before = pause_choice;
    if (input_pressed & INPUT_LEFT && pause_choice > PAUSE_RESUME)
        pause_choice--;
    if (input_pressed & INPUT_RIGHT && pause_choice < PAUSE_QUIT)
        pause_choice++;
    if (pause_choice != before)
        sound_play(SOUND_MOVE);
    if (!(input_pressed & INPUT_CONFIRM))
        return;
    control.paused = false;
    given_up = pause_choice == PAUSE_QUIT;
    if (pause_choice == PAUSE_RESTART)
        restart();
    else if (control.state == STATE_RACING)
        sound_music(MUSIC_RACE);
}

static void obey_keys(void)
{
    input_read();
    if (control.demo) {
        given_up = input_pressed || control.ticks >= DEMO_TICKS;
    } else if (input_pressed & INPUT_RESTART && control.state < STATE_FINISHED) {
        restart();
    } else if (control.paused) {
        choose_in_pause();
    } else if (input_pressed & INPUT_PAUSE && control.state < STATE_FINISHED) {
        control.paused = true;
        pause_choice = PAUSE_RESUME;
        sound_held = 0;
        sound_music(MUSIC_NONE);
    } else if ((input_pressed & INPUT_FIRE || nitro_count) && control.state == STATE_RACING) {
        nitro_obey_keys();
    }
}

static void let_frame_pass(void)
{
    since_tick = (frame_time >> 1) + since_tick;
    while (since_tick >= TICK) {
        since_tick -= TICK;
        race_tick(input_held);
    }
}

static void let_time_pass(uint8_t frames)
{
    if (frames > MOST_FRAMES_OWED)
        frames = MOST_FRAMES_OWED;
    for (; frames; frames--)
        let_frame_pass();
    place_eye();
    view_follow();
}

bool play_race(bool from_grid)
{
    display_start();
    play_load_track(true);
    /* A host that calls during a screen finds the car where it last was. */
    if (!from_grid && host_command != COMMAND_HOLD)
        stand_at_start_segment();
    keep_on_the_road();
    start(from_grid);
    reset_view();
    given_up = false;
    /* The first wait has counted the frames of setting up. */
    show_frame();
    for (uint8_t frames = 1; !given_up && !race_is_over(); frames = show_frame()) {
        for (; host_command == COMMAND_HOLD; frames = 1)
            serve_host();
        obey_keys();
        if (!control.paused)
            let_time_pass(frames);
    }
    sound_held = 0;
    return !given_up;
}
