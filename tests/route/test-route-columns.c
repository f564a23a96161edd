/* Which columns of a CSV file are read, and what their cells mean. */
#include "tests/route/sketch.h"
#include "tests/scratch.h"

#include <math.h>
#include <string.h>

/* Every text holds the same two points: 33.5 south and 70.25 west at 30.48 m, then further south.
 */
static void assert_points(const Route *route, const char *text, gboolean heights)
{
    g_test_message("%s\n%s", text, route->columns);
    const GArray *points = route_line(route, 0)->points;
    g_assert_cmpint(route_open_question(route), ==, ROUTE_AXES);
    g_assert_cmpuint(points->len, ==, 2);
    g_assert_cmpfloat_with_epsilon(sketch_at(points, 0)->x, -70.25, 1e-7);
    g_assert_cmpfloat_with_epsilon(sketch_at(points, 0)->y, -33.5, 1e-7);
    g_assert_cmpfloat_with_epsilon(sketch_at(points, 1)->y, -33.51, 1e-7);
    double z = sketch_at(points, 0)->z;
    g_assert_true(heights ? fabs(z - 30.48) < 1e-6 : isnan(z));
}

static void assert_all(const char *const *texts, gboolean heights)
{
    for (; *texts; texts++) {
        g_autoptr(Route) route = sketch_parse(*texts);
        assert_points(route, *texts, heights);
    }
}

#define ROWS(before, after) before "-33.5,-70.25" after "\n" before "-33.51,-70.25" after "\n"

static void test_headings(void)
{
    static const char *const with_heights[] = {
        "Lat Acc,Long Acc,GPS Latitude,GPS Longitude,GPS Altitude\n" ROWS("1,2,", ",30.48"),
        "GPS LatAcc,GPS LonAcc,GPS_Lat,GPS_Lon,GPSAltitude\n" ROWS("1,2,", ",30.48"),
        "Lat (g),Long [m/s2],latitude,longitude,alt\n" ROWS("1,2,", ",30.48"),
        "Lat,Long,Latitude,Longitude,Height\n0.1,0.9,-33.5,-70.25,30.48\n1,0.2,-33.51,-70.25,30\n",
        "Pressure Altitude (m),Latitude,Longitude,Altitude (ft)\n" ROWS("9,", ",100"),
        "Ride Height FL,lat,lon,Baro Height\n" ROWS("9,", ",30.48"),
        "altitude_precision,Elevation Gain,lat,lon,ele\n" ROWS("1,2,", ",30.48"),
        "z,lat,lon,altitude\n" ROWS("9.8,", ",30.48"),
        "LATITUDE,LONGITUDE,HEIGHT_M,HEIGHT_FT\n" ROWS("", ",30.48,100"),
        "altitude,position_lat,position_long,enhanced_altitude\n" ROWS(",", ",30.48"),
        "x,y,lat,lon,z\n" ROWS("500,900,", ",30.48"),
        "X-position (m),Y-position (m),Latitude (deg),Longitude (deg),Z\n" ROWS("99,99,", ",30.48"),
        "Lat G,Long G,y,x,z\n" ROWS("1,2,", ",30.48"),
        "speed_z,car_y,car_x,car_z\n" ROWS("1,", ",30.48"),
        NULL};
    static const char *const level[] = {
        "Latitude,Longitude,GForceX,GForceY,GForceZ\n" ROWS("", ",0,0,1"),
        "lat,lon,x,y,z\n" ROWS("", ",0.1,0.3,9.8"),
        "lat,lon,sensor_z\n" ROWS("", ",4"),
        "lat,lon,Wing Height\n" ROWS("", ",4"),
        "lat,lon,Elevation (deg)\n" ROWS("", ",4"),
        "lat,lon,z\ndeg,deg,m/s^2\n" ROWS("", ",9.8"),
        NULL};
    assert_all(with_heights, TRUE);
    assert_all(level, FALSE);
}

static void test_units(void)
{
    static const char *const texts[] = {
        "Lat,Long,lat,lon,alt\nG,G,deg,deg,ft\n" ROWS("11,12,", ",100"),
        "Format,3\n\nt,lat,lon,alt\nunix time,°,°,[feet]\n,100: gps,100: gps,calc\n" ROWS("1,",
                                                                                          ",100"),
        "lat,lon,alt\n# deg,deg,ft\n" ROWS("", ",100"),
        "lat,lon,alt\n# all in ft\n" ROWS("", ",30.48"),
        "lat,lon,alt (ft)\n" ROWS("", ",100 ft"),
        "latitudeE7,longitudeE7,alt_mm\n-335000000,-702500000,30480\n-335100000,-702500000,30480\n",
        ("[header]\nlatitude\nlongitude\n[column names]\nsats time lat long height\n\n[data]\n"
         "009 101500.00 -02010.0 +04215.0 +0030.48\n137 101500.20 -02010.6 +04215.0 +0030.48\n"),
        NULL};
    assert_all(texts, TRUE);
}

static void test_hemispheres(void)
{
    static const char *const texts[] = {
        "LATITUDE N/S,LONGITUDE E/W\n33.5S,070.25W\n33.51S,070.25W\n",
        "lat,lon\nS33.5,W70.25\ns 33.51°,w 70.25°\n",
        "lat,N/S,lon,E/W\n33.5,S,70.25,W\n33.51,S,70.25,W\n",
        "lat,N/S,lon,E/W\n-33.5,S,-70.25,W\n-33.51,S,-70.25,W\n",
        "lat_dir,lat,lon_dir,lon\nS,33.5,W,70.25\nS,33.51,W,70.25\n",
        "lat,lon,GPSLatitudeRef,GPSLongitudeRef\n33.5,70.25,South,West\n33.51,70.25,South,West\n",
        "Lat NS,Lon EW,Lat,Lon\ns,w,33.5,70.25\ns,w,33.51,70.25\n",
        "lat,,lon,,heading\n33.5,S,70.25,W,E\n33.51,S,70.25,W,E\n",
        "lat,N/S,lon\n33.5,S,-70.25\n33.51,S,-70.25\n",
        "lat,N/S,lon (°W)\n33.5,S,70.25\n33.51,S,70.25\n",
        "lat,lon,E/W\n-33.5,70.25,W\n-33.51,70.25,W\n",
        "Latitude (°S),Longitude (°W)\n33.5,70.25\n33.51,70.25\n",
        "lat;lon\n33°30'00\"S;70°15'00\"W\n33° 30' 36,0\" S;70° 15' W\n",
        "lat,lon\nS33 30.000,W70 15.000\nS33 30.600,W70 15.000\n",
        "lat,ns,lon,ew\n3330.0,S,07015.0,W\n3330.6,S,07015.0,W\n",
        "70.25W,33.5S\n70.25W,33.51S\n",
        "120000,A,33.5,S,70.25,W,3,90\n120002,A,33.51,S,70.25,W,3,90\n",
        NULL};
    assert_all(texts, FALSE);

    const char *half_told = "lat,N/S,lon\n33.5,S,70.25\n33.51,S,70.25\n";
    g_autoptr(GError) error = NULL;
    g_assert_null(route_parse_csv(half_told, strlen(half_told), &error));
    g_assert_nonnull(strstr(error->message, "none says east or west"));

    g_autoptr(Route) compass = sketch_parse("lat,lon,direction\n45,7,W\n45,6.9,W\n");
    g_assert_cmpfloat(sketch_at(route_line(compass, 0)->points, 0)->x, ==, 7);
    g_autoptr(Route) greenwich = sketch_parse("lat,ns,lon,ew\n51,N,0.01,W\n51,N,0.01,E\n");
    g_assert_cmpfloat(sketch_at(route_line(greenwich, 0)->points, 0)->x, ==, -0.01);
    g_assert_cmpfloat(sketch_at(route_line(greenwich, 0)->points, 1)->x, ==, 0.01);
}

static void test_fix_status(void)
{
    static const char *const texts[] = {
        "fix_type,lat,lon\n0,-33.4,-70.2\n3,-33.5,-70.25\n0,-33.6,-70.2\n3,-33.51,-70.25\n",
        "VALID,lat,lon\nNO FIX,999,999\nNo fix,-33.4,-70.2\nSPS,-33.5,-70.25\nDGPS,-33.51,-70.25\n",
        "status,lat,lon\nA,-33.5,-70.25\nV,-33.4,-70.2\nA,-33.51,-70.25\n",
        "GPS Nsat,lat,lon\n9,-33.5,-70.25\n8,-33.51,-70.25\n2,-33.4,-70.2\n",
        "GPSFIX[NOFIX/2D/3D],lat,lon\n0,-33.4,-70.2\n" ROWS("3,", ""),
        "t,lat,lon\n1,NaN,NaN\n2,-33.5,-70.25\n3,null,null\n4,-33.51,-70.25\n",
        /* Columns that were never filled, or that tell of something else. */
        "satellites,fix,lat,lon\n" ROWS("0,0,", ""),
        "status,RTK fix,lat,lon\n0,0,-33.5,-70.25\n1,1,-33.51,-70.25\n", NULL};
    assert_all(texts, FALSE);
}

static Route *load(const char *text, RouteColumns columns, GError **error)
{
    return route_load(scratch_write("log.csv", text), &columns, NULL, NULL, error);
}

static void test_asking(void)
{
    const char *text = "GPS1 Lat,GPS1 Lon,GPS2 Lat,GPS2 Lon,Altitude,Elevation\n"
                       "10,20,-33.5,-70.25,5,30.48\n10.01,20,-33.51,-70.25,5,30.48\n";
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) asked = sketch_parse(text);
    g_assert_null(route_fit(asked, &(FitOptions){0}, &error));
    g_assert_error(error, FIT_ERROR, FIT_ERROR_COLUMNS);
    g_assert_cmpstr(error->message, ==,
                    "columns 1 \"GPS1 Lat\" and 3 \"GPS2 Lat\" could each be the latitude");

    g_autoptr(Route) half = load(text, (RouteColumns){{NULL, "gps2 lat"}}, NULL);
    g_assert_cmpint(route_open_question(half), ==, ROUTE_Z);
    g_autoptr(Route) whole = load(text, (RouteColumns){{"4", NULL, "Elevation"}}, NULL);
    assert_points(whole, text, TRUE);
    g_autoptr(Route) level = load(text, (RouteColumns){{"4", "3", "none"}}, NULL);
    assert_points(level, text, FALSE);

    text = "Zeit,Breite,Laenge\n" ROWS("5,", "");
    g_autoptr(Route) named = load(text, (RouteColumns){{"Laenge", "Breite"}}, NULL);
    assert_points(named, text, FALSE);
    text = ROWS("5,6,", ",30.48,7");
    g_autoptr(Route) numbered = load(text, (RouteColumns){{"4", "3", "5"}}, NULL);
    assert_points(numbered, text, TRUE);
}

static void test_refusals(void)
{
    static const struct {
        const char *text, *message;
        RouteColumns columns;
    } cases[] = {
        {"t,Latitude,alt\ns,deg,ft\n0,45,9\n2,46,9\n", "no column is named longitude", {{0}}},
        {"Time,G Force Lat,G Force Long\n0,0.1,0.2\n0.5,0.3,0.1\n",
         "\"Time\" is not a position",
         {{0}}},
        {"lat,lon\n70.25W,33.5S\n70.3W,33.5S\n", "line 2: the hemisphere S does not go", {{0}}},
        {"lat,lon\n" ROWS("", ""), "no column \"3\"", {{"3"}}},
        {"lat,lon\n" ROWS("", ""), "no column \"up\"", {{NULL, NULL, "up"}}},
        {"lat,lon\n" ROWS("", ""), "column 1 is chosen twice", {{"1", "lat"}}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(load(cases[i].text, cases[i].columns, &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i].message));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/columns/headings", test_headings);
    g_test_add_func("/route/columns/units", test_units);
    g_test_add_func("/route/columns/hemispheres", test_hemispheres);
    g_test_add_func("/route/columns/fix-status", test_fix_status);
    g_test_add_func("/route/columns/asking", test_asking);
    g_test_add_func("/route/columns/refusals", test_refusals);
    int status = g_test_run();
    scratch_remove();
    return status;
}
