#include "engine/base/record-private.h"

#include <string.h>

#define MEMBER(Type, field, record) (*(Type *)record_member(field, record))

gpointer record_member(const FieldSpec *field, gconstpointer record)
{
    return G_STRUCT_MEMBER_P(record, field->offset);
}

double record_number(const FieldSpec *field, gconstpointer record)
{
    if (field->type == FIELD_NUMBER)
        return MEMBER(double, field, record);
    int value = MEMBER(int, field, record);
    return field->type == FIELD_BOOLEAN ? value != 0 : value;
}

void record_set_number(const FieldSpec *field, gpointer record, double value)
{
    if (field->type == FIELD_NUMBER)
        MEMBER(double, field, record) = value;
    else
        MEMBER(int, field, record) = (int)value;
}

double record_field_max(const FieldSpec *field, gconstpointer record, gconstpointer parent)
{
    if (field->limit.of)
        return field->limit.of(record, parent);
    if (field->type == FIELD_WORD)
        return g_strv_length((GStrv)field->words) - 1;
    return field->type == FIELD_BOOLEAN ? TRUE : field->max;
}

const char *record_text(const FieldSpec *field, gconstpointer record)
{
    return MEMBER(const char *, field, record);
}

const char *record_intern_name(const char *text)
{
    g_autofree char *word = g_strstrip(g_ascii_strdown(text, -1));
    return g_intern_string(word);
}

void record_set_text(const FieldSpec *field, gpointer record, const char *text)
{
    if (field->type == FIELD_NAME) {
        MEMBER(const char *, field, record) = record_intern_name(text);
        return;
    }
    char *copy = g_strdup(text);
    g_free(MEMBER(char *, field, record));
    MEMBER(char *, field, record) = copy;
}

guint record_n_items(const FieldSpec *field, gconstpointer record)
{
    return field->type == FIELD_LIST ? MEMBER(GArray *, field, record)->len
                                     : G_STRUCT_MEMBER(guint, record, field->count_offset);
}

gpointer record_item(const FieldSpec *field, gconstpointer record, guint index)
{
    char *first = field->type == FIELD_LIST ? MEMBER(GArray *, field, record)->data
                                            : record_member(field, record);
    return first + index * field->table->size;
}

gpointer record_add_item(const FieldSpec *field, gpointer record)
{
    guint index = record_n_items(field, record);
    if (field->type == FIELD_LIST)
        g_array_set_size(MEMBER(GArray *, field, record), index + 1);
    else
        G_STRUCT_MEMBER(guint, record, field->count_offset)++;
    gpointer item = record_item(field, record, index);
    record_init(field->table, item);
    return item;
}

static gboolean owns_memory(const RecordTable *table)
{
    for (const FieldSpec *field = table->fields; field->key; field++)
        if (field->type == FIELD_TEXT || field->type == FIELD_TEXTS || field->type == FIELD_LIST ||
            (field->type == FIELD_GROUP && owns_memory(field->table)))
            return TRUE;
    return FALSE;
}

static GArray *new_list(const RecordTable *table, guint room)
{
    g_assert(owns_memory(table) == (table->clear != NULL));
    GArray *list = g_array_sized_new(FALSE, FALSE, table->size, room);
    g_array_set_clear_func(list, table->clear);
    return list;
}

static const char *usual_text(const FieldSpec *field)
{
    return field->usual_text ? field->usual_text : "";
}

/* The member holds nothing that needs freeing. */
static void init_field(const FieldSpec *field, gpointer record)
{
    switch (field->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
    case FIELD_BOOLEAN:
    case FIELD_WORD:
        record_set_number(field, record, field->usual);
        break;
    case FIELD_TEXT:
        MEMBER(char *, field, record) = g_strdup(usual_text(field));
        break;
    case FIELD_NAME:
        MEMBER(const char *, field, record) = g_intern_static_string(usual_text(field));
        break;
    case FIELD_TEXTS:
        MEMBER(GStrv, field, record) = g_new0(char *, 1);
        break;
    case FIELD_GROUP:
        for (const FieldSpec *inner = field->table->fields; inner->key; inner++)
            init_field(inner, record);
        break;
    case FIELD_LIST:
        MEMBER(GArray *, field, record) = new_list(field->table, 0);
        break;
    case FIELD_ARRAY:
        G_STRUCT_MEMBER(guint, record, field->count_offset) = 0;
        break;
    case FIELD_CUSTOM:
        memset(record_member(field, record), 0, field->size);
        break;
    case FIELD_VERSION:
        break;
    }
}

void record_init(const RecordTable *table, gpointer record)
{
    memset(record, 0, table->size);
    for (const FieldSpec *field = table->fields; field->key; field++)
        init_field(field, record);
}

static void clear_field(const FieldSpec *field, gpointer record)
{
    if (field->type == FIELD_TEXT)
        g_free(MEMBER(char *, field, record));
    else if (field->type == FIELD_TEXTS)
        g_strfreev(MEMBER(GStrv, field, record));
    else if (field->type == FIELD_LIST)
        g_array_unref(MEMBER(GArray *, field, record));
    else if (field->type == FIELD_GROUP)
        record_clear(field->table, record);
}

void record_clear(const RecordTable *table, gpointer record)
{
    for (const FieldSpec *field = table->fields; field->key; field++)
        clear_field(field, record);
}

void record_reset_field(const FieldSpec *field, gpointer record)
{
    clear_field(field, record);
    init_field(field, record);
}

/* Gives a byte-for-byte copy its own texts and lists. */
static void unshare(const RecordTable *table, gpointer record)
{
    for (const FieldSpec *field = table->fields; field->key; field++) {
        if (field->type == FIELD_TEXT) {
            MEMBER(char *, field, record) = g_strdup(MEMBER(char *, field, record));
        } else if (field->type == FIELD_TEXTS) {
            MEMBER(GStrv, field, record) = g_strdupv(MEMBER(GStrv, field, record));
        } else if (field->type == FIELD_GROUP) {
            unshare(field->table, record);
        } else if (field->type == FIELD_LIST) {
            const GArray *shared = MEMBER(GArray *, field, record);
            MEMBER(GArray *, field, record) =
                g_array_append_vals(new_list(field->table, shared->len), shared->data, shared->len);
            for (guint i = 0; field->table->clear && i < shared->len; i++)
                unshare(field->table, record_item(field, record, i));
        }
    }
}

void record_copy(const RecordTable *table, gpointer copy, gconstpointer record)
{
    memcpy(copy, record, table->size);
    unshare(table, copy);
}

static gboolean items_equal(const FieldSpec *field, gconstpointer a, gconstpointer b)
{
    guint n_items = record_n_items(field, a);
    if (n_items != record_n_items(field, b))
        return FALSE;
    /* A copy that an edit has left alone. */
    if (n_items > 0 && memcmp(record_item(field, a, 0), record_item(field, b, 0),
                              n_items * field->table->size) == 0)
        return TRUE;
    for (guint i = 0; i < n_items; i++)
        if (!record_equal(field->table, record_item(field, a, i), record_item(field, b, i)))
            return FALSE;
    return TRUE;
}

gboolean record_field_equal(const FieldSpec *field, gconstpointer a, gconstpointer b)
{
    switch (field->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
    case FIELD_BOOLEAN:
    case FIELD_WORD:
        return record_number(field, a) == record_number(field, b);
    case FIELD_TEXT:
        return g_str_equal(record_text(field, a), record_text(field, b));
    case FIELD_NAME:
        return record_text(field, a) == record_text(field, b);
    case FIELD_TEXTS:
        return g_strv_equal(MEMBER(const char **, field, a), MEMBER(const char **, field, b));
    case FIELD_GROUP:
        return record_equal(field->table, a, b);
    case FIELD_LIST:
    case FIELD_ARRAY:
        return items_equal(field, a, b);
    case FIELD_CUSTOM:
        return field->custom->equal(record_member(field, a), record_member(field, b));
    case FIELD_VERSION:
        break;
    }
    return TRUE;
}

gboolean record_equal(const RecordTable *table, gconstpointer a, gconstpointer b)
{
    for (const FieldSpec *field = table->fields; field->key; field++)
        if (!record_field_equal(field, a, b))
            return FALSE;
    return TRUE;
}

gboolean record_field_is_usual(const FieldSpec *field, gconstpointer record)
{
    switch (field->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
    case FIELD_BOOLEAN:
    case FIELD_WORD:
        return record_number(field, record) == field->usual;
    case FIELD_TEXT:
    case FIELD_NAME:
        return g_str_equal(record_text(field, record), usual_text(field));
    case FIELD_TEXTS:
        return MEMBER(GStrv, field, record)[0] == NULL;
    case FIELD_GROUP:
        for (const FieldSpec *inner = field->table->fields; inner->key; inner++)
            if (!record_field_is_usual(inner, record))
                return FALSE;
        break;
    case FIELD_LIST:
    case FIELD_ARRAY:
        return record_n_items(field, record) == 0;
    case FIELD_CUSTOM:
        return field->custom->is_empty(record_member(field, record));
    case FIELD_VERSION:
        break;
    }
    return TRUE;
}

gboolean record_leaves_out(const FieldSpec *field, gconstpointer record)
{
    return !(field->flags & (FIELD_REQUIRED | FIELD_ALWAYS_WRITTEN)) &&
           record_field_is_usual(field, record);
}
