/* libFuzzer's way in. CHICANE_READER names the reader. */
#include "tests/fuzz/harness.h"
#include "tests/fuzz/json-mutator.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *bytes, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(guint8 *bytes, size_t size, size_t max_size);

static Harness *choose_harness(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    for (const FuzzReader *reader = fuzz_readers; reader->name; reader++)
        if (g_strcmp0(g_getenv("CHICANE_READER"), reader->name) == 0)
            return reader->run;
    g_printerr("Set CHICANE_READER to the name of a folder in " FUZZ_DIR "/corpus.\n");
    _Exit(2);
}

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size)
{
    static Harness *harness;
    if (!harness)
        harness = choose_harness();
    g_autoptr(GBytes) input = g_bytes_new_static(bytes, size);
    harness(input);
    return 0;
}

size_t LLVMFuzzerCustomMutator(guint8 *bytes, size_t size, size_t max_size, unsigned seed)
{
    size_t new_size = seed % 8 ? json_mutate(bytes, size, max_size, seed) : 0;
    return new_size ? new_size : LLVMFuzzerMutate(bytes, size, max_size);
}
