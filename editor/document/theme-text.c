#include "editor/document/theme-text.h"

#include "editor/document/file-changes.h"
#include "engine/base/path.h"
#include "export/art/theme-file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"
#define INDENT 2

json_t *json_member(json_t *object, const char *key)
{
    return field_member(field_root(object), key).json;
}

void json_put(json_t *object, const char *key, json_t *value)
{
    g_autofree char *spelling = g_strdup(key);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (g_ascii_strcasecmp(json_object_iter_key(at), key) == 0) {
            g_free(spelling);
            spelling = g_strdup(json_object_iter_key(at));
        }
    }
    if (value)
        json_object_set_new(object, spelling, value);
    else
        json_object_del(object, spelling);
}

json_t *json_nest(json_t *object, const char *key)
{
    if (!json_is_object(json_member(object, key)))
        json_put(object, key, json_object());
    return json_member(object, key);
}

/* Reads the value at `*at`, and moves past it. */
static json_t *take_value(const GString *text, gsize *at)
{
    json_error_t place;
    json_t *value =
        json_loadb(text->str + *at, text->len - *at,
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &place);
    g_assert(value);
    *at += place.position;
    return value;
}

/* Places in the text; all 0 for a member that is not there. */
typedef struct {
    gsize key, value, end;
} Span;

/* Any value beats a null. */
static Span find_member(const GString *text, gsize object, const char *name)
{
    Span found = {0};
    for (gsize at = object + 1; text->str[at += strspn(text->str + at, SPACE ",")] != '}';) {
        Span span = {.key = at};
        g_autoptr(json_t) key = take_value(text, &at);
        span.value = at += strspn(text->str + at, SPACE ":");
        json_decref(take_value(text, &at));
        span.end = at;
        if (g_ascii_strcasecmp(json_string_value(key), name) == 0 &&
            (!found.key || text->str[found.value] == 'n'))
            found = span;
    }
    return found;
}

static const char *newline_of(const GString *text)
{
    return strchr(text->str, '\r') ? "\r\n" : "\n";
}

static void replace(GString *text, gsize start, gsize end, const char *with)
{
    g_string_insert(g_string_erase(text, (gssize)start, (gssize)(end - start)), (gssize)start,
                    with);
}

/* After the last member, and spaced as the first is. `depth` counts only in an empty object. */
static void add_member(GString *text, gsize object, guint depth, const char *member)
{
    gsize end = object;
    json_decref(take_value(text, &end));
    gsize closing = --end;
    while (strchr(SPACE, text->str[end - 1]))
        end--;
    const char *first = text->str + object + 1, *newline = newline_of(text);
    g_autofree char *gap = g_strndup(first, strspn(first, SPACE));
    gboolean is_empty = end == object + 1;
    g_autofree char *added =
        is_empty ? g_strdup_printf("%s%*s%s%s%*s", newline, (int)(depth + 1) * INDENT, "", member,
                                   newline, (int)depth * INDENT, "")
                 : g_strconcat(",", gap[0] ? gap : " ", member, NULL);
    replace(text, end, is_empty ? closing : end, added);
}

static void remove_member(GString *text, Span span)
{
    gsize next = span.end + strspn(text->str + span.end, SPACE ","), start = span.key;
    if (text->str[next] != '}') {
        replace(text, span.key, next, "");
        return;
    }
    while (strchr(SPACE ",", text->str[start - 1]))
        start--;
    replace(text, start, text->str[start - 1] == '{' ? next : span.end, "");
}

/* Every number is read as a real, but 600 should not come back as 600.0. */
static json_t *with_whole_numbers(json_t *value)
{
    double number = json_real_value(value);
    if (json_is_real(value) && number == round(number) && fabs(number) < G_MAXINT)
        return json_integer((json_int_t)number);
    json_t *copy = json_copy(value);
    for (gsize i = 0; i < json_array_size(copy); i++)
        json_array_set_new(copy, i, with_whole_numbers(json_array_get(copy, i)));
    for (void *at = json_object_iter(copy); at; at = json_object_iter_next(copy, at))
        json_object_iter_set_new(copy, at, with_whole_numbers(json_object_iter_value(at)));
    return copy;
}

static void append_value(GString *out, json_t *value)
{
    g_autoptr(json_t) whole = with_whole_numbers(value);
    char *dumped = json_dumps(whole, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    g_string_append(out, dumped);
    free(dumped);
}

/* A list of objects has a line for each. */
static void put_member(GString *text, gsize object, guint depth, const char *name, json_t *value)
{
    Span span = find_member(text, object, name);
    g_autoptr(GString) out = g_string_new(NULL);
    if (!span.key) {
        g_autoptr(json_t) key = json_string(name);
        append_value(out, key);
        g_string_append(out, ": ");
    }
    gboolean has_lines = json_is_object(json_array_get(value, 0));
    for (gsize i = 0; has_lines && i < json_array_size(value); i++) {
        g_string_append_printf(out, "%c%s%*s", i ? ',' : '[', newline_of(text),
                               (int)(depth + 2) * INDENT, "");
        append_value(out, json_array_get(value, i));
    }
    if (has_lines)
        g_string_append_printf(out, "%s%*s]", newline_of(text), (int)(depth + 1) * INDENT, "");
    else
        append_value(out, value);
    if (span.key)
        replace(text, span.value, span.end, out->str);
    else
        add_member(text, object, depth, out->str);
}

static gboolean are_equal(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

static void change_object(GString *text, gsize object, guint depth, json_t *from, json_t *to);

static void change_member(GString *text, gsize object, guint depth, const char *name, json_t *from,
                          json_t *to)
{
    if (are_equal(from, to))
        return;
    Span span = find_member(text, object, name);
    g_autoptr(json_t) now =
        span.key && text->str[span.value] != 'n' ? take_value(text, &(gsize){span.value}) : NULL;
    gboolean nests = (!from || json_is_object(from)) && (!to || json_is_object(to));
    /* A new group gets a line for each member, but a new entry in one only a line. */
    if (nests && (json_is_object(now) || (!now && to && depth == 0))) {
        g_autoptr(json_t) empty = json_object();
        if (!now)
            put_member(text, object, depth, name, empty);
        change_object(text, find_member(text, object, name).value, depth + 1, from, to);
        span = find_member(text, object, name);
        if (!to && span.end - span.value == strlen("{}"))
            remove_member(text, span);
    } else if (are_equal(now, from) && to) {
        put_member(text, object, depth, name, to);
    } else if (are_equal(now, from)) {
        remove_member(text, span);
    }
}

static void change_object(GString *text, gsize object, guint depth, json_t *from, json_t *to)
{
    const char *key;
    json_t *value;
    json_object_foreach(to, key, value)
    {
        if (!json_is_null(value))
            change_member(text, object, depth, key, json_member(from, key), value);
    }
    json_object_foreach(from, key, value)
    {
        if (!json_is_null(value) && !json_member(to, key))
            change_member(text, object, depth, key, value, NULL);
    }
}

char *theme_text_change(const char *text, json_t *from, json_t *to)
{
    GString *changed = g_string_new(text);
    change_object(changed, strcspn(text, "{"), 0, from, to);
    return g_string_free(changed, FALSE);
}

static char *revised(const char *text, const char *from, const char *to, GError **error)
{
    if (g_str_equal(text, from))
        return g_strdup(to);
    g_autoptr(json_t) now = field_parse(text, strlen(text), NULL);
    g_autoptr(json_t) old = field_parse(from, strlen(from), NULL);
    g_autoptr(json_t) new = field_parse(to, strlen(to), NULL);
    if (json_is_object(now))
        return theme_text_change(text, old, new);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "its file has a mistake in it");
    return NULL;
}

gboolean theme_text_revise(const char *name, const char *folder, const char *from, const char *to,
                           GError **error)
{
    ThemeFile file = {0};
    if (!theme_file_find(&file, name, folder, error))
        return FALSE;
    g_autofree char *path = file.path;
    g_autoptr(GBytes) before = solid_read_file(path, THEME_MAX_FILE_BYTES, error);
    if (!before)
        return FALSE;
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(before, NULL), (gssize)g_bytes_get_size(before));
    char *result = revised(text->str, from, to, error);
    if (!result)
        return FALSE;
    g_autoptr(GBytes) after = g_bytes_new_take(result, strlen(result));
    g_autoptr(FileChanges) changes = file_changes_new();
    g_autofree char *parent = g_path_get_dirname(path), *file_name = g_path_get_basename(path);
    file_changes_add(changes, file_name, before, after);
    return file_changes_make(changes, parent, error);
}
