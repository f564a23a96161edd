/*
 * The file is never shortened or replaced. It has the records twice, and the copy that is known to
 * be sound is written last, so a write that stops anywhere leaves one whole.
 */
#include "card.h"

#include <stddef.h>
#include <string.h>

#include "../beam.h"
#include "esxdos.h"
#include "options.h"
#include "private.h"

#define AUTOMAP_ON 0x10      /* $0A */
#define DIVMMC_PORTS_ON 0x01 /* $83 */
#define FIRST_GHOST (2 * sizeof(Save))
#define END_OF_GHOSTS ((uint16_t)(FIRST_GHOST + (uint32_t)SAVED_GHOSTS * sizeof(Ghost)))

bool card_has_failed;

static bool is_wanted;
/* What could not be read must not be written over. */
static bool is_known;
/* The system takes seconds to search a full card, so it is asked only once. */
static bool may_be_full;
static bool has_fault; /* since the file was opened */
static uint8_t handle;
static uint16_t sound_copy; /* its offset */

static bool call(uint8_t code, const void *ix)
{
    esxdos_a = handle;
    if (!has_fault && !esxdos_call(code, ix))
        has_fault = true;
    return !has_fault;
}

/* With no system, RST 8 would go to BASIC's errors, and never return. */
static bool has_system(void)
{
    return nextreg_read(REG_PERIPHERALS_0A) & AUTOMAP_ON &&
           nextreg_read(REG_PORTS_83) & DIVMMC_PORTS_ON;
}

static void take_machine_back(void)
{
    system_start();
    beam_start();
}

/* After an error, esxdos_a has it. */
static bool open_file(uint8_t mode)
{
    esxdos_begin();
    has_fault = false;
    handle = THIS_DRIVE;
    esxdos_bc = mode << 8;
    if (!call(F_OPEN, saves.header.file_name)) {
        take_machine_back();
        return false;
    }
    handle = esxdos_a;
    return true;
}

/* False if any call has failed. */
static bool close_file(void)
{
    esxdos_a = handle;
    bool is_closed = esxdos_call(F_CLOSE, NULL);
    take_machine_back();
    return is_closed && !has_fault;
}

/* False if the file ends before there. */
static bool seek(uint16_t offset)
{
    esxdos_bc = 0;
    esxdos_de = offset;
    return call(F_SEEK, NULL) && esxdos_de == offset;
}

/* False unless all of it was moved. */
static bool transfer(uint8_t code, void *bytes, uint16_t size)
{
    esxdos_bc = size;
    return call(code, bytes) && esxdos_bc == size;
}

static bool read_at(uint16_t offset, void *bytes, uint16_t size)
{
    return seek(offset) && transfer(F_READ, bytes, size);
}

/* Of a part of the file, which ends in it. */
static uint16_t *crc_in(uint8_t *part, uint16_t size)
{
    return (uint16_t *)(part + size - sizeof(uint16_t));
}

static bool read_part(uint16_t offset, void *part, uint16_t size)
{
    return read_at(offset, part, size) &&
           *crc_in(part, size) == crc_of(part, size - sizeof(uint16_t));
}

static void write_part(uint16_t offset, void *part, uint16_t size)
{
    *crc_in(part, size) = crc_of(part, size - sizeof(uint16_t));
    if ((may_be_full && !seek(offset + size)) || !seek(offset) || !transfer(F_WRITE, part, size) ||
        !call(F_SYNC, NULL))
        has_fault = may_be_full = true;
}

static bool is_our_header(const SaveHeader *header)
{
    return memcmp(header, &saves.header, sizeof *header) == 0;
}

/* So is one that a full card cut short, even to nothing. */
static bool is_our_file(void)
{
    memcpy(&saves.found, &saves.header, sizeof(SaveHeader));
    read_at(0, &saves.found, sizeof(SaveHeader));
    return is_our_header(&saves.found) ||
           (read_at(sizeof(Save), &saves.found, sizeof(SaveHeader)) && is_our_header(&saves.found));
}

static bool read_copy(uint16_t offset)
{
    sound_copy = offset;
    return read_part(offset, &saves.save, sizeof(Save)) && is_our_header(&saves.save.header);
}

static bool read_save(void)
{
    sound_copy = sizeof(Save);
    if (!open_file(MODE_READ)) {
        is_known = esxdos_a == NO_SUCH_FILE;
        return false;
    }
    bool is_sound = read_copy(0) || read_copy(sizeof(Save));
    is_known = close_file();
    if (!is_sound)
        memset(&saves.save, 0, sizeof(Save));
    return is_sound;
}

void card_load(bool may_save)
{
    map_saves();
    is_wanted = may_save;
    best_ghost = &saves.one_ghost;
    options_take_up(may_save && has_system() && read_save() ? &saves.save.options : NULL);
    memcpy(&saves.save.options, &options, sizeof options);
}

/* The offset of the road's; or else of a new one; or else of one that this game has no use for. */
static uint16_t find_ghost(const uint32_t *road)
{
    uint16_t spare = FIRST_GHOST;
    for (uint16_t offset = FIRST_GHOST; offset != END_OF_GHOSTS; offset += sizeof(Ghost)) {
        if (!seek(offset + sizeof(Ghost)) ||
            !read_at(offset, &saves.found_road, sizeof(uint32_t)) ||
            memcmp(&saves.found_road, road, sizeof *road) == 0)
            return offset;
        if (!road_is_in_game(&saves.found_road))
            spare = offset;
    }
    return spare;
}

void card_load_ghost(void)
{
    map_saves();
    if (road_is_in_hand(&best_ghost->road))
        return;
    bool is_sound = false;
    if (is_known && open_file(MODE_READ)) {
        uint16_t offset = find_ghost(saves.roads + control.track_index);
        is_sound = is_our_file() && read_part(offset, best_ghost, sizeof(Ghost));
        close_file();
    }
    if (!is_sound)
        best_ghost->road = 0;
}

static bool write_save(void)
{
    if (!is_known || !open_file(MODE_UPDATE))
        return false;
    if (!is_our_file())
        has_fault = true;
    memcpy(&saves.save.header, &saves.header, sizeof(SaveHeader));
    for (uint8_t copies = 2; copies && !has_fault; copies--) {
        write_part(sound_copy ^ sizeof(Save), &saves.save, sizeof(Save));
        if (!has_fault)
            sound_copy ^= sizeof(Save);
    }
    if (ghost_has_changed)
        write_part(find_ghost(&best_ghost->road), best_ghost, sizeof(Ghost));
    return close_file();
}

void card_save(void)
{
    map_saves();
    options_note_sound();
    if (!records_have_changed && !ghost_has_changed &&
        memcmp(&saves.save.options, &options, sizeof options) == 0)
        return;
    memcpy(&saves.save.options, &options, sizeof options);
    card_has_failed = is_wanted && !write_save();
    records_have_changed = ghost_has_changed = false;
}
