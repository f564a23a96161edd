; Lays images out as hardware sprites, one for each cell that shows. Earlier ones are on top.
; A cell that is not in pattern memory, or that a crest cuts, is queued for patterns.s.
;
; An image is its palette times 16 plus its last column, then three bytes for each cell that is
; not empty, bottom row first, and then $FF. The three are the row times 16 plus the column, and
; the address of the cell's entry in CELL_SLOTS.
#include "../macros.inc"

BORDER = 32
MIRROR = 0x08
FOUR_BIT = 0x80
LAST_ROW = 0x70

        .area   _CODE

; Keeps the patterns of sprites that stand as they did in the last frame.
; In: A how many, not 0; DE the first one's attributes. Out: nothing. Clobbers: AF, B, DE, HL.
_sprites_keep::
        ld      b, a
        ex      de, hl
        ld      d, #>SLOT_IN_USE
        ld      a, #3
1$:     add     hl, a
        ld      a, (hl)
        inc     hl
        xor     (hl)
        and     #0x3F
        xor     (hl)
        and     #0x7F
        ld      e, a
        ld      a, #SPRITE_BYTES - 1    ; not 0, so it is the mark too
        ld      (de), a
        djnz    1$
        ret

; Starts a frame's sprites. In: nothing. Out: nothing. Clobbers: AF, B, HL.
_sprites_begin::
        ld      hl, #SPRITE_ATTRIBUTES
        ld      (_next_sprite), hl
        ld      hl, #SPRITE_MISSES
        ld      (_next_miss), hl
        ld      a, #MAX_SPRITES
        ld      (_sprites_left), a
        ld      (2$ + 1), sp
        ld      sp, #SLOT_IN_USE + MAX_SPRITES
        ld      hl, #0
        ld      b, #MAX_SPRITES / 32
1$:     .rept   16
        push    hl
        .endm
        djnz    1$
2$:     ld      sp, #0
        ret

        .area   _HOT

; In: HL a step from the directory, which is in windows 0 and 1, with CELL_SLOTS in window 3;
; sprite_x the centre; sprite_base the row it stands on; sprite_clip the first row that hides it;
; sprite_mirror; sprite_livery a palette times 16 to use instead of its own, or 0.
; Out: sprites_left. Clobbers: all but IX and IY.
_sprite_draw::
        ld      a, h                    ; most are unmagnified, uncut and clear of the sides,
        cp      #0x40                   ; which takes half the time
        jp      nc, any_image
        ld      de, (_sprite_base)
        ld      bc, (_sprite_x)
        ld      a, d
        or      b
        jp      nz, any_image
        ld      a, (_sprite_clip)
        cp      e
        jp      c, any_image
        ld      a, (hl)
        and     #0x0F
        inc     a
        add     a, a
        add     a, a
        add     a, a
        ld      d, a                    ; half the width
        add     a, c
        jp      c, any_image
        add     a, #16                  ; the last column's X must fit a byte
        jp      c, any_image
        ld      b, a
        ld      a, c
        add     a, #15
        sub     d
        jp      c, any_image
        add     a, #BORDER - 15
        ld      d, a
        ld      a, (_sprite_mirror)
        or      a
        jr      z, 1$
        ld      a, b                    ; columns then count down from 15
        add     a, #16
        ld      d, a
        ld      a, #0xF0
1$:     ld      (5$ + 1), a
        rrca
        and     #MIRROR
        ld      c, a
        ld      a, d
        ld      (6$ + 1), a
        ld      a, e
        add     a, #BORDER
        ld      (7$ + 1), a
        sub     #BORDER - 15
        and     #0xF0
        ld      (4$ + 1), a             ; the rows that reach the screen
        ld      a, (_sprites_left)
        or      a
        ret     z
        ld      b, a
        ld      a, (_sprite_livery)
        or      a
        jr      nz, 2$
        ld      a, (hl)
        and     #0xF0
2$:     or      c
        ld      c, a
        inc     hl
        ld      (10$ + 1), sp
        ld      sp, hl
        ld      hl, (_next_sprite)
3$:     pop     de
        dec     sp
        ld      a, e
4$:     cp      #0
        jr      nc, 9$
        swapnib
        and     #0xF0
5$:     xor     #0
6$:     add     a, #0
        ld      (hl), a
        inc     hl
        ld      a, e
        cpl
        and     #0xF0
7$:     add     a, #0
        ld      (hl), a
        inc     hl
        ld      (hl), c
        inc     hl
        pop     de
        ld      a, (de)
        or      a
        jp      m, 11$
        ld      e, a
        ld      d, #>SLOT_IN_USE
        or      #0xC0
        ld      (de), a
        ld      (hl), a
        inc     hl
        ld      a, e
        and     #0x40
        or      #FOUR_BIT
8$:     ld      (hl), a
        inc     hl
        djnz    3$
9$:     ld      (_next_sprite), hl
        ld      a, b
        ld      (_sprites_left), a
10$:    ld      sp, #0
        ret
11$:    ld      (12$ + 1), hl
        ld      hl, (_next_miss)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), #0
        inc     hl
12$:    ld      de, #0
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (_next_miss), hl
        ex      de, hl
        ld      (hl), #0xC0
        inc     hl
        ld      a, #FOUR_BIT
        jr      8$

any_image:
        ld      a, h
        rlca
        rlca
        and     #3
        ld      b, a                    ; B magnification
        res     7, h
        res     6, h
        ld      de, #16
        bsla    de, b
        ld      c, e                    ; C a cell's size on the screen
        ld      a, (hl)
        and     #0x0F
        inc     a
        ld      d, a
        ld      (image + 1), hl
        mul     d, e
        ld      hl, (_sprite_x)
        srl     d
        rr      e
        add     hl, de                  ; the right edge
        dec     hl
        bit     7, h
        ret     nz
        ld      a, (_sprite_mirror)
        or      a
        jr      nz, 1$
        sbc     hl, de
        sbc     hl, de
        ld      a, h
        dec     a
        ret     p                       ; the left edge is past the screen's right
        ld      a, c
        add     hl, a
        xor     a
        jp      2$
1$:     ld      d, c                    ; mirrored, column 15 is the leftmost
        ld      e, #15
        mul     d, e
        sbc     hl, de
        ld      a, #0x0F
2$:     ld      (first_column + 2), hl  ; where a cell there would have its last pixel
        ld      (column_order + 1), a
        and     #MIRROR
        ld      e, a
image:  ld      hl, #0
        ld      a, (_sprite_livery)
        or      a
        jr      nz, 1$
        ld      a, (hl)
        and     #0xF0
1$:     or      e
        ld      (palette_bits + 1), a
        ld      a, (_sprites_left)
        or      a
        ret     z
        ld      a, (_sprite_clip)
        or      a
        ret     z                       ; above the screen, where its rows could wrap round
        inc     hl
        push    hl
        ld      a, (size + 1)
        cp      c
        call    nz, set_size
        pop     hl
        ld      (stack + 1), sp
        ld      sp, hl

        ld      a, (_sprite_clip)
        ld      e, a
        xor     a
        ld      d, a
        ld      hl, (_sprite_base)
        sbc     hl, de
        jr      z, 3$
        jp      p, behind_a_crest
3$:     add     hl, de
bottom_known:                           ; HL the bottom edge of the image, A lines to cut
        ld      (cut_lines + 1), a
        ld      d, h
        ld      e, l
top_row:
        add     hl, #0
        ld      (first_row + 2), hl
        ld      h, a
        ld      a, c
        dec     a
        add     de, a
        bsrl    de, b
        ld      a, d
        or      a
        ld      a, #0xF0
        jr      nz, 1$
        and     e
1$:     ld      (rows_on_screen + 1), a
        inc     h
        dec     h
        jr      z, 2$
        ld      a, #0x80                ; first the cut row, every cell of it a miss
        ld      (forced_miss + 1), a
cut_row_end = . + 1
        ld      a, #0
2$:     ld      (row_limit + 1), a
        ld      hl, (_next_sprite)
        exx
        ld      hl, (_next_miss)
        ld      a, (_sprites_left)
        ld      b, a

next_cell:
        exx
cell:   pop     bc
        dec     sp
        ld      a, c
row_limit:
        cp      #0
        jr      nc, rows_done
        pop     de
        ld      (this_cell + 1), de
        and     #0x0F
column_order:
        xor     #0
        ld      d, a
size:   ld      e, #0
        mul     d, e
first_column:
        add     de, #0
        ld      a, d
        or      a
        jr      nz, past_255
on_screen:
        add     de, #0
        ld      (hl), e
        inc     hl
        ld      a, d
        and     #1
palette_bits:
        or      #0
        ld      b, a
        ld      a, c
        cpl
        and     #LAST_ROW
        ld      d, a
magnification:
        ld      e, #0
        mul     d, e
first_row:
        add     de, #0
        ld      (hl), e
        inc     hl
        ld      (hl), b
        inc     hl
        ld      a, d
        and     #1
scale_bits:
        or      #0
        ld      b, a
this_cell:
        ld      a, (0)
forced_miss:
        or      #0
        jp      m, miss
        ld      e, a                    ; a slot is the pattern's number, with its half in bit 6
        ld      d, #>SLOT_IN_USE
        or      #0xC0
        ld      (de), a
        ld      (hl), a
        inc     hl
        ld      a, e
        and     #0x40
        or      b
        ld      (hl), a
        inc     hl
        exx
        djnz    next_cell
        jp      save

past_255:
        dec     a
        jr      nz, cell
        ld      a, (size + 1)
        sub     #2
        cp      e
        jr      c, cell
        jr      on_screen

rows_done:
        ld      a, (forced_miss + 1)
        or      a
        jr      z, finished
        xor     a
        ld      (forced_miss + 1), a
        ld      (cut_lines + 1), a
rows_on_screen:
        ld      a, #0
        ld      (row_limit + 1), a
        dec     sp
        jp      cell

miss:   ld      a, l
        exx
        ld      de, (this_cell + 1)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
cut_lines:
        ld      (hl), #0
        inc     hl
        ld      (hl), a
        inc     hl
        exx
        ld      a, h
        ld      (hl), #0xC0
        inc     hl
        ld      (hl), b
        inc     hl
        exx
        ld      (hl), a
        inc     hl
        dec     b
        jp      nz, next_cell
        jr      save

finished:
        exx
save:   ld      (_next_miss), hl
        ld      a, b
        ld      (_sprites_left), a
        exx
        ld      (_next_sprite), hl
        xor     a
        ld      (forced_miss + 1), a
stack:  ld      sp, #0
        ret

; The image is moved by under half a magnified line, so that the cut falls on the crest itself.
behind_a_crest:                         ; HL rows hidden, DE the clip row, B magnification
        ld      a, c
        swapnib
        and     #0x0E
        rrca
        add     hl, a
        ex      de, hl
        bsrl    de, b                   ; lines of the image that are hidden
        ld      a, e
        and     #0x80
        or      d
        jr      nz, stack
        ld      a, e
        bsla    de, b
        add     hl, de
        ld      d, a
        and     #0xF0
        ld      e, a
        add     a, #0x10
        ld      (cut_row_end), a
        ld      a, e
        exx
1$:     pop     bc                      ; pass over the rows that are wholly hidden
        dec     sp
        pop     de
        cp      c
        jr      z, 2$
        jr      nc, 1$
2$:     dec     sp
        dec     sp
        dec     sp
        exx
        ld      a, d
        and     #0x0F
        jp      bottom_known

        .area   _CODE

; In: B magnification, C a cell's size. Out: nothing. Clobbers: AF, DE, HL.
set_size:
        ld      a, c
        ld      (size + 1), a
        swapnib
        ld      (magnification + 1), a
        ld      d, b
        ld      e, #0x0A                ; the same scale both ways
        mul     d, e
        ld      a, e
        or      #FOUR_BIT
        ld      (scale_bits + 1), a
        ld      e, c
        ld      hl, #BORDER + 1
        sbc     hl, de
        ld      (on_screen + 2), hl
        ld      d, #8
        mul     d, e
        ld      hl, #BORDER
        or      a
        sbc     hl, de
        ld      (top_row + 2), hl
        ret

        .area   _HOT

_sprite_x::      .dw    0
_sprite_base::   .dw    0
_sprite_clip::   .db    0
_sprite_mirror:: .db    0
_sprite_livery:: .db    0
_sprites_left::  .db    0
_next_sprite::   .dw    0
_next_miss::     .dw    0
