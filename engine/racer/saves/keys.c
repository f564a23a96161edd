#include "keys.h"

#include <string.h>

#include "../line.h"
#include "options.h"

#define ENTER "\r"
#define CAPS "\1"
#define SYMBOL "\2"

/* In the order of the matrix, and then of the bits of INPUT_. */
static const char letters[] = CAPS "ZXCVASDFGQWERT1234509876POIUY" ENTER "LKJH " SYMBOL "MNB";
static const char usual[] = "POAQ NRH";
/* A cursor key is Caps with a digit. */
static const char cursors[] = "8567";

static uint8_t key_of(char letter)
{
    uint8_t key = 0;
    while (letters[key] != letter)
        key++;
    return key;
}

char key_letter(uint8_t key)
{
    return letters[key];
}

static void give_meanings(const char *keys, uint8_t count)
{
    for (uint8_t meaning = 1; count; count--, meaning <<= 1)
        input_meanings[key_of(*keys++)] = meaning;
}

static void give_fixed_meanings(void)
{
    give_meanings(cursors, sizeof cursors - 1);
    input_meanings[key_of(*ENTER)] = INPUT_ENTER;
}

/* False if they are the usual ones. */
static bool give_own_meanings(void)
{
    bool differ = false;
    for (uint8_t i = 0, meaning = 1; meaning; i++, meaning <<= 1) {
        uint8_t key = options.keys[i];
        input_meanings[key] = meaning;
        if (letters[key] != usual[i])
            differ = true;
    }
    return differ;
}

void keys_use(uint8_t purpose)
{
    memset(input_meanings, 0, sizeof input_meanings);
    give_fixed_meanings();
    if (purpose == KEYS_FOR_TYPING) {
        input_meanings[key_of(' ')] = INPUT_FIRE;
        return;
    }
    if (!give_own_meanings())
        return;
    input_held = UINT8_MAX; /* a key that is down is not pressed anew for its other meaning */
    if (purpose == KEYS_FOR_MENUS) {
        give_fixed_meanings();
        give_meanings(usual, CONTROL_GEAR + 1);
    }
}

void keys_reset(void)
{
    for (uint8_t i = 0; i < N_CONTROLS; i++)
        options.keys[i] = key_of(usual[i]);
}

void keys_define(uint8_t control_bit, uint8_t key)
{
    for (uint8_t i = 0; i < N_CONTROLS; i++) {
        if (options.keys[i] == key)
            options.keys[i] = options.keys[control_bit];
    }
    options.keys[control_bit] = key;
}

uint8_t key_typed(void)
{
    static uint8_t before;
    uint8_t key = input_key == before ? NO_KEY : input_key;
    before = input_key;
    input_key = NO_KEY;
    return key;
}

void line_add_key(uint8_t control_bit)
{
    char letter = letters[options.keys[control_bit]];
    if (letter >= '0')
        line_add_letter(letter);
    else
        line_add(letter == ' ' ? "SPACE" : letter == *ENTER ? "ENTER" : "SYM");
}
