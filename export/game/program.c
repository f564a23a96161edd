#include "export/game/program.h"

#include <math.h>

#include "engine/racer/hardware.h"
#include "engine/racer/layout.h"
#include "engine/racer/saves.h"
#include "export/art/baked.h"
#include "export/game/embedded.h"

/* Just past Layer 2's right edge, so that a write serves the whole of the next row. */
#define WAIT_COLUMN 36
#define COPPER_NOP 0
#define COPPER_HALT 0xFFFF

/* The host's limits, against what the racer was built for. */
G_STATIC_ASSERT(TRACK_MAX_RIVALS + 1 == MAX_CARS && TRACK_MAX_LAPS <= MOST_LAPS);
G_STATIC_ASSERT(TRACK_MIN_SEGMENTS >= SHORTEST_LAP && TRACK_MAX_SEGMENTS < LAST_SEGMENT);
G_STATIC_ASSERT(TRACK_MAX_STAGE_TIME <= MOST_SECONDS_LEFT && TRACK_MAX_CHECKPOINT <= G_MAXUINT8);
G_STATIC_ASSERT(BAKED_PANORAMA_COLUMNS == TILEMAP_COLUMNS);
G_STATIC_ASSERT(BAKED_CELL_BYTES == CELL_BYTES);
G_STATIC_ASSERT(VIEW_NEAR_SCALE == (65536 * 256 + VIEW_NEAR / 2) / VIEW_NEAR);
G_STATIC_ASSERT(BAKED_MAX_PLAYER_CELLS < PLAYER_SPRITES);
G_STATIC_ASSERT(sizeof(SegmentRecord) * SEGMENTS_PER_PAGE == NEXT_PAGE_SIZE);
G_STATIC_ASSERT(sizeof(ObjectRecord) * OBJECTS_PER_PAGE == NEXT_PAGE_SIZE);

static guint16 copper_wait(guint line)
{
    return COPPER_WAIT << 8 | WAIT_COLUMN << 9 | line;
}

static guint16 copper_move(guint8 reg, guint8 value)
{
    return reg << 8 | value;
}

static guint16 *scroll_tiles(guint16 *word, guint16 wait)
{
    *word++ = wait;
    *word++ = copper_move(REG_TILEMAP_X_HIGH_2F, 0);
    *word++ = copper_move(REG_TILEMAP_X_LOW_30, 0);
    *word++ = copper_move(REG_TILEMAP_Y_31, PANEL_SCROLL);
    return word;
}

static void write_copper_list(guint8 *bytes)
{
    guint16 list[COPPER_SIZE / 2], *word = scroll_tiles(list, COPPER_NOP);
    for (guint row = 0; row < VIEW_ROWS; row++) {
        gboolean repeats = row >= VIEW_DOUBLED_ROW && row % 2;
        /* The list restarts just before row 0, which therefore needs no WAIT. */
        *word++ = row > 0 ? copper_wait(row - 1) : COPPER_NOP;
        *word++ = copper_move(REG_LAYER2_Y_17, 0);
        *word++ = repeats ? COPPER_NOP : copper_move(REG_LAYER2_CONTROL_70, 0);
        *word++ = repeats ? COPPER_NOP : copper_move(REG_LAYER2_X_16, 0);
    }
    word = scroll_tiles(word, copper_wait(VIEW_ROWS - 1));
    word = scroll_tiles(word, copper_wait(COPPER_TAIL_LINE));
    *word = COPPER_HALT;
    for (guint i = 0; i < G_N_ELEMENTS(list); i++)
        list[i] = GUINT16_TO_BE(list[i]);
    memcpy(bytes, list, sizeof list);
}

static void write_depths(guint16 *depths, guint8 *factors)
{
    for (guint fraction = 0; fraction < 256; fraction += 4) {
        /* What one factor loses to rounding, the next one gains. */
        double left_over = 0;
        for (guint boundary = 1; boundary <= VIEW_SEGMENTS; boundary++, factors++) {
            double scale =
                LAP_SEGMENT_LENGTH / (VIEW_NEAR + boundary * LAP_SEGMENT_LENGTH - fraction);
            *depths++ = (guint16)lround(65536 * scale);
            if (boundary > VIEW_NEAR_SEGMENTS) {
                *factors = (guint8)lround(4096 * scale + left_over);
                left_over += 4096 * scale - *factors;
            }
        }
    }
}

static void write_reciprocals(guint8 *page)
{
    for (guint height = 1; height < 256; height++) {
        page[RECIPROCALS_SHORT + height] = 65535 / height & 0xFF;
        page[RECIPROCALS_SHORT + 256 + height] = 65535 / height >> 8;
    }
    guint16 *tall = (void *)(page + RECIPROCALS_TALL);
    for (guint height = 65; height < RECIPROCALS_TALLEST; height++)
        tall[height] = (guint16)lround(65536.0 * 64 / height);
}

/* After every other page with a fixed place has been taken. */
static void install_code(Image *image, GBytes *other)
{
    g_autoptr(GBytes) racer = other ? g_bytes_ref(other) : embedded_file("racer.bin");
    gsize size;
    const guint8 *bytes = g_bytes_get_data(racer, &size);
    const guint resident[] = {PAGE_CODE, PAGE_DATA, PAGE_HOT};
    for (gsize i = 0; i < G_N_ELEMENTS(resident); i++) {
        memcpy(image_fill(image, resident[i], 1), bytes, NEXT_PAGE_SIZE);
        bytes += NEXT_PAGE_SIZE;
        size -= NEXT_PAGE_SIZE;
    }
    image_scatter(image, bytes, size,
                  image_page(image, PAGE_DATA) + (ADDRESS_CODE_PAGES - ADDRESS_DATA_PAGE));
}

void program_install(Image *image, const GameOptions *options)
{
    image_reserve(image, 2 * BANK_BUFFER_A, BUFFER_PAGES);
    image_reserve(image, 2 * BANK_BUFFER_B, BUFFER_PAGES);
    image_reserve(image, PAGE_TILEMAP, 2);
    image_reserve(image, PAGE_SCRATCH, 1);
    image_fill(image, PAGE_SCREEN_DATA, 1); /* for screens_store() */
    image_fill(image, PAGE_SAVES, 1);       /* for saves_store() */

    write_copper_list((guint8 *)image_fill(image, PAGE_TABLES, 1) + TABLES_COPPER);
    guint8 *reciprocals = image_fill(image, PAGE_RECIPROCALS, 1);
    write_reciprocals(reciprocals);
    write_depths(image_fill(image, PAGE_DEPTHS, 1), reciprocals + RECIPROCALS_FACTORS);

    install_code(image, options->racer);
    const Control control = {
        .autopilot = options->autopilot,
        .car = options->car,
        .start_segment = options->start_segment,
        .skip_title = options->skip_title || options->autopilot || options->start_segment > 0,
    };
    memcpy(image_page(image, PAGE_DATA) + (ADDRESS_CONTROL - ADDRESS_DATA_PAGE), &control,
           sizeof control);
}
