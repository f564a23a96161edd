/* Builds small Z80N programs and runs them, seeing the machine only as its users do. */
#pragma once

#include "engine/next-glib/next-glib.h"

enum {
    RIG_BANKS = 16, /* all loaded, and zeroed unless the test fills them */
    RIG_ORIGIN = 0x8000,
    RIG_LAYER2_BANK = 9,
    RIG_BORDER = NEXT_SCREEN_BORDER,
    RIG_FALLBACK = 0x49, /* the colour where no layer shows, after rig_blank_screen() */
    /* What rig_mark() itself adds to the time between two marks, at 28 MHz. */
    RIG_MARK_CYCLES = 22,
};

/* Opcodes that the tests share. */
enum {
    NOP = 0x00,
    LD_BC = 0x01,
    DJNZ = 0x10,
    LD_DE = 0x11,
    JR = 0x18,
    LD_HL = 0x21,
    LD_MEM_A = 0x32,
    LD_A_MEM = 0x3A,
    INC_A = 0x3C,
    LD_A = 0x3E,
    HALT = 0x76,
    CALL = 0xCD,
    EXTENDED = 0xED,
    DI = 0xF3,
    EI = 0xFB,
};

typedef struct {
    guint8 value;
    guint64 cycle;
} RigMark;

typedef struct {
    NextConfig config;
    guint8 banks[RIG_BANKS][NEX_BANK_SIZE];
    guint16 pc; /* where the next bytes go */
    NextObserver observer;
    NextMachine *machine;
    GArray *marks;
} Rig;

Rig *rig_new(void);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

#define RIG_BYTES(...) (const guint8[]){__VA_ARGS__}, sizeof((const guint8[]){__VA_ARGS__})
#define RIG_WORD(word) (guint8)(word), (guint8)((word) >> 8)
#define RIG_CODE(rig, ...) rig_code(rig, RIG_BYTES(__VA_ARGS__))
#define RIG_OUT(rig, port, ...) rig_out(rig, port, RIG_BYTES(__VA_ARGS__))
#define RIG_NEXTREG(rig, reg, ...) rig_nextreg(rig, reg, RIG_BYTES(__VA_ARGS__))
#define RIG_ASSERT_VALUES(rig, ...) rig_assert_values(rig, RIG_BYTES(__VA_ARGS__))

/* These append code. They may change A and BC. */
void rig_code(Rig *rig, const guint8 *bytes, gsize size);
void rig_out(Rig *rig, guint16 port, const guint8 *bytes, gsize size);
void rig_nextreg(Rig *rig, guint8 reg, const guint8 *bytes, gsize size);
/* Records A and the time. The next three record what they read. */
void rig_mark(Rig *rig);
void rig_in(Rig *rig, guint16 port);
void rig_read_nextreg(Rig *rig, guint8 reg);
void rig_load(Rig *rig, guint16 address);
void rig_store(Rig *rig, guint16 address, guint8 value);
/* It compares only the low byte, so lines below 64 come twice in a frame. */
void rig_wait_for_line(Rig *rig, guint8 line);
/* Hides the ULA and the junk sprites, and makes every palette show index i as colour i. */
void rig_blank_screen(Rig *rig);
/* Uploads the list, with a halt after it, and runs it on every frame. */
void rig_copper(Rig *rig, const guint16 *list, gsize count);
#define RIG_COPPER(rig, ...)                                                                       \
    rig_copper(rig, (const guint16[]){__VA_ARGS__}, sizeof((const guint16[]){__VA_ARGS__}) / 2)
#define WAIT(line, h) (0x8000 | (h) << 9 | (line))
#define MOVE(reg, value) ((reg) << 8 | (value))
/* Selects IM 2, with a handler that marks A and runs `bytes` before it returns. */
void rig_handler(Rig *rig, const guint8 *bytes, gsize size);

/* Ends the program with an endless loop. */
GBytes *rig_nex(Rig *rig);
/* The first call loads the program. */
void rig_run(Rig *rig, guint frames);

RigMark rig_mark_at(const Rig *rig, guint index);
/* The cycles from the mark before this one. */
guint rig_gap(const Rig *rig, guint index);
void rig_assert_values(const Rig *rig, const guint8 *values, gsize count);
/* The colour at a place counted from Layer 2's corner, as RRRGGGBB. */
guint8 rig_pixel(const Rig *rig, int x, int y);

/* Loads tests/next/probes/NAME.nex. */
NextMachine *rig_load_probe(const char *name, const NextConfig *config);
char *rig_probe_path(const char *name, const char *extension);
void rig_run_frames(NextMachine *machine, guint frames);
