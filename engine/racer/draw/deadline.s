; Holds the road to ROAD_CYCLES, by the beam. No cache can promise that: where a bend, a narrowing
; and a change of slope meet, most rows are new. When too little time is left for the rows still to
; draw, some of them repeat the row below, for that frame alone.
#include "../macros.inc"
#include "savings.h"

        .globl  _beam_line, _beam_frame_lines, _beam_road_lines

; In 256ths. A row takes up to two lines, and frees the half that was kept for it.
ROWS_A_SPARE_LINE = 256 * 2 / 3
; With surf on both sides it takes up to four.
BANDED_ROWS_A_SPARE_LINE = 256 * 2 / 7
; And these are kept back, since a distant row may have to pass many changes of look.
LOOK_LINES = 5
; How steeply repeats grow as time falls short. With less, they pile up at the top of the road.
HASTE = 6
BUFFERS = 2

        .area   _CODE

; Lets each buffer's next picture take as long as it needs, so that a new view is drawn whole.
; In: nothing. Out: nothing. Clobbers: A.
deadline_waive::
        ld      a, #BUFFERS + 1
        ld      (deadline_cold_frames), a
        ret

; In: A not 0 if the track has FEATURE_GROUNDS. Out: nothing. Clobbers: AF, HL.
deadline_choose::
        ld      hl, #ROWS_A_SPARE_LINE
        or      a
        jr      z, 1$
        ld      hl, #LOOK_LINES * 256 + BANDED_ROWS_A_SPARE_LINE
1$:     ld      a, l
        ld      (rows_a_line), a
        ld      a, h
        ld      (lines_kept), a
        ret

; Starts the road's time. In: nothing. Out: nothing. Clobbers: AF, BC, DE.
_deadline_start::
        call    _beam_line
        ld      (deadline_first_line), de
        xor     a
        ld      (ADDRESS_CONTROL + Control.repeated_rows), a
        ld      a, (deadline_cold_frames)
        sub     #1
        ret     c
        ld      (deadline_cold_frames), a
        ret

        .area   _HOT

; In: L the rows to go, not 0. Out: A from 1 to L, the rows to draw before asking again; or with
; flag C, those to repeat before drawing one. Clobbers: F, BC, DE, HL.
deadline_check::
deadline_cold_frames == . + 1
        ld      a, #0
#ifdef BENCHMARK
        ld      h, a
        ld      a, (BENCHMARK_WITHOUT)  ; it would hide what a saving is worth
        or      h
#endif
        or      a
        ld      a, l
        ret     nz
        call    _beam_line
        ld      b, l                    ; B rows to go
        ex      de, hl
deadline_first_line == . + 1
        ld      de, #0
        or      a
        sbc     hl, de
        jr      nc, 1$
        ld      de, (_beam_frame_lines)
        add     hl, de
1$:     ld      a, h
        or      a
        jp      nz, repeat
        ld      a, (_beam_road_lines)
lines_kept = . + 1
        sub     #0
        sub     l
        jp      c, repeat
        jp      z, repeat
        ld      c, a                    ; C lines left
        ld      e, b
        srl     e
        sub     e                       ; half a line is kept for each row
        jp      c, hurry
deadline_warning == . + 1               ; lines before that, from which every second row is repeated
        sub     #0
        jp      c, repeat_one
        ld      d, a
rows_a_line = . + 1
        ld      e, #ROWS_A_SPARE_LINE
        mul     d, e
        ld      a, d
        cp      #1
        adc     a, #0
        cp      b
        ccf
        ret     nc
        ld      a, b
        or      a
        ret

        .area   _CODE

repeat_one:
        ld      b, #1
        jr      repeat

hurry:  ld      a, b
        sub     c
        sub     c
        ld      d, a                    ; the rows that have no half line
        ld      e, #HASTE
        mul     d, e
        ex      de, hl
        ld      e, c
        xor     a
        ld      d, a
1$:     inc     a                       ; 1 + HASTE * those / lines, and no more than there are
        cp      b
        jr      z, repeat
        or      a
        sbc     hl, de
        jr      nc, 1$
        ld      b, a
repeat:
deadline_longest_run == . + 1
        ld      a, #255
        cp      b
        jr      nc, 1$
        ld      b, a
1$:     ld      hl, #ADDRESS_CONTROL + Control.repeated_rows
        ld      a, (hl)
        add     a, b
        ld      (hl), a
        ld      a, b
        scf
        ret
