/* A line for each key of the file and for each item of a list, so that a small edit is a small
 * diff. */
#include "engine/base/record-private.h"

static void append_record(GString *out, const RecordTable *table, gconstpointer record,
                          guint depth);

char *record_json_text(const json_t *json)
{
    return json_dumps(json, JSON_ENCODE_ANY);
}

/* Faster than g_string_append() for a few characters, since it makes no call. */
static void append_short(GString *out, const char *text)
{
    while (*text)
        g_string_append_c(out, *text++);
}

/* For keys and words, which need no escapes. */
static void append_word(GString *out, const char *word)
{
    g_string_append_c(out, '"');
    append_short(out, word);
    g_string_append_c(out, '"');
}

/* Every edit writes the whole track for its history, and most texts are a kind's name. */
void record_append_quoted(GString *out, const char *text)
{
    const char *end = text;
    while (g_ascii_isalnum(*end))
        end++;
    if (!*end) {
        append_word(out, text);
        return;
    }
    g_autoptr(json_t) json = json_string(text);
    g_autofree char *quoted = record_json_text(json);
    g_string_append(out, quoted);
}

static void append_whole(GString *out, int value)
{
    if (value < 0)
        g_string_append_c(out, '-');
    if (value / 10)
        append_whole(out, ABS(value / 10));
    g_string_append_c(out, (char)('0' + ABS(value % 10)));
}

static void start_line(GString *out, const char *after, guint depth)
{
    append_short(out, after);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < depth; i++)
        append_short(out, "  ");
}

static void append_items(GString *out, const FieldSpec *field, gconstpointer record, guint depth)
{
    GStrv texts = field->type == FIELD_TEXTS ? *(GStrv *)record_member(field, record) : NULL;
    guint n_items = texts ? g_strv_length(texts) : record_n_items(field, record);
    gboolean on_one_line = field->type == FIELD_ARRAY;
    g_string_append_c(out, '[');
    for (guint i = 0; i < n_items; i++) {
        if (on_one_line)
            g_string_append(out, i ? ", " : "");
        else
            start_line(out, i ? "," : "", depth + 1);
        if (texts)
            record_append_quoted(out, texts[i]);
        else
            append_record(out, field->table, record_item(field, record, i), depth + 1);
    }
    if (!on_one_line)
        start_line(out, "", depth);
    g_string_append_c(out, ']');
}

static void append_value(GString *out, const FieldSpec *field, gconstpointer record, guint depth)
{
    switch (field->type) {
    case FIELD_WHOLE:
        append_whole(out, (int)record_number(field, record));
        break;
    case FIELD_NUMBER:
        g_string_append(out, number_text(record_number(field, record)).text);
        break;
    case FIELD_BOOLEAN:
        g_string_append(out, record_number(field, record) != 0 ? "true" : "false");
        break;
    case FIELD_WORD:
        append_word(out, field->words[(int)record_number(field, record)]);
        break;
    case FIELD_TEXT:
    case FIELD_NAME:
        if (field->flags & FIELD_JSON)
            g_string_append(out, record_text(field, record));
        else
            record_append_quoted(out, record_text(field, record));
        break;
    case FIELD_GROUP:
        append_record(out, field->table, record, depth);
        break;
    case FIELD_TEXTS:
    case FIELD_LIST:
    case FIELD_ARRAY:
        append_items(out, field, record, depth);
        break;
    case FIELD_CUSTOM:
        field->custom->write(out, record_member(field, record));
        break;
    case FIELD_VERSION:
        append_whole(out, (int)field->max);
        break;
    }
}

/* `depth` is the indent of the line on which it begins: 0 only for the whole file. */
static void append_record(GString *out, const RecordTable *table, gconstpointer record, guint depth)
{
    gboolean any = FALSE;
    g_string_append_c(out, '{');
    for (const FieldSpec *field = table->fields; field->key; field++) {
        if (record_leaves_out(field, record))
            continue;
        if (depth == 0)
            start_line(out, any ? "," : "", 1);
        else if (any)
            append_short(out, ", ");
        append_word(out, field->key);
        append_short(out, ": ");
        append_value(out, field, record, MAX(depth, 1));
        any = TRUE;
    }
    append_short(out, depth == 0 ? "\n}\n" : "}");
}

char *record_to_text(const RecordTable *table, gconstpointer record)
{
    GString *out = g_string_new(NULL);
    append_record(out, table, record, 0);
    return g_string_free(out, FALSE);
}
