#include "export/web/player.h"

enum {
    PICTURE_WIDTH = NEXT_SCREEN_WIDTH - 2 * NEXT_SCREEN_BORDER,
    PICTURE_HEIGHT = NEXT_SCREEN_HEIGHT - 2 * NEXT_SCREEN_BORDER,
    MAX_FILE_SIZE = 2 << 20,
    MACHINE_ROOM = 4 << 20,
};

static uint8_t file[MAX_FILE_SIZE];
static size_t file_size;
static _Alignas(16) uint8_t machine_room[MACHINE_ROOM];
static NextMachine *machine;
static uint32_t picture[PICTURE_HEIGHT][PICTURE_WIDTH];

uint8_t *player_file(size_t size)
{
    if (size > sizeof file)
        return NULL;
    file_size = size;
    return file;
}

bool player_start(void)
{
    NexProgram program;
    NexFault fault;
    if (next_machine_size() > sizeof machine_room || !nex_parse(file, file_size, &program, &fault))
        return false;
    NextConfig config = {.is_fresh = true, .ram = program.needs_2mb ? NEXT_RAM_2MB : NEXT_RAM_1MB};
    machine = next_machine_init(machine_room, &config);
    next_machine_load(machine, &program);
    next_machine_set_audio(machine, true);
    next_machine_set_card(machine, &(NextCard){card_open, card_read, card_write, NULL});
    return true;
}

void player_run_frame(uint32_t low_keys, uint32_t high_keys, NextPadButtons pad, bool is_drawn)
{
    if (next_machine_last_reset(machine))
        player_start();
    next_machine_set_keys(machine, (NextKeys)high_keys << 32 | low_keys);
    next_machine_set_pad(machine, 0, pad);
    next_machine_set_rendering(machine, is_drawn);
    next_machine_run_frame(machine);
}

double player_frame_rate(void)
{
    return next_machine_frame_rate(machine);
}

const uint32_t *player_picture(void)
{
    const uint32_t *screen = next_machine_screen(machine);
    for (unsigned y = 0; y < PICTURE_HEIGHT; y++) {
        const uint32_t *row =
            screen + (y + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH + NEXT_SCREEN_BORDER;
        for (unsigned x = 0; x < PICTURE_WIDTH; x++)
            picture[y][x] = (row[x] & 0xFF00FF00) | (row[x] >> 16 & 0xFF) | (row[x] & 0xFF) << 16;
    }
    return picture[0];
}

const int16_t *player_sound(void)
{
    size_t n_pairs;
    return next_machine_audio(machine, &n_pairs);
}

size_t player_sound_length(void)
{
    size_t n_pairs;
    next_machine_audio(machine, &n_pairs);
    return n_pairs;
}
