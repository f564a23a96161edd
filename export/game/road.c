#include "export/game/road.h"

#include <math.h>

#define CENTRE (ROAD_ROW_BYTES / 2)
#define LAST_LEVEL (ROAD_FOG_LEVELS - 1)

/* The fog's levels are spread over the four octaves of half-width below this. */
#define CLEAR_HALF_WIDTH 64.0
#define FOG_OCTAVES 4.0

/* As shares of the half-width. */
#define GRAVEL_END 1.22
#define KERB_END 1.11
#define EDGE_START 0.96
#define LINE_WIDTH 0.03
/* As shares of a lane. */
#define TYRE_OFFSET 0.24
#define TYRE_WIDTH 0.17

guint road_fog_level(guint half_width)
{
    double level = LAST_LEVEL * log2(CLEAR_HALF_WIDTH / MAX(half_width, 1)) / FOG_OCTAVES;
    return (guint)lround(CLAMP(level, 0, LAST_LEVEL));
}

double road_level_half_width(double level)
{
    return CLEAR_HALF_WIDTH * exp2(-FOG_OCTAVES * level / LAST_LEVEL);
}

static void paint_band(guint8 *row, double half_width, guint8 pixel)
{
    long half = lround(half_width);
    memset(row + CENTRE - half, pixel, 2 * half);
}

/* A stripe keeps one width wherever it falls, and is left out below half a pixel. */
static void paint_stripe(guint8 *row, double centre, double width, guint8 pixel)
{
    long pixels = lround(width);
    memset(row + CENTRE + (long)floor(centre - pixels / 2.0 + 0.5), pixel, pixels);
}

void road_draw_row(guint half_width, guint lanes, guint8 row[ROAD_ROW_BYTES])
{
    guint8 level = road_fog_level(half_width) * ROAD_LEVEL_COLOURS;
    memset(row, level + SURFACE_GRASS, ROAD_ROW_BYTES);
    paint_band(row, half_width * ROAD_VERGE, level + SURFACE_FRINGE);
    paint_band(row, half_width * GRAVEL_END, level + SURFACE_GRAVEL);
    paint_band(row, half_width * KERB_END, level + SURFACE_KERB);
    paint_band(row, half_width, level + SURFACE_EDGE);
    paint_band(row, half_width * EDGE_START, level + SURFACE_ASPHALT);

    double lane = 2.0 * half_width / lanes;
    for (guint i = 0; i < lanes; i++) {
        double left = i * lane - half_width;
        for (int side = -1; side <= 1; side += 2)
            paint_stripe(row, left + lane * (0.5 + side * TYRE_OFFSET), lane * TYRE_WIDTH,
                         level + SURFACE_TYRE_MARKS);
        if (i > 0)
            paint_stripe(row, left, half_width * LINE_WIDTH, level + SURFACE_LANE_LINE);
    }
    for (guint x = ROAD_SEAM; x < CENTRE; x++)
        row[CENTRE + x] = row[CENTRE - 1 - x];
}

/* From the centre to the ground. */
static guint extent_of(guint half_width)
{
    return MAX(ROAD_SEAM, lround(half_width * ROAD_VERGE));
}

static guint stored_length(guint half_width)
{
    return extent_of(half_width) + ROAD_SEAM;
}

/* Whether a row of this half-width is stored. */
static gboolean has_row(guint half_width)
{
    return half_width < ROAD_ROWS && (half_width < ROAD_EVEN_WIDTHS || half_width % 2 == 0);
}

static gpointer draw_rows(G_GNUC_UNUSED gpointer data)
{
    RoadRows *rows = g_new0(RoadRows, 1);
    guint filled[ROAD_PAGES] = {0};
    /* The widest first, so that narrow ones fill what is left of each page. */
    for (guint half_width = ROAD_ROWS; half_width-- > 0;) {
        if (!has_row(half_width))
            continue;
        guint length = stored_length(half_width), page = 0;
        while (filled[page] + ROAD_SETS * length > NEXT_PAGE_SIZE) {
            page++;
            g_assert(page < ROAD_PAGES);
        }
        for (guint set = 0; set < ROAD_SETS; set++) {
            guint8 row[ROAD_ROW_BYTES];
            road_draw_row(half_width, set == SEGMENT_THREE_LANES ? 3 : 4, row);
            guint start = page * NEXT_PAGE_SIZE + filled[page];
            memcpy(rows->pixels + start, row + CENTRE - extent_of(half_width), length);
            rows->starts[set][half_width] = start;
            filled[page] += length;
        }
    }
    return rows;
}

const RoadRows *road_rows(void)
{
    static GOnce drawn = G_ONCE_INIT;
    return g_once(&drawn, draw_rows, NULL);
}

void road_rows_write_tables(const RoadRows *rows, guint first_page, guint8 *tables)
{
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        /* An odd width that is not stored has the next one's entries. */
        guint stored = half_width + !has_row(half_width);
        guint8 *entry = tables + half_width;
        entry[TABLES_EXTENT] = (extent_of(stored) + 3) / 4;
        entry[TABLES_GROUND] = road_fog_level(stored) * ROAD_LEVEL_COLOURS + SURFACE_GRASS;
        entry[TABLES_PAGE] = first_page + rows->starts[0][stored] / NEXT_PAGE_SIZE;
        entry[TABLES_MARGIN] = stored_length(stored) - half_width;
        for (guint set = 0; set < ROAD_SETS; set++) {
            guint start = rows->starts[set][stored] % NEXT_PAGE_SIZE;
            entry[TABLES_START_LOW + 256 * set] = start & 0xFF;
            entry[TABLES_START_HIGH + 256 * set] = start >> 8;
        }
    }
}
