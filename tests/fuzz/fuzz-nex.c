#include "engine/next-glib/next-glib.h"
#include "tests/fuzz/harness.h"

#define FRAMES 2

/* Banks are too large to come by chance, so what follows the header is repeated to fill some. */
static GBytes *fill_banks(GBytes *input)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(input, &size);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), bytes, size);
    while (size > sizeof(NexHeader) && file->len < 8 * NEX_BANK_SIZE)
        g_byte_array_append(file, bytes + sizeof(NexHeader), size - sizeof(NexHeader));
    return g_byte_array_free_to_bytes(file);
}

gboolean fuzz_nex(GBytes *input)
{
    NexProgram program;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file =
        nex_read(input, &program, NULL) ? g_bytes_ref(input) : fill_banks(input);
    if (!nex_read(file, &program, &error))
        return fuzz_refused(error);
    g_autoptr(GBytes) written = nex_write(&program);
    g_assert_true(nex_read(written, &program, NULL));

    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(machine, file, NULL));
    next_machine_set_audio(machine, TRUE);
    for (guint frame = 0; frame < FRAMES; frame++)
        next_machine_run_frame(machine);
    return TRUE;
}
