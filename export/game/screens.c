#include "export/game/screens.h"

#include "engine/racer/hardware.h"
#include "export/art/picture.h"
#include "export/game/garage.h"
#include "export/game/lettering.h"
#include "export/game/screen-pictures.h"
#include "export/game/screen-texts.h"
#include "export/game/title-car.h"

/* A floor row's depth is this over its distance below the point where the lines meet. */
#define FLOOR_DEPTH 110000

G_STATIC_ASSERT(sizeof(ScreenData) + (gsize)MAX_CREDITS * (CREDIT_LENGTH + 1) +
                    (gsize)MAX_ENDING_LINES * (STRIP_LETTERS + 1) <=
                NEXT_PAGE_SIZE);
G_STATIC_ASSERT(N_CHROMES == CHROME_SHADES && N_LIT_SHADES == LIT_LINE_SHADES);
G_STATIC_ASSERT(GLYPH_ROWS == FONT_SIZE && GAME_MAX_RIVALS + 1 == MAX_CARS);

struct Screens {
    Theme *theme;
    char *source; /* all that they show besides the theme's car; NULL with a game file */
    ScreenData data;
    GByteArray *texts, *packed;
    GBytes *loading_screen;
};

static void write_entry(TrackEntry *entry, const Track *track, guint index)
{
    g_autofree char *name = lettering_of(track->name, TEXT_NAME);
    if (*name)
        g_strlcpy(entry->name, name, sizeof entry->name);
    else
        g_snprintf(entry->name, sizeof entry->name, "TRACK %u", index + 1);
    entry->laps = track->stage_time > 0 ? 0 : track->laps;
}

static void mix_palette(Colour9 palette[256], const Style *style)
{
    /* Octal digits are red, green and blue. */
    static const Colour9 fixed[256] = {
        [INK_CLEAR] = TRANSPARENT_COLOUR << 1,
        [INK_EDGE_LIGHT] = 0556,
        [INK_EDGE_DARK] = 0223,
        [INK_SHADOW] = 0112,
    };
    memcpy(palette, fixed, sizeof fixed);
    palette[INK_GROUND] = style->ground;
    memcpy(palette + INK_CHROME, style->chrome, sizeof style->chrome);
    for (gsize shade = 0; shade < TEXT_SHADES; shade++) {
        for (gsize text = 0; text < N_TEXT_STYLES; text++)
            palette[INK_PLAIN + text * TEXT_SHADES + shade] = style->letters[text][2 * shade];
        palette[INK_PROMPT + shade] = palette[INK_VALUE + shade];
    }
}

static void write_style(ScreenData *data, const Style *style)
{
    memcpy(data->font, style->font.rows, sizeof data->font);
    data->ground_colour = style->ground;
    data->line_colour = style->line;
    memcpy(data->lit_line_colours, style->lit_line, sizeof data->lit_line_colours);
    for (guint i = 0; i < PROMPT_COLOURS; i++)
        data->prompt_colours[i] = style->letters[2][MIN(i, PROMPT_COLOURS - i) * 3 / 2];
}

static const SolidModel *title_model(const Theme *theme, const GameOptions *options)
{
    if (options->identity && options->identity->title_car)
        return options->identity->title_car;
    return options->garage && options->garage->title ? options->garage->title
                                                     : theme_title_model(theme);
}

static void write_all(Screens *screens, const char *name, const GameEntry *entries, guint n_entries,
                      const Style *style, const GameOptions *options)
{
    ScreenData *data = &screens->data;
    const Identity *identity = options->identity;
    data->is_release = identity != NULL;
    data->only_screen =
        options->only_screen == ONLY_GARAGE && !options->garage ? ONLY_TITLE : options->only_screen;
    data->n_tracks = n_entries;
    for (guint i = 0; i < n_entries; i++)
        write_entry(&data->tracks[i], entries[i].track, i);
    for (guint row = 0; row < FLOOR_ROWS; row++)
        data->floor_depths[row] = FLOOR_DEPTH / (row + FLOOR_RISE) & 0xFF;
    write_style(data, style);

    g_autofree char *spelt = lettering_of(name, TEXT_TITLE);
    const char *title = *spelt ? spelt : "CHICANE";
    screens->texts = screen_texts_write(data, title, identity ? identity->file : NULL);

    Colour9 palette[256];
    mix_palette(palette, style);
    if (!identity || game_file_has_title_car(identity->file))
        title_car_write(data, palette, title_model(entries->theme, options));
    screen_palette_write(data->palette, palette);
    screens->packed = screen_pictures_pack(data, palette, title, style, identity);
    if (identity)
        screens->loading_screen = loading_screen_new(title, data->author, identity);
}

static char *describe(const char *name, const GameEntry *entries, guint n_entries, guint8 screen)
{
    GString *source = g_string_new(NULL);
    g_string_printf(source, "%u %zu %s", screen, strlen(name), name);
    for (const GameEntry *entry = entries; entry < entries + n_entries; entry++) {
        const Track *track = entry->track;
        g_string_append_printf(source, " %d %zu %s", track->stage_time ? 0 : track->laps,
                               strlen(track->name), track->name);
    }
    return g_string_free(source, FALSE);
}

Screens *screens_new(const char *name, const GameEntry *entries, guint n_entries,
                     const Style *style, const GameOptions *options, Screens *earlier)
{
    g_autofree char *source =
        options->identity ? NULL : describe(name, entries, n_entries, options->only_screen);
    if (source && earlier && earlier->theme == entries->theme &&
        g_strcmp0(earlier->source, source) == 0)
        return g_atomic_rc_box_acquire(earlier);
    Screens *screens = g_atomic_rc_box_new0(Screens);
    screens->theme = theme_ref(entries->theme);
    screens->source = g_steal_pointer(&source);
    write_all(screens, name, entries, n_entries, style, options);
    return screens;
}

static void screens_clear(gpointer data)
{
    Screens *screens = data;
    theme_unref(screens->theme);
    g_free(screens->source);
    g_byte_array_unref(screens->texts);
    g_byte_array_unref(screens->packed);
    g_clear_pointer(&screens->loading_screen, g_bytes_unref);
}

void screens_unref(Screens *screens)
{
    g_atomic_rc_box_release_full(screens, screens_clear);
}

static void place_picture(ScreenPicture *picture, guint start)
{
    for (PackedPiece *piece = picture->packed; piece < picture->packed + picture->n_pieces;
         piece++) {
        guint address = start + piece->page * NEXT_PAGE_SIZE + piece->offset;
        *piece =
            (PackedPiece){.offset = address % NEXT_PAGE_SIZE, .page = address / NEXT_PAGE_SIZE};
    }
}

guint screens_store(const Screens *screens, Image *image)
{
    ScreenData *data = (ScreenData *)image_page(image, PAGE_SCREEN_DATA);
    *data = screens->data;
    memcpy(data + 1, screens->texts->data, screens->texts->len);
    guint used = sizeof *data + screens->texts->len, size = screens->packed->len;
    guint n_pages = used + size <= NEXT_PAGE_SIZE ? 0 : image_pages_for(size);
    guint start = n_pages ? image_allocate(image, n_pages) * NEXT_PAGE_SIZE
                          : PAGE_SCREEN_DATA * NEXT_PAGE_SIZE + used;
    memcpy(image->bytes + start, screens->packed->data, size);
    place_picture(&data->title, start);
    place_picture(&data->ending, start);
    if (screens->loading_screen)
        image->loading_screen = g_bytes_ref(screens->loading_screen);
    return n_pages;
}
