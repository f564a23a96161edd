; Included by every assembly file. Routines called from C follow SDCC's convention: arguments in
; A or HL, then L or DE; results in A or DE; IX preserved.
#include "hardware.h"
#include "memory.h"
; Made by the build: Type.field and sizeof.Type, for every struct in the racer's headers.
#include "records.inc"

        .zxn

; Fails the build, at the line that uses it, unless the two are equal. Write them without spaces.
        .macro  ASSERT_EQUAL one, other
        .ifne   (one) - (other)
        .error  1
        .endif
        .endm

; In: HL signed, BC unsigned. Out: DE = HL * BC / 65536, rounded. Clobbers: AF, HL.
        .macro  MULTIPLY ?no_carry, ?positive, ?done
        ld      d, l
        ld      e, c
        mul     d, e
        ld      a, d
        ld      d, l
        ld      e, b
        mul     d, e
        add     de, a
        ld      a, h
        ex      de, hl
        ld      d, a
        ld      e, c
        mul     d, e
        add     hl, de
        ld      d, a
        ld      e, b
        mul     d, e
        jp      nc, no_carry
        inc     d
no_carry:
        rla
        jp      nc, positive
        ex      de, hl
        or      a
        sbc     hl, bc
        ex      de, hl
positive:
        sla     l
        ld      a, h
        adc     a, e
        ld      e, a
        jp      nc, done
        inc     d
done:
        .endm

; In: HL, C unsigned. Out: DE = HL * C / 256, rounded down. Clobbers: AF.
        .macro  SCALE_UNSIGNED
        ld      d, l
        ld      e, c
        mul     d, e
        ld      a, d
        ld      d, h
        ld      e, c
        mul     d, e
        add     de, a
        .endm

; The same for a signed HL.
        .macro  SCALE ?positive
        SCALE_UNSIGNED
        bit     7, h
        jp      z, positive
        ld      a, d
        sub     c
        ld      d, a
positive:
        .endm

; Sends a constant to the DMA. Clobbers: A.
        .macro  DMA_SEND byte
        ld      a, #byte
        out     (PORT_DMA_6B), a
        .endm
