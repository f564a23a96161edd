#include "panel.h"

#include "car.h"

#define LEFT_COLUMN 4
#define ROW_BYTES (2 * TILEMAP_COLUMNS)
#define CELL(column, row)                                                                          \
    ((uint8_t *)(WINDOW_2 + (TILEMAP_PANEL_ROW + (row)) * ROW_BYTES + 2 * (LEFT_COLUMN + (column))))

#define KMH_PER_SPEED 553 /* in 65536ths */

static uint8_t *cursor;
static uint8_t attribute;

static void put(char character)
{
    *cursor++ = (uint8_t)(FONT_FIRST_TILE - ' ') + character;
    *cursor++ = attribute;
}

static void put_text(const char *text)
{
    while (*text)
        put(*text++);
}

static void put_three_digits(uint16_t number)
{
    uint8_t hundreds = 0, tens = 0;
    for (; number >= 100; number -= 100)
        hundreds++;
    for (; number >= 10; number -= 10)
        tens++;
    put(hundreds ? '0' + hundreds : ' ');
    put(hundreds || tens ? '0' + tens : ' ');
    put('0' + number);
}

static void use_palette(uint8_t palette)
{
    attribute = palette << 4 | FONT_FIRST_TILE >> 8;
}

void panel_draw(void)
{
    nextreg_write(REG_MMU2_52, PAGE_TILEMAP);
    cursor = CELL(1, 1);
    use_palette(PANEL_PALETTE_VALUE);
    put_three_digits(scale_unsigned(car.speed, KMH_PER_SPEED));
    use_palette(PANEL_PALETTE_LABEL);
    put_text(" KM/H");
    cursor = CELL(25, 1);
    put_text("LAP");
    use_palette(PANEL_PALETTE_VALUE);
    put_three_digits(control.laps_done + 1);
}
