/* Tells Chicane's own track pages from other people's files of the same names. */
#pragma once

#include "engine/base/output.h"

/* Refuses, naming them all, if `outputs` would replace files that Chicane did not write. */
gboolean pages_check_owner(const char *folder, const OutputFile *outputs, guint n_outputs,
                           GError **error);
