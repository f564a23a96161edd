/* Files are read a block at a time: a long recording is several times the size of its points. */
#include "engine/track/route/reader.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define BLOCK_SIZE 65536
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef gboolean (*ReadFormat)(RouteReader *reader, GError **error);

static void free_line(gpointer data)
{
    RouteLine *line = data;
    g_free(line->name);
    g_array_unref(line->points);
    g_free(line);
}

void route_free(Route *route)
{
    if (!route)
        return;
    g_free(route->name);
    g_free(route->not_degrees);
    g_ptr_array_unref(route->lines);
    g_ptr_array_unref(route->notes);
    g_free(route);
}

RouteLine *route_line(const Route *route, guint index)
{
    return g_ptr_array_index(route->lines, index);
}

static void fail_to_read(GError **error, int number)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number), "cannot be read: %s",
                g_strerror(number));
}

gboolean reader_refill(RouteReader *reader)
{
    if (!reader->file || reader->failure)
        return FALSE;
    gsize length = fread(reader->block, 1, BLOCK_SIZE, reader->file);
    reader->n_read += length;
    reader->size = MAX(reader->size, reader->n_read);
    if (ferror(reader->file))
        fail_to_read(&reader->failure, errno);
    else if (reader->size > ROUTE_MAX_FILE_SIZE)
        g_set_error(&reader->failure, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "the file is larger than the limit of %d bytes", ROUTE_MAX_FILE_SIZE);
    else if (length && reader->progress &&
             !reader->progress((double)reader->n_read / reader->size, reader->progress_data))
        fail_to_read(&reader->failure, ECANCELED);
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

/* With no `format`, the first byte decides. */
static Route *read_route(RouteReader *reader, ReadFormat format, GError **error)
{
    g_autoptr(Route) route = g_new0(Route, 1);
    route->lines = g_ptr_array_new_with_free_func(free_line);
    route->notes = g_ptr_array_new_with_free_func(g_free);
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
    if (read && !has_length(route)) {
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
    return has_suffix(path, "csv tsv") ? read_csv : NULL;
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

Route *route_load(const char *path, RouteProgress progress, gpointer data, GError **error)
{
    g_autofree char *block = g_malloc(BLOCK_SIZE);
    RouteReader reader = {
        .file = fopen(path, "rb"), .block = block, .progress = progress, .progress_data = data};
    Route *route = NULL;
    if (reader.file) {
        struct stat status;
        reader.size = fstat(fileno(reader.file), &status) == 0 ? status.st_size : 0;
        route = read_route(&reader, format_of_path(path), error);
        fclose(reader.file);
    } else {
        fail_to_read(error, errno);
    }
    if (!route)
        g_prefix_error(error, "%s: ", path);
    else if (!route->name)
        route->name = name_of_path(path);
    return route;
}
