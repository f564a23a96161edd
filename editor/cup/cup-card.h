/* One track of a cup: its plan, its name and the buttons that move or remove it. */
#pragma once

#include "editor/cup/cup.h"

#include <gtk/gtk.h>

/*
 * Its buttons and its dragging activate cup.move, with two places, and cup.remove, with one. The
 * buttons are named "earlier", "later" and "remove".
 */
GtkWidget *cup_card_new(const Cup *cup, guint place, const OpenTrack *open);
/* Gives the keyboard to the button of that name, or else to another. */
void cup_card_focus(GtkWidget *card, const char *button);
