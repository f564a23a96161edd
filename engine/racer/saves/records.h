/* Each road's best laps, in races and in time trials. All of these clobber window 3. */
#pragma once

#include "../saves.h"
#include "../system.h"

/* The place, from 1, of a record that awaits its initials; 0 if there is none. */
extern uint8_t record_place;

/* For Control.track_index, if it is good enough. `table` is one of RECORDS_OF_; `ticks` may be 0.
 */
void records_add(uint8_t table, uint32_t ticks);
/* Gives that record Options.initials. */
void records_sign(void);
/* Of Control.track_index, or NULL. It can be read until window 3 is next mapped. */
const BestTime *records_at(uint8_t table, uint8_t place);
