; Turns a projected segment into screen rows. Each entry of LINES is two words:
;   the half-width in 8.6 bits, above the segment's two flags
;   the shift in 10.6 bits
; The table runs bottom row first, so PUSH fills it downwards from the segment's far boundary.
#include "macros.inc"

        .globl  lift, shift, clip_lift, _view_clip, _view_horizon

ABOVE_THE_SCREEN = SEGMENT_MAX_RISE + 128
; A quarter, not a half: level roads have widths that end in a half, and would flicker.
WIDTH_ROUNDING = 0x40
SHIFT_ROUNDING = 0x20

        .area   _HOT

; In: HL 256 / z, C the segment's width. Out: HL half-width in 8.8 bits. Clobbers: AF, B, DE.
        .macro  HALF_WIDTH
        SCALE_UNSIGNED
        ld      h, d
        ld      l, e
        ld      b, #2
        bsrl    de, b
        add     hl, de
        .endm

; Rasterises from the clip row up to the segment's far boundary, which becomes the clip row.
; In: HL where to resume, SP the view record, IY its scale, lift, shift. Out: LINES, view_clip,
; clip_lift. Clobbers: all but SP and IY; window 3.
raster_segment::
        ld      (resume + 1), hl
        ld      (record + 1), sp
        ld      ix, #0
        add     ix, sp
        nextreg #REG_MMU3_53, #PAGE_RECIPROCALS

        exx                             ; widths go in the other set: HL far, DE near less far
        ld      l, 0 (iy)
        ld      h, 1 (iy)
        ld      c, SEGMENT_SIZE + SEGMENT_WIDTH (ix)
        HALF_WIDTH
        ld      (far_width), hl
        ld      l, -2 (iy)
        ld      h, -1 (iy)
        ld      c, SEGMENT_WIDTH (ix)
        HALF_WIDTH
        ld      de, (far_width)
        sbc     hl, de
        exx

        ld      de, (lift)
        ld      a, e
        or      #63
        ld      l, a
        ld      h, d
        inc     hl
        ld      (clip_lift), hl
        ld      a, e
        add     a, a
        add     a, a
        ld      (to_first_row), a       ; down from the boundary, in 256ths of a row
        ld      l, -SEGMENT_SIZE (ix)
        ld      h, -SEGMENT_SIZE + 1 (ix)
        ex      de, hl
        ld      b, h
        ld      c, l
        or      a
        sbc     hl, de
        ld      (height), hl
        ld      d, b
        ld      e, c
        ld      b, #6
        bsra    de, b
        ld      a, (_view_horizon)
        ld      l, a
        xor     a
        ld      h, a
        ld      (rows_off_screen), a
        sbc     hl, de                  ; the first row
        jp      m, past_the_top
first_row_known:
        ld      a, (_view_clip)
        sub     l
        ld      (n_rows), a
        ld      a, l
        ld      (_view_clip), a
        or      a
        jr      z, at_the_top
clip_known:
        add     hl, hl
        add     hl, hl
        ex      de, hl
        ld      hl, #LINES_END
        sbc     hl, de
        ld      sp, hl

        ld      l, -SEGMENT_SIZE + 2 (ix)
        ld      h, -SEGMENT_SIZE + 3 (ix)
        ld      de, (shift)
        or      a
        sbc     hl, de
        add     hl, hl
        add     hl, hl                  ; near less far, in 10.6 bits

        ld      de, (height)
        ld      a, d
        or      a
        jp      nz, several_rows
        ld      a, e
        cp      #RECIPROCAL_ONE_ROW + 1
        jp      nc, several_rows

        ; A slope over less than a row would overflow, and is not needed.
        add     a, a
        ld      (1$ + 2), a
1$:     ld      bc, (WINDOW_3)
        ld      a, (to_first_row)
        ld      d, a
        ld      e, c
        mul     d, e
        ld      c, d
        ld      d, a
        ld      e, b
        mul     d, e
        ld      a, c
        add     de, a
        srl     d
        rr      e
        srl     d
        rr      e                       ; the row's way from far to near, in 256ths
        ld      a, e
        ld      (to_first_row), a
        jp      start_values

past_the_top:
        xor     a
        sub     l
        ld      (rows_off_screen), a
        ld      hl, #0
        jr      first_row_known
at_the_top:
        ld      de, #ABOVE_THE_SCREEN
        ld      (clip_lift), de
        jr      clip_known

several_rows:
        ld      a, d
        cp      #>RECIPROCALS
        jp      nc, very_tall
        ex      de, hl
        add     hl, hl
        add     hl, #WINDOW_3
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        ex      de, hl
reciprocal_known:
        ld      (1$ + 1), bc
        MULTIPLY
        ex      de, hl
        exx
1$:     ld      bc, #0
        MULTIPLY
        ex      de, hl
        exx

start_values:                           ; HL and HL' are the slopes
        ld      a, (to_first_row)
        ld      c, a
        exx
        ld      c, a
        SCALE
        ld      bc, (far_width)
        ex      de, hl
        add     hl, bc
        add     hl, #WIDTH_ROUNDING
        ld      a, l
        and     #0xFC
        or      SEGMENT_FLAGS (ix)
        ld      l, a
        inc     de
        inc     de
        ld      a, e
        and     #0xFC                   ; so that adding it leaves the flags alone
        ld      e, a
        exx
        SCALE
        ld      b, h
        ld      c, l
        ld      hl, (shift)
        add     hl, hl
        add     hl, hl
        add     hl, de
        add     hl, #SHIFT_ROUNDING
        ld      d, b
        ld      e, c

        ld      a, (rows_off_screen)
        or      a
        jr      nz, skip_rows
fill:   ld      a, (n_rows)
        ld      b, a
1$:     push    hl
        add     hl, de
        exx
        push    hl
        add     hl, de
        exx
        djnz    1$
record: ld      sp, #0
resume: jp      0

skip_rows:
        ld      b, a
1$:     add     hl, de
        exx
        add     hl, de
        exx
        djnz    1$
        jr      fill

very_tall:                              ; past the table: an eighth of the height is in it
        add     de, #4
        ld      b, #3
        bsrl    de, b
        ex      de, hl
        add     hl, hl
        add     hl, #WINDOW_3
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        ex      de, hl
        bsrl    de, b
        ld      b, d
        ld      c, e
        jp      reciprocal_known

far_width:       .dw    0
height:          .dw    0               ; of the whole segment, in 64ths of a row
to_first_row:    .db    0
rows_off_screen: .db    0
n_rows:          .db    0
