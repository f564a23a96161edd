/* Made-up names for generated tracks. */
#pragma once

#include <glib.h>

/* One that suits the theme, which must be a stock one. */
char *place_name(guint32 seed, const char *theme);
