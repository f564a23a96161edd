#include "export/game/screens.h"

#include "engine/next/next.h"
#include "engine/racer/hardware.h"
#include "export/game/font.h"
#include "export/game/logo.h"
#include "export/game/title-car.h"

#define DEFAULT_GAME_NAME "CHICANE"
#define D_WITH_STROKE 0x110 /* GLib has no spelling for it */
/* A floor row's depth is this over its distance below the point where the lines meet. */
#define FLOOR_DEPTH 110000

G_STATIC_ASSERT(sizeof(ScreenData) <= NEXT_PAGE_SIZE);
G_STATIC_ASSERT(GLYPH_ROWS == FONT_SIZE);

/* Accents are dropped, and what ASCII cannot spell becomes a space. */
static char *ascii_of(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *apart = g_utf8_normalize(valid, -1, G_NORMALIZE_NFD);
    GString *ascii = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        gunichar capital = g_unichar_toupper(g_utf8_get_char(at));
        char letter[8] = "";
        g_unichar_to_utf8(capital == D_WITH_STROKE ? 'D' : capital, letter);
        /* Without a locale named, the same track would export differently from place to place. */
        g_autofree char *spelt = g_str_to_ascii(letter, "C");
        if (!g_unichar_iszerowidth(capital))
            g_string_append(ascii, *spelt == '?' && *at != '?' ? " " : spelt);
    }
    return g_string_free(ascii, FALSE);
}

/* Only letters of the font, with one space between words. Empty if nothing readable is left. */
static char *lettering_of(const char *name)
{
    g_autofree char *ascii = ascii_of(name ? name : "");
    GString *text = g_string_new(NULL);
    gboolean readable = FALSE;
    for (const char *from = ascii; *from; from++) {
        char letter = g_ascii_toupper(*from == '`' ? '\'' : *from);
        readable |= g_ascii_isalnum(letter);
        if (letter > ' ' && letter < ' ' + FONT_GLYPHS)
            g_string_append_c(text, letter);
        else if (text->len > 0 && text->str[text->len - 1] != ' ')
            g_string_append_c(text, ' ');
    }
    g_string_truncate(text, readable ? text->len : 0);
    return g_strchomp(g_string_free(text, FALSE));
}

static void write_entry(TrackEntry *entry, const Track *track, guint index)
{
    g_autofree char *name = lettering_of(track->name);
    if (!*name)
        g_snprintf(entry->name, sizeof entry->name, "TRACK %u", index + 1);
    else if (g_strlcpy(entry->name, name, sizeof entry->name) > TRACK_NAME_LENGTH)
        entry->name[TRACK_NAME_LENGTH - 1] = '.';
    entry->laps = track->stage_time > 0 ? 0 : track->laps;
}

static void write_car_and_palette(ScreenData *data, Theme *theme)
{
    /* Octal digits are red, green and blue. */
    /* clang-format off */
    Colour9 colours[256] = {
        [INK_CLEAR] = TRANSPARENT_COLOUR << 1,
        [INK_BLACK] = 0000,
        [INK_GROUND] = 0001,
        [INK_EDGE_LIGHT] = 0556,
        [INK_EDGE_DARK] = 0223,
        [INK_SHADOW] = 0112,
        [INK_LOGO_SIDE] = 0301,
        [INK_GLINT] = 0777,
        [INK_CHROME] = 0777, 0776, 0775, 0774, 0772, 0770, 0760,
                       0610, 0720, 0730, 0740, 0750, 0761, 0773,
        [INK_PLAIN] = 0777, 0777, 0667, 0556,
        [INK_LABEL] = 0567, 0467, 0357, 0357,
        [INK_VALUE] = 0775, 0770, 0760, 0740,
        [INK_PROMPT] = 0777, 0775, 0770, 0750,
    };
    /* clang-format on */
    title_car_write(data, colours, theme_title_model(theme));
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        data->palette[2 * i] = colours[i] >> 1;
        data->palette[2 * i + 1] = colours[i] & 1;
    }
}

void screens_write(guint8 *page, const char *game_name, const Track *const *tracks, guint n_tracks,
                   Theme *first_theme)
{
    g_return_if_fail(n_tracks >= 1 && n_tracks <= MAX_TRACKS);
    memset(page, 0, NEXT_PAGE_SIZE);
    ScreenData *data = (ScreenData *)page;

    Font font;
    font_init(&font);
    memcpy(data->font, font.rows, sizeof data->font);
    g_autofree char *name = lettering_of(game_name);
    logo_write(data, &font, *name ? name : DEFAULT_GAME_NAME);

    data->n_tracks = n_tracks;
    for (guint i = 0; i < n_tracks; i++)
        write_entry(&data->tracks[i], tracks[i], i);
    for (guint row = 0; row < FLOOR_ROWS; row++)
        data->floor_depths[row] = FLOOR_DEPTH / (row + FLOOR_RISE) & 0xFF;
    write_car_and_palette(data, first_theme);
}
