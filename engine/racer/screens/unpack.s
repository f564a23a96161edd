; Unpacks what export/game/pack.c packed. Its header describes the stream.
#include "../macros.inc"

        .globl  _pace_keep

        .area   _CODE

; A holds the bits still to come, and a 1 after them.
; In: A, HL the stream. Out: carry the next bit; A, HL. Clobbers: F.
        .macro  NEXT_BIT
        add     a, a
        call    z, next_byte
        .endm

; In: A, HL the stream. Out: BC a count; A, HL. Clobbers: F.
        .macro  NEXT_COUNT ?more, ?first
        ld      bc, #1
        jr      first
more:   NEXT_BIT
        rl      c
        rl      b
first:  NEXT_BIT
        jr      c, more
        .endm

; In: HL the stream, DE the target, unpack_end. Out: nothing. Clobbers: all but IX.
_unpack::
        ld      a, #0x80
        ex      af, af'
        jr      plan_pause

step:   ex      af, af'
        NEXT_BIT
        jr      nc, copy
        NEXT_COUNT
        ldir
        ex      af, af'
        ld      a, (_unpack_end)
        cp      d
        ret     z
        ex      af, af'

copy:   NEXT_COUNT
        dec     c
        jr      z, as_far_as_before
        ex      af, af'
        xor     a
        sub     c
        ld      (back + 1), a
        ld      a, (hl)
        inc     hl
        ld      (back), a
        ex      af, af'
        NEXT_COUNT
        inc     bc
length_known:
        push    hl
back = . + 1
        ld      hl, #0
        add     hl, de
        ldir
        pop     hl
        ex      af, af'
        ld      a, d
pause_at = . + 1
        cp      #0
        jp      c, step

        ld      a, (_unpack_end)
        cp      d
        ret     z
        ex      af, af'
        push    af
        push    de
        push    hl
        call    _pace_keep
        pop     hl
        pop     de
        pop     af
        ex      af, af'
plan_pause:
        ld      a, d
        inc     a
        ld      (pause_at), a
        jp      step

as_far_as_before:
        NEXT_COUNT
        jr      length_known

; In: HL the stream, carry set. Out: A its next byte's bits, carry the first; HL. Clobbers: F.
next_byte:
        ld      a, (hl)
        inc     hl
        rla
        ret

; The high byte of the address after the target's last, whose low byte is 0.
_unpack_end:: .db 0
