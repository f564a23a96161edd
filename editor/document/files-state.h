/* For noticing that files have changed, without reading them. */
#pragma once

#include <glib.h>

/* A text that differs once any of these paths is written, replaced, made or deleted. */
char *files_state(const GPtrArray *paths);
