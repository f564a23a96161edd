; Where a cell is stored, and where it goes in pattern memory.
#include "directory-tables.h"

        .globl  _track

; In: DE cell, the directory in window 1. Out: DE its pixels, B their number of bytes, C the DMA's
; port. Clobbers: AF, HL, window 2.
        .macro  FIND_CELL
        ld      a, e
        and     #CELLS_PER_GROUP - 1
        ld      bc, #5 * 256 + PORT_DMA_6B
        bsrl    de, b
        add     de, #DIRECTORY_GROUP_SIZES - CELL_SLOTS / CELLS_PER_GROUP
        ex      de, hl
        ld      b, (hl)
        ld      d, a
        ld      e, b
        mul     d, e
        set     7, l                    ; DIRECTORY_GROUP_OFFSETS
        ld      a, (hl)
        add     a, d
        add     a, #>WINDOW_2
        ld      d, a
        dec     h                       ; DIRECTORY_GROUP_PAGES
        ld      a, (hl)
        ld      hl, #_track
        add     hl, a
        ld      a, (hl)
        nextreg #REG_MMU2_52, a
        .endm

; Points the pattern port at a slot. In: A the slot. Out: nothing. Clobbers: AF, BC.
        .macro  SELECT_SLOT
        add     a, #0x40                ; moves the half from bit 6 to bit 7, where the port has it
        and     #0xBF
        ld      bc, #PORT_SPRITE_SELECT_303B
        out     (c), a
        .endm
