/* What the machine does not model. A program that uses one of these is told so, once. */
#pragma once

#include "engine/next/next.h"

typedef enum {
    NEXT_WARNING_NONE,
    NEXT_WARNING_ROM_CALL,
    NEXT_WARNING_ROM_READ,
    NEXT_WARNING_BOOT_ROM,
    NEXT_WARNING_ALTERNATE_ROM,
    NEXT_WARNING_AUTOMAP,
    NEXT_WARNING_DIVMMC,
    NEXT_WARNING_OTHER_ESXDOS,
    NEXT_WARNING_FILE_HEADER,
    NEXT_WARNING_OPEN_FILE,
    NEXT_WARNING_NEWER_CORE,
    NEXT_WARNING_MISSING_BANK,
    NEXT_WARNING_WIDE_LAYER2,
    NEXT_WARNING_LORES,
    NEXT_WARNING_HIRES,
    NEXT_WARNING_HICOLOUR,
    NEXT_WARNING_SECOND_SCREEN,
    NEXT_WARNING_ULAPLUS,
    NEXT_WARNING_HALF_PIXEL,
    NEXT_WARNING_80_COLUMNS,
    NEXT_WARNING_CONTENTION,
    NEXT_WARNING_FLOATING_BUS,
    NEXT_WARNING_PENTAGON_PAGING,
    NEXT_WARNING_CONFIG_MODE,
    NEXT_WARNING_IO_TRAPS,
    NEXT_WARNING_CTC,
    NEXT_WARNING_DAC,
    NEXT_WARNING_UART,
    NEXT_WARNING_I2C,
    NEXT_WARNING_MOUSE,
    NEXT_WARNING_KEYMAP,
    NEXT_WARNING_EXPANSION,
    NEXT_N_WARNINGS,
} NextWarning;

typedef struct {
    uint64_t given; /* a bit for each */
    unsigned count;
    NextText texts[NEXT_N_WARNINGS];
} NextWarnings;

void next_warn(NextMachine *m, NextWarning warning);
/* The same, with the address at which it first happened. */
void next_warn_at(NextMachine *m, NextWarning warning, uint16_t address);
/* These warn if the write or the port calls for it. */
void next_warn_of_nextreg(NextMachine *m, uint8_t reg, uint8_t value);
void next_warn_of_port(NextMachine *m, uint16_t port, bool is_write);
