/* Each check starts its error with its own key, and its callers add theirs in front. */
#include "engine/base/record-private.h"

static gboolean check_record(const RecordTable *table, gconstpointer record, gconstpointer parent,
                             GError **error);

gboolean record_check_number(const FieldSpec *field, gconstpointer record, gconstpointer parent,
                             double value, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (input_check_range(value, field->min, record_field_max(field, record, parent), &cause))
        return TRUE;
    const char *reason = field->limit.reason;
    g_set_error(error, cause->domain, cause->code, "%s: %s%s%s", field->key, cause->message,
                reason ? ", " : "", reason ? reason : "");
    return FALSE;
}

/* Fails with the cause alone. */
static gboolean check_count(glong count, const char *noun, glong min, glong max, GError **error)
{
    if (count >= min && count <= max)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "has %ld %s, but must have %ld to %ld",
                count, noun, min, max);
    return FALSE;
}

/* Likewise. */
static gboolean check_text(const FieldSpec *field, const char *text, GError **error)
{
    /* Nearly all are ASCII, and a track has thousands. */
    glong n_ascii = 0;
    while (g_ascii_isprint(text[n_ascii]))
        n_ascii++;
    const char *rest = text + n_ascii;
    if (!*rest || g_utf8_validate(rest, -1, NULL))
        return check_count(n_ascii + (*rest ? g_utf8_strlen(rest, -1) : 0), "characters",
                           (glong)field->min, (glong)field->max, error);
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "is not UTF-8");
    return FALSE;
}

static gboolean fail_at(const FieldSpec *field, const char *separator, GError **error)
{
    g_prefix_error(error, "%s%s", field->key, separator);
    return FALSE;
}

static gboolean check_n_items(const FieldSpec *field, guint n_items, GError **error)
{
    return check_count(n_items, "entries", field->min_items, field->max_items, error) ||
           fail_at(field, ": ", error);
}

static gboolean check_texts(const FieldSpec *field, GStrv texts, GError **error)
{
    for (guint i = 0; texts[i]; i++) {
        if (!check_text(field, texts[i], error)) {
            g_prefix_error(error, "%s[%u]: ", field->key, i);
            return FALSE;
        }
    }
    return check_n_items(field, g_strv_length(texts), error);
}

/* A list's length is left to the last, since the table's own check may have a better reason. */
static gboolean check_items(const FieldSpec *field, gconstpointer record, GError **error)
{
    guint n_items = record_n_items(field, record);
    if (field->type == FIELD_ARRAY && !check_n_items(field, n_items, error))
        return FALSE;
    for (guint i = 0; i < n_items; i++) {
        if (!check_record(field->table, record_item(field, record, i), record, error)) {
            g_prefix_error(error, "%s[%u].", field->key, i);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_field(const FieldSpec *field, gconstpointer record, gconstpointer parent,
                            GError **error)
{
    switch (field->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
    case FIELD_WORD:
        return record_check_number(field, record, parent, record_number(field, record), error);
    case FIELD_TEXT:
    case FIELD_NAME:
        return check_text(field, record_text(field, record), error) || fail_at(field, ": ", error);
    case FIELD_TEXTS:
        return check_texts(field, *(GStrv *)record_member(field, record), error);
    case FIELD_GROUP:
        return check_record(field->table, record, parent, error) || fail_at(field, ".", error);
    case FIELD_LIST:
    case FIELD_ARRAY:
        return check_items(field, record, error);
    case FIELD_BOOLEAN:
    case FIELD_CUSTOM:
    case FIELD_VERSION:
        break;
    }
    return TRUE;
}

static gboolean check_record(const RecordTable *table, gconstpointer record, gconstpointer parent,
                             GError **error)
{
    for (const FieldSpec *field = table->fields; field->key; field++)
        if (!record_leaves_out(field, record) && !check_field(field, record, parent, error))
            return FALSE;
    if (table->check && !table->check(record, error))
        return FALSE;
    for (const FieldSpec *field = table->fields; field->key; field++)
        if (field->type == FIELD_LIST && !record_leaves_out(field, record) &&
            !check_n_items(field, record_n_items(field, record), error))
            return FALSE;
    return TRUE;
}

gboolean record_validate(const RecordTable *table, gconstpointer record, GError **error)
{
    return check_record(table, record, NULL, error);
}
