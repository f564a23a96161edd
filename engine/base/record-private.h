/* Shared by the files that read, check and write records. */
#pragma once

#include "engine/base/record.h"

/* Whether the file does without this key. */
gboolean record_leaves_out(const FieldSpec *field, gconstpointer record);
/* Errors read "KEY: CAUSE". */
gboolean record_check_number(const FieldSpec *field, gconstpointer record, gconstpointer parent,
                             double value, GError **error);
