/*
 * The machine's insides, shared by its chips. Programs include next.h instead.
 *
 * The CPU or the DMA runs ahead, up to `deadline`. Everything else catches up only when one of
 * them touches it, or when the deadline comes. A `cycle` argument is the first cycle during which
 * the hardware holds the new value.
 */
#pragma once

#include "engine/next/beam.h"
#include "engine/next/buttons.h"
#include "engine/next/copper.h"
#include "engine/next/cpu.h"
#include "engine/next/dma.h"
#include "engine/next/input.h"
#include "engine/next/interrupts.h"
#include "engine/next/memory.h"
#include "engine/next/next.h"
#include "engine/next/nextreg.h"
#include "engine/next/palette.h"
#include "engine/next/ports.h"
#include "engine/next/reset.h"
#include "engine/next/sound.h"
#include "engine/next/sprites.h"
#include "engine/next/video.h"
#include "engine/next/warnings.h"

#define NEXT_NEVER G_MAXINT64

/* What belongs to the host, and so survives loading a program or a snapshot. */
typedef struct {
    Z80EX_CONTEXT *z80;
    gboolean rendering;
    gboolean audio;
    NextLayers layers;
    NextObserver observer;
} NextHost;

struct NextMachine {
    gint64 now;      /* where the CPU or the DMA has got to */
    gint64 deadline; /* where it must stop for the other chips; 0 stops it at once */
    NextMap map;     /* pointers into this very machine; next_memory_remap() rebuilds them */
    NextHost host;

    NextConfig config;
    gint64 dma_cycles;
    gint64 idle_cycles;
    guint8 regs[NEXT_N_REGS];
    guint8 selected_reg; /* by port $243B */
    NextCpu cpu;
    NextBeam beam;
    NextInterrupts interrupts;
    NextDma dma;
    NextCopper copper;
    NextInput input;
    NextButtons buttons;
    NextResetState reset;
    NextPalette palette;
    NextSprites sprites;
    NextVideo video;
    NextSound sound;
    NextWarnings warnings;
    NextMemory memory;
};

/* Brings the beam and the copper up to this cycle, inclusive. */
void next_machine_catch_up(NextMachine *m, gint64 cycle);
/* Power-on: registers as the core resets them, and junk in every memory unless it is fresh. */
void next_machine_power_on(NextMachine *m);
