; Keeps the Layer 2 rows that show above the road. A row has five runs: wall, clear, span, clear and
; wall. A wall's pixel never changes, since it is its column's number, so only the ends of runs that
; have moved are painted. The last column is a copy of the one before it, so that an end fits a byte.
#include "walls.inc"

        .globl  dma_copy, _display_hidden_buffer, _view_clip, upload_prepare, upload_forget
        .globl  hide_prepare, materials_forget, highest_pair, timing_forget, timing_after_rows

; Where in the arrays by pair each buffer keeps the four ends, and the ink, that it shows.
SHOWN_A = 128
SHOWN_B = 192
WALL = 1                                ; no ink
SHORTEST_TRANSFER = 12

        .area   _CODE

; In: track. Out: empty rows. Clobbers: all but IX; all four windows.
_walls_load::
        call    map_pages
        ld      hl, #WALL_FIRST_ROW * 256
        ld      bc, #2 * WALL_SKY_PAIRS * 256 - 1
        xor     a
        call    fill
        ld      hl, #WallTables.left + SHOWN_A
        xor     a
        call    1$
        ld      h, #>WallTables.ink
        xor     a
        call    1$
        ld      h, #>WallTables.right
        ld      a, #255
        call    1$
        ld      hl, #0xFFFF
        ld      (highest_shown), hl
        call    materials_forget
        call    timing_forget
        jp      upload_forget
1$:     ld      bc, #255 - SHOWN_A
; In: HL the first byte, BC how many more, not 0; A the value. Out: nothing. Clobbers: A, BC, DE.
fill:   ld      (hl), a
        ld      d, h
        ld      e, l
        inc     de
        jp      dma_copy

; In: track. Out: the walls' pages in all four windows. Clobbers: AF.
map_pages:
        MAP_TABLES
        inc     a
        nextreg #REG_MMU1_51, a
        inc     a
        nextreg #REG_MMU2_52, a
        inc     a
        nextreg #REG_MMU3_53, a
        ret

; In: A the row of the panorama's near band, and what walls_trace leaves. Out: nothing.
; Clobbers: all but IX; all four windows.
_walls_paint::
        nextreg #REG_MARK_7F, #MARK_WALLS
        push    af
        call    timing_after_rows
        call    map_pages
        call    _display_hidden_buffer
        cp      #BANK_BUFFER_A
        ld      de, #WALL_FIRST_ROW * 256 + SHOWN_A
        ld      hl, #highest_shown
        jr      z, 1$
        ld      de, #(WALL_FIRST_ROW + WALL_SKY_PAIRS) * 256 + SHOWN_B
        inc     hl
1$:     ld      a, (_view_clip)
        inc     a
        srl     a
        ld      b, a
        ld      c, d
        push    bc
        ld      a, (highest_pair)       ; the rows above are clear, and were last time
        AT_MOST b
        ld      c, (hl)
        ld      (hl), a
        AT_MOST c
        cp      b
        call    c, paint_rows
        pop     bc
        pop     af
        call    upload_prepare
        jp      hide_prepare

; Moves the end between two runs. Each is painted only as far as its own other end.
; In: HL the end that shows, IYH the row. Out: (HL). Clobbers: AF, and the other set of registers.
        .macro  MOVE_END end, before, after, left_ink, right_ink, ?leftwards, ?known, ?done
        ld      a, (hl)
        cp      end
        jr      z, done
        ld      (hl), end
        jr      nc, leftwards
        AT_LEAST before
        ex      af, af'
        ld      a, end
        exx
        ld      b, a
        ld      c, left_ink
        ex      af, af'
        jr      known
leftwards:
        AT_MOST after
        ex      af, af'
        ld      a, end
        exx
        ld      c, right_ink
        ex      af, af'
        ld      b, a
        ex      af, af'
known:  call    paint_run
        exx
done:
        .endm

; In: pairs from A up to B, D the buffer's first row, E where its ends are. Out: nothing.
; Clobbers: all but IX.
paint_rows:
        push    ix
        ld      ixl, a                  ; the pair
        ld      c, a
        add     a, d
        ld      iyh, a
        ld      a, b
        sub     c
        ld      ixh, a
        ld      a, e
        ld      (shown), a
row:    ld      a, ixl
        ld      l, a
        ld      h, #>WallTables.left
        ld      b, (hl)                 ; B, C, D and E are the four ends
        ld      h, #>WallTables.right
        ld      a, (hl)
        ld      e, b
        cpl                             ; the last clear column; one alone means that the walls have met
        scf
        sbc     a, b
        jr      c, 1$
        add     a, b
        add     a, #2
        ld      e, a
        jr      nc, 1$
        dec     e
1$:     inc     h
        ld      c, (hl)                 ; the ink
        ld      a, l
shown = . + 1
        add     a, #0
        ld      l, a
        ld      a, (hl)
        or      c
        jr      nz, row_with_span
        ld      h, #>WallTables.left
        MOVE_END b, #0, e, #WALL, #WALL_INK_CLEAR
        ld      h, #>WallTables.right
        MOVE_END e, b, #255, #WALL_INK_CLEAR, #WALL
next_row:
        inc     iyh
        inc     ixl
        dec     ixh
        jp      nz, row
        pop     ix
        ret

row_with_span:
        ld      a, (hl)
        ld      (hl), c
        cp      c
        push    af                      ; flag Z if the span keeps its ink
        or      a
        jr      nz, 1$
        dec     h                       ; a row that had none shows an empty one, at its right end
        ld      a, (hl)
        dec     h
        ld      (hl), a
        dec     h
        ld      (hl), a
1$:     ld      a, c
        ld      iyl, a
        ld      c, e
        ld      d, e
        or      a
        jr      z, 2$
        push    hl
        ld      a, ixl
        ld      l, a
        ld      h, #>WallTables.span_start
        ld      a, (hl)
        AT_LEAST b
        AT_MOST e
        ld      c, a
        inc     h
        ld      a, (hl)
        AT_LEAST c
        AT_MOST e
        ld      d, a
        pop     hl
2$:     pop     af
        ld      h, #>WallTables.span_start
        jr      z, same_ink
        ld      a, c                    ; in another ink, all of it is painted
        exx
        ld      l, a
        exx
        ld      a, d
        exx
        ld      b, a
        ld      c, iyl
        ld      a, l
        call    paint_run
        exx
same_ink:
        MOVE_END c, b, d, #WALL_INK_CLEAR, iyl
        inc     h
        MOVE_END d, c, e, iyl, #WALL_INK_CLEAR
        inc     h
        MOVE_END e, d, #255, #WALL_INK_CLEAR, #WALL
        ld      h, #>WallTables.left
        MOVE_END b, #0, c, #WALL, #WALL_INK_CLEAR
        jp      next_row

; In: A the first column, B the one after the last, C the ink or WALL, IYH the row. Out: nothing.
; Clobbers: AF, BC, DE, HL.
paint_run:
        ld      e, a
        ld      d, iyh
        ld      a, b
        sub     e
        ret     z
        inc     b
        ld      b, a
        call    z, to_the_last_column
        ld      a, c
        cp      #WALL
        ld      a, b
        jr      z, 3$
        cp      #SHORTEST_TRANSFER
        ld      a, c
        jr      nc, 2$
1$:     ld      (de), a
        inc     e
        djnz    1$
        ret
2$:     ex      de, hl
        dec     b
        ld      c, b
        ld      b, #0
        jp      fill
3$:     ld      l, e
        ld      h, #>WallTables.numbers
        ld      c, b
        ld      b, #0
        cp      #SHORTEST_TRANSFER
        jp      nc, dma_copy
        ldir
        ret

; In: D the row, C the ink or WALL. Out: nothing. Clobbers: AF, HL.
to_the_last_column:
        ld      h, d
        ld      l, #255
        ld      (hl), c
        ld      a, c
        cp      #WALL
        ret     nz
        ld      (hl), l
        ret

highest_shown:  .ds     2               ; by buffer: the first pair that may not be clear
