/* The NEX file, versions 1.0 to 1.2: its layout and a reader. */
#pragma once

#include "engine/next/text.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    NEX_BANK_SIZE = 16384,
    NEX_BANKS_1MB = 48,
    NEX_MAX_BANKS = 112,
    NEX_PALETTE_SIZE = 512,
    NEX_LAYER2_SCREEN_SIZE = 49152,
    NEX_ULA_SCREEN_SIZE = 6912,
    NEX_TIMEX_SCREEN_SIZE = 12288, /* LoRes, HiRes and HiColour */
};

/* Loading screens, in the order in which they follow the header. */
typedef enum {
    NEX_SCREEN_LAYER2 = 1 << 0,
    NEX_SCREEN_ULA = 1 << 1,
    NEX_SCREEN_LORES = 1 << 2,
    NEX_SCREEN_HIRES = 1 << 3,
    NEX_SCREEN_HICOLOUR = 1 << 4,
    NEX_SCREEN_NO_PALETTE = 1 << 7,
} NexScreens;

typedef struct {
    uint8_t major;
    uint8_t minor;
    uint8_t sub;
} NexCore;

/* The file's first 512 bytes. Words are little-endian. */
typedef struct {
    char magic[4];   /* "Next" */
    char version[4]; /* "V1.2" */
    uint8_t needs_2mb;
    uint8_t n_banks;
    uint8_t screens;
    uint8_t border;
    uint16_t sp;
    uint16_t pc;
    uint16_t unused;
    uint8_t has_bank[NEX_MAX_BANKS];
    uint8_t loading_bar;
    uint8_t loading_bar_colour;
    uint8_t bank_delay;
    uint8_t start_delay;
    uint8_t keep_nextregs;
    NexCore least_core;
    uint8_t hires_colour;
    uint8_t entry_bank;
    uint16_t file_handle;
    uint8_t reserved[370];
} NexHeader;
_Static_assert(sizeof(NexHeader) == 512, "the header has no padding");

/* A program. Its pointers are borrowed, and NULL for whatever the file leaves out. */
typedef struct {
    const uint8_t *banks[NEX_MAX_BANKS]; /* NEX_BANK_SIZE bytes each */
    const uint8_t *palette;              /* for the Layer 2 screen, as pairs for NextReg $44 */
    const uint8_t *layer2_screen;
    const uint8_t *ula_screen;
    uint16_t pc; /* 0 only loads */
    uint16_t sp;
    uint8_t entry_bank; /* at $C000 */
    uint8_t border;
    bool needs_2mb; /* any bank from NEX_BANKS_1MB on implies it */
    NexCore least_core;
    NexScreens skipped_screens; /* by the reader: LoRes, HiRes and HiColour */
    bool keeps_file_open;       /* the reader found a request for the file's handle */
} NexProgram;

typedef enum {
    NEX_ERROR_NOT_NEX,
    NEX_ERROR_VERSION,
    NEX_ERROR_TRUNCATED,
    NEX_ERROR_INVALID,
} NexError;

typedef struct {
    NexError code;
    NextText message; /* names the byte and the cause */
} NexFault;

/* `program` then points into `bytes`. Returns false, and fills in `fault`, for a bad file. */
bool nex_parse(const uint8_t *bytes, size_t size, NexProgram *program, NexFault *fault);
/* Which bank comes at each place, if the file has them all. */
unsigned nex_bank_in_file_order(unsigned position);
