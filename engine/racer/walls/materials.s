; Keeps the walls' colours in the light that the car is in.
#include "walls.inc"
#include "../moods.h"

        .globl  dma_copy, _road_surroundings, _view_segment

        ASSERT_EQUAL sizeof.WallLight,2
        ASSERT_EQUAL WallLight.moods,0

        .area   _CODE

; In: nothing. Out: nothing. Clobbers: HL.
materials_forget::
        ld      hl, #0xFFFF
        ld      (light), hl
        ret

; A step of a fade that the host had no room for has the colours of its stronger mood.
; In: view_segment. Out: WallTables.materials. Clobbers: all but IX; window 3.
light_materials::
        ld      a, (WallTables.n_lights)
        or      a
        ret     z
        ld      hl, (_view_segment)
        call    _road_surroundings
        push    de
        pop     iy
        ld      e, SurroundingsRecord.moods (iy)
        ld      a, SurroundingsRecord.fade (iy)
        and     #FADE_SHARE
        ld      d, a
light = . + 1
        ld      hl, #0
        sbc     hl, de
        ret     z
        ld      (light), de

        ld      a, (WallTables.n_lights)
        ld      b, a
        ld      c, #0
        ld      hl, #WallTables.lights
1$:     ld      a, (hl)
        inc     hl
        cp      e
        ld      a, (hl)
        inc     hl
        jr      nz, 2$
        cp      d
        jr      z, 3$
2$:     inc     c
        djnz    1$
        ld      a, e
        and     #MOOD_SLOT_MASK
        ld      c, a

3$:     ld      hl, (WallTables.light_size)
        ld      d, h
        ld      e, c
        mul     d, e
        ld      a, e
        ld      d, l
        ld      e, c
        mul     d, e
        add     a, d
        add     a, #>WINDOW_3
        ld      d, a
        ld      b, h
        ld      c, l
        ld      hl, #MATERIAL(MATERIAL_HILL)
        ex      de, hl
        ld      a, (_track + TrackRecord.walls_page)
        add     a, #WALL_PAGES
        nextreg #REG_MMU3_53, a
        jp      dma_copy
