#include "list.h"

#include "../input.h"
#include "../sound/sound.h"
#include "backdrop.h"
#include "canvas.h"
#include "pace.h"
#include "table.h"

#define PATIENCE SECONDS(30)

uint8_t list_item, list_chosen;

static uint8_t items, lines, first, next_line;
static uint16_t moved_at;
static bool is_shown;

void list_redraw(void)
{
    next_line = 0;
    first = 0;
    while ((uint8_t)(list_chosen - first) >= lines)
        first += lines;
    if (items > lines)
        table_mark_page(first != 0, (uint8_t)(first + lines) < items);
}

void list_open(uint8_t n_items, uint8_t chosen)
{
    items = n_items;
    lines = items < TABLE_MOST_LINES ? items : TABLE_MOST_LINES;
    list_chosen = chosen < items ? chosen : 0;
    moved_at = 0;
    is_shown = false;
    table_draw(0, lines);
    list_redraw();
}

static void move(void)
{
    if (input_pressed & INPUT_UP)
        list_chosen = (list_chosen ? list_chosen : items) - 1;
    else if (++list_chosen == items)
        list_chosen = 0;
    if ((uint8_t)(list_chosen - first) >= lines)
        list_redraw();
    sound_play(SOUND_MOVE);
}

static uint8_t await_key(void)
{
    do {
        table_light(list_chosen - first);
        if (!is_shown)
            backdrop_show(BANK_BUFFER_A);
        is_shown = true;
        if (!backdrop_next_frame() || pace_ticks - moved_at >= PATIENCE)
            return LIST_BACK;
    } while (!input_pressed);
    moved_at = pace_ticks;
    if (input_pressed & INPUT_CONFIRM) {
        sound_play(SOUND_CHOOSE);
        return LIST_CONFIRMED;
    }
    if (input_pressed & INPUT_BACK)
        return LIST_BACK;
    if (!(input_pressed & (INPUT_UP | INPUT_DOWN)))
        return LIST_RIGHT;
    move();
    return LIST_MOVED;
}

uint8_t list_step(void)
{
    while (next_line < lines) {
        pace_keep();
        table_clear_line(next_line);
        table_go_to(next_line);
        brush_ink = INK_PLAIN;
        list_item = first + next_line++;
        if (list_item < items)
            return LIST_DRAW;
    }
    return await_key();
}
