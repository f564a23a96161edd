/* CSV as people and spreadsheets save it. */
#include "engine/track/route/csv-columns.h"
#include "engine/track/route/csv-describe.h"
#include "engine/track/route/reader.h"

#include <math.h>
#include <string.h>

#define FEWEST_SATELLITES 3
#define SAME_DEGREES 2e-6 /* between two columns that differ only in rounding */
#define SAME_METRES 0.6

typedef struct {
    RouteReader *reader;
    CsvLayout layout;
    CsvRow row;
    char mark;
    guint n_points, n_blank;
    CsvFindings found;
    guint north_south_line; /* the first whose latitude has a letter */
    gboolean tells_east_west;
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

static const char *cell_of(const Csv *csv, RouteAxis axis)
{
    return csv_cell(&csv->row, csv->layout.axes[axis].used.index);
}

/* In metres or degrees. */
static gboolean read_cell(Csv *csv, const CsvColumn *column, int letters, CsvNumber *number)
{
    if (!csv_number(csv_cell(&csv->row, column->index), &csv->mark, number))
        return FALSE;
    if (!number->metres)
        number->value *= column->heading.factor;
    if (!number->hemisphere)
        number->hemisphere = csv_hemisphere(csv_cell(&csv->row, letters));
    if (!number->hemisphere)
        number->hemisphere = column->heading.hemisphere;
    if (number->hemisphere == 'S' || number->hemisphere == 'W')
        number->value = -fabs(number->value);
    return TRUE;
}

static gboolean read_number(Csv *csv, RouteAxis axis, guint line, CsvNumber *number, GError **error)
{
    const CsvAxis *from = &csv->layout.axes[axis];
    if (!read_cell(csv, &from->used, from->letters, number))
        return fail_at_line(error, line, "\"%.40s\" in column %d is not a decimal number",
                            cell_of(csv, axis), from->used.index + 1);
    if (number->hemisphere && csv->layout.x_first && csv_axis_of(number->hemisphere) != axis)
        return fail_at_line(error, line, "the hemisphere %c does not go with column %d, the %s",
                            number->hemisphere, from->used.index + 1,
                            route_axis_name(axis, csv->layout.units));
    return TRUE;
}

/* There is nothing to ask about one height in both metres and feet, or about an empty column. */
static void compare_equals(Csv *csv, RouteAxis axis)
{
    const CsvAxis *from = &csv->layout.axes[axis];
    CsvNumber used = {0}, other;
    if (from->n_equal < 2 || csv->found.disputed[axis])
        return;
    read_cell(csv, &from->used, CSV_NO_COLUMN, &used);
    double same = axis == ROUTE_Z || csv->layout.units == ROUTE_METRES ? SAME_METRES : SAME_DEGREES;
    for (guint i = 1; i < from->n_equal; i++)
        csv->found.disputed[axis] |= read_cell(csv, &from->candidates[i], CSV_NO_COLUMN, &other) &&
                                     other.value != 0 && fabs(other.value - used.value) > same;
}

static gboolean is_cut_at_decimal_commas(const Csv *csv)
{
    return csv->layout.header && csv->layout.separator == ',' && csv->mark != '.' &&
           g_ascii_isdigit(*csv_cell(&csv->row, csv->layout.names->len)) &&
           !strchr(cell_of(csv, ROUTE_X), '.');
}

static double unpack_minutes(double packed)
{
    return trunc(packed / 100) + fmod(packed, 100) / 60;
}

/* NMEA's ddmm.mm is known by its letters, and by being too large for degrees from the start. */
static gboolean is_packed(const Csv *csv, CsvNumber x, CsvNumber y)
{
    const RouteLine *line = route_line(csv->reader->route, 0);
    const RoutePoint *last =
        line->points->len ? &g_array_index(line->points, RoutePoint, line->points->len - 1) : NULL;
    return x.hemisphere && y.hemisphere && fmod(fabs(x.value), 100) < 60 &&
           fmod(fabs(y.value), 100) < 60 && (fabs(x.value) > 360 || fabs(y.value) >= 100) &&
           (!last || (last->x == 0 && last->y == 0));
}

static gboolean read_point(Csv *csv, guint line, GError **error)
{
    CsvNumber x, y, z = {.value = NAN};
    if (is_cut_at_decimal_commas(csv))
        return fail_at_line(error, line,
                            "the row has more cells than the header; with decimal commas, put "
                            "semicolons between the columns");
    if (!read_number(csv, ROUTE_X, line, &x, error) ||
        !read_number(csv, ROUTE_Y, line, &y, error) ||
        !(csv_is_gap(cell_of(csv, ROUTE_Z)) || read_number(csv, ROUTE_Z, line, &z, error)))
        return FALSE;
    if (y.hemisphere && !csv->north_south_line && csv->layout.axes[ROUTE_Y].letters >= 0)
        csv->north_south_line = line;
    csv->tells_east_west |= x.hemisphere || x.value < 0 || strchr(cell_of(csv, ROUTE_X), '+');
    csv->found.packed = csv->found.packed || is_packed(csv, x, y);
    RoutePoint point = {csv->found.packed ? unpack_minutes(x.value) : x.value,
                        csv->found.packed ? unpack_minutes(y.value) : y.value, z.value};
    if (!reader_check_point(csv->reader, point, csv->layout.units == ROUTE_LON_LAT, line, error))
        return FALSE;
    reader_add_point(csv->reader, point);
    csv->n_points++;
    return TRUE;
}

static gboolean says_no_fix(const char *cell, Meaning meaning)
{
    CsvNumber number;
    if (csv_number(cell, &(char){0}, &number))
        return meaning != MEANS_STATUS &&
               number.value < (meaning == MEANS_SATELLITES ? FEWEST_SATELLITES : 1);
    g_autofree char *word = g_strdelimit(g_ascii_strdown(cell, -1), " _", '-');
    return g_str_has_prefix(word, "no-fix") ||
           is_among(word, " nofix none no n false invalid not-valid void v lost searching ");
}

typedef enum {
    FIX_FOUND,
    FIX_DOUBTED, /* by a column that has never said otherwise, and may just be unused */
    FIX_LOST
} FixStatus;

static FixStatus read_fix(Csv *csv)
{
    FixStatus fix = FIX_FOUND;
    for (guint i = 0; i < csv->layout.n_statuses; i++) {
        const CsvColumn *status = &csv->layout.statuses[i];
        const char *cell = csv_cell(&csv->row, status->index);
        if (says_no_fix(cell, status->heading.meaning)) {
            fix = MAX(fix, csv->found.had_fix[i] ? FIX_LOST : FIX_DOUBTED);
            csv->found.doubted[i] = TRUE;
        } else if (!csv->found.had_fix[i] && !csv_is_gap(cell)) {
            csv->found.had_fix[i] = TRUE;
            if (csv->found.doubted[i])
                reader_drop_unfixed(csv->reader, 0);
        }
    }
    return fix;
}

static gboolean take_point(Csv *csv, guint line, GError **error)
{
    if (csv->words) {
        g_propagate_error(error, g_steal_pointer(&csv->words));
        return FALSE;
    }
    FixStatus fix = read_fix(csv);
    if (fix != FIX_LOST && read_point(csv, line, fix == FIX_FOUND ? error : NULL))
        return TRUE;
    route_line(csv->reader->route, 0)->changes.n_unfixed++;
    return fix != FIX_FOUND;
}

/* RaceChrono names each column's source, as in "100: gps". */
static gboolean is_words(const char *cell)
{
    return !*cell || strstr(cell, ": ") ||
           (!strchr("0123456789+-.", *cell) && !csv_is_gap(cell) &&
            !csv_number(cell, &(char){0}, &(CsvNumber){0}));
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
    const char *x = cell_of(csv, ROUTE_X), *y = cell_of(csv, ROUTE_Y);
    /* A first column of labels, such as "#12", does not make a comment. */
    if (csv_is_comment(text) &&
        (!csv->layout.axes[ROUTE_X].used.index || !csv->layout.axes[ROUTE_Y].used.index ||
         is_words(x) || is_words(y)))
        return TRUE;
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        compare_equals(csv, axis);
    if (csv_is_gap(x) && csv_is_gap(y)) {
        /* Not the rows of units and sources, which hold no numbers. */
        csv->n_blank += csv->n_points || strpbrk(text, "0123456789");
        return TRUE;
    }
    if (!is_total(csv) && !(is_words(x) && is_words(y)) && strpbrk(text, "0123456789nN"))
        return take_point(csv, line, error);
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
    CsvNumber number;
    for (guint i = csv->layout.first_row; i < samples->len && !csv->mark; i++) {
        csv_row_split(&csv->row, g_array_index(samples, CsvSample, i).text, csv->layout.separator);
        for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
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

/* A file that keeps latitude's sign in a column of letters has no sign in its longitudes either. */
static gboolean check_east_west(const Csv *csv, GError **error)
{
    const CsvAxis *axes = csv->layout.axes;
    return !csv->north_south_line || csv->tells_east_west ||
           fail_at_line(error, csv->north_south_line,
                        "column %d says north or south, but none says east or west, and the wrong "
                        "guess would mirror the road; head column %d \"lon (°E)\" or \"lon (°W)\"",
                        axes[ROUTE_Y].letters + 1, axes[ROUTE_X].used.index + 1);
}

static void describe(const Csv *csv, Route *route)
{
    route->units = csv->layout.units;
    route->x_first = csv->layout.x_first;
    csv_describe_columns(&csv->layout, &csv->found, route);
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
                    csv_find_layout(samples, &reader->columns, &csv.layout, error) &&
                    reader_start_line(reader, 1, error) &&
                    read_points(&csv, samples, text, error) && check_east_west(&csv, error);
    if (read)
        describe(&csv, reader->route);
    csv_layout_clear(&csv.layout);
    csv_row_clear(&csv.row);
    g_clear_error(&csv.words);
    return read;
}
