/* The settings that belong to the machine's owner, and outlast a reset: borrowed, and given back.
 */
#pragma once

#include "system.h"

/* Before any port is used. */
void owner_borrow(void);
/* Gives the settings back and resets the machine. Never returns. */
void owner_quit(void);
