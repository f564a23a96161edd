; Sprites are in front of every layer, so those that stand behind a wall or a ceiling are dealt with
; one by one: left alone, hidden, or given a pattern of their own that is cut to the outline.
#include "walls.inc"
#include "../draw/cells.inc"

        .globl  dma_copy, dma_upload, covers, within_screen, fill_words, _display_map_directory
        .globl  _step_of_scale, note_depth, displaced_code, next_depth
        .globl  _next_sprite, _next_miss, _sprites_left, timing_after_hiding, timing_may_cut

BORDER = 32
CELL_SIZE = 16
LINE_BYTES = 8
CALL = 0xCD
; A sprite's attributes.
X = 0
Y = 1
FLAGS = 2
PATTERN = 3
SIZE = 4
MIRROR_BIT = 3
VISIBLE_BIT = 7
HALF = 0x40
MAGNIFICATION = 0x18
; A record of SPRITE_MISSES.
MISS_CUT = 2
MISS_SPRITE = 3

        .area   _CODE

; Has step_of_scale list each depth that is drawn, with its first sprite.
; In: nothing. Out: nothing. Clobbers: AF, BC, DE, HL.
hide_prepare::
        ld      hl, #LINES
        ld      (next_depth), hl
        ld      hl, #_step_of_scale
        ld      de, #displaced_code
        ld      bc, #3
        ldir
        ld      a, #CALL
        ld      (_step_of_scale), a
        ld      hl, #note_depth
        ld      (_step_of_scale + 1), hl
        ret

; In: the sprites and their depths, the directory mapped. Out: nothing. Clobbers: all but IX; window 2.
_walls_hide_sprites::
        nextreg #REG_MARK_7F, #MARK_WALLS
        push    ix
        ld      hl, #0                  ; the last depth, which ends the list
        call    note_depth
        ld      hl, #displaced_code
        ld      de, #_step_of_scale
        ld      bc, #3
        ldir
        MAP_TABLES
        xor     a
        ld      (n_masks), a
        ld      (boundary), a
        ld      hl, #SPRITE_MISSES
        ld      (miss), hl
        ld      hl, (_next_miss)
        ld      (misses_end), hl
        ld      hl, #covers - sizeof.WallCover
        ld      (cover), hl
        ld      hl, #LINES
1$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      ixl, e
        ld      ixh, d
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ld      a, b
        or      c
        jr      z, 2$
        push    hl
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      (last_sprite), a
        sbc     hl, de
        call    nz, hide_at_depth
        pop     hl
        jr      1$
2$:     pop     ix
        ld      a, (n_masks)
        call    timing_after_hiding
        nextreg #REG_MARK_7F, #MARK_SPRITES
        jp      _display_map_directory

; In: IX the first sprite, last_sprite; BC their scale. Out: nothing. Clobbers: all.
hide_at_depth:
        call    find_cover
        ld      a, (left)
        ld      b, a
        ld      a, (right)
        ld      c, a
        ld      a, (ceiling)
        ld      d, a
        or      b
        or      c
        ret     z

        ; Most are unmagnified and plainly clear: X from B and below C, and Y from D.
        ld      a, b
        or      a
        jr      z, 1$
        add     a, #BORDER
        ld      b, a
        jr      nc, 1$
        ld      b, #255
1$:     ld      a, #BORDER - CELL_SIZE
        sub     c
        jr      c, 2$
        ld      a, #255
2$:     ld      c, a
        ld      a, d
        add     a, a
        jr      z, 3$
        add     a, #BORDER
3$:     ld      d, a

sprite: ld      a, FLAGS (ix)
        and     #1
        or      SIZE (ix)
        and     #MAGNIFICATION | 1
        jr      nz, 1$
        ld      a, X (ix)
        cp      b
        jr      c, 1$
        cp      c
        jr      nc, 1$
        ld      a, Y (ix)
        cp      d
        jr      nc, 2$
1$:     push    bc
        push    de
        call    judge
        pop     de
        pop     bc
2$:     ld      a, #SPRITE_BYTES
        add     a, ixl
        ld      ixl, a
        jr      nc, 3$
        inc     ixh
last_sprite = . + 1
3$:     cp      #0                      ; no two sprites' addresses have the same low byte
        jr      nz, sprite
        ret

; In: BC a scale, no greater than the last. Out: left, right, ceiling, last_pair.
; Clobbers: AF, BC, DE, HL, IY.
find_cover:
        ld      a, (boundary)
        ld      e, a
        add     a, a
        ld      hl, #VIEW_SCALES
        add     hl, a
1$:     ld      a, (hl)                 ; the scales end in a 0
        inc     l
        sub     c
        ld      a, (hl)
        inc     hl
        sbc     a, b
        jr      c, 2$
        inc     e
        jr      1$
2$:     add     hl, #-4
        ld      a, (hl)
        sub     c
        ld      (off_boundary), a
        ld      a, e
        ld      (boundary), a
        ld      c, a
        ld      d, #sizeof.ViewRecord
        mul     d, e
        add     de, #VIEW - sizeof.ViewRecord + ViewRecord.clip
        ld      a, (de)
        sub     #1
        adc     a, #0
        srl     a
        ld      (last_pair), a

cover = . + 2
        ld      iy, #0
        ld      de, #sizeof.WallCover
        ld      a, c
3$:     cp      sizeof.WallCover + WallCover.boundary (iy)
        jr      c, 4$
        add     iy, de
        jr      3$
4$:     ld      (cover), iy
        ld      hl, #0
        ld      (left), hl              ; and right
        xor     a
        ld      (ceiling), a
        ld      a, (covers + WallCover.boundary)
        scf
        sbc     a, c
        ret     nc                      ; before the first wall

        ; A car keeps between the walls and under the ceiling, so only nearer ones can hide it.
        ld      l, #0
        ld      b, sizeof.WallCover + WallCover.boundary (iy)
        ld      h, l                    ; H how far it is towards the next cover
        inc     b
        jr      z, 6$
off_boundary = . + 1
        ld      a, #0
        or      a
        jr      z, 5$
        ld      a, WallCover.frontiers (iy)
        and     sizeof.WallCover + WallCover.frontiers (iy)
        ld      l, a
5$:     ld      a, b
        sub     WallCover.boundary (iy)
        ld      de, #SHARES - 2
        add     de, a
        cp      #WALL_LONGEST_PIECE + 2
        jr      nc, 6$
        ld      a, (de)
        ld      d, a
        ld      a, c
        sub     WallCover.boundary (iy)
        ld      e, a
        mul     d, e
        ld      h, e
6$:
; In: H, L as above. Out: the variable, L shifted. Clobbers: AF, DE.
        .macro  BETWEEN field, variable, ?done
        srl     l
        jr      c, done
        ld      a, sizeof.WallCover + field (iy)
        sub     field (iy)
        ld      d, a
        ld      e, h
        mul     d, e
        sla     e
        ld      a, field (iy)
        adc     a, d
        ld      (variable), a
done:
        .endm
        BETWEEN WallCover.left, left
        BETWEEN WallCover.right, right
        BETWEEN WallCover.ceiling, ceiling
        ret

SHARES: .db     255, 128, 85, 64, 51, 43, 37, 32, 28, 26, 23, 21, 20, 18, 17, 16

; In: A a place's low byte, flag C its ninth bit. Out: HL that on the screen. Clobbers: AF.
screen_place:
        ld      l, a
        sbc     a, a
        and     #1
        ld      h, a
        add     hl, #128
        res     1, h
        add     hl, #-128 - BORDER
        ret

; In: HL a row. Out: A its pair, or the nearest. Clobbers: F.
pair_of_row:
        call    within_screen
        srl     a
        ret

; In: A a pair. Out: D and E the pixels that nearer walls have on its left and right.
; Clobbers: AF, HL.
walls_on_pair:
        ld      hl, #last_pair
        AT_MOST (hl)
        ld      l, a
        ld      h, #>WallTables.left
        ld      a, (left)
        AT_MOST (hl)
        ld      d, a
        ld      h, #>WallTables.right
        ld      a, (right)
        AT_MOST (hl)
        ld      e, a
        ret

; In: IX a sprite. Out: B and C the columns on either side of it, IYL and IYH its first and last
; pairs, A the last too; magnification, first_row and its gaps. Clobbers: F, DE, HL.
measure:
        ld      a, SIZE (ix)
        and     #MAGNIFICATION
        rrca
        rrca
        rrca
        ld      (magnification), a
        ld      b, a
        ld      de, #CELL_SIZE
        bsla    de, b
        ld      a, FLAGS (ix)
        rra
        ld      a, X (ix)
        call    screen_place
        ld      (left_gap), hl
        call    within_screen
        ld      b, a
        add     hl, de
        ld      a, h
        cpl
        ld      h, a
        ld      a, l
        cpl
        ld      l, a
        add     hl, #VIEW_WIDTH + 1
        ld      (right_gap), hl
        call    within_screen
        ld      c, a
        ld      a, SIZE (ix)
        rra
        ld      a, Y (ix)
        call    screen_place
        ld      (first_row), hl
        call    pair_of_row
        ld      iyl, a
        add     hl, de
        dec     hl
        call    pair_of_row
        ld      iyh, a
        ret

; Walls widen down a sprite, so its top row is the least hidden and its bottom one the most.
; In: IX the sprite. Out: nothing. Clobbers: all but IX; window 2.
judge:  ld      a, FLAGS (ix)
        and     #1
        or      SIZE (ix)
        and     #MAGNIFICATION | 1
        jr      nz, 1$
        ld      a, X (ix)
        sub     #BORDER
        jr      c, 1$
        ld      b, a
        add     a, #CELL_SIZE
        neg
        ld      c, a
        ld      a, Y (ix)
        sub     #BORDER
        jr      c, 1$
        ld      l, a
        rra
        ld      iyl, a
        ld      a, l
        add     a, #CELL_SIZE - 1
        rra
        ld      iyh, a
        jr      2$
1$:     call    measure
2$:     ld      hl, #ceiling
        cp      (hl)
        jr      c, hide
        ld      a, iyl
        AT_LEAST (hl)
        call    walls_on_pair
        ld      a, d
        add     a, c
        jr      c, hide
        ld      a, e
        add     a, b
        jr      c, hide
        ld      a, d
        scf
        adc     a, e
        jr      c, hide

        ld      a, iyh
        call    walls_on_pair
        ld      a, b
        cp      d
        jr      c, cut
        ld      a, c
        cp      e
        jr      c, cut
        ld      a, iyl
        ld      hl, #ceiling
        cp      (hl)
        ret     nc

        ; Its own pattern takes a slot, of which there are only as many to spare as sprites.
cut:    ld      a, (boundary)
        cp      #WALL_CUT_REACH + 1
        jr      nc, hide
        ld      a, (n_masks)
        ld      hl, #_sprites_left
        cp      (hl)
        call    c, timing_may_cut
        jr      c, make_mask
hide:   res     VISIBLE_BIT, PATTERN (ix)
        ret

make_mask:
        ld      hl, #n_masks
        ld      d, (hl)
        inc     (hl)
        ld      a, d
        add     a, a
        ld      hl, #masked_sprites
        add     hl, a
        ld      a, ixl
        ld      (hl), a
        inc     hl
        ld      a, ixh
        ld      (hl), a
        ld      e, #CELL_BYTES
        mul     d, e
        add     de, #masks
        ld      (mask), de
        call    measure
        call    take_own_slot
        call    copy_cell
        jp      cut_sides

; patterns.s gives a slot of its own to any cell that is cut.
; In: IX the sprite. Out: DE its cell, C the lines that a crest cuts. Clobbers: AF, B, HL, IY.
take_own_slot:
        ld      c, ixl
        ld      b, ixh
        add     bc, #PATTERN
miss = . + 2
        ld      iy, #0
1$:     ld      (miss), iy
        ld      de, (miss)
misses_end = . + 1
        ld      hl, #0
        or      a
        sbc     hl, de
        jr      z, 3$
        ld      l, MISS_SPRITE (iy)
        ld      h, MISS_SPRITE + 1 (iy)
        sbc     hl, bc
        jr      z, 2$
        jr      nc, 3$
        ld      de, #MISS_BYTES
        add     iy, de
        jr      1$
2$:     ld      e, 0 (iy)
        ld      d, 1 (iy)
        ld      c, MISS_CUT (iy)
        ld      MISS_CUT (iy), #CELL_SIZE - 1
        ret

3$:     call    slot_of_sprite
        ld      l, a
        ld      h, #>SLOT_OWNERS
        ld      e, (hl)
        set     7, l
        ld      d, (hl)
        ld      PATTERN (ix), #0xC0
        res     6, SIZE (ix)            ; HALF
        ld      hl, (_next_miss)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), #CELL_SIZE - 1
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (_next_miss), hl
        ld      c, #0
        ret

; In: IX a sprite. Out: A its slot. Clobbers: F.
slot_of_sprite:
        ld      a, PATTERN (ix)
        xor     SIZE (ix)
        and     #HALF - 1
        xor     SIZE (ix)
        and     #0x7F
        ret

; In: DE a cell, C the lines that a crest cuts. Out: the mask, less those and any that the ceiling
; hides. Clobbers: AF, BC, DE, HL, window 2.
copy_cell:
        push    bc
        FIND_CELL
        push    bc
        ld      a, b
        ex      de, hl
        add     hl, a
        add     hl, #-CELL_BYTES
        ld      de, (mask)
        ld      bc, #CELL_BYTES
        call    dma_copy

        ld      a, (ceiling)
        add     a, a
        ld      de, (first_row)
        call    nz, pixels_hidden
        pop     bc
        ld      c, a
        ld      a, #CELL_BYTES
        sub     b                       ; its blank lines are not stored
        rrca
        ld      b, a
        ld      a, c
        add     a, a
        add     a, a
        AT_LEAST b
        ld      hl, (mask)
        add     hl, a
        add     hl, a
        ld      de, #0
        or      a
        call    nz, fill_words
        pop     bc
        ld      a, c
        add     a, a
        add     a, a
        ret     z
        ld      hl, (mask)
        add     hl, #CELL_BYTES
        jp      fill_words

; In: A the pixels hidden from a side of the screen, DE where the sprite begins from that side.
; Out: A how many of its own that hides, up to 16. Clobbers: F, B, DE, HL.
pixels_hidden:
        or      a
        ret     z
        ld      l, a
        xor     a
        ld      h, a
        scf
        sbc     hl, de
        ret     m
        ex      de, hl
magnification = . + 1
        ld      b, #0
        bsrl    de, b
        ld      a, d
        or      a
        ld      a, e
        jr      nz, 1$
        cp      #CELL_SIZE
        jr      c, 2$
1$:     ld      a, #CELL_SIZE - 1
2$:     inc     a
        ret

; Clears what the walls hide of the mask, two lines at a time from the bottom up.
; In: IX the sprite. Out: nothing. Clobbers: all but IX.
cut_sides:
        ld      hl, (mask)
        add     hl, #CELL_BYTES - 2 * LINE_BYTES
        push    hl
        ld      iyl, #CELL_SIZE
1$:     ld      e, iyl
        ld      d, #0
        ld      a, (magnification)
        ld      b, a
        bsla    de, b
        ld      hl, (first_row)
        add     hl, de
        dec     hl
        call    pair_of_row
        call    walls_on_pair
        ld      c, e
        ld      a, d
        ld      de, (left_gap)
        call    pixels_hidden
        ld      iyh, a
        ld      a, c
        ld      de, (right_gap)
        call    pixels_hidden
        pop     hl
        ld      e, a
        ld      d, iyh
        or      d
        ret     z
        bit     MIRROR_BIT, FLAGS (ix)
        jr      z, 2$
        ld      d, e
        ld      e, iyh
2$:     push    hl
        ld      a, e
        ld      c, d
        ld      d, h
        ld      e, l
        add     de, #LINE_BYTES
        ld      iyh, a
        call    clear_left
        pop     hl
        push    hl
        add     hl, #LINE_BYTES - 1
        ld      d, h
        ld      e, l
        add     de, #LINE_BYTES
        ld      c, iyh
        call    clear_right
        pop     hl
        dec     iyl
        dec     iyl
        ret     z
        add     hl, #-2 * LINE_BYTES
        push    hl
        jr      1$

; In: HL and DE that end of two lines, C the pixels. Out: nothing. Clobbers: AF, B, DE, HL.
        .macro  CLEAR step, kept, ?again, ?odd
        ld      b, c
        srl     b
        jr      z, odd
        ld      a, #0
again:  ld      (hl), a
        ld      (de), a
        step    hl
        step    de
        djnz    again
odd:    ret     nc
        ld      a, (hl)
        and     #kept
        ld      (hl), a
        ld      a, (de)
        and     #kept
        ld      (de), a
        ret
        .endm
clear_left:
        CLEAR   inc, 0x0F
clear_right:
        CLEAR   dec, 0xF0

; In: the sprites' attributes, with their slots. Out: nothing. Clobbers: AF, BC, DE, HL.
_walls_upload_masks::
        ld      a, (n_masks)
        or      a
        ret     z
        push    ix
        ld      de, #masks
        ld      hl, #masked_sprites
1$:     push    af
        ld      a, (hl)
        ld      ixl, a
        inc     hl
        ld      a, (hl)
        ld      ixh, a
        inc     hl
        push    hl
        call    slot_of_sprite
        SELECT_SLOT
        ex      de, hl
        ld      de, #PORT_SPRITE_PATTERNS_5B
        ld      bc, #CELL_BYTES
        call    dma_upload
        add     hl, #CELL_BYTES
        ex      de, hl
        pop     hl
        pop     af
        dec     a
        jr      nz, 1$
        pop     ix
        ret

; What hides the depth in hand.
boundary:       .db     0
left:           .db     0
right:          .db     0
ceiling:        .db     0
last_pair:    .db     0               ; above the ground that it stands on

; The sprite in hand.
left_gap:       .dw     0
right_gap:      .dw     0
first_row:      .dw     0
mask:           .dw     0

n_masks:        .db     0
masked_sprites: .ds     2 * WALL_MASKS
masks:          .ds     WALL_MASKS * CELL_BYTES
