/*
 * Typed reading of a JSON file that a person wrote. Errors read "PLACE: CAUSE", where the place is
 * like `sections[3].curve` or `line 4, column 9`; the caller adds the file.
 *
 * Keys and words match in any letter case. A field that is missing or null is absent: the readers
 * then succeed and leave their result alone, so fill in the defaults first.
 */
#pragma once

#include "engine/base/input.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A value, borrowed from its tree, and where it stands. */
typedef struct {
    json_t *json; /* NULL if absent */
    char place[120];
} Field;

/* UTF-8, with or without a byte-order mark. Every number becomes a real. */
json_t *field_parse(const char *text, gsize length, GError **error);
json_t *field_load(const char *path, gsize limit, GError **error);

Field field_root(json_t *json);
Field field_member(Field object, const char *key);
/* The same without a search, for going through every member of an object. */
Field field_entry(Field object, const char *key, json_t *value);
Field field_item(Field array, guint index);

/* Sets an error at the field's place, and returns FALSE. */
gboolean field_fail(Field field, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean field_require(Field field, GError **error);

/* Refuses keys that are not in the NULL-terminated `keys`. With NULL, it allows any. */
gboolean field_object(Field field, const char *const *keys, GError **error);
gboolean field_array(Field field, guint min, guint max, guint *length, GError **error);
gboolean field_number(Field field, double min, double max, double *value, GError **error);
gboolean field_int(Field field, int min, int max, int *value, GError **error);
gboolean field_boolean(Field field, gboolean *value, GError **error);
/* The text is borrowed from the tree. */
gboolean field_string(Field field, const char **value, GError **error);
/* One of the NULL-terminated `words`, as its index. */
gboolean field_word(Field field, const char *const *words, int *index, GError **error);
