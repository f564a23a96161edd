#include "editor/preview/object-marks.h"

#include <math.h>

#define SELECTED 0xFFFFD83D
#define HOVERED 0xFFFFFFFF
#define SHADE 0xA0000000
#define LIGHT 0x48484848
#define RING_UNITS 200

static void put(ObjectMarks *marks, int x, int y, guint32 colour)
{
    if (x >= 0 && x < VIEW_WIDTH && y >= 0 && y < VIEW_ROWS)
        marks->pixels[y][x] = colour;
}

static void surround(ObjectMarks *marks, const ObjectMap *map, int x, int y, guint32 colour)
{
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, VIEW_ROWS - 1); row++) {
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, VIEW_WIDTH - 1); column++) {
            int owner = map->at[row][column];
            if (owner != map->at[y][x] && owner != OBJECT_CAR && (row == y || column == x))
                marks->pixels[row][column] = colour;
        }
    }
}

/* So that an outline shows against sand and snow too. */
static void drop_shade(ObjectMarks *marks, const ObjectMap *map)
{
    for (int y = 1; y < VIEW_ROWS; y++) {
        for (int x = 1; x < VIEW_WIDTH; x++) {
            guint32 caster = marks->pixels[y - 1][x - 1];
            if ((caster == SELECTED || caster == HOVERED) && !marks->pixels[y][x] &&
                (map->at[y][x] == OBJECT_NONE || map->at[y][x] == OBJECT_VEIL))
                marks->pixels[y][x] = SHADE;
        }
    }
}

gboolean object_marks_outline(ObjectMarks *marks, const ObjectMap *map, const Lap *lap,
                              const Selection *selection, int hovered)
{
    gboolean any = FALSE;
    for (int y = 0; y < VIEW_ROWS; y++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            int owner = map->at[y][x];
            if (owner < 0)
                continue;
            gboolean selected = selection_has_object(selection, lap, owner);
            if (owner == hovered && !marks->pixels[y][x])
                marks->pixels[y][x] = LIGHT;
            if (selected || owner == hovered)
                surround(marks, map, x, y, selected ? SELECTED : HOVERED);
            any |= selected || owner == hovered;
        }
    }
    if (any)
        drop_shade(marks, map);
    return any;
}

void object_marks_ghost(ObjectMarks *marks, const Game *game, guint kind, const ObjectSpot *spot)
{
    double radius = MAX(RING_UNITS * spot->boundary.scale, 7);
    int steps = (int)(8 * radius);
    for (int lower = 1; lower >= 0; lower--) {
        for (int i = 0; i < steps; i++) {
            double angle = 2 * G_PI * i / steps;
            put(marks, (int)lround(spot->column + radius * cos(angle)),
                (int)lround(spot->boundary.base + radius / 4 * sin(angle)) + lower - 1,
                lower ? SHADE : SELECTED);
        }
    }
    object_paint(marks->pixels, game, kind, &spot->boundary, spot->x);
}
