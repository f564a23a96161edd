/* The frame loop, and the commands that a host may give between frames. */
#include <string.h>

#include "beam.h"
#include "car.h"
#include "display.h"
#include "input.h"
#include "panel.h"
#include "road.h"
#include "stage.h"
#include "view.h"

TrackRecord track;

static void load_track(bool from_start)
{
    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    memcpy(&track, (const void *)(WINDOW_3 + TABLES_CATALOGUE), sizeof track);
    if (from_start) {
        car_stand(control.start_segment);
        control.laps_done = 0;
    }
    if (car.segment >= track.n_segments)
        car.segment = track.n_segments - 1;
    display_load_track();
    view_reset();
}

static void advance(uint8_t frames)
{
    road_map();
    input_read();
    uint8_t input = control.autopilot ? car_autopilot() : input_held;
    for (; frames; frames--) {
        car_drive(input);
        view_follow();
    }
}

static uint8_t show_frame(void)
{
    view_draw();
    mark(MARK_GAME);
    panel_draw(); /* by now the beam is past it */
    stage_draw();
    uint8_t frames = beam_wait();
    display_present();
    mark(MARK_GAME);
    return frames;
}

static void serve_host(void)
{
    control.command = COMMAND_HELD;
    while (control.command == COMMAND_HELD)
        beam_wait();
    load_track(control.command == COMMAND_SEEK);
    show_frame();
    control.command = COMMAND_SHOWN;
    while (control.command == COMMAND_SHOWN)
        show_frame();
}

void main(void)
{
    system_start();
    display_start();
    input_start();
    beam_start();
    load_track(true);
    show_frame();
    for (uint8_t frames = 1;; frames = show_frame()) {
        while (control.command == COMMAND_HOLD) {
            serve_host();
            frames = 1;
        }
        advance(frames);
    }
}
