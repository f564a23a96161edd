/* What is remembered of the last export of a track or a game. */
#pragma once

#include <glib.h>

#define LAST_EXPORT_PREFIX "export"

typedef enum {
    EXPORT_GAME,
    EXPORT_TEST_DRIVE,
    EXPORT_PAGES,
    EXPORT_WEB_GAME,
    N_EXPORT_KINDS,
} ExportKind;

/* Read it freely, and change it through the functions. */
typedef struct {
    char *file_path; /* NULL while the track has no file; nothing is stored until it has */
    ExportKind kind;
    char *path;       /* NULL before the first export */
    char *mount;      /* where the file system that held it began */
    gboolean was_cup; /* of version 0.1.0, which had this track in it */
} LastExport;

LastExport *last_export_load(const char *file_path);
/* By its key in the preferences. */
LastExport *last_export_load_key(const char *key);
LastExport *last_export_ref(LastExport *last);
void last_export_unref(LastExport *last);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LastExport, last_export_unref)

/* The track has been saved for the first time. */
void last_export_set_file(LastExport *last, const char *file_path);
void last_export_set_place(LastExport *last, ExportKind kind, const char *path);
/* Makes the last export of a cup that of the game which it has become. */
void last_export_hand_over(const LastExport *last, const char *game_path);

/* The folder that the last export wrote in. */
char *last_export_folder(const LastExport *last);
/* FALSE if that is gone, or is now only the empty place where a card is mounted. */
gboolean last_export_place_is_there(const LastExport *last);
