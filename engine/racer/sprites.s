; Lays images out as hardware sprites, one for each cell that shows. Earlier ones are on top.
; A cell that is not in pattern memory, or that a crest cuts, is queued for patterns.s.
;
; An image is its columns, its rows, its palette times 16, and then a word for each cell, bottom
; row first: the address of the cell's entry in DIRECTORY_SLOTS, or 0.
#include "macros.inc"

BORDER = 32
MIRROR = 0x08
FOUR_BIT = 0x80

        .area   _HOT

; Starts a frame's sprites. In: nothing. Out: nothing. Clobbers: AF, B, HL.
_sprites_begin::
        ld      hl, #SPRITE_ATTRIBUTES
        ld      (next_sprite), hl
        ld      hl, #SPRITE_MISSES
        ld      (next_miss), hl
        ld      a, #MAX_SPRITES
        ld      (_sprites_left), a
        ld      (2$ + 1), sp
        ld      sp, #SLOT_IN_USE + MAX_SPRITES
        ld      hl, #0
        ld      b, #MAX_SPRITES / 8
1$:     push    hl
        push    hl
        push    hl
        push    hl
        djnz    1$
2$:     ld      sp, #0
        ret

; In: HL a step from the directory, which is in windows 0 and 1; sprite_x the centre; sprite_base
; the row it stands on; sprite_clip the first row that hides it; sprite_mirror.
; Out: sprites_left. Clobbers: all but IX and IY.
_sprite_draw::
        ld      a, (_sprites_left)
        or      a
        ret     z
        ld      a, (_sprite_clip)
        or      a
        ret     z                       ; above the screen, where its rows could wrap round
        ld      a, h
        rlca
        rlca
        and     #3
        ld      b, a                    ; B magnification
        ld      a, h
        and     #0x3F
        ld      h, a
        ld      de, #16
        bsla    de, b
        ld      a, e
        ld      (size), a
        ld      c, (hl)                 ; C columns
        inc     hl
        push    hl

        ; Columns are culled as if unmirrored, about the screen's middle, and then reflected.
        ld      d, c
        mul     d, e
        srl     d
        rr      e
        ld      hl, (_sprite_x)
        ld      a, (_sprite_mirror)
        or      a
        jr      z, 1$
        ld      a, l
        cpl
        ld      l, a
        ld      a, h
        cpl
        ld      h, a
        add     hl, #257
        or      a
1$:     sbc     hl, de                  ; the left edge
        ld      a, b
        add     a, #4
        ld      b, a                    ; B turns pixels into cells
        xor     a
        bit     7, h
        jr      z, 2$
        ex      de, hl
        ld      h, a
        ld      l, a
        sbc     hl, de
        ex      de, hl
        bsrl    de, b
        or      d
        jr      nz, 7$
        ld      a, e                    ; columns wholly off the left
        cp      c
        jr      nc, 7$
        bsla    de, b
        add     hl, de
        jr      3$
2$:     or      h
        jr      z, 3$
7$:     pop     hl                      ; off the screen
        ret
3$:     ld      (first_column + 1), a
        ex      de, hl
        ld      (left), de
        ld      hl, #255
        or      a
        sbc     hl, de
        ex      de, hl
        bsrl    de, b
        inc     e                       ; columns up to the right edge
        neg
        add     a, c
        cp      e
        jr      c, 4$
        ld      a, e
4$:     ld      (row + 1), a
        ld      a, c
        add     a, a
        ld      (row_bytes + 1), a

        pop     hl
        ld      a, (hl)
        ld      (rows_left), a
        inc     hl
        ld      a, (_sprite_mirror)
        or      a
        ld      a, (hl)
        inc     hl
        push    hl
        ld      hl, (left)
        ld      de, (size)
        jr      z, 5$
        or      #MIRROR
        add     hl, de
        ex      de, hl
        ld      hl, #256
        sbc     hl, de
        ex      af, af'
        ld      a, (size)
        neg
        ld      e, a
        ld      d, #0xFF
        ex      af, af'
5$:     ld      (palette_bits + 1), a
        ld      (x_step + 2), de
        add     hl, #BORDER
        ld      (row_x + 1), hl
        ld      a, b
        sub     #4
        ld      b, a
        ld      d, a
        ld      e, #0x0A                ; the same scale both ways
        mul     d, e
        ld      a, e
        or      #FOUR_BIT
        ld      (scale_bits + 1), a

        ld      hl, (_sprite_base)
        ld      a, (_sprite_clip)
        ld      e, a
        xor     a
        ld      d, a
        ld      (cut_lines), a
        sbc     hl, de
        jp      m, 6$
        jp      nz, behind_a_crest
6$:     add     hl, de
        ex      de, hl
        pop     hl
bottom_known:                           ; DE the bottom edge of the cells at HL
first_column:
        ld      a, #0
        add     a, a
        add     hl, a
        push    ix
        ld      ix, (next_miss)
        exx
        ld      hl, (next_sprite)
        ld      a, (_sprites_left)
        ld      b, a
        exx

next_row:
        push    hl
        ex      de, hl
        ld      de, (size)
        or      a
        sbc     hl, de
        push    hl
        add     hl, #BORDER
        ld      a, l
        ld      (y_low + 1), a
        ld      a, h
        and     #1
scale_bits:
        or      #0
        ld      (fifth_byte + 1), a
        pop     de
        pop     hl
        push    hl
        push    de
        exx
row_x:  ld      de, #0
        exx
        ld      a, (cut_lines)
        ld      c, a
row:    ld      b, #0

cell:   ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      a, d
        or      a
        jr      z, empty_cell
        ld      a, c
        or      a
        jr      nz, miss
        ld      a, (de)
        or      a
        jp      m, miss
        ld      e, a
        ld      d, #>SLOT_IN_USE
        ex      de, hl
        ld      (hl), h
        ex      de, hl
        exx
emit:   ld      c, a                    ; a slot is the pattern's number, with its half in bit 6
        ld      (hl), e
        inc     hl
y_low:  ld      (hl), #0
        inc     hl
        ld      a, d
        and     #1
palette_bits:
        or      #0
        ld      (hl), a
        inc     hl
        ld      a, c
        or      #0xC0
        ld      (hl), a
        inc     hl
        ld      a, c
        and     #0x40
fifth_byte:
        or      #0
        ld      (hl), a
        inc     hl
        dec     b
        jr      z, out_of_sprites
x_step: add     de, #0
        exx
        djnz    cell

        pop     de                      ; this row's top is the next one's bottom
        pop     hl
row_bytes:
        ld      a, #0
        add     hl, a
        xor     a
        ld      (cut_lines), a
        ld      a, (rows_left)
        dec     a
        jr      z, finished
        ld      (rows_left), a
        bit     7, d
        jr      z, next_row
finished:
        exx
save:   ld      (next_sprite), hl
        ld      a, b
        ld      (_sprites_left), a
        ld      (next_miss), ix
        pop     ix
        ret

empty_cell:
        exx
        jr      x_step

out_of_sprites:
        pop     de
        pop     de
        jr      save

miss:   ld      0 (ix), e
        ld      1 (ix), d
        ld      2 (ix), c
        ld      de, #5
        exx
        ld      3 (ix), l
        ld      4 (ix), h
        exx
        add     ix, de
        exx
        xor     a
        jr      emit

; The image is moved by under half a magnified line, so that the cut falls on the crest itself.
behind_a_crest:                         ; HL rows hidden, DE the clip row, B magnification
        push    de
        ld      de, (size)
        ld      c, b
        ld      b, #5
        bsrl    de, b
        add     hl, de
        ex      de, hl
        ld      b, c
        bsrl    de, b                   ; lines of the image that are hidden
        ld      a, e
        and     #15
        ld      (cut_lines), a
        ld      l, a
        ld      h, #0
        ex      de, hl
        bsla    de, b
        ex      de, hl
        ld      b, #4
        bsrl    de, b                   ; whole rows of cells
        pop     bc
        add     hl, bc
        ex      (sp), hl
        ld      a, (rows_left)
        sub     e
        jr      c, 1$
        jr      z, 1$
        inc     d
        dec     d
        jr      nz, 1$
        ld      (rows_left), a
        ld      a, (row_bytes + 1)
        ld      d, a
        mul     d, e
        add     hl, de
        pop     de
        jp      bottom_known
1$:     pop     de
        ret

_sprite_x::      .dw    0
_sprite_base::   .dw    0
_sprite_clip::   .db    0
_sprite_mirror:: .db    0
_sprites_left::  .db    0
next_sprite::    .dw    0
next_miss::      .dw    0
size:            .dw    0               ; of a cell on the screen
left:            .dw    0
rows_left:       .db    0
cut_lines:       .db    0               ; hidden at the bottom of this row of cells
