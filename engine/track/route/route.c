/* Files are read a block at a time: a long recording is several times the size of its points. */
#include "engine/track/route/bad-points.h"
#include "engine/track/route/ground.h"
#include "engine/track/route/join.h"
#include "engine/track/route/reader.h"

#include <string.h>

#define BLOCK_SIZE 65536
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef gboolean (*ReadFormat)(RouteReader *reader, GError **error);

void route_free(Route *route)
{
    if (!route)
        return;
    g_free(route->name);
    g_free(route->not_degrees);
    g_ptr_array_unref(route->lines);
    g_ptr_array_unref(route->notes);
    g_free(route->columns);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++) {
        g_ptr_array_unref(route->candidates[axis]);
        g_free(route->questions[axis]);
    }
    g_free(route);
}

RouteLine *route_line(const Route *route, guint index)
{
    return g_ptr_array_index(route->lines, index);
}

RouteAxis route_open_question(const Route *route)
{
    static const RouteAxis order[] = {ROUTE_Y, ROUTE_X, ROUTE_Z};
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
        if (route->questions[order[i]])
            return order[i];
    return ROUTE_AXES;
}

const char *route_axis_name(RouteAxis axis, RouteUnits units)
{
    static const char *const names[][ROUTE_AXES] = {{"x", "y", "elevation"},
                                                    {"longitude", "latitude", "elevation"}};
    return names[units == ROUTE_LON_LAT][axis];
}

/* GIO's messages give the path before the cause, and the caller adds the path as it was typed. */
static void reword_failure(GError **error)
{
    const char *colon = g_strrstr((*error)->message, ": ");
    char *message = g_strconcat("cannot be read: ", colon ? colon + 2 : (*error)->message, NULL);
    g_free((*error)->message);
    (*error)->message = message;
}

gboolean reader_refill(RouteReader *reader)
{
    if (!reader->stream || reader->failure)
        return FALSE;
    gsize length = 0;
    g_input_stream_read_all(reader->stream, reader->block, BLOCK_SIZE, &length, NULL,
                            &reader->failure);
    reader->n_read += length;
    reader->size = MAX(reader->size, reader->n_read);
    if (reader->failure)
        reword_failure(&reader->failure);
    else if (reader->size > ROUTE_MAX_FILE_SIZE)
        g_set_error(&reader->failure, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "the file is larger than the limit of %d bytes", ROUTE_MAX_FILE_SIZE);
    else if (length && reader->progress &&
             !reader->progress((double)reader->n_read / reader->size, reader->progress_data))
        g_set_error(&reader->failure, G_IO_ERROR, G_IO_ERROR_CANCELLED, "reading was stopped");
    reader->next = reader->block;
    reader->end = reader->block + (reader->failure ? 0 : length);
    return reader->next < reader->end;
}

static gboolean has_length(const Route *route)
{
    for (guint i = 0; i < route->lines->len; i++) {
        const GArray *points = route_line(route, i)->points;
        const RoutePoint *all = (const RoutePoint *)points->data;
        for (guint j = 1; j < points->len; j++)
            if (all[j].x != all[0].x || all[j].y != all[0].y)
                return TRUE;
    }
    return FALSE;
}

static ReadFormat format_of_first_byte(int byte)
{
    if (byte == '<')
        return read_gpx;
    return byte == '{' ? read_geojson : read_csv;
}

/* Ends can be matched once the bad fixes are gone, and a part's heights judged once it is joined.
 */
static void mend(Route *route)
{
    RouteUnits units = route_guess_units(route);
    for (guint i = 0; i < route->lines->len; i++)
        drop_bad_fixes(route_line(route, i), units);
    join_parts(route, units);
    for (guint i = 0; i < route->lines->len; i++)
        drop_bad_heights(route_line(route, i), units);
}

/* With no `format`, the first byte decides. */
static Route *read_route(RouteReader *reader, ReadFormat format, GError **error)
{
    g_autoptr(Route) route = g_new0(Route, 1);
    route->lines = g_ptr_array_new_with_free_func((GDestroyNotify)route_line_free);
    route->notes = g_ptr_array_new_with_free_func(g_free);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        route->candidates[axis] = g_ptr_array_new_with_free_func(g_free);
    reader->route = route;
    reader->line = reader->stride = 1;
    if (reader_peek(reader) != EOF && reader->end - reader->next >= 3 &&
        memcmp(reader->next, BYTE_ORDER_MARK, 3) == 0)
        reader->next += 3;
    if (!format)
        format = format_of_first_byte(reader_skip_space(reader));

    gboolean read = reader_peek(reader) == EOF ? fail_at_line(error, 1, "the file is empty")
                                               : format(reader, error);
    if (reader->failure) {
        g_clear_error(error);
        g_propagate_error(error, reader->failure);
        return NULL;
    }
    if (read)
        mend(route);
    if (read && !has_length(route) && route_open_question(route) == ROUTE_AXES) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "the file has no track, route or line of at least two different points");
        return NULL;
    }
    if (reader->stride > 1)
        g_ptr_array_add(route->notes, g_strdup_printf("One point in %u was kept.", reader->stride));
    return read ? g_steal_pointer(&route) : NULL;
}

static Route *parse(const char *text, gsize length, ReadFormat format, GError **error)
{
    RouteReader reader = {.next = text, .end = length ? text + length : text};
    return read_route(&reader, format, error);
}

Route *route_parse_gpx(const char *text, gsize length, GError **error)
{
    return parse(text, length, read_gpx, error);
}

Route *route_parse_geojson(const char *text, gsize length, GError **error)
{
    return parse(text, length, read_geojson, error);
}

Route *route_parse_csv(const char *text, gsize length, GError **error)
{
    return parse(text, length, read_csv, error);
}

static gboolean has_suffix(const char *path, const char *suffixes)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot + 1 : "", -1);
    g_auto(GStrv) known = g_strsplit(suffixes, " ", -1);
    return g_strv_contains((const char *const *)known, suffix);
}

gboolean is_route_path(const char *path)
{
    return has_suffix(path, ROUTE_SUFFIXES);
}

static ReadFormat format_of_path(const char *path)
{
    if (has_suffix(path, "gpx"))
        return read_gpx;
    if (has_suffix(path, "geojson json"))
        return read_geojson;
    return has_suffix(path, "csv tsv vbo") ? read_csv : NULL;
}

static char *name_of_path(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    name[0] = g_ascii_toupper(name[0]);
    return route_name_new(g_strdelimit(name, "_-", ' '));
}

Route *route_load(const char *path, const RouteColumns *columns, RouteProgress progress,
                  gpointer data, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *block = g_malloc(BLOCK_SIZE);
    RouteReader reader = {.block = block, .progress = progress, .progress_data = data};
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &reader.failure);
    Route *route = NULL;
    if (stream) {
        g_autoptr(GFileInfo) info =
            g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
        reader.size = info ? g_file_info_get_size(info) : 0;
        reader.stream = G_INPUT_STREAM(stream);
        reader.columns = columns ? *columns : reader.columns;
        route = read_route(&reader, format_of_path(path), error);
    } else {
        reword_failure(&reader.failure);
        g_propagate_error(error, reader.failure);
    }
    if (!route)
        g_prefix_error(error, "%s: ", path);
    else if (!route->name)
        route->name = name_of_path(path);
    return route;
}
