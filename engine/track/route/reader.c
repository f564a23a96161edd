#include "engine/track/route/reader.h"

#include "engine/track/route/bad-points.h"

#include "engine/track/track.h"

#include <math.h>

/* Some files run on past 180 degrees rather than jump at the date line. */
#define DATE_LINE_STEP 1.0

int reader_skip_space(RouteReader *reader)
{
    while (g_ascii_isspace(reader_peek(reader)))
        reader_take(reader);
    return reader_peek(reader);
}

gboolean fail_at_line(GError **error, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = g_utf8_make_valid(cause, -1);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "line %u: %s", line, g_strchomp(shown));
    return FALSE;
}

RouteLine *route_line_new(RouteSource source)
{
    RouteLine *line = g_new0(RouteLine, 1);
    line->points = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
    line->source = source;
    return line;
}

void route_line_free(RouteLine *line)
{
    g_free(line->name);
    g_array_unref(line->points);
    g_free(line);
}

gboolean reader_start_line(RouteReader *reader, guint line, GError **error)
{
    if (reader->route->lines->len == ROUTE_MAX_LINES)
        return fail_at_line(error, line, "the file has more than the limit of %d centre lines",
                            ROUTE_MAX_LINES);
    g_ptr_array_add(reader->route->lines, route_line_new(ROUTE_SHAPE));
    return TRUE;
}

static GArray *last_points(const RouteReader *reader)
{
    return route_line(reader->route, reader->route->lines->len - 1)->points;
}

static RoutePoint *last_of(GArray *points)
{
    return &g_array_index(points, RoutePoint, points->len - 1);
}

static void halve(RouteReader *reader)
{
    reader->n_kept = 0;
    for (guint i = 0; i < reader->route->lines->len; i++) {
        GArray *points = route_line(reader->route, i)->points;
        RoutePoint *all = (RoutePoint *)points->data;
        guint n = points->len ? points->len / 2 + 1 : 0;
        for (guint j = 0; j < n; j++)
            all[j] = all[MIN(2 * j, points->len - 1)];
        g_array_set_size(points, n);
        reader->n_kept += n;
    }
    reader->stride *= 2;
}

void reader_add_point(RouteReader *reader, RoutePoint point)
{
    GArray *points = last_points(reader);
    if (points->len > 1 && ++reader->n_since_kept < reader->stride) {
        *last_of(points) = point;
        return;
    }
    reader->n_since_kept = 0;
    g_array_append_val(points, point);
    if (++reader->n_kept > ROUTE_MAX_KEPT)
        halve(reader);
}

static gboolean check(const char *what, double value, double limit, guint line, GError **error)
{
    if (input_check_range(value, -limit, limit, error))
        return TRUE;
    g_prefix_error(error, "line %u: %s ", line, what);
    return FALSE;
}

gboolean reader_check_point(const RouteReader *reader, RoutePoint point, gboolean degrees,
                            guint line, GError **error)
{
    if (!isnan(point.z) && !check("elevation", point.z, ROUTE_MAX_ELEVATION, line, error))
        return FALSE;
    if (!isfinite(point.x) || !isfinite(point.y))
        return fail_at_line(error, line, "a coordinate is NaN or infinite");
    if (!degrees)
        return check("x", point.x, ROUTE_MAX_METRES, line, error) &&
               check("y", point.y, ROUTE_MAX_METRES, line, error);
    if (is_placeholder(point))
        return TRUE;
    GArray *points = last_points(reader);
    gboolean runs_on = points->len && fabs(point.x - last_of(points)->x) < DATE_LINE_STEP;
    return check("latitude", point.y, 90, line, error) &&
           check("longitude", point.x, runs_on ? 360 : 180, line, error);
}

void reader_drop_unfixed(RouteReader *reader, guint first)
{
    for (guint i = first; i < reader->route->lines->len; i++) {
        RouteLine *line = route_line(reader->route, i);
        line->changes.n_unfixed += line->points->len;
        reader->n_kept -= line->points->len;
        g_array_set_size(line->points, 0);
    }
}

char *route_name_new(const char *text)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    glong length = MIN(g_utf8_strlen(valid, -1), TRACK_MAX_NAME);
    return length ? g_utf8_substring(valid, 0, length) : NULL;
}
