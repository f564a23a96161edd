/* I/O ports: which chip answers to which address. `cycle` is the first in which IORQ is low. */
#pragma once

#include "engine/next/next.h"

guint8 next_ports_read(NextMachine *m, guint16 address, gint64 cycle);
void next_ports_write(NextMachine *m, guint16 address, guint8 value, gint64 cycle);
