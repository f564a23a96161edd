#include "engine/track/route/csv-heading.h"

#include <string.h>

#define LONGEST_HEADING 120

static const char *const names[] = {
    [MEANS_LONGITUDE] = " longitude lon lng long longitud longitudine laengengrad längengrad ",
    [MEANS_LATITUDE] = " latitude lat latitud latitudine breitengrad ",
    [MEANS_EAST] = " x east easting eastings posx xpos xcoord ",
    [MEANS_NORTH] = " y north northing northings posy ypos ycoord ",
    [MEANS_HEIGHT] =
        " z ele elev elevation alt altitude height altitud altitudine höhe hoehe posz zpos zcoord ",
    [MEANS_HEMISPHERE] = " hemisphere hemi hem indicator ref dir ",
    [MEANS_FIX] = " fix fixtype valid validity ",
    [MEANS_STATUS] = " status quality ",
    [MEANS_SATELLITES] = " satellites sats sat nsat nsats numsv numsats ",
    [MEANS_OTHER] =
        " acc accel acceleration accelerometer accuracy g gs force gforce gravity gyro gyroscope "
        "rate rotation rot angle angular mag magnetic magnetometer magnet compass imu speed vel "
        "velocity kph kmh mph mps dps jerk slip grip error err precision uncertainty sd std stddev "
        "sigma dop variance cov gain loss change diff delta offset ride time timestamp distance "
        "heading bearing course wind rpm ",
};

/* Words that leave a name meaning what it did. */
static const char plain_words[] =
    " position pos coord coords coordinate location loc point wgs decimal world utm local in of "
    "msl amsl asl above mean sea level ellipsoid ellipsoidal orthometric enhanced n s e w ns ew "
    "south west type mode num number count used locked ";
static const char receivers[] = " gps gnss ";
static const char barometers[] = " baro barometric pressure ";

static const struct {
    const char *words, *name;
    RouteUnits units;
    double factor;
} unit_names[] = {
    {" m metre metres meter meters ", NULL, ROUTE_METRES, 1},
    {" km kilometres kilometers ", "kilometres", ROUTE_METRES, 1000},
    {" cm ", "centimetres", ROUTE_METRES, 0.01},
    {" mm ", "millimetres", ROUTE_METRES, 0.001},
    {" ft feet foot ", "feet", ROUTE_METRES, 0.3048},
    {" yd yards ", "yards", ROUTE_METRES, 0.9144},
    {" mi mile miles ", "miles", ROUTE_METRES, 1609.344},
    {" deg degree degrees dd ", NULL, ROUTE_LON_LAT, 1},
    {" min minutes arcmin ", "minutes", ROUTE_LON_LAT, 1 / 60.0},
    {" rad radians ", "radians", ROUTE_LON_LAT, 180 / G_PI},
    {" semicircles ", "semicircles", ROUTE_LON_LAT, 180.0 / 0x80000000U},
    {" microdegrees ", "millionths of a degree", ROUTE_LON_LAT, 1e-6},
    {" tenmillionths ", "ten-millionths of a degree", ROUTE_LON_LAT, 1e-7},
};

gboolean is_among(const char *word, const char *words)
{
    gsize length = strlen(word);
    for (const char *at = length ? strstr(words, word) : NULL; at; at = strstr(at + 1, word))
        if (at > words && at[-1] == ' ' && at[length] == ' ')
            return TRUE;
    return FALSE;
}

/* "GPSLatitude", "gpslat" and "x_m" are two words each. Digits count for nothing. */
static GStrv words_of(const char *cell)
{
    static const char *const spellings[][2] = {{"n/s", " ns "},
                                               {"e/w", " ew "},
                                               {"north/south", " ns "},
                                               {"east/west", " ew "},
                                               {"/s", " rate "},
                                               {"°", " deg "},
                                               {"gps", " gps "},
                                               {"e-7", " tenmillionths "},
                                               {" e7", " tenmillionths "},
                                               {" e6", " microdegrees "}};
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = cell; *at; at++) {
        if (at > cell && g_ascii_isupper(*at) &&
            (g_ascii_islower(at[-1]) || (g_ascii_isupper(at[-1]) && g_ascii_islower(at[1]))))
            g_string_append_c(spaced, ' ');
        g_string_append_c(spaced, *at == '_' ? ' ' : g_ascii_tolower(*at));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(spaced, spellings[i][0], spellings[i][1], 0);
    for (char *at = spaced->str; *at; at++)
        if (!g_ascii_isalpha(*at) && !(*at & 0x80))
            *at = ' ';
    return g_strsplit(spaced->str, " ", -1);
}

static gboolean has_any(GStrv words, const char *wanted)
{
    for (; *words; words++)
        if (is_among(*words, wanted))
            return TRUE;
    return FALSE;
}

static gboolean read_unit(const char *word, Heading *heading)
{
    for (gsize i = 0; i < G_N_ELEMENTS(unit_names); i++) {
        if (!is_among(word, unit_names[i].words))
            continue;
        /* "deg" adds nothing to the "E7" of "degE7". */
        if (unit_names[i].name || heading->units != unit_names[i].units) {
            heading->unit = unit_names[i].name;
            heading->factor = unit_names[i].factor;
        }
        heading->units = unit_names[i].units;
        return TRUE;
    }
    return FALSE;
}

static gboolean is_understood(const char *word)
{
    for (Meaning meaning = MEANS_LONGITUDE; meaning < MEANS_OTHER; meaning++)
        if (is_among(word, names[meaning]))
            return TRUE;
    return !*word || is_among(word, plain_words) || is_among(word, receivers);
}

/* A lateral offset is no latitude, nor is a satellite's elevation a height. */
static void check_unit(Heading *heading, GStrv words)
{
    gboolean angle = heading->meaning == MEANS_LONGITUDE || heading->meaning == MEANS_LATITUDE;
    if ((angle && heading->units == ROUTE_METRES) ||
        (heading->meaning == MEANS_HEIGHT && heading->units == ROUTE_LON_LAT) ||
        has_any(words, names[MEANS_OTHER]))
        heading->meaning = MEANS_OTHER;
    if (heading->meaning == MEANS_LONGITUDE && has_any(words, " w west ") &&
        !has_any(words, " e east "))
        heading->hemisphere = 'W';
    if (heading->meaning == MEANS_LATITUDE && has_any(words, " s south ") &&
        !has_any(words, " n north "))
        heading->hemisphere = 'S';
}

static Meaning meaning_of(GStrv words)
{
    Meaning meaning = MEANS_LONGITUDE;
    while (meaning < MEANS_OTHER && !has_any(words, names[meaning]))
        meaning++;
    if (meaning <= MEANS_LATITUDE && has_any(words, names[MEANS_HEMISPHERE]))
        return MEANS_HEMISPHERE;
    if (meaning == MEANS_STATUS && has_any(words, receivers))
        return MEANS_FIX;
    if (meaning == MEANS_OTHER || (meaning == MEANS_HEMISPHERE && has_any(words, " dir ref ")))
        return has_any(words, " ns ew ") ? MEANS_HEMISPHERE : MEANS_NOTHING;
    return meaning;
}

Heading heading_read(const char *cell)
{
    Heading heading = {.factor = 1};
    if (strlen(cell) > LONGEST_HEADING || (strpbrk(cell, ",;\t|") && !strpbrk(cell, "([")))
        return heading;
    g_auto(GStrv) words = words_of(cell);
    heading.meaning = meaning_of(words);
    /* A title such as "lat: 45.1" gives a value. */
    const char *value = strpbrk(cell, ":=.");
    gboolean whole = !value || !strpbrk(value, "0123456789");
    for (char **word = words; *word; word++)
        whole &= read_unit(*word, &heading) || is_understood(*word);
    heading.match = whole ? MATCH_WHOLE : MATCH_PART;
    if (heading.meaning == MEANS_HEIGHT && has_any(words, " z "))
        heading.match = whole ? MATCH_Z : MATCH_PART_Z;
    /* Many things have a height, and many a status. Brackets may list a status's values. */
    if (!whole && ((heading.meaning == MEANS_HEIGHT && has_any(words, " height ") &&
                    !has_any(words, barometers) && !has_any(words, receivers)) ||
                   (heading.meaning > MEANS_HEMISPHERE && !strpbrk(cell, "(["))))
        heading.meaning = MEANS_NOTHING;
    check_unit(&heading, words);
    return heading;
}

void heading_add_unit(Heading *heading, const char *cell)
{
    if (strlen(cell) > LONGEST_HEADING)
        return;
    g_auto(GStrv) words = words_of(cell);
    for (char **word = words; *word; word++)
        read_unit(*word, heading);
    check_unit(heading, words);
}
