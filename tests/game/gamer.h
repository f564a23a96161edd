/* Plays an exported game by its keys and its screens, on a board with a card that may go wrong. */
#pragma once

#include "tests/game/reading.h"

/* It holds one file. */
typedef struct {
    char *name; /* NULL until it is created */
    GByteArray *file;
    gboolean is_read_only, is_unreadable;
    guint room;     /* the size that the file can grow to */
    guint patience; /* the bytes that can be written before the card fails */
    guint n_writes;
    const NextMachine *machine; /* that it was last put in */
} Card;

Card *card_new(void);
void card_free(Card *card);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Card, card_free)

/* Runs to the title. `card` and `config` may be NULL. */
NextMachine *switch_on(const Game *game, Card *card, const NextConfig *config);

void hold_keys(NextMachine *machine, const char *keys, guint frames);
/* Each in turn, with a space between them, and time for any new screen. "pad-up" is the stick's. */
void tap_keys(NextMachine *machine, const char *keys);
void hold_until(NextMachine *machine, const char *keys, guint state);
/* Of the next frame. */
char *read_next_screen(NextMachine *machine);
/* `pattern` is a regular expression, and may match anywhere. */
void assert_shows(NextMachine *machine, const char *pattern);
