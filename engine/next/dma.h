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
    guint16 start;
    gboolean is_io;
    int step;
    guint ticks; /* of a read or a write */
} NextDmaPort;

typedef struct {
    NextDmaState state;
    gint64 due;
    gboolean holds_bus;
    int borrowed; /* cycles from the CPU's last instruction boundary to the start of the transfer */

    NextDmaPort a;
    NextDmaPort b;
    gboolean a_to_b;
    gboolean is_burst;
    gboolean restarts;
    gboolean is_zilog; /* last addressed through port $0B, which moves one byte more */
    guint16 length;
    guint8 prescaler;

    guint16 source;
    guint16 target;
    guint16 count;
    gboolean has_moved;
    gboolean has_ended;

    guint parameters; /* a bit for each byte that is still to follow */
    guint8 read_mask;
    guint read_index;
} NextDma;

void next_dma_power_on(NextMachine *m);
void next_dma_write(NextMachine *m, guint8 value, gboolean is_zilog, gint64 cycle);
guint8 next_dma_read(NextMachine *m, gboolean is_zilog);

/* Call before an interrupt may stop keeping the DMA off the bus. */
void next_dma_ask_again(NextMachine *m, gint64 cycle);
/* When the DMA next needs attention while the CPU has the bus. */
gint64 next_dma_due(const NextMachine *m);
/* Takes the bus if it is time to. */
void next_dma_poll(NextMachine *m);
/* Works until the deadline, or until it lets go of the bus. */
void next_dma_run(NextMachine *m);
