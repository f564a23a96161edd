#include "engine/solid/lines.h"

#include "engine/base/input.h"
#include "engine/base/path.h"
#include "engine/solid/model.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

gboolean lines_open(Lines *lines, GBytes *text, const char *file_name, GError **error)
{
    gsize length = 0;
    const char *bytes = g_bytes_get_data(text, &length);
    if (length > 0 && memchr(bytes, '\0', length)) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID, "not plain text; save it as UTF-8");
        return path_prefix_error(error, file_name);
    }
    *lines = (Lines){.file_name = file_name, .next_number = 1, .words = g_ptr_array_new()};
    lines->text = lines->rest = g_strndup(length > 0 ? bytes : "", length);
    if (g_str_has_prefix(lines->text, BYTE_ORDER_MARK))
        lines->rest += strlen(BYTE_ORDER_MARK);
    return TRUE;
}

gboolean lines_open_file(Lines *lines, const char *path, GError **error)
{
    g_autoptr(GBytes) text = solid_read_file(path, SOLID_MAX_FILE_BYTES, error);
    return text && lines_open(lines, text, path, error);
}

void lines_clear(Lines *lines)
{
    g_clear_pointer(&lines->text, g_free);
    g_clear_pointer(&lines->words, g_ptr_array_unref);
}

const char *lines_heading(const Lines *lines)
{
    const char *start = lines->rest + strspn(lines->rest, LINES_BLANKS "\r\n");
    return *start == '#' ? start + strspn(start, LINES_BLANKS "#\r\n") : NULL;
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
    for (line += strspn(line, LINES_BLANKS); *line && *line != '#';
         line += strspn(line, LINES_BLANKS)) {
        char *word = line;
        line += strcspn(line, LINES_BLANKS);
        gboolean continued = line[-1] == '\\' && line[strspn(line, LINES_BLANKS)] == '\0';
        if (continued)
            line[-1] = '\0';
        if (*word)
            g_ptr_array_add(lines->words, word);
        if (continued)
            return TRUE;
        if (*line)
            *line++ = '\0';
    }
    lines->comment = line;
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

char *lines_name(const Lines *lines, guint first)
{
    GString *name = g_string_new(NULL);
    for (guint i = first; i < lines->words->len; i++)
        g_string_append_c(g_string_append(name, lines_word(lines, i)), ' ');
    /* "Material #25" is a name with no comment. */
    if (*lines->comment && g_ascii_isdigit(lines->comment[1]))
        g_string_append(name, lines->comment);
    g_string_truncate(name, strlen(g_strchomp(name->str)));
    if (name->len > 1 && name->str[0] == '"' && name->str[name->len - 1] == '"')
        g_string_erase(g_string_truncate(name, name->len - 1), 0, 1);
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
    /* Words are bytes in any encoding, and a quoted one may have been cut inside a character. */
    g_autofree char *text = g_utf8_make_valid(cause, -1);
    g_autofree char *file = g_filename_display_name(lines->file_name);
    g_set_error(error, SOLID_ERROR, SOLID_ERROR_INVALID, "%s:%u: %s", file, lines->number, text);
    return FALSE;
}

gboolean lines_fail_unknown(const Lines *lines, const char *noun, const char *word,
                            const char *const *known, GError **error)
{
    g_autoptr(GError) cause = NULL;
    input_fail_unknown(noun, word, known, &cause);
    return lines_fail(lines, error, "%s", cause->message);
}
