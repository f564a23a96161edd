#include "pace.h"

#include "../beam.h"
#include "../input.h"
#include "../sound/sound.h"

#define TICK 0x8000 /* in frame_time's units */

uint16_t pace_ticks;

static uint16_t part_tick;
static uint8_t frames, frames_sounded;

void pace_start(void)
{
    pace_ticks = 0;
    part_tick = 0;
}

void pace_keep(void)
{
    if (beam_watch()) {
        sound_frame(1);
        frames_sounded++;
    }
}

void pace_wait(void)
{
    frames = beam_wait();
    mark(MARK_GAME);
}

bool pace_serve(void)
{
    if (frames > frames_sounded)
        sound_frame(frames - frames_sounded);
    frames_sounded = 0;
    for (; frames; frames--) {
        /* In halves, since the longest frame and a part of a tick would overflow. */
        for (part_tick += frame_time / 2; part_tick >= TICK / 2; part_tick -= TICK / 2)
            pace_ticks++;
    }
    input_read();
    return control.command != COMMAND_HOLD;
}
