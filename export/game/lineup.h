/* The tracks of one game with their themes. Those with the same theme and look share its art. */
#pragma once

#include "export/game/game.h"

typedef struct Lineup Lineup;

/* theme_load(), or one like it that keeps what it has loaded. */
typedef Theme *(*ThemeLoader)(const char *name, const char *base, GError **error);

Lineup *lineup_new(ThemeLoader load_theme);
void lineup_free(Lineup *lineup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lineup, lineup_free)

/*
 * Up to GAME_MAX_TRACKS. The track is copied, a relative theme starts from `folder`, and `label`
 * goes before the track's errors, here and when it is built.
 */
gboolean lineup_add(Lineup *lineup, const Track *track, const char *folder, const char *label,
                    GError **error);
/* The same for the track in a file, whose path is its label. */
gboolean lineup_add_file(Lineup *lineup, const char *path, GError **error);
/* Its theme is in the track's look. */
const GameEntry *lineup_entry(const Lineup *lineup, guint index);
/* Those of theme_check_warnings(), each after its track's label. */
GPtrArray *lineup_warnings(const Lineup *lineup);
/* Of the tracks that came from files: those, and their themes' files. */
GPtrArray *lineup_input_files(const Lineup *lineup);
/* `options` may be NULL. */
Game *lineup_build(const Lineup *lineup, const GameOptions *options, GError **error);
