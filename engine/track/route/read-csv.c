/* CSV as people and spreadsheets save it. */
#include "engine/track/route/csv-cells.h"
#include "engine/track/route/csv-layout.h"
#include "engine/track/route/reader.h"

#include <math.h>
#include <string.h>

static const char *const gaps[] = {"",     "-",   "?",    "\u2013", "\u2014", "na", "n/a",
                                   "#n/a", "nan", "null", "none",   "\\n",    NULL};

typedef struct {
    RouteReader *reader;
    CsvLayout layout;
    CsvRow row;
    char mark;
    guint n_points, n_blank;
    GError *words; /* about a row of words: a footer, unless points follow it */
    guint words_line;
} Csv;

/* A line, or several if a quoted cell runs over them. */
static gboolean read_row(RouteReader *reader, GString *text, GError **error)
{
    guint line = reader->line;
    gboolean quoted = FALSE, may_open = TRUE;
    g_string_truncate(text, 0);
    for (int byte; (byte = reader_take(reader)) != EOF;) {
        if ((byte == '\n' || byte == '\r') && !quoted)
            break;
        if (!byte)
            return fail_at_line(error, line, "this is not UTF-8 text; save it as CSV in UTF-8");
        if (text->len == ROUTE_MAX_ROW)
            return fail_at_line(error, line, "the row is longer than the limit of %d bytes%s",
                                ROUTE_MAX_ROW, quoted ? "; is a closing quote missing?" : "");
        gboolean toggles = byte == '"' && (quoted || may_open) && text->str[0] != '#';
        quoted ^= toggles;
        may_open = toggles || byte == ',' || byte == ';' || byte == '\t' || byte == '|' ||
                   (may_open && byte == ' ');
        g_string_append_c(text, byte);
    }
    return !quoted || fail_at_line(error, line, "a quote is never closed");
}

static gboolean is_blank(const char *text)
{
    return !text[strspn(text, " \t,;|\"\x1a")];
}

static gboolean is_gap(const char *cell)
{
    for (const char *const *gap = gaps; *gap; gap++)
        if (g_ascii_strcasecmp(cell, *gap) == 0)
            return TRUE;
    return FALSE;
}

static const char *cell_of(const Csv *csv, int axis)
{
    return csv_cell(&csv->row, csv->layout.columns[axis]);
}

static gboolean read_number(Csv *csv, int axis, guint line, double *number, GError **error)
{
    const char *cell = cell_of(csv, axis);
    if (!csv_number(cell, &csv->mark, number))
        return fail_at_line(error, line, "\"%.40s\" in column %d is not a decimal number", cell,
                            csv->layout.columns[axis] + 1);
    *number *= csv->layout.factors[axis];
    return TRUE;
}

static gboolean is_cut_at_decimal_commas(const Csv *csv)
{
    return csv->layout.header && csv->layout.separator == ',' && csv->mark != '.' &&
           g_ascii_isdigit(*csv_cell(&csv->row, csv->layout.n_columns)) &&
           !strchr(cell_of(csv, CSV_X), '.');
}

static gboolean read_point(Csv *csv, guint line, GError **error)
{
    RoutePoint point = {.z = NAN};
    if (csv->words) {
        g_propagate_error(error, g_steal_pointer(&csv->words));
        return FALSE;
    }
    if (is_cut_at_decimal_commas(csv))
        return fail_at_line(error, line,
                            "the row has more cells than the header; with decimal commas, put "
                            "semicolons between the columns");
    if (!read_number(csv, CSV_X, line, &point.x, error) ||
        !read_number(csv, CSV_Y, line, &point.y, error) ||
        !(is_gap(cell_of(csv, CSV_Z)) || read_number(csv, CSV_Z, line, &point.z, error)) ||
        !reader_check_point(csv->reader, point, csv->layout.units == ROUTE_LON_LAT, line, error))
        return FALSE;
    reader_add_point(csv->reader, point);
    csv->n_points++;
    return TRUE;
}

static gboolean is_words(const char *cell)
{
    return !*cell || (!strchr("0123456789+-.", *cell) && !is_gap(cell));
}

static gboolean is_total(const Csv *csv)
{
    const char *first = csv_cell(&csv->row, 0);
    return g_ascii_strncasecmp(first, "total", 5) == 0 || g_ascii_strcasecmp(first, "sum") == 0;
}

static gboolean take_row(Csv *csv, const char *text, guint line, GError **error)
{
    if (is_blank(text) || g_strcmp0(text, csv->layout.header) == 0)
        return TRUE;
    csv_row_split(&csv->row, text, csv->layout.separator);
    const char *x = cell_of(csv, CSV_X), *y = cell_of(csv, CSV_Y);
    /* A first column of labels, such as "#12", does not make a comment. */
    if (csv_is_comment(text) &&
        (!csv->layout.columns[CSV_X] || !csv->layout.columns[CSV_Y] || is_words(x) || is_words(y)))
        return TRUE;
    if (!*x && !*y) {
        csv->n_blank++;
        return TRUE;
    }
    if (!is_total(csv) && !(is_words(x) && is_words(y)) && strpbrk(text, "0123456789nN"))
        return read_point(csv, line, error);
    if (csv->n_points && !csv->words) {
        csv->words_line = line;
        fail_at_line(&csv->words, line, "\"%.40s\" is not a point", text);
    }
    return TRUE;
}

static void clear_sample(gpointer sample)
{
    g_free(((CsvSample *)sample)->text);
}

static gboolean read_samples(RouteReader *reader, GString *text, GArray *samples, GError **error)
{
    while (samples->len < CSV_SAMPLE_ROWS && reader_peek(reader) != EOF) {
        guint line = reader->line;
        if (!read_row(reader, text, error))
            return FALSE;
        if (!is_blank(text->str))
            g_array_append_vals(samples, &(CsvSample){g_strdup(text->str), line}, 1);
    }
    return TRUE;
}

static void learn_decimal_mark(Csv *csv, const GArray *samples)
{
    double number;
    for (guint i = csv->layout.first_row; i < samples->len && !csv->mark; i++) {
        csv_row_split(&csv->row, g_array_index(samples, CsvSample, i).text, csv->layout.separator);
        for (int axis = 0; axis < CSV_AXES; axis++)
            csv_number(cell_of(csv, axis), &csv->mark, &number);
    }
}

static gboolean read_points(Csv *csv, const GArray *samples, GString *text, GError **error)
{
    learn_decimal_mark(csv, samples);
    for (guint i = csv->layout.first_row; i < samples->len; i++) {
        const CsvSample *sample = &g_array_index(samples, CsvSample, i);
        if (!take_row(csv, sample->text, sample->line, error))
            return FALSE;
    }
    while (reader_peek(csv->reader) != EOF) {
        guint line = csv->reader->line;
        if (!read_row(csv->reader, text, error) || !take_row(csv, text->str, line, error))
            return FALSE;
    }
    return TRUE;
}

static void describe(const Csv *csv, Route *route)
{
    const int *columns = csv->layout.columns;
    route->units = csv->layout.units;
    route->x_first = csv->layout.header != NULL;
    if (!csv->layout.header)
        g_ptr_array_add(
            route->notes,
            g_strdup_printf(
                "No header names the coordinates, so they are from columns %d and %d%s.",
                columns[CSV_X] + 1, columns[CSV_Y] + 1,
                columns[CSV_Z] < 0 ? "" : ", and elevation from the next"));
    if (csv->n_blank)
        g_ptr_array_add(route->notes,
                        g_strdup_printf("Rows with no coordinates, left out: %u.", csv->n_blank));
    if (csv->words)
        g_ptr_array_add(route->notes,
                        g_strdup_printf("The text from line %u on was left out.", csv->words_line));
}

gboolean read_csv(RouteReader *reader, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(CsvSample));
    g_array_set_clear_func(samples, clear_sample);
    Csv csv = {.reader = reader};
    csv_row_init(&csv.row);
    gboolean read = read_samples(reader, text, samples, error) &&
                    csv_find_layout(samples, &csv.layout, error) &&
                    reader_start_line(reader, 1, error) && read_points(&csv, samples, text, error);
    describe(&csv, reader->route);
    csv_row_clear(&csv.row);
    g_clear_error(&csv.words);
    return read;
}
