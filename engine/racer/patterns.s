; Keeps pattern memory as a cache of cells, and sends a frame's sprites to the hardware.
; There are as many slots as sprites, so a slot that this frame does not use can always be found.
#include "macros.inc"

        .globl  dma_upload, next_sprite, next_miss, _sprites_left, _track

CELL_BYTES = 128
LINE_BYTES = 8
HIDDEN = 0x40                           ; fourth attribute: not shown, and a fifth follows
NOT_LOADED = 0xFF
NO_OWNER = CELL_SLOTS + DIRECTORY_MAX_CELLS ; a spare byte, to take the news of an eviction

        .area   _HOT

; Only while the beam is below the view.
; In: CELL_SLOTS in window 3. Out: nothing. Clobbers: all but IX and IY; window 2.
_sprites_upload::
        DMA_SEND DMA_TARGET_PORT
        DMA_SEND DMA_TARGET
        DMA_SEND PORT_SPRITE_PATTERNS_5B
        DMA_SEND 0
        call    whole_cells
        ld      hl, #SPRITE_MISSES
        jr      2$
1$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        push    hl
        call    find_slot
        pop     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ex      de, hl
        ld      c, a
        or      (hl)
        ld      (hl), a
        inc     hl
        ld      a, c
        and     #0x40
        or      (hl)
        ld      (hl), a
        ex      de, hl
2$:     ld      a, (next_miss)          ; records are five bytes, so one low byte can recur
        cp      l
        jr      nz, 1$
        ld      a, (next_miss + 1)
        cp      h
        jr      nz, 1$

        ld      hl, (next_sprite)       ; hide those that only the last frame used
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

; In: DE a cell, C lines to cut off its foot. Out: A a slot that holds it.
; Clobbers: F, BC, DE, HL, window 2.
find_slot:
        ld      a, c
        or      a
        jr      nz, hand
        ld      a, (de)
        or      a
        ret     p                       ; an earlier sprite of this frame has loaded it
hand:   ld      hl, #SLOT_IN_USE
1$:     inc     l
        res     7, l
        ld      a, (hl)
        or      a
        jr      nz, 1$
        ld      (hl), h
        ld      a, l
        ld      (hand + 1), a

        push    de
        ld      h, #>SLOT_OWNERS
        ld      e, (hl)
        set     7, l
        ld      d, (hl)
        ex      de, hl
        ld      (hl), #NOT_LOADED
        ex      de, hl
        pop     de
        inc     c
        dec     c
        jr      nz, cut_copy
        ld      (de), a
        ld      (hl), d
        ld      l, a
        ld      (hl), e
        call    aim
        DMA_SEND DMA_SOURCE
        out     (c), l
        out     (c), h
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ld      a, (hand + 1)
        ret

cut_copy:                               ; it serves one frame, so no cell owns it
        ld      (hl), #>NO_OWNER
        ld      l, a
        ld      (hl), #<NO_OWNER
        push    bc
        call    aim
        pop     de
        ld      d, #LINE_BYTES
        mul     d, e
        ld      a, #CELL_BYTES
        sub     e
        call    send_bytes
        ld      hl, #transparent
        ld      a, e
        call    send_bytes
        call    whole_cells
        ld      a, (hand + 1)
        ret

; Points the pattern port at a slot, and maps a cell.
; In: A slot, DE cell. Out: HL the cell's pixels, C the DMA's port. Clobbers: AF, B, DE, window 2.
aim:    add     a, #0x40                ; moves the half from bit 6 to bit 7, where the port has it
        and     #0xBF
        ld      bc, #PORT_SPRITE_SELECT_303B
        out     (c), a
        ld      a, e
        ld      b, #6
        bsrl    de, b
        ld      hl, #_track - CELL_SLOTS / CELLS_PER_PAGE
        add     hl, de
        and     #CELLS_PER_PAGE - 1
        ld      d, a
        ld      e, #CELL_BYTES
        mul     d, e
        ld      a, (hl)
        nextreg #REG_MMU2_52, a
        ex      de, hl
        set     6, h                    ; WINDOW_2
        ld      c, #PORT_DMA_6B
        ret

; In: HL source, A length, C the DMA's port. Out: nothing. Clobbers: AF, B.
send_bytes:
        ld      b, a
        DMA_SEND DMA_SOURCE_AND_LENGTH
        out     (c), l
        out     (c), h
        out     (c), b
        DMA_SEND 0
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ret

; Sets the DMA's length to one cell. In: nothing. Out: nothing. Clobbers: A.
whole_cells:
        DMA_SEND DMA_LENGTH
        DMA_SEND CELL_BYTES
        DMA_SEND 0
        ret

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
1$:     ld      (hl), #<NO_OWNER
        set     7, l
        ld      (hl), #>NO_OWNER
        res     7, l
        inc     l
        jp      p, 1$
        xor     a
        ld      (left_before), a
        ret
