/* The user's own emulator. Its command is kept in the preferences, and no shell ever reads it. */
#pragma once

#include <gtk/gtk.h>

#define EMULATOR_COMMAND_KEY "emulator-command"
#define EMULATOR_WANTED_KEY "start-emulator"

/* The program and its arguments, with the game's absolute path in place of %f or else last. */
GStrv emulator_arguments(const char *command, const char *path, GError **error);
/* NULL if there is none. */
char *emulator_command(void);
/* Shows an error if it cannot be started, or fails soon after. It may outlive the editor. */
void emulator_start_if_wanted(GtkWidget *parent, const char *path);
