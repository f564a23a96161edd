#include "export/game/lettering.h"

#include "engine/racer/garage.h"
#include "engine/racer/screens/data.h"
#include "export/game/logo.h"

#define D_WITH_STROKE 0x110 /* GLib has no spelling for it */

/* Accents are dropped. FALSE, adding a space, for what the font cannot spell. */
static gboolean add_spelling(GString *spelling, gunichar character)
{
    gunichar capital = g_unichar_toupper(character == '`' ? '\'' : character);
    if (g_unichar_iszerowidth(capital))
        return TRUE;
    char letter[8] = "";
    g_unichar_to_utf8(capital == D_WITH_STROKE ? 'D' : capital, letter);
    /* Without a locale named, the same track would export differently from place to place. */
    g_autofree char *ascii = g_str_to_ascii(letter, "C");
    gboolean is_spelt = TRUE;
    for (const char *from = ascii; *from; from++) {
        char next = g_ascii_toupper(*from);
        gboolean shows = next > ' ' && next < ' ' + FONT_GLYPHS && (next != '?' || capital == '?');
        if (shows)
            g_string_append_c(spelling, next);
        else if (spelling->len > 0 && spelling->str[spelling->len - 1] != ' ')
            g_string_append_c(spelling, ' ');
        is_spelt &= shows || g_unichar_isspace(capital);
    }
    return is_spelt;
}

/* `lost`, which may be NULL, gets each character that cannot be spelt, once. */
static char *spell(const char *text, GString *lost)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *apart = g_utf8_normalize(valid, -1, G_NORMALIZE_NFD);
    GString *spelling = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!add_spelling(spelling, character) && lost && !g_utf8_strchr(lost->str, -1, character))
            g_string_append_unichar(lost, character);
    }
    return g_strchomp(g_string_free(spelling, FALSE));
}

static gboolean is_readable(const char *spelling)
{
    while (*spelling && !g_ascii_isalnum(*spelling))
        spelling++;
    return *spelling != 0;
}

static gsize room_for(TextUse use)
{
    return use == TEXT_AUTHOR  ? AUTHOR_LENGTH
           : use == TEXT_NAME  ? TRACK_NAME_LENGTH
           : use == TEXT_CAR   ? CAR_NAME_LENGTH
           : use == TEXT_RIVAL ? DRIVER_NAME_LENGTH
                               : G_MAXSIZE;
}

char *lettering_of(const char *text, TextUse use)
{
    char *spelling = spell(text, NULL);
    gsize room = room_for(use);
    if (use != TEXT_PARAGRAPH && !is_readable(spelling))
        *spelling = 0;
    if (strlen(spelling) > room)
        g_strlcpy(spelling + room - 1, ".", 2);
    return spelling;
}

void lettering_wrap(GPtrArray *lines, const char *text, guint letters)
{
    do {
        gsize length = strlen(text);
        if (length > letters) {
            const char *space = g_strrstr_len(text, (gssize)letters + 1, " ");
            length = space ? (gsize)(space - text) : letters;
        }
        g_ptr_array_add(lines, g_strndup(text, length));
        text += length + (text[length] == ' ');
    } while (*text);
}

char *lettering_problem(const char *text, TextUse use)
{
    g_autoptr(GString) lost = g_string_new(NULL);
    g_autofree char *whole = spell(text, lost), *shown = lettering_of(text, use);
    if (lost->len > 0)
        return g_strdup_printf("the game cannot show \"%s\"", lost->str);
    if (*whole && !*shown)
        return g_strdup("it needs a letter or a digit");
    if (use == TEXT_TITLE && *shown && !logo_fits(shown))
        return g_strdup_printf("the logo has room for %d lines of %d letters", LOGO_MAX_LINES,
                               LOGO_MAX_LINE_LETTERS);
    return g_str_equal(whole, shown) ? NULL : g_strdup_printf("it is cut to \"%s\"", shown);
}
