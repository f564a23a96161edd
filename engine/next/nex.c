#include "engine/next/nex.h"

#include <string.h>

G_DEFINE_QUARK(nex - error - quark, nex_error)

#define FIELD(name) offsetof(NexHeader, name)

enum {
    SKIPPED_SCREENS = NEX_SCREEN_LORES | NEX_SCREEN_HIRES | NEX_SCREEN_HICOLOUR,
    KNOWN_SCREENS = NEX_SCREEN_LAYER2 | NEX_SCREEN_ULA | SKIPPED_SCREENS | NEX_SCREEN_NO_PALETTE,
};

typedef struct {
    const guint8 *bytes;
    gsize size;
    gsize offset;
} Reader;

/* The banks of the 48K map come first. */
static guint bank_in_file_order(guint position)
{
    static const guint8 first[] = {5, 2, 0, 1, 3, 4};
    return position < G_N_ELEMENTS(first) ? first[position] : position;
}

G_GNUC_PRINTF(4, 5)
static gboolean refuse(GError **error, NexError code, gsize offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, NEX_ERROR, code, "byte %" G_GSIZE_FORMAT ": %s", offset, cause);
    return FALSE;
}

static gboolean take(Reader *reader, gsize size, const char *what, const guint8 **part,
                     GError **error)
{
    gsize left = reader->size - reader->offset;
    if (left < size)
        return refuse(error, NEX_ERROR_TRUNCATED, reader->size,
                      "the file ends %" G_GSIZE_FORMAT " bytes short of the end of %s", size - left,
                      what);
    *part = reader->bytes + reader->offset;
    reader->offset += size;
    return TRUE;
}

static gboolean check_header(const NexHeader *header, GError **error)
{
    if (memcmp(header->version, "V1.", 3) != 0 || header->version[3] < '0' ||
        header->version[3] > '2')
        return refuse(error, NEX_ERROR_VERSION, FIELD(version),
                      "only NEX versions V1.0 to V1.2 are supported");
    if (header->screens & ~KNOWN_SCREENS)
        return refuse(error, NEX_ERROR_INVALID, FIELD(screens), "unknown kind of loading screen");
    if (header->entry_bank >= NEX_MAX_BANKS)
        return refuse(error, NEX_ERROR_INVALID, FIELD(entry_bank),
                      "the entry bank is %u, but the last bank is %u", header->entry_bank,
                      NEX_MAX_BANKS - 1);
    guint listed = 0;
    for (guint bank = 0; bank < NEX_MAX_BANKS; bank++)
        listed += header->has_bank[bank] != 0;
    if (header->n_banks != listed)
        return refuse(error, NEX_ERROR_INVALID, FIELD(n_banks),
                      "the header counts %u banks but lists %u", header->n_banks, listed);
    return TRUE;
}

static gboolean read_screens(Reader *reader, guint screens, NexProgram *program, GError **error)
{
    gboolean has_palette =
        screens & (NEX_SCREEN_LAYER2 | NEX_SCREEN_LORES) && !(screens & NEX_SCREEN_NO_PALETTE);
    const guint8 *skipped = NULL;
    const struct {
        gboolean is_present;
        gsize size;
        const guint8 **part;
    } parts[] = {
        {has_palette, NEX_PALETTE_SIZE, &program->palette},
        {screens & NEX_SCREEN_LAYER2, NEX_LAYER2_SCREEN_SIZE, &program->layer2_screen},
        {screens & NEX_SCREEN_ULA, NEX_ULA_SCREEN_SIZE, &program->ula_screen},
        {screens & NEX_SCREEN_LORES, NEX_TIMEX_SCREEN_SIZE, &skipped},
        {screens & NEX_SCREEN_HIRES, NEX_TIMEX_SCREEN_SIZE, &skipped},
        {screens & NEX_SCREEN_HICOLOUR, NEX_TIMEX_SCREEN_SIZE, &skipped},
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].is_present &&
            !take(reader, parts[i].size, "the loading screen", parts[i].part, error))
            return FALSE;
    }
    program->skipped_screens = screens & SKIPPED_SCREENS;
    return TRUE;
}

gboolean nex_read(GBytes *file, NexProgram *program, GError **error)
{
    Reader reader = {g_bytes_get_data(file, NULL), g_bytes_get_size(file), 0};
    NexHeader header;
    const guint8 *start = reader.bytes;
    if (reader.size < sizeof header.magic || memcmp(start, "Next", sizeof header.magic) != 0)
        return refuse(error, NEX_ERROR_NOT_NEX, 0,
                      "not a NEX file: it does not begin with \"Next\"");
    if (!take(&reader, sizeof header, "the header", &start, error))
        return FALSE;
    memcpy(&header, start, sizeof header);
    if (!check_header(&header, error))
        return FALSE;

    *program = (NexProgram){
        .pc = GUINT16_FROM_LE(header.pc),
        .sp = GUINT16_FROM_LE(header.sp),
        .entry_bank = header.entry_bank,
        .border = header.border,
        .needs_2mb = header.needs_2mb != 0,
        .least_core = header.least_core,
        .keeps_file_open = header.file_handle != 0,
    };
    if (!read_screens(&reader, header.screens, program, error))
        return FALSE;
    for (guint position = 0; position < NEX_MAX_BANKS; position++) {
        guint bank = bank_in_file_order(position);
        char what[16];
        if (!header.has_bank[bank])
            continue;
        g_snprintf(what, sizeof what, "bank %u", bank);
        if (!take(&reader, NEX_BANK_SIZE, what, &program->banks[bank], error))
            return FALSE;
        program->needs_2mb |= bank >= NEX_BANKS_1MB;
    }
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
        append_if_present(file, program->banks[bank_in_file_order(position)], NEX_BANK_SIZE);
    return g_byte_array_free_to_bytes(file);
}
