/*
 * A file may have tens of thousands of records, so places are spelled out only on failure: each
 * reader starts its error with its own key, and its callers add theirs in front.
 */
#include "engine/base/record-private.h"

#define NOT_LISTED G_MAXUINT

static gboolean read_record(const RecordTable *table, Field object, guint index, gpointer record,
                            gconstpointer parent, GError **error);

static gboolean read_number(const FieldSpec *spec, Field field, gpointer record,
                            gconstpointer parent, GError **error)
{
    double value = 0;
    if (!field_number(field, -G_MAXDOUBLE, G_MAXDOUBLE, &value, error) ||
        !record_check_number(spec, record, parent, value, error))
        return FALSE;
    if (spec->type == FIELD_WHOLE)
        return field_int(field, G_MININT, G_MAXINT, record_member(spec, record), error);
    record_set_number(spec, record, value);
    return TRUE;
}

static char *read_text(const FieldSpec *spec, Field field, GError **error)
{
    if (spec->flags & FIELD_JSON)
        return record_json_text(field.json);
    const char *text = "";
    if (!field_string(field, &text, error))
        return NULL;
    char *copy = g_strdup(text);
    return spec->flags & FIELD_TRIMMED ? g_strstrip(copy) : copy;
}

static gboolean read_texts(const FieldSpec *spec, Field field, GStrv *texts, GError **error)
{
    guint n_items = 0;
    if (!field_array(field, spec->min_items, spec->max_items, &n_items, error))
        return FALSE;
    g_strfreev(*texts);
    *texts = g_new0(char *, n_items + 1);
    for (guint i = 0; i < n_items; i++) {
        (*texts)[i] = read_text(spec, field_item(field, i), error);
        if (!(*texts)[i])
            return FALSE;
    }
    return TRUE;
}

static gboolean read_items(const FieldSpec *spec, Field field, gpointer record, GError **error)
{
    guint n_items = 0;
    if (!field_array(field, spec->min_items, spec->max_items, &n_items, error))
        return FALSE;
    Field item = field;
    for (guint i = 0; i < n_items; i++) {
        item.json = json_array_get(field.json, i);
        if (!read_record(spec->table, item, i, record_add_item(spec, record), record, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_field(const FieldSpec *spec, json_t *json, gpointer record,
                           gconstpointer parent, GError **error)
{
    Field field = {.json = json};
    g_strlcpy(field.place, spec->key, sizeof field.place);
    if (!json)
        return field_require(field, error);
    gpointer member = record_member(spec, record);
    g_autofree char *text = NULL;
    switch (spec->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
        return read_number(spec, field, record, parent, error);
    case FIELD_BOOLEAN:
        return field_boolean(field, member, error);
    case FIELD_WORD:
        return field_word(field, spec->words, member, error);
    case FIELD_TEXT:
    case FIELD_NAME:
        text = read_text(spec, field, error);
        if (text)
            record_set_text(spec, record, text);
        return text != NULL;
    case FIELD_TEXTS:
        return read_texts(spec, field, member, error);
    case FIELD_GROUP:
        return read_record(spec->table, field, NOT_LISTED, record, parent, error);
    case FIELD_LIST:
    case FIELD_ARRAY:
        return read_items(spec, field, record, error);
    case FIELD_CUSTOM:
        return spec->custom->read(field, member, error);
    case FIELD_VERSION:
        break;
    }
    return TRUE;
}

/* Puts each value at its row's index. FALSE unless it is an object of known keys, each once. */
static gboolean match_keys(const RecordTable *table, json_t *object, json_t **values)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        guint row = 0;
        while (table->fields[row].key && g_ascii_strcasecmp(table->fields[row].key, key) != 0)
            row++;
        g_assert(row <= RECORD_MAX_FIELDS);
        if (!table->fields[row].key || values[row])
            return FALSE;
        values[row] = value;
    }
    return json_is_object(object);
}

static Field with_index(Field field, guint index)
{
    if (index != NOT_LISTED) {
        g_autofree char *place = g_strdup_printf("%s[%u]", field.place, index);
        g_strlcpy(field.place, place, sizeof field.place);
    }
    return field;
}

static gboolean explain_keys(const RecordTable *table, Field object, GError **error)
{
    const char *keys[RECORD_MAX_FIELDS + 1] = {NULL};
    for (guint row = 0; table->fields[row].key; row++)
        keys[row] = table->fields[row].key;
    field_object(object, keys, error);
    return FALSE;
}

static gboolean read_record(const RecordTable *table, Field object, guint index, gpointer record,
                            gconstpointer parent, GError **error)
{
    json_t *values[RECORD_MAX_FIELDS + 1] = {NULL};
    if (!match_keys(table, object.json, values))
        return explain_keys(table, with_index(object, index), error);
    for (guint row = 0; table->fields[row].key; row++) {
        g_assert(row < RECORD_MAX_FIELDS);
        const FieldSpec *spec = &table->fields[row];
        json_t *value = json_is_null(values[row]) ? NULL : values[row];
        if ((value || spec->flags & FIELD_REQUIRED) &&
            !read_field(spec, value, record, parent, error)) {
            if (object.place[0])
                g_prefix_error(error, "%s.", with_index(object, index).place);
            return FALSE;
        }
    }
    return TRUE;
}

/* Comes before the check on keys, since a newer format will have keys unknown to this one. */
static gboolean check_version(const FieldSpec *spec, Field root, GError **error)
{
    g_assert(spec->type == FIELD_VERSION);
    Field field = field_member(root, spec->key);
    int version = 0;
    if (!field_object(root, NULL, error) || !field_int(field, 1, G_MAXINT, &version, error))
        return FALSE;
    return version <= spec->max ||
           field_fail(field, error,
                      "format version %d is newer than this Chicane, which reads up to version %d",
                      version, (int)spec->max);
}

gboolean record_read(const RecordTable *table, json_t *json, gpointer record, GError **error)
{
    Field root = field_root(json);
    return check_version(table->fields, root, error) &&
           read_record(table, root, NOT_LISTED, record, NULL, error) &&
           record_validate(table, record, error);
}
