/* Where a CSV file keeps its coordinates, judged from its first rows. */
#pragma once

#include "engine/track/route/route.h"

#define CSV_SAMPLE_ROWS 200

enum {
    CSV_X,
    CSV_Y,
    CSV_Z,
    CSV_AXES
};

typedef struct {
    char *text;
    guint line;
} CsvSample;

typedef struct {
    char separator;
    guint first_row;       /* of data, among the samples */
    const char *header;    /* a sample's text, or NULL */
    guint n_columns;       /* of the header */
    int columns[CSV_AXES]; /* -1 for none */
    double factors[CSV_AXES];
    RouteUnits units;
} CsvLayout;

gboolean csv_find_layout(const GArray *samples, CsvLayout *layout, GError **error);
gboolean csv_is_comment(const char *text);
