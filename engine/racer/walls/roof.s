; What a tunnel puts between its walls: the hillside and portal, the ceiling and its lamps. A row
; that is one colour from wall to wall has that as its cover; anything narrower is its span.
#include "walls.inc"

        .globl  _view_clip, _view_fraction, shift, highest_pair, ceiling, boundary, segment
        .globl  level, shade, scale, half_width, top, foot, top_pair, floor

LAST_LAMP = 18                          ; beyond this, a lamp would flicker between rows
FIRST_SUNKEN = 43                       ; a far hill sinks by three steps a segment
; From z to steps a pair, in 8.8 bits.
STEPS_FACTOR = 2 * 256 * 256 / VIEW_FOCAL_LENGTH / HILL_STEP_UNITS
WIDTH_FACTOR = HILL_WIDTH_UNITS * VIEW_FOCAL_LENGTH / 256

        ASSERT_EQUAL WallTables.hill_left,WallTables.hill_shades+HILL_STEPS
        ASSERT_EQUAL WallTables.hill_right,WallTables.hill_left+HILL_STEPS

        .area   _CODE

; In: the piece, which is in a tunnel. Out: ceiling. Clobbers: AF, BC, DE, HL.
roof_ceiling::
        ld      a, (ceiling)
        ld      e, a
        ld      hl, #MATERIAL(MATERIAL_CEILING)
        ld      a, (shade)
        add     hl, a
        ld      c, (hl)
        call    lower_ceiling
        ret     c
        ld      a, (segment)
        and     #3
        cp      #2                      ; where a lit stretch ends
        ret     nz
        ld      a, (boundary)
        cp      #LAST_LAMP
        ret     nc
        ld      a, d
        sub     e
        srl     a
        srl     a
        cpl
        add     a, d
        AT_LEAST e
        ld      e, a
        push    de
        ld      de, (half_width)
        ld      b, #2
        bsrl    de, b
        ld      c, #WALL_INK_LAMP
        jr      centred_span

; Covers the rows down to the piece's top.
; In: E the first pair, C the colour. Out: flag C if there were none; else D and ceiling the pair
; after the last. Clobbers: A, BC, HL.
lower_ceiling:
        ld      a, c
        xor     #TRANSPARENT_COLOUR
        ld      c, a
        ld      a, (top_pair)
        ld      hl, #floor
        AT_MOST (hl)
        ld      d, a
        scf
        sbc     a, e
        ret     c
        ld      a, d
        ld      (ceiling), a
        ld      h, #>WallTables.cover
        ld      l, e
; In: HL the first of a table's pairs, A the one after the last, which is further down; C the value.
; Out: no carry. Clobbers: A, B, L.
fill_pairs::
        sub     l
        ld      b, a
1$:     ld      (hl), c
        inc     l
        djnz    1$
        ret

; In: DE half its width, C its ink; on the stack, its first pair and the one after its last.
; Out: nothing. Clobbers: AF, BC, DE, HL.
centred_span:
        call    centre
        push    hl
        or      a
        sbc     hl, de
        COLUMN_OF
        ld      b, a
        pop     hl
        add     hl, de
        COLUMN_OF
        pop     hl
        ld      e, a
        ld      d, b
        ld      a, h
        sub     l
        ret     c
        ret     z
        ld      b, a
1$:     ld      h, #>WallTables.span_start
        ld      (hl), d
        inc     h
        ld      (hl), e
        ld      h, #>WallTables.ink
        ld      (hl), c
        inc     l
        djnz    1$
        ret

; In: the piece. Out: HL the road's centre, in 16ths of a pixel. Clobbers: F.
centre: push    de
        ld      hl, #MIDDLE
        ld      de, (shift)
        or      a
        sbc     hl, de
        pop     de
        ret

; The portal's lintel is a quarter as high as the mouth. Up to its top, or to that of any road
; beyond, the hill is a ridge across the whole screen.
; In: the piece, at whose far end a tunnel begins. Out: ceiling. Clobbers: all but IX.
roof_mouth::
        ld      hl, #mouths_seen
        ld      a, (hl)
        ld      (hl), #1
        or      a
        jr      nz, 1$
        ld      a, (level)
        ld      (mouth_level), a
        ld      a, (ceiling)
        ld      hl, #highest_pair
        AT_MOST (hl)
        ld      (hl), a
1$:     ld      hl, (foot)
        ld      de, (top)
        or      a
        sbc     hl, de
        ex      de, hl
        ld      b, #2
        bsrl    de, b
        or      a
        sbc     hl, de
        ld      c, l                    ; C how far into its pair the lintel's top is
        PAIR_OF
        ld      b, a
        ld      a, (_view_clip)
        srl     a
        AT_MOST b
        ld      hl, #ceiling
        AT_LEAST (hl)
        ld      (ridge), a
        push    bc
        call    draw_peak

        ld      hl, #MATERIAL(MATERIAL_HILL)
        ld      a, (mouth_level)
        add     hl, a
        ld      c, (hl)
        ld      a, (ridge)
        ld      e, a
        call    lower_ceiling
        pop     bc
        jr      nc, 2$
        ld      a, e
        ld      (ceiling), a
        ret
2$:     ld      a, b
        AT_LEAST e
        ld      e, a
        push    de
        ld      de, (half_width)
        ld      h, d
        ld      l, e
        ld      b, #2
        bsrl    de, b
        add     hl, de
        ex      de, hl
        ld      c, #WALL_INK_PORTAL
        jp      centred_span

; In: B the lintel's first pair, C the low byte of its top; ridge, ceiling. Out: nothing.
; Clobbers: all but IX.
draw_peak:
        ld      a, (ceiling)
        cp      b
        ret     nc
        push    bc
        call    centre
        ex      de, hl
        ld      b, #4
        bsra    de, b
        ld      (peak_centre), de
        ld      hl, (scale)
        ld      c, #WIDTH_FACTOR
        SCALE_UNSIGNED
        ld      (pixels_a_width), de

        ld      a, (_view_fraction)
        cpl
        ld      l, a
        ld      a, (boundary)
        ld      h, a
        add     hl, #VIEW_NEAR - 255    ; z
        ld      c, #STEPS_FACTOR
        SCALE_UNSIGNED
        ld      (steps_a_pair), de
        ex      de, hl
        pop     bc
        dec     c
        sla     c
        SCALE_UNSIGNED
        ld      a, (boundary)
        sub     #FIRST_SUNKEN
        jr      c, 1$
        ld      c, a
        add     a, a
        add     a, c
        add     a, d
        ld      d, a
1$:     ex      de, hl                  ; HL the step of the hill on the row above pair B

peak_row:
        ld      a, h
        cp      #HILL_STEPS
        ret     nc
        dec     b
        ld      a, (ridge)
        scf
        sbc     a, b
        push    hl
        call    nc, slice_of_peak
        pop     hl
steps_a_pair = . + 2
        add     hl, #0
        ld      a, (ceiling)
        cp      b
        jr      nz, peak_row
        ret

; In: B the pair, H the step. Out: nothing. Clobbers: AF, C, DE, HL, IY.
slice_of_peak:
        ld      e, h
        ld      d, #0
        ld      iy, #WallTables.hill_left
        add     iy, de
        ld      c, 0 (iy)
        call    pixels_of
        or      a
        sbc     hl, de
        call    within_screen
        push    af
        ld      c, HILL_STEPS (iy)
        call    pixels_of
        add     hl, de
        call    within_screen
        pop     de
        ld      c, -HILL_STEPS (iy)
        ld      l, b
        ld      e, a
        cpl
        or      d
        jr      z, 1$
        ld      h, #>WallTables.span_start
        ld      (hl), d
        inc     h
        ld      (hl), e
        ld      a, c
        swapnib
        add     a, #WALL_INK_HILL
        ld      h, #>WallTables.ink
        ld      (hl), a
        ret
1$:     ld      de, #MATERIAL(MATERIAL_HILL)
        ld      a, (mouth_level)
        add     a, c
        add     a, c
        add     de, a
        ld      a, (de)
        xor     #TRANSPARENT_COLOUR
        ld      h, #>WallTables.cover
        ld      (hl), a
        ret

; In: C a width of the hill. Out: DE that in pixels, HL the hill's centre. Clobbers: AF.
pixels_of:
pixels_a_width = . + 1
        ld      hl, #0
        SCALE_UNSIGNED
peak_centre = . + 1
        ld      hl, #0
        ret

; In: HL a column. Out: A the nearest from 0 to 255. Clobbers: F.
within_screen::
        ld      a, h
        or      a
        ld      a, l
        ret     z
        ld      a, #0
        ret     m
        dec     a
        ret

; Gives the inks their colours. Every hill in view has those of the nearest.
; In: the columns. Out: nothing. Clobbers: AF, BC, DE, HL.
roof_finish::
        ld      hl, #TRANSPARENT_COLOUR
        ld      (2 * WALL_INK_CLEAR), hl
        ld      hl, (MATERIAL(MATERIAL_CEILING) + THIRD_SHADE)
        ld      (2 * WALL_INK_LAMP), hl
        ld      de, #2 * WALL_INK_PORTAL
        ld      hl, #MATERIAL(MATERIAL_PORTAL) + THIRD_SHADE
        ld      b, #1
        call    1$
        ld      hl, #MATERIAL(MATERIAL_HILL)
        ld      b, #WALL_SHADES
1$:     ld      a, (mouth_level)
        add     hl, a
2$:     ld      c, #2                   ; so that LDI leaves B alone
        ldi
        ldi
        add     de, #2 * 16 - 2
        djnz    2$
        ret

mouths_seen::   .db     0
mouth_level:    .db     0
ridge:          .db     0               ; its first pair
