/* Nearly every change of a byte breaks JSON, and so tests only the parser. This changes values. */
#pragma once

#include <glib.h>

/* Returns the new size, or 0 if the bytes are not JSON or the result would not fit. */
gsize json_mutate(guint8 *bytes, gsize size, gsize max_size, guint32 seed);
