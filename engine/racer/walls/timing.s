; Shares out a frame that has walls, by the beam. The road's rows get what the last picture's other
; work would leave, and sprites are cut to shape in whatever is then over.
#include "walls.inc"

        .globl  _beam_watch, _beam_frames, _beam_frame_lines, _beam_road_lines, _lines_below_view
        .globl  deadline_first_line, deadline_longest_run, deadline_warning
        .globl  deadline_cold_frames, within_screen

; In lines of the beam.
LONG_FRAME = 300
FIRST_GUESS = 50
LEAST_FOR_ROAD = 100
A_MASK = 6
LEEWAY = 4                              ; by which a frame aims to be late, rather than smear
WARNING = 14                            ; before that, from which rows are doubled
CAREFUL_TRACING = 64                    ; more than hurried, at most

LONGEST_RUN_AT_60 = 3                   ; of repeated rows; such a frame is often short of time
CALM_FRAMES = 24                        ; before what was given up is tried again, lest it flicker

        .area   _CODE

; In: nothing. Out: nothing. Clobbers: A.
timing_forget::
        ld      a, #FIRST_GUESS
        ld      (after_rows), a
        ld      a, #WALL_MASKS
        ld      (masks_allowed), a
        xor     a
        ld      (hurried_frames), a
        ret

; In: nothing. Out: HL the lines until the view's end, negative if the frame is late.
; Clobbers: AF, BC, DE.
lines_left:
        call    _beam_watch
        ld      hl, (_beam_frame_lines)
        ld      a, (_beam_frames)
        or      a
        jr      z, 1$
        ld      hl, #0
1$:     ld      de, (_lines_below_view)
        sbc     hl, de
        ret

; Sets the road's deadline, until timing_after_rows.
; In: nothing. Out: flag C if tracing has time for care, as it never has at 60 Hz.
; Clobbers: A, DE, HL.
timing_before_rows::
        ld      hl, #deadline_warning
        ld      (hl), #WARNING
        ld      a, (_beam_road_lines)
        ld      (own_lines), a
        ld      hl, #VIEW_ROWS
        ld      de, (deadline_first_line)
        scf
        sbc     hl, de
        jr      nc, 1$
        ld      de, (_beam_frame_lines)
        add     hl, de
1$:     add     hl, #LEEWAY
after_rows = . + 1
        ld      de, #0
        or      a
        sbc     hl, de
        call    within_screen
        AT_LEAST #LEAST_FOR_ROAD
        ld      (_beam_road_lines), a

        ld      hl, (_beam_frame_lines)
        ld      de, #-LONG_FRAME
        add     hl, de
        jr      nc, short_frame
hurried_frames = . + 1
        ld      a, #0
        sub     #1
        ret     c
        ld      (hurried_frames), a
        ret
short_frame:
        ld      a, #LONGEST_RUN_AT_60
        ld      (deadline_longest_run), a
        ret

; In: nothing. Out: nothing. Clobbers: AF, BC, DE, HL.
timing_after_rows::
own_lines = . + 1
        ld      a, #0
        ld      (_beam_road_lines), a
        ld      a, #255
        ld      (deadline_longest_run), a
        xor     a
        ld      (deadline_warning), a
        call    lines_left
        ld      (left_after_rows), hl
        ld      a, (ADDRESS_CONTROL + Control.repeated_rows)
        or      a
        ret     z
keep_hurrying:
        ld      a, #CALM_FRAMES
        ld      (hurried_frames), a
        ret

; In: A the masks made so far. Out: flag C if there is time for another. Clobbers: A, BC, DE, HL.
timing_may_cut::
        cp      #WALL_MASKS
        ret     nc
masks_allowed = . + 1
        cp      #0
        jr      nc, 1$
        push    af
        call    lines_left
        pop     bc
        ld      a, (deadline_cold_frames)
        neg
        ret     c
        add     hl, #-A_MASK - LEEWAY
        add     hl, hl
        ccf
        ret     c
        ld      a, b
        ld      (masks_allowed), a
        ld      a, #CALM_FRAMES
        ld      (calm_frames), a
1$:     ld      hl, #ADDRESS_CONTROL + Control.cuts_forgone
        inc     (hl)
        ret

; In: A the masks made. Out: nothing. Clobbers: AF, BC, DE, HL.
timing_after_hiding::
        ld      d, a
        ld      e, #A_MASK
        mul     d, e
        ld      a, (deadline_cold_frames)
        or      a
        ret     nz                      ; such a picture paints every row, and loads every cell
        push    de
        call    lines_left
        pop     de
        push    hl
        add     hl, de
        ex      de, hl
left_after_rows = . + 1
        ld      hl, #0
        or      a
        sbc     hl, de
        call    within_screen
        ld      (after_rows), a
        pop     hl
        call    within_screen
        cp      #CAREFUL_TRACING
        jr      nc, 1$
        ld      a, (hurried_frames)
        or      a
        call    nz, keep_hurrying

1$:     ld      hl, #calm_frames
        dec     (hl)
        ret     nz
        ld      (hl), #CALM_FRAMES
        ld      a, (masks_allowed)
        inc     a
        AT_MOST #WALL_MASKS
        ld      (masks_allowed), a
        ret

calm_frames:    .db     CALM_FRAMES
