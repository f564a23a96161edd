#include "export/game/program.h"

#include <math.h>

#include "engine/racer/hardware.h"
#include "engine/racer/layout.h"
#include "export/game/embedded.h"

/* The longest copy at which LDIR beats the DMA: see docs/racer.md. */
#define CPU_COPY_LIMIT 10

/* Just past Layer 2's right edge, so that a write serves the whole of the next row. */
#define WAIT_COLUMN 36
#define COPPER_NOP 0
#define COPPER_HALT 0xFFFF
#define LAYER2_ROWS 192

G_STATIC_ASSERT(G_STRUCT_OFFSET(Control, without) == CONTROL_WITHOUT - ADDRESS_CONTROL);
G_STATIC_ASSERT(G_STRUCT_OFFSET(Control, cpu_copy_limit) ==
                CONTROL_CPU_COPY_LIMIT - ADDRESS_CONTROL);
G_STATIC_ASSERT(G_STRUCT_OFFSET(Control, car) == CONTROL_CAR - ADDRESS_CONTROL);

static guint buffer_row(guint row, gboolean doubling)
{
    return doubling && row >= VIEW_DOUBLED_ROW ? (row + VIEW_DOUBLED_ROW) / 2 : row;
}

static guint16 copper_wait(guint line)
{
    return 0x8000 | WAIT_COLUMN << 9 | line;
}

static guint16 copper_move(guint8 reg, guint8 value)
{
    return reg << 8 | value;
}

static void write_copper_list(guint8 *bytes, gboolean doubling)
{
    guint16 list[COPPER_SIZE / 2], *word = list;
    for (guint row = 0; row < VIEW_ROWS; row++) {
        gboolean repeats = doubling && row >= VIEW_DOUBLED_ROW && row % 2;
        guint8 scroll = (LAYER2_ROWS + buffer_row(row, doubling) - row) % LAYER2_ROWS;
        /* The list restarts just before row 0, which therefore needs no WAIT. */
        *word++ = row > 0 ? copper_wait(row - 1) : COPPER_NOP;
        *word++ = repeats ? COPPER_NOP : copper_move(REG_LAYER2_X_16, 0);
        *word++ = repeats ? COPPER_NOP : copper_move(REG_LAYER2_CONTROL_70, 0);
        *word++ = row < VIEW_DOUBLED_ROW ? copper_move(REG_FALLBACK_4A, 0)
                                         : copper_move(REG_LAYER2_Y_17, scroll);
    }
    const guint lines[] = {VIEW_ROWS - 1, COPPER_TAIL_LINE};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        *word++ = copper_wait(lines[i]);
        *word++ = copper_move(REG_TILEMAP_X_HIGH_2F, 0);
        *word++ = copper_move(REG_TILEMAP_X_LOW_30, 0);
        *word++ = copper_move(REG_TILEMAP_Y_31, 0);
    }
    *word++ = copper_move(REG_LAYER2_Y_17, 0);
    *word++ = COPPER_HALT;
    for (guint i = 0; i < G_N_ELEMENTS(list); i++)
        list[i] = GUINT16_TO_BE(list[i]);
    memcpy(bytes, list, sizeof list);
}

static void write_depths(guint16 *depths)
{
    for (guint fraction = 0; fraction < 256; fraction += 4) {
        for (guint boundary = 1; boundary <= VIEW_SEGMENTS; boundary++) {
            double z = VIEW_NEAR + boundary * LAP_SEGMENT_LENGTH - fraction;
            *depths++ = (guint16)lround(65536 * LAP_SEGMENT_LENGTH / z);
        }
    }
}

static void write_reciprocals(guint16 *reciprocals)
{
    for (guint n = 1; n < RECIPROCALS; n++) {
        double one = n <= RECIPROCAL_ONE_ROW ? 65535 : 65536 * RECIPROCAL_ONE_ROW;
        reciprocals[n] = (guint16)lround(one / n);
    }
}

static void install_code(Image *image)
{
    g_autoptr(GBytes) racer = embedded_file("racer.bin");
    const guint8 *memory = g_bytes_get_data(racer, NULL);
    const guint pages[] = {PAGE_CODE, PAGE_CODE + 1, PAGE_DATA, PAGE_HOT};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
        memcpy(image_fill(image, pages[i], 1), memory + i * NEXT_PAGE_SIZE, NEXT_PAGE_SIZE);
}

void program_install(Image *image, const GameOptions *options)
{
    install_code(image);
    const Control control = {
        .without = options->without,
        .cpu_copy_limit = options->set_cpu_copy_limit ? options->cpu_copy_limit : CPU_COPY_LIMIT,
        .autopilot = options->autopilot,
        .start_segment = options->start_segment,
    };
    memcpy(image_page(image, PAGE_DATA) + (ADDRESS_CONTROL - ADDRESS_DATA_PAGE), &control,
           sizeof control);

    gboolean doubling = !(options->without & 1 << WITHOUT_DOUBLING_BIT);
    guint buffer_pages = buffer_row(VIEW_ROWS - 1, doubling) * 256 / NEXT_PAGE_SIZE + 1;
    image_reserve(image, 2 * BANK_BUFFER_A, buffer_pages);
    image_reserve(image, 2 * BANK_BUFFER_B, buffer_pages);
    image_reserve(image, PAGE_TILEMAP, 2);

    write_copper_list((guint8 *)image_fill(image, PAGE_TABLES, 1) + TABLES_COPPER, doubling);
    write_depths(image_fill(image, PAGE_DEPTHS, 1));
    write_reciprocals(image_fill(image, PAGE_RECIPROCALS, 1));
}
