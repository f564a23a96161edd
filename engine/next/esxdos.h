/* NextZXOS's file calls at RST $08, served from the host's card. They take no time. */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_ESXDOS_ENTRY = 0x0008,
    NEXT_MAX_FILES = 16,
};

typedef struct {
    char path[NEXT_CARD_PATH_SIZE]; /* empty while it is closed */
    uint8_t mode;
    uint32_t position;
} NextFile;

typedef struct {
    bool is_called; /* the CPU has fetched from the entry, and must not go on */
    NextFile files[NEXT_MAX_FILES];
} NextEsxdos;

/* Makes the call, and returns to the instruction after its code. */
void next_esxdos_serve(NextMachine *m);
