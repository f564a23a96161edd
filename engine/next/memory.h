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
    const guint8 *read[NEXT_N_SLOTS]; /* NULL for ROM */
    guint8 *write[NEXT_N_SLOTS];
    guint8 wait[NEXT_N_SLOTS]; /* cycles added to a read */
    guint8 watchers[NEXT_N_SLOTS];
} NextMap;

typedef struct {
    guint8 paging_7ffd;
    guint8 paging_1ffd;
    guint8 paging_dffd;
    guint8 overlay_123b;
    guint8 overlay_offset;
    gboolean has_boot_rom; /* over reads of the first two slots */
    /* Pages 10, 11 and 14 are inside the FPGA. Only Layer 2 sees the SRAM that they hide. */
    _Alignas(16) guint8 bank5[2 * NEXT_PAGE_SIZE];
    guint8 page14[NEXT_PAGE_SIZE];
    guint8 sram[NEXT_PAGES_2MB][NEXT_PAGE_SIZE];
    guint8 floating[NEXT_PAGE_SIZE];  /* read where no page is fitted */
    guint8 discarded[NEXT_PAGE_SIZE]; /* written there, and to ROM */
} NextMemory;

enum {
    PAGING_SHADOW_SCREEN = 1 << 3, /* port $7FFD */
    PAGING_LOCKED = 1 << 5,
};

/* Clears the paging ports; the contents stay. */
void next_memory_power_on(NextMachine *m);
/* Call after any change to what is mapped, to the CPU's speed or to what Layer 2 shows. */
void next_memory_remap(NextMachine *m);
/* A page of SRAM, or the floating bus if it is not fitted. */
const guint8 *next_memory_sram(const NextMachine *m, guint page);
/* What a read of ROM gives instead; it also warns. */
guint8 next_memory_read_rom(NextMachine *m, guint16 address, gboolean is_opcode);
/* For the CPU and the DMA. */
guint8 next_memory_read(NextMachine *m, guint16 address);
void next_memory_write(NextMachine *m, guint16 address, guint8 value, gint64 cycle);

/* Ports $7FFD, $1FFD and $DFFD, and NextReg $8E, which sums them up. */
void next_memory_write_paging(NextMachine *m, guint8 *port, guint8 value);
void next_memory_write_mapping(NextMachine *m, guint8 value);
guint8 next_memory_read_mapping(const NextMachine *m);
