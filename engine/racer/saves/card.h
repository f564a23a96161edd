/* Keeps the options, the records and the ghosts in a file beside the game. */
#pragma once

#include "../system.h"

/* The last try to save came to nothing. */
extern bool card_has_failed;

/* These are for between screens, with nothing showing. They clobber every window. */

/* Takes up the saved options, or the usual ones. Without `may_save` the card is left alone. */
void card_load(bool may_save);
/* Does nothing unless something has changed. */
void card_save(void);
/* Brings in the best lap on Control.track_index, if there is one. */
void card_load_ghost(void);
