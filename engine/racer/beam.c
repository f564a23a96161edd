#include "beam.h"

/* Starting later than this, a frame's patterns might not all be up before its first row. */
#define LATEST_START 22

#define TIME_OF(lines, line_cycles, megahertz)                                                     \
    ((uint16_t)((uint32_t)(lines) * (line_cycles)*1024 / ((megahertz)*625L)))

uint16_t frame_time;
uint16_t lines_below_view;

static uint16_t frame_lines;
static uint8_t frames;

static uint16_t count_lines(void)
{
    uint16_t line, last;
    while (beam_line() < 256) {
    }
    last = 0;
    while ((line = beam_line()) >= last)
        last = line;
    return last + 1;
}

static uint16_t time_of_frame(void)
{
    if (frame_lines >= 320)
        return TIME_OF(320, 1792, 28);
    if (frame_lines >= 312) /* HDMI's shorter lines and slower clock come to the same */
        return TIME_OF(312, 1792, 28);
    if (frame_lines >= 300)
        return TIME_OF(311, 1824, 28);
    if (frame_lines < 264)
        return TIME_OF(262, 1716, 27);
    bool short_lines = !(nextreg_read(REG_TIMING_03) & 0x20);
    return short_lines ? TIME_OF(264, 1792, 28) : TIME_OF(264, 1824, 28);
}

void beam_start(void)
{
    nextreg_write(REG_LINE_OFFSET_64, 0);
    nextreg_write(REG_INTERRUPT_MODE_C0, 0);
    nextreg_write(REG_INTERRUPT_LINE_23, VIEW_ROWS + 1);
    nextreg_write(REG_INTERRUPTS_22, 0x06); /* the line's alone */
    frame_lines = count_lines();
    frame_time = time_of_frame();
}

void beam_watch(void)
{
    uint16_t line = beam_line();
    if (line < VIEW_ROWS)
        line += frame_lines;
    line -= VIEW_ROWS;
    if (line < lines_below_view)
        frames++;
    lines_below_view = line;
}

uint8_t beam_wait(void)
{
    beam_watch();
    mark(MARK_IDLE);
    while (frames == 0 || lines_below_view > LATEST_START) {
        wait_for_interrupt();
        lines_below_view = UINT16_MAX;
        beam_watch();
    }
    uint8_t passed = frames;
    frames = 0;
    return passed;
}
