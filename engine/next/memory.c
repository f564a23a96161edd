#include "engine/next/machine.h"

enum {
    PAGE_BANK5 = 10,
    PAGE_INTERNAL = 14,
    OVERLAY_WRITES = 1 << 0, /* port $123B */
    OVERLAY_READS = 1 << 2,
    OVERLAY_SHADOW = 1 << 3,
    OVERLAY_ALL_48K = 3,
    PAGING_ALL_RAM = 1 << 0, /* port $1FFD */
    OPCODE_NOP = 0x00,
    PREFIX_ED = 0xED,
    OPCODE_RETN = 0x45,
    OPCODE_EI = 0xFB,
    OPCODE_RET = 0xC9,
    IM1_HANDLER = 0x38,
};

unsigned next_machine_n_pages(const NextMachine *machine)
{
    return machine->config.ram == NEXT_RAM_2MB ? NEXT_PAGES_2MB : NEXT_PAGES_1MB;
}

const uint8_t *next_memory_sram(const NextMachine *m, unsigned page)
{
    return page < next_machine_n_pages(m) ? m->memory.sram[page] : m->memory.floating;
}

static bool is_internal(unsigned page)
{
    return page / 2 == PAGE_BANK5 / 2 || page == PAGE_INTERNAL;
}

const uint8_t *next_machine_page(const NextMachine *machine, unsigned page)
{
    const NextMemory *memory = &machine->memory;
    if (page == PAGE_INTERNAL)
        return memory->page14;
    if (is_internal(page))
        return memory->bank5 + (page - PAGE_BANK5) * NEXT_PAGE_SIZE;
    return page < next_machine_n_pages(machine) ? memory->sram[page] : NULL;
}

void next_machine_write(NextMachine *machine, unsigned page, size_t offset, const void *bytes,
                        size_t size)
{
    size_t start = (size_t)page * NEXT_PAGE_SIZE + offset;
    if (start + size > (size_t)next_machine_n_pages(machine) * NEXT_PAGE_SIZE)
        return;
    for (size_t done = 0, part; done < size; done += part) {
        size_t within = (start + done) % NEXT_PAGE_SIZE;
        uint8_t *target = (uint8_t *)next_machine_page(machine, (start + done) / NEXT_PAGE_SIZE);
        part = MIN(size - done, NEXT_PAGE_SIZE - within);
        memcpy(target + within, (const uint8_t *)bytes + done, part);
    }
}

uint8_t next_machine_peek(const NextMachine *machine, uint16_t address)
{
    const uint8_t *page = machine->map.read[address >> NEXT_SLOT_SHIFT];
    return page ? page[address & NEXT_PAGE_MASK] : 0xFF;
}

static void map_sram_reads(NextMachine *m, unsigned slot, unsigned page)
{
    m->map.read[slot] = next_memory_sram(m, page);
    m->map.wait[slot] = m->cpu.clock_shift == 0 && page < NEXT_PAGES_2MB;
}

static void map_sram_writes(NextMachine *m, unsigned slot, unsigned page)
{
    bool is_fitted = page < next_machine_n_pages(m);
    m->map.write[slot] = is_fitted ? m->memory.sram[page] : m->memory.discarded;
    m->map.watchers[slot] = next_layer2_shows_page(m, page) ? NEXT_WATCH_LAYER2 : 0;
}

static void map_page(NextMachine *m, unsigned slot, unsigned page)
{
    NextMap *map = &m->map;
    map_sram_reads(m, slot, page);
    map_sram_writes(m, slot, page);
    if (is_internal(page)) {
        map->read[slot] = map->write[slot] = (uint8_t *)next_machine_page(m, page);
        map->watchers[slot] =
            page != PAGE_INTERNAL || m->memory.shows_page14 ? NEXT_WATCH_ULA_AND_TILES : 0;
        if (page == PAGE_INTERNAL)
            map->wait[slot] = 0;
    } else if (slot < 2 && page >= NEXT_PAGES_2MB) {
        map->read[slot] = NULL;
        map->wait[slot] = m->cpu.clock_shift == 0;
    }
}

static void map_overlay(NextMachine *m)
{
    uint8_t overlay = m->memory.overlay_123b;
    unsigned third = overlay >> 6;
    unsigned bank = m->regs[overlay & OVERLAY_SHADOW ? REG_LAYER2_SHADOW_13 : REG_LAYER2_BANK_12] +
                    m->memory.overlay_offset + (third == OVERLAY_ALL_48K ? 0 : third);
    for (unsigned slot = 0; slot < (third == OVERLAY_ALL_48K ? 6 : 2); slot++) {
        if (overlay & OVERLAY_READS)
            map_sram_reads(m, slot, 2 * bank + slot);
        if (overlay & OVERLAY_WRITES)
            map_sram_writes(m, slot, 2 * bank + slot);
    }
}

/* Whatever lies over the MMU's pages. */
static void map_covers(NextMachine *m)
{
    if (m->memory.overlay_123b & (OVERLAY_READS | OVERLAY_WRITES))
        map_overlay(m);
    if (m->memory.has_boot_rom || m->nmi.has_rom)
        m->map.read[0] = m->map.read[1] = NULL;
}

void next_memory_remap(NextMachine *m)
{
    m->memory.shows_page14 |=
        m->memory.paging_7ffd & PAGING_SHADOW_SCREEN ||
        (m->regs[REG_TILE_MAP_6E] | m->regs[REG_TILE_PATTERNS_6F]) & TILES_IN_PAGE_14;
    for (unsigned slot = 0; slot < NEXT_N_SLOTS; slot++)
        map_page(m, slot, m->regs[REG_MMU_50 + slot]);
    map_covers(m);
}

void next_memory_set_page(NextMachine *m, unsigned slot, uint8_t page)
{
    m->regs[REG_MMU_50 + slot] = page;
    map_page(m, slot, page);
    map_covers(m);
}

void next_memory_power_on(NextMachine *m)
{
    NextMemory *memory = &m->memory;
    memory->paging_7ffd = memory->paging_1ffd = memory->paging_dffd = 0;
    memory->overlay_123b = memory->overlay_offset = 0;
    next_memory_remap(m);
}

/* Every ROM routine returns at once, so that the program may carry on after the warning. */
static uint8_t read_rom(NextMachine *m, uint16_t address, bool is_opcode)
{
    NextWarning warning = is_opcode ? NEXT_WARNING_ROM_CALL : NEXT_WARNING_ROM_READ;
    next_warn_at(m, m->memory.has_boot_rom ? NEXT_WARNING_BOOT_ROM : warning, address);
    if (!is_opcode)
        return 0xFF;
    return address == IM1_HANDLER ? OPCODE_EI : OPCODE_RET;
}

uint8_t next_memory_fetch(NextMachine *m, uint16_t address)
{
    const uint8_t *page = m->map.read[address >> NEXT_SLOT_SHIFT];
    if (m->nmi.has_rom)
        return address == NEXT_NMI_HANDLER ? PREFIX_ED : OPCODE_RETN;
    if (!page && address == NEXT_ESXDOS_ENTRY && m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON) {
        m->esxdos.is_called = true;
        m->deadline = 0;
        return OPCODE_NOP;
    }
    if (!page)
        return read_rom(m, address, true);
    if (address == 0 && m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON)
        next_warn(m, NEXT_WARNING_AUTOMAP);
    return page[address & NEXT_PAGE_MASK];
}

uint8_t next_memory_read(NextMachine *m, uint16_t address)
{
    const uint8_t *page = m->map.read[address >> NEXT_SLOT_SHIFT];
    return page ? page[address & NEXT_PAGE_MASK] : read_rom(m, address, false);
}

void next_memory_write(NextMachine *m, uint16_t address, uint8_t value, int64_t cycle)
{
    unsigned slot = address >> NEXT_SLOT_SHIFT;
    uint8_t *byte = &m->map.write[slot][address & NEXT_PAGE_MASK];
    if (m->map.watchers[slot] && *byte != value) {
        next_machine_catch_up(m, cycle);
        next_video_before_memory_write(m, m->map.watchers[slot], cycle);
    }
    *byte = value;
}

static void map_bank(NextMachine *m, unsigned quarter, unsigned bank)
{
    m->regs[REG_MMU_50 + 2 * quarter] = 2 * bank;
    m->regs[REG_MMU_50 + 2 * quarter + 1] = 2 * bank + 1;
}

static void apply_paging(NextMachine *m, bool was_all_ram, bool sets_top_bank)
{
    static const uint8_t all_ram_banks[4][4] = {
        {0, 1, 2, 3}, {4, 5, 6, 7}, {4, 5, 6, 3}, {4, 7, 6, 3}};
    const NextMemory *memory = &m->memory;
    if (memory->paging_1ffd & PAGING_ALL_RAM) {
        for (unsigned quarter = 0; quarter < 4; quarter++)
            map_bank(m, quarter, all_ram_banks[memory->paging_1ffd >> 1 & 3][quarter]);
    } else {
        m->regs[REG_MMU_50] = m->regs[REG_MMU_50 + 1] = NEXT_PAGE_ROM;
        if (was_all_ram) {
            map_bank(m, 1, 5);
            map_bank(m, 2, 2);
        }
        if (was_all_ram || sets_top_bank)
            map_bank(m, 3, (memory->paging_dffd & 15) << 3 | (memory->paging_7ffd & 7));
    }
    next_memory_remap(m);
}

void next_memory_write_paging(NextMachine *m, uint8_t *port, uint8_t value)
{
    bool was_all_ram = m->memory.paging_1ffd & PAGING_ALL_RAM;
    if (m->memory.paging_7ffd & PAGING_LOCKED)
        return;
    *port = value;
    apply_paging(m, was_all_ram, true);
}

void next_memory_write_mapping(NextMachine *m, uint8_t value)
{
    NextMemory *memory = &m->memory;
    bool was_all_ram = memory->paging_1ffd & PAGING_ALL_RAM;
    bool sets_top_bank = value & 8;
    if (sets_top_bank) {
        memory->paging_7ffd = (memory->paging_7ffd & ~7) | (value >> 4 & 7);
        memory->paging_dffd = value >> 7;
    }
    if (!(value & 4))
        memory->paging_7ffd = (memory->paging_7ffd & ~0x10) | (value & 1) << 4;
    memory->paging_1ffd = (value & 3) << 1 | (value >> 2 & 1);
    apply_paging(m, was_all_ram, sets_top_bank);
}

uint8_t next_memory_read_mapping(const NextMachine *m)
{
    const NextMemory *memory = &m->memory;
    unsigned all_ram = memory->paging_1ffd & PAGING_ALL_RAM;
    unsigned low_bit = (all_ram ? memory->paging_1ffd >> 1 : memory->paging_7ffd >> 4) & 1;
    return (memory->paging_dffd & 1) << 7 | (memory->paging_7ffd & 7) << 4 | 8 | all_ram << 2 |
           (memory->paging_1ffd >> 1 & 2) | low_bit;
}
