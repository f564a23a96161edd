; See esxdos.h.
#include "../sound/sound.inc"
#include "../saves.h"
#include "esxdos.h"

        .globl  sound_hush_chip

_saves == WINDOW_3

ROM_PAGE = 255
NO_INTERRUPTS = 0x04
SYSTEM_VARIABLES = 0x5C3A

        .area   _CODE

; The racer's handler returns only to its own caller, so no interrupt may come if the system enables them.
; In: nothing. Out: nothing. Clobbers: AF, BC, DE; windows 0 to 2.
_esxdos_begin::
        nextreg #REG_INTERRUPTS_22, #NO_INTERRUPTS
        nextreg #REG_MMU0_50, #ROM_PAGE ; the DivMMC takes RST 8 only over the ROM
        nextreg #REG_MMU1_51, #ROM_PAGE
        nextreg #REG_MMU2_52, #PAGE_TILEMAP
        ld      a, #SELECT_CHIP(0)
        call    sound_hush_chip
        ld      a, #SELECT_CHIP(1)
        call    sound_hush_chip
        ld      a, #SELECT_CHIP(2)
        jp      sound_hush_chip

; In: A the call, DE for IX; esxdos_a, esxdos_bc, esxdos_de. Out: A 1, or 0 on an error; those three.
; Clobbers: all but IX.
_esxdos_call::
        ld      (code), a
        push    ix
        ld      (stack), sp
        ld      sp, #_saves + SavesPage.system_stack + SYSTEM_STACK_BYTES
        push    de
        pop     ix
        ex      de, hl                  ; some emulators look here, as for a dot command
        ld      iy, #SYSTEM_VARIABLES
_esxdos_a == . + 1
        ld      a, #0
_esxdos_bc == . + 1
        ld      bc, #0
_esxdos_de == . + 1
        ld      de, #0
        rst     8
code:   .db     0
        di
        ld      (_esxdos_a), a
        ld      (_esxdos_bc), bc
        ld      (_esxdos_de), de
stack = . + 1
        ld      sp, #0
        pop     ix
        sbc     a, a
        inc     a
        ret

; CRC-16, with the polynomial $1021, from $FFFF.
; In: HL the bytes, DE how many, not 0. Out: DE. Clobbers: AF, BC, HL.
_crc_of::
        ld      b, d
        ld      c, e
        ld      de, #0xFFFF
1$:     push    bc
        ld      a, (hl)
        xor     d
        ld      b, a
        swapnib
        and     #0x0F
        xor     b
        ld      b, a                    ; x; the sum becomes (sum << 8) ^ (x << 12) ^ (x << 5) ^ x
        swapnib
        and     #0xF0
        xor     e
        ld      d, b
        ld      e, #1 << 5
        mul     d, e
        xor     d
        ld      d, a
        ld      a, e
        xor     b
        ld      e, a
        pop     bc
        cpi
        jp      pe, 1$
        ret
