/* A row of CSV cut into cells, and a cell read as a number. */
#pragma once

#include "engine/track/route/route.h"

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

/* Blank, or a mark such as "NaN" or "n/a". */
gboolean csv_is_gap(const char *cell);
/* 'N', 'S', 'E' or 'W' if the cell is that letter or its word, and otherwise 0. */
char csv_hemisphere(const char *cell);
RouteAxis csv_axis_of(char hemisphere);

typedef struct {
    double value;    /* negative in the south and west */
    char hemisphere; /* or 0 */
    gboolean metres; /* the cell has a unit of its own */
} CsvNumber;

/*
 * Reads a decimal point or comma, grouped thousands, minutes and seconds, a unit, and a hemisphere
 * before or after. `mark` is the file's decimal mark, or 0 until a number has shown which it is: it
 * decides what "1,234" means.
 */
gboolean csv_number(const char *cell, char *mark, CsvNumber *number);
