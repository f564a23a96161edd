/* GeoJSON, walked as it streams past. A Jansson tree of a million positions takes over 200 MB. */
#include "engine/track/route/reader.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#define LONGEST_TOKEN 2048

typedef struct {
    RouteReader *reader;
    GError **error;
    GString *token;
    guint depth;
    gboolean in_line; /* the open array has had a position */
    gboolean projected;
    guint n_positions, n_far;
} Json;

/* What the members of one GeoJSON object have said so far. */
typedef struct {
    char type[24];
    char *name;
} Object;

typedef struct {
    double numbers[3];
    guint n;
} Position;

/* Reads one value of a list. For an object's, json->token is the key. */
typedef gboolean (*ReadItem)(Json *json, gpointer data);

static gboolean expected(Json *json, const char *what)
{
    int byte = reader_peek(json->reader);
    if (byte == EOF)
        return fail_at_line(json->error, json->reader->line, "the file ends before %s", what);
    if (!g_ascii_isprint(byte))
        return fail_at_line(json->error, json->reader->line, "expected %s in UTF-8", what);
    return fail_at_line(json->error, json->reader->line, "expected %s, not '%c'", what, byte);
}

static gboolean accept(Json *json, int byte)
{
    return reader_skip_space(json->reader) == byte && reader_take(json->reader);
}

static void keep(Json *json, int byte)
{
    if (json->token->len < LONGEST_TOKEN)
        g_string_append_c(json->token, byte);
}

/* Leaves its escapes as they are. */
static gboolean read_string(Json *json)
{
    if (!accept(json, '"'))
        return expected(json, "a string");
    g_string_truncate(json->token, 0);
    for (gboolean escaped = FALSE; reader_peek(json->reader) != EOF;) {
        int byte = reader_take(json->reader);
        if (byte == '"' && !escaped)
            return TRUE;
        escaped = byte == '\\' && !escaped;
        keep(json, byte);
    }
    return expected(json, "the string's closing quote");
}

/* A number, or a word such as null. */
static gboolean read_word(Json *json)
{
    g_string_truncate(json->token, 0);
    for (int byte = reader_skip_space(json->reader);
         g_ascii_isalnum(byte) || byte == '.' || byte == '-' || byte == '+';
         byte = reader_peek(json->reader))
        keep(json, reader_take(json->reader));
    return json->token->len || expected(json, "a value");
}

static gboolean token_is(const Json *json, const char *word)
{
    return g_ascii_strcasecmp(json->token->str, word) == 0;
}

/* At the opening bracket of an array or an object. */
static gboolean read_list(Json *json, ReadItem read_item, gpointer data)
{
    gboolean keyed = reader_take(json->reader) == '{';
    int closing = keyed ? '}' : ']';
    if (++json->depth > ROUTE_MAX_DEPTH)
        return fail_at_line(json->error, json->reader->line,
                            "brackets are nested deeper than the limit of %d", ROUTE_MAX_DEPTH);
    while (!accept(json, closing)) {
        if (keyed && !(read_string(json) && (accept(json, ':') || expected(json, "':'"))))
            return FALSE;
        if (!read_item(json, data))
            return FALSE;
        if (!accept(json, ',') && reader_peek(json->reader) != closing)
            return expected(json, keyed ? "',' or '}'" : "',' or ']'");
    }
    json->depth--;
    return TRUE;
}

static gboolean is_next(Json *json, int byte)
{
    return reader_skip_space(json->reader) == byte;
}

static gboolean skip_value(Json *json, G_GNUC_UNUSED gpointer data)
{
    if (is_next(json, '{') || is_next(json, '['))
        return read_list(json, skip_value, NULL);
    return is_next(json, '"') ? read_string(json) : read_word(json);
}

static gboolean add_position(Json *json, const Position *position)
{
    RouteReader *reader = json->reader;
    if (position->n < 2)
        return fail_at_line(json->error, reader->line, "a position needs two numbers");
    if (!json->in_line && !reader_start_line(reader, reader->line, json->error))
        return FALSE;
    json->in_line = TRUE;
    RoutePoint point = {position->numbers[0], position->numbers[1], position->numbers[2]};
    if (!reader_check_point(reader, point, FALSE, reader->line, json->error))
        return FALSE;
    g_autoptr(GError) outside = NULL;
    if (!reader->route->not_degrees &&
        !reader_check_point(reader, point, TRUE, reader->line, &outside))
        reader->route->not_degrees = g_strdup(outside->message);
    json->n_positions++;
    json->n_far += fabs(point.x) > 180 || fabs(point.y) > 180;
    reader_add_point(reader, point);
    return TRUE;
}

static gboolean read_number(Json *json, Position *position)
{
    if (!(is_next(json, '"') ? read_string(json) : read_word(json)))
        return FALSE;
    guint index = position->n++;
    if (index > 2 || (index == 2 && token_is(json, "null")))
        return TRUE;
    char *end;
    position->numbers[index] = g_ascii_strtod(json->token->str, &end);
    return (end != json->token->str && !*end) ||
           fail_at_line(json->error, json->reader->line, "\"%.40s\" is not a number",
                        json->token->str);
}

/* Every array of positions, however deep, is a line. */
static gboolean read_coordinates(Json *json, gpointer outer)
{
    if (!is_next(json, '['))
        return read_number(json, outer);
    Position position = {{0, 0, NAN}, 0};
    if (!read_list(json, read_coordinates, &position))
        return FALSE;
    if (position.n)
        return add_position(json, &position);
    json->in_line = FALSE;
    return TRUE;
}

static gboolean read_property(Json *json, gpointer data)
{
    Object *object = data;
    gboolean names = token_is(json, "name") || (token_is(json, "title") && !object->name);
    if (!names || !is_next(json, '"'))
        return skip_value(json, NULL);
    if (!read_string(json))
        return FALSE;
    g_autofree char *quoted = g_strconcat("\"", json->token->str, "\"", NULL);
    json_t *string = json_loads(quoted, JSON_DECODE_ANY, NULL);
    g_free(object->name);
    object->name = route_name_new(string ? json_string_value(string) : json->token->str);
    json_decref(string);
    return TRUE;
}

static gboolean read_objects(Json *json, gpointer data);

static gboolean read_member(Json *json, gpointer data)
{
    Object *object = data;
    if (token_is(json, "coordinates") && is_next(json, '[')) {
        json->in_line = FALSE;
        return read_coordinates(json, NULL);
    }
    if (token_is(json, "features") || token_is(json, "geometry") || token_is(json, "geometries"))
        return read_objects(json, NULL);
    if (token_is(json, "properties") && is_next(json, '{'))
        return read_list(json, read_property, object);
    json->projected |= token_is(json, "crs");
    if (!token_is(json, "type") || !is_next(json, '"'))
        return read_property(json, object);
    gboolean read = read_string(json);
    g_strlcpy(object->type, json->token->str, sizeof object->type);
    return read;
}

/* Members come in any order, so only now is it known what the lines from `first` on are. */
static void finish_object(Json *json, const Object *object, guint first)
{
    Route *route = json->reader->route;
    if (!g_ascii_strcasecmp(object->type, "Point") ||
        !g_ascii_strcasecmp(object->type, "MultiPoint"))
        g_ptr_array_set_size(route->lines, first);
    if (!g_ascii_strcasecmp(object->type, "MultiLineString"))
        for (guint i = first + 1; i < route->lines->len; i++)
            route_line(route, i)->continues = TRUE;
    for (guint i = first; i < route->lines->len; i++)
        if (!route_line(route, i)->name)
            route_line(route, i)->name = g_strdup(object->name);
    json->in_line = FALSE;
}

static gboolean read_objects(Json *json, G_GNUC_UNUSED gpointer data)
{
    if (is_next(json, '['))
        return read_list(json, read_objects, NULL);
    if (!is_next(json, '{'))
        return skip_value(json, NULL);
    Object object = {0};
    guint first = json->reader->route->lines->len;
    gboolean read = read_list(json, read_member, &object);
    finish_object(json, &object, first);
    g_free(object.name);
    return read;
}

gboolean read_geojson(RouteReader *reader, GError **error)
{
    g_autoptr(GString) token = g_string_new(NULL);
    Json json = {.reader = reader, .error = error, .token = token};
    /* Some programs write one feature a line, with nothing round them. */
    while (!is_next(&json, EOF)) {
        if (!is_next(&json, '{') && !is_next(&json, '['))
            return expected(&json, "'{'");
        if (!read_objects(&json, NULL))
            return FALSE;
    }
    /* Map programs also write metres of a projection, and don't always say so. */
    Route *route = reader->route;
    gboolean metres = json.n_far > json.n_positions / 2 || (json.projected && json.n_far > 1);
    route->units = route->not_degrees && metres ? ROUTE_UNITS_UNKNOWN : ROUTE_LON_LAT;
    route->x_first = TRUE;
    return TRUE;
}
