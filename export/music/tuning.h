/* PT3's tables of notes and volumes, made from their rules. */
#pragma once

#include "export/music/module.h"

/* Fills in its periods and volumes. */
void tuning_write(Jukebox *jukebox);
/* Which of those a module uses. */
guint tuning_periods_of(const Module *module);
guint tuning_volumes_of(const Module *module);
