; Finds or makes a Layer 2 row for each entry of LINES, and points the copper at it.
;
; A buffer row is a ring: the pixel p right of the road's centre always lies in column
; (p + 128) & 255, and the copper scrolls the row by its shift. Each buffer has a cache of what its
; rows hold: half-width, lane set, and the shift of the window that was copied. Windows that look
; alike share a key: one with the whole road in it counts as centred, and one with no road in it
; as a centred window of bare grass.
;
; The copper can show any buffer row on any screen row, so rows are looked up by width. A hill moves
; a width up or down the screen but hardly sideways, and then little or nothing need be copied.
#include "../macros.inc"

        .globl  _view_clip, copy_whole_row, copy_plain_row, copy_new_edge, copy_prepare

EXTENTS = WINDOW_3 + TABLES_EXTENT

; layout.h describes a cache.
CACHE_A = WINDOW_3 + TABLES_ROW_CACHES
CACHE_B = CACHE_A + ROW_CACHE_SIZE
WIDTHS = 2
NO_ROW = 255                            ; its lane set matches nothing
LAST_TAKEN = (WIDTHS + 4) * 256 + NO_ROW ; rows are taken in turn, downwards to row 1

; A row is spared for this many frames after its last use, unless few are older.
SPARED_FRAMES = 2
PATIENCE = 8

        .area   _HOT

; It uses up LINES, as its stack.
; In: A the buffer's first bank, LINES, view_clip. Out: the buffer, its cache, the copper list.
; Clobbers: all but IX; windows 0 to 3.
_rows_draw::
        push    ix
        ld      (stack + 1), sp
        nextreg #REG_MMU3_53, #PAGE_TABLES
        ld      iy, #CONTROL_WITHOUT
        call    choose_cache
        call    choose_savings
        ld      sp, #LINES
        exx                             ; HL' the copper's row, C' the screen's, B' rows to go
        ld      hl, #COPPER_LIST + (VIEW_ROWS - 1) * COPPER_ROW_SIZE + COPPER_ROW_STRIPE
        ld      c, #VIEW_ROWS - 1
        bit     WITHOUT_DOUBLING_BIT, 0 (iy)
        jr      nz, single_rows
        ld      de, #doubled_row_done
        ld      (row_done + 1), de
        add     hl, #-COPPER_ROW_SIZE
        ld      bc, #(VIEW_ROWS - VIEW_DOUBLED_ROW) / 2 * 256 + VIEW_ROWS - 2
        jp      doubled_row

single_rows:
        ld      de, #single_row_done
        ld      (row_done + 1), de
        ld      a, (_view_clip)
        cpl
        add     a, c
        add     a, #2
        ld      b, a
        ld      de, #COPPER_ROW_STRIPE - COPPER_ROW_Y - COPPER_ROW_SIZE
        jp      row

doubled_row_done:
        or      a
        jr      nz, 1$
        ld      a, #BUFFER_ROWS
1$:     dec     a
        add     hl, #COPPER_ROW_SIZE
        ld      (hl), a                 ; the odd row below shows the same
        add     hl, #COPPER_ROW_STRIPE - COPPER_ROW_Y - 3 * COPPER_ROW_SIZE
        dec     c
        dec     c
        djnz    doubled_row
        add     hl, #COPPER_ROW_SIZE
        inc     c
        jr      single_rows

doubled_row:
        pop     af
        pop     af
        jp      row

single_row_done:
        add     hl, de
        dec     c
        djnz    row
stack:  ld      sp, #0
        pop     ix
        ret

row:    exx
        pop     bc
        pop     de
        ld      l, b
        ld      h, #>EXTENTS
        ld      a, d
        rla
        sbc     a, a
        xor     d                       ; the size of the shift, in fours of pixels
        ex      af, af'
        ld      b, #6
        bsra    de, b
        ld      b, l                    ; B half-width, DE shift
        ld      a, c
        and     #SEGMENT_DARK
        add     a, a
        add     a, a
        exx
        ld      (hl), a
        dec     l
        dec     l
        exx
scroll: ld      a, e                    ; or XOR A
        exx
        ld      (hl), a
        dec     l
        dec     l
        exx
        ld      a, c
        and     #SEGMENT_THREE_LANES
        ld      c, a                    ; C lane set
        ex      af, af'
        add     a, (hl)
whole_road_test:
        cp      #32
        jr      c, centred
        sub     (hl)
        sub     (hl)
        jr      c, look_up
        cp      #32
        jr      c, look_up
        inc     h                       ; TABLES_GRASS
        ld      a, (hl)
        srl     a
        ld      c, #0
        rl      c
        add     a, #ROAD_ROWS
        ld      b, a
centred:
        ld      de, #0

look_up:                                ; B, C and DE are the key
        ld      a, c                    ; or a jump to by_screen_row
        ld      l, b
index:  add     a, #0
        ld      h, a
        ld      l, (hl)
try_row:
        ld      h, #0
        ld      a, (hl)
        cp      b
        jp      nz, miss
        inc     h
        ld      a, (hl)
        cp      c
        jp      nz, miss
        inc     h
        ld      a, (hl)
        inc     h
        cp      e
        jr      nz, other_shift
        ld      a, (hl)
        cp      d
        jr      nz, other_shift
        inc     h
frame:  ld      (hl), #0
        ld      a, l
show:   ld      (taken + 1), a          ; A the buffer row
        exx
        sub     c
        jr      nc, 1$
        add     a, #BUFFER_ROWS
1$:     ld      (hl), a
row_done:
        jp      0

other_shift:                            ; HL the cached shift's high byte
        inc     h
        ld      a, (frame + 1)
        cp      (hl)
        jr      z, taken
        ld      (hl), a
        dec     h
        dec     h
        ld      a, e
        sub     (hl)
        ld      (hl), e
        ld      ixh, a
        inc     h
        ld      a, d
        sbc     a, (hl)
        ld      (hl), d
        push    hl
move_window:
        call    copy_new_edge
        pop     hl
        ld      a, l
        jp      show

        ; Rows of one width mostly come together, so the search skips to the twin used last.
taken:  ld      a, #NO_ROW
        cp      l
        jr      z, 2$
        push    hl
        call    holds_width
        ld      a, #NO_ROW
        ld      (taken + 1), a
        jr      z, 3$
        pop     hl
2$:     inc     h
        push    hl
        ld      a, (hl)
        call    holds_width
        jr      z, 3$
        pop     hl
        jr      new_row
3$:     pop     af
        jp      try_row

miss:   ld      a, c                    ; or a jump to fill_row
miss_index:
        add     a, #0
        ld      h, a
        ld      l, b
new_row:                                ; HL where to note it
        push    hl
last_taken:
        ld      hl, #NO_ROW
        ld      l, (hl)
        dec     l
        jr      z, search
        ld      a, (frame + 1)
        sub     (hl)
        cp      #SPARED_FRAMES
        jr      c, search
found:  ld      a, l
        ld      l, #NO_ROW
        ld      (hl), a
        pop     hl
        ld      (hl), a
        ld      l, a
fill_row:
        ld      h, #0
        ld      (hl), b
        inc     h
        ld      (hl), c
        inc     h
        ld      (hl), e
        inc     h
        ld      (hl), d
        inc     h
        ld      a, (frame + 1)
        ld      (hl), a
        inc     h
        ld      (hl), #NO_ROW
        push    hl
fill_window:
        call    copy_whole_row
        pop     hl
        ld      a, l
        jp      show

search: push    de                      ; on from a row that will not do
        inc     l
        ld      de, #PATIENCE * 256 + SPARED_FRAMES
1$:     dec     l
        jr      nz, 2$
        ld      l, #BUFFER_ROWS - 1
2$:     ld      a, (frame + 1)
        sub     (hl)
        cp      e
        jr      nc, 3$
        dec     d
        jr      nz, 1$
        ld      e, #1
        jr      1$
3$:     pop     de
        jr      found

by_screen_row:
        exx
        ld      a, c
        exx
        ld      l, a
        jp      try_row

; In: A a buffer row, B half-width, C lane set. Out: L that row, flag Z if it has them.
; Clobbers: A, H.
holds_width:
        ld      l, a
        ld      a, (try_row + 1)
        ld      h, a
        ld      a, (hl)
        cp      b
        ret     nz
        inc     h
        ld      a, (hl)
        cp      c
        ret

; Aims the code at the buffer's cache, and counts a frame in it.
; In: A the buffer's first bank, IY Control.without. Out: nothing. Clobbers: AF, BC, DE, HL.
choose_cache:
        ld      c, a
        call    copy_prepare
        bit     WITHOUT_CACHE_BIT, 0 (iy)
        call    nz, forget
        ld      a, c
        cp      #BANK_BUFFER_A
        ld      a, #>CACHE_A
        jr      z, 1$
        ld      a, #>CACHE_B
1$:     ld      (index + 1), a
        ld      (miss_index + 1), a
        add     a, #WIDTHS
        ld      (try_row + 1), a
        ld      (fill_row + 1), a
        add     a, #4
        ld      (last_taken + 2), a
        ld      h, a
        ld      l, #ROW_CACHE_CLOCK
        inc     (hl)
        ld      a, (hl)
        ld      (frame + 1), a
        ld      c, a
        ld      a, #NO_ROW
        ld      (taken + 1), a

        ; Ages are a byte, so two rows a frame are kept from growing old enough to look new.
        ld      a, c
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

; In: IY Control.without. Out: nothing. Clobbers: AF, HL.
choose_savings:
        bit     WITHOUT_RINGS_BIT, 0 (iy)
        jr      z, 1$
        xor     a
        ld      (whole_road_test + 1), a
        ld      a, #0xAF                ; XOR A
        ld      (scroll), a
        ld      hl, #copy_plain_row
        ld      (move_window + 1), hl
        ld      (fill_window + 1), hl
1$:     bit     WITHOUT_LOOK_UP_BIT, 0 (iy)
        ret     z
        ld      a, #0xC3                ; JP
        ld      (look_up), a
        ld      hl, #by_screen_row
        ld      (look_up + 1), hl
        ld      (miss), a
        ld      hl, #fill_row
        ld      (miss + 1), hl
        ret

; Empties both caches. In: nothing. Out: nothing. Clobbers: AF, B, DE, HL, window 3.
_rows_forget::
        nextreg #REG_MMU3_53, #PAGE_TABLES
forget: ld      (2$ + 1), sp
        ld      de, #ROW_CACHE_NO_SET * 257
        ld      hl, #CACHE_A + (WIDTHS + 2) * 256
        ld      a, #2
3$:     ld      sp, hl
        ld      b, #256 / 8
1$:     push    de
        push    de
        push    de
        push    de
        djnz    1$
        ld      h, #>(CACHE_B + (WIDTHS + 2) * 256)
        dec     a
        jr      nz, 3$
2$:     ld      sp, #0
        inc     a
        ld      (CACHE_A + LAST_TAKEN), a
        ld      (CACHE_B + LAST_TAKEN), a
        ret
