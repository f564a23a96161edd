/* The racer's 64 KB. For the host, C, assembly and the linker. */
#pragma once

#include "layout.h"

/* Slots 0 to 3 are windows. Whoever uses one maps it first. */
#define WINDOW_0 0x0000
#define WINDOW_1 0x2000
#define WINDOW_2 0x4000
#define WINDOW_3 0x6000

/* Slot 4 has a page of code. Only paging.s maps it. Resident code follows, from ADDRESS_ENTRY. */
#define CODE_WINDOW 0x8000

#define VARIABLES 0xD000
#define SPRITE_ATTRIBUTES 0xD780
#define SPRITE_MISSES 0xDA00
#define MISS_BYTES 5
#define INTERRUPT_HANDLER 0xDCDC
#define INTERRUPT_TABLE 0xDD00 /* 257 bytes */

/* The hot page, after its code. Arrays that are indexed by a low byte are aligned for it. */
#define COPPER_HEAD 0xF2A0
#define COPPER_LIST (COPPER_HEAD + COPPER_ROW_SIZE) /* its rows */
#define COPPER_TAIL (COPPER_LIST + (VIEW_ROWS + 1) * COPPER_ROW_SIZE)
#define SLOT_OWNERS 0xF800 /* the cell in each pattern slot: 128 low bytes, 128 high */
#define SLOT_IN_USE 0xF900
#define VIEW_SCALES 0xF982 /* 256 / z of boundaries 1 to 64 */
#define VIEW 0xFA10        /* a ViewRecord a segment, the near plane's before them */
#define LINES 0xFC40       /* four bytes a screen row, the bottom one first */
#define LINES_END (LINES + 4 * VIEW_ROWS)
#define GUEST_CODE VIEW /* between races: see screens/guest.s */
#define GUEST_CODE_SIZE 0x280
#define STACK_TOP 0x0000
#define STACK_BYTES 256
#define LOADER_STACK_BYTES 64 /* below Control, for what a NEX loader pushes */

#ifndef __ASSEMBLER__
#define ENDS_BY(start, size, next) _Static_assert((start) + (size) <= (next), #start " is too long")
ENDS_BY(SPRITE_ATTRIBUTES, SPRITE_BYTES *MAX_SPRITES, SPRITE_MISSES);
ENDS_BY(SPRITE_MISSES, MISS_BYTES *MAX_SPRITES, INTERRUPT_HANDLER);
ENDS_BY(INTERRUPT_TABLE, 257, ADDRESS_CODE_PAGES);
ENDS_BY(ADDRESS_CODE_PAGES, MAX_CODE_PAGES + LOADER_STACK_BYTES, ADDRESS_CONTROL);
ENDS_BY(ADDRESS_CONTROL, sizeof(Control), ADDRESS_HOT_PAGE);
ENDS_BY(COPPER_HEAD, COPPER_SIZE, SLOT_OWNERS);
ENDS_BY(SLOT_OWNERS, 2 * MAX_SPRITES, SLOT_IN_USE);
ENDS_BY(SLOT_IN_USE, MAX_SPRITES, VIEW_SCALES);
ENDS_BY(VIEW_SCALES, 2 * VIEW_SEGMENTS, VIEW - sizeof(ViewRecord));
ENDS_BY(VIEW, VIEW_SEGMENTS * sizeof(ViewRecord), LINES);
ENDS_BY(GUEST_CODE, GUEST_CODE_SIZE, LINES_END);
ENDS_BY(LINES_END, STACK_BYTES, 0x10000L);
_Static_assert(INTERRUPT_HANDLER % 257 == 0, "the table holds one byte throughout");
#endif
