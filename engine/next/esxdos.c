#include "engine/next/machine.h"

enum {
    F_OPEN = 0x9A,
    F_CLOSE,
    F_SYNC,
    F_READ,
    F_WRITE,
    F_SEEK,

    MODE_READ = 0x01,
    MODE_WRITE = 0x02,
    MODE_CREATION = 0x0C,
    MODE_HEADER = 0x40,
    SEEK_FORWARDS = 1,
    SEEK_BACKWARDS = 2,

    CARRY = 0x01,
    CHUNK = 4096,
};

static uint16_t pair(const NextMachine *m, NextPair which)
{
    return m->cpu.registers.halves[0][which] << 8 | m->cpu.registers.halves[1][which];
}

static void set_pair(NextMachine *m, NextPair which, uint16_t value)
{
    m->cpu.registers.halves[0][which] = value >> 8;
    m->cpu.registers.halves[1][which] = value;
}

static bool is_forbidden(char letter)
{
    for (const char *each = "\"*<>?|"; *each; each++) {
        if (letter == *each)
            return true;
    }
    return letter < ' ' || letter > '~';
}

/* As a NextCard wants it. Gives 0 or an error. */
static int32_t read_path(const NextMachine *m, char path[NEXT_CARD_PATH_SIZE])
{
    unsigned length = 0, start = 0; /* of the last name */
    for (unsigned i = 0; i < NEXT_CARD_PATH_SIZE; i++) {
        char letter = (char)next_machine_peek(m, pair(m, NEXT_IX) + i);
        bool ends_name = !letter || letter == '/' || letter == '\\';
        if (letter == ':' || (letter && ends_name && i == 0))
            return NEXT_CARD_DENIED;
        if (!ends_name) {
            if (is_forbidden(letter))
                return NEXT_CARD_BAD_NAME;
            path[length++] = letter;
            continue;
        }
        if (length == start + 2 && path[start] == '.' && path[start + 1] == '.')
            return NEXT_CARD_DENIED;
        if (length == start + 1 && path[start] == '.')
            length = start;
        if (!letter) {
            path[length] = '\0';
            return length > start ? 0 : NEXT_CARD_BAD_NAME;
        }
        if (length > start)
            path[length++] = '/';
        start = length;
    }
    return NEXT_CARD_LONG_NAME;
}

static int32_t open_file(NextMachine *m)
{
    const NextCard *card = &m->host.card;
    if (!card->open)
        return NEXT_CARD_ABSENT;
    int32_t index = 0;
    while (*m->esxdos.files[index].path) {
        if (++index == NEXT_MAX_FILES)
            return NEXT_CARD_TOO_MANY_FILES;
    }
    NextFile file = {.mode = pair(m, NEXT_BC) >> 8};
    if (file.mode & MODE_HEADER)
        next_warn(m, NEXT_WARNING_FILE_HEADER);
    int32_t result = read_path(m, file.path);
    if (result == 0)
        result = card->open(file.path, file.mode & MODE_CREATION, file.mode & MODE_WRITE,
                            card->user_data);
    if (result < 0)
        return result;
    m->esxdos.files[index] = file;
    return index + 1;
}

static int32_t read_chunk(NextMachine *m, const NextFile *file, uint16_t address, uint32_t size)
{
    const NextCard *card = &m->host.card;
    uint8_t bytes[CHUNK];
    int32_t count = card->read(file->path, file->position, bytes, size, card->user_data);
    for (int32_t i = 0; i < count; i++)
        next_memory_write(m, address + i, bytes[i], m->now);
    return count;
}

static int32_t write_chunk(NextMachine *m, const NextFile *file, uint16_t address, uint32_t size)
{
    const NextCard *card = &m->host.card;
    uint8_t bytes[CHUNK];
    if (file->position + size > NEXT_CARD_LARGEST_FILE)
        return NEXT_CARD_FULL;
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = next_machine_peek(m, address + i);
    int32_t count = card->write(file->path, file->position, bytes, size, card->user_data);
    return count == 0 ? NEXT_CARD_FULL : count;
}

static int32_t transfer(NextMachine *m, NextFile *file, bool writes)
{
    uint16_t address = pair(m, NEXT_IX), size = pair(m, NEXT_BC), done = 0;
    int32_t count = file->mode & (writes ? MODE_WRITE : MODE_READ) ? 1 : NEXT_CARD_DENIED;
    while (done < size && count > 0) {
        count =
            (writes ? write_chunk : read_chunk)(m, file, address + done, MIN(size - done, CHUNK));
        done += MAX(count, 0);
        file->position += MAX(count, 0);
    }
    set_pair(m, NEXT_BC, done);
    set_pair(m, NEXT_DE, done);
    set_pair(m, NEXT_HL, address + done);
    return MIN(count, 0);
}

static int32_t seek(NextMachine *m, NextFile *file)
{
    const NextCard *card = &m->host.card;
    int32_t size = card->open(file->path, NEXT_OPEN_EXISTING, false, card->user_data);
    if (size < 0)
        return size;
    int64_t place = (int64_t)pair(m, NEXT_BC) << 16 | pair(m, NEXT_DE);
    uint8_t mode = pair(m, NEXT_IX);
    if (mode == SEEK_FORWARDS)
        place += file->position;
    else if (mode == SEEK_BACKWARDS)
        place = file->position - place;
    file->position = CLAMP(place, 0, size);
    set_pair(m, NEXT_BC, file->position >> 16);
    set_pair(m, NEXT_DE, file->position);
    return 0;
}

/* Gives what A is to hold, or an error. */
static int32_t call(NextMachine *m, uint8_t code)
{
    if (code < F_OPEN || code > F_SEEK) {
        next_warn_at(m, NEXT_WARNING_OTHER_ESXDOS, m->cpu.registers.pc - 2);
        return NEXT_CARD_NONSENSE;
    }
    if (code == F_OPEN)
        return open_file(m);
    uint8_t index = m->cpu.registers.a - 1;
    if (index >= NEXT_MAX_FILES || !*m->esxdos.files[index].path || !m->host.card.open)
        return NEXT_CARD_BAD_HANDLE;
    NextFile *file = &m->esxdos.files[index];
    if (code == F_READ || code == F_WRITE)
        return transfer(m, file, code == F_WRITE);
    if (code == F_SEEK)
        return seek(m, file);
    if (code == F_CLOSE)
        *file->path = '\0';
    return 0;
}

void next_esxdos_serve(NextMachine *m)
{
    NextRegisters *registers = &m->cpu.registers;
    m->esxdos.is_called = false;
    uint16_t code_at = next_machine_peek(m, registers->sp) | next_machine_peek(m, registers->sp + 1)
                                                                 << 8;
    registers->sp += 2;
    registers->pc = code_at + 1;
    int32_t result = call(m, next_machine_peek(m, code_at));
    registers->a = result < 0 ? -result : result;
    registers->f = result < 0 ? CARRY : 0;
}

void next_machine_set_card(NextMachine *machine, const NextCard *card)
{
    machine->host.card = card ? *card : (NextCard){0};
}
