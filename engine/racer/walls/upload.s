; Sends the copper a longer list than the one in the hot page, by splicing words into that.
;
; Above view_clip, Layer 2 is the walls, in front of the panorama. From there down it is the road,
; clipped to the gap between them, and the tilemap behind it is the walls. Both show the columns'
; palette, which is their second.
#include "walls.inc"

        .globl  nextreg_upload, _palette_upload, _view_clip, lowest_pair

; The copper waits in its tail during an upload, so that keeps one place, after some no-ops.
TAIL_BYTES = COPPER_ROW_SIZE + 2
TAIL_ADDRESS = 2048 - TAIL_BYTES

SHOW_FIRST_PALETTE = 0x10
SHOW_SECOND_PALETTE = 0x14
WRITE_SECOND_LAYER2 = 0x50
WRITE_SECOND_TILES = 0x70
SECOND_TILE_PALETTE = 0x10
REWIND_LAYER2 = 0x01
; The walls' part of the map is too short for the screen, so it is shown again after this many rows.
MAP_LINES = 8 * WALL_MAP_ROWS
MAP_SCROLL = 8 * WALL_MAP_ROW - 32

        .area   _CODE

; Lays the no-ops and the tail beyond the hot list's end, for a copper that still waits in the tail
; of that. The sky's rows get its WAITs, whichever kind the machine needs.
; In: nothing. Out: nothing. Clobbers: all but IX.
upload_forget::
        ld      hl, #TAIL_ADDRESS
        ld      (last_length), hl
        nextreg #REG_COPPER_CONTROL_62, #COPPER_EACH_FRAME | >COPPER_SIZE
        nextreg #REG_COPPER_ADDRESS_61, #<COPPER_SIZE
        ld      hl, #no_op
        ld      de, #2
        call    send_first
        ld      iy, #COPPER_SIZE + 2
        call    send_tail

        ld      hl, #COPPER_LIST
        ld      de, #sky_list
        ld      b, #2 * WALL_SKY_PAIRS
1$:     ld      c, #2                   ; so that LDI leaves B alone
        ldi
        ldi
        add     hl, #COPPER_ROW_SIZE - 2
        ld      a, #REG_TILEMAP_CONTROL_6B
        bit     0, b
        jr      z, 2$
        ld      a, #REG_LAYER2_Y_17
2$:     ld      (de), a
        inc     de
        inc     de
        ld      a, #REG_FALLBACK_4A
        ld      (de), a
        inc     de
        inc     de
        djnz    1$
        ret

; In: A the row of the panorama's near band, B the sky's pairs, C the first one's buffer row; the
; sky's colours in the hot list. Out: nothing. Clobbers: all but IX.
upload_prepare::
        ld      (band_row), a
        ld      a, c
        ld      (first_scroll), a
        inc     b
        dec     b
        jr      z, no_sky
        ld      hl, #sky_list + 3
        exx
        ld      bc, #COPPER_ROW_SIZE
        ld      de, #WallTables.cover
        ld      hl, #COPPER_LIST + COPPER_ROW_Y
1$:     ld      a, (de)
        inc     e
        or      a
        jr      nz, 4$
        ld      a, (hl)
        add     hl, bc
        exx
        ld      e, a
        exx
        ld      a, (hl)
        add     hl, bc
        exx
        ld      (hl), #TILES_ON
2$:     inc     hl
        inc     hl
        ld      (hl), e
        ld      e, a
        ld      a, #SKY_LINE_BYTES - 2
        add     hl, a
        inc     c                       ; the odd row shows the same as the one above
        dec     c
        jr      nz, 3$
        ld      c, #BUFFER_ROWS
3$:     dec     c
        ld      (hl), c
        inc     hl
        inc     hl
        ld      (hl), e
        add     hl, a
        dec     b
        exx
        jp      nz, 1$
        ret
4$:     add     hl, bc
        add     hl, bc
        exx
        xor     #TRANSPARENT_COLOUR
        ld      e, a
        ld      (hl), #TILES_OFF
        jp      2$

no_sky: xor     a                       ; row 0 gets the tilemap's scroll only from these
        ld      (COPPER_HEAD + COPPER_TILES_X_HIGH), a
        ld      (COPPER_HEAD + COPPER_TILES_X_LOW), a
        ld      (COPPER_TAIL + COPPER_TILES_X_HIGH), a
        ld      (COPPER_TAIL + COPPER_TILES_X_LOW), a
        ld      a, #MAP_SCROLL
        ld      (COPPER_HEAD + COPPER_TILES_Y), a
        ld      (COPPER_TAIL + COPPER_TILES_Y), a
        ret

; Only while the copper waits in its tail. In: A the road's first bank. Out: nothing.
; Clobbers: all but IX; window 0.
_walls_upload::
        ld      (road_bank), a
        nextreg #REG_COPPER_CONTROL_62, #COPPER_EACH_FRAME
        nextreg #REG_COPPER_ADDRESS_61, #0
        ld      hl, #COPPER_HEAD
        ld      de, #COPPER_ROW_SIZE
        call    send_first
        ld      iy, #COPPER_ROW_SIZE    ; the bytes sent
        ld      a, (_walls_shown)
        or      a
        jr      nz, 1$
        ld      hl, #COPPER_LIST
        ld      de, #COPPER_TAIL - COPPER_LIST
        call    send
        jp      send_tail

1$:     nextreg #REG_MARK_7F, #MARK_WALLS
        MAP_TABLES
        ld      a, (_view_clip)
        or      a
        call    nz, send_sky
        call    send_road
        call    send_tail
        nextreg #REG_LAYER2_CLIP_18, #0
        nextreg #REG_LAYER2_CLIP_18, #255
        nextreg #REG_LAYER2_CLIP_18, #0
        nextreg #REG_LAYER2_CLIP_18, #VIEW_ROWS - 1
        ld      a, #WRITE_SECOND_LAYER2
        ld      de, #WallTables.columns
        call    _palette_upload
        ld      a, #WRITE_SECOND_TILES
        ld      de, #WallTables.columns
        call    _palette_upload
        nextreg #REG_PALETTE_CONTROL_43, #SHOW_FIRST_PALETTE
        ret

; In: HL the words, DE their bytes. Out: the DMA aimed at the copper. Clobbers: A, BC, DE.
send_first:
        ld      a, #REG_COPPER_WORD_63
        jp      nextreg_upload

; In: IY the bytes sent. Out: nothing. Clobbers: AF, BC, DE, HL, IY.
send_tail:
        ld      hl, (last_length)
        ld      (last_length), iy
        ld      de, (last_length)
        or      a
        sbc     hl, de
        jr      c, 1$
        jr      z, 1$
        ex      de, hl
        DMA_SEND DMA_SOURCE_FIXED
        ld      hl, #no_op
        call    send
        DMA_SEND DMA_SOURCE_RISES
1$:     nextreg #REG_COPPER_CONTROL_62, #COPPER_EACH_FRAME | >TAIL_ADDRESS
        nextreg #REG_COPPER_ADDRESS_61, #<TAIL_ADDRESS
        nextreg #REG_CLIP_REWIND_1C, #REWIND_LAYER2
        ld      hl, #COPPER_TAIL
        ld      de, #TAIL_BYTES
; In: HL the words, DE their bytes, not 0; the DMA aimed at the copper. Out: HL past them, IY the
; bytes sent. Clobbers: AF, C.
send:   ld      c, #PORT_DMA_6B
        DMA_SEND DMA_SOURCE_AND_LENGTH
        out     (c), l
        out     (c), h
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        add     hl, de
        add     iy, de
        ret

; In: view_clip, not 0. Out: IY. Clobbers: AF, BC, DE, HL.
send_sky:
        ld      a, (_track + TrackRecord.walls_page)
        srl     a
        ld      (walls_bank), a
        ld      hl, #into_sky
        ld      de, #into_road - into_sky
        call    send
        ld      hl, #sky_list
        ld      a, (_view_clip)
        ld      b, a
band_row = . + 1
        ld      a, #0
        cp      b
        jr      nc, 1$
        inc     a
        push    af
        call    2$
        pop     af
        push    hl
        ld      d, a
        ld      e, #COPPER_ROW_SIZE
        mul     d, e
        ld      hl, #COPPER_LIST - 4    ; the band has the last two words of its row
        add     hl, de
        ld      de, #4
        sub     b
        neg
        ld      b, a
        call    send
        pop     hl
1$:     ld      a, b
        or      a
        ret     z
2$:     ld      d, a
        ld      e, #SKY_LINE_BYTES
        mul     d, e
        jr      send

; In: view_clip. Out: IY. Clobbers: all but IX.
send_road:
        ld      a, (lowest_pair)
        inc     a
        AT_MOST #WALL_PAIRS
        ld      (pairs_end), a
        ld      a, (_view_clip)
        ld      d, a
        ld      e, #COPPER_ROW_SIZE
        mul     d, e
        ld      hl, #COPPER_LIST
        add     hl, de
        ld      de, #COPPER_ROW_SIZE
        call    send
        push    hl
        ld      hl, #into_road
        ld      de, #into_panel - into_road
        call    send
        pop     hl                      ; HL the first word not yet sent
        exx
        ld      a, (_view_clip)
        srl     a
        ld      l, a                    ; L the pair, D and E its walls
        ld      h, #>WallTables.left
        ld      d, (hl)
        ld      b, h
        ld      h, #>WallTables.right
        ld      e, (hl)
        jr      scroll_map

next_pair:
        inc     l
        ld      a, l
pairs_end = . + 1
        cp      #0
        jr      nc, last_rows
        ld      c, l
        and     #MAP_LINES / 2 - 1
        jr      z, 1$
        ld      a, (bc)
        cp      d
        jr      nz, 1$
        ld      a, (hl)
        cp      e
        jp      z, next_pair
1$:     ld      a, (bc)
        ld      d, a
        ld      e, (hl)
        ld      a, l
        exx
        ld      d, a
        ld      e, #2 * COPPER_ROW_SIZE
        mul     d, e
        add     de, #COPPER_LIST + COPPER_ROW_SIZE
        ex      de, hl
        or      a
        sbc     hl, de
        ex      de, hl
        call    send
        exx
        ld      a, l
        and     #MAP_LINES / 2 - 1
        jr      nz, clip

scroll_map:
        nextreg #REG_COPPER_WORD_63, #REG_TILEMAP_Y_31
        ld      a, l
        add     a, a
        and     #-MAP_LINES & 0xFF
        neg
        add     a, #MAP_SCROLL
        nextreg #REG_COPPER_WORD_63, a
        inc     iy
        inc     iy
clip:   nextreg #REG_COPPER_WORD_63, #REG_LAYER2_CLIP_18
        ld      a, e
        cpl
        ld      c, a                    ; the road's last column
        ld      a, d
        cp      c
        jr      c, 1$
        ld      a, #1                   ; the walls have met
        ld      c, #0
1$:     nextreg #REG_COPPER_WORD_63, a
        nextreg #REG_COPPER_WORD_63, #REG_LAYER2_CLIP_18
        ld      a, c
        nextreg #REG_COPPER_WORD_63, a
        nextreg #REG_COPPER_WORD_63, #REG_CLIP_REWIND_1C
        nextreg #REG_COPPER_WORD_63, #REWIND_LAYER2
        exx
        ld      de, #6
        add     iy, de
        exx
        jp      next_pair

last_rows:
        exx
        ex      de, hl
        ld      hl, #COPPER_TAIL
        or      a
        sbc     hl, de
        ex      de, hl
        call    send
        ld      hl, #into_panel
        ld      de, #2
        jp      send

into_sky:       .db     REG_LAYER2_Y_17
first_scroll:   .db     0, REG_LAYER2_X_16, 0, REG_LAYER2_CONTROL_70, 0, REG_LAYER2_BANK_12
walls_bank:     .db     0, REG_PALETTE_CONTROL_43, SHOW_SECOND_PALETTE
                .db     REG_LAYER2_CLIP_18, 0, REG_LAYER2_CLIP_18, 255
                .db     REG_CLIP_REWIND_1C, REWIND_LAYER2
into_road:      .db     REG_LAYER2_BANK_12
road_bank:      .db     0, REG_PALETTE_CONTROL_43, SHOW_FIRST_PALETTE
                .db     REG_TILEMAP_CONTROL_6B, TILES_ON | SECOND_TILE_PALETTE
                .db     REG_TILEMAP_X_HIGH_2F, 0, REG_TILEMAP_X_LOW_30, 0
into_panel:     .db     REG_TILEMAP_CONTROL_6B, TILES_ON

no_op:          .dw     0
last_length:    .dw     0               ; up to the no-ops
; After its WAIT, an even row has the tilemap on or off, and an odd one its scroll. The colour comes
; last, since MAME draws the row above only at one of those.
sky_list:       .ds     2 * WALL_SKY_PAIRS * SKY_LINE_BYTES
