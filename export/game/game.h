/* A track and its theme built into the memory pages of a bootable game. */
#pragma once

#include "engine/next-glib/next-glib.h"
#include "engine/track/game-file.h"
#include "engine/track/lap.h"
#include "export/art/theme.h"
#include "export/game/music.h"

typedef struct Game Game;
typedef struct Garage Garage;
typedef struct Identity Identity;

typedef struct {
    const Game *earlier;      /* a build of much the same track, to save time; it changes no byte */
    const char *name;         /* on the title screen; NULL takes the first track's */
    const Identity *identity; /* NULL for a game that is only its tracks */
    guint only_screen;        /* 0, or an ONLY_ of screens/data.h to show again and again */
    /* Either of these boots straight into the race, as does any start but segment 0. */
    gboolean skip_title;
    gboolean autopilot;
    guint start_segment;
    GBytes *racer; /* another build of racer.bin, for a benchmark; NULL takes the usual one */
    GameMusic music;
    const Garage *garage; /* NULL for the usual car alone */
    guint car;            /* that is chosen at the start */
} GameOptions;

/* Errors name the place in the track; the caller adds the file. `options` may be NULL. */
Game *game_build(const Track *track, Theme *theme, const GameOptions *options, GError **error);

typedef struct {
    const Track *track;
    Theme *theme;      /* tracks that have the same one share its art */
    const char *label; /* put before its errors, if not NULL */
} GameEntry;

/* Several tracks, with a menu and a championship. What follows speaks of the first. */
Game *game_build_cup(const GameEntry *entries, guint n_entries, const GameOptions *options,
                     GError **error);

Game *game_ref(Game *game);
void game_unref(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_unref)

/* As it was given, where the title screen has it in capitals. */
const char *game_name(const Game *game);
const Lap *game_lap(const Game *game);
guint game_n_banks(const Game *game);
gboolean game_needs_2mb(const Game *game);

GBytes *game_to_nex(const Game *game);
gboolean game_write_nex(const Game *game, const char *path, OutputFlags flags, GError **error);
