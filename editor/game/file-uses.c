#include "editor/game/file-uses.h"

#include "editor/document/loaded-track.h"

/* clang-format off */
const FileUse file_uses[] = {
    {SLOT_TRACKS, ASSET_TRACK, VIEW_MENU, "Add a track", "a track",
     .usual = "Choose a file, or drop some here"},
    {"logo", ASSET_PICTURE, VIEW_TITLE, "Logo", "the logo", .usual = "Made from the name"},
    {"title_picture", ASSET_PICTURE, VIEW_TITLE, "Title picture", "the title picture",
     .usual = "The first track’s sky, and the car"},
    {"title_car", ASSET_MODEL, VIEW_TITLE, "Turning car", "the turning car",
     .usual = "The first car’s model, or else the theme’s"},
    {"loading_screen", ASSET_PICTURE, VIEW_LOADING, "Loading screen", "the loading screen",
     .usual = "The title picture, or else the logo"},
    {"font", ASSET_FONT, VIEW_MENU, "Font", "the font", .usual = "The stock one"},
    {"ending.picture", ASSET_PICTURE, VIEW_ENDING, "Picture", "the ending’s picture",
     .usual = "The turning car"},
    {"music.title", ASSET_TUNE, VIEW_TITLE, "Title and menus", "the title tune", "The stock tune",
     STOCK_TITLE},
    {"music.results", ASSET_TUNE, VIEW_STANDINGS, "Results and ending", "the results tune",
     "The stock tune", STOCK_RESULTS},
    {SLOT_RACE_TUNES, ASSET_TUNE, VIEW_RACE, "Add a race tune", "a race tune",
     .usual = "Choose a PT3 file, or drop some here"},
    {SLOT_CAR_IMAGE, ASSET_CAR, VIEW_CARS, "Picture or model", "the car’s art",
     .usual = "The car of each track’s theme"},
    {"cars.turned", ASSET_PICTURE, VIEW_RACE, "Add a right turn", "a right turn",
     .usual = "A picture on the same scale; the slighter turn first"},
    {"cars.turned_left", ASSET_PICTURE, VIEW_RACE, "Add a left turn", "a left turn",
     .usual = "Without one, the right turns are mirrored"},
    {0},
};
/* clang-format on */

const FileUse *file_use_find(const char *key)
{
    const FileUse *use = file_uses;
    while (!g_str_equal(use->key, key))
        use++;
    return use;
}

View file_use_view(const FileUse *use, const GameFile *file)
{
    return use->kind == ASSET_MODEL && *file->title_picture ? VIEW_ENDING : use->view;
}

AssetLook asset_kind_look(AssetKind kind)
{
    static const AssetLook looks[] = {
        [ASSET_TRACK] = {TRACK_TYPE, TRACK_SUFFIX, "road-shape-symbolic"},
        [ASSET_PICTURE] = {"Pictures", "png jpg jpeg", "image-x-generic-symbolic"},
        [ASSET_MODEL] = {"Meshes and models", "obj model", "car-symbolic"},
        [ASSET_CAR] = {"Pictures, meshes and models", "png obj model", "car-symbolic"},
        [ASSET_FONT] = {"Fonts", "ch8 fnt bin png", "font-x-generic-symbolic"},
        [ASSET_TUNE] = {"PT3 modules", "pt3", "audio-x-generic-symbolic"},
    };
    return looks[kind];
}
