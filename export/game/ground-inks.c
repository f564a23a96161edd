/*
 * A stored row's pixels are a block of eight entries, which depends on its fog level. A palette
 * offset moves them by 16s, so to any other block of the same parity. Several levels can thus share
 * a block, and that makes room for more floors and grounds. The hardware's sum wraps round at 256
 * but MAME's does not, so a deal in which no pixel needs that is tried first.
 */
#include "export/game/ground-inks.h"

#include <math.h>

#include "engine/track/surroundings.h"
#include "export/art/colour.h"

#define BLOCK ROAD_LEVEL_COLOURS
#define NONE (-1)

/* Bands and ripples are drawn at the levels below this. */
#define NEAR_LEVELS 6
#define NEAR_LEVEL ((NEAR_LEVELS - 1) / 2.0F)
#define RIPPLES 4
#define RIPPLE_PITCH 4.4 /* makes each a row or more tall, on the level */

G_STATIC_ASSERT(TRACK_WATERS * 2 * (RIPPLES + GROUND_BANDS) <= WAVE_COPIES);
G_STATIC_ASSERT(ROAD_ROWS <= G_STRUCT_OFFSET(GroundRecord, banded_from));

/* A letter for each fog level. Those with the same letter share their colours. */
typedef char Stages[ROAD_FOG_LEVELS + 1];

typedef struct {
    Stages road, ground;
    guint striped_levels;
    guint own_levels; /* beyond these, all floors in the open look like the first */
    gboolean has_bands;
} Detail;

/* The first that fits is taken, and the last always does. */
static const Detail details[] = {
    {"abcdefghijklmno", "aabbccdefghijkl", 14, 14, TRUE},
    {"abbbbcdefghijkl", "aabbccdefghijkl", 14, 14, TRUE},
    {"abcdefghijklmno", "aabbccdefghijkl", 9, 14, TRUE},
    {"abcdefghijklmno", "aabbccddeeffghi", 9, 14, TRUE},
    {"abbbbccccddddef", "aabbccddeeffghi", 9, 14, TRUE},
    {"abbbbccccddddef", "aaabbbcccdddeef", 9, 9, TRUE},
    {"aaaaaabbbbccccd", "aaabbbccddeeffg", 6, 10, TRUE},
    {"aaaaaabbbbccccd", "aaaaaabbbbccccd", 6, 10, TRUE},
    {"aaaaaabbbbccccd", "aaaaaabbbbccccd", 6, 10, FALSE},
};

typedef struct {
    const Detail *detail;
    const ThemeColours *colours;
    RoadInk *inks;
    GroundsPage *page;
    gboolean taken[256];
    gboolean may_wrap, is_full;
    guint8 offsets[ROAD_FOG_LEVELS]; /* the largest of any floor in the open, on a light stripe */
    int haze;                        /* the block of the last level */
} Dealer;

static guint first_of_stage(const char *stages, guint level)
{
    return strchr(stages, stages[level]) - stages;
}

static guint end_of_stage(const char *stages, guint level)
{
    return strrchr(stages, stages[level]) + 1 - stages;
}

static float middle_of_stage(const char *stages, guint level)
{
    return (float)(first_of_stage(stages, level) + end_of_stage(stages, level) - 1) / 2;
}

/*
 * `size` entries at a multiple of `step` from `first`; for a pair, their dark twins too. A single
 * leaves whole pairs alone if it can.
 */
static guint8 take(Dealer *dealer, guint first, guint step, guint size, gboolean is_pair)
{
    int found = NONE;
    for (guint i = first; i < (is_pair ? INK_DARK : 256); i += step) {
        /* A block in use has its last entry taken. */
        gboolean is_free = !dealer->taken[i + size - 1];
        gboolean is_twin_free = !dealer->taken[(i + size - 1) ^ INK_DARK];
        if (is_free && is_twin_free == is_pair) {
            found = (int)i;
            break;
        }
        if (is_free && !is_pair && found == NONE)
            found = (int)i;
    }
    dealer->is_full |= found == NONE;
    guint start = MAX(found, 0);
    for (guint i = start; i < start + size; i++) {
        dealer->taken[i] = TRUE;
        dealer->taken[i ^ INK_DARK] |= is_pair;
    }
    return start;
}

/* The first entry that a ground can have at the levels from `from` up to `to`. */
static guint lowest_entry(const Dealer *dealer, guint from, guint to)
{
    guint lowest = 0;
    for (guint level = from; level < to && !dealer->may_wrap; level++)
        lowest = MAX(lowest, dealer->offsets[level]);
    return lowest;
}

static guint8 take_ink(Dealer *dealer, guint lowest, Rgb colour, float level)
{
    guint8 index = take(dealer, lowest, 1, 1, FALSE);
    dealer->inks[index] = (RoadInk){colour, level, INK_GROUND};
    return index;
}

static guint8 take_stripes(Dealer *dealer, guint lowest, Rgb light, Rgb dark, float level)
{
    guint8 index = take(dealer, lowest, 1, 1, TRUE);
    dealer->inks[index] = (RoadInk){light, level, INK_GROUND};
    dealer->inks[index + INK_DARK] =
        (RoadInk){road_dark_stripe(light, dark, level), level, INK_GROUND};
    return index;
}

/* For `level`, and for every second one after it up to `end`. */
static int take_block(Dealer *dealer, guint floor, guint level, guint end, float middle,
                      gboolean is_pair)
{
    guint last = level + (end - 1 - level) / 2 * 2;
    guint8 block =
        take(dealer, (dealer->may_wrap ? level % 2 : last) * BLOCK, 2 * BLOCK, BLOCK, is_pair);
    RoadInk *light = &dealer->inks[block];
    road_inks_of_floor(dealer->colours, floor, middle, light, is_pair ? light + INK_DARK : NULL);
    /* Only the last level's rows have grass in them. */
    if (floor != FLOOR_TUNNEL && level != INK_LAST_LEVEL) {
        for (guint twin = 0; twin <= (is_pair ? INK_DARK : 0); twin += INK_DARK) {
            dealer->taken[block + twin + SURFACE_GRASS] = FALSE;
            light[twin + SURFACE_GRASS] = (RoadInk){0};
        }
    }
    return block;
}

/* `first` is the blocks of the first floor in the open, or NULL for that one. */
static void deal_open_floor(Dealer *dealer, guint floor, const int *first, int *blocks)
{
    const Detail *detail = dealer->detail;
    for (guint level = 0; level < ROAD_FOG_LEVELS; level++) {
        if (level == INK_LAST_LEVEL)
            blocks[level] = dealer->haze;
        else if (first && level >= detail->own_levels)
            blocks[level] = first[level];
        else if (level >= 2 && detail->road[level] == detail->road[level - 2])
            blocks[level] = blocks[level - 2];
        else
            blocks[level] =
                take_block(dealer, floor, level, end_of_stage(detail->road, level),
                           middle_of_stage(detail->road, level), level < detail->striped_levels);
        dealer->offsets[level] = MAX(dealer->offsets[level], blocks[level] - (int)level * BLOCK);
    }
}

/* Lamps light its nearer stripes. Beyond them it is dark, and further on darker. */
static void deal_tunnel_floor(Dealer *dealer, int *blocks)
{
    for (guint level = 0; level < ROAD_FOG_LEVELS; level++) {
        gboolean is_deep = level >= TUNNEL_DEEP_LEVEL;
        if (level - (is_deep ? TUNNEL_DEEP_LEVEL : 0) < 2)
            blocks[level] =
                take_block(dealer, FLOOR_TUNNEL, level, is_deep ? ROAD_FOG_LEVELS : NEAR_LEVELS,
                           (float)level, !is_deep);
        else if (is_deep)
            blocks[level] = blocks[level - 2];
        else
            blocks[level] = blocks[level % 2] + (level < NEAR_LEVELS ? 0 : INK_DARK);
    }

    GroundRecord *record = &dealer->page->grounds[GROUND_IN_TUNNEL];
    record->banded_from = G_MAXUINT8;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++)
        record->indices[half_width] = blocks[road_fog_level(half_width)] + SURFACE_GRASS;
}

static void write_offsets(const Dealer *dealer, gsize floor, const int *blocks)
{
    guint striped_levels = floor == FLOOR_TUNNEL ? NEAR_LEVELS : dealer->detail->striped_levels;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        guint level = road_fog_level(half_width);
        guint8 light = blocks[level] - level * BLOCK;
        guint8 dark = light + (level < striped_levels ? INK_DARK : 0);
        dealer->page->offsets[2 * floor][half_width] = light / 16;
        dealer->page->offsets[2 * floor + 1][half_width] = dark / 16;
    }
}

static void deal_floors(Dealer *dealer, const gboolean *floors)
{
    dealer->haze =
        take_block(dealer, PAVING_ASPHALT, INK_LAST_LEVEL, ROAD_FOG_LEVELS, INK_LAST_LEVEL, FALSE);
    int blocks[FLOORS][ROAD_FOG_LEVELS];
    const int *first = NULL;
    for (guint floor = 0; floor < FLOORS; floor++) {
        if (!floors[floor])
            continue;
        if (floor == FLOOR_TUNNEL)
            deal_tunnel_floor(dealer, blocks[floor]);
        else
            deal_open_floor(dealer, floor, first, blocks[floor]);
        first = first ? first : blocks[floor];
        write_offsets(dealer, floor, blocks[floor]);
    }
}

static guint8 nearest_half_width(void)
{
    guint8 half_width = 0;
    while (road_fog_level(half_width) >= NEAR_LEVELS)
        half_width++;
    return half_width;
}

static void add_wave(Dealer *dealer, guint8 to, const char *cycle, guint lead, const guint8 *shades)
{
    for (guint phase = 0; phase < WAVE_PHASES; phase++) {
        WavePhase *wave = &dealer->page->waves[phase];
        guint8 from = shades[cycle[(phase + lead) % WAVE_PHASES] - '0'];
        wave->copies[wave->count++] = (WaveCopy){from, to};
        if (phase == 0)
            dealer->inks[to] = dealer->inks[from];
    }
}

/* A cycle has a digit for each phase: 0 the dark water, 1 the light, 2 the shallows, 3 foam. */
static void deal_waves(Dealer *dealer, const ThemeGround *water, GroundRecord *record)
{
    static const Rgb shoal = {146, 255, 255}, white = {255, 255, 255};
    static const struct {
        guint8 end;
        const char *cycle;
    } surf[GROUND_BANDS] = {{26, "33323333"}, {64, "22223332"}, {128, "11232211"}};

    const guint8 shades[] = {
        take_ink(dealer, 0, water->dark, NEAR_LEVEL),
        take_ink(dealer, 0, water->light, NEAR_LEVEL),
        take_ink(dealer, 0, colour_mix(water->light, shoal, 0.45), NEAR_LEVEL),
        take_ink(dealer, 0, colour_mix(water->light, white, 0.9), NEAR_LEVEL),
    };
    dealer->inks[shades[3]].place = INK_PAINT; /* so that the shore still shows at night */
    guint lowest = lowest_entry(dealer, 0, NEAR_LEVELS);
    guint8 ripples[RIPPLES];
    for (guint i = 0; i < RIPPLES; i++) {
        ripples[i] = take(dealer, lowest, 1, 1, TRUE);
        guint lead = (RIPPLES - i) * WAVE_PHASES / RIPPLES;
        add_wave(dealer, ripples[i], "11111112", lead, shades);
        add_wave(dealer, ripples[i] + INK_DARK, "00000011", lead, shades);
    }
    for (guint half_width = nearest_half_width(); half_width < ROAD_ROWS; half_width++)
        record->indices[half_width] = ripples[lround(RIPPLE_PITCH * sqrt(half_width)) % RIPPLES];
    for (guint i = 0; i < GROUND_BANDS && dealer->detail->has_bands; i++) {
        GroundBand *band = &record->bands[i];
        *band = (GroundBand){surf[i].end, take(dealer, lowest, 1, 1, TRUE)};
        add_wave(dealer, band->index, surf[i].cycle, 0, shades);
        add_wave(dealer, band->index + INK_DARK, surf[i].cycle, 2, shades);
    }
}

static void deal_kerbstone(Dealer *dealer, const ThemeGround *pavement, GroundRecord *record)
{
    static const Rgb black = {0, 0, 0}, white = {255, 255, 255};
    guint lowest = lowest_entry(dealer, 0, NEAR_LEVELS);
    Rgb face = colour_mix(pavement->dark, black, 0.45);
    record->bands[0] = (GroundBand){12, take_stripes(dealer, lowest, face, face, NEAR_LEVEL)};
    record->bands[1] =
        (GroundBand){36, take_stripes(dealer, lowest, colour_mix(pavement->light, white, 0.5),
                                      colour_mix(pavement->dark, white, 0.4), NEAR_LEVEL)};
    record->bands[2] = record->bands[1];
}

static void deal_ground(Dealer *dealer, const ThemeGround *ground, GroundRecord *record)
{
    const char *stages = dealer->detail->ground;
    guint8 indices[ROAD_FOG_LEVELS] = {[INK_LAST_LEVEL] = dealer->haze + SURFACE_GRASS};
    for (guint level = ground->type == GROUND_WATER ? NEAR_LEVELS : 0; level < INK_LAST_LEVEL;
         level++) {
        float middle = middle_of_stage(stages, level);
        guint first = first_of_stage(stages, level);
        guint lowest = lowest_entry(dealer, level, end_of_stage(stages, level));
        if (first < level)
            indices[level] = indices[first];
        else if (level < dealer->detail->striped_levels)
            indices[level] = take_stripes(dealer, lowest, ground->light, ground->dark, middle);
        else
            indices[level] = take_ink(dealer, lowest, ground->light, middle);
    }
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++)
        record->indices[half_width] = indices[road_fog_level(half_width)];

    if (ground->type == GROUND_WATER)
        deal_waves(dealer, ground, record);
    if (ground->type == GROUND_PAVEMENT && dealer->detail->has_bands)
        deal_kerbstone(dealer, ground, record);
    record->banded_from = record->bands[0].end ? nearest_half_width() : G_MAXUINT8;
}

void ground_inks_deal(const GroundsInUse *in_use, const ThemeColours *colours, RoadInk inks[256],
                      GroundsPage *page)
{
    gsize n_details = G_N_ELEMENTS(details);
    for (gsize i = 0; i < 2 * n_details; i++) {
        Dealer dealer = {.detail = &details[i % n_details],
                         .colours = colours,
                         .inks = inks,
                         .page = page,
                         .may_wrap = i >= n_details};
        if (!dealer.may_wrap && !dealer.detail->has_bands)
            continue;
        memset(inks, 0, 256 * sizeof *inks);
        memset(page, 0, sizeof *page);
        deal_floors(&dealer, in_use->floors);
        for (guint ground = 0; ground < in_use->n_grounds; ground++)
            deal_ground(&dealer, &in_use->grounds[ground], &page->grounds[ground]);
        if (!dealer.is_full)
            return;
    }
    g_assert_not_reached();
}
