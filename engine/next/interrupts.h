/* Frame and line interrupts, as a pulse or through the hardware IM2 chain. */
#pragma once

#include "engine/next/next.h"

/* As bits of NextRegs $C4, $C8 and $CC. The line interrupt has priority. */
typedef enum {
    NEXT_SOURCE_FRAME = 1 << 0,
    NEXT_SOURCE_LINE = 1 << 1,
} NextSources;

typedef struct {
    int64_t pulse_start;
    int64_t pulse_end;
    int64_t request_start; /* of the latest request to the chain */
    NextSources requested;
    NextSources in_service;
    NextSources latched;
} NextInterrupts;

void next_interrupts_raise(NextMachine *m, NextSources sources, int64_t cycle);
/* Whether the CPU must look for an interrupt after each instruction for now. */
bool next_interrupts_pending(const NextMachine *m);
/* Whether an instruction that ends now sees INT. */
bool next_interrupts_asserted(const NextMachine *m);
/* Returns the vector. */
uint8_t next_interrupts_acknowledge(NextMachine *m);
void next_interrupts_reti(NextMachine *m);
/* Whether a request that NextReg $CC lets break into DMA is waiting or being served. */
bool next_interrupts_hold_dma(const NextMachine *m);

void next_interrupts_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
uint8_t next_interrupts_read(const NextMachine *m, uint8_t reg, int64_t cycle);
