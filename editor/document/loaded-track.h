/* A track read and built, ready to become a document. This is the slow part, for any thread. */
#pragma once

#include "editor/document/build.h"

#define TRACK_TYPE "Tracks"
#define TRACK_SUFFIX "chicane"
#define STARTER_TEMPLATE EDITOR_RESOURCES "/document/starter.chicane"

typedef struct {
    Build *build;
    gboolean theme_is_linked; /* its file gives the theme the name that the build has */
    char *path;               /* absolute; NULL if it has no file yet */
    char *checksum;           /* of that file when it was last read or written */
    gboolean unsaved;         /* it differs from the file, or from a template */
} LoadedTrack;

/* Errors read "FILE: PLACE: CAUSE". */
LoadedTrack *loaded_track_from_file(const char *path, GError **error);
/* NULL only if the work is cancelled. */
LoadedTrack *loaded_track_from_template(const char *resource);
/*
 * For the file `path`, or none yet. A theme's relative name starts from `theme_folder` or, if that
 * is NULL, from where it would for a track read from `path`.
 */
LoadedTrack *loaded_track_new(const Track *track, const char *theme_folder, const char *path,
                              GError **error);
void loaded_track_free(LoadedTrack *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedTrack, loaded_track_free)

/* What the window calls a track of this name, which may be empty. */
const char *track_label(const char *name);

/* As track_load(), with the checksum of the very bytes that it read. */
Track *track_load_with_checksum(const char *path, char **checksum, GError **error);
/* Of a track or a game file. NULL if it cannot be read. */
char *file_checksum(const char *path);
char *text_checksum(const char *text);
/* For text that the editor itself made. */
Track *track_from_own_text(const char *text);
Track *track_from_template(const char *resource);
/* The resources of the shipped tracks, sorted. */
GStrv shipped_templates(void);
