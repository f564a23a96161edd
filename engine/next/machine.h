/*
 * The machine's insides, shared by its chips. Programs include next.h instead.
 *
 * The CPU or the DMA runs ahead, up to `deadline`. Everything else catches up only when one of
 * them touches it, or when the deadline comes. A `cycle` argument is the first cycle during which
 * the hardware holds the new value.
 */
#pragma once

#include "engine/next/beam.h"
#include "engine/next/bus.h"
#include "engine/next/buttons.h"
#include "engine/next/copper.h"
#include "engine/next/cpu.h"
#include "engine/next/dma.h"
#include "engine/next/esxdos.h"
#include "engine/next/input.h"
#include "engine/next/interrupts.h"
#include "engine/next/junk.h"
#include "engine/next/memory.h"
#include "engine/next/next.h"
#include "engine/next/nextreg.h"
#include "engine/next/nmi.h"
#include "engine/next/palette.h"
#include "engine/next/ports.h"
#include "engine/next/reset.h"
#include "engine/next/sound.h"
#include "engine/next/sprites.h"
#include "engine/next/support.h"
#include "engine/next/video.h"
#include "engine/next/warnings.h"

#define NEXT_NEVER INT64_MAX

/* What belongs to the host, and so survives loading a program or a snapshot. */
typedef struct {
    bool rendering;
    bool audio;
    NextLayers layers;
    NextObserver observer;
    NextCard card;
} NextHost;

struct NextMachine {
    int64_t now;      /* where the CPU or the DMA has got to */
    int64_t deadline; /* where it must stop for the other chips; 0 stops it at once */
    NextMap map;      /* pointers into this very machine; next_memory_remap() rebuilds them */
    NextCpu cpu;
    NextHost host;

    NextConfig config;
    int64_t dma_cycles;
    int64_t idle_cycles;
    uint8_t regs[NEXT_N_REGS];
    uint8_t selected_reg; /* by port $243B */
    NextBeam beam;
    NextInterrupts interrupts;
    NextNmi nmi;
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
    NextEsxdos esxdos;
    NextMemory memory;
};

void next_machine_run_events(NextMachine *m, int64_t cycle);

/* Brings the beam and the copper up to this cycle, inclusive. */
static inline void next_machine_catch_up(NextMachine *m, int64_t cycle)
{
    if (m->beam.next_due <= cycle || next_copper_due(&m->copper) <= cycle)
        next_machine_run_events(m, cycle);
}

/* Power-on: registers as the core resets them, and junk in every memory unless it is fresh. */
void next_machine_power_on(NextMachine *m);
