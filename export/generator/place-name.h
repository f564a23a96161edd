/* A made-up name for a circuit. */
#pragma once

#include "export/art/theme.h"

char *place_name(guint32 seed, const Theme *theme);
