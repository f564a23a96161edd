#include "engine/track/route/csv-cells.h"

#include <math.h>
#include <string.h>

#define LONGEST_NUMBER 63
#define MINUS_SIGN "\u2212"
#define FOOT 0.3048

static const char *const group_marks[] = {" ", "'", "\u00a0", "\u202f", "\u2019", NULL};
static const char *const paddings[] = {" ", "\u00a0", "\u202f", "°", "º", "\xb0", NULL};
static const char *const angle_marks[] = {" ", "°",      "º",      "\xb0",   "'",      "\"",
                                          ":", "\u2032", "\u2033", "\u2019", "\u201d", NULL};
static const char *const gaps[] = {"",     "-",   "?",    "\u2013", "\u2014", "na", "n/a",
                                   "#n/a", "nan", "null", "none",   "\\n",    NULL};

void csv_row_init(CsvRow *row)
{
    *row = (CsvRow){g_string_new(NULL), g_ptr_array_new()};
}

void csv_row_clear(CsvRow *row)
{
    g_string_free(row->text, TRUE);
    g_ptr_array_unref(row->cells);
}

static gboolean separates(char byte, char separator)
{
    return byte == separator || (separator == ' ' && byte == '\t');
}

/* Unquotes in place. Gives the next cell, or NULL after the last. */
static char *cut_cell(char *cell, char separator)
{
    char *from = cell, *to = cell;
    while (*from == ' ')
        from++;
    gboolean quoted = *from == '"';
    for (from += quoted; *from && (quoted || !separates(*from, separator)); from++) {
        if (quoted && *from == '"' && from[1] != '"')
            quoted = FALSE;
        else
            *to++ = *(from += quoted && *from == '"');
    }
    char *next = *from ? from + 1 : NULL;
    *to = '\0';
    return next;
}

void csv_row_split(CsvRow *row, const char *text, char separator)
{
    g_string_assign(row->text, text);
    g_ptr_array_set_size(row->cells, 0);
    for (char *cell = row->text->str, *next; cell; cell = next) {
        next = cut_cell(cell, separator);
        if (*g_strstrip(cell) || separator != ' ')
            g_ptr_array_add(row->cells, cell);
    }
}

const char *csv_cell(const CsvRow *row, int column)
{
    return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}

static gsize length_of_any(const char *text, const char *const *choices)
{
    for (; *text && *choices; choices++)
        if (*text == **choices && g_str_has_prefix(text, *choices))
            return strlen(*choices);
    return 0;
}

static gsize count_digits(const char *text)
{
    gsize n = 0;
    while (g_ascii_isdigit(text[n]))
        n++;
    return n;
}

/* Whether the point or comma at `at` groups thousands. `first` is the number's first digit. */
static gboolean groups_thousands(const char *first, const char *at, char mark)
{
    if (count_digits(at + 1) != 3 || *first == '0' || at == first || count_digits(first) > 3)
        return FALSE;
    gboolean more_marks = at[4] == '.' || at[4] == ',';
    gboolean repeated = at - first > 4 && at[-4] == *at;
    return more_marks || repeated || (mark && mark != *at);
}

/* Copies the digits as C writes them, and gives what follows them. */
static const char *copy_digits(const char *first, char *mark, char *plain)
{
    const char *at = first;
    gboolean whole = TRUE;
    for (int n = 0; n < LONGEST_NUMBER; at++) {
        if (g_ascii_isdigit(*at)) {
            plain[n++] = *at;
        } else if (whole && (*at == '.' || *at == ',')) {
            if (groups_thousands(first, at, *mark))
                continue;
            if (count_digits(at + 1) != 3 || *first == '0' || at - first > 3)
                *mark = *at;
            plain[n++] = '.';
            whole = FALSE;
        } else {
            gsize gap = whole && n ? length_of_any(at, group_marks) : 0;
            if (!gap || count_digits(at + gap) != 3)
                break;
            at += gap - 1;
        }
    }
    return at;
}

gboolean csv_is_gap(const char *cell)
{
    for (const char *const *gap = gaps; *gap && !g_ascii_isdigit(*cell); gap++)
        if (g_ascii_strcasecmp(cell, *gap) == 0)
            return TRUE;
    return FALSE;
}

char csv_hemisphere(const char *cell)
{
    static const char *const words[] = {"North", "South", "East", "West"};
    for (gsize i = 0; *cell && i < G_N_ELEMENTS(words); i++)
        if (cell[1] ? !g_ascii_strcasecmp(cell, words[i]) : g_ascii_toupper(*cell) == *words[i])
            return *words[i];
    return 0;
}

RouteAxis csv_axis_of(char hemisphere)
{
    return hemisphere == 'N' || hemisphere == 'S' ? ROUTE_Y : ROUTE_X;
}

static const char *skip_any(const char *text, const char *const *choices)
{
    for (gsize length; (length = length_of_any(text, choices));)
        text += length;
    return text;
}

/* Gives what follows the number, or NULL if there is none. */
static const char *read_unsigned(const char *text, char *mark, double *value)
{
    char plain[2 * LONGEST_NUMBER] = {0}, *end;
    const char *rest = copy_digits(text, mark, plain);
    gsize length = strlen(plain);
    if (*rest == 'e' || *rest == 'E')
        g_strlcat(plain, rest, sizeof plain);
    *value = g_ascii_strtod(plain, &end);
    return !length || end < plain + length ? NULL : rest + (end - plain - length);
}

/* Adds any minutes and seconds to whole degrees, and gives what follows them. */
static const char *read_minutes(const char *rest, char *mark, double *degrees)
{
    double last = *degrees;
    for (int share = 60; share <= 3600 && last == floor(last); share *= 60) {
        const char *digits = skip_any(rest, angle_marks);
        const char *after = digits > rest ? read_unsigned(digits, &(char){0}, &last) : NULL;
        if (!after || last > 60)
            break;
        *degrees += last / share;
        rest = after;
        if (memchr(digits, '.', after - digits))
            *mark = '.';
    }
    return skip_any(rest, angle_marks);
}

gboolean csv_number(const char *cell, char *mark, CsvNumber *number)
{
    char letter = g_ascii_isalpha(*cell) ? csv_hemisphere((const char[]){*cell, '\0'}) : 0;
    const char *start = letter ? skip_any(cell + 1, paddings) : cell;
    gsize sign = length_of_any(start, (const char *const[]){"-", MINUS_SIGN, "+", NULL});
    char seen = *mark;
    double value;
    const char *rest = read_unsigned(start + sign, &seen, &value);
    if (!rest)
        return FALSE;
    /* Without a degree sign or a letter, "12:30:05" is a time. */
    if (*rest && (letter || csv_hemisphere(rest + strlen(rest) - 1) || strstr(rest, "°") ||
                  strstr(rest, "º") || *rest == '\xb0'))
        rest = read_minutes(rest, &seen, &value);
    rest = skip_any(rest, paddings);
    gboolean feet = *rest && !g_ascii_strcasecmp(rest, "ft");
    gboolean metres = feet || (*rest && !g_ascii_strcasecmp(rest, "m"));
    if (letter ? *rest : *rest && !metres && !(letter = csv_hemisphere(rest)))
        return FALSE;
    gboolean negative = (sign && *start != '+') || letter == 'S' || letter == 'W';
    *number = (CsvNumber){(negative ? -value : value) * (feet ? FOOT : 1), letter, metres};
    *mark = seen;
    return TRUE;
}
