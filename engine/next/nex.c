#include "engine/next/nex.h"

#include "engine/next/support.h"

#define FIELD(name) offsetof(NexHeader, name)

enum {
    SKIPPED_SCREENS = NEX_SCREEN_LORES | NEX_SCREEN_HIRES | NEX_SCREEN_HICOLOUR,
    KNOWN_SCREENS = NEX_SCREEN_LAYER2 | NEX_SCREEN_ULA | SKIPPED_SCREENS | NEX_SCREEN_NO_PALETTE,
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    NexFault *fault;
} NexReader;

/* The banks of the 48K map come first. */
unsigned nex_bank_in_file_order(unsigned position)
{
    static const uint8_t first[] = {5, 2, 0, 1, 3, 4};
    return position < NEXT_COUNT(first) ? first[position] : position;
}

/* Each # in `cause` stands for the next of the two numbers. */
static bool refuse(NexReader *reader, NexError code, size_t offset, const char *cause, size_t first,
                   size_t second)
{
    NextText *message = &reader->fault->message;
    *reader->fault = (NexFault){.code = code};
    next_text_add(message, "byte ");
    next_text_add_number(message, offset, 10, 1);
    next_text_add(message, ": ");
    for (size_t number = first; *cause; cause++) {
        if (*cause == '#') {
            next_text_add_number(message, number, 10, 1);
            number = second;
        } else {
            next_text_add(message, (const char[]){*cause, '\0'});
        }
    }
    return false;
}

static bool take(NexReader *reader, size_t size, const char *what, const uint8_t **part)
{
    size_t left = reader->size - reader->offset;
    if (left < size) {
        refuse(reader, NEX_ERROR_TRUNCATED, reader->size,
               "the file ends # bytes short of the end of ", size - left, 0);
        next_text_add(&reader->fault->message, what);
        return false;
    }
    *part = reader->bytes + reader->offset;
    reader->offset += size;
    return true;
}

static bool has_text(const NexReader *reader, size_t offset, const char *text)
{
    for (; *text; offset++, text++) {
        if (offset >= reader->size || reader->bytes[offset] != (uint8_t)*text)
            return false;
    }
    return true;
}

static uint16_t word_at(const NexReader *reader, size_t offset)
{
    return reader->bytes[offset + 1] << 8 | reader->bytes[offset];
}

static bool check_header(NexReader *reader, const NexHeader *header)
{
    if (!has_text(reader, FIELD(version), "V1.") || header->version[3] < '0' ||
        header->version[3] > '2')
        return refuse(reader, NEX_ERROR_VERSION, FIELD(version),
                      "only NEX versions V1.0 to V1.2 are supported", 0, 0);
    if (header->screens & ~KNOWN_SCREENS)
        return refuse(reader, NEX_ERROR_INVALID, FIELD(screens), "unknown kind of loading screen",
                      0, 0);
    if (header->entry_bank >= NEX_MAX_BANKS)
        return refuse(reader, NEX_ERROR_INVALID, FIELD(entry_bank),
                      "the entry bank is #, but the last bank is #", header->entry_bank,
                      NEX_MAX_BANKS - 1);
    unsigned listed = 0;
    for (unsigned bank = 0; bank < NEX_MAX_BANKS; bank++)
        listed += header->has_bank[bank] != 0;
    if (header->n_banks != listed)
        return refuse(reader, NEX_ERROR_INVALID, FIELD(n_banks),
                      "the header counts # banks but lists #", header->n_banks, listed);
    return true;
}

static bool read_screens(NexReader *reader, unsigned screens, NexProgram *program)
{
    bool has_palette =
        screens & (NEX_SCREEN_LAYER2 | NEX_SCREEN_LORES) && !(screens & NEX_SCREEN_NO_PALETTE);
    const uint8_t *skipped = NULL;
    const struct {
        bool is_present;
        size_t size;
        const uint8_t **part;
    } parts[] = {
        {has_palette, NEX_PALETTE_SIZE, &program->palette},
        {screens & NEX_SCREEN_LAYER2, NEX_LAYER2_SCREEN_SIZE, &program->layer2_screen},
        {screens & NEX_SCREEN_ULA, NEX_ULA_SCREEN_SIZE, &program->ula_screen},
        {screens & NEX_SCREEN_LORES, NEX_TIMEX_SCREEN_SIZE, &skipped},
        {screens & NEX_SCREEN_HIRES, NEX_TIMEX_SCREEN_SIZE, &skipped},
        {screens & NEX_SCREEN_HICOLOUR, NEX_TIMEX_SCREEN_SIZE, &skipped},
    };
    for (unsigned i = 0; i < NEXT_COUNT(parts); i++) {
        if (parts[i].is_present &&
            !take(reader, parts[i].size, "the loading screen", parts[i].part))
            return false;
    }
    program->skipped_screens = screens & SKIPPED_SCREENS;
    return true;
}

bool nex_parse(const uint8_t *bytes, size_t size, NexProgram *program, NexFault *fault)
{
    NexReader reader = {bytes, size, 0, fault};
    NexHeader header;
    if (!has_text(&reader, FIELD(magic), "Next"))
        return refuse(&reader, NEX_ERROR_NOT_NEX, 0,
                      "not a NEX file: it does not begin with \"Next\"", 0, 0);
    if (!take(&reader, sizeof header, "the header", &bytes))
        return false;
    memcpy(&header, bytes, sizeof header);
    if (!check_header(&reader, &header))
        return false;

    *program = (NexProgram){
        .pc = word_at(&reader, FIELD(pc)),
        .sp = word_at(&reader, FIELD(sp)),
        .entry_bank = header.entry_bank,
        .border = header.border,
        .needs_2mb = header.needs_2mb != 0,
        .least_core = header.least_core,
        .keeps_file_open = header.file_handle != 0,
    };
    if (!read_screens(&reader, header.screens, program))
        return false;
    for (unsigned position = 0; position < NEX_MAX_BANKS; position++) {
        unsigned bank = nex_bank_in_file_order(position);
        if (!header.has_bank[bank])
            continue;
        if (!take(&reader, NEX_BANK_SIZE, "bank ", &program->banks[bank])) {
            next_text_add_number(&fault->message, bank, 10, 1);
            return false;
        }
        program->needs_2mb |= bank >= NEX_BANKS_1MB;
    }
    return true;
}
