/* Each use that a game has for a file, and the view that shows it. */
#pragma once

#include "editor/game/slots.h"
#include "export/music/tune.h"

typedef enum {
    VIEW_LOADING,
    VIEW_TITLE,
    VIEW_MENU,
    VIEW_CARS,
    VIEW_RACE, /* of one track and one car, by autopilot */
    VIEW_STANDINGS,
    VIEW_ENDING,
    VIEW_CREDITS,
    VIEW_PLAY, /* the whole game, in the user's hands */
    N_VIEWS
} View;

typedef enum {
    ASSET_TRACK,
    ASSET_PICTURE,
    ASSET_MODEL,
    ASSET_CAR, /* either of those two */
    ASSET_FONT,
    ASSET_TUNE,
} AssetKind;

typedef struct {
    const char *key;
    AssetKind kind;
    View view;
    const char *title; /* of its row; for a list, that of the row which adds to it */
    const char *noun;  /* completes "set ..." or "remove ..." */
    const char *usual; /* what the game has without it */
    StockTune stock;   /* likewise */
} FileUse;

/* Ends in one without a key. */
extern const FileUse file_uses[];
const FileUse *file_use_find(const char *key);
/* Its own, unless a title picture leaves the turning car only the ending. */
View file_use_view(const FileUse *use, const GameFile *file);

typedef struct {
    const char *type, *suffixes; /* as for a FileQuestion */
    const char *icon;
} AssetLook;

AssetLook asset_kind_look(AssetKind kind);
