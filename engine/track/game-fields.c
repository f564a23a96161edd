#include "engine/track/game-file.h"

#include "engine/track/look.h"

#define MAX_CAR_SIZE 10000
#define TEXT_ROW(key, Struct, member) ROW_TEXT(key, Struct, member), .max = GAME_MAX_TEXT
#define JSON_ROW(key, member)                                                                      \
    ROW_TEXT(key, GameCar, member), .max = GAME_MAX_FILE_SIZE, .flags = FIELD_JSON
#define PATH_ROW(key, Struct, member)                                                              \
    ROW_TEXT(key, Struct, member), .max = GAME_MAX_PATH, .flags = FIELD_PATH | FIELD_TRIMMED
#define PATHS_ROW(key, Struct, member, more_flags)                                                 \
    ROW_TEXTS(key, Struct, member), .min = 1, .max = GAME_MAX_PATH,                                \
                                    .flags = FIELD_PATH | FIELD_TRIMMED | (more_flags)
#define COLOUR_ROW(key, colour) TEXT_ROW(key, GameFile, colours[colour]), .flags = FIELD_TRIMMED

/* clang-format off */
static const FieldSpec car_fields[] = {
    {TEXT_ROW("name", GameCar, name), .control = {"Name", .help = "Shown where a car is chosen"}},
    {PATH_ROW("image", GameCar, image)},
    {PATHS_ROW("turned", GameCar, turned, 0), .max_items = 2},
    {PATHS_ROW("turned_left", GameCar, turned_left, 0), .max_items = 2},
    {PATH_ROW("model", GameCar, model)},
    {ROW_NUMBER("turn", GameCar, turn), .min = -360, .max = 360},
    {TEXT_ROW("up", GameCar, up)},
    {ROW_NUMBER("width", GameCar, width), .min = 1, .max = MAX_CAR_SIZE},
    {ROW_NUMBER("height", GameCar, height), .min = 1, .max = MAX_CAR_SIZE},
    {JSON_ROW("colours", colours)},
    {JSON_ROW("braking", braking)},
    {JSON_ROW("mirror", mirror)},
    {JSON_ROW("glow", glow)},
    {ROW_WHOLE("top_speed", GameCar, top_speed), .usual = GAME_CAR_USUAL_SPEED,
     .min = GAME_CAR_MIN_SPEED, .max = GAME_CAR_MAX_SPEED,
     .control = {"Top speed", "km/h", "In high gear, on level asphalt"}},
    {ROW_WHOLE("acceleration", GameCar, acceleration), .usual = GAME_CAR_USUAL_RATING,
     .min = 1, .max = 100, .control = {"Acceleration", "of 100", "The stock car has 50"}},
    {ROW_WHOLE("grip", GameCar, grip), .usual = GAME_CAR_USUAL_RATING,
     .min = 1, .max = 100, .control = {"Grip", "of 100", "The stock car has 50"}},
    {0},
};

static const FieldSpec colour_fields[N_GAME_COLOURS + 1] = {
    {COLOUR_ROW("panel", GAME_COLOUR_PANEL),
     .control = {"Panel", .help = "Behind the text of the panel and the menus"}},
    {COLOUR_ROW("text", GAME_COLOUR_TEXT), .control = {"Text", .help = "Names, and most words"}},
    {COLOUR_ROW("label", GAME_COLOUR_LABEL), .control = {"Labels", .help = "Captions and hints"}},
    {COLOUR_ROW("value", GAME_COLOUR_VALUE), .control = {"Values", .help = "Speed and places"}},
    {COLOUR_ROW("highlight", GAME_COLOUR_HIGHLIGHT),
     .control = {"Highlight", .help = "The chosen line of a menu"}},
    {COLOUR_ROW("logo", GAME_COLOUR_LOGO),
     .control = {"Headings", .help = "Also the logo that is made from the game's name"}},
    {0},
};

static const FieldSpec ending_fields[] = {
    {PATH_ROW("picture", GameFile, ending_picture),
     .control = {"Picture", .help = "Fills the screen, in place of the turning car"}},
    {ROW_TEXTS("text", GameFile, ending_text), .max = GAME_MAX_TEXT,
     .max_items = GAME_MAX_ENDING_LINES,
     .control = {"Text", .help = "Typed out for the champion, line by line"}},
    {0},
};

static const FieldSpec music_fields[] = {
    {PATH_ROW("title", GameFile, title_tune),
     .control = {"Title", .help = "A PT3 module for the title and the menus"}},
    {PATH_ROW("results", GameFile, results_tune),
     .control = {"Results", .help = "A PT3 module for the results and the ending"}},
    {PATHS_ROW("race", GameFile, race_tunes, 0), .max_items = GAME_MAX_RACE_TUNES,
     .control = {"Race", .help = "PT3 modules for the player to choose from"}},
    {0},
};
/* clang-format on */

static void clear_car(gpointer car)
{
    record_clear(&game_car_table, car);
}

static gboolean check_colours(gconstpointer record, GError **error)
{
    for (const FieldSpec *field = colour_fields; field->key; field++) {
        const char *text = record_text(field, record);
        guint32 rgb = 0;
        if (*text && !look_parse_colour(text, &rgb)) {
            g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                        "%s: \"%s\" is not a colour such as \"#ff8000\"", field->key, text);
            return FALSE;
        }
    }
    return TRUE;
}

const RecordTable game_car_table = {sizeof(GameCar), car_fields, .clear = clear_car};
static const RecordTable colour_table = {.fields = colour_fields, .check = check_colours};
static const RecordTable ending_table = {.fields = ending_fields};
static const RecordTable music_table = {.fields = music_fields};

/* clang-format off */
static const FieldSpec game_fields[] = {
    {"chicane_game", FIELD_VERSION, .max = GAME_FORMAT_VERSION, .flags = FIELD_REQUIRED},
    {TEXT_ROW("name", GameFile, name),
     .control = {"Name", "The first track's", "On the title screen"}},
    {TEXT_ROW("author", GameFile, author),
     .control = {"Author", .help = "On the title screen, and in the credits"}},
    {PATHS_ROW("tracks", GameFile, tracks, FIELD_REQUIRED),
     .min_items = 1, .max_items = GAME_MAX_TRACKS},
    {PATH_ROW("logo", GameFile, logo),
     .control = {"Logo", .help = "A picture for the top of the title, in place of the name"}},
    {PATH_ROW("title_picture", GameFile, title_picture),
     .control = {"Title picture", .help = "Fills the title, in place of the sky and the car"}},
    {PATH_ROW("title_car", GameFile, title_car),
     .control = {"Turning car", .help = "Any OBJ mesh or model"}},
    {PATH_ROW("loading_screen", GameFile, loading_screen),
     .control = {"Loading screen", .help = "Shown while the Next loads the game"}},
    {PATH_ROW("font", GameFile, font),
     .control = {"Font", .help = "A Spectrum .ch8 font, or a picture of 8 by 8 letters"}},
    {"colours", FIELD_GROUP, .table = &colour_table},
    {ROW_TEXTS("credits", GameFile, credits), .max = GAME_MAX_TEXT, .max_items = GAME_MAX_CREDITS,
     .control = {"Credits", .help = "A line that ends in a colon is a caption"}},
    {"ending", FIELD_GROUP, .table = &ending_table},
    {ROW_TEXTS("rivals", GameFile, rivals), .max = GAME_MAX_TEXT, .max_items = GAME_MAX_RIVALS,
     .control = {"Rivals", .help = "Their names, the fastest first"}},
    {"music", FIELD_GROUP, .table = &music_table},
    {ROW_LIST("cars", GameFile, cars), .table = &game_car_table, .max_items = GAME_MAX_CARS},
    {0},
};
/* clang-format on */

const RecordTable game_file_table = {.size = sizeof(GameFile), .fields = game_fields};
