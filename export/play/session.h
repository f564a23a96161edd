/* A game running on the emulated Next, with the means to change it while it runs. */
#pragma once

#include "engine/next/next.h"
#include "engine/racer/layout.h"
#include "export/game/game.h"

typedef struct {
    double position; /* segments from the start line; negative on a stage's run-up */
    double offset;   /* units right of the road's centre */
    double speed;    /* km/h */
} SessionCar;

typedef struct Session Session;

/* Boots the game's .nex and runs it to its first whole picture. */
Session *session_new(Game *game, NextTiming timing);
/* The same on a board with that VGA setting. */
Session *session_new_on_vga(Game *game, NextTiming timing, guint vga);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* For running frames, pressing keys and reading the screen. */
NextMachine *session_machine(Session *session);

/* Patches in the pages that differ. The screen shows the change on return, and the car stays. */
void session_update(Session *session, Game *game);
/* Whether only the road's shape and its objects' places differ, and no car must move for that. */
gboolean session_can_patch(const Session *session, const Game *game);
/*
 * Takes up such a game between two pictures, at MARK_PRESENT, without stopping the racer. The
 * panel's map and the panorama's turn wait for the next session_update().
 */
void session_patch(Session *session, Game *game);
/*
 * Has the racer stop once it has put up the picture that it is drawing, and gives whether it has.
 * The next call that changes the game or moves the car sets it going.
 */
gboolean session_ask_to_hold(Session *session);
/* Stands the car where a game exported with this start segment would begin, and shows it. */
void session_seek(Session *session, guint segment);
void session_set_autopilot(Session *session, gboolean autopilot);
/* Begins the race as the exported game does: on the grid, with the countdown. */
void session_start_on_grid(Session *session);
/* A stage's clock then gets a second whenever it would run out, and Control counts them. */
void session_lend_time(Session *session);
SessionCar session_car(const Session *session);

/* The state of the racer in any machine that runs one. */
const Control *racer_control(const NextMachine *machine);
/* The same in the racer's own terms. */
const Control *session_control(const Session *session);
void session_place_car(Session *session, const CarPlace *car);
/* Begins the race anew from there, with the rivals lined up ahead at the same speed. */
void session_restart(Session *session, const CarPlace *car);
/* On a good driver's line and at a good driver's speed. */
CarPlace session_flying_start(const Session *session, guint segment);
Game *session_game(const Session *session);
