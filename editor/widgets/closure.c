#include "editor/widgets/closure.h"

static void free_data(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    g_free(data);
}

void connect_and_own(gpointer instance, const char *signal, GCallback handler, gpointer data)
{
    g_signal_connect_data(instance, signal, handler, data, free_data, G_CONNECT_SWAPPED);
}
