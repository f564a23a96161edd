#include "engine/next/machine.h"

enum {
    VGA_CLOCK = 28000000,
    HDMI_CLOCK = 27000000,
    LAST_SCREEN_LINE = NEXT_SCREEN_HEIGHT - NEXT_SCREEN_BORDER - 1,
    /* Cycles before the start of a line. */
    SCREEN_EDGE_LEAD = (NEXT_SCREEN_BORDER - NEXT_LINE_START_PIXELS) * NEXT_PIXEL_CYCLES,
    ROW_LEAD = SCREEN_EDGE_LEAD + 32 * NEXT_PIXEL_CYCLES,
    SPRITES_LEAD = SCREEN_EDGE_LEAD + 1,
    /* Cycles after it. */
    LINE_INTERRUPT_DELAY = 256 * NEXT_PIXEL_CYCLES,
};

typedef struct {
    const char *name;
    unsigned lines;
    unsigned line_cycles;
    unsigned sync_line; /* the first of the vertical blank, where a change of timing acts */
    unsigned interrupt_line;
    unsigned display;
    bool is_60hz;
    unsigned clock;
} Mode;

static const Mode modes[NEXT_N_TIMINGS] = {
    [NEXT_TIMING_48] = {"48", 312, 1792, 248, 248, NEXT_DISPLAY_48, false, VGA_CLOCK},
    [NEXT_TIMING_128] = {"128", 311, 1824, 247, 248, NEXT_DISPLAY_128, false, VGA_CLOCK},
    [NEXT_TIMING_PENTAGON] = {"pentagon", 320, 1792, 240, 239, NEXT_DISPLAY_PENTAGON, false,
                              VGA_CLOCK},
    [NEXT_TIMING_HDMI] = {"hdmi", 312, 1728, 256, 256, NEXT_DISPLAY_48, false, HDMI_CLOCK},
    [NEXT_TIMING_48_60] = {"48-60", 264, 1792, 224, 224, NEXT_DISPLAY_48, true, VGA_CLOCK},
    [NEXT_TIMING_128_60] = {"128-60", 264, 1824, 224, 224, NEXT_DISPLAY_128, true, VGA_CLOCK},
    [NEXT_TIMING_HDMI_60] = {"hdmi-60", 262, 1716, 224, 235, NEXT_DISPLAY_48, true, HDMI_CLOCK},
};

const char *next_timing_name(NextTiming timing)
{
    return modes[timing].name;
}

unsigned next_timing_lines(NextTiming timing)
{
    return modes[timing].lines;
}

unsigned next_timing_line_cycles(NextTiming timing)
{
    return modes[timing].line_cycles;
}

unsigned next_timing_frame_cycles(NextTiming timing)
{
    return modes[timing].lines * modes[timing].line_cycles;
}

bool next_timing_is_hdmi(NextTiming timing)
{
    return modes[timing].clock == HDMI_CLOCK;
}

unsigned next_timing_clock(NextTiming timing, unsigned vga)
{
    static const unsigned vga_clocks[NEXT_MAX_VGA + 1] = {VGA_CLOCK, 28571429, 29464286, 30000000,
                                                          31000000,  32000000, 33000000};
    return next_timing_is_hdmi(timing) ? HDMI_CLOCK : vga_clocks[MIN(vga, NEXT_MAX_VGA)];
}

double next_timing_frame_rate(NextTiming timing)
{
    return (double)modes[timing].clock / next_timing_frame_cycles(timing);
}

/* The timing that NextRegs $03 and $05 ask for. On HDMI only the frame rate can be chosen. */
static NextTiming requested_timing(const NextMachine *m, unsigned display)
{
    bool is_60hz = m->regs[REG_PERIPHERAL1_05] & PERIPHERAL1_60HZ;
    if (next_timing_is_hdmi(m->beam.timing))
        return is_60hz ? NEXT_TIMING_HDMI_60 : NEXT_TIMING_HDMI;
    if (display == NEXT_DISPLAY_PENTAGON)
        return NEXT_TIMING_PENTAGON;
    if (display == NEXT_DISPLAY_48)
        return is_60hz ? NEXT_TIMING_48_60 : NEXT_TIMING_48;
    return is_60hz ? NEXT_TIMING_128_60 : NEXT_TIMING_128;
}

static void adopt_requested_timing(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    beam->display = m->regs[REG_MACHINE_03] >> 4 & 7;
    beam->timing = requested_timing(m, beam->display);
    beam->line = modes[beam->timing].sync_line;
}

static unsigned frame_interrupt_delay(const NextBeam *beam)
{
    static const unsigned pixels[] = {
        [NEXT_DISPLAY_128] = 4, [NEXT_DISPLAY_PLUS3] = 2, [NEXT_DISPLAY_PENTAGON] = 323};
    return next_timing_is_hdmi(beam->timing) ? 0 : pixels[beam->display] * NEXT_PIXEL_CYCLES;
}

/* The screen row of a line; rows from NEXT_SCREEN_HEIGHT on are not shown. */
static unsigned row_of_line(const NextBeam *beam, unsigned line)
{
    return (line + NEXT_SCREEN_BORDER) % modes[beam->timing].lines;
}

static void schedule_line(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    const Mode *mode = &modes[beam->timing];
    beam->due[NEXT_EVENT_SPRITES] = beam->line_start - SPRITES_LEAD;
    beam->due[NEXT_EVENT_COUNTER] = beam->line_start + NEXT_COPPER_LAG;
    beam->due[NEXT_EVENT_LINE_INTERRUPT] = beam->line_start + LINE_INTERRUPT_DELAY;
    beam->due[NEXT_EVENT_ROW] = beam->line_start + mode->line_cycles - ROW_LEAD;
    if (beam->line == mode->interrupt_line)
        beam->due[NEXT_EVENT_FRAME_INTERRUPT] = beam->line_start + frame_interrupt_delay(beam);
    next_video_start_row(m, row_of_line(beam, beam->line), beam->line_start - SCREEN_EDGE_LEAD);
}

static void start_row(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    const Mode *mode = &modes[beam->timing];
    next_video_finish_row(m);
    if (beam->line == LAST_SCREEN_LINE)
        beam->frames++;
    beam->line_start += mode->line_cycles;
    beam->line = (beam->line + 1) % mode->lines;
    if (beam->line == mode->sync_line)
        adopt_requested_timing(m);
    schedule_line(m);
}

static void count_line(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    if (beam->line == 0)
        beam->counter = m->regs[REG_LINE_OFFSET_64];
    else if (beam->counter == modes[beam->timing].lines - 1)
        beam->counter = 0;
    else
        beam->counter = (beam->counter + 1) & 511;
    next_copper_start_line(m);
}

/* Line interrupt N comes at the end of line N-1. */
static bool is_interrupt_line(const NextMachine *m)
{
    unsigned line = (m->regs[REG_INTERRUPT_22] & 1) << 8 | m->regs[REG_INTERRUPT_LINE_23];
    return m->beam.counter == (line ? line : modes[m->beam.timing].lines) - 1;
}

/* The sprite engine's row counter starts two rows above the screen, and wraps at 512. */
static unsigned next_sprite_row(const NextBeam *beam)
{
    return (row_of_line(beam, beam->line + 2) - 1) & 511;
}

static void find_next_event(NextBeam *beam)
{
    NextEvent next = 0;
    int64_t due = beam->due[0];
    for (NextEvent event = 1; event < NEXT_N_EVENTS; event++) {
        next = beam->due[event] < due ? event : next;
        due = MIN(beam->due[event], due);
    }
    beam->next = next;
    beam->next_due = due;
}

void next_beam_book(NextMachine *m, NextEvent event, int64_t cycle)
{
    m->beam.due[event] = cycle;
    find_next_event(&m->beam);
}

int64_t next_beam_cpu_deadline(const NextMachine *m)
{
    const NextBeam *beam = &m->beam;
    const Mode *mode = &modes[beam->timing];
    /* These lines end the frame, may change the timing, and lead to the frame interrupt. */
    if (beam->line >= LAST_SCREEN_LINE && beam->line <= mode->interrupt_line)
        return beam->next_due;
    int64_t deadline = MIN(beam->due[NEXT_EVENT_COUNTER], beam->due[NEXT_EVENT_BUTTON]);
    if (m->regs[REG_INTERRUPT_22] & INTERRUPT_LINE_ON && is_interrupt_line(m))
        deadline = MIN(deadline, beam->due[NEXT_EVENT_LINE_INTERRUPT]);
    return MIN(deadline, beam->line_start + mode->line_cycles + NEXT_COPPER_LAG);
}

void next_beam_step(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    int64_t cycle = beam->due[beam->next];
    uint8_t control = m->regs[REG_INTERRUPT_22];
    beam->due[beam->next] = NEXT_NEVER;
    switch (beam->next) {
    case NEXT_EVENT_ROW:
        start_row(m);
        break;
    case NEXT_EVENT_SPRITES:
        next_sprites_start_row(m, next_sprite_row(beam), cycle);
        break;
    case NEXT_EVENT_COUNTER:
        count_line(m);
        break;
    case NEXT_EVENT_LINE_INTERRUPT:
        if (control & INTERRUPT_LINE_ON && is_interrupt_line(m))
            next_interrupts_raise(m, NEXT_SOURCE_LINE, cycle);
        break;
    case NEXT_EVENT_BUTTON:
        next_buttons_run(m, cycle);
        break;
    default:
        if (!(control & INTERRUPT_FRAME_OFF))
            next_interrupts_raise(m, NEXT_SOURCE_FRAME, cycle);
        break;
    }
    find_next_event(beam);
}

void next_beam_power_on(NextMachine *m)
{
    NextBeam *beam = &m->beam;
    const Mode *mode = &modes[m->config.timing];
    beam->timing = m->config.timing;
    beam->clock = next_timing_clock(beam->timing, m->config.vga);
    beam->display = mode->display;
    m->regs[REG_MACHINE_03] |= mode->display << 4;
    m->regs[REG_PERIPHERAL1_05] |= mode->is_60hz ? PERIPHERAL1_60HZ : 0;
    m->regs[REG_VIDEO_TIMING_11] =
        next_timing_is_hdmi(beam->timing) ? 7 : MIN(m->config.vga, NEXT_MAX_VGA);

    /* Starting where a frame ends makes the first frame as long as the rest. */
    beam->line = LAST_SCREEN_LINE + 1;
    beam->counter = LAST_SCREEN_LINE;
    beam->line_start = ROW_LEAD;
    beam->due[NEXT_EVENT_FRAME_INTERRUPT] = beam->due[NEXT_EVENT_BUTTON] = NEXT_NEVER;
    schedule_line(m);
    find_next_event(beam);
}
