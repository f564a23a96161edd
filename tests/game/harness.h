/* Short ways to a running game, for tests and benchmarks. Any failure is fatal. */
#pragma once

#include "export/play/session.h"

#define SCREEN_BYTES (sizeof(guint32) * NEXT_SCREEN_WIDTH * NEXT_SCREEN_HEIGHT)

/* Loaded once, and kept. */
Theme *stock_theme(const char *name);
/* `options` may be NULL. */
Game *game_of_track(const Track *track, const GameOptions *options);
Track *track_of_json(const char *json);
Game *game_of_json(const char *json, const GameOptions *options);
/* Runs the CPU at 3.5 MHz while the road is on the screen, so that busy frames are dropped. */
void slow_down(Game *game);
/* The paths of the tracks in `top`/tracks, sorted. */
GPtrArray *shipped_tracks(const char *top);
/* Likewise of the first release's, which never change. */
GPtrArray *released_tracks(const char *top);

/* A board that has just loaded the game's .nex, and is not drawing. `config` may be NULL. */
NextMachine *boot_game(const Game *game, const NextConfig *config);
NextKeys keys_of(const char *names);

void run_frames(Session *session, guint frames);
/* Holds keys down for that long, given as names with commas between. */
void press_keys(Session *session, const char *names, guint frames);
const guint32 *view_row(Session *session, guint row);
GBytes *copy_screen(const NextMachine *machine);

/* Changes one field of a running game's Control. */
#define WRITE_CONTROL(machine, field, value)                                                       \
    next_machine_write(machine, PAGE_DATA,                                                         \
                       ADDRESS_CONTROL - ADDRESS_DATA_PAGE + offsetof(Control, field),             \
                       &(Control){.field = (value)}.field, sizeof((Control){0}.field))
