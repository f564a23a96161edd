; The copper list: its sky, and its upload. rows.s writes the road's values into it.
#include "../macros.inc"

        .globl  _view_clip, _view_horizon, dma_copy, nextreg_upload

        .area   _HOT

; A row above the road has no use for its Y scroll, so the sky's colour borrows that word.
; In: HL colours by rows above the horizon, view_horizon, view_clip. Out: the sky's rows.
; Clobbers: AF, BC, DE, HL.
_copper_set_sky::
        ld      a, (_view_horizon)
        add     hl, a
        push    hl
        ld      hl, #_sky_horizon
        cp      (hl)
        ld      (hl), a
        inc     hl
        ld      c, (hl)                 ; C the rows that were sky
        ld      e, c                    ; E those of them whose colour still holds
        jr      z, 1$
        ld      e, #0
1$:     ld      a, (_view_clip)
        ld      (hl), a
        sub     c
        jr      nc, 3$

        neg                             ; give back the rows that the road has risen into
        ld      b, a
        push    de
        ld      e, (hl)
        call    borrowed_word
        ld      de, #COPPER_ROW_SIZE
2$:     ld      (hl), #REG_LAYER2_Y_17
        add     hl, de
        djnz    2$
        pop     de

3$:     pop     hl
        ld      a, (_view_clip)
        sub     e
        ret     z
        ret     c
        ld      b, a
        ld      d, #0
        sbc     hl, de
        push    hl
        call    borrowed_word
        pop     de
        ld      c, #REG_FALLBACK_4A
4$:     ld      (hl), c
        inc     l
        ld      a, (de)
        dec     de
        ld      (hl), a
        ld      a, #COPPER_ROW_SIZE - 1
        add     hl, a
        djnz    4$
        ret

; In: E row. Out: HL the register of its Y scroll. Clobbers: F, DE.
borrowed_word:
        ld      d, #COPPER_ROW_SIZE
        mul     d, e
        ld      hl, #COPPER_LIST + COPPER_ROW_Y - 1
        add     hl, de
        ret

_sky_horizon::  .db     0
sky_rows:       .db     0

; Only while the copper is stopped, or waits in its tail, below the view.
; In: A the copper's mode. Out: nothing. Clobbers: A, BC, DE, HL.
_copper_upload::
        nextreg #REG_COPPER_CONTROL_62, a
        nextreg #REG_COPPER_ADDRESS_61, #0
        ld      hl, #COPPER_HEAD
        ld      de, #COPPER_SIZE
        ld      a, #REG_COPPER_WORD_63
        jp      nextreg_upload

; In: nothing. Out: the list as the host made it. Clobbers: A, BC, DE, HL, window 3.
_copper_reset::
        nextreg #REG_MMU3_53, #PAGE_TABLES
        ld      hl, #0
        ld      (_sky_horizon), hl      ; and sky_rows
        ld      hl, #WINDOW_3 + TABLES_COPPER
        ld      de, #COPPER_HEAD
        ld      bc, #COPPER_SIZE
        jp      dma_copy
