; Mixes two moods' colours, a channel at a time, by the table that begins the LightPages.
#include "../macros.inc"
#include "../moods.h"

        .globl  nextreg_upload

CHUNK = 16
INC_HL = 0x23

        ASSERT_EQUAL LightPages.mixes,0
        ASSERT_EQUAL LightPages.moods%(2*CHUNK),0

        .area   _CODE

; In: A the weaker mood's eighths, L 1 to write pairs or 0 for bytes. Out: nothing. Clobbers: AF.
_blend_prepare::
        dec     a
        ld      (red_share), a
        ld      (green_share), a
        ld      (blue_share), a
        ld      a, l
        neg
        and     #INC_HL                 ; or a NOP, and the next colour overwrites the second byte
        ld      (second_byte), a
        ret

; In: HL, DE a chunk of each mood, in windows 0 and 1; blend_target. Out: blend_target moved on.
; Clobbers: all but IX and IY.
_blend_chunk::
        ld      (stack + 1), sp
        ld      sp, hl
        ld      h, #>WINDOW_0
        exx
        ld      hl, (_blend_target)
        ld      b, #CHUNK
colour: exx
        pop     bc
        ld      a, (de)
        rrca
        rrca
        rrca
        xor     c
        and     #0x1C
        xor     c
red_share = . + 1
        or      #0
        ld      l, a
        ld      a, c
        ld      c, (hl)                 ; red
        add     a, a
        add     a, a
        add     a, a
        ld      l, a
        ld      a, (de)
        inc     e
        and     #0x1C
        or      l
green_share = . + 1
        or      #0
        ld      l, a
        ld      a, (hl)
        xor     c
        and     #0x1C
        xor     c
        ld      c, a                    ; and green
        ld      a, (de)
        inc     e
        xor     b
        and     #0x1C
        xor     b
blue_share = . + 1
        or      #0
        ld      l, a
        ld      a, (hl)
        xor     c
        and     #0x03
        xor     c
        bit     2, (hl)                 ; blue's lowest bit
        exx
        ld      (hl), a
        inc     hl
        ld      (hl), #0
        jr      z, second_byte
        inc     (hl)
second_byte:
        inc     hl
        djnz    colour
        ld      (_blend_target), hl
stack:  ld      sp, #0
        ret

; In: HL pairs for NextReg $44, DE their size. Out: nothing. Clobbers: A, BC, DE.
_entries_upload::
        ld      a, #REG_PALETTE_9_BIT_44
        jp      nextreg_upload

_blend_target:: .dw     0
; The colours that show, and those that come next.
_blend_buffers::
        .rept   2 * BLENDED_SIZE
        .db     0
        .endm
