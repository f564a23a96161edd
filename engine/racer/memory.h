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
#define SPRITE_ATTRIBUTES 0xD780 /* five bytes a sprite */
#define SPRITE_MISSES 0xDA00     /* five bytes a sprite */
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
#define STACK_TOP 0x0000
