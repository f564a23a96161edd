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

#define MORE_TIME_TRIAL 0
#define MORE_RECORDS 1
#define MORE_OPTIONS 2
#define MORE_CREDITS 3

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

/* The whole game, from the title on. In the editor there are no records, and nothing to quit to. */
void play_game(bool is_hosted);

/* One of TITLE_. */
uint8_t screen_title(bool offers_quit);
/* True if the player really means to. */
bool screen_quit(void);
/* For a game of several tracks: a track's index, or one of MENU_. */
uint8_t screen_menu(bool for_time_trial);
/* One of MORE_, or MENU_BACK. */
uint8_t screen_more(uint8_t chosen);
/* True if the player asks for the keys. */
bool screen_options(void);
void screen_keys(void);
/* Both show Control.track_index's, and the first lets the player change it. */
void screen_records(void);
void screen_trial_over(uint16_t best);
/*
 * Takes the text so far for the strip, and asks for the initials of a new record. `show_initials`
 * is called as they change, and may be NULL.
 */
void show_until_dismissed(uint8_t lit_line, void (*show_initials)(void));
/* Sets Control.car. False if the player goes back. */
bool screen_garage(void);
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
