/* The zxnDMA. It has the CPU's clock and memory map, and stops the CPU while it holds the bus. */
#pragma once

#include "engine/next/next.h"

typedef enum {
    NEXT_DMA_IDLE,
    NEXT_DMA_REQUESTING, /* wants the bus from `due` on */
    NEXT_DMA_COPYING,
    NEXT_DMA_PAUSING, /* until `due`, for the prescaler */
} NextDmaState;

typedef struct {
    uint16_t start;
    bool is_io;
    int step;
    unsigned ticks; /* of a read or a write */
} NextDmaPort;

typedef struct {
    NextDmaState state;
    int64_t due;
    bool holds_bus;
    int64_t released; /* when it last let go */

    NextDmaPort a;
    NextDmaPort b;
    bool a_to_b;
    bool is_burst;
    bool restarts;
    bool is_zilog; /* last addressed through port $0B, which moves one byte more */
    uint16_t length;
    uint8_t prescaler;

    uint16_t source;
    uint16_t target;
    uint16_t count;
    bool has_moved;
    bool has_ended;

    unsigned parameters; /* a bit for each byte that is still to follow */
    uint8_t read_mask;
    unsigned read_index;
} NextDma;

void next_dma_power_on(NextMachine *m);
void next_dma_write(NextMachine *m, uint8_t value, bool is_zilog, int64_t cycle);
uint8_t next_dma_read(NextMachine *m, bool is_zilog);

/* Call before an interrupt may stop keeping the DMA off the bus. */
void next_dma_ask_again(NextMachine *m, int64_t cycle);
/* When the DMA next needs attention while the CPU has the bus. */
int64_t next_dma_due(const NextMachine *m);
/* Call between machine cycles from then on. It takes the bus if it is time to. */
void next_dma_poll(NextMachine *m);
/* Works until the deadline, or until it lets go of the bus. */
void next_dma_run(NextMachine *m);
