; Reads the beam, and counts the frames that it begins. See beam.h.
#include "macros.inc"

        .area   _DATA
_beam_frame_lines:: .ds 2
_lines_below_view:: .ds 2
; Lines since the view's end, rising through a frame however many lines it has.
_beam_place::   .ds     2
_beam_frames::  .ds     1               ; since the last beam_wait()

        .area   _HOT

; In: nothing. Out: DE the line under the beam. Clobbers: AF, BC.
_beam_line::
        ld      bc, #PORT_REG_SELECT_243B
1$:     ld      a, #REG_LINE_HIGH_1E
        out     (c), a
        inc     b
        in      d, (c)
        dec     b
        inc     a
        out     (c), a
        inc     b
        in      e, (c)
        dec     b
        dec     a
        out     (c), a
        inc     b
        in      a, (c)
        dec     b
        cp      d
        jr      nz, 1$                  ; the high bit changed between the reads
        or      a
        ret     z
        bit     7, e
        ret     z
        ld      a, (_beam_frame_lines)  ; MAME counts the top border back from 512
        add     a, e
        ld      e, a
        ret     c
        dec     d
        ret

; In: nothing. Out: A 1 in a new frame, else 0; lines_below_view. Clobbers: F, BC, DE, HL.
_beam_watch::
        call    _beam_line
        ld      hl, #-VIEW_ROWS
        add     hl, de
        ld      de, (_beam_place)
        ld      (_beam_place), hl
        ld      b, h
        ld      c, l
        jr      c, 1$
        ld      hl, (_beam_frame_lines)
        add     hl, bc
1$:     ld      (_lines_below_view), hl
        ld      a, c
        sub     e
        ld      a, b
        sbc     a, d
        ld      a, #0
        ret     nc
        ld      hl, #_beam_frames
        inc     (hl)
        inc     a
        ret
