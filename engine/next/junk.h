/* What earlier programs have left behind. A seed stands for the same junk in every release. */
#pragma once

#include "engine/next/next.h"

/* Every memory, the CPU's registers and the DMA's addresses, from the machine's seed. */
void next_junk_fill(NextMachine *m);
