#include "export/game/screen-pictures.h"

#include "engine/next/nex.h"
#include "engine/solid/bitmap.h"
#include "export/art/picture.h"
#include "export/art/theme-look.h"
#include "export/game/logo.h"
#include "export/game/pack.h"

#define PICTURE_BYTES (VIEW_WIDTH * SCREEN_ROWS)
#define LOGO_PAGES 2
#define LOADING_LOGO_TOP 52
#define LOADING_BYLINE_TOP 118
#define LOADING_WORD_TOP 172

typedef struct {
    guint count;
    guint8 numbers[256];
} Inks;

void screen_palette_write(guint8 pairs[512], const Colour9 palette[256])
{
    for (gsize i = 0; i < 256; i++) {
        pairs[2 * i] = palette[i] >> 1;
        pairs[2 * i + 1] = palette[i] & 1;
    }
}

static void add_inks(Inks *inks, guint first, guint end)
{
    for (guint ink = first; ink < end; ink++)
        inks->numbers[inks->count++] = ink;
}

static void add_piece(ScreenPicture *picture, GByteArray *packed, const guint8 *bytes,
                      CupPiece target)
{
    g_autoptr(GBytes) stream = pack(bytes, (target.end - target.start) * 256);
    picture->targets[picture->n_pieces] = target;
    picture->packed[picture->n_pieces++] =
        (PackedPiece){.offset = packed->len % NEXT_PAGE_SIZE, .page = packed->len / NEXT_PAGE_SIZE};
    g_byte_array_append(packed, g_bytes_get_data(stream, NULL), g_bytes_get_size(stream));
}

/* A logo has the inks that only tables and headings use; a whole screen has all but the text's. */
static void pack_picture(ScreenPicture *picture, GByteArray *packed, const GdkPixbuf *drawn,
                         const Colour9 usual[256])
{
    picture->is_whole = gdk_pixbuf_get_height(drawn) == SCREEN_ROWS;
    Inks inks = {0};
    add_inks(&inks, INK_SPARE, INK_PLAIN);
    add_inks(&inks, INK_LINES, picture->is_whole ? 256 : INK_CAR);
    Colour9 palette[256];
    memcpy(palette, usual, sizeof palette);
    g_autofree guint8 *pixels = g_malloc0((gsize)PICTURE_BYTES);
    picture_reduce(drawn, inks.numbers, inks.count,
                   pixels + (picture->is_whole ? 0 : LOGO_TOP * VIEW_WIDTH), palette);

    guint8 pairs[512];
    screen_palette_write(pairs, palette);
    add_piece(picture, packed, pairs,
              (CupPiece){PAGE_SCRATCH, WORK_PALETTE >> 8, .end = (WORK_PALETTE >> 8) + 2});
    for (gsize page = 0; page < (picture->is_whole ? BUFFER_PAGES : LOGO_PAGES); page++)
        add_piece(picture, packed, pixels + page * NEXT_PAGE_SIZE,
                  (CupPiece){.page = (gsize)2 * BANK_BUFFER_A + page, .end = NEXT_PAGE_SIZE >> 8});
}

static GdkPixbuf *logo_of(const char *title, const Style *style, const Identity *identity)
{
    GdkPixbuf *own = identity ? identity->artworks[ARTWORK_LOGO] : NULL;
    return own ? g_object_ref(own) : logo_draw(style, title);
}

static GdkPixbuf *title_of(const char *title, const Style *style, const Identity *identity)
{
    if (!identity || !identity->artworks[ARTWORK_TITLE])
        return logo_of(title, style, identity);
    GdkPixbuf *whole = gdk_pixbuf_copy(identity->artworks[ARTWORK_TITLE]);
    if (identity->artworks[ARTWORK_LOGO])
        picture_lay(whole, identity->artworks[ARTWORK_LOGO], LOGO_TOP);
    return whole;
}

GByteArray *screen_pictures_pack(ScreenData *data, const Colour9 palette[256], const char *title,
                                 const Style *style, const Identity *identity)
{
    GByteArray *packed = g_byte_array_new();
    g_autoptr(GdkPixbuf) first = title_of(title, style, identity);
    pack_picture(&data->title, packed, first, palette);
    if (identity) {
        GdkPixbuf *own = identity->artworks[ARTWORK_ENDING];
        g_autoptr(GdkPixbuf) last = own ? g_object_ref(own) : logo_draw(style, "CHAMPION!");
        pack_picture(&data->ending, packed, last, palette);
    }
    return packed;
}

static void draw_centred(GdkPixbuf *screen, const Style *style, const char *text, int top,
                         const Colour9 shades[FONT_SIZE])
{
    int width = (int)strlen(text) * (FONT_SIZE + 1), left = (VIEW_WIDTH - width) / 2;
    for (int y = 0; y < FONT_SIZE; y++) {
        Rgb colour = rgb_from_colour9(shades[y]);
        for (int x = 0; x < width; x++) {
            if (font_pixel(&style->font, text[x / (FONT_SIZE + 1)] - ' ', x % (FONT_SIZE + 1), y))
                memcpy(bitmap_pixel(screen, left + x, top + y), &colour, sizeof colour);
        }
    }
}

static GdkPixbuf *loading_picture(const char *title, const char *byline, const Identity *identity)
{
    const Style *style = &identity->style;
    if (identity->artworks[ARTWORK_LOADING])
        return g_object_ref(identity->artworks[ARTWORK_LOADING]);
    if (identity->artworks[ARTWORK_TITLE])
        return title_of(title, style, identity);
    GdkPixbuf *screen = bitmap_new_clear(VIEW_WIDTH, SCREEN_ROWS);
    gdk_pixbuf_fill(screen, shade_from_rgb(rgb_from_colour9(style->ground)) << 8 | 0xFF);
    g_autoptr(GdkPixbuf) logo = logo_of(title, style, identity);
    picture_lay(screen, logo, LOADING_LOGO_TOP);
    draw_centred(screen, style, byline, LOADING_BYLINE_TOP, style->letters[0]);
    draw_centred(screen, style, "LOADING", LOADING_WORD_TOP, style->letters[1]);
    return screen;
}

GBytes *loading_screen_new(const char *title, const char *byline, const Identity *identity)
{
    g_autoptr(GdkPixbuf) picture = loading_picture(title, byline, identity);
    Inks inks = {0};
    add_inks(&inks, 0, 256);
    Colour9 palette[256] = {0};
    guint8 *bytes = g_malloc(NEX_PALETTE_SIZE + NEX_LAYER2_SCREEN_SIZE);
    picture_reduce(picture, inks.numbers, inks.count, bytes + NEX_PALETTE_SIZE, palette);
    screen_palette_write(bytes, palette);
    return g_bytes_new_take(bytes, NEX_PALETTE_SIZE + NEX_LAYER2_SCREEN_SIZE);
}
