; Finds or makes a Layer 2 row for each entry of LINES, and points the copper at it.
;
; A buffer row is a ring: a pixel's column depends only on how far it is from the road's centre, and
; the copper scrolls the row by its shift. The copper can also show any buffer row on any screen
; row, so each buffer has a cache of its rows by half-width and lane set. A hill moves a width up or
; down the screen but hardly sideways, and then little or nothing need be copied.
;
; A window with the whole road in it, or none, serves for any other such. One that cuts the road
; serves for one shift, and is moved by painting its new edge.
;
; grounds.s patches itself in at some of the labels that begin with rows_, and goes on at the rest.
#include "../macros.inc"
#include "savings.h"

        .globl  _view_clip, copy_whole_row, copy_new_edge, copy_pixels, copy_prepare
        .globl  dma_copy, deadline_check, deadline_waive, grounds_choose

EXTENTS = WINDOW_3 + TABLES_EXTENT
CACHE_A = WINDOW_3 + TABLES_ROW_CACHES
CACHE_B = CACHE_A + sizeof.RowCache
BARE_KEYS = 0xE0                        ; in RowCache.uncut, past the widths that fit the screen
LAST_TAKEN = 255                        ; in RowCache.used; rows are taken in turn, down to row 1
TO_ROW_ABOVE = COPPER_ROW_SCROLL - COPPER_ROW_Y - COPPER_ROW_SIZE
JP = 0xC3

; A row is spared for this many frames after its last use, unless none is older: taking one that is
; about to be wanted makes another miss, and so on up the screen.
SPARED_FRAMES = 2

        ; The code steps from one array to the next.
        ASSERT_EQUAL RowCache.twin,0x300
        ASSERT_EQUAL RowCache.used,0x600
        ASSERT_EQUAL RowCache.link,0x700
        ASSERT_EQUAL CACHE_A&0x7FF,0
        ASSERT_EQUAL TABLES_GROUND,0x100+TABLES_EXTENT
        ASSERT_EQUAL ROAD_EVEN_WIDTHS,0x80

        .area   _HOT

; It uses up LINES, as its stack.
; In: A the buffer's first bank, LINES, view_clip. Out: the buffer, its cache, the copper list.
; Clobbers: all but IX; every window.
_rows_draw::
        push    ix
        ld      (stack + 1), sp
        nextreg #REG_MMU3_53, #PAGE_TABLES
#ifdef BENCHMARK
        push    af
        ld      a, (BENCHMARK_WITHOUT)
        and     #WITHOUT_CACHE
        call    nz, _rows_forget
        pop     af
#endif
        call    choose_cache
        ld      sp, #LINES
        ; BC is the row's place in the copper list, IXL its number and IXH the rows to draw
        ; before looking at the time.
        ld      bc, #COPPER_LIST + (VIEW_ROWS - 1) * COPPER_ROW_SIZE + COPPER_ROW_SCROLL
        ld      ix, #(VIEW_ROWS - VIEW_DOUBLED_ROW) / 2 * 256 + VIEW_ROWS - 1
#ifdef BENCHMARK
        call    choose_savings
        jr      nz, single_rows
#endif
        ld      hl, #doubled_row_done
        ld      (row_done + 1), hl
        ld      a, #JP
        ld      (row_done), a
        dec     ixl
        add     bc, #-COPPER_ROW_SIZE
        pop     af
        pop     af
        jp      row

doubled_row_done:
        sub     #1
        jr      nc, 1$
        ld      a, #BUFFER_ROWS - 1
1$:     add     bc, #COPPER_ROW_SIZE
        ld      (bc), a                 ; the odd row below shows the same
        add     bc, #TO_ROW_ABOVE - 2 * COPPER_ROW_SIZE
        pop     af
        pop     af
        dec     ixl
        dec     ixl
        dec     ixh
        jp      nz, row
        inc     ixl
        add     bc, #COPPER_ROW_SIZE
        ld      sp, #LINES + 4 * (VIEW_ROWS - VIEW_DOUBLED_ROW)
single_rows:
        ld      a, #0xED                ; ADD BC, TO_ROW_ABOVE
        ld      (row_done), a
        ld      hl, #(TO_ROW_ABOVE & 0xFF) << 8 | 0x36
        ld      (row_done + 1), hl
next_rows:
        ld      a, (_view_clip)
        cpl
        add     a, ixl
        add     a, #2
        jr      z, all_drawn
        ld      l, a
        push    bc
        call    deadline_check
        pop     bc
        ld      ixh, a
        jp      c, repeat_rows

row:    pop     hl
        ld      e, h
        add     hl, hl
        sbc     a, a
        ld      d, a
        add     hl, hl
        rl      d
        xor     e                       ; the size of the shift, in fours of pixels
        ex      af, af'
        ld      e, h                    ; DE shift
        ld      a, #(-128 - ROAD_SEAM) & 0xFF
        add     a, e
        ld      (bc), a
        dec     c
        dec     c
rows_stripe::
        pop     hl                      ; L half-width, H the segment's flags
        ld      a, h
        and     #SEGMENT_DARK
        add     a, a
        add     a, a
        ld      (bc), a
        dec     c
        dec     c
        ld      a, h
rows_striped::
        ex      af, af'
        bit     7, l                    ; ROAD_EVEN_WIDTHS
        jr      nz, rows_wide
        ld      h, #>EXTENTS
        add     a, (hl)
whole_test:
        cp      #128 / 4
        jr      nc, not_whole
        ex      af, af'
        rra
        rl      l
uncut:  ld      h, #0
        ld      a, (hl)
        or      a
        jp      z, new_whole_road
        ld      l, a
used:   ld      h, #0
rows_frame::
        ld      (hl), #0
show:   sub     ixl                     ; A the buffer row
        jr      nc, 1$
        add     a, #BUFFER_ROWS
1$:     ld      (bc), a
row_done:
        add     bc, #TO_ROW_ABOVE       ; or a jump to doubled_row_done
        dec     ixl
        dec     ixh
        jp      nz, row
        jr      next_rows
all_drawn:
        DMA_SEND DMA_SOURCE_RISES
stack:  ld      sp, #0
        pop     ix
        ret

not_whole:
        sub     (hl)
        sub     (hl)
        jr      c, rows_cut
bare_test:
        cp      #128 / 4
        jr      c, rows_cut
        ld      a, l
        ld      iyl, a
        inc     h                       ; TABLES_GROUND
        ld      a, (hl)
        rrca
        rrca
        rrca
        or      #BARE_KEYS
        ld      l, a
bare_index:
        ld      h, #0
        ld      a, (hl)
        or      a
        jp      z, new_row              ; painted in either lane set
        ld      l, a
        jp      used

rows_wide::
        inc     l
        res     0, l
rows_cut::
        ld      a, l
        ld      iyl, a
        ex      af, af'
        ld      iyh, a
        and     #SEGMENT_THREE_LANES
cut_index:
        add     a, #0
        ld      h, a
        ld      a, (hl)
        or      a
        jp      z, new_cut_road
linked: ld      l, a
try_row:
        ld      h, #0                   ; RowCache.shift_low
rows_compare::
        ld      a, (hl)
        inc     h
        cp      e
rows_low_compared::
        jr      nz, rows_other_shift
        ld      a, (hl)
        cp      d
        jr      nz, rows_other_shift
        ld      a, l
        jp      used

rows_other_shift::                      ; HL the cached shift's high byte
        inc     h
same_frame:
        ld      a, #0
        cp      (hl)
        jr      z, rows_taken
        ld      (hl), a
        push    bc
        push    hl
        dec     h
        ld      b, (hl)
        ld      (hl), d
        dec     h
        ld      a, e
        sub     (hl)
        ld      (hl), e
        ld      c, a
        ld      a, d
        sbc     a, b
rows_move_window::
        call    copy_new_edge
        pop     hl
        pop     bc
        ld      a, l
        jp      show

        ; Rows of one width mostly come together, so the search skips the twins passed last time.
rows_taken::
        ld      a, l
first_twin = . + 1
        cp      #0
        jr      z, 2$
next_twin = . + 1
        cp      #0
        jr      z, 1$
        ld      (first_twin), a
1$:     ld      (last_twin), a
last_twin = . + 1
2$:     ld      l, #0
        dec     h
        dec     h
        dec     h                       ; RowCache.twin
        ld      a, (hl)
        ld      (next_twin), a
        or      a
        jp      nz, linked
        jp      new_row

new_whole_road:
        ld      a, l
        ld      iyh, a
        srl     a
        ld      iyl, a
        ld      de, #0
        jr      new_row

        ; A road that reaches the screen's edge keeps its row, unless this frame shows it whole too.
new_cut_road:
        bit     7, l
        jr      nz, new_row
        push    bc
        ld      b, h
        ld      c, l
        ld      a, iyh
        rra
        rl      l
        ld      a, (uncut + 1)
        ld      h, a
        ld      a, l
        cp      #BARE_KEYS
        jr      nc, take_oldest
        ld      a, (hl)
        or      a
        jr      z, take_oldest
        push    hl
        ld      l, a
        ld      a, (used + 1)
        ld      h, a
        ld      a, (rows_frame + 1)
        cp      (hl)
        ex      (sp), hl
        jr      z, 1$
        ld      (hl), #0
        pop     hl
        inc     h                       ; RowCache.link
        ld      (hl), c
        res     2, h                    ; RowCache.twin
        ld      (hl), #0
        ld      a, l
        ld      (bc), a
        pop     bc
        jp      try_row
1$:     pop     hl
        jr      take_oldest

new_row:                                ; HL the link to set
        push    bc
        ld      b, h
        ld      c, l
take_oldest:
        push    de
last_taken:
        ld      hl, #LAST_TAKEN
        ld      l, (hl)
spared = . + 1
        ld      de, #BUFFER_ROWS * 256 + SPARED_FRAMES
search: dec     l
        jr      z, search_from_the_end
search_frame:
        ld      a, #0
        sub     (hl)
        cp      e
        jr      nc, found
        dec     d
        jr      nz, search
        ld      a, #1                   ; for the rest of this frame, spare only its own
        ld      (spared), a
        ld      e, a
        jr      search
search_from_the_end:
        ld      l, #BUFFER_ROWS - 1
        jr      search_frame

found:  pop     de
        add     a, (hl)                 ; this frame
        ld      (hl), a
        ld      a, l
        ld      l, #LAST_TAKEN
        ld      (hl), a
        ld      l, a
        dec     h
        ld      (hl), d
        dec     h
        ld      (hl), e
        dec     h
        ld      (hl), #0                ; RowCache.twin
        set     2, h                    ; RowCache.link
        push    hl
        ld      l, (hl)
        res     2, h
        cp      (hl)                    ; cut the old link, which is in one of four arrays
        jr      z, 1$
        dec     h
        cp      (hl)
        jr      z, 1$
        dec     h
        cp      (hl)
        jr      z, 1$
        dec     h
        cp      (hl)
        jr      nz, 2$
1$:     ld      (hl), #0
2$:     ld      (bc), a
        pop     hl
        ld      (hl), c
        push    hl
        ld      b, #0
rows_paint_new::
        call    copy_pixels
        pop     hl
        pop     bc
        ld      a, l
        jp      show

        .area   _CODE

; Part of the loop over rows: IXH of them show what the one below does, and the next is drawn.
repeat_rows:
        ld      hl, #COPPER_ROW_SIZE
        add     hl, bc
        ld      d, (hl)
        dec     l
        dec     l
        ld      e, (hl)
        dec     l
        dec     l
        ld      a, (hl)
        ld      h, b
        ld      l, c
1$:     ld      (hl), d
        dec     l
        dec     l
        ld      (hl), e
        dec     l
        dec     l
        inc     a
        cp      #BUFFER_ROWS
        jr      c, 2$
        xor     a
2$:     ld      (hl), a
        add     hl, #TO_ROW_ABOVE
        pop     bc
        pop     bc
        dec     ixl
        dec     ixh
        jr      nz, 1$
        ld      b, h
        ld      c, l
        inc     ixh
        ld      a, (_view_clip)
        dec     a
        cp      ixl
        jp      nz, row
        jp      all_drawn

; Aims the code at the buffer's cache, and counts a frame in it.
; In: A the buffer's first bank. Out: nothing. Clobbers: AF, BC, DE, HL, window 1.
choose_cache:
        ld      c, a
rows_prepare::
        call    copy_prepare
        ld      a, #SPARED_FRAMES
        ld      (spared), a
        xor     a
        ld      (first_twin), a
        ld      (next_twin), a
        ld      a, c
        cp      #BANK_BUFFER_A
        ld      a, #>CACHE_A
        jr      z, 1$
        ld      a, #>CACHE_B
1$:     ld      (uncut + 1), a
        ld      (bare_index + 1), a
        add     a, #>RowCache.cut
        ld      (cut_index + 1), a
        add     a, #>(RowCache.shift_low - RowCache.cut)
        ld      (try_row + 1), a
        add     a, #>(RowCache.used - RowCache.shift_low)
        ld      (used + 1), a
        ld      (last_taken + 2), a
        ld      h, a
        ld      l, #ROW_CACHE_CLOCK
        inc     (hl)
        ld      a, (hl)
        ld      (rows_frame + 1), a
        ld      (same_frame + 1), a
        ld      (search_frame + 1), a
        ld      c, a

        ; Ages are a byte, so two rows a frame are kept from growing old enough to look new.
        add     a, a
        cp      #BUFFER_ROWS
        ret     nc
        ld      l, a
        call    2$
        inc     l
2$:     ld      a, c
        sub     (hl)
        cp      #SPARED_FRAMES
        ret     c
        ld      a, c
        sub     #SPARED_FRAMES
        ld      (hl), a
        ret

#ifdef BENCHMARK
; In: BENCHMARK_WITHOUT. Out: flag Z to double rows. Clobbers: AF, HL.
choose_savings:
        ld      a, (BENCHMARK_WITHOUT)
        test    #WITHOUT_RINGS
        jr      z, 1$
        ld      hl, #copy_whole_row
        ld      (rows_move_window + 1), hl
1$:     test    #WITHOUT_SHARING
        jr      z, 2$
        ld      hl, #whole_test + 1
        ld      (hl), #0
        ld      hl, #bare_test + 1
        ld      (hl), #255
2$:     and     #WITHOUT_DOUBLING
        ret
#endif

; Empties both caches, and takes up the track's grounds.
; In: nothing. Out: nothing. Clobbers: AF, BC, DE, HL, window 3.
_rows_forget::
        call    grounds_choose
        call    deadline_waive
        nextreg #REG_MMU3_53, #PAGE_TABLES
        ld      hl, #CACHE_A
        call    1$
        ld      hl, #CACHE_B
1$:     ld      (hl), #0
        ld      d, h
        ld      e, #1
        ld      bc, #RowCache.twin - 1
        call    dma_copy
        add     hl, #RowCache.used + LAST_TAKEN
        ld      (hl), #1
        ret
