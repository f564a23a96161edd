/*
 * The cups that version 0.1.0 kept in the preferences: one for each track, and the last that was
 * assembled. They stay there, with a note of what has become of each.
 */
#pragma once

#include "editor/export/last-export.h"

typedef struct {
    char *name;
    GStrv members;     /* paths, shipped tracks as for game_folder_take(), and OLD_CUP_OPEN_TRACK */
    gboolean is_own;   /* it belongs to the track that was asked about */
    LastExport *place; /* of its export, if that `was_cup` */
    char *game_path;   /* of the game file that it has become, if that is still there; or NULL */
    gboolean is_answered; /* declined, or once made a game */
    char *note_key;
} OldCup;

#define OLD_CUP_OPEN_TRACK "open:"

/* The track's own, or else the last that was assembled; or NULL. `track_path` may be NULL. */
OldCup *old_cup_of(const char *track_path);
/* The same if it is yet to be answered for, or else any other that is. */
OldCup *old_cup_to_offer(const char *track_path);
void old_cup_free(OldCup *cup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OldCup, old_cup_free)

void old_cup_decline(const OldCup *cup);
/* That game also takes over its place of export. */
void old_cup_become(const OldCup *cup, const char *game_path);
