#include "tests/route/sketch.h"

#include "engine/track/route/ground.h"

#include <math.h>
#include <string.h>

#define METRES_NORTH 111195.08 /* in a degree */
#define METRES_EAST (METRES_NORTH / G_SQRT2)

GArray *sketch_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(RoutePoint));
}

RoutePoint *sketch_at(const GArray *sketch, guint index)
{
    return &g_array_index(sketch, RoutePoint, index);
}

void sketch_add(GArray *sketch, double x, double y, double z)
{
    g_array_append_vals(sketch, &(RoutePoint){x, y, z}, 1);
}

void sketch_follow(GArray *sketch, RouteShape shape, double from, double to, guint n)
{
    for (guint i = 0; i < n; i++) {
        RoutePoint point = shape(from + (to - from) * i / (n - 1));
        g_array_append_val(sketch, point);
    }
}

void sketch_go(GArray *sketch, double x, double y, guint n)
{
    RoutePoint from = *sketch_at(sketch, sketch->len - 1);
    for (guint i = 1; i <= n; i++)
        sketch_add(sketch, from.x + (x - from.x) * i / n, from.y + (y - from.y) * i / n, from.z);
}

void sketch_shake(GArray *sketch, double metres, guint seed)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    for (guint i = 0; i < sketch->len; i++) {
        sketch_at(sketch, i)->x += metres * g_rand_double_range(chance, -1, 1);
        sketch_at(sketch, i)->y += metres * g_rand_double_range(chance, -1, 1);
    }
}

RoutePoint sketch_degrees(RoutePoint metres)
{
    return (RoutePoint){7 + metres.x / METRES_EAST, 45 + metres.y / METRES_NORTH, metres.z};
}

RoutePoint sketch_metres(double longitude, double latitude, double z)
{
    return (RoutePoint){(longitude - 7) * METRES_EAST, (latitude - 45) * METRES_NORTH, z};
}

void sketch_write(const GArray *sketch, MadeFormat format, GString *text)
{
    for (guint i = 0; i < sketch->len; i++) {
        RoutePoint at = sketch_degrees(*sketch_at(sketch, i));
        if (format == MADE_GPX)
            g_string_append_printf(text, "<trkpt lon='%.7f' lat='%.7f'><ele>%.1f</ele></trkpt>\n",
                                   at.x, at.y, at.z);
        else
            g_string_append_printf(text, "%s[%.7f, %.7f, %.1f]", i ? "," : "", at.x, at.y, at.z);
    }
}

Route *sketch_parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    Route *route = (*text == '<'   ? route_parse_gpx
                    : *text == '{' ? route_parse_geojson
                                   : route_parse_csv)(text, strlen(text), &error);
    g_assert_no_error(error);
    return route;
}

Route *sketch_read(const GArray *sketch)
{
    g_autoptr(GString) text = g_string_new("<gpx><trk>");
    sketch_write(sketch, MADE_GPX, text);
    return sketch_parse(g_string_append(text, "</trk></gpx>")->str);
}

const RouteLine *sketch_longest(const Route *route)
{
    const RouteLine *longest = NULL;
    double most = -1;
    for (guint i = 0; i < route->lines->len; i++) {
        double length = route_line_length(route_line(route, i), route->units);
        if (length > most) {
            most = length;
            longest = route_line(route, i);
        }
    }
    return longest;
}

CentreLine sketch_centre(const Route *route)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    CentreLine line;
    centre_line_init(&line, route_line_flatten(sketch_longest(route), route->units), FIT_AS_IT_ENDS,
                     notes);
    return line;
}
