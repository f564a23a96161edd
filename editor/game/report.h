/*
 * A game built for the preview, without whatever cannot be used, and what was found on the way.
 * This is the slow part, for any thread. It never changes.
 */
#pragma once

#include "editor/game/assets.h"
#include "editor/game/file-uses.h"
#include "export/game/project.h"
#include "export/game/room.h"

typedef struct {
    View view;
    guint track, car; /* for VIEW_RACE and VIEW_CARS */
    guint line;       /* of the credits, for VIEW_CREDITS */
} Showing;

/* Its tables are by the names that the file gives. */
typedef struct {
    GHashTable *assets;   /* of Asset */
    GHashTable *problems; /* why that file was left out */
    GHashTable *warnings; /* of a theme or a car that is used all the same */
    GPtrArray *missing;   /* of names, in the file's order */
    char *failure;        /* why there is no game even so, or NULL */
    gboolean is_too_large;
    Project *project; /* these two are NULL if not even the first track builds */
    Game *game;
    Game *race; /* as VIEW_RACE last showed it, or NULL */
} Report;

/* `earlier`, which may be NULL, only saves time. */
Report *report_new(const GameFile *file, const char *folder, Showing showing,
                   const Report *earlier);
Report *report_ref(Report *report);
void report_unref(Report *report);

/* These three take NULL for a report. */
Asset *report_asset(const Report *report, const char *name);
const char *report_problem(const Report *report, const char *name);
/* As project_car_looks(); NULL unless it was built with the art that `file` gives that car. */
const GPtrArray *report_car_looks(const Report *report, const GameFile *file, guint car);
/* What a track's art takes that no earlier one's has, in KB; FALSE if it is not in the game. */
gboolean report_art_room(const Report *report, const char *name, guint *kb);
/* Whether any file has changed since. */
gboolean report_is_stale(const Report *report);
