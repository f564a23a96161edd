/* A cup as the user assembles it: a name, and where each of its tracks comes from. */
#pragma once

#include "editor/document/document.h"

#define CUP_MIN_TRACKS 2
/* A member is this, for a track that has no file yet, or the URI of a file or a resource. */
#define CUP_OPEN_TRACK "open:"

typedef struct {
    char *name;         /* if empty, the first track's */
    GPtrArray *members; /* of URIs, up to GAME_MAX_TRACKS */
} Cup;

/* From the name and then the members; an empty list gives an empty cup. */
Cup *cup_from_list(const char *const *list);
GStrv cup_to_list(const Cup *cup);
Cup *cup_copy(const Cup *cup);
void cup_free(Cup *cup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cup, cup_free)

/* The open track as it is now, unsaved edits and all, for any thread. */
typedef struct {
    char *member;
    Track *track;
    char *folder;
} OpenTrack;

OpenTrack *open_track_new(EditorDocument *document);
void open_track_free(OpenTrack *open);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OpenTrack, open_track_free)

gboolean cup_member_is_open(const char *member, const OpenTrack *open);
/* Its file's name, or what it is instead. */
char *cup_member_origin(const char *member, const OpenTrack *open);
Track *cup_member_load(const char *member, const OpenTrack *open, GError **error);

/* Told how far the build has got, from 0 to 1. FALSE stops it, with no error. */
typedef gboolean (*CupProgress)(gpointer data, double fraction);

/* Reads the files afresh. The cup must have a member. */
Game *cup_build(const Cup *cup, const OpenTrack *open, CupProgress progress, gpointer data,
                GError **error);
