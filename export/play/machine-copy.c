#include "export/play/machine-copy.h"

#define PIECE_SIZE 4096

GPtrArray *machine_copy_new(const NextMachine *machine, const GPtrArray *earlier)
{
    g_autoptr(NextSnapshot) snapshot = next_machine_snapshot(machine);
    GPtrArray *copy = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (gsize at = 0; at < next_machine_size(); at += PIECE_SIZE) {
        const guint8 *bytes = (const guint8 *)snapshot + at;
        gsize size = MIN(PIECE_SIZE, next_machine_size() - at);
        GBytes *old = earlier ? earlier->pdata[copy->len] : NULL;
        gboolean is_same = old && memcmp(g_bytes_get_data(old, NULL), bytes, size) == 0;
        g_ptr_array_add(copy, is_same ? g_bytes_ref(old) : g_bytes_new(bytes, size));
    }
    return copy;
}

void machine_copy_restore(const GPtrArray *copy, NextMachine *machine)
{
    g_autofree guint8 *snapshot = g_malloc(next_machine_size());
    for (guint i = 0; i < copy->len; i++) {
        gsize size = 0;
        const void *bytes = g_bytes_get_data(copy->pdata[i], &size);
        memcpy(snapshot + (gsize)i * PIECE_SIZE, bytes, size);
    }
    next_machine_restore(machine, (const NextSnapshot *)snapshot);
}
