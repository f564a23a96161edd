; The part of the walls that must be resident. See walls/hide.s.
#include "../macros.inc"

        .globl  _next_sprite

        .area   _DATA
_walls_shown::  .ds     1

        .area   _CODE

; Called in place of the first three bytes of step_of_scale, which it ends with.
; In: HL a scale. Out: next_sprite and the scale, added to a list. Clobbers: AF.
note_depth::
        push    de
        ex      de, hl
next_depth == . + 1
        ld      hl, #0
        ld      a, (_next_sprite)
        ld      (hl), a
        inc     hl
        ld      a, (_next_sprite + 1)
        ld      (hl), a
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (next_depth), hl
        ex      de, hl
        pop     de
displaced_code::
        .ds     3
        ret
