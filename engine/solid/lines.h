/* Splits the text of a model, an OBJ file or a material library into lines of words. */
#pragma once

#include <glib.h>

#define LINES_BLANKS " \t\f\v"

typedef struct {
    const char *file_name;
    char *text, *rest;
    guint number, next_number; /* of the current line and the one after it */
    GPtrArray *words;          /* of the current line, without its # comment */
    const char *comment;       /* from its # on; empty if there is none */
} Lines;

gboolean lines_open(Lines *lines, GBytes *text, const char *file_name, GError **error);
gboolean lines_open_file(Lines *lines, const char *path, GError **error);
void lines_clear(Lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

/* The text of the comment that opens the file, or NULL. Ask before moving to any line. */
const char *lines_heading(const Lines *lines);
/* Moves to the next line that has words. A backslash at the end of a line continues it. */
gboolean lines_next(Lines *lines);
const char *lines_word(const Lines *lines, guint index);
gboolean lines_word_is(const Lines *lines, guint index, const char *word);
/* The words from `first` on, as one name that may have spaces in it and quotes round it. */
char *lines_name(const Lines *lines, guint first);
gboolean lines_numbers(const Lines *lines, guint first, guint count, double *numbers,
                       GError **error);
/* Sets an error at the current line, and returns FALSE. */
gboolean lines_fail(const Lines *lines, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* The same with input_fail_unknown()'s message. */
gboolean lines_fail_unknown(const Lines *lines, const char *noun, const char *word,
                            const char *const *known, GError **error);
