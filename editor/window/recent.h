/* The tracks last opened or saved. */
#pragma once

#include <gio/gio.h>

void recent_add(const char *path);
/* An item for each that still exists, which gives `action` its path as a byte string. */
void recent_fill_menu(GMenu *menu, const char *action);
