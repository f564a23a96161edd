; The title's inner loops are guests in the hot page, where a race keeps its view. They are loaded
; there with the game, and wait out each race in the screens' page.
#include "../macros.inc"

        .globl  dma_copy

        .area   _CODE

; In: the hot page as it was loaded. Out: nothing. Clobbers: A, BC, DE, HL.
_screens_start::
        ld      hl, #GUEST_CODE
        ld      de, #kept
        ld      bc, #GUEST_CODE_SIZE
        jp      dma_copy

; In: nothing. Out: the loops are in place. Clobbers: A, BC, DE, HL.
_solid_start::
        ld      hl, #kept
        ld      de, #GUEST_CODE
        ld      bc, #GUEST_CODE_SIZE
        jp      dma_copy

kept:   .ds     GUEST_CODE_SIZE
