; A piece's place on the screen, and the outline that it adds to each side. The right side is held as
; in a mirror.
;
; A wall is solid from its face outwards, so on each row it takes up some pixels from the screen's
; side. While its face moves inwards, a row is written only when the top or the foot passes it. The
; rows between them wait until it turns away or ends.
#include "walls.inc"

        .globl  _view_fraction, _view_horizon, _scale_by_byte
        .globl  boundary, ceiling, left_material, right_material, within_screen

HEIGHT_FACTOR = (WALL_HEIGHT * VIEW_FOCAL_LENGTH + 512) / 1024
SINKING_STEP = (HEIGHT_FACTOR + WALL_SINKING_SEGMENTS - 1) / WALL_SINKING_SEGMENTS
FACE_FACTOR = 25                        ; 16ths of a pixel, 320 / 256, and the verge's 1.25
NO_WALL = -0x4000                       ; as a column
LEAST_HEIGHT = 65                       ; that has a reciprocal
INC_L = 0x2C
DEC_L = 0x2D

        .area   _CODE

; In: view_horizon. Out: no piece. Clobbers: AF, DE, HL.
piece_begin::
        ld      a, (_view_horizon)
        ld      d, a
        ld      e, #64
        mul     d, e
        ld      (horizon), de
        ld      hl, #NO_WALL
        ld      (left_x), hl
        ld      (right_x), hl
        xor     a
        ld      (left_waiting), a
        ld      (right_waiting), a
        ld      (lowest_pair), a
        dec     a
        ld      (highest_pair), a
        ret

; Makes `boundary` the far end of the piece, and the last far end its near one.
; In: boundary, the materials. Out: the piece. Clobbers: all but IX.
piece_project::
        ld      hl, (top_pair)
        ld      (near_top_pair), hl
        xor     a
        ld      (nearing), a
        ld      a, (boundary)
        ld      b, a
        ld      d, a
        ld      e, #sizeof.ViewRecord
        mul     d, e
        ld      iy, #VIEW - sizeof.ViewRecord
        add     iy, de
        ld      c, sizeof.ViewRecord + ViewRecord.width (iy)
        add     a, a
        call    z, width_on_near_plane
        ld      hl, #VIEW_SCALES - 2
        add     hl, a
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        ld      (scale), hl
        SCALE_UNSIGNED
        push    de

        ld      c, #HEIGHT_FACTOR
        ld      a, #VIEW_SEGMENTS
        sub     b
        cp      #WALL_SINKING_SEGMENTS
        jr      nc, 1$
        ld      d, a
        ld      e, #SINKING_STEP
        mul     d, e
        ld      c, e
1$:     SCALE_UNSIGNED
        ld      hl, (foot)
        ld      (near_foot), hl
        ld      hl, (top)
        ld      (near_top), hl
horizon = . + 1
        ld      hl, #0
        ld      c, ViewRecord.lift (iy)
        ld      b, ViewRecord.lift + 1 (iy)
        or      a
        sbc     hl, bc
        ld      (foot), hl
        or      a
        sbc     hl, de
        ld      (top), hl
        PAIR_OF
        ld      hl, #ceiling
        cp      (hl)
        jr      nc, 2$
        ld      a, (hl)
2$:     ld      hl, #under_ceiling
        rl      (hl)
        ld      l, a
        ld      h, ViewRecord.clip (iy)
        inc     h
        srl     h
        ld      (top_pair), hl
highest_pair == . + 1
        cp      #0
        jr      nc, 3$
        ld      (highest_pair), a

3$:     pop     hl
        ld      c, #FACE_FACTOR
        SCALE_UNSIGNED
        ld      (half_width), de
        ld      l, ViewRecord.shift (iy)
        ld      h, ViewRecord.shift + 1 (iy)
        ld      (shift), hl
        push    hl
        push    de
        add     hl, de

; In: HL the face's distance from the middle. Out: the side's column and advance; the rows that
; waited for it, if it has turned away. Clobbers: AF, BC, DE, HL.
        .macro  PLACE material, x, column, advance, waiting, table, ?inside, ?wide, ?back, ?away, ?none, ?gone, ?done
        ld      a, (material + 1)
        or      a
        jr      z, none
        ex      de, hl
        ld      hl, #MIDDLE
        sbc     hl, de
        ex      de, hl
        ld      b, #4
        bsra    de, b
        ld      a, d
        or      a
        ld      a, e
        jr      z, inside
        ld      a, #0
        jp      m, inside
        ld      de, #255
        dec     a
inside: ld      (column), a
        ld      hl, (x)
        ex      de, hl
        ld      (x), hl
        or      a
        sbc     hl, de
        jp      m, back
        ld      (waiting), a
        inc     a
        jr      z, gone
        ld      (nearing), a
gone:   ld      a, h
        or      a
        ld      a, l
        jr      z, wide
        ld      a, #255
wide:   ld      (advance), a
        jr      done
back:   sra     h
        rr      l
        add     hl, de
        call    within_screen
        jr      away
none:   ld      (column), a
        ld      hl, #NO_WALL
        ld      (x), hl
away:   ld      c, a
        xor     a
        ld      (advance), a
        ld      hl, #waiting
        ld      d, #>table
        ld      a, (hl)
        or      c
        call    nz, turn_away
done:
        .endm

        PLACE   left_material, left_x, left_column, left_advance, left_waiting, WallTables.left
        pop     hl
        pop     de
        or      a
        sbc     hl, de
        PLACE   right_material, right_x, right_column, right_advance, right_waiting, WallTables.right
        ret

; In: C the first segment's width. Out: C that where the near plane cuts it, A 0.
; Clobbers: F, DE, HL.
width_on_near_plane:
        push    bc
        ld      a, (VIEW + sizeof.ViewRecord + ViewRecord.width)
        sub     c
        ld      e, a
        sbc     a, a
        ld      d, a
        ld      a, (_view_fraction)
        call    _scale_by_byte
        pop     bc
        ld      a, c
        add     a, e
        ld      c, a
        xor     a
        ret

; In: the last piece. Out: the rows that still wait. Clobbers: AF, BC, DE, HL.
piece_finish::
        ld      hl, (top_pair)
        ld      (near_top_pair), hl
        ld      hl, #left_waiting
        ld      d, #>WallTables.left
        call    1$
        ld      hl, #right_waiting
        ld      d, #>WallTables.right
1$:     ld      c, #0

; A wall that moves outwards adds only the rows that its top rises into.
; In: HL the column that the rows wait for, C that half way along the piece, D the side's table.
; Out: (HL) 0. Clobbers: AF, BC, E, HL.
turn_away:
        ld      e, (hl)
        ld      (hl), #0
        ld      hl, (near_top_pair)
        push    hl
        call    widen_pairs
        pop     hl
        ld      a, l
        AT_MOST h
        ld      h, a
        ld      a, (top_pair)
        ld      l, a
        ld      e, c
; In: pairs from L up to H, D their table, E the least for each. Out: nothing. Clobbers: AF, B, HL.
widen_pairs:
        inc     e
        dec     e
        ret     z
        ld      a, h
        sub     l
        ret     c
        ret     z
        ld      b, a
        ld      a, h
        call    reach_down
        ld      h, d
        ld      a, e
1$:     cp      (hl)
        jr      c, 2$
        ld      (hl), a
2$:     inc     l
        djnz    1$
        ret

; In: A a pair. Out: lowest_pair, no less. Clobbers: F.
reach_down:
lowest_pair == . + 1                    ; from which there is no wall
        cp      #0
        ret     c
        ld      (lowest_pair), a
        ret

; Writes the rows that the piece's top and foot pass.
; In: the piece, the reciprocals in window 3. Out: nothing. Clobbers: all but IX and IY.
piece_outline::
        ld      a, (left_column)
        ld      hl, #right_column
        or      (hl)
        ret     z
        ld      de, (near_top_pair)
        ld      hl, (top_pair)
        ld      a, d
        call    reach_down
        ld      a, (ceiling)            ; a foot can rise behind a nearer one
        AT_LEAST h
        ld      h, a
        ld      a, d
        sub     h
        jr      c, 1$
        jr      z, 1$
        push    de
        push    hl
        ld      b, a
        ld      l, h
        ld      d, h
        ld      e, #PAIR_HEIGHT
        mul     d, e
        push    de
        exx
        pop     hl
        ld      bc, (foot)
        or      a
        sbc     hl, bc
        ex      de, hl
        ld      hl, (near_foot)
        ld      a, #INC_L
        call    pass
        pop     hl
        pop     de

1$:     ld      a, l
        AT_MOST d
        ld      l, a
        sub     e
        ret     c
        ret     z
        ld      b, a
        dec     l
        ld      d, l
        ld      e, #PAIR_HEIGHT
        mul     d, e
        push    de
        exx
        pop     de
        ld      hl, (top)
        or      a
        sbc     hl, de
        ex      de, hl
        ld      hl, (top)
        ld      bc, (near_top)
        ld      a, #DEC_L

; From the far end towards the near one.
; In: HL less BC the edge's height, DE how far along that the first row is, A the instruction that
; steps to the next; in the other set, L that row and B their number. Out: nothing.
; Clobbers: all but IX and IY.
pass:   ld      (next_row), a
        or      a
        sbc     hl, bc
        jp      m, 1$
        ld      a, h
        cp      #>RECIPROCALS_TALLEST
        jr      nc, very_tall
        or      a
        jr      nz, 2$
        ld      a, l
        cp      #LEAST_HEIGHT
        jr      nc, 2$
1$:     ld      hl, #LEAST_HEIGHT
2$:     add     hl, hl
        add     hl, #WINDOW_3 + RECIPROCALS_TALL
        ld      c, (hl)
        inc     l
        ld      b, (hl)
half_step_known:                        ; BC the share of the way that a row is, in 65536ths
        ld      hl, #0
        ld      a, d
        or      a
        jp      m, start_known          ; beyond a crest within the piece
        jr      nz, rows_passed
offset_known:
        ld      a, e
        ld      d, c
        mul     d, e
        ld      e, a
        ld      a, d
        ld      d, b
        mul     d, e
        add     de, a
        ex      de, hl
        add     hl, hl
        jr      c, near_end
        add     hl, hl
        jr      c, near_end
        add     hl, de
start_known:
        jr      nc, row
near_end:
        ld      h, #255

; In: H the share of the way. Clobbers: AF, DE, H'.
        .macro  WIDEN table, ?done
        mul     d, e
        sub     d
        exx
        jr      c, done
        ld      h, #>table
        cp      (hl)
        jr      c, done
        ld      (hl), a
done:
        .endm

row:    ld      d, h
left_advance == . + 1                   ; since the near end, if inwards
        ld      e, #0
left_column == . + 1                    ; of the face at the far end, within the screen
        ld      a, #0
        WIDEN   WallTables.left
        exx
        ld      d, h
right_advance == . + 1
        ld      e, #0
right_column == . + 1
        ld      a, #0
        WIDEN   WallTables.right
next_row:
        inc     l
        dec     b
        exx
        ret     z
        add     hl, bc
        jr      c, near_end
        add     hl, bc
        jp      nc, row
        jr      near_end

very_tall:                              ; past the table: an eighth of the height is in it
        push    de
        ex      de, hl
        ld      b, #3
        bsrl    de, b
        ld      hl, #WINDOW_3 + RECIPROCALS_TALL
        add     hl, de
        add     hl, de
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        bsrl    de, b
        ld      b, d
        ld      c, e
        pop     de
        jr      half_step_known

rows_passed:                            ; that are hidden, or off the screen
        ld      a, #4
1$:     add     hl, bc
        jr      c, near_end
        dec     a
        jr      nz, 1$
        dec     d
        jr      nz, rows_passed
        jr      offset_known

; The piece, at its far end unless called near. Each pair's row is read with its floor.
scale::         .dw     0
half_width::    .dw     0               ; to a wall, in 16ths of a pixel
shift::         .dw     0
top::           .dw     0
foot::          .dw     0
near_top::      .dw     0
near_foot:      .dw     0
top_pair::      .db     0               ; the first under its top, and under any nearer ceiling
floor::         .db     0               ; the first that nearer road has
near_top_pair:: .db     0
near_floor::    .db     0
under_ceiling:: .db     0               ; bit 0: a nearer ceiling hides its top
nearing::       .db     0               ; 0 if no face is moving inwards across the screen
left_x:         .dw     0               ; as the column, but it may be left of the screen
right_x:        .dw     0
left_waiting:   .db     0
right_waiting:  .db     0
