#include "export/music/module.h"

#include "engine/base/input.h"

#define VERSION_AT 13
#define TURBOSOUND_AT 98
#define NOTE_TABLE_AT 99
#define TEMPO_AT 100
#define LOOP_AT 102
#define PATTERNS_AT 103
#define VORTEX_VERSION 6

#define CHANNELS 3
#define N_SAMPLES 32
#define N_ORNAMENTS 16
#define SAMPLE_LINE_BYTES 4
#define MAX_POSITIONS 256
#define MAX_ROWS 256
#define MAX_PASSES 64

#define EFFECT_PORTAMENTO 2
#define EFFECT_TEMPO 9

/* The most that each part of engine/racer/sound's player takes. test-music holds it to these. */
#define CYCLES_PATTERN 600
#define CYCLES_CELL 420
#define CYCLES_COMMAND 215
#define CYCLES_INSTRUMENT 170
#define CYCLES_ENVELOPE 260
#define CYCLES_EFFECT 270
#define CYCLES_PORTAMENTO 430
#define MAX_CELL_CYCLES 3100 /* a cell with every column filled takes 3,010 */

/* What one pattern hands on to the next. Like the player's, these counts wrap. */
typedef struct {
    guint8 intervals[CHANNELS], rows_left[CHANNELS];
} Spacing;

typedef struct {
    Module *module;
    const guint8 *bytes;
    gsize size;
    gboolean mirrored;
    gboolean overran;
    guint n_positions;
    Spacing spacing;
    guint cells[CHANNELS];
    guint cycles;  /* of the cell in hand */
    guint16 tempo; /* that the row in hand sets */
} Walk;

#define FAIL(error, ...) (g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, __VA_ARGS__), FALSE)

static gboolean begins_as(const guint8 *bytes, gsize size, const char *text)
{
    return size > 0 && memcmp(bytes, text, MIN(size, strlen(text))) == 0;
}

gboolean module_has_signature(const guint8 *bytes, gsize size)
{
    return begins_as(bytes, size, "ProTracker 3.") || begins_as(bytes, size, "Vortex Tracker II");
}

/* Past the end it gives a byte that ends a cell. */
static guint byte_at(Walk *walk, guint offset)
{
    if (offset >= walk->size) {
        walk->overran = TRUE;
        return PT3_SAMPLE;
    }
    walk->module->size = MAX(walk->module->size, offset + 1);
    return walk->bytes[offset];
}

static guint word_at(Walk *walk, guint offset)
{
    return byte_at(walk, offset) | byte_at(walk, offset + 1) << 8;
}

static guint ticks_of(guint tempo)
{
    return tempo ? tempo : 256;
}

static gboolean fail_outside(GError **error, const char *part, guint number)
{
    return FAIL(error, "is cut short or damaged: %s %u lies outside the file", part, number);
}

static gboolean read_order(Walk *walk, GError **error)
{
    while (byte_at(walk, PT3_ORDER_AT + walk->n_positions) != PT3_ORDER_END) {
        if (walk->overran)
            return FAIL(error, "is cut short: it ends within its header");
        if (++walk->n_positions > MAX_POSITIONS)
            return FAIL(error, "is damaged: its list of patterns has no end");
    }
    return walk->n_positions > 0 || FAIL(error, "is empty: it has no patterns to play");
}

static gboolean read_header(Walk *walk, GError **error)
{
    if (!read_order(walk, error))
        return FALSE;
    const guint8 *bytes = walk->bytes;
    Module *module = walk->module;
    int digit = g_ascii_digit_value((char)bytes[VERSION_AT]);
    module->version = digit < 0 ? VORTEX_VERSION : digit;
    module->note_table = bytes[NOTE_TABLE_AT];
    module->tempo = bytes[TEMPO_AT];
    module->has_tempo_1 = module->tempo == 1;
    module->loop = bytes[LOOP_AT];
    module->patterns = word_at(walk, PATTERNS_AT);
    if (module->version >= 7 && bytes[TURBOSOUND_AT] != ' ' && bytes[TURBOSOUND_AT] > 1)
        module->order_sum = CHANNELS * (bytes[TURBOSOUND_AT] - 1);
    if (module->note_table > 3)
        return FAIL(error, "uses note table %u, and PT3 has only 0 to 3", module->note_table);
    if (module->loop >= walk->n_positions)
        return FAIL(error, "is damaged: it loops to position %u of %u", module->loop,
                    walk->n_positions);
    return TRUE;
}

/* Each is its loop, its length and its lines. */
static gboolean read_instruments(Walk *walk, guint table, guint count, guint line_bytes,
                                 const char *noun, GError **error)
{
    for (guint i = 0; i < count; i++) {
        guint start = word_at(walk, table + 2 * i);
        if (start == 0)
            continue;
        byte_at(walk, start + 1 + line_bytes * byte_at(walk, start + 1));
        if (walk->overran || start < PT3_ORDER_AT)
            return fail_outside(error, noun, i);
    }
    return TRUE;
}

/* Any command but an effect or the last. Gives the bytes of its parameters. */
static guint read_setting(Walk *walk, guint channel, guint command)
{
    if (command == PT3_INTERVAL) {
        walk->spacing.intervals[channel] = byte_at(walk, walk->cells[channel]);
        return 1;
    }
    if (command >= PT3_ORNAMENT_AND_SAMPLE) {
        walk->cycles += 2 * CYCLES_INSTRUMENT;
        return 1;
    }
    if (command > PT3_SAMPLE || (command >= PT3_ORNAMENT && command < PT3_NOTE)) {
        walk->cycles += CYCLES_INSTRUMENT;
        return 0;
    }
    if (command > PT3_INTERVAL && command < PT3_VOLUME) {
        walk->cycles += CYCLES_ENVELOPE;
        return 2;
    }
    if (command >= PT3_NOISE)
        return 0;
    gboolean has_period = command > PT3_ENVELOPE_AND_SAMPLE;
    walk->cycles += CYCLES_INSTRUMENT + CYCLES_ENVELOPE;
    return has_period ? 3 : 1;
}

static gboolean ends_cell(guint command)
{
    return (command >= PT3_NOTE && command < PT3_NO_ENVELOPE) || command == PT3_VOLUME ||
           command == PT3_SAMPLE;
}

/* The effects' parameters come last, and in reverse. It gives up when the cell costs too much. */
static void read_cell(Walk *walk, guint channel)
{
    static const guint8 parameters[PT3_ENVELOPE_AND_SAMPLE] = {0, 3, 5, 1, 1, 2, 0, 0, 3, 1};
    guint8 effects[MAX_CELL_CYCLES / CYCLES_EFFECT];
    guint n_effects = 0, *cell = &walk->cells[channel];
    walk->cycles = CYCLES_CELL;
    while (walk->cycles <= MAX_CELL_CYCLES) {
        guint command = byte_at(walk, (*cell)++);
        if (ends_cell(command))
            break;
        walk->cycles += CYCLES_COMMAND;
        if (command >= PT3_ENVELOPE_AND_SAMPLE) {
            *cell += read_setting(walk, channel, command);
        } else {
            effects[n_effects++] = command;
            walk->cycles += CYCLES_EFFECT + (command == EFFECT_PORTAMENTO ? CYCLES_PORTAMENTO : 0);
        }
    }
    while (n_effects--) {
        if (effects[n_effects] == EFFECT_TEMPO)
            walk->tempo = ticks_of(byte_at(walk, *cell));
        *cell += parameters[effects[n_effects]];
    }
    byte_at(walk, *cell - 1);
}

/* FALSE if a cell is too long. */
static gboolean read_row(Walk *walk, gboolean is_first)
{
    Spacing *spacing = &walk->spacing;
    guint cycles[CHANNELS] = {is_first ? CYCLES_PATTERN : 0};
    walk->tempo = 0;
    for (guint channel = 0; channel < CHANNELS; channel++) {
        if (--spacing->rows_left[channel] != 0)
            continue;
        read_cell(walk, channel);
        if (walk->cycles > MAX_CELL_CYCLES)
            return FALSE;
        cycles[channel] += walk->cycles;
        spacing->rows_left[channel] = spacing->intervals[channel];
    }
    Module *module = walk->module;
    module->early_cycles = MAX(module->early_cycles, cycles[0]);
    module->late_cycles = MAX(module->late_cycles, cycles[1] + cycles[2]);
    module->has_tempo_1 |= walk->tempo == 1;
    return TRUE;
}

/* Only the first channel can end a pattern. `tempos` may be NULL. */
static gboolean read_pattern(Walk *walk, guint position, GArray *tempos, GError **error)
{
    const Module *module = walk->module;
    guint entry = walk->bytes[PT3_ORDER_AT + position];
    if (walk->mirrored)
        entry = (guint8)(module->order_sum - entry);
    guint number = entry / CHANNELS;
    for (guint channel = 0; channel < CHANNELS; channel++) {
        walk->cells[channel] = word_at(walk, module->patterns + 2 * (entry + channel));
        walk->overran |= MIN(walk->cells[channel], module->patterns) < PT3_ORDER_AT;
    }
    guint row = 0;
    do {
        gboolean is_whole = read_row(walk, row == 0);
        if (walk->overran)
            return fail_outside(error, "pattern", number);
        if (!is_whole)
            return FAIL(error,
                        "is damaged: row %u of pattern %u has more commands than a tracker "
                        "writes",
                        row, number);
        if (++row > MAX_ROWS)
            return FAIL(error, "is damaged: pattern %u has over %d rows", number, MAX_ROWS);
        if (tempos)
            g_array_append_val(tempos, walk->tempo);
    } while (walk->spacing.rows_left[0] != 1 || byte_at(walk, walk->cells[0]) != 0);
    return TRUE;
}

static gboolean read_positions(Walk *walk, guint first, guint end, GArray *tempos, GError **error)
{
    for (guint position = first; position < end; position++) {
        if (!read_pattern(walk, position, tempos, error))
            return FALSE;
    }
    return TRUE;
}

/* A pass that begins with another spacing reads other bytes, so this goes on until one repeats. */
static gboolean read_song(Walk *walk, GError **error)
{
    Module *module = walk->module;
    Spacing seen[MAX_PASSES];
    if (!read_positions(walk, 0, module->loop, module->tempos, error))
        return FALSE;
    for (guint pass = 0; pass < MAX_PASSES; pass++) {
        seen[pass] = walk->spacing;
        if (!read_positions(walk, module->loop, walk->n_positions, pass ? NULL : module->tempos,
                            error))
            return FALSE;
        for (guint i = 0; i <= pass; i++) {
            if (memcmp(&seen[i], &walk->spacing, sizeof *seen) == 0)
                return TRUE;
        }
    }
    return FAIL(error, "is damaged: its channels drift apart each time that it loops");
}

gboolean module_read(Module *module, const guint8 *bytes, gsize size, gboolean mirrored,
                     GError **error)
{
    *module = (Module){.tempos = g_array_new(FALSE, FALSE, sizeof(guint16))};
    Walk walk = {module, bytes, size, mirrored, .spacing = {{1, 1, 1}, {1, 1, 1}}};
    return read_header(&walk, error) &&
           read_instruments(&walk, PT3_SAMPLES_AT, N_SAMPLES, SAMPLE_LINE_BYTES, "sample", error) &&
           read_instruments(&walk, PT3_ORNAMENTS_AT, N_ORNAMENTS, 1, "ornament", error) &&
           read_song(&walk, error);
}

void module_clear(Module *module)
{
    g_clear_pointer(&module->tempos, g_array_unref);
}

static guint tempo_after(const Module *module, guint row, guint tempo)
{
    guint set = row < module->tempos->len ? g_array_index(module->tempos, guint16, row) : 0;
    return set ? set : tempo;
}

guint module_ticks(const Module *module, const Module *partner)
{
    guint ticks = 0, tempo = ticks_of(module->tempo);
    for (guint row = 0; row < module->tempos->len; row++) {
        tempo = tempo_after(partner, row, tempo_after(module, row, tempo));
        ticks += tempo;
    }
    return ticks;
}
