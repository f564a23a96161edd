/* The columns of a CSV file that were read, and those that could have been, in words. */
#pragma once

#include "engine/track/route/csv-layout.h"

/* What only reading the rows can show. */
typedef struct {
    gboolean packed; /* degrees and minutes run together, as in 4630.25 */
    gboolean had_fix[CSV_MOST_CANDIDATES], doubted[CSV_MOST_CANDIDATES]; /* by each status column */
    gboolean disputed[ROUTE_AXES]; /* columns that are equally good have differed */
} CsvFindings;

/* Sets the route's columns, candidates and questions. */
void csv_describe_columns(const CsvLayout *layout, const CsvFindings *found, Route *route);
