/*
 * A track built into a game. Where its theme or some of its kinds or grounds cannot be had,
 * stand-ins take their place in the game, and the track itself is left alone. Any thread may make
 * one.
 */
#pragma once

#include "export/game/game.h"

#define STAND_IN_THEME "coast"

typedef struct {
    Track *track;
    GPtrArray *section_texts; /* see history-text.h */
    Track *stand_in_track;    /* the same with a stand-in for each missing name; NULL if none is */
    Theme *theme;             /* with the track's look */
    Game *game;
    char *theme_error;  /* why `theme` is a stand-in, or NULL */
    GPtrArray *missing; /* the interned kinds that `theme` lacks */
    GPtrArray *missing_grounds;
} Build;

/* As theme_load(), but each stock theme is baked only once. */
Theme *build_load_theme(const char *name, const char *base, GError **error);

/* Fails if the track passes a limit. `earlier` may be NULL; it only saves time. */
Build *build_new(const Build *earlier, const Track *track, Theme *theme, const char *theme_error,
                 GError **error);
/* Loads the theme too, and falls back on a stock one. The track must be valid. */
Build *build_with_any_theme(const Track *track, const char *base, GError **error);
/* A build never changes, so threads may share it. */
Build *build_ref(const Build *build);
/* Lets go of one reference. */
void build_free(Build *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Build, build_free)

gboolean build_has_stand_ins(const Build *build);
/* The track that the game was built from. */
const Track *build_played_track(const Build *build);
