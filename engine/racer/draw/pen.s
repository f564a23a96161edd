; Writes the panel's font into the tilemap, at pen_cursor and with pen_attribute.
#include "../macros.inc"

FIRST_CHARACTER_TILE = FONT_FIRST_TILE - 32

        .area   _DATA
_pen_cursor::    .ds   2
_pen_attribute:: .ds   1

        .area   _CODE

; In: A character. Out: nothing. Clobbers: AF, HL.
_pen_put::
        ld      hl, (_pen_cursor)
        add     a, #<FIRST_CHARACTER_TILE
        ld      (hl), a
        inc     hl
        ld      a, (_pen_attribute)
        ld      (hl), a
        inc     hl
        ld      (_pen_cursor), hl
        ret

; In: HL text, ending in 0. Out: nothing. Clobbers: AF, C, DE, HL.
_pen_write::
        ex      de, hl
        ld      hl, (_pen_cursor)
        ld      a, (_pen_attribute)
        ld      c, a
1$:     ld      a, (de)
        inc     de
        or      a
        jr      z, 2$
        add     a, #<FIRST_CHARACTER_TILE
        ld      (hl), a
        inc     hl
        ld      (hl), c
        inc     hl
        jr      1$
2$:     ld      (_pen_cursor), hl
        ret

; Right-aligned, with spaces before it.
; In: A digits, 1 to 3; DE a number that fits them. Out: nothing. Clobbers: AF, BC, DE, HL.
_pen_number::
        ld      c, #32                  ; C what a zero is written as
        sub     #2
        jr      c, 2$
        jr      z, 1$
        ld      l, e
        ld      b, #2
        bsrl    de, b
        ld      d, #41                  ; 4096 / 100
        ld      b, #100
        mul     d, e
        ld      a, d
        rrca
        rrca
        call    digit
1$:     ld      l, e
        ld      d, #205                 ; 2048 / 10
        ld      b, #10
        mul     d, e
        ld      a, d
        rrca
        rrca
        rrca
        call    digit
2$:     ld      a, e
        add     a, #48
        jr      _pen_put

; In: A's low four bits a digit, B its worth, L the number's low byte, C.
; Out: E the remainder, C. Clobbers: AF, D, HL.
digit:  and     #0x0F
        jr      z, 1$
        ld      c, #48
1$:     ld      h, a
        ld      d, a
        ld      e, b
        mul     d, e
        ld      a, l
        sub     e
        ld      e, a
        ld      a, h
        add     a, c
        jr      _pen_put
