; Turns a projected segment into screen rows. Each entry of LINES is two words:
;   the half-width in 8.6 bits, above the segment's two flags
;   the shift in 10.6 bits
; The table runs bottom row first, so PUSH fills it downwards from the segment's far boundary.
#include "macros.inc"

        .globl  lift, shift, clip_lift, _view_clip, _view_horizon, far_resume

ABOVE_THE_SCREEN = SEGMENT_MAX_RISE + 128
; A quarter, not a half: level roads have widths that end in a half, and would flicker.
WIDTH_ROUNDING = 0x40
SHIFT_ROUNDING = 0x20
FAR_WIDTH_FACTOR = 41                   ; 40 gives the far end's width; this, about the middle's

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
; In: HL where to resume, SP the view record, IY its scale, lift, shift, the reciprocals in
; window 3. Out: LINES, view_clip, clip_lift. Clobbers: all but SP and IY.
raster_segment::
        ld      (resume + 1), hl
        ld      (record + 1), sp
        ld      ix, #0
        add     ix, sp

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
        cp      #64 + 1
        jp      nc, several_rows

        ; A slope over less than a row would overflow, and is not needed.
        ld      d, #>(WINDOW_3 + RECIPROCALS_SHORT)
        ld      a, (de)
        ld      c, a
        inc     d
        ld      a, (de)
        ld      b, a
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
        cp      #>RECIPROCALS_TALLEST
        jp      nc, very_tall
        ex      de, hl
        add     hl, hl
        add     hl, #WINDOW_3 + RECIPROCALS_TALL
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
        add     hl, #WINDOW_3 + RECIPROCALS_TALL
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        ex      de, hl
        bsrl    de, b
        ld      b, d
        ld      c, e
        jp      reciprocal_known

; The same for a distant segment, whose width changes by a pixel at most and is taken as even. It
; leaves one that is four rows tall, or that reaches the top of the screen, to raster_segment.
; In: as there, but DE clip_lift, HL lift less clip_lift, C the segment's factor; it resumes at
; far_resume. Out and clobbers: as there.
raster_far_segment::
        ld      a, h
        or      a
        jp      nz, too_tall
        ld      a, l
        rlca
        rlca
        and     #3
        inc     a
        ld      b, a                    ; B rows

        ld      ix, #0
        add     ix, sp
        ld      a, l
        ex      de, hl
        ld      e, -SEGMENT_SIZE (ix)
        ld      d, -SEGMENT_SIZE + 1 (ix)
        sbc     hl, de                  ; from the near boundary up to the clip row
        add     a, l
        jp      c, too_tall
        inc     h
        dec     h
        jp      nz, too_tall
        ld      e, a                    ; E the whole height
        ld      a, (_view_clip)
        ld      h, a
        sub     b
        jp      z, too_tall
        jp      c, too_tall
        ld      (_view_clip), a

        ld      a, l
        ex      af, af'
        ld      a, e
        ld      d, h
        ld      e, #4
        mul     d, e
        ld      hl, #LINES_END
        or      a
        sbc     hl, de
        ld      d, c
        ld      e, SEGMENT_WIDTH (ix)
        mul     d, e
        ld      e, #FAR_WIDTH_FACTOR
        mul     d, e
        inc     d
        srl     d
        ld      e, SEGMENT_FLAGS (ix)   ; HL the entry, DE its first word, B rows
        exx

        ld      l, a
        ld      h, #>(WINDOW_3 + RECIPROCALS_SHORT)
        ld      a, (hl)
        inc     h
        ld      h, (hl)
        ld      l, a
        ex      af, af'
        ld      c, a
        SCALE_UNSIGNED
        ld      c, e                    ; C the row's way from near to far, in 256ths
        ld      a, l
        rr      h
        rra
        rr      h
        rra
        ld      b, a                    ; B what each row adds to that

        ld      hl, (lift)
        ld      a, l
        or      #63
        ld      l, a
        inc     hl
        ld      (clip_lift), hl
        ld      e, -SEGMENT_SIZE + 2 (ix)
        ld      d, -SEGMENT_SIZE + 3 (ix)
        ld      (2$ + 2), de
        ld      hl, (shift)
        sbc     hl, de

1$:     SCALE
2$:     add     de, #0
        ld      a, c
        add     a, b
        ld      c, a
        ex      de, hl
        add     hl, hl
        add     hl, hl
        ld      a, #SHIFT_ROUNDING
        add     hl, a
        ex      de, hl
        ld      a, e
        exx
        ld      (hl), e
        inc     l
        ld      (hl), d
        inc     l
        ld      (hl), a
        inc     l
        exx
        ld      a, d
        exx
        ld      (hl), a
        inc     hl
        dec     b
        jp      z, far_resume
        exx
        jp      1$

too_tall:
        ld      hl, #far_resume
        jp      raster_segment

far_width:       .dw    0
height:          .dw    0               ; of the whole segment, in 64ths of a row
to_first_row:    .db    0
rows_off_screen: .db    0
n_rows:          .db    0
