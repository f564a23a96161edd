#include "tests/route/made-route.h"

#include <math.h>
#include <stdlib.h>

#define METRES_A_DEGREE 111195.08

RoutePoint shape_circuit(double t)
{
    double angle = 2 * G_PI * t;
    double radius = 420 + 130 * sin(2 * angle + 1) + 110 * sin(3 * angle) + 45 * sin(7 * angle);
    return (RoutePoint){1.4 * radius * sin(angle), radius * cos(angle), 200 + 18 * sin(2 * angle)};
}

RoutePoint shape_eight(double t)
{
    return (RoutePoint){500 * sin(2 * G_PI * t), 220 * sin(4 * G_PI * t), 0};
}

RoutePoint shape_pass(double t)
{
    return (RoutePoint){1400 * t, 260 * sin(7 * G_PI * t), 1500 + 900 * t * t};
}

static void write_point(const MadeRoute *made, RoutePoint point, gboolean first, FILE *file)
{
    double latitude = made->latitude + point.y / METRES_A_DEGREE;
    double east = point.x / METRES_A_DEGREE / cos(latitude * G_PI / 180);
    double longitude = remainder(made->longitude + east, 360);
    if (made->format == MADE_CSV)
        fprintf(file, "%.3f,%.3f,%.2f\n", point.x, point.y, point.z);
    else if (made->format == MADE_GEOJSON)
        fprintf(file, "%s[%.8f, %.8f, %.2f]", first ? "" : ",\n", longitude, latitude, point.z);
    else
        fprintf(file,
                "<trkpt lat=\"%.8f\" lon=\"%.8f\"><ele>%.2f</ele>"
                "<time>2020-01-01T00:00:00Z</time></trkpt>\n",
                latitude, longitude, point.z);
}

void made_route_write(const MadeRoute *made, FILE *file)
{
    static const char *const heads[] = {"x,y,z\n", "<gpx><trk><trkseg>\n",
                                        "{\"type\": \"LineString\", \"coordinates\": [\n"};
    static const char *const tails[] = {"", "</trkseg></trk></gpx>\n", "]}\n"};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    fputs(heads[made->format], file);
    for (guint i = 0; i < made->n_points; i++) {
        RoutePoint point = made->shape((double)i / (made->n_points - 1));
        point.x += made->noise * g_rand_double_range(chance, -1, 1);
        point.y += made->noise * g_rand_double_range(chance, -1, 1);
        point.z += made->noise * g_rand_double_range(chance, -1, 1);
        write_point(made, point, i == 0, file);
    }
    fputs(tails[made->format], file);
}

Route *made_route_parse(const MadeRoute *made)
{
    static Route *(*const parsers[])(const char *, gsize, GError **) = {
        route_parse_csv, route_parse_gpx, route_parse_geojson};
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    made_route_write(made, file);
    fclose(file);
    g_autoptr(GError) error = NULL;
    Route *route = parsers[made->format](text, length, &error);
    g_assert_no_error(error);
    free(text);
    return route;
}
