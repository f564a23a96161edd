; One chip's player: the order list, rows, noise and envelope. music.s includes it for each CHIP.

OUR(module) = tune + TuneRecord.modules + CHIP * sizeof.ModuleRecord

; In: the tune mapped. Out: the chip's registers. Clobbers: AF, BC, DE, HL.
OUR(tick):
        ld      bc, #PORT_AY_SELECT_FFFD
        ld      a, #SELECT_CHIP(CHIP)
        out     (c), a
OUR(row_age) = . + 1
        ld      a, #0                   ; in ticks
        or      a
        call    z, OUR(finish_row)
        ld      hl, #0
        ld      (mixer), hl             ; and envelope_shift

#define CHANNEL 0
#include "voice.inc"
#undef CHANNEL
#define CHANNEL 1
#include "voice.inc"
#undef CHANNEL
#define CHANNEL 2
#include "voice.inc"
#undef CHANNEL

        ld      de, (mixer)
        rrc     e
        SEND    AY_MIXER, e
OUR(noise) = . + 1
        ld      a, #0
OUR(noise_shift) = . + 1
        add     a, #0
        ld      e, a
        SEND    AY_NOISE, e

OUR(envelope_is_stale) = . + 1
        ld      a, #0
        or      d
        call    nz, OUR(send_envelope)

OUR(sweep_wait) = . + 1
        ld      a, #0
        or      a
        ret     z
        dec     a
        jr      nz, 1$
        ld      hl, (OUR(envelope))
OUR(sweep_step) = . + 2
        add     hl, #0
        ld      (OUR(envelope)), hl
        inc     a
        ld      (OUR(envelope_is_stale)), a
OUR(sweep_delay) = . + 1
        ld      a, #0
1$:     ld      (OUR(sweep_wait)), a
        ret

; In: D the shift of its period, C as SEND needs it. Out: nothing. Clobbers: AF, B, DE, HL.
OUR(send_envelope):
        ld      a, d
        ld      (OUR(envelope_is_stale)), a ; a shift lasts one tick
        ld      e, a
        rla
        sbc     a, a
        ld      d, a
OUR(envelope) = . + 1
        ld      hl, #0
        add     hl, de
        SEND    AY_ENVELOPE, l
        SEND    (AY_ENVELOPE)+1, h
OUR(shape) = . + 1
        ld      a, #0                   ; 0 lets the envelope run on
        or      a
        ret     z
        ld      e, a
        SEND    AY_SHAPE, e
        xor     a
        ld      (OUR(shape)), a
        ret

; After a tick. Out: flag Z if a row has begun. Clobbers: AF, BC, DE, HL.
OUR(count_tick):
        ld      hl, #OUR(row_age)
        inc     (hl)
OUR(tempo) = . + 1
        ld      a, #0
        cp      (hl)
        ret     nz

; A row is too much for one frame, so its first channel is read straight after the tick before it.
; In: nothing. Out: flag Z. Clobbers: AF, BC, DE, HL.
OUR(begin_row):
        ld      hl, #NAMED(rows_left, CHIP, 0)
        dec     (hl)
        jr      nz, 1$
        ld      hl, (NAMED(cell, CHIP, 0))
        ld      a, (hl)
        or      a
        call    z, OUR(next_pattern)
        call    NAMED(read_cell, CHIP, 0)
1$:     xor     a
        ld      (OUR(row_age)), a
        ret

; In: nothing. Out: nothing. Clobbers: AF, BC, DE, HL.
OUR(finish_row):
        ld      hl, #NAMED(rows_left, CHIP, 1)
        dec     (hl)
        call    z, NAMED(read_cell, CHIP, 1)
        ld      hl, #NAMED(rows_left, CHIP, 2)
        dec     (hl)
        ret     nz
        jp      NAMED(read_cell, CHIP, 2)

; In: A 0. Out: each channel at its first cell. Clobbers: AF, BC, DE, HL.
OUR(next_pattern):
        ld      (OUR(noise)), a
OUR(order) = . + 1
        ld      hl, #0
        ld      a, (hl)
        cp      #PT3_ORDER_END
        jr      nz, 1$
        ld      hl, (OUR(module) + ModuleRecord.loop)
1$:     ld      bc, (OUR(module) + ModuleRecord.order_flip)
        ASSERT_EQUAL ModuleRecord.order_add,ModuleRecord.order_flip+1
        ld      a, (hl)
        inc     hl
        ld      (OUR(order)), hl
        xor     c
        add     a, b
        ld      hl, (OUR(module) + ModuleRecord.patterns)
        add     hl, a
        add     hl, a
        ld      bc, (OUR(module) + ModuleRecord.base)
        call    2$
        ld      (NAMED(cell, CHIP, 0)), de
        call    2$
        ld      (NAMED(cell, CHIP, 1)), de
        call    2$
        ld      (NAMED(cell, CHIP, 2)), de
        ret
2$:     ld      a, (hl)
        inc     hl
        add     a, c
        ld      e, a
        ld      a, (hl)
        inc     hl
        adc     a, b
        ld      d, a
        ret

; In: A a shape, DE its period, high byte first. Out: DE after that. Clobbers: AF, HL.
OUR(set_envelope):
        ld      (OUR(shape)), a
        ld      (OUR(envelope_is_stale)), a
        ex      de, hl
        ld      d, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ex      de, hl
        ld      (OUR(envelope)), hl
        xor     a
        ld      (OUR(sweep_wait)), a
        ret

; In: A where the module has a sample's or an ornament's offset. Out: A its loop, HL its length.
; Clobbers: F, BC.
OUR(find_instrument):
        ld      hl, (OUR(module) + ModuleRecord.base)
        ld      b, h
        ld      c, l
        add     hl, a
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        or      h
        add     hl, bc
        jp      nz, 1$
        ld      hl, #stand_in
1$:     ld      a, (hl)
        inc     hl
        ret

; In: A a note. Out: HL its period. Clobbers: AF.
OUR(period_of):
        ld      hl, (OUR(module) + ModuleRecord.periods)
        add     a, a
        add     hl, a
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret

; The effects that belong to the chip. In: DE their parameters. Out: DE after them. Clobbers: A, HL.
OUR(start_sweep):
        ex      de, hl
        ld      a, (hl)
        inc     hl
        ld      (OUR(sweep_delay)), a
        ld      (OUR(sweep_wait)), a
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ex      de, hl
        ld      (OUR(sweep_step)), hl
        ret

OUR(set_tempo):
        ld      a, (tune + TuneRecord.shares_tempo)
        or      a
        ld      a, (de)
        inc     de
        ld      (OUR(tempo)), a
        ret     z
        ld      (tempo_0), a
        ret

; In: the tune mapped. Out: the next tick plays the first row. Clobbers: AF, BC, DE, HL.
OUR(start):
        ld      hl, #0
        ld      (OUR(envelope)), hl
        xor     a
        ld      (OUR(shape)), a
        ld      (OUR(sweep_wait)), a
        ld      (OUR(noise_shift)), a
        inc     a
        ld      (OUR(envelope_is_stale)), a
        ld      (NAMED(rows_left, CHIP, 0)), a
        ld      (NAMED(rows_left, CHIP, 1)), a
        ld      (NAMED(rows_left, CHIP, 2)), a
        ld      hl, (OUR(module) + ModuleRecord.periods)
        ld      (NAMED(periods, CHIP, 0)), hl
        ld      (NAMED(periods, CHIP, 1)), hl
        ld      (NAMED(periods, CHIP, 2)), hl
        ld      a, (OUR(module) + ModuleRecord.tempo)
        ld      (OUR(tempo)), a
        ld      hl, (OUR(module) + ModuleRecord.base)
        add     hl, #PT3_ORDER_AT
        ld      (OUR(order)), hl
        ld      hl, #end_of_pattern
        ld      (NAMED(cell, CHIP, 0)), hl
        call    NAMED(start, CHIP, 0)
        call    NAMED(start, CHIP, 1)
        call    NAMED(start, CHIP, 2)
        jp      OUR(begin_row)

#define CHANNEL 0
#include "cell.inc"
#include "slides.inc"
#undef CHANNEL
#define CHANNEL 1
#include "cell.inc"
#include "slides.inc"
#undef CHANNEL
#define CHANNEL 2
#include "cell.inc"
#include "slides.inc"
#undef CHANNEL
