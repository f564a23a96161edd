#include "export/play/xray.h"

#include "engine/next/nextreg.h"
#include "engine/racer/grounds.h"
#include "engine/racer/memory.h"
#include "engine/racer/surroundings.h"

#include <string.h>

static const RowCache *caches_of(const NextMachine *machine)
{
    return (const RowCache *)(next_machine_page(machine, PAGE_TABLES) + TABLES_ROW_CACHES);
}

/* Zeros for a track without grounds. */
static void copy_row_looks(const NextMachine *machine, guint8 looks[2][256])
{
    const Catalogue *catalogue =
        (const Catalogue *)(next_machine_page(machine, PAGE_TABLES) + TABLES_CATALOGUE);
    const TrackRecord *track =
        &((const Scene *)next_machine_page(machine, catalogue->scene_page))->track;
    static const GroundsPage none;
    const GroundsPage *page =
        track->features & FEATURE_GROUNDS
            ? (const GroundsPage *)next_machine_page(machine, track->grounds_page)
            : &none;
    memcpy(looks, page->row_looks, sizeof page->row_looks);
}

static int cached_shift(const RowCache *cache, guint row)
{
    return (gint16)(cache->shift_high[row] << 8 | cache->shift_low[row]);
}

/* A row that is taken anew gets a new link to it, or is the twin of one that was. */
static void find_refills(const RowCache *before, const RowCache *after, gboolean refilled[256])
{
    for (guint i = 0; i < 256; i++) {
        refilled[after->uncut[i]] |= before->uncut[i] != after->uncut[i];
        refilled[after->twin[i]] |= before->twin[i] != after->twin[i];
        for (guint set = 0; set < ROAD_SETS; set++)
            refilled[after->cut[set][i]] |= before->cut[set][i] != after->cut[set][i];
    }
    for (guint key = 0; key < 256; key++) {
        /* Not so one that has only reached the screen's edge. */
        guint set = key % ROAD_SETS, width = key / ROAD_SETS;
        refilled[before->uncut[key]] &= before->uncut[key] != after->cut[set][width];
    }
    for (guint row = 1; row < BUFFER_ROWS; row++) {
        for (guint twin = after->twin[row]; refilled[row] && twin && !refilled[twin];
             twin = after->twin[twin])
            refilled[twin] = TRUE;
    }
}

static gboolean is_empty(const RowCache *cache)
{
    static const RowCache empty;
    return memcmp(cache, &empty, G_STRUCT_OFFSET(RowCache, twin)) == 0;
}

static XrayRow row_moved_by(int move)
{
    if (move == 0)
        return (XrayRow){.fate = ROW_REUSED};
    if (ABS(move) >= VIEW_WIDTH)
        return (XrayRow){.fate = ROW_COPIED, .n_pixels = VIEW_WIDTH};
    return (XrayRow){ROW_SHIFTED, move > 0 ? VIEW_WIDTH - move : 0, ABS(move), FALSE};
}

/* The copper list says which buffer row each line shows, and the cache what became of that row. */
static void measure_rows(XrayWork *work, const RowCache *before, const RowCache *after,
                         const gboolean *refilled, const guint8 *copper_list)
{
    gboolean met[BUFFER_ROWS] = {0};
    /* In the racer's order, since the first line to need a buffer row pays for it. */
    for (gsize line = VIEW_ROWS; line-- > 0;) {
        const guint8 *y_scroll = copper_list + line * COPPER_ROW_SIZE + COPPER_ROW_Y;
        if (y_scroll[-1] != REG_LAYER2_Y_17 || (line > VIEW_DOUBLED_ROW && line % 2))
            continue;
        guint row = (line + *y_scroll) % BUFFER_ROWS;
        int move =
            refilled[row] ? VIEW_WIDTH : cached_shift(after, row) - cached_shift(before, row);
        work->rows[line] = row_moved_by(met[row] ? 0 : move);
        work->n_rows[work->rows[line].fate]++;
        met[row] = TRUE;
        if (line >= VIEW_DOUBLED_ROW) {
            work->rows[line + 1] = work->rows[line];
            work->rows[line + 1].repeat = TRUE;
        }
    }
    work->cold = is_empty(before);
}

static void finish_work(XrayMeter *meter, const NextMachine *machine)
{
    XrayWork *work = &meter->work;
    const RowCache *after = caches_of(machine);
    guint drawn = meter->caches[0].used[ROW_CACHE_CLOCK] == after[0].used[ROW_CACHE_CLOCK];
    gboolean refilled[256] = {0};
    find_refills(&meter->caches[drawn], &after[drawn], refilled);
    guint8 looks[2][256];
    copy_row_looks(machine, looks);
    for (guint row = 0; row < BUFFER_ROWS; row++)
        refilled[row] |= looks[drawn][row] != meter->row_looks[drawn][row];
    measure_rows(work, &meter->caches[drawn], &after[drawn], refilled,
                 next_machine_page(machine, PAGE_HOT) + (COPPER_LIST - ADDRESS_HOT_PAGE));
    work->phases[MARK_IDLE] = 0;
    for (guint phase = 0; phase < MARK_PHASES; phase++)
        work->cycles += work->phases[phase];
}

void xray_meter_mark(XrayMeter *meter, const NextMachine *machine, guint8 mark, guint64 cycle,
                     XrayWork *presented)
{
    meter->work.phases[meter->phase] += cycle - meter->phase_start;
    meter->phase_start = cycle;
    meter->phase = mark == MARK_PRESENT ? MARK_COPPER : mark % MARK_PHASES;
    if (mark == MARK_ROWS) {
        memcpy(meter->caches, caches_of(machine), sizeof meter->caches);
        copy_row_looks(machine, meter->row_looks);
    }
    if (mark == MARK_PRESENT) {
        finish_work(meter, machine);
        *presented = meter->work;
        meter->work = (XrayWork){0};
    }
}

void xray_meter_copper(XrayMeter *meter, const NextCopperWrite *write)
{
    guint serves = write->line + (write->pixel >= VIEW_WIDTH);
    XrayLine *line = &meter->lines[serves < XRAY_LINES ? serves : 0];
    if (line->n_writes == XRAY_MAX_WRITES)
        return;
    line->writes[line->n_writes].reg = write->reg;
    line->writes[line->n_writes++].value = write->value;
}

void xray_meter_sprites(XrayMeter *meter, const NextSpriteLine *line, XrayLine shown[XRAY_LINES])
{
    guint number = line->row - NEXT_SCREEN_BORDER;
    /* Below the road sprites are clipped, and their attributes are being replaced. */
    if (number < VIEW_ROWS)
        meter->lines[number].sprites = *line;
    if (number == XRAY_LINES - 1) {
        memcpy(shown, meter->lines, sizeof meter->lines);
        memset(meter->lines, 0, sizeof meter->lines);
    }
}
