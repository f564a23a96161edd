/*
 * An emulated ZX Spectrum Next. docs/machine.md lists what it models and what it leaves out.
 *
 * A cycle is one tick of the 28 MHz clock, whatever speed the CPU runs at; a pixel takes four.
 * Machines share nothing, so each may run on a thread of its own. This folder uses no library and
 * allocates nothing; engine/next-glib has the conveniences for programs with GLib.
 */
#pragma once

#include "engine/next/nex.h"

enum {
    NEXT_SCREEN_WIDTH = 320,
    NEXT_SCREEN_HEIGHT = 256,
    NEXT_SCREEN_BORDER = 32, /* Layer 2's corner is this far from the screen's, both ways */
    NEXT_PAGE_SIZE = 8192,
    NEXT_PAGES_1MB = 96,
    NEXT_PAGES_2MB = 224,
    NEXT_AUDIO_RATE = 48000,
    NEXT_MAX_VGA = 6,
    NEXT_PATTERN_BYTES = 16384,
    /* A sprite that would be drawn across this cycle of a row ends the row instead. */
    NEXT_SPRITE_DEADLINE = 1280,
};

/* Video timing */

typedef enum {
    NEXT_TIMING_48,
    NEXT_TIMING_128,
    NEXT_TIMING_PENTAGON,
    NEXT_TIMING_HDMI,
    NEXT_TIMING_48_60,
    NEXT_TIMING_128_60,
    NEXT_TIMING_HDMI_60,
    NEXT_N_TIMINGS,
} NextTiming;

/* "48", "128", "pentagon", "hdmi", "48-60", "128-60" or "hdmi-60". */
const char *next_timing_name(NextTiming timing);
unsigned next_timing_lines(NextTiming timing);
unsigned next_timing_line_cycles(NextTiming timing);
unsigned next_timing_frame_cycles(NextTiming timing);
/* At VGA setting 0; next_machine_frame_rate() allows for the others. */
double next_timing_frame_rate(NextTiming timing);
/* Cycles in a second of real time. `vga` makes no difference on HDMI. */
unsigned next_timing_clock(NextTiming timing, unsigned vga);
bool next_timing_is_hdmi(NextTiming timing);

/* The machine */

typedef enum {
    NEXT_RAM_1MB,
    NEXT_RAM_2MB,
} NextRam;

typedef enum {
    /* NextZXOS: every port on, the NMI stackless, and the NMI button, F3 and F8 enabled. */
    NEXT_LOADER_OS,
    /*
     * An emulator's own, with no OS: NextRegs $82 to $85 have every port off, the DivMMC is not
     * mapped automatically, and the boot ROM covers $0000-$3FFF until $03 is written.
     */
    NEXT_LOADER_DIRECT,
} NextLoader;

/* All zeros is a 1 MB board in 48K timing, on which other programs have left junk. */
typedef struct {
    NextTiming timing; /* at the start; a program can change it through NextRegs $03 and $05 */
    NextRam ram;
    uint32_t seed; /* of the junk in whatever a loader does not set */
    bool is_fresh; /* just switched on, so there is no junk */
    unsigned vga;  /* the VGA setting, 0 to NEXT_MAX_VGA, which speeds up the board's clock */
    NextLoader loader;
} NextConfig;

typedef struct NextMachine NextMachine;

size_t next_machine_size(void);
/*
 * Makes a machine in next_machine_size() bytes of the caller's, aligned as malloc() would, which
 * need no undoing. `config` may be NULL. The machine idles until a program is loaded.
 */
NextMachine *next_machine_init(void *memory, const NextConfig *config);

/* Starts afresh with a copy of this program, as the less helpful of the two NEX loaders would. */
void next_machine_load(NextMachine *machine, const NexProgram *program);

/*
 * Runs until the beam has left the screen's last row, which is the end of line 223. The screen
 * then holds one whole picture. The last instruction may overrun; the next frame makes up for it.
 */
void next_machine_run_frame(NextMachine *machine);

/* Cycles since the program was loaded. */
uint64_t next_machine_cycles(const NextMachine *machine);
NextTiming next_machine_timing(const NextMachine *machine);
/* In real time: since the program was loaded, and the frames in a second at present. */
double next_machine_seconds(const NextMachine *machine);
double next_machine_frame_rate(const NextMachine *machine);

typedef enum {
    NEXT_RESET_NONE,
    NEXT_RESET_SOFT,
    NEXT_RESET_HARD,
} NextReset;

/*
 * Whether the program has reset the machine through NextReg $02. With no OS to boot, the CPU then
 * stands still, and memory and the NextRegs show what the next program would find.
 */
NextReset next_machine_last_reset(const NextMachine *machine);

/* Picture and sound */

/* On at first. While it is off the screen keeps its last picture; programs run just the same. */
void next_machine_set_rendering(NextMachine *machine, bool rendering);
/* 320x256 pixels of 0xFFRRGGBB, without padding. The address lasts as long as the machine. */
const uint32_t *next_machine_screen(const NextMachine *machine);

/* Off at first. */
void next_machine_set_audio(NextMachine *machine, bool audio);
/* The last frame's sound at NEXT_AUDIO_RATE, as `n_pairs` pairs of left and right samples. */
const int16_t *next_machine_audio(const NextMachine *machine, size_t *n_pairs);

/* Input */

/* The keyboard matrix: a key is five times its half-row plus its bit. */
/* clang-format off */
typedef enum {
    NEXT_KEY_CAPS,  NEXT_KEY_Z,   NEXT_KEY_X, NEXT_KEY_C, NEXT_KEY_V,
    NEXT_KEY_A,     NEXT_KEY_S,   NEXT_KEY_D, NEXT_KEY_F, NEXT_KEY_G,
    NEXT_KEY_Q,     NEXT_KEY_W,   NEXT_KEY_E, NEXT_KEY_R, NEXT_KEY_T,
    NEXT_KEY_1,     NEXT_KEY_2,   NEXT_KEY_3, NEXT_KEY_4, NEXT_KEY_5,
    NEXT_KEY_0,     NEXT_KEY_9,   NEXT_KEY_8, NEXT_KEY_7, NEXT_KEY_6,
    NEXT_KEY_P,     NEXT_KEY_O,   NEXT_KEY_I, NEXT_KEY_U, NEXT_KEY_Y,
    NEXT_KEY_ENTER, NEXT_KEY_L,   NEXT_KEY_K, NEXT_KEY_J, NEXT_KEY_H,
    NEXT_KEY_SPACE, NEXT_KEY_SYM, NEXT_KEY_M, NEXT_KEY_N, NEXT_KEY_B,
    NEXT_N_KEYS,
} NextKey;
/* clang-format on */

/* A set of keys. */
typedef uint64_t NextKeys;
#define NEXT_KEY_BIT(key) ((NextKeys)1 << (key))

/* Holds these keys down and lets go of the rest. */
void next_machine_set_keys(NextMachine *machine, NextKeys keys);

typedef enum {
    NEXT_PAD_RIGHT = 1 << 0,
    NEXT_PAD_LEFT = 1 << 1,
    NEXT_PAD_DOWN = 1 << 2,
    NEXT_PAD_UP = 1 << 3,
    NEXT_PAD_B = 1 << 4, /* fire */
    NEXT_PAD_C = 1 << 5,
    NEXT_PAD_A = 1 << 6,
    NEXT_PAD_START = 1 << 7,
} NextPadButtons;

/* `pad` is 0 or 1. NextReg $05 decides where the program sees it. */
void next_machine_set_pad(NextMachine *machine, unsigned pad, NextPadButtons buttons);

/* NextReg $06 can disable each. */
typedef enum {
    NEXT_BUTTON_NMI,
    NEXT_BUTTON_F3, /* between 50 and 60 Hz */
    NEXT_BUTTON_F8, /* to the next CPU speed */
    NEXT_N_BUTTONS,
} NextButton;

/* Presses it once, `delay` cycles from now, in place of any press of it that is still to come. */
void next_machine_press(NextMachine *machine, NextButton button, uint32_t delay);

/* The SD card */

enum {
    NEXT_CARD_PATH_SIZE = 256,
    NEXT_CARD_LARGEST_FILE = 16 << 20, /* that a program may write */
};

/* esxDOS's numbers, negated. */
typedef enum {
    NEXT_CARD_NONSENSE = -2,
    NEXT_CARD_NO_FILE = -5,
    NEXT_CARD_FAULT = -6,
    NEXT_CARD_BAD_NAME = -7,
    NEXT_CARD_DENIED = -8,
    NEXT_CARD_FULL = -9,
    NEXT_CARD_ABSENT = -11,
    NEXT_CARD_TOO_MANY_FILES = -12,
    NEXT_CARD_BAD_HANDLE = -13,
    NEXT_CARD_IS_FOLDER = -16,
    NEXT_CARD_NOT_FOLDER = -17,
    NEXT_CARD_EXISTS = -18,
    NEXT_CARD_LONG_NAME = -21,
    NEXT_CARD_READ_ONLY = -24,
} NextCardError;

/* As in F_OPEN's mode. */
typedef enum {
    NEXT_OPEN_EXISTING = 0x00,
    NEXT_CREATE_NEW = 0x04, /* an error if it exists */
    NEXT_OPEN_OR_CREATE = 0x08,
    NEXT_CREATE_EMPTY = 0x0C,
} NextCreation;

/*
 * The program's own folder. A path is names of printable ASCII with a slash between them, none of
 * which is empty, "." or "..". Nothing stays open between calls. Each may give a NextCardError.
 */
typedef struct {
    /* Gives the file's size. */
    int32_t (*open)(const char *path, NextCreation creation, bool writes, void *user_data);
    /* These give the bytes that they moved. */
    int32_t (*read)(const char *path, uint32_t offset, uint8_t *bytes, uint32_t size,
                    void *user_data);
    int32_t (*write)(const char *path, uint32_t offset, const uint8_t *bytes, uint32_t size,
                     void *user_data);
    void *user_data;
} NextCard;

/* There is none at first. It is copied; NULL takes it out. */
void next_machine_set_card(NextMachine *machine, const NextCard *card);

/* Memory and registers, between frames */

unsigned next_machine_n_pages(const NextMachine *machine);
/* NEXT_PAGE_SIZE bytes, or NULL if the page is not fitted. */
const uint8_t *next_machine_page(const NextMachine *machine, unsigned page);
/* The bytes may run on into the following pages, which must all be fitted. */
void next_machine_write(NextMachine *machine, unsigned page, size_t offset, const void *bytes,
                        size_t size);
/* What the CPU would read at this address, and from this NextReg. */
uint8_t next_machine_peek(const NextMachine *machine, uint16_t address);
uint8_t next_machine_nextreg(NextMachine *machine, uint8_t reg);
/* Writes as the CPU would, to stand in for the owner's settings or an earlier program. */
void next_machine_set_nextreg(NextMachine *machine, uint8_t reg, uint8_t value);
/* The sprites' pattern memory, which no program can read: NEXT_PATTERN_BYTES. */
const uint8_t *next_machine_patterns(const NextMachine *machine);

/* Snapshots */

typedef struct NextSnapshot NextSnapshot;

/*
 * Everything but the host's own settings: rendering, audio, shown layers, observer and card.
 * `memory` is as for a machine.
 */
NextSnapshot *next_machine_save(const NextMachine *machine, void *memory);
/* Any machine can take any snapshot. */
void next_machine_restore(NextMachine *machine, const NextSnapshot *snapshot);

/* Warnings */

/* One sentence for each unmodelled thing that the program has used, in order of first use. */
unsigned next_machine_n_warnings(const NextMachine *machine);
const char *next_machine_warning(const NextMachine *machine, unsigned index);

/* Observation */

/* Cycles since the program was loaded; the three add up to next_machine_cycles(). */
typedef struct {
    uint64_t cpu;
    uint64_t dma;
    uint64_t idle; /* in HALT */
} NextUsage;

NextUsage next_machine_usage(const NextMachine *machine);

typedef struct {
    unsigned line;  /* 0 is Layer 2's first row; NextReg $64 is not added */
    unsigned pixel; /* 0 is Layer 2's left edge; the next row's left border ends the line */
    unsigned index; /* of the MOVE in the copper's list */
    uint8_t reg;
    uint8_t value;
} NextCopperWrite;

typedef struct {
    unsigned row;     /* of the screen, 0 to 255 */
    unsigned cycles;  /* spent on the row, 128 of them just on looking at each sprite */
    unsigned sprites; /* drawn on it, wholly or in part */
    bool overflow;    /* time ran out, and sprites were lost */
} NextSpriteLine;

/* Any callback may be NULL, and then costs nothing. They may only read the machine. */
typedef struct {
    /* The CPU wrote NextReg $7F, which the hardware ignores: programs mark their phases so. */
    void (*mark)(uint8_t value, uint64_t cycle, void *user_data);
    void (*copper_write)(const NextCopperWrite *write, void *user_data);
    /* Once for each row of each frame, with rendering on or off. */
    void (*sprite_line)(const NextSpriteLine *line, void *user_data);
    void *user_data;
} NextObserver;

/* The observer is copied; NULL removes it. */
void next_machine_set_observer(NextMachine *machine, const NextObserver *observer);

typedef enum {
    NEXT_LAYER_ULA = 1 << 0,
    NEXT_LAYER_TILEMAP = 1 << 1,
    NEXT_LAYER_2 = 1 << 2,
    NEXT_LAYER_SPRITES = 1 << 3,
    NEXT_LAYERS_ALL = 15,
} NextLayers;

/* From the next frame on, the other layers count as transparent. Programs cannot tell. */
void next_machine_show_layers(NextMachine *machine, NextLayers layers);
