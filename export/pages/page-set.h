/* A game's first track as files of pages, and the three texts that describe them. */
#pragma once

#include "export/game/game-private.h"

/* Goes up when a reader of the old pages would misread the new. */
#define PAGES_FORMAT_VERSION 2
#define N_PAGE_FILES 8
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
    PageFile files[N_PAGE_FILES];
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
