/* The coast is laid first, on the low side of the loop. All else takes the best of what is left. */
#include "export/generator/regions.h"

#include "export/art/theme-ground.h"
#include "export/generator/dice.h"

#include <math.h>

#define USUAL_LAP 800.0       /* segments; the lengths here are for one as long */
#define SEGMENTS_A_ROUND 1500 /* a longer lap has more of everything */
#define SHORTEST_REGION 14
#define START_MARGIN 12 /* segments of land round the line */
#define TUNNEL_APPROACH 16

/* The grounds of one draft. A theme's own take the place of stock ones. */
typedef enum {
    LAY_VERGE,
    LAY_GREEN,
    LAY_SAND,
    LAY_WATER,
    LAY_STREET,
    LAY_QUAY,
    LAY_ROCK,
    LAY_MASONRY,
    N_LAYS
} Lay;

static const struct {
    const char *name;
    Lay outside, inside;
} looks[N_REGIONS] = {
    [REGION_COUNTRY] = {"", LAY_GREEN, LAY_GREEN},
    [REGION_SHORE] = {"Shore", LAY_WATER, LAY_GREEN},
    [REGION_BEACH] = {"Beach", LAY_SAND, LAY_GREEN},
    [REGION_CLIFF] = {"Cliff road", LAY_WATER, LAY_ROCK},
    [REGION_HARBOUR] = {"Harbour", LAY_WATER, LAY_QUAY},
    [REGION_BRIDGE] = {"Bridge", LAY_WATER, LAY_WATER},
    [REGION_TOWN] = {"Town", LAY_STREET, LAY_STREET},
    [REGION_TOWN_WALL] = {"Town wall", LAY_STREET, LAY_MASONRY},
    [REGION_TUNNEL] = {"Tunnel", LAY_VERGE, LAY_VERGE},
    [REGION_CUTTING] = {"Cutting", LAY_ROCK, LAY_ROCK},
    [REGION_LEDGE] = {"Hillside", LAY_GREEN, LAY_ROCK},
    [REGION_DUNES] = {"Dunes", LAY_SAND, LAY_SAND},
};

typedef struct {
    Terrain *terrain;
    GRand *dice;
    guint n_rounds;
    double scale; /* of lengths */
    gboolean has_town;
} Surveyor;

const char *region_name(Region region)
{
    return looks[region].name;
}

static gboolean draws(const Surveyor *surveyor, LandFeature feature)
{
    return terrain_draws(surveyor->terrain, surveyor->dice, feature);
}

static Stretch find(const Surveyor *surveyor, Wish wish, int shortest, int longest)
{
    double length = surveyor->scale * dice_roll(surveyor->dice, shortest, longest);
    return terrain_find(surveyor->terrain, surveyor->dice, &wish, (guint)MAX(length, 28));
}

static void mark(const Surveyor *surveyor, Stretch stretch, Region region)
{
    for (guint i = 0; i < stretch.length; i++)
        terrain_site(surveyor->terrain, stretch.start + i)->region = region;
}

static Stretch settle(const Surveyor *surveyor, Region region, Wish wish, int shortest, int longest)
{
    Stretch stretch = find(surveyor, wish, shortest, longest);
    mark(surveyor, stretch, region);
    return stretch;
}

/* A city has quays where the country has beaches. */
static gboolean is_built_up(const Surveyor *surveyor)
{
    return surveyor->terrain->landscape->percents[LAND_TOWN] == 100;
}

static void lay_coast(const Surveyor *surveyor)
{
    const Wish low_and_open = {IN_REGION(REGION_COUNTRY), .height = -1, .outlook = 1.5};
    int percent = surveyor->terrain->landscape->percents[LAND_WATER];
    double share = (0.16 + 0.0026 * percent) * g_rand_double_range(surveyor->dice, 0.8, 1.2);
    guint length = (guint)(share * surveyor->terrain->n_sites / surveyor->n_rounds);
    Stretch coast = terrain_find(surveyor->terrain, surveyor->dice, &low_and_open, length);
    mark(surveyor, coast, REGION_SHORE);
    if (!is_built_up(surveyor) && coast.length >= 100) {
        guint beach = MIN(coast.length / 5, 90);
        gboolean comes_first = g_rand_boolean(surveyor->dice);
        mark(surveyor,
             (Stretch){comes_first ? coast.start : coast.start + coast.length - beach, beach},
             REGION_BEACH);
    }
    const guint shore = IN_REGION(REGION_SHORE);
    gboolean has_bridge = dice_chance(surveyor->dice, 65);
    if (has_bridge)
        settle(surveyor, REGION_BRIDGE, (Wish){shore, TRUE, .height = -0.5, .bend = -4}, 40, 70);
    if (surveyor->has_town && (is_built_up(surveyor) || g_rand_boolean(surveyor->dice)))
        settle(surveyor, REGION_HARBOUR, (Wish){shore, .height = -1}, 50, 90);
    /* A wall in view would leave the bridge no time for its railings. */
    if (!has_bridge && !is_built_up(surveyor) &&
        surveyor->terrain->landscape->percents[LAND_CUTTING] > 0)
        settle(surveyor, REGION_CLIFF, (Wish){shore, TRUE, .height = 1}, 40, 70);
}

static void lay_tunnel(const Surveyor *surveyor)
{
    const Wish high = {IN_REGION(REGION_COUNTRY), TRUE, .height = 1, .bend = -0.7};
    Stretch tunnel = settle(surveyor, REGION_TUNNEL, high, 45, 95);
    if (tunnel.length >= 4 * TUNNEL_APPROACH && draws(surveyor, LAND_CUTTING))
        mark(surveyor, (Stretch){tunnel.start, TUNNEL_APPROACH}, REGION_CUTTING);
}

static void lay_towns(const Surveyor *surveyor)
{
    const Wish low = {IN_REGION(REGION_COUNTRY), .height = -1, .bend = -0.5};
    guint n_towns = surveyor->n_rounds, n_sites = surveyor->terrain->n_sites;
    if (is_built_up(surveyor)) {
        /* All is town but a park. */
        for (guint i = 0; i < n_sites; i++)
            if (surveyor->terrain->sites[i].region == REGION_COUNTRY)
                surveyor->terrain->sites[i].region = REGION_TOWN;
    }
    for (guint i = 0; i < n_towns; i++) {
        if (is_built_up(surveyor))
            settle(surveyor, REGION_COUNTRY, (Wish){IN_REGION(REGION_TOWN), TRUE, .bend = 1}, 50,
                   110);
        else
            settle(surveyor, REGION_TOWN, low, 80, 140);
        if (draws(surveyor, LAND_CUTTING) &&
            (is_built_up(surveyor) || dice_chance(surveyor->dice, 40)))
            settle(surveyor, REGION_TOWN_WALL, (Wish){IN_REGION(REGION_TOWN), TRUE, .height = 1},
                   30, 45);
    }
}

static void lay_country(const Surveyor *surveyor)
{
    const guint country = IN_REGION(REGION_COUNTRY);
    if (!is_built_up(surveyor) && draws(surveyor, LAND_CUTTING))
        settle(surveyor, g_rand_boolean(surveyor->dice) ? REGION_CUTTING : REGION_LEDGE,
               (Wish){country, TRUE, .height = 1}, 40, 80);
    if (draws(surveyor, LAND_DUNES))
        settle(surveyor, REGION_DUNES, (Wish){country, .height = -1}, 100, 200);
}

/* What is left of a region between two others joins the one before it. */
static void absorb_scraps(const Surveyor *surveyor)
{
    const Terrain *terrain = surveyor->terrain;
    for (guint start = 1, end = 1; start < terrain->n_sites; start = end) {
        Region region = terrain->sites[start].region, before = terrain->sites[start - 1].region;
        while (end < terrain->n_sites && terrain->sites[end].region == region)
            end++;
        gboolean spreads = before != REGION_TUNNEL && before != REGION_BRIDGE;
        if (end - start < SHORTEST_REGION && end < terrain->n_sites && spreads)
            mark(surveyor, (Stretch){start, end - start}, before);
    }
}

/* The start's gantry needs land to stand on. */
static void drain_start(const Surveyor *surveyor)
{
    for (guint i = 0; i < 2 * START_MARGIN; i++) {
        Site *site = terrain_site(surveyor->terrain, surveyor->terrain->n_sites - START_MARGIN + i);
        if (looks[site->region].outside == LAY_WATER)
            site->region = site->region == REGION_HARBOUR || is_built_up(surveyor) ? REGION_TOWN
                                                                                   : REGION_BEACH;
    }
}

/* One that the theme adds, if it has any of that type. */
static const char *own_ground(const Surveyor *surveyor, GroundType type)
{
    const Theme *theme = surveyor->terrain->theme;
    guint chosen = type;
    int n_seen = 0;
    for (guint i = N_GROUND_TYPES; i < theme_n_grounds(theme); i++)
        if (theme_ground(theme, i).type == type && dice_roll(surveyor->dice, 0, n_seen++) == 0)
            chosen = i;
    return g_intern_string(theme_ground(theme, chosen).name);
}

static void lay_grounds(const Surveyor *surveyor)
{
    const Terrain *terrain = surveyor->terrain;
    static const struct {
        GroundType type;
        gboolean is_stock;
    } lays[N_LAYS] = {
        [LAY_VERGE] = {GROUND_GRASS, TRUE},     [LAY_GREEN] = {GROUND_GRASS, FALSE},
        [LAY_SAND] = {GROUND_SAND, FALSE},      [LAY_WATER] = {GROUND_WATER, FALSE},
        [LAY_STREET] = {GROUND_PAVEMENT, TRUE}, [LAY_QUAY] = {GROUND_PAVEMENT, FALSE},
        [LAY_ROCK] = {GROUND_WALL, TRUE},       [LAY_MASONRY] = {GROUND_WALL, FALSE},
    };
    const char *grounds[N_LAYS];
    for (Lay lay = 0; lay < N_LAYS; lay++)
        grounds[lay] = lays[lay].is_stock
                           ? g_intern_string(theme_ground(terrain->theme, lays[lay].type).name)
                           : own_ground(surveyor, lays[lay].type);
    for (Site *site = terrain->sites; site < terrain->sites + terrain->n_sites; site++) {
        const char *outside = grounds[looks[site->region].outside];
        const char *inside = grounds[looks[site->region].inside];
        site->surroundings.left = terrain->outside == SIDE_LEFT ? outside : inside;
        site->surroundings.right = terrain->outside == SIDE_LEFT ? inside : outside;
        site->surroundings.tunnel = site->region == REGION_TUNNEL;
    }
}

static void pave(const Surveyor *surveyor, LandFeature feature, Paving paving, Wish wish,
                 int longest)
{
    if (!draws(surveyor, feature))
        return;
    Stretch stretch = find(surveyor, wish, longest / 2, longest);
    for (guint i = 0; i < stretch.length; i++)
        terrain_site(surveyor->terrain, stretch.start + i)->surroundings.paving = paving;
}

void regions_lay_out(Terrain *terrain, guint32 seed)
{
    g_autoptr(GRand) dice = dice_new(seed, DICE_REGIONS);
    Surveyor surveyor = {terrain, dice, .n_rounds = 1 + terrain->n_sites / SEGMENTS_A_ROUND};
    double lap_a_round = terrain->n_sites / USUAL_LAP / surveyor.n_rounds;
    surveyor.scale = fmin(lap_a_round, sqrt(lap_a_round));
    surveyor.has_town = draws(&surveyor, LAND_TOWN);

    gboolean has_water = draws(&surveyor, LAND_WATER), has_tunnels = draws(&surveyor, LAND_TUNNEL);
    for (guint i = 0; has_water && i < surveyor.n_rounds; i++)
        lay_coast(&surveyor);
    for (guint i = 0; has_tunnels && i < surveyor.n_rounds; i++)
        lay_tunnel(&surveyor);
    if (surveyor.has_town)
        lay_towns(&surveyor);
    for (guint i = 0; i < surveyor.n_rounds; i++)
        lay_country(&surveyor);
    absorb_scraps(&surveyor);
    drain_start(&surveyor);
    lay_grounds(&surveyor);

    const guint wilds = IN_REGION(REGION_COUNTRY) | IN_REGION(REGION_DUNES) |
                        IN_REGION(REGION_CUTTING) | IN_REGION(REGION_LEDGE);
    for (guint i = 0; i < surveyor.n_rounds; i++) {
        pave(&surveyor, LAND_DIRT, PAVING_DIRT, (Wish){wilds, TRUE, .height = -0.3, .bend = 0.5},
             220);
        pave(&surveyor, LAND_ICE, PAVING_ICE, (Wish){wilds, TRUE, .height = 1, .bend = -0.5}, 120);
    }
}
