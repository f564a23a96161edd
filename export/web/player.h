/* What the WebAssembly module offers to page/machine.js: one Next, with one program. */
#pragma once

#include "engine/next/next.h"

#pragma GCC visibility push(default)

/* Where to put the .nex file, which then has to stay. NULL if it is too large. */
uint8_t *player_file(size_t size);
/* Switches the machine on, as `chicane-cli run` does. */
bool player_start(void);

/* The keys are the halves of a NextKeys. A program that resets the machine starts again. */
void player_run_frame(uint32_t low_keys, uint32_t high_keys, NextPadButtons pad, bool is_drawn);
double player_frame_rate(void);

/* The screen without its border, as a canvas wants it: red, green, blue and alpha. */
const uint32_t *player_picture(void);
/* The last frame's sound, as next_machine_audio() gives it. */
const int16_t *player_sound(void);
size_t player_sound_length(void);

/* A NextCard's calls, which page/card.js provides. */
int32_t card_open(const char *path, NextCreation creation, bool writes, void *user_data);
int32_t card_read(const char *path, uint32_t offset, uint8_t *bytes, uint32_t size,
                  void *user_data);
int32_t card_write(const char *path, uint32_t offset, const uint8_t *bytes, uint32_t size,
                   void *user_data);

#pragma GCC visibility pop
