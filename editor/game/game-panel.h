/* What the panels of a game's window have in common. */
#pragma once

#include "editor/game/game.h"
#include "editor/widgets/panel.h"

EditorGame *panel_game(gpointer panel);
const GameFile *panel_game_file(gpointer panel);
/* A car's key means the car that is showing. */
Slot panel_slot(gpointer panel, const char *key, guint item);

/* Calls back with the widget when the keyboard or a press comes to anything within it. */
void on_entering(gpointer widget, GCallback entered);

/* Left-aligned, wrapping, and never making its parent wider. `style` may be NULL. */
GtkLabel *game_label_new(const char *text, const char *style);
/* Flat, with `title` as its tooltip. `clicked` is given `owner`. */
GtkWidget *icon_button_new(const char *icon, const char *title, GCallback clicked, gpointer owner);
