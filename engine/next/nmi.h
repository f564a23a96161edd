/* The NMI: who may raise it, and the ROM that comes with it. */
#pragma once

#include "engine/next/next.h"

/* As bits of NextReg $02, which can also raise them. */
typedef enum {
    NEXT_NMI_DIVMMC = 1 << 2,
    NEXT_NMI_MULTIFACE = 1 << 3,
} NextNmiSource;

enum {
    NEXT_NMI_HANDLER = 0x66,
};

typedef struct {
    NextNmiSource source;   /* from the request until the core is ready for another; else 0 */
    bool has_rom;           /* the source's own is paged in, and is nothing but a RETN */
    bool returns_stackless; /* the next RETN goes to the address in NextRegs $C2 and $C3 */
} NextNmi;

/* Raises an NMI, unless NextReg $06 has this source disabled or another is under way. */
void next_nmi_request(NextMachine *m, NextNmiSource source);
bool next_nmi_is_waiting(const NextMachine *m);
/* The CPU is about to fetch the handler, or has fetched a RETN. */
void next_nmi_enter(NextMachine *m);
void next_nmi_leave(NextMachine *m);
