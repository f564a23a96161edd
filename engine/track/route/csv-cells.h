/* A row of CSV cut into cells, and a cell read as a number. */
#pragma once

#include <glib.h>

typedef struct {
    GString *text;
    GPtrArray *cells; /* in `text`, without their quotes and outer spaces */
} CsvRow;

void csv_row_init(CsvRow *row);
void csv_row_clear(CsvRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsvRow, csv_row_clear)

/* A space as `separator` stands for any run of white space. */
void csv_row_split(CsvRow *row, const char *text, char separator);
/* "" past the row's end, and for a negative column. */
const char *csv_cell(const CsvRow *row, int column);

/*
 * Reads a decimal point or comma, grouped thousands, and a unit or compass point after the number.
 * `mark` is the file's decimal mark, or 0 until a number has shown which it is: it decides what
 * "1,234" means.
 */
gboolean csv_number(const char *cell, char *mark, double *number);
