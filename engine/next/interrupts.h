/* Frame and line interrupts, as a pulse or through the hardware IM2 chain. */
#pragma once

#include "engine/next/next.h"

/* As bits of NextRegs $C4, $C8 and $CC. The line interrupt has priority. */
typedef enum {
    NEXT_SOURCE_FRAME = 1 << 0,
    NEXT_SOURCE_LINE = 1 << 1,
} NextSources;

typedef struct {
    gint64 pulse_start;
    gint64 pulse_end;
    gint64 request_start; /* of the latest request to the chain */
    NextSources requested;
    NextSources in_service;
    NextSources latched;
    guint8 vector; /* on the bus while the CPU acknowledges */
} NextInterrupts;

void next_interrupts_raise(NextMachine *m, NextSources sources, gint64 cycle);
/* Whether the CPU must look for an interrupt after each instruction for now. */
gboolean next_interrupts_pending(const NextMachine *m);
/* Whether an instruction that ends now sees INT. */
gboolean next_interrupts_asserted(const NextMachine *m);
void next_interrupts_acknowledge(NextMachine *m);
void next_interrupts_reti(NextMachine *m);
/* Whether a request that NextReg $CC lets break into DMA is waiting or being served. */
gboolean next_interrupts_hold_dma(const NextMachine *m);

void next_interrupts_write(NextMachine *m, guint8 reg, guint8 value, gint64 cycle);
guint8 next_interrupts_read(const NextMachine *m, guint8 reg, gint64 cycle);
