; Included by the walls' assembly. Its routines have the WallTables in window 0.
#include "../macros.inc"
#include "../surroundings.h"
#include "tables.h"

#define PAIR_HEIGHT 128                 /* heights on the screen are in 64ths of a row */
#define MIDDLE (16 * 128 + 8)           /* in 16ths of a pixel, with half of one for rounding */
#define THIRD_SHADE 4
#define NO_BOUNDARY 0xFF
#define TILES_ON 0x82
#define TILES_OFF 0x02
#define SKY_LINE_BYTES 6
#define MATERIAL(number) WallTables.materials + number * sizeof.WallMaterial

        ASSERT_EQUAL WINDOW_0,0
        ASSERT_EQUAL WallTables.columns,0
        ASSERT_EQUAL WallTables.left&0xFF,0
        ASSERT_EQUAL WallTables.span_start,WallTables.left+0x100
        ASSERT_EQUAL WallTables.span_end,WallTables.left+0x200
        ASSERT_EQUAL WallTables.right,WallTables.left+0x300
        ASSERT_EQUAL WallTables.ink,WallTables.left+0x400
        ASSERT_EQUAL WallTables.cover,WallTables.left+0x500

        .globl  _track, _walls_shown

; Clobbers: A.
        .macro  MAP_TABLES
        ld      a, (_track + TrackRecord.walls_page)
        nextreg #REG_MMU0_50, a
        .endm

; In: A. Out: A, no more than the operand. Clobbers: F.
        .macro  AT_MOST operand, ?done
        cp      operand
        jr      c, done
        ld      a, operand
done:
        .endm

; In: A. Out: A, no less than the operand. Clobbers: F.
        .macro  AT_LEAST operand, ?done
        cp      operand
        jr      nc, done
        ld      a, operand
done:
        .endm

; In: HL a height on the screen. Out: A the first pair at or below it, from 0 to WALL_PAIRS.
; Clobbers: F, HL.
        .macro  PAIR_OF ?done
        add     hl, #PAIR_HEIGHT - 1
        add     hl, hl
        ld      a, #0
        jr      c, done
        ld      a, h
        cp      #WALL_PAIRS
        jr      c, done
        ld      a, #WALL_PAIRS
done:
        .endm

; In: HL in 16ths of a pixel. Out: A the column, from 0 to 255. Clobbers: F.
        .macro  COLUMN_OF ?inside, ?done
        ld      a, h
        cp      #16
        jr      c, inside
        rla
        ccf
        sbc     a, a
        jr      done
inside: xor     l
        and     #0x0F
        xor     l
        swapnib
done:
        .endm
