; Writes a frame's values into the copper list, whose WAITs and register numbers stay in place.
#include "macros.inc"

        .globl  _view_clip, _view_horizon, dma_copy, nextreg_upload

LAST_ROW = COPPER_LIST + (VIEW_ROWS - 1) * COPPER_ROW_SIZE

        .area   _HOT

; In: SP an entry of LINES, HL its row's stripe, B 6, C the scroll's mask. Out: SP the next entry,
; HL the row's scroll. Clobbers: AF, DE.
        .macro  ROAD_ROW
        pop     de
        ld      a, e
        and     #SEGMENT_DARK
        add     a, a
        add     a, a
        ld      (hl), a
        dec     l
        dec     l
        pop     de
        bsra    de, b
        ld      a, e
        and     c
        ld      (hl), a
        .endm

; In: LINES, view_clip. Out: each road row's scroll and stripe. Clobbers: all but IX and IY.
_copper_set_road::
        ld      (4$ + 1), sp
        ld      sp, #LINES
        ld      a, (CONTROL_WITHOUT)
        ld      bc, #6 * 256 + 0xFF
        bit     WITHOUT_RINGS_BIT, a
        jr      z, 5$
        inc     c
5$:     ld      hl, #LAST_ROW + COPPER_ROW_STRIPE
        ld      d, #VIEW_ROWS
        bit     WITHOUT_DOUBLING_BIT, a
        jr      nz, 2$

        add     hl, #-COPPER_ROW_SIZE
        exx
        ld      b, #(VIEW_ROWS - VIEW_DOUBLED_ROW) / 2
1$:     exx
        pop     de
        pop     de
        ROAD_ROW
        add     hl, #2 - 2 * COPPER_ROW_SIZE
        exx
        djnz    1$
        exx
        add     hl, #COPPER_ROW_SIZE
        ld      d, #VIEW_DOUBLED_ROW

2$:     ld      a, (_view_clip)
        neg
        add     a, d
        exx
        ld      b, a
3$:     exx
        ROAD_ROW
        add     hl, #2 - COPPER_ROW_SIZE
        exx
        djnz    3$
4$:     ld      sp, #0
        ret

; In: HL colours by rows above the horizon, view_horizon. Out: the sky. Clobbers: AF, BC, DE, HL.
_copper_set_sky::
        ld      a, (_view_horizon)
        add     hl, a
        ld      b, a
        ld      de, #COPPER_LIST + COPPER_ROW_SKY
        ex      de, hl
1$:     ld      a, (de)
        dec     de
        ld      (hl), a
        add     hl, #COPPER_ROW_SIZE
        djnz    1$
        ret

; Only while the copper is stopped, or waits in its tail, below the view.
; In: A the copper's mode. Out: nothing. Clobbers: A, BC, DE, HL.
_copper_upload::
        nextreg #REG_COPPER_CONTROL_62, a
        nextreg #REG_COPPER_ADDRESS_61, #0
        ld      hl, #COPPER_LIST
        ld      de, #COPPER_SIZE
        ld      a, #REG_COPPER_WORD_63
        jp      nextreg_upload

; In: nothing. Out: the list as the host made it. Clobbers: A, BC, DE, HL, window 3.
_copper_reset::
        nextreg #REG_MMU3_53, #PAGE_TABLES
        ld      hl, #WINDOW_3 + TABLES_COPPER
        ld      de, #COPPER_LIST
        ld      bc, #COPPER_SIZE
        jp      dma_copy
