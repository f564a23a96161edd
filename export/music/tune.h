/* A PT3 file that the racer can play, on three channels or six. It never changes. */
#pragma once

#include <glib.h>

typedef struct Tune Tune;

/* Errors give the cause; the caller adds the file. */
Tune *tune_load(const char *path, GError **error);
Tune *tune_new(GBytes *file, GError **error);

Tune *tune_ref(Tune *tune);
void tune_unref(Tune *tune);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tune, tune_unref)

typedef enum {
    STOCK_TITLE,
    STOCK_RESULTS,
    STOCK_RACE, /* the first of several */
    N_STOCK_TUNES = STOCK_RACE + 3
} StockTune;

/* Loaded once, and kept. */
Tune *tune_stock(StockTune which);

/* In UTF-8, and maybe empty. A loaded tune with no title has its file's name for one. */
const char *tune_title(const Tune *tune);
const char *tune_author(const Tune *tune);
guint tune_channels(const Tune *tune);
/* Until it loops. */
double tune_seconds(const Tune *tune);
/* The bytes that it takes in a game. */
gsize tune_size(const Tune *tune);
/* The most that the sound of one 20 ms tick can cost with it, the car and effects aside. */
guint tune_cycles(const Tune *tune);
