#include "engine/solid/lines.h"

#include "engine/solid/model.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\f\v"

gboolean lines_open(Lines *lines, GBytes *text, const char *file_name, GError **error)
{
    gsize length = 0;
    const char *bytes = g_bytes_get_data(text, &length);
    if (length > 0 && memchr(bytes, '\0', length)) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID, "%s: not UTF-8 text", file_name);
        return FALSE;
    }
    *lines = (Lines){.file_name = file_name, .next_number = 1, .words = g_ptr_array_new()};
    lines->text = lines->rest = g_utf8_make_valid(length > 0 ? bytes : "", (gssize)length);
    if (g_str_has_prefix(lines->text, BYTE_ORDER_MARK))
        lines->rest += strlen(BYTE_ORDER_MARK);
    return TRUE;
}

void lines_clear(Lines *lines)
{
    g_clear_pointer(&lines->text, g_free);
    g_clear_pointer(&lines->words, g_ptr_array_unref);
}

static char *cut_line(Lines *lines)
{
    char *line = lines->rest, *end = line + strcspn(line, "\r\n");
    lines->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->next_number++;
    *end = '\0';
    return line;
}

/* Returns whether the line is continued. */
static gboolean add_words(Lines *lines, char *line)
{
    for (line += strspn(line, BLANKS); *line && *line != '#'; line += strspn(line, BLANKS)) {
        char *word = line;
        line += strcspn(line, BLANKS);
        gboolean continued = line[-1] == '\\' && line[strspn(line, BLANKS)] == '\0';
        if (continued)
            line[-1] = '\0';
        if (*word)
            g_ptr_array_add(lines->words, word);
        if (continued)
            return TRUE;
        if (*line)
            *line++ = '\0';
    }
    return FALSE;
}

gboolean lines_next(Lines *lines)
{
    g_ptr_array_set_size(lines->words, 0);
    while (lines->words->len == 0 && *lines->rest) {
        lines->number = lines->next_number;
        while (add_words(lines, cut_line(lines)))
            ;
    }
    return lines->words->len > 0;
}

const char *lines_word(const Lines *lines, guint index)
{
    return index < lines->words->len ? g_ptr_array_index(lines->words, index) : "";
}

gboolean lines_word_is(const Lines *lines, guint index, const char *word)
{
    return g_ascii_strcasecmp(lines_word(lines, index), word) == 0;
}

char *lines_join(const Lines *lines, guint first)
{
    GString *name = g_string_new(lines_word(lines, first));
    for (guint i = first + 1; i < lines->words->len; i++)
        g_string_append(g_string_append_c(name, ' '), lines_word(lines, i));
    return g_string_free(name, FALSE);
}

gboolean lines_numbers(const Lines *lines, guint first, guint count, double *numbers,
                       GError **error)
{
    if (lines->words->len < first + count)
        return lines_fail(lines, error, "\"%s\" needs %u numbers", lines_word(lines, 0), count);
    for (guint i = 0; i < count; i++) {
        const char *word = lines_word(lines, first + i);
        char *end = NULL;
        numbers[i] = g_ascii_strtod(word, &end);
        if (*end || isnan(numbers[i]))
            return lines_fail(lines, error, "\"%.40s\" is not a number%s", word,
                              *end == ',' ? "; write decimals with a point" : "");
        if (fabs(numbers[i]) > SOLID_MAX_COORDINATE)
            return lines_fail(lines, error, "%.40s is beyond the limit of %.0f", word,
                              SOLID_MAX_COORDINATE);
    }
    return TRUE;
}

gboolean lines_fail(const Lines *lines, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* A quoted word may have been cut inside a character. */
    g_autofree char *text = g_utf8_make_valid(cause, -1);
    g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID, "%s:%u: %s", lines->file_name,
                lines->number, text);
    return FALSE;
}
