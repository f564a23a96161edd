/* Files that the build puts inside the program. */
#pragma once

#include <glib.h>

GBytes *embedded_file(const char *name);
