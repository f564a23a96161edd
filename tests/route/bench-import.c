/* The time and memory of whole imports of noisy recordings, each in a process of its own. */
#include "engine/track/route/route-fit.h"
#include "tests/route/made-route.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOST_SECONDS 5
#define MOST_MEGABYTES 300

static int import(const char *path)
{
    g_autoptr(Route) route = route_load(path, NULL, NULL, NULL, NULL);
    FitOptions options = fit_default_options();
    g_autoptr(RouteFit) fit = route ? route_fit(route, &options, NULL) : NULL;
    return fit && fit->miss < FIT_GOOD ? EXIT_SUCCESS : EXIT_FAILURE;
}

static gboolean measure(MadeFormat format, guint n_points)
{
    static const char *const names[] = {"CSV", "GPX", "GeoJSON"};
    g_autofree char *path = NULL;
    FILE *file = fdopen(g_file_open_tmp(NULL, &path, NULL), "w");
    made_route_write(&(MadeRoute){shape_circuit, n_points, format, 1, 7, 45}, file);
    fclose(file);

    pid_t child = fork();
    if (!child)
        _exit(import(path));
    int status;
    struct rusage usage;
    wait4(child, &status, 0, &usage);
    g_unlink(path);
    double seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
                     (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    g_print("%-8s %8u points  %5.2f s  %4ld MB\n", names[format], n_points, seconds,
            usage.ru_maxrss / 1024);
    return status == 0 && seconds < MOST_SECONDS && usage.ru_maxrss / 1024 < MOST_MEGABYTES;
}

int main(void)
{
    gboolean met = TRUE;
    for (MadeFormat format = 0; format < N_MADE_FORMATS; format++)
        for (guint n_points = 250000; n_points <= 1000000; n_points *= 2)
            met &= measure(format, n_points);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
