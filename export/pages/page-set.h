/* A game's first track as files of pages, and the three texts that describe them. */
#pragma once

#include "export/game/game-private.h"

/* Goes up when a reader of the old pages would misread the new. */
#define PAGES_FORMAT_VERSION 2
#define MAX_PAGE_FILES 16
/* In the first line of each include, by which a later export knows it. */
#define PAGES_SIGNATURE "Track pages written by Chicane"

typedef struct {
    const char *name;   /* as in "road.bin" */
    const char *symbol; /* as in "ROAD" */
    guint8 pages[NEXT_PAGES_2MB];
    guint n_pages;
    GBytes *bytes;
} PageFile;

typedef struct {
    const Game *game;
    char *name;
    /* Those that this track has no use for are empty, and lie from `n_files` up to `n_names`. */
    PageFile files[MAX_PAGE_FILES];
    guint n_files, n_names;
    char *ground_symbols[THEME_MAX_GROUNDS + 1]; /* as in "GROUND_SAND", by the theme's numbers */
    guint n_kinds;
    const char *kind_names[THEME_MAX_KINDS + 1]; /* by their numbers in the pages, then NULL */
    char *kind_symbols[THEME_MAX_KINDS + 1];     /* as in "KIND_TREE" */
} PageSet;

/* Borrows the game. */
void page_set_init(PageSet *set, const Game *game);
void page_set_clear(PageSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PageSet, page_set_clear)

char *page_set_to_header(const PageSet *set);
char *page_set_to_include(const PageSet *set);
char *page_set_to_manifest(const PageSet *set);
