/* I/O ports: which chip answers to which address. `cycle` is the first in which IORQ is low. */
#pragma once

#include "engine/next/next.h"

uint8_t next_ports_read(NextMachine *m, uint16_t address, int64_t cycle);
void next_ports_write(NextMachine *m, uint16_t address, uint8_t value, int64_t cycle);
