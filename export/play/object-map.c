#include "export/play/object-map.h"

#include "export/game/game-private.h"

#include <math.h>

typedef struct {
    int x, y;
    guint magnify, magnify_down; /* they differ only in a veil */
    guint palette;
    gboolean mirror;
    const guint8 *pattern;
} Sprite;

/* An object's image, laid out as sprites.s does it. */
typedef struct {
    const BakedArt *art;
    const BakedImage *image;
    guint magnify;
    gboolean mirror;
    int left, base, clip;
} ObjectFigure;

static int screen_place(guint low, guint high)
{
    int place = (int)((high & 1) << 8 | low);
    return (place >= NEXT_SCREEN_WIDTH ? place - 512 : place) - NEXT_SCREEN_BORDER;
}

/* FALSE if it is hidden. */
static gboolean read_sprite(const DrawnFrame *drawn, guint index, Sprite *sprite)
{
    const guint8 *bytes = drawn->sprites[index];
    gsize pattern = (bytes[3] & 63) << 1 | (bytes[4] >> 6 & 1);
    *sprite = (Sprite){
        .x = screen_place(bytes[0], bytes[2]),
        .y = screen_place(bytes[1], bytes[4]),
        .magnify = bytes[4] >> 3 & 3,
        .magnify_down = bytes[4] >> 1 & 3,
        .palette = bytes[2] >> 4,
        .mirror = bytes[2] >> 3 & 1,
        .pattern = drawn->patterns + pattern * BAKED_CELL_BYTES,
    };
    return bytes[3] >> 7;
}

/* Of a pixel of the screen inside the sprite; 0 is transparent. */
static guint sprite_ink(const Sprite *sprite, int x, int y)
{
    int column = (x - sprite->x) >> sprite->magnify, row = (y - sprite->y) >> sprite->magnify_down;
    if (sprite->mirror)
        column = BAKED_CELL_SIZE - 1 - column;
    guint8 pair = sprite->pattern[(row * BAKED_CELL_SIZE + column) / 2];
    return column % 2 ? pair & 15 : pair >> 4;
}

typedef struct {
    int left, top, right, bottom;
} PixelBounds;

static PixelBounds area_shown(const Sprite *sprite, int clip)
{
    int width = BAKED_CELL_SIZE << sprite->magnify,
        height = BAKED_CELL_SIZE << sprite->magnify_down;
    return (PixelBounds){MAX(sprite->x, 0), MAX(sprite->y, 0), MIN(sprite->x + width, VIEW_WIDTH),
                         MIN(sprite->y + height, clip)};
}

static ObjectFigure figure_of(const Game *game, const BakedKind *kind, guint coarseness,
                              const Boundary *boundary, int x)
{
    const Course *course = game->courses;
    const guint8 *steps =
        image_page(&game->image, course->record.art.directory_pages[0]) + DIRECTORY_STEP_OF_SCALE;
    /* As step_of_scale in scenery.s. */
    guint step = boundary->size >= 0x1900 ? steps[boundary->size >> 8]
                                          : steps[boundary->size >> 5] + DIRECTORY_FAR_STEPS;
    const BakedArt *art = theme_baked_art(course->theme);
    BakedStep baked = baked_coarse_step(kind, MIN(step, BAKED_N_STEPS - 1), coarseness);
    const BakedImage *image = &art->images[baked.image];
    return (ObjectFigure){
        .art = art,
        .image = image,
        .magnify = baked.magnify,
        .left = (int)lround(boundary->centre + x * boundary->scale) -
                image->columns * (BAKED_CELL_SIZE << baked.magnify) / 2,
        .base = boundary->base,
        .clip = boundary->clip,
    };
}

/* FALSE if the cell is empty, off the screen or behind a crest. */
static gboolean figure_cell(const ObjectFigure *figure, int index, Sprite *sprite)
{
    const BakedImage *image = figure->image;
    int size = BAKED_CELL_SIZE << figure->magnify;
    int column = index % image->columns, from_bottom = index / image->columns;
    gsize cell = image->cells[(image->rows - 1 - from_bottom) * image->columns + column];
    if (cell == BAKED_NO_CELL)
        return FALSE;
    *sprite = (Sprite){
        .x = figure->left + size * (figure->mirror ? image->columns - 1 - column : column),
        .y = figure->base - size * (from_bottom + 1),
        .magnify = figure->magnify,
        .magnify_down = figure->magnify,
        .palette = image->palette,
        .mirror = figure->mirror,
        .pattern = figure->art->cells + cell * BAKED_CELL_BYTES,
    };
    /* The racer's rounding may leave a last column on the screen. */
    return sprite->x + size >= 0 && sprite->x <= VIEW_WIDTH && sprite->y + size > 0 &&
           sprite->y < figure->clip;
}

/* A wall may have cut some of a cell away. */
static gboolean is_part_of(const guint8 *shown, const guint8 *whole)
{
    for (guint i = 0; i < BAKED_CELL_BYTES; i++) {
        guint8 kept = (shown[i] & 0xF0 ? 0xF0 : 0) | (shown[i] & 0x0F ? 0x0F : 0);
        if (shown[i] != (whole[i] & kept))
            return FALSE;
    }
    return TRUE;
}

/* The racer rounds across, and moves an image that a crest cuts by up to half a line of it. */
static gboolean is_same_cell(const Sprite *shown, const Sprite *wanted, gboolean cut)
{
    return shown->magnify == wanted->magnify && shown->palette == wanted->palette &&
           shown->mirror == wanted->mirror && ABS(shown->x - wanted->x) <= 1 &&
           ABS(shown->y - wanted->y) <= (cut ? (1 << shown->magnify) / 2 : 0) &&
           (cut || is_part_of(shown->pattern, wanted->pattern));
}

static void claim_sprites(const DrawnFrame *drawn, const ObjectFigure *figure, gint16 object,
                          gint16 *owners)
{
    for (int cell = 0; cell < figure->image->columns * figure->image->rows; cell++) {
        Sprite wanted, shown;
        if (!figure_cell(figure, cell, &wanted))
            continue;
        for (guint i = PLAYER_SPRITES; i < drawn->n_sprites; i++) {
            if (owners[i] == OBJECT_CAR && read_sprite(drawn, i, &shown) &&
                is_same_cell(&shown, &wanted, figure->base > figure->clip)) {
                owners[i] = object;
                break;
            }
        }
    }
}

static void claim_object(const DrawnFrame *drawn, const Game *game, const Boundary *boundary,
                         guint object, gint16 *owners)
{
    const SceneryItem *item = &game->courses->scenery[object];
    BakedKind kind = theme_baked_art(game->courses->theme)->kinds[item->kind];
    /* A directory with no room for the clear steps has the foggy ones in their place. */
    for (guint tries = item->coarseness > 0 ? 2 : 1; tries > 0; tries--) {
        ObjectFigure figure = figure_of(game, &kind, item->coarseness, boundary, item->x);
        figure.mirror = !!item->object->mirror;
        claim_sprites(drawn, &figure, (gint16)object, owners);
        memcpy(kind.clear_steps, &kind.steps[BAKED_FIRST_FOGGY_STEP], sizeof kind.clear_steps);
    }
}

/* From near to far, as they were drawn, so that look-alikes get their own sprites. */
static void find_owners(const DrawnFrame *drawn, const Game *game, gint16 *owners)
{
    const Lap *lap = game_lap(game);
    guint first = 0;
    while (first < lap->n_objects && (int)lap->objects[first].segment <= drawn->eye.segment)
        first++;
    for (guint n = 0; n < lap->n_objects; n++) {
        guint i = (first + n) % lap->n_objects;
        const SceneryItem *item = &game->courses->scenery[i];
        guint distance = drawn_frame_distance(drawn, lap->objects[i].segment, lap);
        if (distance > item->reach)
            continue;
        Boundary boundary = drawn_frame_boundary(drawn, distance);
        claim_object(drawn, game, &boundary, i, owners);
    }
}

/* Besides the player's smoke, only these use its inks and the one after them. */
static gboolean is_veil(const Sprite *sprite, const BakedArt *art)
{
    guint ink = 0;
    for (gsize i = 0; i < BAKED_CELL_BYTES && ink == 0; i++)
        ink = MAX(sprite->pattern[i] & 15, sprite->pattern[i] >> 4);
    guint entry = 16 * sprite->palette + ink;
    return entry >= art->smoke_entry && entry <= art->beam_entry;
}

/* A flying car's shadow has nothing but the black of the banners' outline. */
static gboolean is_shadow(const Sprite *sprite, const BakedArt *art)
{
    const guint black = art->banner_inks.entries[0];
    for (gsize i = 0; i < BAKED_CELL_BYTES; i++) {
        guint left = sprite->pattern[i] >> 4, right = sprite->pattern[i] & 15;
        if ((left && left != black) || (right && right != black))
            return FALSE;
    }
    return sprite->palette == art->banner_inks.palette;
}

void object_map_fill(ObjectMap *map, const DrawnFrame *drawn, const Game *game)
{
    gint16 owners[MAX_SPRITES];
    for (guint i = 0; i < MAX_SPRITES; i++)
        owners[i] = OBJECT_CAR;
    find_owners(drawn, game, owners);

    memset(map, (guint8)OBJECT_NONE, sizeof *map);
    for (guint i = MIN(drawn->n_sprites, MAX_SPRITES); i-- > 0;) {
        Sprite sprite;
        if (!read_sprite(drawn, i, &sprite))
            continue;
        const BakedArt *art = theme_baked_art(game->courses->theme);
        gboolean veils =
            i >= PLAYER_SPRITES &&
            (is_veil(&sprite, art) || (owners[i] == OBJECT_CAR && is_shadow(&sprite, art)));
        PixelBounds area = area_shown(&sprite, VIEW_ROWS);
        for (int y = area.top; y < area.bottom; y++)
            for (int x = area.left; x < area.right; x++)
                if (sprite_ink(&sprite, x, y) && (!veils || map->at[y][x] == OBJECT_NONE))
                    map->at[y][x] = veils ? OBJECT_VEIL : owners[i];
    }
}

int object_map_pick(const ObjectMap *map, int x, int y, int slack)
{
    int best = OBJECT_NONE, best_gap = slack * slack + 1;
    for (int row = MAX(y - slack, 0); row <= MIN(y + slack, VIEW_ROWS - 1); row++) {
        for (int column = MAX(x - slack, 0); column <= MIN(x + slack, VIEW_WIDTH - 1); column++) {
            int owner = map->at[row][column];
            int gap = (row - y) * (row - y) + (column - x) * (column - x);
            if (owner == OBJECT_CAR && gap == 0)
                return OBJECT_NONE;
            if (owner >= 0 && gap < best_gap) {
                best = owner;
                best_gap = gap;
            }
        }
    }
    return best;
}

void object_paint(guint32 pixels[VIEW_ROWS][VIEW_WIDTH], const Game *game, guint kind,
                  const Boundary *boundary, int x)
{
    ObjectFigure figure =
        figure_of(game, &theme_baked_art(game->courses->theme)->kinds[kind], 0, boundary, x);
    for (int cell = 0; cell < figure.image->columns * figure.image->rows; cell++) {
        Sprite sprite;
        if (!figure_cell(&figure, cell, &sprite))
            continue;
        const Colour9 *palette = figure.art->sprite_palette + (gsize)16 * sprite.palette;
        PixelBounds area = area_shown(&sprite, figure.clip);
        for (int row = area.top; row < area.bottom; row++) {
            for (int column = area.left; column < area.right; column++) {
                guint ink = sprite_ink(&sprite, column, row);
                Rgb rgb = rgb_from_colour9(palette[ink]);
                if (ink)
                    pixels[row][column] = 0xFF000000 | rgb.red << 16 | rgb.green << 8 | rgb.blue;
            }
        }
    }
}
