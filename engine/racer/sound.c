/* Sets the chips up, and turns frames into ticks. */
#include "sound-private.h"

#include "beam.h"

#define CHIPS_OFF 0x02  /* NextReg $06; the bit below is the owner's choice of AY or YM */
#define TURBOSOUND 0x02 /* NextReg $08 */
#define ALL_MONO 0xE0   /* NextReg $09 */

/* After a longer stall the sound carries on from where it was. */
#define MOST_FRAMES 12

uint8_t sound_ticks, sound_clock;

static uint16_t part_tick; /* in 4096ths */

void sound_start(void)
{
    nextreg_write(REG_PERIPHERALS_06, nextreg_read(REG_PERIPHERALS_06) & ~CHIPS_OFF);
    nextreg_write(REG_PERIPHERALS_08, nextreg_read(REG_PERIPHERALS_08) | TURBOSOUND);
    nextreg_write(REG_PERIPHERALS_09, nextreg_read(REG_PERIPHERALS_09) | ALL_MONO);
    engine_chip.mixer = TONES_ONLY;
    sound_send();
}

void sound_frame(uint8_t frames)
{
    if (frames > MOST_FRAMES)
        frames = MOST_FRAMES;
    uint16_t step = frame_time >> 3, time = part_tick;
    for (; frames; frames--)
        time += step;
    part_tick = time & 0x0FFF;
    sound_ticks = (uint8_t)(time >> 8) >> 4;
    sound_clock += sound_ticks;

    sound_advance_car();
    sound_advance_effect();
    sound_advance_music();
    sound_send();
}
