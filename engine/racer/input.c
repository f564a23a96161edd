#include "input.h"

typedef struct {
    uint8_t half_row; /* the high byte of its port */
    uint8_t bit;
    uint8_t input;
} Key;

/* The cursor keys are Caps with a digit; the digit alone will do. */
static const Key keys[] = {
    {0xFB, 0x01, INPUT_ACCELERATE}, /* Q */
    {0xFD, 0x01, INPUT_BRAKE},      /* A */
    {0xDF, 0x02, INPUT_LEFT},       /* O */
    {0xDF, 0x01, INPUT_RIGHT},      /* P */
    {0xEF, 0x08, INPUT_ACCELERATE}, /* 7 */
    {0xEF, 0x10, INPUT_BRAKE},      /* 6 */
    {0xF7, 0x10, INPUT_LEFT},       /* 5 */
    {0xEF, 0x04, INPUT_RIGHT},      /* 8 */
};

uint8_t input_read(void)
{
    uint8_t held = 0;
    for (const Key *key = keys; key != keys + sizeof keys / sizeof *keys; key++) {
        if (!(port_read(key->half_row << 8 | PORT_ULA_FE) & key->bit))
            held |= key->input;
    }
    return held;
}
