#include "tests/route/made-route.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define POINTS "<trkpt lat='45.5' lon='-7.25'><ele>1200.5</ele></trkpt><trkpt lat='46' lon='-7'/>"
#define TRACK "<trk><trkseg>" POINTS "</trkseg></trk>"
#define POSITIONS "[[-7.25, 45.5, 1200.5], [-7, 46]]"
#define LINE_STRING "{\"type\": \"LineString\", \"coordinates\": " POSITIONS "}"

static Route *parse(const char *text, GError **error)
{
    const char *first = text + strspn(text, "\xef\xbb\xbf\n");
    if (*first == '<')
        return route_parse_gpx(text, strlen(text), error);
    return (*first == '{' ? route_parse_geojson : route_parse_csv)(text, strlen(text), error);
}

static Route *parse_well(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_test_message("%s", text);
    Route *route = parse(text, &error);
    g_assert_no_error(error);
    return route;
}

static void test_same_points(void)
{
    static const char *const texts[] = {
        "lat,lon,ele\n45.5,-7.25,1200.5\n46,-7,\n",
        "\ufeffLongitude,LATITUDE,Altitude (m)\r\n-7.25,45.5,1200.5\r\n\r\n-7,46,NaN\r\n,,\r\n",
        "Ride,2020,5\n\nalt;lng;lat\n1.200,5;-7,25;45,5\nn/a;\u22127;46\nTotal;;\n",
        "sep=;\rH\xf6he;lat;lon;z\r1;45,5;-7,25;1 200,5\r1;46;-7;\r",
        "note,\"lat\",\"lon\",ele\n\"a,\n\"\"b\",\"45,5\",\"-7,25\",\"1200,5\"\n5\" pipe,46,-7\n",
        "# lat: 1, lon: 2\n# x_m,y_m,w_m,z_m\n-7.25,45.5,3,1200.5\n# half way\n-7,46,3\n",
        "lat error\tGPS Latitude\tposition_long\tele\n9\t45.5° N\t7.25° W\t1,200.5\n9\t46N\t7W\n",
        "x y z\nm m m\n-7.25   45.5 1.2005e3\nx y z\n-7 46\n",
        "x (km),y [km],z\n-0.00725,0.0455,1200.5\n-0.007,0.046\n",
        "-7.25,45.5,1200.5\n-7,46\n",
        "1;-7,25;45,5;1200,5\n2;-7;46;\n",
        "<gpx>" TRACK "</gpx>",
        "\ufeff\n<?xml version='1.0'?><gpx><wpt lat='1' lon='1'/>" TRACK "</gpx>",
        ("<g:gpx xmlns:g='http://www.topografix.com/GPX/1/0'><g:rte><g:rtept lon='-7.25' "
         "lat='45.5'><g:ele> 1200.5 </g:ele><g:extensions><e:ele>9</e:ele></g:extensions>"
         "</g:rtept><g:rtept lat='46' lon='-7'><g:ele/></g:rtept></g:rte></g:gpx>"),
        LINE_STRING,
        "{\"coordinates\": [" POSITIONS "], \"type\": \"Polygon\", \"bbox\": [1, 2, 3, 4]}",
        ("{\"features\": [{\"geometry\": null}, {\"geometry\": {\"coordinates\": [[1, 1], [2, 2]], "
         "\"type\": \"MultiPoint\"}}, {\"properties\": {\"coordinates\": [[0, 0], [9, 9]]}, "
         "\"geometry\": {\"geometries\": [" LINE_STRING "]}}]}"),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Route) route = parse_well(texts[i]);
        g_assert_cmpuint(route->lines->len, ==, 1);
        g_assert_cmpuint(route_line(route, 0)->points->len, ==, 2);
        const RoutePoint *points = (RoutePoint *)route_line(route, 0)->points->data;
        g_assert_cmpfloat_with_epsilon(points[0].x, -7.25, 1e-9);
        g_assert_cmpfloat_with_epsilon(points[0].y, 45.5, 1e-9);
        g_assert_cmpfloat(points[0].z, ==, 1200.5);
        g_assert_cmpfloat_with_epsilon(points[1].x, -7, 1e-9);
        g_assert_true(isnan(points[1].z));
    }
}

static void assert_refused(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(text, &error));
    if (!strstr(error->message, message))
        g_error("\"%s\" lacks \"%s\"", error->message, message);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"x,y\n1,2\n1,2\n", "two different points"},
        {"just words\n", "found neither columns"},
        {"lat,lon\r\n1,2\r\n\r\nNaN,3\r\n", "line 4: \"NaN\" in column 1"},
        {"x,y\n1,2\n#DIV/0!,3\n4,5\n", "line 3: \"#DIV/0!\""},
        {"x,y\n1,2\nlost,lost\n4,5\n", "line 3: \"lost,lost\" is not a point"},
        {"lat,lon\n1,2\n91,3\n", "line 3: latitude 91 is outside"},
        {"lat,lon\n1,2\n1,200\n", "line 3: longitude 200 is outside"},
        {"x,y\n1,2\n1e999,3\n", "line 3: a coordinate is NaN or infinite"},
        {"lat,lon\n45,5,7,25\n", "line 2: the row has more cells"},
        {"latitde,longitude\n1,2\n3,4\n", "named latitude; the nearest is \"latitde\""},
        {"x,y\n1,2\n\"3,4\n", "line 3: a quote is never closed"},
        {"<kml/>", "this is <kml>, not GPX"},
        {"<gpx>\n" TRACK "\n", "line 3: "},
        {"<gpx><rte>\n<rtept lat='1'/></rte></gpx>", "line 2: the point has no lon"},
        {"<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx>" TRACK "</gpx>", "entities"},
        {"{\"coordinates\": [[1, 2],\n[3]]}", "line 2: a position needs two numbers"},
        {"{\"coordinates\": [[1, 2], [null, 4]]}", "\"null\" is not a number"},
        {"{\"coordinates\": [[1, 2], [3, 4]", "the file ends before"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void test_limits(void)
{
    static const char *const cases[][3] = {
        {"<gpx>", "<a>", "nested deeper than the limit"},
        {"{\"coordinates\": ", "[", "nested deeper than the limit"},
        {"x,y\n", "1", "longer than the limit"},
        {"<gpx>", "<rte/>", "more than the limit"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);
        for (int j = 0; j <= ROUTE_MAX_LINES; j++)
            g_string_append(text, cases[i][1]);
        assert_refused(text->str, cases[i][2]);
    }
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(NULL, &path, NULL);
    g_assert_cmpint(ftruncate(file, ROUTE_MAX_FILE_SIZE + 1L), ==, 0);
    close(file);
    g_autoptr(GError) error = NULL;
    g_assert_null(route_load(path, NULL, NULL, NULL, &error));
    g_assert_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE);
    g_unlink(path);
}

static void test_lines_and_names(void)
{
    g_autoptr(Route) gpx = parse_well(
        "<?xml version='1.0' encoding='ISO-8859-1'?><gpx><metadata><name>File</name></metadata>"
        "<trk/><trk><name>Caf\xe9 &amp; <![CDATA[<b>]]></name><trkseg>" POINTS "</trkseg><trkseg>"
        "<trkpt lat='46.001' lon='-7'/></trkseg><trkseg>" POINTS "</trkseg></trk></gpx>");
    g_assert_cmpstr(gpx->name, ==, "File");
    g_assert_cmpuint(gpx->lines->len, ==, 3);
    g_assert_cmpstr(route_line(gpx, 1)->name, ==, "Café & <b>");
    g_assert_cmpuint(route_line(gpx, 1)->points->len, ==, 3);

    g_autoptr(Route) json = parse_well(
        "{\"geometry\": {\"type\": \"MultiLineString\", \"coordinates\": [[[179, 1], [180, 1]], "
        "[[-180, 1], [-179, 1]], " POSITIONS "]}, \"properties\": {\"Name\": \"Caf\\u00e9\"}}");
    g_assert_cmpuint(json->lines->len, ==, 2);
    g_assert_cmpuint(route_line(json, 0)->points->len, ==, 4);
    g_assert_cmpstr(route_line(json, 1)->name, ==, "Café");
}

static void test_thins_past_the_limit(void)
{
    g_autoptr(GString) text = g_string_new("x,y\n");
    for (int i = 0; i < ROUTE_MAX_KEPT + 10; i++)
        g_string_append(text, "1,2\n");
    g_string_append(text, "3,4\n");
    g_autoptr(Route) route = route_parse_csv(text->str, text->len, NULL);
    const GArray *points = route_line(route, 0)->points;
    g_assert_cmpuint(points->len, <, ROUTE_MAX_KEPT / 2 + 10);
    g_assert_cmpfloat(g_array_index(points, RoutePoint, points->len - 1).x, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/read/same-points", test_same_points);
    g_test_add_func("/route/read/refusals", test_refusals);
    g_test_add_func("/route/read/limits", test_limits);
    g_test_add_func("/route/read/lines-and-names", test_lines_and_names);
    g_test_add_func("/route/read/thins", test_thins_past_the_limit);
    return g_test_run();
}
