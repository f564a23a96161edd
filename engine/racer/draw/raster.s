; Turns a projected segment into screen rows. Each entry of LINES is two words:
;   the shift in 10.6 bits
;   the half-width, and the segment's flags in the high byte
; The table runs bottom row first, so PUSH fills it downwards from the segment's far boundary.
#include "../macros.inc"

        .globl  clip_lift, _view_clip, _view_horizon, far_resume

ABOVE_THE_SCREEN = SEGMENT_MAX_RISE + 128
; Not a half, or none: level roads have widths that end so, and would flicker.
WIDTH_ROUNDING = 0x20
SHIFT_ROUNDING = 0x20
FAR_WIDTH_FACTOR = 41                   ; 40 gives the far end's width; this, about the middle's

; Offsets from a view record.
LIFT = ViewRecord.lift
SHIFT = ViewRecord.shift
BEFORE = -SEGMENT_SIZE

        .area   _HOT

; In: HL 256 / z; a segment's record at this offset from IX. Out: HL half-width in 8.8 bits.
; Clobbers: AF, BC, DE.
        .macro  HALF_WIDTH offset, ?whole
        ld      c, offset + SegmentRecord.width (ix)
        SCALE_UNSIGNED
        ld      a, offset + SegmentRecord.flags (ix)
        and     #SEGMENT_FINE_WIDTH
        jr      z, whole
        ld      b, d
        ld      c, e
        ld      d, h
        ld      e, a
        mul     d, e
        add     a, a
        sbc     a, a
        and     h
        ld      e, a
        ld      a, d
        sub     e
        ld      l, a
        sbc     a, a
        ld      h, a
        add     hl, bc
        ex      de, hl
whole:
        ld      h, d
        ld      l, e
        ld      b, #2
        bsrl    de, b
        add     hl, de
        .endm

; A distant segment's width changes by a pixel at most, and is taken as even.
; In: C its factor, IX its record. Out: D half-width. Clobbers: F, E.
        .macro  FAR_HALF_WIDTH
        ld      d, c
        ld      e, SegmentRecord.width (ix)
        mul     d, e
        ld      e, #FAR_WIDTH_FACTOR
        mul     d, e
        inc     d
        srl     d
        .endm

; Rasterises from the clip row up to the segment's far boundary, which becomes the clip row.
; In: HL where to resume, SP the view record, IY its scale, the reciprocals in window 3.
; Out: LINES, view_clip, clip_lift. Clobbers: all but SP and IY.
raster_segment::
        ld      (resume + 1), hl
        ld      ix, #0
        add     ix, sp
        ld      l, 0 (iy)
        ld      h, 1 (iy)
        HALF_WIDTH SEGMENT_SIZE
        ld      de, (far_width + 1)
        ld      (far_width + 1), hl
        ld      a, iyl
raster_next::
        cp      #0                      ; the segment whose near width is the last far one
        jp      z, 1$
        ld      l, -2 (iy)
        ld      h, -1 (iy)
        HALF_WIDTH 0
        ex      de, hl
        ld      hl, (far_width + 1)
        ld      a, iyl
1$:     ex      de, hl
        sbc     hl, de
        add     a, #2
        ld      (raster_next + 1), a

widths_known:                           ; HL near less far, which goes in the other set
        ld      (record + 1), sp
        exx
        pop     de
        ld      a, e
        or      #63
        ld      l, a
        ld      h, d
        inc     hl
        ld      (clip_lift), hl
        ld      a, e
        add     a, a
        add     a, a
        ld      (to_first_row + 1), a   ; down from the boundary, in 256ths of a row
        ld      h, d
        ld      l, e
        ld      c, BEFORE + LIFT (ix)
        ld      b, BEFORE + LIFT + 1 (ix)
        or      a
        sbc     hl, bc
        ld      (height + 1), hl
        ld      b, #6
        bsra    de, b
        ld      a, (_view_horizon)
        ld      l, a
        xor     a
        ld      h, a
        ld      (rows_off_screen + 1), a
        sbc     hl, de                  ; the first row
        jp      m, to_the_top
        jp      z, to_the_top
first_row_known:
        ld      a, (_view_clip)
        sub     l
        ld      (fill + 1), a
        ld      a, l
        ld      (_view_clip), a
        ld      d, l
        ld      e, #4
        mul     d, e
        pop     bc
        ld      (far_shift + 1), bc
        ld      hl, #LINES_END
        sbc     hl, de
        ld      sp, hl

        ld      l, BEFORE + SHIFT (ix)
        ld      h, BEFORE + SHIFT + 1 (ix)
        sbc     hl, bc
        add     hl, hl
        add     hl, hl                  ; near less far, in 10.6 bits

height: ld      de, #0                  ; in 64ths of a row
        ld      a, d
        or      a
        jp      nz, several_rows
        ld      a, (fill + 1)
        ld      c, a
        ld      a, (rows_off_screen + 1)
        add     a, c
        dec     a
        jp      nz, in_the_table

        ; A single row needs no slope, and over less than a row's height one would overflow.
        ld      d, #>(WINDOW_3 + RECIPROCALS_SHORT)
        ld      a, (de)
        ld      c, a
        inc     d
        ld      a, (de)
        ld      b, a
        ld      a, (to_first_row + 1)
        rrca
        rrca
        ld      d, a
        ld      e, b
        mul     d, e
        ld      b, e
        ld      d, a
        ld      e, c
        mul     d, e
        ld      a, d
        add     a, b                    ; the row's way from far to near, in 256ths
        jp      start_values

to_the_top:
        xor     a
        sub     l
        ld      (rows_off_screen + 1), a
        ld      hl, #ABOVE_THE_SCREEN
        ld      (clip_lift), hl
        ld      l, #0
        jp      first_row_known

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
        jr      reciprocal_known

several_rows:
        cp      #>RECIPROCALS_TALLEST
        jr      nc, very_tall
in_the_table:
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
        ld      a, h
        or      l
        jr      z, 2$
1$:     ld      bc, #0
        MULTIPLY
        ex      de, hl
2$:     exx
to_first_row:
        ld      a, #0

start_values:                           ; HL and HL' are the slopes, A how much of them to start with
        ld      c, a
        exx
        ld      c, a
        SCALE
        ex      de, hl
far_width::
        ld      bc, #0
        add     hl, bc
        ld      a, #WIDTH_ROUNDING
        add     hl, a
        ld      b, SegmentRecord.flags (ix)
        exx
        SCALE
        ld      b, h
        ld      c, l
far_shift:
        ld      hl, #0
        add     hl, hl
        add     hl, hl
        add     hl, de
        ld      a, #SHIFT_ROUNDING
        add     hl, a
        ld      d, b
        ld      e, c

rows_off_screen:
        ld      a, #0
        or      a
        jr      nz, skip_rows
fill:   ld      b, #0
1$:     exx
        ld      c, h
        push    bc
        add     hl, de
        exx
        push    hl
        add     hl, de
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

; The same for a distant segment. Few of them have rows enough to repay working out slopes.
; In: DE clip_lift, HL lift less clip_lift, C the segment's factor, SP its view record, the
; reciprocals in window 3. It resumes at far_resume. Out and clobbers: as raster_segment.
raster_far_segment::
        ld      ix, #0
        add     ix, sp
        ld      a, h
        or      a
        jr      nz, tall_far_segment
        ld      a, l
        ex      de, hl
        ld      b, a
        ld      e, BEFORE + LIFT (ix)
        ld      d, BEFORE + LIFT + 1 (ix)
        sbc     hl, de                  ; from the near boundary up to the clip row
        add     a, l
        jr      c, tall_far_segment
        ld      e, a                    ; E the whole height
        ld      a, h
        or      a
        jr      nz, tall_far_segment
        ld      a, b
        rlca
        rlca
        and     #3
        inc     a
        ld      b, a                    ; B rows
        ld      a, (_view_clip)
        ld      d, a
        sub     b
        jr      z, tall_far_segment
        jr      nc, short_far_segment

tall_far_segment:
        ld      hl, #far_resume
        ld      (resume + 1), hl
        FAR_HALF_WIDTH
        ld      e, #0
        ld      (far_width + 1), de
        ld      hl, #0
        jp      widths_known

short_far_segment:
        ld      (_view_clip), a
        ld      a, l
        ex      af, af'
        ld      a, e
        ld      e, #4
        mul     d, e
        ld      hl, #LINES_END
        or      a
        sbc     hl, de
        FAR_HALF_WIDTH
        ld      e, SegmentRecord.flags (ix)   ; HL the entry, D half-width, E flags, B rows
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
        ex      de, hl
        ld      b, #2
        bsrl    de, b
        ld      b, e                    ; B what each row adds to that

        pop     de
        pop     hl
        push    hl
        push    de
        ld      a, e
        or      #63
        ld      e, a
        inc     de
        ld      (clip_lift), de
        ld      e, BEFORE + SHIFT (ix)
        ld      d, BEFORE + SHIFT + 1 (ix)
        sbc     hl, de
        add     hl, hl
        add     hl, hl
        ex      de, hl
        add     hl, hl
        add     hl, hl
        ld      a, #SHIFT_ROUNDING
        add     hl, a
        ld      (2$ + 2), hl
        ex      de, hl

1$:     SCALE
2$:     add     de, #0
        ld      a, e
        exx
        ld      (hl), a
        inc     l
        exx
        ld      a, d
        exx
        ld      (hl), a
        inc     l
        ld      (hl), d
        inc     l
        ld      (hl), e
        dec     b
        jp      z, far_resume
        inc     hl
        exx
        ld      a, c
        add     a, b
        ld      c, a
        jp      1$
