/* Signal handlers that own their data. */
#pragma once

#include <glib-object.h>

/* As g_signal_connect_swapped(), and frees `data` with g_free() when the instance goes. */
void connect_and_own(gpointer instance, const char *signal, GCallback handler, gpointer data);
