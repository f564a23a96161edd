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
guint8 next_input_keys(const NextMachine *m, guint8 rows);
/* Port $1F or $37. */
guint8 next_input_pads(const NextMachine *m, gboolean is_port_37);
