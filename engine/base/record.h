/*
 * A struct that is kept in a JSON file, described by a table with a row for each key. The table
 * gives its defaults, and copies, compares, checks, reads and writes it.
 */
#pragma once

#include "engine/base/field.h"

#include <stddef.h>

/* With the member that holds each. */
typedef enum {
    FIELD_WHOLE,   /* int */
    FIELD_NUMBER,  /* double */
    FIELD_BOOLEAN, /* gboolean */
    FIELD_WORD,    /* int or enum: an index into `words` */
    FIELD_TEXT,    /* char *, owned and never NULL */
    FIELD_NAME,    /* const char *: interned, trimmed and in lower case */
    FIELD_TEXTS,   /* GStrv, owned and never NULL */
    FIELD_GROUP,   /* none: an object in the file, whose `table` names members of the same struct */
    FIELD_LIST,    /* GArray * of the structs of `table`, written one to a line */
    FIELD_ARRAY,   /* a few structs of `table` that own nothing, and a guint that counts them */
    FIELD_CUSTOM,  /* plain data that starts as zeros, handled by `custom` */
    FIELD_VERSION  /* none: the first row of a file's table, with the newest format as `max` */
} FieldType;

typedef enum {
    FIELD_REQUIRED = 1 << 0,
    FIELD_ALWAYS_WRITTEN = 1 << 1, /* others are left out at their defaults */
    FIELD_TRIMMED = 1 << 2,        /* text loses the spaces round it when read */
    FIELD_JSON = 1 << 3,           /* text holds any JSON value, for another reader to check */
    FIELD_FIRST_FREE_FLAG = 1 << 4 /* this and those above it are for the table's owner */
} FieldFlags;

typedef struct {
    gboolean (*read)(Field field, gpointer value, GError **error);
    void (*write)(GString *out, gconstpointer value);
    gboolean (*is_empty)(gconstpointer value);
    gboolean (*equal)(gconstpointer a, gconstpointer b);
} FieldCustom;

/* How an editor shows a field. One without a title gets no row there. */
typedef struct {
    const char *title;
    const char *unit; /* for text, what an empty entry shows */
    const char *help;
    guint digits; /* after the point */
    double step;  /* 1 if left out */
    struct {
        double min, max;
    } range; /* of the slider or the choices; the field's limits if left out */
    /* Buttons in place of a slider, from the least value up, then NULL. Words have their own. */
    const char *const *choices;
} FieldControl;

typedef struct RecordTable RecordTable;

typedef struct {
    const char *key;
    FieldType type;
    guint flags;
    gsize offset, size;

    /* The default. It may lie outside the limits, and then means that the key is not given. */
    double usual;
    const char *usual_text; /* empty if left out */
    double min, max;        /* of a number, or of a text's characters */
    guint min_items, max_items;
    /* In place of `max`, where that depends on earlier rows or on the struct that lists this one.
     */
    struct {
        int (*of)(gconstpointer record, gconstpointer parent);
        const char *reason;
    } limit;

    const char *const *words; /* ending in NULL */
    const RecordTable *table;
    gsize count_offset;
    const FieldCustom *custom;
    FieldControl control;
} FieldSpec;

struct RecordTable {
    gsize size;
    const FieldSpec *fields; /* in the file's order, ending in a row without a key */
    /* For listed structs that own memory: a function that calls record_clear(). */
    GDestroyNotify clear;
    /* Rules that span several fields, or NULL. Errors read "KEY: CAUSE". */
    gboolean (*check)(gconstpointer record, GError **error);
};

#define RECORD_MAX_FIELDS 32

/* Each of these begins a row, and compiles only if the member has the right type. */
/* clang-format off */
#define ROW_OF(name, kind, Struct, member, ...)                                                    \
    .key = (name), .type = (kind), .size = sizeof(__typeof__(((Struct *)0)->member)),              \
    .offset = offsetof(Struct, member) + _Generic(((Struct *)0)->member, __VA_ARGS__)
#define ROW_WHOLE(key, Struct, member) ROW_OF(key, FIELD_WHOLE, Struct, member, int: 0)
#define ROW_NUMBER(key, Struct, member) ROW_OF(key, FIELD_NUMBER, Struct, member, double: 0)
#define ROW_BOOLEAN(key, Struct, member) ROW_OF(key, FIELD_BOOLEAN, Struct, member, gboolean: 0)
#define ROW_WORD(key, Struct, member) ROW_OF(key, FIELD_WORD, Struct, member, int: 0, guint: 0)
#define ROW_TEXT(key, Struct, member) ROW_OF(key, FIELD_TEXT, Struct, member, char *: 0)
#define ROW_NAME(key, Struct, member) ROW_OF(key, FIELD_NAME, Struct, member, const char *: 0)
#define ROW_TEXTS(key, Struct, member) ROW_OF(key, FIELD_TEXTS, Struct, member, GStrv: 0)
#define ROW_LIST(key, Struct, member) ROW_OF(key, FIELD_LIST, Struct, member, GArray *: 0)
#define ROW_CUSTOM(key, Struct, member) ROW_OF(key, FIELD_CUSTOM, Struct, member, default: 0)
#define ROW_ARRAY(key, Struct, member, count)                                                      \
    ROW_OF(key, FIELD_ARRAY, Struct, member, default: 0),                                          \
    .max_items = G_N_ELEMENTS(((Struct *)0)->member),                                              \
    .count_offset = offsetof(Struct, count) + _Generic(((Struct *)0)->count, guint: 0)
/* clang-format on */

/* Whole structs */

void record_init(const RecordTable *table, gpointer record);
/* `copy` is uninitialised memory. */
void record_copy(const RecordTable *table, gpointer copy, gconstpointer record);
void record_clear(const RecordTable *table, gpointer record);
gboolean record_equal(const RecordTable *table, gconstpointer a, gconstpointer b);

/* Checks every limit. Errors read "PLACE: CAUSE". */
gboolean record_validate(const RecordTable *table, gconstpointer record, GError **error);
/* Reads a whole file into a struct that has its defaults, and validates it. Errors likewise. */
gboolean record_read(const RecordTable *table, json_t *json, gpointer record, GError **error);
/* The whole file. The struct must be valid. */
char *record_to_text(const RecordTable *table, gconstpointer record);
/* As a FIELD_JSON holds it. */
char *record_json_text(const json_t *json);
/* As a JSON string. */
void record_append_quoted(GString *out, const char *text);

/* One field of a struct */

gpointer record_member(const FieldSpec *field, gconstpointer record);
gboolean record_field_equal(const FieldSpec *field, gconstpointer a, gconstpointer b);
gboolean record_field_is_usual(const FieldSpec *field, gconstpointer record);
void record_reset_field(const FieldSpec *field, gpointer record);

/* For whole numbers, numbers, booleans and words. */
double record_number(const FieldSpec *field, gconstpointer record);
void record_set_number(const FieldSpec *field, gpointer record, double value);
/* `parent` lists the record; only a field with a `limit` looks at either. */
double record_field_max(const FieldSpec *field, gconstpointer record, gconstpointer parent);

/* For texts and names. */
const char *record_text(const FieldSpec *field, gconstpointer record);
void record_set_text(const FieldSpec *field, gpointer record, const char *text);
/* As a FIELD_NAME holds it. */
const char *record_intern_name(const char *text);

/* For lists and arrays. */
guint record_n_items(const FieldSpec *field, gconstpointer record);
gpointer record_item(const FieldSpec *field, gconstpointer record, guint index);
/* The new last item, with its defaults. An array must have room. */
gpointer record_add_item(const FieldSpec *field, gpointer record);
