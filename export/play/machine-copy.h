/* A snapshot that shares with an earlier one whatever has not changed since. */
#pragma once

#include "engine/next-glib/next-glib.h"

/* Of GBytes. `earlier` may be NULL, and need not outlast it. */
GPtrArray *machine_copy_new(const NextMachine *machine, const GPtrArray *earlier);
void machine_copy_restore(const GPtrArray *copy, NextMachine *machine);
