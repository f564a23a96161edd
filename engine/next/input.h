/* The keyboard and the two pads. */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_N_PADS = 2,
};

typedef struct {
    NextKeys keys;
    NextPadButtons pads[NEXT_N_PADS];
} NextInput;

/* Bits 4:0 of port $FE, for the half-rows whose bits are clear in `rows`. */
uint8_t next_input_keys(const NextMachine *m, uint8_t rows);
/* Port $1F or $37. */
uint8_t next_input_pads(const NextMachine *m, bool is_port_37);
