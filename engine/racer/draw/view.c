#include "view.h"

#include "../beam.h"
#include "../display.h"
#include "../race/road.h"
#include "../walls/walls.h"
#include "copper.h"

#define PANORAMA_WIDTH (TILEMAP_COLUMNS * 8)
#define TILT_PER_ROW (2 * SEGMENT_RISE_PER_PIXEL) /* the camera tilts by half the grade */
#define MAX_TILT (VIEW_MAX_TILT * TILT_PER_ROW)

void view_project(void);
void rows_draw(uint8_t bank);
void rows_forget(void);
void deadline_start(void);

int16_t view_segment;
uint8_t view_fraction;
int16_t view_shift;
uint8_t view_horizon;

static int16_t heading; /* at the start of view_segment */
static int16_t tilt;
static uint8_t *band_row; /* lent to the panorama's change of scroll */

static int16_t wrapped(int16_t angle)
{
    if (angle < 0)
        return angle + PANORAMA_TURN;
    return angle >= PANORAMA_TURN ? angle - PANORAMA_TURN : angle;
}

static int16_t tilt_of_road(void)
{
    int16_t rise = road_segment(view_segment)->rise;
    rise += scale_by_byte(view_fraction, road_segment(road_ahead(view_segment, 1))->rise - rise);
    if (rise > MAX_TILT)
        return MAX_TILT;
    return rise < -MAX_TILT ? -MAX_TILT : rise;
}

static void move_to_eye(void)
{
    while (view_segment != control.eye.segment) {
        heading = wrapped(heading + road_segment(view_segment)->curve);
        view_segment = road_ahead(view_segment, 1);
    }
    view_fraction = (control.eye.fraction >> 8) & 0xFC; /* the table of depths has 64 places */
    view_shift = scale_signed(control.eye.x, 65536 * VIEW_FOCAL_LENGTH / VIEW_NEAR);
}

/* Several times faster than move_to_eye() from the line, which every edit would wait for. */
static void turn_from_line(void)
{
    uint16_t segment = road_nearest(view_segment);
    heading = road_scene(segment)->heading;
    const SegmentRecord *end = road_segment(segment);
    for (const SegmentRecord *passed = end - segment % SEGMENTS_PER_PAGE; passed != end; passed++) {
        heading += passed->curve;
        if ((uint16_t)heading >= PANORAMA_TURN)
            heading = wrapped(heading);
    }
}

void view_reset(void)
{
    view_segment = control.eye.segment;
    turn_from_line();
    move_to_eye();
    tilt = tilt_of_road();
    sky_horizon = 0;
    rows_forget();
}

void view_follow(void)
{
    move_to_eye();
    int16_t gap = tilt_of_road() - tilt;
    int16_t step = gap / 8;
    tilt += step ? step : gap;
}

static void return_band_row(void)
{
    if (band_row) {
        band_row[COPPER_ROW_SCROLL - 1] = REG_LAYER2_X_16;
        band_row[COPPER_ROW_STRIPE - 1] = REG_LAYER2_CONTROL_70;
        band_row[COPPER_ROW_STRIPE] = 0;
        band_row = 0;
    }
}

static void set_panorama(void)
{
    int16_t turned = scale_by_byte(view_fraction, road_segment(view_segment)->curve);
    uint16_t near = (uint16_t)wrapped(heading + turned) / SEGMENT_CURVE_PER_PIXEL;
    uint16_t top = near / 2;
    if (near >= PANORAMA_WIDTH)
        near -= PANORAMA_WIDTH;

    /* Above the road a row has no use for its Layer 2 writes, so the bands borrow them. */
    uint8_t row = view_horizon - track.near_band_height;
    if (view_horizon <= track.near_band_height) {
        top = near;
    } else if (row < view_clip) {
        band_row = copper_list + row * COPPER_ROW_SIZE;
        band_row[COPPER_ROW_SCROLL - 1] = REG_TILEMAP_X_HIGH_2F;
        band_row[COPPER_ROW_SCROLL] = near >> 8;
        band_row[COPPER_ROW_STRIPE - 1] = REG_TILEMAP_X_LOW_30;
        band_row[COPPER_ROW_STRIPE] = near;
    }
    copper_head[COPPER_TILES_X_HIGH] = copper_tail[COPPER_TILES_X_HIGH] = top >> 8;
    copper_head[COPPER_TILES_X_LOW] = copper_tail[COPPER_TILES_X_LOW] = top;
    copper_head[COPPER_TILES_Y] = copper_tail[COPPER_TILES_Y] =
        TILEMAP_HORIZON_ROW * 8 - 32 - view_horizon;
}

void view_draw(void)
{
    mark(MARK_PROJECTION);
    deadline_start();
    view_horizon = VIEW_HORIZON - VIEW_MAX_TILT +
                   (uint16_t)(tilt + MAX_TILT + TILT_PER_ROW / 2) / TILT_PER_ROW;
    control.horizon = view_horizon;
    view_project();
    if (track.features & FEATURE_WALLS)
        walls_trace();

    beam_watch();

    mark(MARK_ROWS);
    return_band_row();
    rows_draw(display_hidden_buffer());

    mark(MARK_COPPER);
    nextreg_write(REG_MMU2_52, sky_page);
    copper_set_sky(sky_colours);
    set_panorama();
    if (walls_shown)
        walls_paint(band_row ? view_horizon - track.near_band_height : UINT8_MAX);
}
