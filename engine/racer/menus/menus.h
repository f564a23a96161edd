/*
 * Everything outside the race. This folder is a page of code.
 * A screen may use every video register, both buffers, bank 5 and the sprites, since a race sets
 * them up afresh. Each one returns soon after Control.command becomes COMMAND_HOLD.
 */
#pragma once

#include "../system.h"

#define TITLE_START 0
#define TITLE_LEFT_ALONE 1
#define TITLE_QUIT 2
#define TITLE_MORE 3

#define MENU_CHAMPIONSHIP 0xFE
#define MENU_BACK 0xFF

#define PLAYER 0 /* the number of the player's car */

typedef struct {
    uint8_t track;
    uint8_t n_cars;
    uint8_t order[MAX_CARS];      /* numbers of cars, the winner first */
    uint32_t best_laps[MAX_CARS]; /* by number, in 50ths of a second; 0 for none */
    uint32_t time;                /* the player's, in 50ths */
    bool out_of_time;             /* the player failed a stage */
    bool championship;
    uint8_t points_won[MAX_CARS]; /* by number */
} Results;

/* The whole game, from the title on. `has_host`: in the editor there is nothing to quit to. */
void play_game(bool has_host);

/* One of TITLE_. */
uint8_t screen_title(bool offers_quit);
/* True if the player really means to. */
bool screen_quit(void);
/* For a game of several tracks: a track's index, or one of MENU_. */
uint8_t screen_menu(void);
/* Sets sound_race_tune. False if the player goes back. */
bool screen_radio(void);
/* These two go on by themselves in the end. */
void screen_results(const Results *results);
/* `points` is by car number. After the last round it names the champion. True if the player leads.
 */
bool screen_standings(const uint8_t *points, uint8_t n_cars, uint8_t rounds_done);
void screen_credits(void);
void screen_ending(void);
/* Says that this Next lacks the memory, using only pages below 96, until a key is pressed. */
void screen_needs_2mb(void);
