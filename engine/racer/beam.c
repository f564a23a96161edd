#include "beam.h"

#include "draw/savings.h"

/* Starting later than this, a frame's patterns might not all be up before its first row. */
#define LATEST_START 22

#define DISPLAY_TIMING 0x70 /* $03 */
#define LONG_LINES 0x20
#define PENTAGON 0x40
#define SIXTY_HERTZ 0x04 /* $05 */
#define VGA_SETTING 0x07 /* $11 */
#define HDMI 7           /* only on cores before 3.02, which have frames of their own for it */

#define TIME_OF(lines, line_cycles, megahertz)                                                     \
    ((uint16_t)((uint32_t)(lines) * (line_cycles)*1024 / ((megahertz)*625L)))
/* The part of a frame's time that a faster clock saves, in 65536ths. */
#define SAVED_AT(kilohertz) ((uint16_t)(65536L * ((kilohertz)-28000L) / (kilohertz)))

uint16_t frame_time;
uint8_t beam_road_lines; /* for deadline.s */

/* watch.s */
extern uint16_t beam_frame_lines, beam_place;
extern uint8_t beam_frames;

static uint8_t timing;

#define SET_FRAME(lines, line_cycles, megahertz)                                                   \
    (beam_frame_lines = (lines), beam_road_lines = ROAD_CYCLES / (line_cycles),                    \
     frame_time = TIME_OF(lines, line_cycles, megahertz))

static uint8_t read_timing(void)
{
    return (nextreg_read(REG_TIMING_03) & DISPLAY_TIMING) |
           (nextreg_read(REG_PERIPHERALS_05) & SIXTY_HERTZ);
}

static void take_up_timing(void)
{
    static const uint16_t saved[VGA_SETTING + 1] = {
        0,
        SAVED_AT(28571),
        SAVED_AT(29464),
        SAVED_AT(30000),
        SAVED_AT(31000),
        SAVED_AT(32000),
        SAVED_AT(33000),
        0,
    };
    timing = read_timing();
    uint8_t setting = nextreg_read(REG_VGA_11) & VGA_SETTING;
    if (setting == HDMI)
        timing &SIXTY_HERTZ ? SET_FRAME(262, 1716, 27) : SET_FRAME(312, 1728, 27);
    else if (timing & PENTAGON)
        SET_FRAME(320, 1792, 28);
    else if (timing & LONG_LINES)
        timing &SIXTY_HERTZ ? SET_FRAME(264, 1824, 28) : SET_FRAME(311, 1824, 28);
    else
        timing &SIXTY_HERTZ ? SET_FRAME(264, 1792, 28) : SET_FRAME(312, 1792, 28);
    frame_time -= scale_unsigned(frame_time, saved[setting]);
}

void beam_start(void)
{
    nextreg_write(REG_LINE_OFFSET_64, 0);
    nextreg_write(REG_INTERRUPT_LINE_23, VIEW_ROWS + 1);
    nextreg_write(REG_INTERRUPTS_22, 0x06); /* the line's alone */
    take_up_timing();
}

uint8_t beam_wait(void)
{
    /* F3 changes the timing at any moment, and the NMI button's menu the CPU's speed as well. */
    nextreg_set(REG_CPU_SPEED_07, CPU_28_MHZ);
    if (read_timing() != timing)
        take_up_timing();

    beam_watch();
    mark(MARK_IDLE);
    while (beam_frames == 0 || beam_place > LATEST_START) {
        if (wait_for_interrupt())
            beam_place = UINT16_MAX;
        beam_watch();
    }
    uint8_t passed = beam_frames;
    beam_frames = 0;
    return passed;
}
