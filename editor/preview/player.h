/* Joins a Runner to a window: its pictures to the display's refreshes, and the pads and sound. */
#pragma once

#include "editor/preview/runner.h"

#include <gtk/gtk.h>

typedef struct Player Player;

typedef struct {
    void (*show)(gpointer data, Shot *shot); /* which it takes */
    void (*pad_touched)(gpointer data);      /* before the frame that sees it */
    gpointer data;
} PlayerListener;

/* `clock` is the widget in whose refreshes pictures are shown, and must outlast the player. */
Player *player_new(const RunnerSettings *settings, GtkWidget *clock, PlayerListener listener);
void player_free(Player *player);

Runner *player_runner(Player *player);
/* After an order to the runner, so that it shows in the same refresh as the rest of the window. */
void player_expect_shot(Player *player);
/* Shows the first, however long that takes. */
void player_await_shot(Player *player);
