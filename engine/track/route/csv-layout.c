#include "engine/track/route/csv-layout.h"

#include "engine/track/route/csv-columns.h"
#include "engine/track/route/reader.h"

#include <string.h>

#define MOST_COLUMNS 64 /* looked at, in a file with no header */
#define MOST_UNIT_ROWS 3

/* A space comes before a comma, which may be a decimal one. */
static const char separators[] = "\t;| ,";

typedef struct {
    const GArray *samples;
    const RouteColumns *wanted;
    CsvRow row;
    CsvTable table;
    CsvLayout *layout;
} Search;

gboolean csv_is_comment(const char *text)
{
    text += strspn(text, " \t\"");
    if (*text != '#')
        return FALSE;
    /* A spreadsheet's "#DIV/0!" or "#N/A" is a point gone wrong. */
    gsize word = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return !(word && (text[word + 1] == '!' || text[word + 1] == '?')) &&
           !g_str_has_prefix(text, "#N/A");
}

static const CsvSample *sample_at(const GArray *samples, guint index)
{
    return &g_array_index(samples, CsvSample, index);
}

static gboolean holds_number(const CsvRow *row, int column, CsvNumber *number)
{
    return csv_number(csv_cell(row, column), &(char){0}, number);
}

/* A bit for each column that holds a number. */
static guint64 numeric_columns(CsvRow *row, const char *text, char separator)
{
    guint64 columns = 0;
    CsvNumber number;
    csv_row_split(row, csv_is_comment(text) ? "" : text, separator);
    for (guint i = 0; i < MIN(row->cells->len, MOST_COLUMNS); i++)
        columns |= (guint64)holds_number(row, i, &number) << i;
    return columns;
}

static gboolean has_several(guint64 columns)
{
    return (columns & (columns - 1)) != 0;
}

/* The separator that cuts most rows into numbers, or 0. */
static char find_separator(const GArray *samples, CsvRow *row)
{
    char best = 0;
    guint most = 0;
    for (const char *separator = separators; *separator; separator++) {
        guint n = 0;
        for (guint i = 0; i < samples->len; i++)
            n += has_several(numeric_columns(row, sample_at(samples, i)->text, *separator));
        if (n > most) {
            most = n;
            best = *separator;
        }
    }
    return best;
}

static void split_header(CsvRow *row, const char *text, char separator)
{
    csv_row_split(row, text + strspn(text, "# "), separator);
}

/* Leaves the header's cells in the search's row. */
static void read_header(Search *search, const char *text, char separator)
{
    CsvTable *table = &search->table;
    split_header(&search->row, text, separator);
    g_array_set_size(table->headings, 0);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        table->chosen[axis] = CSV_ANY_COLUMN;
    for (guint i = 0; i < search->row.cells->len; i++) {
        const char *cell = csv_cell(&search->row, i);
        gboolean worded = cell[strspn(cell, "0123456789+-.,: ")] != '\0';
        Heading heading = worded ? heading_read(cell) : (Heading){.factor = 1};
        g_array_append_val(table->headings, heading);
        for (RouteAxis axis = 0; worded && axis < ROUTE_AXES; axis++) {
            const char *wanted = search->wanted->names[axis];
            if (wanted && table->chosen[axis] < 0 && !g_ascii_strcasecmp(cell, wanted))
                table->chosen[axis] = i;
        }
    }
}

/* A comment may part its names differently from the rows below it. Gives its separator, or 0. */
static char find_header(Search *search)
{
    CsvLayout *layout = search->layout;
    char of_data = layout->separator, of_header = 0;
    int best = 0;
    for (guint i = 0; i < search->samples->len; i++) {
        const char *text = sample_at(search->samples, i)->text;
        for (const char *separator = separators; *separator; separator++) {
            if (*separator != of_data && *separator == ' ' && strpbrk(text, "\t;|,"))
                continue;
            read_header(search, text, *separator);
            int score = 2 * csv_rate_headings(&search->table);
            score += score && *separator == of_data;
            if (score <= best)
                continue;
            best = score;
            of_header = *separator;
            layout->separator = of_data && csv_is_comment(text) ? of_data : *separator;
            layout->header = text;
            layout->first_row = i + 1;
        }
    }
    return of_header;
}

static guint64 numbers_in(Search *search, guint index)
{
    return numeric_columns(&search->row, sample_at(search->samples, index)->text,
                           search->layout->separator);
}

/* Loggers put units, and the like, in rows between the header and the numbers. */
static void read_unit_rows(Search *search)
{
    GArray *headings = search->table.headings;
    guint first = search->layout->first_row;
    for (guint i = first; i < MIN(first + MOST_UNIT_ROWS, search->samples->len); i++) {
        const char *text = sample_at(search->samples, i)->text;
        if (numbers_in(search, i))
            return;
        split_header(&search->row, text, search->layout->separator);
        guint n = search->row.cells->len;
        gboolean fits = csv_is_comment(text) ? n == headings->len : n > 1;
        for (guint j = 0; fits && j < MIN(n, headings->len); j++)
            heading_add_unit(&g_array_index(headings, Heading, j), csv_cell(&search->row, j));
    }
}

/* A row above the header may as well be a title, so only cells that are just a unit count. */
static void read_units_above(Search *search)
{
    GArray *headings = search->table.headings;
    if (!search->layout->header || search->layout->first_row < 2)
        return;
    split_header(&search->row, sample_at(search->samples, search->layout->first_row - 2)->text,
                 search->layout->separator);
    for (guint i = 0; search->row.cells->len == headings->len && i < headings->len; i++) {
        const char *cell = csv_cell(&search->row, i);
        Heading unit = heading_read(cell), *heading = &g_array_index(headings, Heading, i);
        if (unit.meaning == MEANS_NOTHING && unit.match == MATCH_WHOLE && unit.units &&
            !heading->units && !strpbrk(cell, "0123456789"))
            heading_add_unit(heading, cell);
    }
}

/* A VBOX log has minutes, with west positive, and names its columns in a section of their own. */
static void read_vbox_units(Search *search)
{
    guint first = search->layout->first_row;
    if (first < 2 || g_ascii_strncasecmp(sample_at(search->samples, first - 2)->text,
                                         "[column names]", strlen("[column names]")) != 0)
        return;
    for (guint i = 0; i < search->table.headings->len; i++) {
        Heading *heading = &g_array_index(search->table.headings, Heading, i);
        if (heading->meaning == MEANS_LATITUDE || heading->meaning == MEANS_LONGITUDE)
            heading_add_unit(heading, "minutes");
        if (heading->meaning == MEANS_LONGITUDE) {
            heading->factor = -heading->factor;
            heading->unit = "minutes west";
        }
    }
}

static void gather_rows(Search *search)
{
    CsvTable *table = &search->table;
    for (guint i = search->layout->first_row; i < search->samples->len; i++) {
        if (!has_several(numbers_in(search, i)) && search->row.cells->len <= MOST_COLUMNS)
            continue;
        while (table->headings->len < MIN(search->row.cells->len, MOST_COLUMNS))
            g_array_append_vals(table->headings, &(Heading){.factor = 1}, 1);
        g_array_append_val(table->rows, search->row);
        csv_row_init(&search->row);
    }
}

/* Those that the user named are known by now, and the rest are given by number. */
static gboolean settle_choices(Search *search, guint line, GError **error)
{
    CsvTable *table = &search->table;
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++) {
        const char *wanted = search->wanted->names[axis];
        guint64 number;
        if (!wanted || table->chosen[axis] >= 0)
            continue;
        if (axis == ROUTE_Z && !g_ascii_strcasecmp(wanted, ROUTE_NO_COLUMN))
            table->chosen[axis] = CSV_NO_COLUMN;
        else if (g_ascii_string_to_unsigned(wanted, 10, 1, MAX(table->headings->len, 1), &number,
                                            NULL))
            table->chosen[axis] = number - 1;
        else
            return fail_at_line(error, line, "there is no column \"%.40s\" among the file's %u",
                                wanted, table->headings->len);
    }
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        if (table->chosen[axis] >= 0 &&
            table->chosen[axis] == table->chosen[(axis + 1) % ROUTE_AXES])
            return fail_at_line(error, line, "column %d is chosen twice", table->chosen[axis] + 1);
    return TRUE;
}

/* Whether the column only numbers the rows. */
static gboolean counts_rows(const GArray *rows, int column)
{
    CsvNumber number;
    double last = 0;
    for (guint i = 0, n = 0; i < rows->len; i++) {
        if (!holds_number(&g_array_index(rows, CsvRow, i), column, &number))
            continue;
        if (n++ && number.value != last + 1)
            return FALSE;
        last = number.value;
    }
    return TRUE;
}

/* A header with one axis has misspelt the other, and guessing could mirror the road. */
static gboolean check_title(const Search *search, guint line, GError **error)
{
    static const char *const partners[] = {[MEANS_LONGITUDE] = "latitude",
                                           [MEANS_LATITUDE] = "longitude",
                                           [MEANS_EAST] = "y",
                                           [MEANS_NORTH] = "x"};
    const GPtrArray *names = search->layout->names;
    for (guint i = 0; i < names->len; i++) {
        const Heading *heading = &g_array_index(search->table.headings, Heading, i);
        if (!heading->meaning || heading->meaning > MEANS_NORTH || heading->match < MATCH_WHOLE)
            continue;
        g_autofree const char **others = g_new0(const char *, names->len);
        for (guint j = 0; j + 1 < names->len; j++)
            others[j] = names->pdata[j + (j >= i)];
        const char *near = nearest_word(partners[heading->meaning], others);
        return fail_at_line(error, line, "no column is named %s; the nearest is \"%.40s\"",
                            partners[heading->meaning], near ? near : "");
    }
    return TRUE;
}

/* The hemisphere that a coordinate of a file with no header carries, or that stands beside it. */
static char letter_of(const CsvRow *row, int column, gboolean before)
{
    CsvNumber number = {0};
    holds_number(row, column, &number);
    return number.hemisphere ? number.hemisphere
                             : csv_hemisphere(csv_cell(row, before ? column - 1 : column + 1));
}

/* Two numbers with letters for different axes are the coordinates, wherever they stand. */
static gboolean find_lettered(const CsvRow *row, const int *numbers, int n, CsvLayout *layout)
{
    for (int i = 0; i < 2 * (n - 1); i++) {
        const int *pair = &numbers[i % (n - 1)];
        char first = letter_of(row, pair[0], i >= n - 1);
        char second = letter_of(row, pair[1], i >= n - 1);
        if (!first || !second || csv_axis_of(first) == csv_axis_of(second))
            continue;
        if (pair[0] != layout->axes[ROUTE_X].used.index)
            layout->axes[ROUTE_Z].used.index = pair + 3 == numbers + n ? pair[2] : CSV_NO_COLUMN;
        layout->axes[csv_axis_of(first)].used.index = pair[0];
        layout->axes[csv_axis_of(second)].used.index = pair[1];
        return TRUE;
    }
    return FALSE;
}

static gboolean guess_axes(Search *search, guint line, GError **error)
{
    CsvLayout *layout = search->layout;
    const CsvTable *table = &search->table;
    guint64 columns = numbers_in(search, layout->first_row);
    int found[MOST_COLUMNS] = {0}, n = 0;
    for (int i = 0; i < MOST_COLUMNS; i++)
        if (columns >> i & 1)
            found[n++] = i;
    int first = n > 2 && counts_rows(table->rows, found[0]);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++) {
        /* Of more than three numbers, the third is as likely a width or a speed. */
        int column = axis < ROUTE_Z || n - first == ROUTE_AXES ? found[first + axis] : -1;
        gboolean other = column >= 0 && layout->names->len == search->row.cells->len &&
                         g_array_index(table->headings, Heading, column).meaning == MEANS_OTHER;
        if (other && axis < ROUTE_Z)
            return fail_at_line(error, line,
                                "no columns are named latitude and longitude, or x and y, and "
                                "\"%.40s\" is not a position",
                                (const char *)layout->names->pdata[column]);
        layout->axes[axis].used = (CsvColumn){other ? CSV_NO_COLUMN : column, {.factor = 1}};
    }
    layout->x_first = find_lettered(&search->row, found, n, layout);
    layout->units = layout->x_first ? ROUTE_LON_LAT : ROUTE_UNITS_UNKNOWN;
    if (table->chosen[ROUTE_Z] != CSV_ANY_COLUMN)
        layout->axes[ROUTE_Z].used.index = table->chosen[ROUTE_Z];
    return TRUE;
}

/* Sets the first row. Gives the row below their title, which is not a row of units under that. */
static guint find_first_numbers(Search *search)
{
    guint *first = &search->layout->first_row;
    while (!has_several(numbers_in(search, *first)))
        ++*first;
    guint n_cells = search->row.cells->len, below = *first;
    for (guint i = *first; i > 0 && i + MOST_UNIT_ROWS >= *first; i--) {
        read_header(search, sample_at(search->samples, i - 1)->text, search->layout->separator);
        const GArray *headings = search->table.headings;
        for (guint j = 0; headings->len == n_cells && j < n_cells; j++)
            if (g_array_index(headings, Heading, j).meaning != MEANS_NOTHING)
                below = i;
    }
    return below;
}

static gboolean search_layout(Search *search, GError **error)
{
    CsvLayout *layout = search->layout;
    layout->separator = find_separator(search->samples, &search->row);
    char of_header = find_header(search);
    if (!layout->separator)
        return fail_at_line(error, 1,
                            "found neither columns named latitude and longitude, or x and y, nor "
                            "rows of two numbers");
    guint below_title = of_header ? layout->first_row : find_first_numbers(search);
    const CsvSample *title =
        below_title ? sample_at(search->samples, below_title - 1) : &(CsvSample){"", 1};
    read_header(search, title->text, of_header ? of_header : layout->separator);
    for (guint i = 0; i < search->row.cells->len; i++)
        g_ptr_array_add(layout->names, g_strdup(csv_cell(&search->row, i)));
    read_unit_rows(search);
    read_units_above(search);
    read_vbox_units(search);
    gather_rows(search);
    if (!settle_choices(search, title->line, error))
        return FALSE;

    const int *chosen = search->table.chosen;
    if (csv_rate_headings(&search->table))
        csv_choose_axes(&search->table, layout);
    else if (of_header)
        return fail_at_line(error, title->line,
                            "the row of units shows that these columns are not positions");
    else if (chosen[ROUTE_X] >= 0 || chosen[ROUTE_Y] >= 0)
        return fail_at_line(error, title->line, "no column is named %s; choose that too",
                            chosen[ROUTE_X] < 0 ? "longitude or x" : "latitude or y");
    else if (!check_title(search, title->line, error) || !guess_axes(search, title->line, error))
        return FALSE;
    csv_choose_companions(&search->table, layout);
    return TRUE;
}

gboolean csv_find_layout(const GArray *samples, const RouteColumns *chosen, CsvLayout *layout,
                         GError **error)
{
    g_autoptr(GArray) headings = g_array_new(FALSE, FALSE, sizeof(Heading));
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CsvRow));
    g_array_set_clear_func(rows, (GDestroyNotify)csv_row_clear);
    *layout = (CsvLayout){.names = g_ptr_array_new_with_free_func(g_free)};
    Search search = {samples, chosen, .table = {headings, .rows = rows}, layout};
    csv_row_init(&search.row);
    gboolean found = search_layout(&search, error);
    csv_row_clear(&search.row);
    return found;
}

void csv_layout_clear(CsvLayout *layout)
{
    g_clear_pointer(&layout->names, g_ptr_array_unref);
}
