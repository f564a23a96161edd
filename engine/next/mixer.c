/*
 * The mixer: palettes, clipping, transparency and the order of the layers.
 *
 * Each layer first becomes a row of colours, with OPAQUE set where it shows. The loops over those
 * rows are free of branches, so that the compiler can vectorise them.
 */
#include "engine/next/machine.h"

enum {
    OPAQUE = 1 << 9,
    /* Above OPAQUE, a layer's own flag. */
    BORDER = 1 << 10,    /* ULA */
    UNDER_ULA = 1 << 10, /* tilemap */
    PRIORITY = 1 << 10,  /* Layer 2 */
    RANK = 1 << 10,      /* while mixing: the highest rank wins */

    SPRITES_ON = 1 << 0, /* NextReg $15 */
    SPRITES_OVER_BORDER = 1 << 1,
    SPRITES_CLIP_OVER_BORDER = 1 << 5,
    FIRST_BLEND_ORDER = 6,
    STENCIL = 1 << 0, /* NextReg $68 */
    ULA_OFF = 1 << 7,
    PAPER_RIGHT = NEXT_SCREEN_BORDER + NEXT_PAPER_WIDTH,
};

/* In each order, for sprites, Layer 2 and the ULA. Rank 4 is for Layer 2's priority colours. */
static const uint8_t ranks[FIRST_BLEND_ORDER][3] = {{3, 2, 1}, {2, 3, 1}, {3, 1, 2},
                                                    {1, 3, 2}, {2, 1, 3}, {1, 2, 3}};

typedef struct {
    int start;
    int end;
} Span;

typedef struct {
    uint16_t ula[NEXT_SCREEN_WIDTH];
    uint16_t tiles[NEXT_SCREEN_WIDTH];
    uint16_t layer2[NEXT_SCREEN_WIDTH];
    uint16_t sprites[NEXT_SCREEN_WIDTH];
    uint16_t mixed[NEXT_SCREEN_WIDTH];
} LayerRows;

static Span intersect(Span span, int start, int end)
{
    start = CLAMP(start, span.start, span.end);
    return (Span){start, CLAMP(end, start, span.end)};
}

static void clear(uint16_t *row, Span span)
{
    memset(row + span.start, 0, (span.end - span.start) * sizeof *row);
}

/* The part of the span inside a window that counts from Layer 2's corner. */
static Span clip_to_paper(const NextVideo *video, Span span, const uint8_t *window)
{
    unsigned y = video->row - NEXT_SCREEN_BORDER;
    if (y >= NEXT_PAPER_HEIGHT || y < window[2] || y > window[3])
        return intersect(span, 0, 0);
    return intersect(span, NEXT_SCREEN_BORDER + window[0], NEXT_SCREEN_BORDER + window[1] + 1);
}

/* The same for one that counts from the screen's corner, with X in pairs of pixels. */
static Span clip_to_screen(const NextVideo *video, Span span, const uint8_t *window)
{
    if (video->row < window[2] || video->row > window[3])
        return intersect(span, 0, 0);
    return intersect(span, 2 * window[0], 2 * window[1] + 2);
}

static const uint16_t *shown_palette(const NextMachine *m, NextPaletteId id, uint8_t reg,
                                     unsigned bit)
{
    return m->palette.entries[id + (m->video.mixer_regs[reg] >> bit & 1) * NEXT_PALETTE_SECOND];
}

static void look_up(uint16_t *colours, const uint16_t *pixels, const uint16_t *palette, Span span)
{
    next_palette_look_up(colours + span.start, pixels + span.start, span.end - span.start, palette);
}

/* Sixteen bits throughout, or the compiler would work on half as many pixels at a time. */
static inline uint16_t mask_if(uint16_t condition)
{
    return -(condition != 0);
}

static inline uint16_t has_colour(uint16_t entry, uint16_t transparent)
{
    return (entry & (NEXT_COLOUR_MASK - 1)) ^ transparent;
}

static uint16_t transparent_colour(const NextVideo *video)
{
    return video->mixer_regs[REG_TRANSPARENT_14] << 1;
}

static uint16_t fallback_colour(const NextVideo *video)
{
    return next_colour_widen(video->mixer_regs[REG_FALLBACK_4A]);
}

static void colour_ula_part(NextMachine *m, uint16_t *restrict row, Span span, uint16_t flags)
{
    uint16_t pixels[NEXT_SCREEN_WIDTH];
    if (span.start == span.end)
        return;
    uint16_t transparent = transparent_colour(&m->video), fallback = fallback_colour(&m->video);
    (flags & BORDER ? next_ula_draw_border : next_ula_draw_paper)(m, span.start, span.end, pixels);
    look_up(row, pixels, shown_palette(m, NEXT_PALETTE_ULA, REG_PALETTE_CONTROL_43, 1), span);
    for (int x = span.start; x < span.end; x++) {
        uint16_t entry = row[x] & NEXT_COLOUR_MASK;
        uint16_t colour = pixels[x] & NEXT_PIXEL_FALLBACK ? fallback : entry;
        row[x] = (colour | flags) & mask_if(has_colour(colour, transparent));
    }
}

static void colour_ula(NextMachine *m, uint16_t *row, Span span)
{
    const NextVideo *video = &m->video;
    if (video->row - NEXT_SCREEN_BORDER >= NEXT_PAPER_HEIGHT) {
        colour_ula_part(m, row, span, OPAQUE | BORDER);
        return;
    }
    colour_ula_part(m, row, intersect(span, 0, NEXT_SCREEN_BORDER), OPAQUE | BORDER);
    colour_ula_part(m, row, clip_to_paper(video, span, &video->mixer_regs[REG_ULA_WINDOW]), OPAQUE);
    colour_ula_part(m, row, intersect(span, PAPER_RIGHT, NEXT_SCREEN_WIDTH), OPAQUE | BORDER);
}

static void colour_tiles(NextMachine *m, uint16_t *restrict row, Span span)
{
    const NextVideo *video = &m->video;
    uint16_t transparent = transparent_colour(video);
    uint16_t clear_nibble = video->mixer_regs[REG_TILE_TRANSPARENT_4C];
    span = clip_to_screen(video, span, &video->mixer_regs[REG_TILE_WINDOW]);
    if (span.start == span.end)
        return;
    next_tilemap_fetch(m, span.start, span.end);
    look_up(row, video->tiles, shown_palette(m, NEXT_PALETTE_TILES, REG_TILE_CONTROL_6B, 4), span);
    for (int x = span.start; x < span.end; x++) {
        uint16_t pixel = video->tiles[x], is_text = mask_if(pixel & NEXT_PIXEL_TEXT);
        uint16_t shows = (is_text & mask_if(has_colour(row[x], transparent))) |
                         (~is_text & mask_if((pixel & 15) ^ clear_nibble));
        row[x] = (((row[x] & NEXT_COLOUR_MASK) | OPAQUE) & shows) |
                 (UNDER_ULA & mask_if(pixel & NEXT_PIXEL_UNDER_ULA));
    }
}

static void colour_layer2(NextMachine *m, uint16_t *restrict row, Span span)
{
    const NextVideo *video = &m->video;
    uint16_t transparent = transparent_colour(video);
    if (video->row - NEXT_SCREEN_BORDER >= NEXT_PAPER_HEIGHT)
        return;
    span = intersect(span, NEXT_SCREEN_BORDER, PAPER_RIGHT);
    next_layer2_fetch(m, span.end);
    uint16_t offset = video->mixer_regs[REG_LAYER2_CONTROL_70] << 4;
    for (int x = span.start; offset && x < span.end; x++)
        row[x] = video->layer2[x] + offset;
    look_up(row, offset ? row : video->layer2,
            shown_palette(m, NEXT_PALETTE_LAYER2, REG_PALETTE_CONTROL_43, 2), span);
    for (int x = span.start; x < span.end; x++) {
        uint16_t entry = row[x];
        uint16_t shows = mask_if(has_colour(entry, transparent)) &
                         ~mask_if(video->layer2[x] & NEXT_PIXEL_ABSENT);
        row[x] = shows & ((entry & NEXT_COLOUR_MASK) | OPAQUE |
                          (PRIORITY & mask_if(entry & NEXT_COLOUR_PRIORITY)));
    }
}

static void colour_sprites(const NextMachine *m, uint16_t *restrict row, Span span)
{
    const NextVideo *video = &m->video;
    const NextSpriteBuffer *buffer = &m->sprites.lines[m->sprites.shown];
    const uint16_t *line = buffer->pixels;
    const uint8_t *window = &video->mixer_regs[REG_SPRITE_WINDOW];
    uint8_t control = video->mixer_regs[REG_LAYERS_15];
    if (!(control & SPRITES_ON))
        return;
    span = intersect(span, buffer->start, buffer->end);
    if (!(control & SPRITES_OVER_BORDER))
        span = clip_to_paper(video, span, window);
    else if (control & SPRITES_CLIP_OVER_BORDER)
        span = clip_to_screen(video, span, window);
    look_up(row, line, shown_palette(m, NEXT_PALETTE_SPRITES, REG_PALETTE_CONTROL_43, 3), span);
    for (int x = span.start; x < span.end; x++)
        row[x] = ((row[x] & NEXT_COLOUR_MASK) | OPAQUE) & mask_if(line[x] & NEXT_SPRITE_PIXEL);
}

/* The ULA and the tilemap as one layer. BORDER is left only where the border itself shows. */
static inline uint16_t merge_ula_and_tile(uint16_t ula, uint16_t tile, uint16_t is_stencil)
{
    uint16_t has_tile = mask_if(tile & OPAQUE);
    uint16_t tile_wins = has_tile & ~(mask_if(tile & UNDER_ULA) & mask_if(ula & OPAQUE));
    uint16_t stacked = (tile & tile_wins) | (ula & ~tile_wins);
    return ((ula & tile & is_stencil) | (stacked & ~is_stencil)) & ~(BORDER & has_tile);
}

static inline int16_t ranked(uint16_t pixel, uint16_t rank)
{
    return ((pixel & NEXT_COLOUR_MASK) | rank) & mask_if(pixel & OPAQUE);
}

static uint16_t stencil_mask(const NextVideo *video)
{
    return mask_if((video->mixer_regs[REG_ULA_CONTROL_68] & (STENCIL | ULA_OFF)) == STENCIL &&
                   video->mixer_regs[REG_TILE_CONTROL_6B] & TILES_ON);
}

static void stack_layers(const NextVideo *video, LayerRows *rows, unsigned order, bool has_ula,
                         Span span)
{
    uint16_t sprite_rank = ranks[order][0] * RANK, layer2_rank = ranks[order][1] * RANK;
    uint16_t ula_rank = ranks[order][2] * RANK, is_stencil = stencil_mask(video);
    int16_t fallback = fallback_colour(video);
    const uint16_t *lower = rows->tiles;
    if (has_ula) {
        for (int x = span.start; x < span.end; x++) {
            uint16_t pixel = merge_ula_and_tile(rows->ula[x], rows->tiles[x], is_stencil);
            /* The border never hides a sprite. */
            rows->ula[x] = pixel & ~mask_if(pixel & BORDER & rows->sprites[x] * (BORDER / OPAQUE));
        }
        lower = rows->ula;
    }
    for (int x = span.start; x < span.end; x++) {
        uint16_t layer2 = rows->layer2[x];
        int16_t s = ranked(rows->sprites[x], sprite_rank), u = ranked(lower[x], ula_rank);
        int16_t l = ranked(layer2, layer2_rank | (layer2 & PRIORITY) * (4 * RANK / PRIORITY));
        int16_t top = MAX(s, u), other = MAX(l, fallback);
        rows->mixed[x] = MAX(top, other) & NEXT_COLOUR_MASK;
    }
}

static uint16_t add_colours(uint16_t a, uint16_t b, int darken)
{
    uint16_t sum = OPAQUE;
    for (int shift = 0; shift < 9; shift += 3)
        sum |= CLAMP((a >> shift & 7) + (b >> shift & 7) - darken, 0, 7) << shift;
    return sum;
}

/* Orders 6 and 7 add Layer 2 to the ULA, the tilemap or both, as bits 6:5 of NextReg $68 say. */
static uint16_t blend_pixel(const NextVideo *video, const LayerRows *rows, unsigned order, int x)
{
    uint8_t control = video->mixer_regs[REG_ULA_CONTROL_68];
    uint16_t ula = control & ULA_OFF ? 0 : rows->ula[x], tile = rows->tiles[x];
    uint16_t addend = 0, above = 0, below = 0;
    bool is_under = tile & UNDER_ULA;
    switch (control >> 5 & 3) {
    case 0:
        addend = rows->ula[x];
        *(is_under ? &below : &above) = tile;
        break;
    case 1:
        above = is_under ? ula : tile;
        below = is_under ? tile : ula;
        break;
    case 2:
        addend = merge_ula_and_tile(ula, tile, stencil_mask(video));
        break;
    default:
        addend = tile;
        *(is_under ? &above : &below) = ula;
        break;
    }
    uint16_t sum = rows->layer2[x];
    if (sum & OPAQUE && addend & OPAQUE)
        sum = add_colours(sum, addend, order == FIRST_BLEND_ORDER ? 0 : 5);
    const uint16_t stack[] = {rows->layer2[x] & PRIORITY ? sum : 0, above, rows->sprites[x], below,
                              sum};
    for (unsigned i = 0; i < NEXT_COUNT(stack); i++) {
        if (stack[i] & OPAQUE)
            return stack[i];
    }
    return fallback_colour(video);
}

/* The part of the span where Layer 2 hides the ULA and the tilemap, if that is all of its width. */
static Span hidden_by_layer2(const uint16_t *layer2, unsigned order, Span span)
{
    Span paper = intersect(span, NEXT_SCREEN_BORDER, PAPER_RIGHT);
    uint16_t all = order < FIRST_BLEND_ORDER && ranks[order][1] > ranks[order][2] ? OPAQUE : 0;
    for (int x = paper.start; x < paper.end; x++)
        all &= layer2[x];
    return all ? paper : (Span){span.end, span.end};
}

void next_mixer_draw(NextMachine *m, int start, int end)
{
    NextVideo *video = &m->video;
    const uint8_t *regs = video->mixer_regs;
    NextLayers layers = m->host.layers;
    unsigned order = regs[REG_LAYERS_15] >> 2 & 7;
    bool blends = order >= FIRST_BLEND_ORDER;
    Span span = {start, end};
    LayerRows rows;
    clear(rows.ula, span);
    clear(rows.layer2, span);
    clear(rows.sprites, span);
    /* Blending asks which of the ULA and the tilemap is on top even where there are no tiles. */
    uint16_t no_tile = regs[REG_TILE_CONTROL_6B] & TILES_OVER_ULA ? 0 : UNDER_ULA;
    for (int x = start; x < end; x++)
        rows.tiles[x] = no_tile;

    bool has_ula = layers & NEXT_LAYER_ULA && (blends || !(regs[REG_ULA_CONTROL_68] & ULA_OFF));
    if (layers & NEXT_LAYER_2)
        colour_layer2(m, rows.layer2, span);
    Span hidden = hidden_by_layer2(rows.layer2, order, span);
    const Span sides[] = {{start, hidden.start}, {hidden.end, end}};
    for (unsigned side = 0; side < NEXT_COUNT(sides); side++) {
        if (has_ula)
            colour_ula(m, rows.ula, sides[side]);
        if (layers & NEXT_LAYER_TILEMAP && regs[REG_TILE_CONTROL_6B] & TILES_ON)
            colour_tiles(m, rows.tiles, sides[side]);
    }
    if (layers & NEXT_LAYER_SPRITES)
        colour_sprites(m, rows.sprites, span);

    if (blends) {
        for (int x = start; x < end; x++)
            rows.mixed[x] = blend_pixel(video, &rows, order, x) & NEXT_COLOUR_MASK;
    } else {
        stack_layers(video, &rows, order, has_ula, span);
    }
    next_palette_show(video->screen + video->row * NEXT_SCREEN_WIDTH + start, rows.mixed + start,
                      end - start);
}
