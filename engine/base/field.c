#include "engine/base/field.h"

#include <math.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *syntax_advice(const json_error_t *failure)
{
    switch (json_error_code(failure)) {
    case json_error_invalid_utf8:
        return "; save the file as UTF-8";
    case json_error_premature_end_of_input:
        return "; the file is empty or cut short";
    case json_error_invalid_syntax:
        if (strstr(failure->text, "escape"))
            return "; write a backslash twice, or a / in a path";
        return "; note that JSON has no comments, trailing commas or decimal commas";
    default:
        return "";
    }
}

json_t *field_parse(const char *text, gsize length, GError **error)
{
    gsize mark = strlen(BYTE_ORDER_MARK);
    if (length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        text += mark;
        length -= mark;
    }
    json_error_t failure;
    json_t *json = json_loadb(length ? text : "", length,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &failure);
    if (!json) {
        g_autofree char *cause = g_utf8_make_valid(failure.text, -1);
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "line %d, column %d: %s%s",
                    failure.line, MAX(failure.column, 1), cause, syntax_advice(&failure));
    }
    return json;
}

json_t *field_load(const char *path, gsize limit, GError **error)
{
    g_autoptr(GBytes) bytes = input_load(path, limit, error);
    if (!bytes)
        return NULL;
    return field_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

Field field_root(json_t *json)
{
    return (Field){.json = json};
}

/* A place that is too long is cut between characters. */
Field field_entry(Field object, const char *key, json_t *value)
{
    Field member = {.json = json_is_null(value) ? NULL : value};
    g_snprintf(member.place, sizeof member.place, "%s%s%s", object.place,
               object.place[0] ? "." : "", key);
    const char *end = NULL;
    g_utf8_validate(member.place, -1, &end);
    member.place[end - member.place] = '\0';
    return member;
}

Field field_member(Field object, const char *key)
{
    Field member = field_entry(object, key, NULL);
    for (void *entry = json_object_iter(object.json); entry && !member.json;
         entry = json_object_iter_next(object.json, entry)) {
        json_t *value = json_object_iter_value(entry);
        if (g_ascii_strcasecmp(json_object_iter_key(entry), key) == 0 && !json_is_null(value))
            member.json = value;
    }
    return member;
}

Field field_item(Field array, guint index)
{
    Field item = {.json = json_array_get(array.json, index)};
    g_snprintf(item.place, sizeof item.place, "%s[%u]", array.place, index);
    return item;
}

static gboolean add_place(Field field, GError **error)
{
    g_prefix_error(error, "%s: ", field.place[0] ? field.place : "top level");
    return FALSE;
}

gboolean field_fail(Field field, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(INPUT_ERROR, INPUT_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return add_place(field, error);
}

gboolean field_require(Field field, GError **error)
{
    return field.json || field_fail(field, error, "is required, but missing");
}

static gboolean fail_type(Field field, const char *expected, GError **error)
{
    static const char *const found[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text in quotes",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null"};
    return field_fail(field, error, "expected %s, but found %s", expected,
                      found[json_typeof(field.json)]);
}

static int find_word(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

gboolean field_object(Field field, const char *const *keys, GError **error)
{
    if (!field.json)
        return TRUE;
    if (!json_is_object(field.json))
        return fail_type(field, "an object in { }", error);

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (void *entry = json_object_iter(field.json); entry;
         entry = json_object_iter_next(field.json, entry)) {
        const char *key = json_object_iter_key(entry);
        if (keys && find_word(key, keys) < 0) {
            input_fail_unknown("key", key, keys, error);
            return add_place(field, error);
        }
        if (!g_hash_table_add(seen, g_ascii_strdown(key, -1)))
            return field_fail(field, error, "the key \"%s\" is given twice", key);
    }
    return TRUE;
}

gboolean field_array(Field field, guint min, guint max, guint *length, GError **error)
{
    if (!field.json)
        return TRUE;
    if (!json_is_array(field.json))
        return fail_type(field, "a list in [ ]", error);
    guint size = json_array_size(field.json);
    if (size < min || size > max)
        return field_fail(field, error, "has %u entries, but must have %u to %u", size, min, max);
    *length = size;
    return TRUE;
}

gboolean field_number(Field field, double min, double max, double *value, GError **error)
{
    if (!field.json)
        return TRUE;
    if (!json_is_number(field.json))
        return fail_type(field, "a number", error);
    double number = json_number_value(field.json);
    if (!input_check_range(number, min, max, error))
        return add_place(field, error);
    *value = number;
    return TRUE;
}

gboolean field_int(Field field, int min, int max, int *value, GError **error)
{
    if (!field.json)
        return TRUE;
    double number = 0;
    if (!field_number(field, min, max, &number, error))
        return FALSE;
    if (number != floor(number))
        return field_fail(field, error, "%s is not a whole number", number_text(number).text);
    *value = (int)number;
    return TRUE;
}

gboolean field_boolean(Field field, gboolean *value, GError **error)
{
    if (!field.json)
        return TRUE;
    if (!json_is_boolean(field.json))
        return fail_type(field, "true or false", error);
    *value = json_is_true(field.json);
    return TRUE;
}

gboolean field_string(Field field, const char **value, GError **error)
{
    if (!field.json)
        return TRUE;
    if (!json_is_string(field.json))
        return fail_type(field, "text in quotes", error);
    *value = json_string_value(field.json);
    return TRUE;
}

gboolean field_word(Field field, const char *const *words, int *index, GError **error)
{
    if (!field.json)
        return TRUE;
    const char *text = "";
    if (!field_string(field, &text, error))
        return FALSE;
    g_autofree char *word = g_strstrip(g_strdup(text));
    int found = find_word(word, words);
    if (found < 0) {
        input_fail_unknown("word", word, words, error);
        return add_place(field, error);
    }
    *index = found;
    return TRUE;
}
