/*
 * Shows that a running editor has a draft. It is a local socket that is never used: the system
 * stops it listening when the program dies, and GLib has no lock on files.
 */
#pragma once

#include <gio/gio.h>

typedef struct DraftLock DraftLock;

/* NULL if it is held, even by this program. One that the system cannot keep is had by anyone. */
DraftLock *draft_lock_take(const char *draft_path);
void draft_lock_free(DraftLock *lock);
