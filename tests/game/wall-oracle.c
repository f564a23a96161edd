#include "tests/game/wall-oracle.h"

#include <math.h>
#include <string.h>

#include "engine/racer/walls/tables.h"
#include "export/game/road.h"

#define LINTEL 1.25 /* as a share of the mouth's height */

typedef struct {
    double left, right, top, foot;
} Slice;

typedef struct {
    WallPicture *picture;
    double ceiling, floor; /* what nearer ones leave open */
    int left[VIEW_ROWS], right[VIEW_ROWS];
} Painter;

static int row_at(double y)
{
    return (int)CLAMP(ceil(y), 0, VIEW_ROWS);
}

static int column_at(double x)
{
    return (int)CLAMP(round(x), 0, VIEW_WIDTH);
}

static void paint_run(Painter *painter, int y, int from, int to, guint8 seen)
{
    for (int x = from; x < to; x++) {
        if (!painter->picture->at[y][x])
            painter->picture->at[y][x] = seen;
    }
}

static void paint_sides(Painter *painter, const Slice *slice, const Surroundings *around,
                        guint8 seen)
{
    gboolean left = around->tunnel || g_str_equal(around->left, "wall");
    gboolean right = around->tunnel || g_str_equal(around->right, "wall");
    int inner_left = left ? column_at(slice->left) : 0;
    int inner_right = right ? column_at(slice->right) : VIEW_WIDTH;
    for (int y = row_at(MAX(slice->top, painter->ceiling));
         y < row_at(MIN(slice->foot, painter->floor)); y++) {
        paint_run(painter, y, painter->left[y], inner_left, seen);
        paint_run(painter, y, inner_right, painter->right[y], seen);
        painter->left[y] = MAX(painter->left[y], inner_left);
        painter->right[y] = MIN(painter->right[y], inner_right);
    }
}

/* The racer has no rows for what hangs below its sky, and shows wall there. */
static void lower_ceiling(Painter *painter, double to, guint8 seen)
{
    to = MIN(to, painter->floor);
    for (int y = row_at(painter->ceiling); y < row_at(to); y++)
        paint_run(painter, y, 0, VIEW_WIDTH,
                  y < 2 * WALL_SKY_PAIRS ? seen : seen | SEEN_WALL | SEEN_HILL);
    painter->ceiling = MAX(painter->ceiling, to);
}

static Slice slice_at(const OracleView *view, guint k, double fraction, double lower)
{
    const OraclePoint *point = &view->points[k];
    double z = VIEW_NEAR + (k ? (k - fraction) * LAP_SEGMENT_LENGTH : 0);
    double sunk = MIN(1, (double)(VIEW_SEGMENTS - k) / WALL_SINKING_SEGMENTS);
    return (Slice){point->x - ROAD_VERGE * point->half_width,
                   point->x + ROAD_VERGE * point->half_width,
                   point->y + lower - sunk * WALL_HEIGHT * VIEW_FOCAL_LENGTH / z, point->y + lower};
}

static void paint_segment(Painter *painter, const Slice *near, const Slice *far,
                          const Surroundings *around)
{
    double travel = MAX(MAX(fabs(far->left - near->left), fabs(far->right - near->right)),
                        MAX(fabs(far->top - near->top), fabs(far->foot - near->foot)));
    for (int count = 2 * (int)travel + 2, i = 1; i <= count; i++) {
        double share = (double)i / count;
        Slice slice = {near->left + share * (far->left - near->left),
                       near->right + share * (far->right - near->right),
                       near->top + share * (far->top - near->top),
                       near->foot + share * (far->foot - near->foot)};
        paint_sides(painter, &slice, around, SEEN_WALL);
        painter->floor = MIN(painter->floor, slice.foot);
        if (around->tunnel)
            lower_ceiling(painter, slice.top, SEEN_CEILING);
    }
}

static void paint_lowered(const Lap *lap, OracleCamera camera, double lower, WallPicture *picture)
{
    OracleView view;
    oracle_project(lap, camera, &view);
    memset(picture, 0, sizeof *picture);
    Painter painter = {.picture = picture, .floor = VIEW_ROWS};
    for (guint y = 0; y < VIEW_ROWS; y++)
        painter.right[y] = VIEW_WIDTH;

    double fraction = camera.position - floor(camera.position);
    gboolean was_in_tunnel = TRUE;
    for (guint k = 0; k < VIEW_SEGMENTS; k++) {
        const Surroundings *around = &lap->segments[view.points[k].segment].surroundings;
        Slice near = slice_at(&view, k, fraction, lower);
        Slice far = slice_at(&view, k + 1, fraction, lower);
        if (around->tunnel && !was_in_tunnel) {
            lower_ceiling(&painter, near.foot + LINTEL * (near.top - near.foot),
                          SEEN_HILL | SEEN_OPEN);
            lower_ceiling(&painter, near.top, SEEN_HILL);
        }
        paint_sides(&painter, &near, around, k ? SEEN_WALL | SEEN_HILL : SEEN_WALL);
        paint_segment(&painter, &near, &far, around);
        was_in_tunnel = around->tunnel;
    }
    for (int y = 0; y < VIEW_ROWS; y++)
        paint_run(&painter, y, 0, VIEW_WIDTH, SEEN_OPEN);
}

/* A level edge can jump many pixels, or a sliver of ceiling vanish, within a sixteenth of a row. */
void oracle_paint_walls(const Lap *lap, OracleCamera camera, WallPicture *picture)
{
    g_autofree WallPicture *lower = g_new(WallPicture, 1);
    paint_lowered(lap, camera, -1.0 / 16, picture);
    paint_lowered(lap, camera, 1.0 / 16, lower);
    for (guint y = 0; y < VIEW_ROWS; y++) {
        for (guint x = 0; x < VIEW_WIDTH; x++)
            picture->at[y][x] |= lower->at[y][x];
    }
}
