/* The check of every track of a game, driven with each of its cars. */
#pragma once

#include "export/game/project.h"
#include "export/play/check.h"

typedef struct GameCheck GameCheck;

/* Fails if the whole game, or a track of it, cannot be built. */
GameCheck *game_check_new(const Project *project, const CheckOptions *options, GError **error);
void game_check_free(GameCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameCheck, game_check_free)

gboolean game_check_passes(const GameCheck *check);
char *game_check_to_text(const GameCheck *check);
char *game_check_to_json(const GameCheck *check);
