/* What the three readers share: a stream of bytes in, and lines of points out. */
#pragma once

#include "engine/track/route/route.h"

#include <gio/gio.h>
#include <stdio.h>

typedef struct {
    const char *next, *end; /* the bytes at hand */
    guint line;             /* of `next`, from 1 */
    GInputStream *stream;   /* NULL if all the bytes are at hand */
    char *block;
    gsize size, n_read;
    RouteProgress progress;
    gpointer progress_data;
    GError *failure; /* of the stream, which then seems to end */

    RouteColumns columns;
    Route *route;
    guint n_kept, stride, n_since_kept;
} RouteReader;

gboolean read_gpx(RouteReader *reader, GError **error);
gboolean read_geojson(RouteReader *reader, GError **error);
gboolean read_csv(RouteReader *reader, GError **error);

/* FALSE at the end. */
gboolean reader_refill(RouteReader *reader);

static inline int reader_peek(RouteReader *reader)
{
    return reader->next < reader->end || reader_refill(reader) ? (guchar)*reader->next : EOF;
}

static inline int reader_take(RouteReader *reader)
{
    int byte = reader_peek(reader);
    reader->next += byte != EOF;
    reader->line += byte == '\n' || (byte == '\r' && reader_peek(reader) != '\n');
    return byte;
}

/* Gives the byte after the white space, without taking it. */
int reader_skip_space(RouteReader *reader);

/* Sets "line N: CAUSE" and returns FALSE. */
gboolean fail_at_line(GError **error, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

gboolean reader_start_line(RouteReader *reader, guint line, GError **error);
/* Both of these work on the line last started. */
void reader_add_point(RouteReader *reader, RoutePoint point);
/* Checks a point that is about to be added. Errors read "line N: CAUSE". */
gboolean reader_check_point(const RouteReader *reader, RoutePoint point, gboolean degrees,
                            guint line, GError **error);
/* Drops the points so far of the lines from `first` on, as having had no fix. */
void reader_drop_unfixed(RouteReader *reader, guint first);

RouteLine *route_line_new(RouteSource source);
void route_line_free(RouteLine *line);

/* Valid UTF-8 that fits a track's name, or NULL if the text is blank. */
char *route_name_new(const char *text);
