/* Which columns of a CSV file to read, by their headings and their first values. */
#pragma once

#include "engine/track/route/csv-cells.h"
#include "engine/track/route/csv-layout.h"

typedef struct {
    GArray *headings;       /* one for each column */
    int chosen[ROUTE_AXES]; /* by the user: from 0, or one of the two below */
    GArray *rows;           /* of CsvRow: the first that hold data */
} CsvTable;

#define CSV_NO_COLUMN (-1)
#define CSV_ANY_COLUMN (-2)

/* How well the headings name both axes; 0 if they lack one. It does not look at the rows. */
int csv_rate_headings(const CsvTable *table);
/* Sets the layout's axes and units. */
void csv_choose_axes(const CsvTable *table, CsvLayout *layout);
/* Finds the columns that tell of the axes' hemispheres and of the fix. */
void csv_choose_companions(const CsvTable *table, CsvLayout *layout);
