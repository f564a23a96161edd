/* Splits the text of a model, an OBJ file or a material library into lines of words. */
#pragma once

#include <glib.h>

typedef struct {
    const char *file_name;
    char *text, *rest;
    guint number, next_number; /* of the current line and the one after it */
    GPtrArray *words;          /* of the current line, without its # comment */
} Lines;

gboolean lines_open(Lines *lines, GBytes *text, const char *file_name, GError **error);
void lines_clear(Lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

/* Moves to the next line that has words. A backslash at the end of a line continues it. */
gboolean lines_next(Lines *lines);
const char *lines_word(const Lines *lines, guint index);
gboolean lines_word_is(const Lines *lines, guint index, const char *word);
/* The words from `first` on, as one name with spaces in it. */
char *lines_join(const Lines *lines, guint first);
gboolean lines_numbers(const Lines *lines, guint first, guint count, double *numbers,
                       GError **error);
/* Sets an error at the current line, and returns FALSE. */
gboolean lines_fail(const Lines *lines, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
