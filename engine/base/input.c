#include "engine/base/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* Words are compared and quoted up to this length, so that a huge one costs nothing. */
#define LONGEST_WORD 64

G_DEFINE_QUARK(chicane_input_error, input_error)

static void set_file_error(GError **error, int number)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number), "cannot be read: %s",
                g_strerror(number));
}

/* Stops soon after `enough` bytes. */
static GByteArray *read_some(const char *path, gsize enough, GError **error)
{
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        set_file_error(error, errno);
        return NULL;
    }
    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 block[16384];
    while (contents->len < enough && !feof(file) && !ferror(file))
        g_byte_array_append(contents, block, fread(block, 1, sizeof block, file));
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (!failure)
        return g_steal_pointer(&contents);
    set_file_error(error, failure);
    return NULL;
}

GBytes *input_load(const char *path, gsize limit, GError **error)
{
    g_autoptr(GByteArray) contents = read_some(path, limit + 1, error);
    if (!contents)
        return NULL;
    if (contents->len > limit) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "the file is larger than the limit of %" G_GSIZE_FORMAT " bytes", limit);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

char *input_start(const char *path, gsize length)
{
    g_autoptr(GByteArray) start =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_some(path, length, NULL) : NULL;
    return start && start->len ? g_strndup((char *)start->data, MIN(start->len, length)) : NULL;
}

gboolean input_check_range(double value, double min, double max, GError **error)
{
    if (value >= min && value <= max)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "%s is outside the range %s to %s",
                number_text(value).text, number_text(min).text, number_text(max).text);
    return FALSE;
}

NumberText number_text(double value)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    NumberText number;
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(number.text, sizeof number.text, formats[i], value);
        if (g_ascii_strtod(number.text, NULL) == value)
            break;
    }
    return number;
}

/* Letters added, dropped, changed or swapped with a neighbour, ignoring case. */
static guint count_slips(const char *typed, const char *meant)
{
    g_autofree char *a = g_ascii_strdown(typed, strnlen(typed, LONGEST_WORD));
    g_autofree char *b = g_ascii_strdown(meant, strnlen(meant, LONGEST_WORD));
    guint n_a = strlen(a), n_b = strlen(b);
    guint slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (guint i = 0; i <= n_a; i++) {
        for (guint j = 0; j <= n_b; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            guint best = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = MIN(best, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[n_a][n_b];
}

const char *nearest_word(const char *word, const char *const *known)
{
    const char *nearest = NULL;
    guint fewest = G_MAXUINT;
    for (; *known; known++) {
        guint slips = count_slips(word, *known);
        if (slips < fewest) {
            fewest = slips;
            nearest = *known;
        }
    }
    return nearest;
}

gboolean input_fail_unknown(const char *noun, const char *word, const char *const *known,
                            GError **error)
{
    g_autofree char *shown = g_utf8_make_valid(word, strnlen(word, LONGEST_WORD));
    const char *nearest = nearest_word(word, known);
    if (nearest)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "unknown %s \"%s\"; the nearest known one is \"%s\"", noun, shown, nearest);
    else
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "unknown %s \"%s\"", noun, shown);
    return FALSE;
}
