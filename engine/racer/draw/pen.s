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
        ld      b, #100
        call    digit
1$:     ld      b, #10
        call    digit
2$:     ld      a, e
        add     a, #48
        jr      _pen_put

; In: DE number, B the digit's worth, C. Out: DE the remainder, C. Clobbers: AF, HL.
digit:  ex      de, hl
        ld      e, b
        xor     a
        ld      d, a
        dec     a
1$:     inc     a
        sbc     hl, de
        jr      nc, 1$
        add     hl, de
        ex      de, hl
        or      a
        jr      z, 2$
        ld      c, #48
2$:     add     a, c
        jr      _pen_put
