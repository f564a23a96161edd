#include "tests/game/gamer.h"

#include "engine/next/machine.h"

#define AY_VOLUMES 8
#define NEW_SCREEN 32 /* frames, after which it heeds the keys */

Card *card_new(void)
{
    Card card = {.file = g_byte_array_new(), .room = G_MAXUINT, .patience = G_MAXUINT};
    return g_memdup2(&card, sizeof card);
}

void card_free(Card *card)
{
    g_free(card->name);
    g_byte_array_unref(card->file);
    g_free(card);
}

/* A real card takes its time, through which a note would drone. */
static void assert_silent(const NextMachine *machine)
{
    for (guint chip = 0; chip < NEXT_N_AYS; chip++) {
        for (guint channel = 0; channel < NEXT_AY_CHANNELS; channel++)
            g_assert_cmpuint(machine->sound.chips[chip].regs[AY_VOLUMES + channel], ==, 0);
    }
}

static gint32 open_file(const char *path, NextCreation creation, bool writes, gpointer data)
{
    Card *card = data;
    assert_silent(card->machine);
    g_assert_true(creation == NEXT_OPEN_EXISTING || creation == NEXT_OPEN_OR_CREATE);
    if (writes && card->is_read_only)
        return NEXT_CARD_READ_ONLY;
    if (!card->name && creation == NEXT_OPEN_EXISTING)
        return NEXT_CARD_NO_FILE;
    if (!card->name)
        card->name = g_strdup(path);
    return (gint32)card->file->len;
}

static gint32 read_file(const char *path, guint32 offset, guint8 *bytes, guint32 size,
                        gpointer data)
{
    (void)path;
    const Card *card = data;
    if (card->is_unreadable)
        return NEXT_CARD_FAULT;
    size = MIN(size, card->file->len - offset);
    if (size)
        memcpy(bytes, card->file->data + offset, size);
    return (gint32)size;
}

static gint32 write_file(const char *path, guint32 offset, const guint8 *bytes, guint32 size,
                         gpointer data)
{
    (void)path;
    Card *card = data;
    card->n_writes++;
    size = MIN(MIN(size, card->room - offset), card->patience);
    if (size == 0)
        return card->patience ? NEXT_CARD_FULL : NEXT_CARD_FAULT;
    card->patience -= size;
    g_byte_array_set_size(card->file, MAX(card->file->len, offset + size));
    memcpy(card->file->data + offset, bytes, size);
    return (gint32)size;
}

NextMachine *switch_on(const Game *game, Card *card, const NextConfig *config)
{
    NextMachine *machine = boot_game(game, config);
    if (card) {
        card->machine = machine;
        next_machine_set_card(machine, &(NextCard){open_file, read_file, write_file, card});
    }
    hold_keys(machine, "", NEW_SCREEN);
    return machine;
}

void hold_keys(NextMachine *machine, const char *keys, guint frames)
{
    static const char *const buttons[] = {"pad-right", "pad-left", "pad-down", "pad-up", "pad-b"};
    NextPadButtons pad = 0;
    for (guint bit = 0; bit < G_N_ELEMENTS(buttons); bit++)
        pad |= g_str_equal(keys, buttons[bit]) << bit;
    next_machine_set_pad(machine, 0, pad);
    next_machine_set_keys(machine, keys_of(keys));
    for (guint frame = 0; frame < frames; frame++)
        next_machine_run_frame(machine);
}

void tap_keys(NextMachine *machine, const char *keys)
{
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        hold_keys(machine, *name, 3);
        hold_keys(machine, "", NEW_SCREEN);
    }
}

void hold_until(NextMachine *machine, const char *keys, guint state)
{
    for (guint frame = 0; racer_control(machine)->state != state; frame++) {
        g_assert_cmpuint(frame, <, 3000);
        hold_keys(machine, keys, 1);
    }
    if (state < STATE_WAITING)
        hold_keys(machine, "", 2 * NEW_SCREEN);
}

char *read_next_screen(NextMachine *machine)
{
    next_machine_set_rendering(machine, TRUE);
    next_machine_run_frame(machine);
    next_machine_set_rendering(machine, FALSE);
    return read_screen(machine);
}

void assert_shows(NextMachine *machine, const char *pattern)
{
    g_autofree char *text = read_next_screen(machine);
    if (!g_regex_match_simple(pattern, text, 0, 0))
        g_error("The screen says\n%s\nwhich lacks\n%s", text, pattern);
}
