/* The NEX file, versions 1.0 to 1.2: its layout, a reader and a writer. */
#pragma once

#include <glib.h>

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
    guint8 major;
    guint8 minor;
    guint8 sub;
} NexCore;

/* The file's first 512 bytes. Words are little-endian. */
typedef struct {
    char magic[4];   /* "Next" */
    char version[4]; /* "V1.2" */
    guint8 needs_2mb;
    guint8 n_banks;
    guint8 screens;
    guint8 border;
    guint16 sp;
    guint16 pc;
    guint16 unused;
    guint8 has_bank[NEX_MAX_BANKS];
    guint8 loading_bar;
    guint8 loading_bar_colour;
    guint8 bank_delay;
    guint8 start_delay;
    guint8 keep_nextregs;
    NexCore least_core;
    guint8 hires_colour;
    guint8 entry_bank;
    guint16 file_handle;
    guint8 reserved[370];
} NexHeader;
G_STATIC_ASSERT(sizeof(NexHeader) == 512);

/* A program. Its pointers are borrowed, and NULL for whatever the file leaves out. */
typedef struct {
    const guint8 *banks[NEX_MAX_BANKS]; /* NEX_BANK_SIZE bytes each */
    const guint8 *palette;              /* for the Layer 2 screen, as pairs for NextReg $44 */
    const guint8 *layer2_screen;
    const guint8 *ula_screen;
    guint16 pc; /* 0 only loads */
    guint16 sp;
    guint8 entry_bank; /* at $C000 */
    guint8 border;
    gboolean needs_2mb; /* any bank from NEX_BANKS_1MB on implies it */
    NexCore least_core;
    NexScreens skipped_screens; /* by the reader: LoRes, HiRes and HiColour */
    gboolean keeps_file_open;   /* the reader found a request for the file's handle */
} NexProgram;

#define NEX_ERROR (nex_error_quark())
GQuark nex_error_quark(void);

typedef enum {
    NEX_ERROR_NOT_NEX,
    NEX_ERROR_VERSION,
    NEX_ERROR_TRUNCATED,
    NEX_ERROR_INVALID,
} NexError;

/* `program` then points into `file`. Errors name the byte and the cause; add the file's name. */
gboolean nex_read(GBytes *file, NexProgram *program, GError **error);
/* A V1.2 file with no loading bar, whose loader resets the NextRegs. */
GBytes *nex_write(const NexProgram *program);
