#include "engine/next-glib/next-glib.h"

NextMachine *next_machine_new(const NextConfig *config)
{
    return next_machine_init(g_malloc(next_machine_size()), config);
}

void next_machine_free(NextMachine *machine)
{
    g_free(machine);
}

NextSnapshot *next_machine_snapshot(const NextMachine *machine)
{
    return next_machine_save(machine, g_malloc(next_machine_size()));
}

void next_snapshot_free(NextSnapshot *snapshot)
{
    g_free(snapshot);
}
