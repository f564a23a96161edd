/* I/O ports: which chip answers to which address. `cycle` is the first in which IORQ is low. */
#pragma once

#include "engine/next/next.h"

uint8_t next_ports_read(NextMachine *m, uint16_t address, int64_t cycle);
/*
 * Writes `count` bytes, `gap` cycles apart, in a time when no event is due. Returns how many it
 * took, which is 0 for a port that is not used for uploads.
 */
unsigned next_ports_upload(NextMachine *m, uint16_t address, const uint8_t *bytes, unsigned count,
                           int64_t cycle, unsigned gap);
void next_ports_write(NextMachine *m, uint16_t address, uint8_t value, int64_t cycle);
