#include "own-car.h"

#include <string.h>

#include "../race/cars.h"
#include "backdrop.h"
#include "canvas.h"
#include "cup.h"
#include "lettering.h"
#include "pace.h"

#define garage (*(const GarageRecord *)(WINDOW_3 + TABLES_GARAGE))
#define garage_index (*(const GarageIndex *)WINDOW_0)

#define NAME_TOP 7
#define CLEAN_PAGES 4 /* below those, each car's panel covers the last one's */

HandlingRecord handling;

static uint8_t garage_page;
static CarChange change;

uint8_t garage_count(void)
{
    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    garage_page = garage.page;
    if (control.car >= garage.n_cars)
        control.car = 0;
    return garage.n_cars;
}

static void unpack_change(void)
{
    change.packed.page += garage_page;
    cup_unpack(&change.target, &change.packed);
}

bool own_car_bring(void)
{
    static PackedPiece list;
    garage_count();
    memcpy(&handling, garage.handlings + control.car, sizeof handling);
    rivals_take_handling();
    if (!garage_page)
        return false;
    nextreg_write(REG_MMU0_50, garage_page);
    memcpy(&list, &garage_index.changes[control.track_index][control.car], sizeof list);
    for (list.page += garage_page; list.version; list.version--, list.offset += sizeof change) {
        nextreg_write(REG_MMU0_50, list.page);
        nextreg_write(REG_MMU1_51, list.page + 1);
        memcpy(&change, (const void *)(WINDOW_0 + list.offset), sizeof change);
        unpack_change();
    }
    return true;
}

static void copy_backdrop(uint8_t from, uint8_t to)
{
    for (uint8_t page = 0; page < CLEAN_PAGES; page++) {
        page_copy(from + page, to + page);
        pace_keep();
    }
}

void own_car_keep_backdrop(void)
{
    copy_backdrop(CANVAS_A, CANVAS_B);
}

/* The colours take up the first row, which is then cleared. */
static void take_colours(void)
{
    uint16_t *colour = (uint16_t *)WINDOW_3;
    for (uint8_t ink = INK_LINES; ink != INK_FLOOR; ink++) {
        backdrop_set_ink(ink, *colour);
        *colour++ = INK_CLEAR;
    }
}

static void draw_page(uint8_t page)
{
    nextreg_write(REG_MMU0_50, garage_page);
    /* With two subscripts, SDCC 4.5 would leave the address's high byte unset. */
    uint8_t piece = control.car * PORTRAIT_PAGES + page;
    memcpy(&change.packed, (const PackedPiece *)garage_index.portraits + piece,
           sizeof change.packed);
    change.target.page = CANVAS_B + CLEAN_PAGES;
    change.target.start = 0;
    change.target.end = (WINDOW_1 - WINDOW_0) >> 8;
    unpack_change();
    if (page == 0)
        take_colours();
    nextreg_write(REG_MMU0_50, CANVAS_A + PORTRAIT_FIRST_PAGE + page);
    canvas_lay_page();
    pace_keep();
}

void own_car_draw(void)
{
    copy_backdrop(CANVAS_B, CANVAS_A);
    for (uint8_t page = 0; page < PORTRAIT_PAGES; page++)
        draw_page(page);
    nextreg_write(REG_MMU0_50, garage_page);
    nextreg_write(REG_MMU1_51, PAGE_SCRATCH);
    nextreg_write(REG_MMU2_52, PAGE_SCREEN_DATA);
    line_add(garage_index.names[control.car]);
    brush_y = NAME_TOP;
    line_draw_heading();
}
