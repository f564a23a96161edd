#include "engine/next/machine.h"

enum {
    MODE_STOPPED,
    MODE_LOOP,
    MODE_RESUME,
    MODE_EACH_FRAME,
};

enum {
    N_INSTRUCTIONS = NEXT_COPPER_BYTES / 2,
    WAIT = 0x8000,
    MOVE_CYCLES = 2,
};

void next_copper_power_on(NextMachine *m)
{
    m->copper.due = m->copper.mode_due = NEXT_NEVER;
    m->copper.last_write = -1;
    m->copper.mode = MODE_STOPPED;
    m->copper.upload_address = 0;
}

/* In its frame mode the copper is held at its first instruction for the first pixel of line 0. */
static void hold_for_restart(NextMachine *m)
{
    NextCopper *copper = &m->copper;
    int64_t release = copper->line_start + NEXT_PIXEL_CYCLES;
    if (copper->mode == MODE_EACH_FRAME && m->beam.counter == 0 && copper->due < release) {
        copper->index = 0;
        copper->due = release;
    }
}

void next_copper_start_line(NextMachine *m)
{
    NextCopper *copper = &m->copper;
    copper->line_start = m->beam.line_start + NEXT_COPPER_LAG;
    if (copper->mode == MODE_STOPPED)
        return;
    copper->due = MAX(copper->line_start, copper->last_write + MOVE_CYCLES);
    hold_for_restart(m);
}

static void change_mode(NextMachine *m)
{
    NextCopper *copper = &m->copper;
    unsigned mode = m->regs[REG_COPPER_CONTROL_62] >> 6;
    if (mode != copper->mode) {
        copper->mode = mode;
        copper->due = mode == MODE_STOPPED ? NEXT_NEVER : copper->mode_due + 1;
        if (mode == MODE_LOOP || mode == MODE_EACH_FRAME)
            copper->index = 0;
        hold_for_restart(m);
    }
    copper->mode_due = NEXT_NEVER;
}

static void report_write(const NextMachine *m, uint8_t reg, uint8_t value)
{
    const NextBeam *beam = &m->beam;
    unsigned lines = next_timing_lines(beam->timing);
    int64_t place = m->copper.due - beam->line_start - NEXT_LINE_START_PIXELS * NEXT_PIXEL_CYCLES;
    NextCopperWrite write = {beam->line, 0, m->copper.index, reg, value};
    if (place < 0) {
        place += next_timing_line_cycles(beam->timing);
        write.line = (write.line + lines - 1) % lines;
    }
    write.pixel = place / NEXT_PIXEL_CYCLES;
    m->host.observer.copper_write(&write, m->host.observer.user_data);
}

/* The first cycle at which this WAIT passes, if that is on the current line. */
static int64_t wait_end(const NextMachine *m, unsigned instruction)
{
    unsigned pixel = ((instruction >> 9 & 63) * 8 + NEXT_LINE_START_PIXELS) & 511;
    if ((instruction & 511) != m->beam.counter)
        return NEXT_NEVER;
    return m->copper.line_start + pixel * NEXT_PIXEL_CYCLES;
}

static void step(NextMachine *m)
{
    NextCopper *copper = &m->copper;
    uint8_t reg = copper->list[2 * copper->index];
    uint8_t value = copper->list[2 * copper->index + 1];
    unsigned instruction = reg << 8 | value;
    if (instruction & WAIT) {
        int64_t end = wait_end(m, instruction);
        if (end > copper->due) {
            copper->due = end;
            return;
        }
        copper->due++;
    } else if (reg == 0) {
        copper->due++;
    } else {
        if (m->host.observer.copper_write)
            report_write(m, reg, value);
        copper->last_write = copper->due;
        next_nextreg_write(m, reg, value, copper->due);
        copper->due = copper->last_write + MOVE_CYCLES;
    }
    copper->index = (copper->index + 1) % N_INSTRUCTIONS;
}

void next_copper_run(NextMachine *m, int64_t end)
{
    NextCopper *copper = &m->copper;
    while (next_copper_due(copper) < end) {
        if (copper->mode_due <= copper->due)
            change_mode(m);
        else
            step(m);
    }
}

/* A waiting copper reads its instruction afresh every cycle. */
static bool reads_next_upload(const NextCopper *copper)
{
    return copper->mode != MODE_STOPPED && copper->upload_address / 2 == copper->index;
}

static void upload(NextCopper *copper, uint8_t value, bool whole_words)
{
    unsigned address = copper->upload_address;
    bool is_low = address & 1;
    if (!is_low)
        copper->high_byte = value;
    if (is_low && whole_words)
        copper->list[address - 1] = copper->high_byte;
    if (is_low || !whole_words)
        copper->list[address] = value;
    copper->upload_address = (address + 1) % NEXT_COPPER_BYTES;
}

unsigned next_copper_upload(NextMachine *m, uint8_t reg, const uint8_t *bytes, unsigned count)
{
    unsigned done = 0;
    while (done < count && !reads_next_upload(&m->copper))
        upload(&m->copper, bytes[done++], reg == REG_COPPER_WORD_63);
    return done;
}

void next_copper_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    NextCopper *copper = &m->copper;
    if (reg == REG_COPPER_ADDRESS_61) {
        copper->upload_address = (copper->upload_address & 0x700) | value;
    } else if (reg == REG_COPPER_CONTROL_62) {
        copper->upload_address = (value & 7) << 8 | (copper->upload_address & 0xFF);
        copper->mode_due = MIN(copper->mode_due, cycle + NEXT_COPPER_LAG);
        m->regs[reg] = value & 0xC0;
    } else {
        if (reads_next_upload(copper))
            copper->due = MIN(copper->due, cycle + NEXT_COPPER_LAG);
        upload(copper, value, reg == REG_COPPER_WORD_63);
    }
    m->deadline = MIN(m->deadline, next_copper_due(copper));
}
