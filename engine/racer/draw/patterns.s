; Keeps pattern memory as a cache of cells, and sends a frame's sprites to the hardware.
; A cell is stored without its blank top lines, which are sent from here.
; There are as many slots as sprites, so a slot that this frame does not use can always be found.
#include "../macros.inc"
#include "cells.inc"

        .globl  dma_upload, _next_sprite, _next_miss, _sprites_left, _track
        .globl  _patterns_are_known

LINE_BYTES = 8
HIDDEN = 0x40                           ; fourth attribute: not shown, and a fifth follows
NOT_LOADED = 0xFF

        .area   _DATA
no_owner: .ds   1                       ; takes the news of an eviction

        .area   _HOT

; Takes the next slot that this frame does not use from the cell that had it.
; In: nothing. Out: A the slot, HL its owner's high byte. Clobbers: F, BC.
        .macro  TAKE_SLOT ?again
        ld      hl, (last_taken)
again:  inc     l
        res     7, l
        ld      a, (hl)
        or      a
        jr      nz, again
        ld      (hl), h
        ld      (last_taken), hl
        dec     h                       ; SLOT_OWNERS
        ld      c, (hl)
        set     7, l
        ld      b, (hl)
        dec     a
        ld      (bc), a                 ; NOT_LOADED
        ld      a, l
        and     #0x7F
        .endm

; Points the pattern port at a slot, and maps a cell.
; In: A slot, DE cell. Out: DE the cell's pixels, L their number of bytes, C the DMA's port.
; Clobbers: AF, B, H, window 2.
        .macro  AIM
        SELECT_SLOT
        FIND_CELL
        ld      l, b
        .endm

; In: A length, C the DMA's port. Out: nothing. Clobbers: AF, B.
        .macro  SEND_BLANK
        ld      b, a
        DMA_SEND DMA_SOURCE_AND_SHORT_LENGTH
        DMA_SEND <transparent
        DMA_SEND >transparent
        out     (c), b
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        .endm

; In: DE source, L length, C the DMA's port. Out: nothing. Clobbers: AF.
        .macro  SEND_BYTES
        DMA_SEND DMA_SOURCE_AND_SHORT_LENGTH
        out     (c), e
        out     (c), d
        out     (c), l
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        .endm

; Only while the beam is below the view.
; In: the directory in windows 0 and 1, CELL_SLOTS in window 3. Out: nothing.
; Clobbers: all but IX and IY; window 2.
_sprites_upload::
        DMA_SEND DMA_TARGET_PORT
        DMA_SEND DMA_TARGET
        DMA_SEND PORT_SPRITE_PATTERNS_5B
        DMA_SEND 0
        DMA_SEND DMA_LENGTH
        DMA_SEND CELL_BYTES
        DMA_SEND 0
        ld      hl, (_next_miss)
        inc     hl
        ld      (hl), a                 ; no cell's address is so low
        ld      (stack + 1), sp
        ld      sp, #SPRITE_MISSES
        jp      next_miss

cut_copy:                               ; it serves one frame, so no cell owns it
        add     a, a
        add     a, a
        add     a, a                    ; LINE_BYTES
        ld      (cut_bytes), a
        TAKE_SLOT
        ld      (hl), #>no_owner
        ld      l, a
        ld      (hl), #<no_owner
        jp      send

cut_bottom:
        ld      h, a
        ld      a, l
        sub     h
        jr      z, 1$
        jr      c, 1$
        ld      l, a
        SEND_BYTES
        ld      l, h
1$:     ld      a, l
        SEND_BLANK
        xor     a
        ld      (cut_bytes), a
        jp      loaded

load:   TAKE_SLOT
        ld      (de), a
        ld      (hl), d
        ld      l, a
        ld      (hl), e
send:   AIM
        ld      a, #CELL_BYTES
        sub     l
        jr      z, whole_top
        SEND_BLANK
whole_top:
cut_bytes = . + 1
        ld      a, #0
        or      a
        jp      nz, cut_bottom
        SEND_BYTES
loaded: ld      a, (last_taken)
slot_known:
        pop     hl
        ld      c, a
        or      (hl)
        ld      (hl), a
        inc     hl
        ld      a, c
        and     #0x40
        or      (hl)
        ld      (hl), a
next_miss:
        pop     de
        dec     sp
        pop     af
        inc     d
        dec     d
        jr      z, stack
        or      a
        jp      nz, cut_copy
        ld      a, (de)
        or      a
        jp      m, load
        jp      slot_known              ; an earlier sprite of this frame has loaded it

stack:  ld      sp, #0
        ld      hl, (_next_sprite)      ; hide those that only the last frame used
        ld      a, (_sprites_left)
        ld      c, a
        ld      a, (left_before)
        ld      e, a
        ld      a, c
        ld      (left_before), a
        sub     e
        jr      c, 4$
        jr      z, 4$
        ld      b, a
3$:     inc     hl
        inc     hl
        inc     hl
        ld      (hl), #HIDDEN
        inc     hl
        ld      (hl), #0
        inc     hl
        djnz    3$
4$:     ld      bc, #PORT_SPRITE_SELECT_303B
        xor     a
        out     (c), a
        ld      de, #SPRITE_ATTRIBUTES
        sbc     hl, de
        ret     z
        ld      b, h
        ld      c, l
        ex      de, hl
        ld      de, #PORT_SPRITE_ATTRIBUTES_57
        jp      dma_upload

last_taken:     .dw     SLOT_IN_USE
left_before:    .db     0
transparent:
        .rept   CELL_BYTES - LINE_BYTES
        .db     0
        .endm

        .area   _CODE

; Empties the cache, and has the next upload hide every sprite that it does not use.
; In: CELL_SLOTS in window 3. Out: nothing. Clobbers: AF, BC, DE, HL.
_patterns_forget::
        ld      hl, #CELL_SLOTS
        ld      de, #CELL_SLOTS + 1
        ld      bc, #DIRECTORY_MAX_CELLS - 1
        ld      (hl), #NOT_LOADED
        ldir
        ld      hl, #SLOT_OWNERS
1$:     ld      (hl), #<no_owner
        set     7, l
        ld      (hl), #>no_owner
        res     7, l
        inc     l
        jp      p, 1$
        xor     a
        ld      (left_before), a
        ld      (_patterns_are_known), a
        ret
