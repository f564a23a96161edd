#include "engine/next/machine.h"

enum {
    SIZE = 16,
    POSITION_MASK = 511,
    NO_ANCHOR = NEXT_N_SPRITES,

    VISIBLE = 1 << 7, /* attribute 3 */
    HAS_FIFTH_BYTE = 1 << 6,
    STATUS_COLLISION = 1 << 0,
    STATUS_OVERFLOW = 1 << 1,
    PORTS_TIED = 1 << 4, /* NextReg $09 */
    SELECT_ADVANCES = REG_SPRITE_ATTRIBUTE_75 - REG_SPRITE_ATTRIBUTE_35,
};

/* Attributes */

static uint8_t fifth_byte(const uint8_t *attributes)
{
    return attributes[3] & HAS_FIFTH_BYTE ? attributes[4] : 0;
}

static NextSprite read_anchor(const uint8_t *attributes, unsigned index)
{
    uint8_t fifth = fifth_byte(attributes);
    return (NextSprite){
        .x = (attributes[2] & 1) << 8 | attributes[0],
        .y = (fifth & 1) << 8 | attributes[1],
        .x_scale = fifth >> 3 & 3,
        .y_scale = fifth >> 1 & 3,
        .pattern = (attributes[3] & 63) << 1 | (fifth >> 6 == 3),
        .palette_offset = attributes[2] & 0xF0,
        .orientation = attributes[2] & NEXT_ORIENTATION,
        .is_4bit = fifth >> 7,
        .is_unified = fifth >> 5 & 1,
        .anchor = index,
    };
}

/* Turns, mirrors and scales a relative sprite, and its offset, as its anchor is. */
static void unify(NextSprite *sprite, const NextSprite *anchor, uint8_t *dx, uint8_t *dy)
{
    uint8_t own = sprite->orientation;
    if (anchor->orientation & NEXT_ROTATE) {
        uint8_t x = *dx;
        *dx = -*dy;
        *dy = x;
        sprite->orientation = (own & NEXT_ROTATE) | (own & NEXT_MIRROR_X ? NEXT_MIRROR_Y : 0) |
                              (own & NEXT_MIRROR_Y ? NEXT_MIRROR_X : 0);
        if (own & NEXT_ROTATE)
            sprite->orientation ^= NEXT_MIRROR_X | NEXT_MIRROR_Y;
    }
    if (anchor->orientation & NEXT_MIRROR_X)
        *dx = -*dx;
    if (anchor->orientation & NEXT_MIRROR_Y)
        *dy = -*dy;
    sprite->orientation ^= anchor->orientation;
    sprite->x_scale = anchor->x_scale;
    sprite->y_scale = anchor->y_scale;
}

static NextSprite read_relative(const uint8_t *attributes, const NextSprite *anchor, unsigned index)
{
    NextSprite sprite = read_anchor(attributes, index);
    uint8_t dx = attributes[0], dy = attributes[1];
    int x_factor = 1, y_factor = 1;
    if (anchor->is_unified) {
        unify(&sprite, anchor, &dx, &dy);
        x_factor <<= anchor->x_scale;
        y_factor <<= anchor->y_scale;
    }
    sprite.x = (anchor->x + (int8_t)dx * x_factor) & POSITION_MASK;
    sprite.y = (anchor->y + (int8_t)dy * y_factor) & POSITION_MASK;
    sprite.is_4bit = anchor->is_4bit;
    sprite.pattern |= anchor->is_4bit && attributes[4] & 0x20;
    if (attributes[4] & 1)
        sprite.pattern = (sprite.pattern + anchor->pattern) & 127;
    if (attributes[2] & 1)
        sprite.palette_offset += anchor->palette_offset;
    return sprite;
}

static void flip_rows(NextSprites *sprites, unsigned index, unsigned top, unsigned height)
{
    for (unsigned row = top; row < top + height; row++)
        sprites->on_row[row & POSITION_MASK][index / 64] ^= (uint64_t)1 << index % 64;
}

static void resolve(NextSprites *sprites, unsigned index)
{
    const uint8_t *attributes = sprites->attributes[index];
    NextSprite *sprite = &sprites->resolved[index];
    bool is_visible = attributes[3] & VISIBLE;
    unsigned old_top = sprite->y;
    if (fifth_byte(attributes) >> 6 == 1) {
        unsigned anchor = index ? sprites->resolved[index - 1].anchor : NO_ANCHOR;
        *sprite = read_relative(attributes, &sprites->resolved[anchor], anchor);
        is_visible = is_visible && sprites->heights[anchor];
    } else {
        *sprite = read_anchor(attributes, index);
    }
    unsigned height = is_visible ? SIZE << sprite->y_scale : 0;
    if (sprite->y != old_top || height != sprites->heights[index]) {
        flip_rows(sprites, index, old_top, sprites->heights[index]);
        flip_rows(sprites, index, sprite->y, height);
        sprites->heights[index] = height;
    }
}

/* Scanning */

/* Drawing stops at the right edge, unless the sprite is about to wrap round to the left one. */
static unsigned drawing_cycles(unsigned x, unsigned width)
{
    if (x < NEXT_SCREEN_WIDTH)
        return MIN(width, NEXT_SCREEN_WIDTH - x);
    return x + width >= POSITION_MASK ? width : 1;
}

static void start_stroke(NextSprites *sprites, const NextSprite *sprite)
{
    unsigned width = SIZE << sprite->x_scale;
    unsigned came_up = sprites->cycles - 1;
    if (came_up <= NEXT_SPRITE_DEADLINE && came_up + width > NEXT_SPRITE_DEADLINE) {
        sprites->gave_up = true;
        sprites->scanned = NEXT_N_SPRITES;
        sprites->status |= STATUS_OVERFLOW;
        return;
    }
    width = drawing_cycles(sprite->x, width);
    sprites->strokes[sprites->n_strokes++] = (NextStroke){*sprite, sprites->cycles, width, 0};
    sprites->cycles += width;
}

/* The first sprite from `first` on that is on the row, or `end`. */
static unsigned find_on_row(const NextSprites *sprites, unsigned first, unsigned end)
{
    for (unsigned word = first / 64; word * 64 < end; word++) {
        uint64_t bits = sprites->on_row[sprites->row][word];
        if (word == first / 64)
            bits &= UINT64_MAX << first % 64;
        if (bits)
            return MIN(word * 64 + next_lowest_bit(bits), end);
    }
    return end;
}

/* Looks at every sprite that comes up before `end` cycles into the row. */
static void scan(NextSprites *sprites, unsigned end)
{
    if (sprites->scanned == NEXT_N_SPRITES || sprites->cycles >= end)
        return;
    unsigned reach = MIN(NEXT_N_SPRITES, sprites->scanned + end - sprites->cycles);
    while (sprites->n_resolved < reach)
        resolve(sprites, sprites->n_resolved++);

    while (sprites->scanned < NEXT_N_SPRITES && sprites->cycles < end) {
        unsigned first = sprites->scanned, next = find_on_row(sprites, first, reach);
        unsigned stop = MIN(MIN(next + 1, reach), first + end - sprites->cycles);
        sprites->cycles += stop - first;
        sprites->scanned = stop;
        if (next < stop)
            start_stroke(sprites, &sprites->resolved[next]);
    }
}

static unsigned cycles_into_row(const NextSprites *sprites, int64_t cycle)
{
    return MAX(cycle - sprites->row_start, 0);
}

/* Painting */

/* The pattern's raw pixels along one row, or down one column if the sprite is rotated. */
static void read_pattern(const NextSprites *sprites, const NextSprite *sprite, unsigned y,
                         uint16_t raw[restrict SIZE])
{
    const uint8_t *pattern =
        sprites->patterns + (sprite->pattern & (sprite->is_4bit ? ~0 : ~1)) * 128;
    bool rotates = sprite->orientation & NEXT_ROTATE;
    if (!sprite->is_4bit && !rotates) {
        for (int x = 0; x < SIZE; x++)
            raw[x] = (pattern + y * SIZE)[x];
    } else if (!sprite->is_4bit) {
        for (int x = 0; x < SIZE; x++)
            raw[x] = (pattern + y)[x * SIZE];
    } else if (!rotates) {
        for (int x = 0; x < SIZE / 2; x++) {
            raw[2 * x] = (pattern + y * SIZE / 2)[x] >> 4;
            raw[2 * x + 1] = (pattern + y * SIZE / 2)[x] & 15;
        }
    } else {
        for (int x = 0; x < SIZE; x++)
            raw[x] = (pattern + y / 2)[x * SIZE / 2] >> (y & 1 ? 0 : 4) & 15;
    }
}

/* The sprite's 16 pixels on this row, from the left, as line buffer entries. */
static void read_pixels(const NextMachine *m, const NextSprite *sprite,
                        uint16_t pixels[restrict SIZE])
{
    unsigned y = ((m->sprites.row - sprite->y) & POSITION_MASK) >> sprite->y_scale;
    uint16_t transparent = m->regs[REG_SPRITE_TRANSPARENT_4B] & (sprite->is_4bit ? 15 : 0xFF);
    uint16_t offset = sprite->palette_offset, raw[SIZE];
    read_pattern(&m->sprites, sprite, sprite->orientation & NEXT_MIRROR_Y ? SIZE - 1 - y : y, raw);
    for (int x = 0; x < SIZE; x++)
        raw[x] = raw[x] == transparent ? 0 : NEXT_SPRITE_PIXEL | ((raw[x] + offset) & 0xFF);
    /* Rotating also mirrors. */
    if (!(sprite->orientation & NEXT_MIRROR_X) == !(sprite->orientation & NEXT_ROTATE)) {
        memcpy(pixels, raw, sizeof raw);
    } else {
        for (int x = 0; x < SIZE; x++)
            pixels[x] = raw[SIZE - 1 - x];
    }
}

/* Returns whether any pixel met an earlier one. */
static bool overlay(uint16_t *restrict line, const uint16_t *restrict pixels, int count,
                    bool earlier_wins)
{
    uint16_t met = 0, kept = earlier_wins ? NEXT_SPRITE_PIXEL : 0;
    for (int i = 0; i < count; i++) {
        uint16_t old = line[i], new = pixels[i];
        met |= old & new;
        line[i] = (new & ~(old & kept) & NEXT_SPRITE_PIXEL) ? new : old;
    }
    return (met & NEXT_SPRITE_PIXEL) != 0;
}

static void double_pixels(uint16_t *restrict wide, const uint16_t *restrict pixels, int count)
{
    for (int i = 0; i < count; i++)
        wide[2 * i] = wide[2 * i + 1] = pixels[i];
}

static void paint_stroke(NextMachine *m, NextStroke *stroke, int end)
{
    NextSprites *sprites = &m->sprites;
    const NextSprite *sprite = &stroke->sprite;
    int left = sprite->x < NEXT_SCREEN_WIDTH ? sprite->x : sprite->x - (POSITION_MASK + 1);
    int first = MAX(stroke->painted, -left);
    stroke->painted = end;
    if (first >= end)
        return;

    uint16_t pixels[4][SIZE * 8]; /* at each scale */
    read_pixels(m, sprite, pixels[0]);
    if (sprite->x_scale > 0)
        double_pixels(pixels[1], pixels[0], SIZE);
    if (sprite->x_scale > 1)
        double_pixels(pixels[2], pixels[1], SIZE * 2);
    if (sprite->x_scale > 2)
        double_pixels(pixels[3], pixels[2], SIZE * 4);
    NextSpriteBuffer *line = &sprites->lines[!sprites->shown];
    line->start = MIN(line->start, left + first);
    line->end = MAX(line->end, left + end);
    if (overlay(&line->pixels[left + first], pixels[sprite->x_scale] + first, end - first,
                m->regs[REG_LAYERS_15] & LAYERS_SPRITE_0_ON_TOP))
        sprites->status |= STATUS_COLLISION;
}

static void paint(NextMachine *m, unsigned end)
{
    NextSprites *sprites = &m->sprites;
    for (; sprites->n_painted < sprites->n_strokes; sprites->n_painted++) {
        NextStroke *stroke = &sprites->strokes[sprites->n_painted];
        paint_stroke(m, stroke, CLAMP((int)end - stroke->start, stroke->painted, stroke->width));
        if (stroke->painted < stroke->width)
            break;
    }
}

void next_sprites_paint(NextMachine *m, int64_t cycle)
{
    unsigned end = cycles_into_row(&m->sprites, cycle);
    scan(&m->sprites, end);
    paint(m, end);
}

static void finish_row(NextMachine *m, int64_t cycle)
{
    NextSprites *sprites = &m->sprites;
    unsigned end = cycles_into_row(sprites, cycle - 1);
    bool is_on_screen = sprites->row < NEXT_SCREEN_HEIGHT;
    scan(sprites, end);
    /* Unseen pixels matter only to the collision flag, which stays set until it is read. */
    if ((is_on_screen && m->host.rendering) || !(sprites->status & STATUS_COLLISION))
        paint(m, end);

    bool ran_out = sprites->cycles >= end;
    if (ran_out)
        sprites->status |= STATUS_OVERFLOW;
    if (is_on_screen && m->host.observer.sprite_line) {
        NextSpriteLine line = {sprites->row, MIN(sprites->cycles, end), sprites->n_strokes,
                               sprites->gave_up || ran_out};
        m->host.observer.sprite_line(&line, m->host.observer.user_data);
    }
}

void next_sprites_start_row(NextMachine *m, unsigned row, int64_t cycle)
{
    NextSprites *sprites = &m->sprites;
    if (sprites->row_start)
        finish_row(m, cycle);
    NextSpriteBuffer *spent = &sprites->lines[sprites->shown];
    if (spent->start < spent->end)
        memset(spent->pixels, 0, sizeof spent->pixels);
    spent->start = NEXT_SCREEN_WIDTH;
    spent->end = 0;
    sprites->shown = !sprites->shown;

    sprites->n_resolved = MIN(sprites->n_resolved, sprites->first_changed);
    sprites->first_changed = NEXT_N_SPRITES;
    sprites->row = row;
    sprites->row_start = cycle;
    sprites->scanned = sprites->cycles = sprites->n_strokes = sprites->n_painted = 0;
    sprites->gave_up = false;
}

/* Ports and registers */

static void store_attribute(NextSprites *sprites, unsigned index, unsigned byte, uint8_t value,
                            int64_t cycle)
{
    if (sprites->attributes[index][byte] == value)
        return;
    scan(sprites, cycles_into_row(sprites, cycle));
    sprites->attributes[index][byte] = value;
    sprites->first_changed = MIN(sprites->first_changed, index);
    /* An anchor that the scan has passed keeps its old values for the rest of the row. */
    if (index >= sprites->scanned)
        sprites->n_resolved = MIN(sprites->n_resolved, index);
}

static void point_ports_at(NextSprites *sprites, uint8_t value)
{
    sprites->port_sprite = value % NEXT_N_SPRITES;
    sprites->port_byte = 0;
    sprites->pattern_address = (value & 63) << 8 | (value & 0x80);
}

static bool ports_are_tied(const NextMachine *m)
{
    return m->regs[REG_PERIPHERAL4_09] & PORTS_TIED;
}

void next_sprites_select(NextMachine *m, uint8_t value)
{
    point_ports_at(&m->sprites, value);
    if (ports_are_tied(m))
        m->sprites.selected = value;
}

uint8_t next_sprites_read_status(NextMachine *m, int64_t cycle)
{
    next_sprites_paint(m, cycle);
    uint8_t status = m->sprites.status;
    next_sprites_paint(m, cycle + 1); /* what happens in the cycle of the read is lost */
    m->sprites.status = 0;
    return status;
}

void next_sprites_write_attribute(NextMachine *m, uint8_t value, int64_t cycle)
{
    NextSprites *sprites = &m->sprites;
    unsigned byte = sprites->port_byte++;
    store_attribute(sprites, sprites->port_sprite, byte, value, cycle + 1);
    if (byte < 3 || (byte == 3 && value & HAS_FIFTH_BYTE))
        return;
    sprites->port_byte = 0;
    sprites->port_sprite = (sprites->port_sprite + 1) % NEXT_N_SPRITES;
    if (ports_are_tied(m))
        sprites->selected = sprites->port_sprite | (sprites->pattern_address & 0x80);
}

void next_sprites_write_patterns(NextMachine *m, const uint8_t *bytes, unsigned count,
                                 int64_t cycle, unsigned gap)
{
    NextSprites *sprites = &m->sprites;
    unsigned address = sprites->pattern_address;
    bool is_painting = true;
    for (unsigned i = 0; i < count; i++) {
        if (is_painting) {
            next_sprites_paint(m, cycle + 1 + i * gap);
            is_painting =
                sprites->scanned < NEXT_N_SPRITES || sprites->n_painted < sprites->n_strokes;
        }
        sprites->patterns[(address + i) % NEXT_PATTERN_BYTES] = bytes[i];
    }
    sprites->pattern_address = (address + count) % NEXT_PATTERN_BYTES;
}

void next_sprites_write_nextreg(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    NextSprites *sprites = &m->sprites;
    unsigned index = sprites->selected % NEXT_N_SPRITES;
    if (reg == REG_SPRITE_SELECT_34) {
        sprites->selected = value;
    } else {
        store_attribute(sprites, index, (reg & ~SELECT_ADVANCES) - REG_SPRITE_ATTRIBUTE_35, value,
                        cycle);
        if (!(reg & SELECT_ADVANCES))
            return;
        sprites->selected = (index + 1) % NEXT_N_SPRITES | (sprites->pattern_address & 0x80);
    }
    if (ports_are_tied(m))
        point_ports_at(sprites, sprites->selected);
}
