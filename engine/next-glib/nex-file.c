#include "engine/next-glib/next-glib.h"

G_DEFINE_QUARK(nex - error - quark, nex_error)

gboolean nex_read(GBytes *file, NexProgram *program, GError **error)
{
    NexFault fault;
    if (nex_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), program, &fault))
        return TRUE;
    g_set_error_literal(error, NEX_ERROR, fault.code, fault.message.chars);
    return FALSE;
}

gboolean next_machine_load_nex(NextMachine *machine, GBytes *nex, GError **error)
{
    NexProgram program;
    if (!nex_read(nex, &program, error))
        return FALSE;
    next_machine_load(machine, &program);
    return TRUE;
}

static void append_if_present(GByteArray *file, const guint8 *bytes, guint size)
{
    if (bytes)
        g_byte_array_append(file, bytes, size);
}

GBytes *nex_write(const NexProgram *program)
{
    NexHeader header = {
        .magic = {'N', 'e', 'x', 't'},
        .version = {'V', '1', '.', '2'},
        .needs_2mb = program->needs_2mb != FALSE,
        .screens = program->ula_screen ? NEX_SCREEN_ULA : 0,
        .border = program->border,
        .sp = GUINT16_TO_LE(program->sp),
        .pc = GUINT16_TO_LE(program->pc),
        .least_core = program->least_core,
        .entry_bank = program->entry_bank,
    };
    if (program->layer2_screen)
        header.screens |= NEX_SCREEN_LAYER2 | (program->palette ? 0 : NEX_SCREEN_NO_PALETTE);
    for (guint bank = 0; bank < NEX_MAX_BANKS; bank++) {
        header.has_bank[bank] = program->banks[bank] != NULL;
        header.n_banks += header.has_bank[bank];
        header.needs_2mb |= header.has_bank[bank] && bank >= NEX_BANKS_1MB;
    }

    GByteArray *file = g_byte_array_sized_new(sizeof header + header.n_banks * NEX_BANK_SIZE);
    g_byte_array_append(file, (const guint8 *)&header, sizeof header);
    append_if_present(file, program->layer2_screen ? program->palette : NULL, NEX_PALETTE_SIZE);
    append_if_present(file, program->layer2_screen, NEX_LAYER2_SCREEN_SIZE);
    append_if_present(file, program->ula_screen, NEX_ULA_SCREEN_SIZE);
    for (guint position = 0; position < NEX_MAX_BANKS; position++)
        append_if_present(file, program->banks[nex_bank_in_file_order(position)], NEX_BANK_SIZE);
    return g_byte_array_free_to_bytes(file);
}
