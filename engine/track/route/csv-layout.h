/* Where a CSV file keeps its coordinates, judged from its first rows. */
#pragma once

#include "engine/track/route/csv-heading.h"

#define CSV_SAMPLE_ROWS 200
#define CSV_MOST_CANDIDATES 16 /* columns for one purpose */

typedef struct {
    char *text;
    guint line;
} CsvSample;

typedef struct {
    int index; /* from 0; -1 for none */
    Heading heading;
} CsvColumn;

typedef struct {
    CsvColumn used;
    int letters; /* the column of its hemisphere, or -1 */
    /* Every column that it could be. The first `n_equal` are as good as each other. */
    CsvColumn candidates[CSV_MOST_CANDIDATES];
    guint n_candidates, n_equal;
} CsvAxis;

typedef struct {
    char separator;
    guint first_row;    /* of data, among the samples */
    const char *header; /* a sample's text, or NULL */
    GPtrArray *names;   /* the header's cells */
    CsvAxis axes[ROUTE_AXES];
    CsvColumn statuses[CSV_MOST_CANDIDATES]; /* which tell of a fix */
    guint n_statuses;
    RouteUnits units;
    gboolean x_first; /* the axes are known, not just the first two numbers */
} CsvLayout;

gboolean csv_find_layout(const GArray *samples, const RouteColumns *chosen, CsvLayout *layout,
                         GError **error);
void csv_layout_clear(CsvLayout *layout);
gboolean csv_is_comment(const char *text);
