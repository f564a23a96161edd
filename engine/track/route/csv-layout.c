#include "engine/track/route/csv-layout.h"

#include "engine/track/route/csv-cells.h"
#include "engine/track/route/reader.h"

#include <string.h>

#define MOST_COLUMNS 64 /* looked at, in a file with no header */

/* A space comes before a comma, which may be a decimal one. */
static const char separators[] = "\t;| ,";

typedef enum {
    LONGITUDE,
    LATITUDE,
    EAST,
    NORTH,
    HEIGHT,
    N_MEANINGS
} Meaning;

static const char *const names[N_MEANINGS] = {
    [LONGITUDE] = " longitude lon lng long longitud longitudine laengengrad längengrad gpslon ",
    [LATITUDE] = " latitude lat latitud latitudine breitengrad gpslat ",
    [EAST] = " x east easting eastings posx xpos xcoord ",
    [NORTH] = " y north northing northings posy ypos ycoord ",
    [HEIGHT] = " z ele elev elevation alt altitude height altitud höhe hoehe posz zpos zcoord ",
};

static const struct {
    const char *words;
    RouteUnits units;
    double factor;
} unit_names[] = {
    {" m metre metres meter meters ", ROUTE_METRES, 1},
    {" km ", ROUTE_METRES, 1000},
    {" cm ", ROUTE_METRES, 0.01},
    {" mm ", ROUTE_METRES, 0.001},
    {" ft feet foot ", ROUTE_METRES, 0.3048},
    {" deg degree degrees dd ° ", ROUTE_LON_LAT, 1},
    {" rad radians ", ROUTE_LON_LAT, 180 / G_PI},
    {" semicircles ", ROUTE_LON_LAT, 180.0 / 0x80000000U},
};

typedef struct {
    int column;
    int score; /* 0 if there is none; "lat" beats "gps lat", which beats "lat error" */
    RouteUnits units;
    double factor;
} Heading;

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

static gboolean is_among(const char *word, const char *words)
{
    gsize length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if (at[-1] == ' ' && at[length] == ' ')
            return TRUE;
    return FALSE;
}

static gboolean read_unit(const char *word, Heading *heading)
{
    for (gsize i = 0; i < G_N_ELEMENTS(unit_names); i++) {
        if (is_among(word, unit_names[i].words)) {
            heading->units = unit_names[i].units;
            heading->factor = unit_names[i].factor;
            return TRUE;
        }
    }
    return FALSE;
}

/* "LatitudeDegrees" and "x_m" are two words each. */
static GStrv words_of(const char *cell)
{
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = cell; *at; at++) {
        if (at > cell && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_c(spaced, ' ');
        g_string_append_c(spaced, g_ascii_isalnum(*at) || *at & 0x80 ? g_ascii_tolower(*at) : ' ');
    }
    return g_strsplit(spaced->str, " ", -1);
}

static void read_heading(const char *cell, int column, Heading *best)
{
    if (strpbrk(cell, ",;\t|") && !strpbrk(cell, "(["))
        return;
    g_auto(GStrv) words = words_of(cell);
    Heading heading = {column, 3, ROUTE_UNITS_UNKNOWN, 1};
    Meaning found = N_MEANINGS;
    for (char **word = words; *word; word++) {
        if (!**word || read_unit(*word, &heading))
            continue;
        Meaning meaning = 0;
        while (meaning < N_MEANINGS && !is_among(*word, names[meaning]))
            meaning++;
        if (meaning == N_MEANINGS)
            heading.score = MIN(heading.score, found == N_MEANINGS ? 2 : 1);
        found = MIN(found, meaning);
    }
    if (found < N_MEANINGS && heading.score > best[found].score)
        best[found] = heading;
}

static void read_headings(CsvRow *row, const char *text, char separator, Heading *headings)
{
    csv_row_split(row, text + strspn(text, "# "), separator);
    for (guint i = 0; i < row->cells->len; i++)
        read_heading(csv_cell(row, i), i, headings);
}

/* How much the row looks like a header; 0 if it lacks an axis. */
static int read_header(CsvRow *row, const char *text, CsvLayout *layout)
{
    Heading found[N_MEANINGS] = {0};
    read_headings(row, text, layout->separator, found);
    gboolean degrees = found[LONGITUDE].score && found[LATITUDE].score &&
                       (found[LONGITUDE].score > 1 || !found[EAST].score);
    Heading axes[] = {found[degrees ? LONGITUDE : EAST], found[degrees ? LATITUDE : NORTH],
                      found[HEIGHT]};
    for (int axis = 0; axis < CSV_AXES; axis++) {
        layout->columns[axis] = axes[axis].score ? axes[axis].column : -1;
        layout->factors[axis] = axes[axis].factor;
    }
    layout->units = degrees ? ROUTE_LON_LAT : axes[CSV_X].units;
    layout->header = text;
    layout->n_columns = row->cells->len;
    return axes[CSV_X].score * axes[CSV_Y].score;
}

static const CsvSample *sample_at(const GArray *samples, guint index)
{
    return &g_array_index(samples, CsvSample, index);
}

static gboolean holds_number(const CsvRow *row, int column, double *number)
{
    char mark = 0;
    return csv_number(csv_cell(row, column), &mark, number);
}

/* A bit for each column that holds a number. */
static guint64 numeric_columns(CsvRow *row, const char *text, char separator)
{
    guint64 columns = 0;
    double number;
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

/* A comment may part its names differently from the rows below it. */
static gboolean find_header(const GArray *samples, CsvRow *row, char of_data, CsvLayout *layout)
{
    int best = 0;
    for (guint i = 0; i < samples->len; i++) {
        const char *text = sample_at(samples, i)->text;
        for (const char *separator = separators; *separator; separator++) {
            if (*separator != of_data && *separator == ' ' && strpbrk(text, "\t;|,"))
                continue;
            CsvLayout tried = {.separator = *separator, .first_row = i + 1};
            int score = 2 * read_header(row, text, &tried);
            score += score && *separator == of_data;
            if (of_data && csv_is_comment(text))
                tried.separator = of_data;
            if (score > best) {
                best = score;
                *layout = tried;
            }
        }
    }
    return best > 0;
}

/* Whether the column only numbers the rows. */
static gboolean counts_rows(const GArray *samples, CsvRow *row, const CsvLayout *layout, int column)
{
    double number, last = 0;
    guint n = 0;
    for (guint i = layout->first_row; i < samples->len; i++) {
        csv_row_split(row, sample_at(samples, i)->text, layout->separator);
        if (!holds_number(row, column, &number))
            continue;
        if (n++ && number != last + 1)
            return FALSE;
        last = number;
    }
    return TRUE;
}

/* A header with one axis has misspelt the other, and guessing could mirror the road. */
static gboolean check_title(const CsvSample *title, CsvRow *row, char separator, GError **error)
{
    static const char *const partners[] = {"latitude", "longitude", "y", "x"};
    Heading found[N_MEANINGS] = {0};
    read_headings(row, title->text, separator, found);
    for (Meaning meaning = 0; meaning < HEIGHT; meaning++) {
        if (found[meaning].score < 3)
            continue;
        g_ptr_array_remove_index(row->cells, found[meaning].column);
        g_ptr_array_add(row->cells, NULL);
        const char *near = nearest_word(partners[meaning], (const char *const *)row->cells->pdata);
        return fail_at_line(error, title->line, "no column is named %s; the nearest is \"%.40s\"",
                            partners[meaning], near ? near : "");
    }
    return TRUE;
}

static gboolean guess_columns(const GArray *samples, CsvRow *row, CsvLayout *layout, GError **error)
{
    guint64 columns = 0;
    for (; !has_several(columns); layout->first_row++)
        columns =
            numeric_columns(row, sample_at(samples, layout->first_row)->text, layout->separator);
    if (--layout->first_row &&
        !check_title(sample_at(samples, layout->first_row - 1), row, layout->separator, error))
        return FALSE;
    int found[MOST_COLUMNS] = {0}, n = 0;
    for (int i = 0; i < MOST_COLUMNS; i++)
        if (columns >> i & 1)
            found[n++] = i;
    int first = n > 2 && counts_rows(samples, row, layout, found[0]);
    /* Of more than three numbers, the third is as likely a width or a speed. */
    for (int axis = 0; axis < CSV_AXES; axis++) {
        layout->columns[axis] = axis < CSV_Z || n - first == CSV_AXES ? found[first + axis] : -1;
        layout->factors[axis] = 1;
    }
    return TRUE;
}

gboolean csv_find_layout(const GArray *samples, CsvLayout *layout, GError **error)
{
    g_auto(CsvRow) row;
    csv_row_init(&row);
    *layout = (CsvLayout){.separator = find_separator(samples, &row)};
    if (find_header(samples, &row, layout->separator, layout))
        return TRUE;
    if (layout->separator)
        return guess_columns(samples, &row, layout, error);
    return fail_at_line(error, 1,
                        "found neither columns named latitude and longitude, or x and y, nor rows "
                        "of two numbers");
}
