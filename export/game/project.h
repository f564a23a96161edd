/* A game file with all that it names, ready to build. */
#pragma once

#include "export/game/identity.h"
#include "export/game/lineup.h"

typedef struct Project Project;

/*
 * Paths start from `folder`. Errors read "PLACE: CAUSE"; the caller adds the game's file.
 * `earlier`, which may be NULL, only saves time.
 */
Project *project_load(const GameFile *file, const char *folder, ThemeLoader load_theme,
                      const Project *earlier, GError **error);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

const GameFile *project_file(const Project *project);
/* Of GuestCar: how one of its cars looks on each track. */
const GPtrArray *project_car_looks(const Project *project, guint car);
/* What will be cut or left out, each as "PLACE: CAUSE". The game builds all the same. */
GPtrArray *project_warnings(const Project *project);
/* Every file that it was made from, but for the game file. */
GPtrArray *project_input_files(const Project *project);

/* `options` may be NULL. A name in them takes the place of the file's. */
Game *project_build(const Project *project, const GameOptions *options, GError **error);
/* One track alone, with the game's music and that car chosen, as for a check. */
Game *project_build_track(const Project *project, guint index, guint car, GError **error);
