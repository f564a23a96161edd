/* What is remembered of one track's exports: the last one, and the cup assembled with it. */
#pragma once

#include "editor/cup/cup.h"

typedef enum {
    EXPORT_GAME,
    EXPORT_TEST_DRIVE,
    EXPORT_PAGES,
    EXPORT_CUP,
    EXPORT_WEB_GAME,
    EXPORT_WEB_CUP,
    N_EXPORT_KINDS,
} ExportKind;

gboolean export_kind_is_cup(ExportKind kind);
gboolean export_kind_is_web(ExportKind kind);

/* Read it freely, and change it through the functions. */
typedef struct {
    char *track_path; /* NULL while the track has no file; nothing is stored until it has */
    ExportKind kind;
    char *path;  /* NULL before the first export */
    char *mount; /* where the file system that held it began */
    Cup *cup;    /* if the track has none of its own, the last that was assembled */
} LastExport;

LastExport *last_export_load(const char *track_path);
LastExport *last_export_ref(LastExport *last);
void last_export_unref(LastExport *last);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LastExport, last_export_unref)

/* The track has been saved for the first time. */
void last_export_set_track(LastExport *last, const char *track_path);
void last_export_set_place(LastExport *last, ExportKind kind, const char *path);
void last_export_set_cup(LastExport *last, const Cup *cup);

/* The folder that the last export wrote in. */
char *last_export_folder(const LastExport *last);
/* FALSE if that is gone, or is now only the empty place where a card is mounted. */
gboolean last_export_place_is_there(const LastExport *last);
