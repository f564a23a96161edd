/* Reads one chip's part of a PT3 file, and proves that the racer's player stays inside it. */
#pragma once

#include "engine/racer/sound/jukebox.h"

#include <glib.h>

#define MODULE_TEXT_SIZE 32
#define MODULE_TITLE_AT 30
#define MODULE_AUTHOR_AT 66

typedef struct {
    guint version; /* what follows "3." */
    guint note_table;
    guint tempo;
    guint loop;     /* a place in the order list */
    guint patterns; /* the offset of their table */
    /* In ProTracker's own TurboSound, the two chips' entries of the order list add up to this. */
    guint order_sum;
    guint size; /* up to the last byte in use */
    /* The most that a row's two halves cost. They fall in different ticks, except at tempo 1. */
    guint early_cycles, late_cycles;
    gboolean has_tempo_1;
    GArray *tempos; /* for each row until it loops, the guint16 ticks that it sets, or else 0 */
} Module;

/* Whether the bytes begin as a module does, as far as they go. */
gboolean module_has_signature(const guint8 *bytes, gsize size);
/* `mirrored` reads the second chip's patterns of a module that has an order_sum. */
gboolean module_read(Module *module, const guint8 *bytes, gsize size, gboolean mirrored,
                     GError **error);
void module_clear(Module *module);

/* Until it loops. `partner` is the module that shares its tempo, or itself. */
guint module_ticks(const Module *module, const Module *partner);
