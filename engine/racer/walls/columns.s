; The palette that gives each column of the screen the colour of the nearest wall in it.
#include "walls.inc"

        .globl  left_material, right_material, left_column, right_column, left_advance, right_advance
        .globl  boundary, level, shade, length, half_width, in_tunnel

LAST_RIB = 9                            ; beyond this boundary they would be under a pixel wide

        .area   _CODE

; In: nothing. Out: no columns taken. Clobbers: AF, HL.
columns_begin::
        xor     a
        ld      (left_edge), a
        ld      (right_edge), a
        ld      h, a
        ld      l, a
        ld      (last_left), hl
        dec     a
        ld      (room), a
        ret

; A few of the columns between the two sides may show. In: nothing. Out: nothing.
; Clobbers: AF, DE, HL.
columns_finish::
        ld      a, (right_edge)
        cpl
        ld      l, a
        ld      h, #0
        inc     hl
        add     hl, hl
        ld      de, (last_left)
        ld      a, (room)
        inc     a
        jp      fill_words

; In: the piece. Out: nothing. Clobbers: AF, BC, DE, HL.
columns_of_piece::
        ld      hl, (boundary)
        bit     0, h
        jr      nz, plain
        ld      a, l
        cp      #LAST_RIB + 1
        jr      nc, plain

; Every second segment ends in a rib.
        .macro  RIBBED material, column, advance, colour, ?done
        ld      a, (column)
        or      a
        jr      z, done
        ld      c, a
        push    bc
        ld      a, (length)
        ld      b, a
        inc     b
        ld      a, (advance)
        ld      e, a
        ld      d, #0
        bsrl    de, b
        ld      hl, (material)
        ld      a, (shade)
        add     hl, a
        ld      a, c
        sub     e
        call    nc, colour
        pop     bc
        ld      hl, (material)
        ld      a, (level)
        add     a, #THIRD_SHADE
        add     hl, a
        ld      a, c
        call    colour
done:
        .endm
        RIBBED  left_material, left_column, left_advance, colour_left
        RIBBED  right_material, right_column, right_advance, colour_right
        ret

plain:  ld      hl, (left_material)
        ld      a, (shade)
        add     hl, a
        ld      a, (left_column)
        call    colour_left
        ld      hl, (right_material)
        ld      a, (shade)
        add     hl, a
        ld      a, (right_column)

; Gives a colour to the columns up to A, from the side's edge, that the other side has not taken.
; In: A, HL the colour's address. Out: the edge, room. Clobbers: AF, BC, DE, HL.
        .macro  TAKE edge
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #edge
        ld      c, (hl)
        sub     c
        ret     c
        ld      hl, #room
        AT_MOST (hl)
        or      a
        ret     z
        ld      b, a
        ld      a, (hl)
        sub     b
        ld      (hl), a
        ld      a, c
        add     a, b
        ld      (edge), a
        ld      h, #0
        .endm

colour_right:
        TAKE    right_edge
        ld      a, c
        cpl
        ld      l, a
        inc     hl
        jr      fill_columns
colour_left:
        TAKE    left_edge
        ld      l, a
        ld      (last_left), de
fill_columns:
        add     hl, hl
        ld      a, b
; In: HL just past the last word, A how many or 0 for 256, DE the word. Out: nothing.
; Clobbers: AF, HL.
fill_words::
        ld      (2$ + 1), sp
        ld      sp, hl
        neg
        ld      hl, #1$
        add     hl, a
        jp      (hl)
1$:     .rept   256
        push    de
        .endm
2$:     ld      sp, #0
        ret

; Where walls begin, each shows a pillar, a wing beside that, and then a bank.
; In: a piece of no length. Out: nothing. Clobbers: AF, BC, DE, HL, IY.
columns_of_ends::
        ld      a, (boundary)
        or      a
        jp      z, plain                ; these go on past the car
        ld      iy, #colour_left
        ld      hl, (left_material)
        ld      a, (left_column)
        call    1$
        ld      iy, #colour_right
        ld      hl, (right_material)
        ld      a, (right_column)
1$:     or      a
        ret     z
        ld      c, a
        ld      a, (in_tunnel)
        or      a
        jr      z, 2$
        ld      hl, #MATERIAL(MATERIAL_PORTAL)
2$:     push    hl
        ld      hl, #MATERIAL(MATERIAL_HILL)
        ld      b, #4
        call    3$
        pop     hl
        inc     hl
        inc     hl
        push    hl
        ld      b, #6
        call    3$
        pop     hl
        inc     hl
        inc     hl
        ld      b, #16
3$:     ld      a, (level)              ; up to the half-width, shifted by B, short of C
        add     hl, a
        ld      de, (half_width)
        bsrl    de, b
        ld      a, d
        or      a
        ret     nz
        ld      a, c
        sub     e
        ret     c
        push    bc
        call    4$
        pop     bc
        ret
4$:     jp      (iy)

left_edge::     .db     0               ; the columns that its walls so far have
right_edge::    .db     0
room::          .db     0               ; those that neither has, less one
last_left:      .dw     0
