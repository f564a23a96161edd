/* A game as its file gives it: tracks, identity, music and cars. Paths are relative to the file. */
#pragma once

#include "engine/base/output.h"
#include "engine/base/record.h"

#define GAME_FILE_SUFFIX ".chicane-game"
#define GAME_FORMAT_VERSION 1
#define GAME_MAX_FILE_SIZE (1 << 20)
#define GAME_MAX_TRACKS 16
#define GAME_MAX_RIVALS 7
#define GAME_MAX_CARS 4
#define GAME_MAX_RACE_TUNES 8
#define GAME_MAX_CREDITS 64
#define GAME_MAX_ENDING_LINES 12
#define GAME_MAX_TEXT 200 /* characters */
#define GAME_MAX_PATH 4096
#define GAME_NO_TITLE_CAR "none"

#define GAME_CAR_MIN_SPEED 120 /* km/h */
#define GAME_CAR_USUAL_SPEED 285
#define GAME_CAR_MAX_SPEED 340
#define GAME_CAR_USUAL_RATING 50

typedef enum {
    GAME_COLOUR_PANEL,
    GAME_COLOUR_TEXT,
    GAME_COLOUR_LABEL,
    GAME_COLOUR_VALUE,
    GAME_COLOUR_HIGHLIGHT,
    GAME_COLOUR_LOGO,
    N_GAME_COLOURS
} GameColour;

typedef struct {
    char *name;
    int top_speed, acceleration, grip;
    /* A theme car's keys. With neither an image nor a model, it looks like the theme's. */
    char *image, *model, *up;
    double width, height; /* 0 if not given */
    double turn;
    GStrv turned, turned_left;
    char *colours, *braking, *mirror, *glow; /* as JSON, which the theme's reader checks */
} GameCar;

/* An empty text is one that is not given. */
typedef struct {
    char *name, *author;
    GStrv tracks;
    char *logo, *title_picture, *loading_screen;
    char *title_car; /* a model, or GAME_NO_TITLE_CAR */
    char *font;
    char *colours[N_GAME_COLOURS];
    GStrv credits;
    char *ending_picture;
    GStrv ending_text;
    GStrv rivals;
    char *title_tune, *results_tune;
    GStrv race_tunes;
    GArray *cars; /* of GameCar */
} GameFile;

extern const RecordTable game_file_table, game_car_table;

/* The row names a file, or a list of them. */
#define FIELD_PATH FIELD_FIRST_FREE_FLAG

/* It has no tracks, and so is not yet valid. */
GameFile *game_file_new(void);
GameFile *game_file_copy(const GameFile *file);
void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* By what the file holds, or by its name. */
gboolean game_file_is_at(const char *path);
/* Errors read "PLACE: CAUSE". */
GameFile *game_file_parse(const char *text, gsize length, GError **error);
/* Errors read "FILE: PLACE: CAUSE". */
GameFile *game_file_load(const char *path, GError **error);
/* The folder that the paths of the game file at `path` start from. */
char *game_file_folder(const char *path);
char *game_file_to_text(const GameFile *file);
gboolean game_file_save(const GameFile *file, const char *path, OutputFlags flags, GError **error);

gboolean game_file_has_title_car(const GameFile *file);

/* Calls back with each path that is given, which it may replace with a new string. */
typedef void (*GamePathVisitor)(char **path, gpointer data);
void game_file_visit_paths(GameFile *file, GamePathVisitor visit, gpointer data);
