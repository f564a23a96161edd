/* What every reader of people's files needs: a size limit, ranges and help with spelling. */
#pragma once

#include <glib.h>

#define INPUT_ERROR (input_error_quark())
GQuark input_error_quark(void);

typedef enum {
    INPUT_ERROR_TOO_LARGE,
    INPUT_ERROR_SYNTAX,
    INPUT_ERROR_INVALID
} InputError;

/* Reads a whole file of at most `limit` bytes. Errors give the cause; the caller adds the file. */
GBytes *input_load(const char *path, gsize limit, GError **error);
/* Up to `length` bytes as a string, in no known encoding. NULL unless it is a file with some. */
char *input_start(const char *path, gsize length);

/* Fails with the cause; the caller adds the place. NaN is outside every range. */
gboolean input_check_range(double value, double min, double max, GError **error);

/* The shortest text that reads back as `value`, whatever the locale. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} NumberText;
NumberText number_text(double value);

/* The entry of a NULL-terminated list that is fewest typing slips from `word`; NULL if empty. */
const char *nearest_word(const char *word, const char *const *known);
/* Sets `unknown NOUN "word"; the nearest known one is "other"` and returns FALSE. */
gboolean input_fail_unknown(const char *noun, const char *word, const char *const *known,
                            GError **error);
