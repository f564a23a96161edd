/*
 * Unsaved work, kept under the user's state folder. Whoever has a Draft holds a lock on it, which
 * the system lets go when a program dies; so a draft that can be locked was left by a crash.
 */
#pragma once

#include "editor/document/document.h"

typedef struct Draft Draft;

/* The drafts that nobody holds, oldest first. Freeing the array leaves them on disk. */
GPtrArray *drafts_claim_abandoned(void);
/* Held or not. */
gboolean drafts_exist(void);
/* Leaves it on disk. */
void draft_free(Draft *draft);
void draft_discard(Draft *draft);

char *draft_name(const Draft *draft);
/* The file that the work belongs to, or NULL. */
char *draft_file_path(const Draft *draft);
GDateTime *draft_time(const Draft *draft);
char *draft_checksum(const Draft *draft);
/* The file's text, if it is of that noun of EditorFileClass; and otherwise NULL. */
char *draft_text(const Draft *draft, const char *noun);
/* For a track. */
LoadedTrack *draft_load(const Draft *draft, GError **error);

/* Keeps a draft of a track or a game for as long as it is modified. */
typedef struct DraftKeeper DraftKeeper;

/* Takes `recovered`, the draft that it came from, and writes on in it. It may be NULL. */
DraftKeeper *draft_keeper_new(EditorFile *file, Draft *recovered);
/* Removes the draft. */
void draft_keeper_free(DraftKeeper *keeper);
