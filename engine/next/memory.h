/* RAM, the MMU, the 128K paging ports and Layer 2's overlay on low memory. There is no ROM. */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_N_SLOTS = 8,
    NEXT_SLOT_SHIFT = 13,
    NEXT_PAGE_MASK = NEXT_PAGE_SIZE - 1,
    NEXT_PAGE_ROM = 0xFF,
};

/* Layers that read a page as the beam moves, and so must catch up before it changes. */
typedef enum {
    NEXT_WATCH_LAYER2 = 1 << 0,
    NEXT_WATCH_ULA_AND_TILES = 1 << 1,
} NextWatchers;

/* The 64 KB that the CPU and the DMA see. */
typedef struct {
    const uint8_t *read[NEXT_N_SLOTS]; /* NULL for ROM */
    uint8_t *write[NEXT_N_SLOTS];
    uint8_t wait[NEXT_N_SLOTS]; /* cycles added to a read */
    uint8_t watchers[NEXT_N_SLOTS];
} NextMap;

typedef struct {
    uint8_t paging_7ffd;
    uint8_t paging_1ffd;
    uint8_t paging_dffd;
    uint8_t overlay_123b;
    uint8_t overlay_offset;
    bool shows_page14; /* or ever has; until then programs write to it at full speed */
    bool has_boot_rom; /* over reads of the first two slots */
    /* Pages 10, 11 and 14 are inside the FPGA. Only Layer 2 sees the SRAM that they hide. */
    _Alignas(uint64_t) uint8_t bank5[2 * NEXT_PAGE_SIZE]; /* hosts read records in pages */
    uint8_t page14[NEXT_PAGE_SIZE];
    uint8_t sram[NEXT_PAGES_2MB][NEXT_PAGE_SIZE];
    uint8_t floating[NEXT_PAGE_SIZE];  /* read where no page is fitted */
    uint8_t discarded[NEXT_PAGE_SIZE]; /* written there, and to ROM */
} NextMemory;

enum {
    PAGING_SHADOW_SCREEN = 1 << 3, /* port $7FFD */
    PAGING_LOCKED = 1 << 5,
};

/* Clears the paging ports; the contents stay. */
void next_memory_power_on(NextMachine *m);
/* Call after any change to what is mapped, to the CPU's speed or to what is shown. */
void next_memory_remap(NextMachine *m);
/* NextRegs $50 to $57. */
void next_memory_set_page(NextMachine *m, unsigned slot, uint8_t page);
/* A page of SRAM, or the floating bus if it is not fitted. */
const uint8_t *next_memory_sram(const NextMachine *m, unsigned page);
uint8_t next_memory_fetch(NextMachine *m, uint16_t address);
/* For the CPU and the DMA. */
uint8_t next_memory_read(NextMachine *m, uint16_t address);
void next_memory_write(NextMachine *m, uint16_t address, uint8_t value, int64_t cycle);

/* Ports $7FFD, $1FFD and $DFFD, and NextReg $8E, which sums them up. */
void next_memory_write_paging(NextMachine *m, uint8_t *port, uint8_t value);
void next_memory_write_mapping(NextMachine *m, uint8_t value);
uint8_t next_memory_read_mapping(const NextMachine *m);
