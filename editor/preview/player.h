/* Runs a Playback in real time, with the PC's keys, pads and sound; and sleeps when it can. */
#pragma once

#include "editor/preview/keyboard.h"
#include "export/play/playback.h"

#include <gtk/gtk.h>

typedef struct Player Player;

typedef struct {
    void (*ran)(gpointer data);         /* there is a new picture */
    void (*pad_touched)(gpointer data); /* before the frame that sees it */
    gpointer data;
} PlayerListener;

/* `clock` is the widget whose refreshes pace the game; it and the playback must outlast the player.
 */
Player *player_new(Playback *playback, GtkWidget *clock, PlayerListener listener);
void player_free(Player *player);

Keyboard *player_keyboard(Player *player);
/* After anything that may set the picture changing again. */
void player_wake(Player *player);
/* FALSE while it runs no frames and asks for no refreshes. */
gboolean player_is_awake(const Player *player);
/* A stopped player stays asleep. */
void player_set_stopped(Player *player, gboolean stopped);
void player_set_silent(Player *player, gboolean silent);
/* Ends the sound until the car moves or the controls are touched. */
void player_hush(Player *player);
