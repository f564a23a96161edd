/* What each key means. The stick is not affected. */
#pragma once

#include "../input.h"

/* Bits of INPUT_, and so indices of Options.keys. */
#define CONTROL_RIGHT 0
#define CONTROL_LEFT 1
#define CONTROL_BRAKE 2
#define CONTROL_ACCELERATE 3
#define CONTROL_GEAR 4
#define CONTROL_NITRO 5
#define CONTROL_RESTART 6
#define CONTROL_PAUSE 7

#define KEYS_FOR_RACES 0  /* the player's, and the cursor keys and Enter unless those are taken */
#define KEYS_FOR_MENUS 1  /* the usual ones, and the player's where they differ */
#define KEYS_FOR_TYPING 2 /* only the cursor keys, Space and Enter */

void keys_use(uint8_t purpose);
void keys_reset(void);
/* A control that had this key gets the other's old one. */
void keys_define(uint8_t control_bit, uint8_t key);
/* The key that has just gone down, or NO_KEY. Call it after every input_read(). */
uint8_t key_typed(void);
/* Its letter or digit, or else something below '0'. */
char key_letter(uint8_t key);
/* The name of a control's key. */
void line_add_key(uint8_t control_bit);
