#include "engine/next/machine.h"

typedef enum {
    PORT_NONE,
    PORT_ULA,
    PORT_TIMEX,
    PORT_PAGING_7FFD,
    PORT_PAGING_DFFD,
    PORT_PAGING_1FFD,
    PORT_DMA,
    PORT_ZILOG_DMA,
    PORT_PAD_1F,
    PORT_PAD_37,
    PORT_NEXTREG_SELECT,
    PORT_NEXTREG_DATA,
    PORT_LAYER2,
    PORT_SPRITE_SELECT,
    PORT_SPRITE_ATTRIBUTE,
    PORT_SPRITE_PATTERN,
    PORT_AY_SELECT,
    PORT_AY_DATA,
    PORT_UNMODELLED,
    N_PORTS,
} Port;

enum {
    FLOATING_BUS = 0xFF,
    ULA_EAR = 1 << 4,
    TIMEX_MODE = 0x3F,
    TIMEX_NO_INTERRUPT = 1 << 6,
    TIMEX_READABLE = 1 << 2, /* NextReg $08 */
    LAYER2_VISIBLE = 1 << 1,
    LAYER2_SETS_OFFSET = 1 << 4,
};

static Port decode_3b(uint8_t high)
{
    switch (high) {
    case 0x12:
        return PORT_LAYER2;
    case 0x24:
        return PORT_NEXTREG_SELECT;
    case 0x25:
        return PORT_NEXTREG_DATA;
    case 0x30:
        return PORT_SPRITE_SELECT;
    default:
        return PORT_UNMODELLED;
    }
}

/* The 128K's ports, which look at only a few address lines. */
static Port decode_fd(const NextMachine *m, uint16_t port)
{
    if (port >> 12 == 0x1)
        return PORT_PAGING_1FFD;
    if (port >> 12 == 0xD)
        return PORT_PAGING_DFFD;
    if (port & 0x8000)
        return !(port & 4) ? PORT_UNMODELLED : port & 0x4000 ? PORT_AY_SELECT : PORT_AY_DATA;
    return port & 0x4000 || m->beam.display != NEXT_DISPLAY_PLUS3 ? PORT_PAGING_7FFD : PORT_NONE;
}

static Port decode_address(const NextMachine *m, uint16_t port)
{
    switch (port & 0xFF) {
    case 0x0B:
        return PORT_ZILOG_DMA;
    case 0x1F:
        return PORT_PAD_1F;
    case 0x37:
        return PORT_PAD_37;
    case 0x3B:
        return decode_3b(port >> 8);
    case 0x57:
        return PORT_SPRITE_ATTRIBUTE;
    case 0x5B:
        return PORT_SPRITE_PATTERN;
    case 0x6B:
        return PORT_DMA;
    case 0xFF:
        return PORT_TIMEX;
    case 0xF1:
    case 0xF9:
        return PORT_UNMODELLED;
    default:
        if (!(port & 1))
            return PORT_ULA;
        return (port & 3) == 1 ? decode_fd(m, port) : PORT_UNMODELLED;
    }
}

static Port decode(const NextMachine *m, uint16_t address)
{
    /* Counting from 1, the bit of NextRegs $82 to $85 that can turn each port off. */
    static const uint8_t switches[N_PORTS] = {
        [PORT_TIMEX] = 1,
        [PORT_PAGING_7FFD] = 2,
        [PORT_PAGING_DFFD] = 3,
        [PORT_PAGING_1FFD] = 4,
        [PORT_DMA] = 6,
        [PORT_PAD_1F] = 7,
        [PORT_PAD_37] = 8,
        [PORT_SPRITE_SELECT] = 15,
        [PORT_SPRITE_ATTRIBUTE] = 15,
        [PORT_SPRITE_PATTERN] = 15,
        [PORT_LAYER2] = 16,
        [PORT_AY_SELECT] = 17,
        [PORT_AY_DATA] = 17,
        [PORT_ZILOG_DMA] = 26,
    };
    Port port = decode_address(m, address);
    unsigned bit = switches[port] - 1;
    return !switches[port] || m->regs[REG_PORTS_82 + bit / 8] >> bit % 8 & 1 ? port : PORT_NONE;
}

/* The value passes two latches on its way, so it is the one from a little before the CPU reads. */
static uint8_t read_nextreg(NextMachine *m, int64_t cycle)
{
    int64_t sampled = cycle + ((3 << m->cpu.clock_shift) + 1) / 2 - 2;
    uint8_t reg = m->selected_reg;
    bool is_line = reg == REG_LINE_HIGH_1E || reg == REG_LINE_LOW_1F;
    next_machine_catch_up(m, sampled + (is_line ? NEXT_COPPER_LAG : 0));
    return next_nextreg_read(m, reg, sampled);
}

static uint8_t read_timex(NextMachine *m)
{
    if (m->regs[REG_PERIPHERAL3_08] & TIMEX_READABLE)
        return (m->regs[REG_DISPLAY_69] & TIMEX_MODE) |
               (m->regs[REG_INTERRUPT_22] & INTERRUPT_FRAME_OFF ? TIMEX_NO_INTERRUPT : 0);
    next_warn(m, NEXT_WARNING_FLOATING_BUS);
    return FLOATING_BUS;
}

uint8_t next_ports_read(NextMachine *m, uint16_t address, int64_t cycle)
{
    Port port = decode(m, address);
    if (port == PORT_NEXTREG_DATA)
        return read_nextreg(m, cycle);
    next_machine_catch_up(m, cycle);
    switch (port) {
    case PORT_ULA:
        return 0xA0 | (m->sound.beeper & ULA_EAR) << 2 | next_input_keys(m, address >> 8);
    case PORT_TIMEX:
        return read_timex(m);
    case PORT_DMA:
    case PORT_ZILOG_DMA:
        return m->dma.holds_bus ? FLOATING_BUS : next_dma_read(m, port == PORT_ZILOG_DMA);
    case PORT_PAD_1F:
    case PORT_PAD_37:
        return next_input_pads(m, port == PORT_PAD_37);
    case PORT_NEXTREG_SELECT:
        return m->selected_reg;
    case PORT_LAYER2:
        return m->memory.overlay_123b |
               (m->regs[REG_DISPLAY_69] & DISPLAY_LAYER2_ON ? LAYER2_VISIBLE : 0);
    case PORT_SPRITE_SELECT:
        return next_sprites_read_status(m, cycle);
    case PORT_AY_DATA:
        if (!(address & 8))
            return next_sound_read_selection(m);
        return m->beam.display == NEXT_DISPLAY_PLUS3 ? next_sound_read(m) : FLOATING_BUS;
    case PORT_AY_SELECT:
        return next_sound_read(m);
    case PORT_UNMODELLED:
        next_warn_of_port(m, address, false);
        return FLOATING_BUS;
    default:
        return FLOATING_BUS;
    }
}

static void write_timex(NextMachine *m, uint8_t value, int64_t cycle)
{
    uint8_t display = next_nextreg_read(m, REG_DISPLAY_69, cycle);
    uint8_t *control = &m->regs[REG_INTERRUPT_22];
    next_nextreg_write(m, REG_DISPLAY_69, (display & ~TIMEX_MODE) | (value & TIMEX_MODE), cycle);
    *control =
        (*control & ~INTERRUPT_FRAME_OFF) | (value & TIMEX_NO_INTERRUPT ? INTERRUPT_FRAME_OFF : 0);
}

static void write_layer2(NextMachine *m, uint8_t value, int64_t cycle)
{
    uint8_t display = m->regs[REG_DISPLAY_69] & ~DISPLAY_LAYER2_ON;
    if (value & LAYER2_SETS_OFFSET) {
        m->memory.overlay_offset = value & 7;
    } else {
        m->memory.overlay_123b = value & 0xCD;
        next_video_store(m, REG_DISPLAY_69,
                         display | (value & LAYER2_VISIBLE ? DISPLAY_LAYER2_ON : 0), cycle);
    }
    next_memory_remap(m);
}

void next_ports_write(NextMachine *m, uint16_t address, uint8_t value, int64_t cycle)
{
    Port port = decode(m, address);
    int64_t latched = cycle + 1;
    next_machine_catch_up(m, latched);
    switch (port) {
    case PORT_ULA:
        next_ula_set_border(m, value & 7, latched);
        next_sound_set_beeper(m, value, latched);
        break;
    case PORT_TIMEX:
        write_timex(m, value, latched);
        break;
    case PORT_PAGING_7FFD:
        next_video_before_memory_write(m, NEXT_WATCH_ULA_AND_TILES, latched);
        next_memory_write_paging(m, &m->memory.paging_7ffd, value);
        break;
    case PORT_PAGING_DFFD:
        next_memory_write_paging(m, &m->memory.paging_dffd, value);
        break;
    case PORT_PAGING_1FFD:
        next_memory_write_paging(m, &m->memory.paging_1ffd, value);
        break;
    case PORT_DMA:
    case PORT_ZILOG_DMA:
        if (!m->dma.holds_bus)
            next_dma_write(m, value, port == PORT_ZILOG_DMA, cycle);
        break;
    case PORT_NEXTREG_SELECT:
        m->selected_reg = value;
        break;
    case PORT_NEXTREG_DATA:
        next_nextreg_request(m, m->selected_reg, value, cycle);
        break;
    case PORT_LAYER2:
        write_layer2(m, value, latched);
        break;
    case PORT_SPRITE_SELECT:
        next_sprites_select(m, value);
        break;
    case PORT_SPRITE_ATTRIBUTE:
        next_sprites_write_attribute(m, value, latched);
        break;
    case PORT_SPRITE_PATTERN:
        next_sprites_write_patterns(m, &value, 1, latched, 0);
        break;
    case PORT_AY_SELECT:
        next_sound_select(m, value, latched);
        break;
    case PORT_AY_DATA:
        next_sound_write(m, value, latched);
        break;
    case PORT_PAD_1F:
    case PORT_UNMODELLED:
        next_warn_of_port(m, address, true);
        break;
    default:
        break;
    }
}

unsigned next_ports_upload(NextMachine *m, uint16_t address, const uint8_t *bytes, unsigned count,
                           int64_t cycle, unsigned gap)
{
    switch (decode(m, address)) {
    case PORT_SPRITE_ATTRIBUTE:
        for (unsigned i = 0; i < count; i++)
            next_sprites_write_attribute(m, bytes[i], cycle + 1 + i * gap);
        return count;
    case PORT_SPRITE_PATTERN:
        next_sprites_write_patterns(m, bytes, count, cycle + 1, gap);
        return count;
    case PORT_NEXTREG_DATA:
        if (m->selected_reg != REG_COPPER_BYTE_60 && m->selected_reg != REG_COPPER_WORD_63)
            return 0;
        return next_copper_upload(m, m->selected_reg, bytes, count);
    default:
        return 0;
    }
}
