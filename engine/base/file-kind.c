#include "engine/base/file-kind.h"

#include "engine/base/input.h"
#include "engine/base/path.h"

#define START_BYTES 65536
#define JSON_WITH_KEY(keys) "(?s)\\A(\\xEF\\xBB\\xBF)?\\s*\\{.*\"(" keys ")\"\\s*:"
#define STATEMENT(start) "(?m)^(\\xEF\\xBB\\xBF)?\\h*(" start ")"
#define THREE_ROWS(start) "(?m)(?>^\\h*" start ".*\\R+){3}"

typedef struct {
    FileKind kind;
    const char *sign;
} Sign;

static const Sign by_start[] = {
    {FILE_OTHER, "\\ANextV1|\\A<!DOCTYPE html>|" JSON_WITH_KEY("chicane_pages")},
    {FILE_GAME, JSON_WITH_KEY("chicane_game")},
    {FILE_TUNE, "\\A(ProTracker 3\\.|Vortex Tracker II)"},
    {FILE_SAVE, "\\AChicane save \\d"},
    {FILE_TRACK, JSON_WITH_KEY("chicane")},
    {FILE_ROUTE, JSON_WITH_KEY("coordinates") "|<gpx\\b"},
    {FILE_THEME, JSON_WITH_KEY("extends|kinds|cars|panorama|sky")},
    {FILE_PICTURE, "\\A(\\x89PNG|\\xFF\\xD8\\xFF)"},
    {FILE_MODEL, STATEMENT("colour\\h+\\S+\\h+#?[0-9a-f]{6}\\b")},
    {FILE_MESH, STATEMENT("v(\\h+[-+0-9.e]+){3}|newmtl\\h")},
    {FILE_ROUTE, THREE_ROWS("[-+]?[0-9.]++[,;|\\h]++[-+]?[0-9.]")},
    /* A log's positions may stand in any columns, among words. */
    {FILE_ROUTE, THREE_ROWS("([^={\\r\\n]{0,400}?\\d[.,]\\d{4}){2}")},
};

static const Sign by_suffix[] = {
    {FILE_TRACK, ".chicane"}, {FILE_ROUTE, ".gpx"},         {FILE_ROUTE, ".geojson"},
    {FILE_ROUTE, ".csv"},     {FILE_ROUTE, ".tsv"},         {FILE_THEME, "theme.json"},
    {FILE_MESH, ".obj"},      {FILE_MESH, ".mtl"},          {FILE_MODEL, ".model"},
    {FILE_ROUTE, ".vbo"},     {FILE_GAME, ".chicane-game"}, {FILE_TUNE, ".pt3"},
    {FILE_FONT, ".ch8"},
};

FileKind file_kind_of(const char *path)
{
    g_autofree char *start = input_start(path, START_BYTES);
    if (!start)
        return FILE_OTHER;
    for (gsize i = 0; i < G_N_ELEMENTS(by_start); i++)
        if (g_regex_match_simple(by_start[i].sign, start, G_REGEX_RAW | G_REGEX_CASELESS, 0))
            return by_start[i].kind;
    for (gsize i = 0; i < G_N_ELEMENTS(by_suffix); i++)
        if (path_has_suffix(path, by_suffix[i].sign))
            return by_suffix[i].kind;
    return FILE_OTHER;
}

const char *file_kind_noun(FileKind kind)
{
    static const char *const nouns[] = {
        [FILE_OTHER] = "another kind of file",
        [FILE_TRACK] = "a track",
        [FILE_GAME] = "a game file",
        [FILE_TUNE] = "a tune",
        [FILE_FONT] = "a font",
        [FILE_SAVE] = "a game's saved records",
        [FILE_ROUTE] = "a route",
        [FILE_THEME] = "a theme",
        [FILE_MESH] = "a mesh",
        [FILE_MODEL] = "a model",
        [FILE_PICTURE] = "a picture",
    };
    return nouns[kind];
}
