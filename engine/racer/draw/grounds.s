; Gives each row of road the look of its segment: a palette offset for its surface, and a ground on
; each side. These routines are patched into rows.s and copy.s, so that other tracks pay nothing.
; While rows are drawn, the track's GroundsPage is in window 1.
#include "../macros.inc"
#include "../grounds.h"
#include "../surroundings.h"

        .globl  _track, _view_segment, _view_clip, _road_length, _road_ring, _road_segment
        .globl  rows_prepare, rows_stripe, rows_striped, rows_wide, rows_cut, rows_compare
        .globl  rows_low_compared, rows_other_shift, rows_taken, rows_frame, rows_paint_new
        .globl  copy_prepare, copy_pixels, copy_left_side, copy_left_placed, copy_right_side
        .globl  copy_right_placed, copy_ground, copy_fill, copy_whole_row, copy_first_page
        .globl  rows_move_window, deadline_choose

PAGE = WINDOW_1
JP = 0xC3
CALL = 0xCD
HOOK_BYTES = 3
FAR_AWAY = 0x40                         ; the high byte of a shift that no window is near
; In pixels.
LONG_BEND = 384                         ; the last boundary's shift, where one may have overflowed
OFF_THE_SCREEN = 256
DISTANT_WIDTH = 16
SHORT_EDGE = 16
WHOLE_WIDTH = 100                       ; a wider road fills the screen

VERGE = 64                              ; in 256ths of the half-width
LAST_BAND = GroundRecord.bands + (GROUND_BANDS - 1) * sizeof.GroundBand

        ASSERT_EQUAL sizeof.GroundRecord,0x100
        ASSERT_EQUAL GroundRecord.bands,GroundRecord.banded_from+1
        ASSERT_EQUAL SurroundingsRecord.look,SegmentRecord.flags
        ASSERT_EQUAL GroundsPage.lefts,GroundsPage.floors+0x100
        ASSERT_EQUAL GroundsPage.rights,GroundsPage.floors+0x200
        ASSERT_EQUAL GroundsPage.row_looks&0xFF,0

        .area   _HOT

; In place of the start of a row's stripe. In and out: as the loop over rows has them there.
stripe: ld      a, ixl
look_top = . + 1                        ; the highest row that has the look in hand
        cp      #0
        call    c, next_look
        pop     hl
        ld      a, h
        ld      iyh, a
        and     #SEGMENT_DARK
        rrca
stripe_offsets = . + 1
        add     a, #0
        ld      h, a
        ld      a, (hl)
        ld      (bc), a
        dec     c
        dec     c
        ld      a, iyh
find_window = . + 1
        jp      rows_striped

never_shared:
        ex      af, af'
        bit     7, l                    ; ROAD_EVEN_WIDTHS
        jp      z, rows_cut
        jp      rows_wide

; In place of the comparison of a cached row's shift. One with another look is painted whole.
; In: HL its RowCache.shift_low, DE the shift wanted. Out: as rows.s goes on. Clobbers: AF.
compare:
        push    hl
row_looks = . + 1
        ld      h, #0
look = . + 1
        ld      a, #0
        cp      (hl)
        pop     hl
        jr      nz, 1$
        ld      a, (hl)
        inc     h
        cp      e
        jp      rows_low_compared
1$:     inc     h
        inc     h                       ; RowCache.used
        ld      a, (rows_frame + 1)
        cp      (hl)
        jp      z, rows_taken
        dec     h
        ld      (hl), #FAR_AWAY
        call    note_look
        jp      rows_other_shift

; In: A half-width. Out: A the pixels from the centre to where the bands end. Clobbers: F.
        .macro  REACH share
        push    de
share = . + 1
        ld      d, #0
        ld      e, a
        mul     d, e
        add     a, d
        pop     de
        .endm

; In place of copy_new_edge. Most distant rows move by a few pixels of open ground, which need none
; of the stored row. In, out and clobbers: as copy_new_edge.
new_edge:
        jr      z, right_edge
        inc     a
        jp      nz, copy_whole_row
        sub     c
        ld      b, a
        dec     a
        cp      #SHORT_EDGE
        jp      nc, copy_pixels
        ld      a, iyl
        cp      #WHOLE_WIDTH
        jp      nc, copy_pixels
        REACH   left_reach
        add     a, b
        ld      c, l
        ld      hl, #ROAD_SEAM + 1 - 128
        add     hl, a
        add     hl, de
        bit     7, h
        ld      l, c
        jp      z, copy_pixels
        ld      a, (left_ground)
        jr      open_edge

right_edge:
        ld      b, c
        sub     c
        add     de, a
        cp      #256 - SHORT_EDGE
        jp      c, copy_pixels
        ld      a, iyl
        cp      #WHOLE_WIDTH
        jp      nc, copy_pixels
        REACH   right_reach
        ld      c, l
        ld      hl, #ROAD_SEAM + 1 + 128
        add     hl, a
        or      a
        sbc     hl, de
        ld      l, c
        jp      p, copy_pixels
        ld      a, (right_ground)

open_edge:                              ; A the ground's table, C the buffer row
        add     de, #-128 - ROAD_SEAM
        ld      d, a
        ld      a, iyl
        ld      l, a
        ld      a, (ground_offsets)
        ld      h, a
        ld      a, (hl)
        swapnib
        neg
        ld      h, d
        add     a, (hl)
        ld      l, a
        ld      a, c
        and     #0x1F
        or      #>WINDOW_2
        ld      d, a
        ld      a, c
        rlca
        rlca
        rlca
        and     #7
        ld      c, a
        ld      a, (copy_first_page)
        add     a, c
        nextreg #REG_MMU2_52, a
        ld      a, l
1$:     ld      (de), a
        inc     e
        djnz    1$
        ret

; In place of the start of each side in copy.s: these keep what `ground` needs to know.
left_side:
        ld      (row_length), hl
        ld      a, d
        ld      (side_high), a
        ld      c, #DMA_SOURCE_RISES
        add     hl, de
        jp      copy_left_placed
right_side:
        ld      (row_length), hl
        ld      a, d
        ld      (side_high), a
        add     hl, #-2 * ROAD_SEAM - 1
        jp      copy_right_placed

; In place of copy_ground.
; In: E column, B length, IYL half-width, IYH the target's high byte. Out: nothing.
; Clobbers: AF, BC, DE, HL.
ground:
side_high = . + 1
        ld      d, #0                   ; DE the first pixel, from the seam
        ld      a, iyl
        ld      l, a
ground_offsets = . + 1
        ld      h, #0
        ld      a, (hl)
        swapnib
        ld      c, a
left_ground = . + 1
        ld      h, #0
        bit     7, d
        jr      nz, 1$
right_ground = . + 1
        ld      h, #0
1$:     ld      a, (hl)
        sub     c
        ld      (open_pixel), a
        ld      a, l
        ld      l, #GroundRecord.banded_from
        cp      (hl)
        jp      nc, banded_ground
open_ground:
        ld      hl, #open_pixel
        ld      d, iyh
        jp      copy_fill

open_pixel:     .db     0

        .area   _CODE

; Paints the bands from the verge outwards, and then whatever is left of the ground.
; In: as `ground`, with DE the first pixel, HL GroundRecord.banded_from, C the row's offset.
; Out and clobbers: as `ground`.
banded_ground:
        push    hl
row_length = . + 1
        ld      hl, #0
        bit     7, d
        jr      z, 1$
        add     hl, de
        ld      a, b
        add     hl, a
        dec     hl
        jr      2$
1$:     add     hl, #-2 * ROAD_SEAM - 1
        or      a
        sbc     hl, de
2$:     inc     h
        ld      a, l
        pop     hl
        jp      nz, open_ground
        cpl
        push    af
        ld      a, c
        ld      (band_offset), a
        pop     af
        ld      c, a                    ; C the nearest pixel's distance from the verge
        inc     l

next_band:
        push    de
        ld      d, (hl)
        inc     l
        ld      e, iyl
        mul     d, e
        ld      a, d
        pop     de
        sub     c
        jr      c, band_done
        jr      z, band_done
        cp      b
        jr      c, 1$
        ld      a, b
1$:     push    hl
        ld      h, (hl)
        ld      l, a                    ; H the band's index, L its pixels
        add     a, c
        ld      c, a
        ld      a, b
        sub     l
        ld      b, a
        push    bc
        ld      a, h
band_offset = . + 1
        sub     #0
        ld      (band_pixel), a
        ld      a, e
        add     a, b                    ; on the left, the verge is at the far end
        bit     7, d
        jr      nz, 2$
        ld      a, e
        add     a, l
        ld      e, a
        sub     l
2$:     push    de
        ld      e, a
        ld      b, l
        ld      d, iyh
        ld      hl, #band_pixel
        call    copy_fill
        pop     de
        pop     bc
        pop     hl
        inc     b
        dec     b
        ret     z
band_done:
        inc     l
        jr      nz, next_band
        jp      open_ground

band_pixel:     .db     0

; In place of the painting of a row that is newly taken. In, out and clobbers: as copy_pixels.
paint_new:
        call    note_look
        jp      copy_pixels

; In: L a buffer row. Out: it is known to hold the look in hand. Clobbers: A.
note_look:
        push    hl
        ld      a, (row_looks)
        ld      h, a
        ld      a, (look)
        ld      (hl), a
        pop     hl
        ret

; In place of the call to copy_prepare. In: A and C the buffer's first bank. Out: nothing.
; Clobbers: AF, B, DE, HL, window 1.
prepare:
        call    copy_prepare
        ld      a, c
        cp      #BANK_BUFFER_B          ; carry for the first buffer
        ld      a, #>(PAGE + GroundsPage.row_looks) + 1
        sbc     a, #0
        ld      (row_looks), a
        ld      a, (_track + TrackRecord.grounds_page)
        nextreg #REG_MMU1_51, a
        ld      a, #VIEW_ROWS
        ld      (look_top), a

        ; A stage's run-up has the look of its first segment, and its run-off that of its last.
        ld      hl, (_view_segment)
        xor     a
        bit     7, h
        jr      z, 1$
        sub     l
        ld      hl, #0
1$:     ld      (looked_past), a
        ld      de, (_road_length)
        dec     de
        or      a
        sbc     hl, de
        add     hl, de
        jr      c, 2$
        ex      de, hl
2$:     ld      (look_segment), hl

; At the end of a long bend a shift can overflow, and would show the ground of the wrong side. The
; road is far off the screen there, so any shift with the sign of the last boundary's will do.
        ld      a, (VIEW + (VIEW_SEGMENTS - 1) * sizeof.ViewRecord + ViewRecord.shift + 1)
        add     a, #>(16 * LONG_BEND)
        cp      #2 * 16 * LONG_BEND / 256
        ret     c
        ld      b, #>(64 * LONG_BEND)
        rla
        jr      nc, 3$
        ld      b, #256 - 64 * LONG_BEND / 256
3$:     ld      a, (_view_clip)
        ld      d, a
        ld      e, #4
        mul     d, e
        ld      hl, #LINES_END - 2      ; the half-width of row 0
        or      a
        sbc     hl, de
4$:     ld      a, (hl)
        cp      #DISTANT_WIDTH
        ret     nc
        dec     l
        ld      a, (hl)
        add     a, #>(64 * OFF_THE_SCREEN)
        cp      #2 * 64 * OFF_THE_SCREEN / 256
        jr      c, 5$
        ld      (hl), b
5$:     add     hl, #-3
        jr      4$

; Goes on through the segments to the one that has this row, and takes its look in hand.
; In: IXL the row, VIEW. Out: look, look_top and the operands that depend on the look.
; Clobbers: AF, HL, window 2.
next_look:
        push    bc
        push    de
look_segment = . + 1
next_run:
        ld      hl, #0
        push    hl
        call    _road_segment
        pop     hl
        add     de, #SegmentRecord.flags
        ld      a, (de)
        and     #SEGMENT_SAME_LOOK
        rrca
        rrca
        ld      c, a                    ; C the segments that have this look
        ld      a, (_track + TrackRecord.surroundings_page)
        ld      b, h
        srl     b
        srl     b
        add     a, b
        nextreg #REG_MMU2_52, a
        ld      a, (de)
        ld      (look), a

        ld      a, c
        add     hl, a
        ld      de, (_road_length)
        or      a
        sbc     hl, de
        jr      z, 1$
        add     hl, de
        jr      2$
1$:     ld      de, (_road_ring)
        ld      a, d
        or      e
        jr      nz, 2$
        ld      c, #VIEW_SEGMENTS
2$:     ld      (look_segment), hl

looked_past = . + 1                     ; segments of the view
        ld      a, #0
        add     a, c
        ld      (looked_past), a
        ld      hl, #look_top
        ld      (hl), #0
        cp      #VIEW_SEGMENTS
        jr      nc, 3$
        ld      d, a
        ld      e, #sizeof.ViewRecord
        mul     d, e
        add     de, #VIEW - sizeof.ViewRecord + ViewRecord.clip
        ld      a, (de)
        ld      (hl), a
        ld      a, ixl
        cp      (hl)
        jr      c, next_run

3$:     ld      a, (look)
        ld      l, a
        ld      de, #never_shared
        cp      #LOOK_SHARED
        jr      nz, 4$
        ld      de, #rows_striped
4$:     ld      (find_window), de
        ld      h, #>(PAGE + GroundsPage.floors)
        ld      a, (hl)
        add     a, a
        add     a, #>(PAGE + GroundsPage.offsets)
        ld      (stripe_offsets), a
        ld      (ground_offsets), a
        inc     h
        ld      a, (hl)
        add     a, #>(PAGE + GroundsPage.grounds)
        ld      (left_ground), a
        ld      d, a
        ld      e, #LAST_BAND + GroundBand.end
        ld      a, (de)
        add     a, #VERGE
        ld      (left_reach), a
        inc     h
        ld      a, (hl)
        add     a, #>(PAGE + GroundsPage.grounds)
        ld      (right_ground), a
        ld      d, a
        ld      a, (de)
        add     a, #VERGE
        ld      (right_reach), a
        pop     de
        pop     bc
        ret

; Patches the hooks in or out, to suit the track. In: track. Out: nothing. Clobbers: AF, BC, DE, HL.
grounds_choose::
        ld      a, (_track + TrackRecord.features)
        and     #FEATURE_GROUNDS
        ld      hl, #hooked
        cp      (hl)
        ret     z
        ld      (hl), a
        call    deadline_choose
        ld      b, #(hooks_end - hooks) / (2 + HOOK_BYTES)
        ld      hl, #hooks
1$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, #HOOK_BYTES
2$:     ld      a, (de)
        push    af
        ld      a, (hl)
        ld      (de), a
        pop     af
        ld      (hl), a
        inc     de
        inc     hl
        dec     c
        jr      nz, 2$
        djnz    1$
        ret

; The bytes at each place change over with those here.
        .macro  HOOK place, opcode, routine
        .dw     place
        .db     opcode
        .dw     routine
        .endm

hooked: .db     0
hooks:  HOOK    rows_prepare, CALL, prepare
        HOOK    rows_stripe, JP, stripe
        HOOK    rows_compare, JP, compare
        HOOK    rows_move_window, CALL, new_edge
        HOOK    rows_paint_new, CALL, paint_new
        HOOK    copy_left_side, JP, left_side
        HOOK    copy_right_side, JP, right_side
        HOOK    copy_ground, JP, ground
hooks_end:
