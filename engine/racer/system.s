; NextRegs, the beam, the DMA and multiplication, for C and assembly alike. See system.h.
#include "macros.inc"

_control == ADDRESS_CONTROL
_cars == ADDRESS_CONTROL + Control.cars
_player == ADDRESS_CONTROL + Control.cars

        .area   _HOT

; In: A register, L value. Out: nothing. Clobbers: A.
_nextreg_write::
        ld      (1$ + 2), a
        ld      a, l
1$:     nextreg #0, a
        ret

; In: A register. Out: A its value. Clobbers: F, BC.
_nextreg_read::
        ld      bc, #PORT_REG_SELECT_243B
        out     (c), a
        inc     b
        in      a, (c)
        ret

; In: HL port, E value. Out: nothing. Clobbers: BC.
_port_write::
        ld      b, h
        ld      c, l
        out     (c), e
        ret

; Interrupts are on only here, so the rest of the racer is free to read and write through SP.
; In: nothing. Out: A 1, or 0 after an NMI. Clobbers: F.
_wait_for_interrupt::
        xor     a
        ei
        halt
        di
        ret

; In: HL signed, DE unsigned. Out: DE = HL * DE / 65536, rounded. Clobbers: AF, BC, HL.
_scale_signed::
        ld      b, d
        ld      c, e
; The same with the factor in BC, which it keeps.
multiply::
        MULTIPLY
        ret

; In: HL, DE unsigned. Out: DE = HL * DE / 65536, rounded. Clobbers: AF, BC, HL.
_scale_unsigned::
        ld      b, d
        ld      c, e
        bit     7, h
        jr      z, multiply
        call    multiply
        ex      de, hl
        add     hl, bc                  ; it took HL for 65536 less than it is
        ex      de, hl
        ret

; In: A a fraction, DE signed. Out: DE = DE * A / 256, rounded. Clobbers: AF, C, HL.
_scale_by_byte::
        ld      c, a
        ld      h, d
        ld      d, a
        mul     d, e
        sla     e
        ld      a, d
        adc     a, #0
        ld      d, h
        ld      e, c
        mul     d, e
        add     de, a
        bit     7, h
        ret     z
        ld      a, d
        sub     c
        ld      d, a
        ret

; In: HL source, DE target, BC length, not 0. Out: nothing. Clobbers: A, BC.
dma_copy::
        DMA_SEND DMA_TARGET_MEMORY
; The same, to the kind of target that the DMA is already set for.
dma_transfer::
        DMA_SEND DMA_SOURCE_AND_LENGTH
        ld      a, c
        ld      c, #PORT_DMA_6B
        out     (c), l
        out     (c), h
        out     (PORT_DMA_6B), a
        out     (c), b
        DMA_SEND DMA_TARGET
        out     (c), e
        out     (c), d
        DMA_SEND DMA_LOAD
        DMA_SEND DMA_ENABLE
        ret

; In: HL source, DE port, BC length, not 0. Out: nothing. Clobbers: A, BC.
dma_upload::
        DMA_SEND DMA_TARGET_PORT
        jr      dma_transfer

; In: A register, HL source, DE length, not 0. Out: nothing. Clobbers: A, BC, DE.
nextreg_upload::
        ld      bc, #PORT_REG_SELECT_243B
        out     (c), a
        ld      b, d
        ld      c, e
        ld      de, #PORT_REG_DATA_253B
        jr      dma_upload

        .area   _CODE

; In: nothing. Out: nothing. Clobbers: AF, BC, DE, HL.
_system_start::
        ld      hl, #dma_program
        ld      bc, #(dma_program_end - dma_program) * 256 + PORT_DMA_6B
        otir
        ld      hl, #INTERRUPT_TABLE
        ld      de, #INTERRUPT_TABLE + 1
        ld      bc, #256
        ld      (hl), #>INTERRUPT_HANDLER
        ldir
        ld      hl, #handler
        ld      de, #INTERRUPT_HANDLER
        ld      c, #handler_end - handler
        ldir
        ld      a, #>INTERRUPT_TABLE
        ld      i, a
        im      2
        ret

; Returns to wait_for_interrupt's caller, since after an NMI the HALT may be still to come.
; In: nothing. Out: A 1. Clobbers: F.
handler:
        pop     af
        ld      a, #1
        reti
handler_end:

dma_program:
        .db     DMA_RESET, DMA_RESET, DMA_RESET, DMA_RESET, DMA_RESET, DMA_RESET
        .db     DMA_SOURCE_RISES | DMA_TIMING_FOLLOWS, DMA_TWO_CYCLES
        .db     DMA_TARGET_MEMORY | DMA_TIMING_FOLLOWS, DMA_TWO_CYCLES
        .db     DMA_STOP_AT_END
dma_program_end:

; In: A source page, L target page. Out: nothing. Clobbers: A, BC, DE, HL, windows 0 and 1.
_page_copy::
        nextreg #REG_MMU0_50, a
        ld      a, l
        nextreg #REG_MMU1_51, a
        ld      hl, #WINDOW_0
        ld      de, #WINDOW_1
        ld      bc, #WINDOW_1 - WINDOW_0
        jp      dma_copy

; In: A value for NextReg $43, DE 256 colour pairs. Out: nothing. Clobbers: A, BC, DE, HL.
_palette_upload::
        nextreg #REG_PALETTE_CONTROL_43, a
        nextreg #REG_PALETTE_INDEX_40, #0
        ex      de, hl
        ld      de, #512
        ld      a, #REG_PALETTE_9_BIT_44
        jp      nextreg_upload
