#include "engine/track/route/csv-cells.h"

#include <string.h>

#define LONGEST_NUMBER 63
#define MINUS_SIGN "\u2212"
#define FOOT 0.3048

static const char *const group_marks[] = {" ", "'", "\u00a0", "\u202f", "\u2019", NULL};
static const char *const paddings[] = {" ", "\u00a0", "\u202f", "°", "\xb0", NULL};

static const struct {
    const char *text;
    double factor;
} suffixes[] = {{"", 1}, {"m", 1}, {"ft", FOOT}, {"N", 1}, {"E", 1}, {"S", -1}, {"W", -1}};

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

gboolean csv_number(const char *cell, char *mark, double *number)
{
    gsize sign = length_of_any(cell, (const char *const[]){"-", MINUS_SIGN, "+", NULL});
    char plain[2 * LONGEST_NUMBER] = {0}, seen = *mark, *end;
    const char *rest = copy_digits(cell + sign, &seen, plain);
    gsize length = strlen(plain);
    if (*rest == 'e' || *rest == 'E')
        g_strlcat(plain, rest, sizeof plain);
    double value = g_ascii_strtod(plain, &end);
    if (!length || end < plain + length)
        return FALSE;
    rest += end - plain - length;
    while (length_of_any(rest, paddings))
        rest += length_of_any(rest, paddings);
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        if (g_ascii_strcasecmp(rest, suffixes[i].text) == 0) {
            *number = (sign && *cell != '+' ? -value : value) * suffixes[i].factor;
            *mark = seen;
            return TRUE;
        }
    }
    return FALSE;
}
