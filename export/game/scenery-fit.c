/* Finds the least thinning that each view can afford, and gives each object the most it is asked.
 */
#include "export/game/scenery-load.h"
#include "export/game/thinning.h"

/* A line of sprites is given up after 1,280 cycles, of which each slot takes one. */
#define LINE_PIXELS (1280 - MAX_SPRITES - 16)
#define NONE G_MAXUINT

/* By their number, when they run in a pack just ahead. */
static const float rivals_sprites[MAX_CARS] = {0, 8, 14, 18, 21, 23, 25, 26};
static const float rivals_line[MAX_CARS] = {0, 64, 96, 112, 128, 144, 160, 176};

typedef struct {
    Sighting sighting;
    guint standing;
    guint next; /* that is left out at the same level */
} Candidate;

typedef struct {
    SceneryItem *items;
    const guint8 *standings;
    const guint *firsts; /* the index of each segment's first item, and then the number of items */
    Thinning thinning;
    Weigher *weigher;
    float sprites, line, cycles; /* that scenery may have; the cycles before the road's are taken */

    /* The view in hand. */
    Candidate *candidates;
    guint n_candidates;
    guint left_out_at[THINNING_LEVELS + 1]; /* lists of candidates */
    float cycles_left;
    Load load;
    gboolean has_lines;
    LineLoad lines;
} Fitting;

/* What other views have already taken from an object helps this one too. */
static void list_candidates(Fitting *fitting, const Outlook *outlook)
{
    memset(fitting->left_out_at, (guint8)NONE, sizeof fitting->left_out_at);
    guint count = 0;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        const Milestone *milestone = &outlook->milestones[k];
        if (milestone->segment < 0)
            continue;
        guint first = fitting->firsts[milestone->segment];
        guint end = fitting->firsts[milestone->segment + 1], last_kind = NONE;
        fitting->cycles_left -= first < end ? measured_costs.cycles[COST_UNREACHED] : 0;
        for (guint i = first; i < end; i++) {
            const SceneryItem *item = &fitting->items[i];
            if (item->reach < k)
                continue;
            guint standing = fitting->standings[i];
            guint *list = &fitting->left_out_at[fitting->thinning.left_out_at[standing][k]];
            fitting->candidates[count] = (Candidate){
                {item, milestone, k, item->coarseness, item->kind == last_kind}, standing, *list};
            *list = count++;
            last_kind = item->kind;
        }
    }
    fitting->n_candidates = count;
}

static gboolean is_shown(const Fitting *fitting, const Candidate *candidate, guint level)
{
    return level < fitting->thinning.left_out_at[candidate->standing][candidate->sighting.distance];
}

static void add(Fitting *fitting, const Sighting *sighting, int times)
{
    weigher_add(fitting->weigher, sighting, (float)times, &fitting->load);
    if (fitting->has_lines)
        weigher_add_lines(fitting->weigher, sighting, times, &fitting->lines);
}

static gboolean lines_fit(Fitting *fitting, guint level)
{
    if (!fitting->has_lines) {
        fitting->has_lines = TRUE;
        fitting->lines = (LineLoad){0};
        for (guint i = 0; i < fitting->n_candidates; i++) {
            const Candidate *candidate = &fitting->candidates[i];
            if (is_shown(fitting, candidate, level))
                weigher_add_lines(fitting->weigher, &candidate->sighting, 1, &fitting->lines);
        }
    }
    return line_load_fits(&fitting->lines, (int)fitting->line);
}

/* Few lines cross every object at its widest, so they are only counted if that would be too much.
 */
static gboolean fits(Fitting *fitting, guint level)
{
    const Load *load = &fitting->load;
    int is_over = 0, may_be_over = 0;
    for (guint lane = 0; lane < LOAD_LANES; lane++) {
        is_over |=
            (load->sprites[lane] > fitting->sprites) | (load->cycles[lane] > fitting->cycles_left);
        may_be_over |= load->line[lane] > fitting->line;
    }
    return !is_over && (!may_be_over || lines_fit(fitting, level));
}

static void coarsen(Fitting *fitting, guint level)
{
    for (guint i = 0; i < fitting->n_candidates; i++) {
        Candidate *candidate = &fitting->candidates[i];
        Sighting coarser = candidate->sighting;
        coarser.coarseness = fitting->thinning.coarseness[candidate->standing][level];
        if (coarser.coarseness <= candidate->sighting.coarseness ||
            !is_shown(fitting, candidate, level))
            continue;
        coarser.coarseness = weigher_least_coarseness(fitting->weigher, &coarser);
        if (coarser.coarseness <= candidate->sighting.coarseness)
            continue;
        add(fitting, &candidate->sighting, -1);
        add(fitting, &coarser, 1);
        candidate->sighting = coarser;
        fitting->items[coarser.item - fitting->items].coarseness = coarser.coarseness;
    }
}

static void leave_out(Fitting *fitting, guint level)
{
    for (guint i = fitting->left_out_at[level]; i != NONE; i = fitting->candidates[i].next) {
        const Sighting *sighting = &fitting->candidates[i].sighting;
        SceneryItem *item = &fitting->items[sighting->item - fitting->items];
        add(fitting, sighting, -1);
        item->reach = MIN(item->reach, sighting->distance - 1);
    }
}

static void fit_view(Fitting *fitting, const Outlook *outlook, const Outlook *before)
{
    fitting->cycles_left = fitting->cycles - outlook_road_cycles(outlook, before, &measured_costs);
    list_candidates(fitting, outlook);
    fitting->load = (Load){0};
    fitting->has_lines = FALSE;
    for (guint i = 0; i < fitting->n_candidates; i++)
        add(fitting, &fitting->candidates[i].sighting, 1);
    if (fits(fitting, 0))
        return;
    for (guint level = 1; level < THINNING_LEVELS; level++) {
        gboolean is_coarser = fitting->thinning.is_coarser[level];
        leave_out(fitting, level);
        if (is_coarser)
            coarsen(fitting, level);
        if ((is_coarser || fitting->left_out_at[level] != NONE) && fits(fitting, level))
            return;
    }
}

void scenery_fit(SceneryItem *items, const Lap *lap, const BakedArt *art, guint rivals)
{
    if (lap->n_objects == 0)
        return;
    g_autofree guint *firsts = g_new0(guint, lap->n_segments + 1);
    for (guint i = 0; i < lap->n_objects; i++)
        firsts[items[i].object->segment + 1]++;
    for (guint segment = 0; segment < lap->n_segments; segment++)
        firsts[segment + 1] += firsts[segment];
    g_autofree guint8 *standings = thinning_standings(items, lap, art);
    g_autofree Candidate *candidates = g_new(Candidate, lap->n_objects);
    g_autoptr(Weigher) weigher = weigher_new(art, &measured_costs);
    const CostModel *costs = &measured_costs;
    Fitting fitting = {
        .items = items,
        .standings = standings,
        .firsts = firsts,
        .weigher = weigher,
        .sprites = MAX_SPRITES - PLAYER_SPRITES - 2 - rivals_sprites[rivals],
        .line = LINE_PIXELS - rivals_line[rivals],
        .cycles = (float)next_timing_frame_cycles(NEXT_TIMING_HDMI_60) - costs->margin -
                  costs->rest - (float)rivals * costs->rest_a_rival - costs->cycles[COST_SCENERY],
        .candidates = candidates,
    };
    thinning_init(&fitting.thinning);

    /* Backwards, since giving an object up in one view also takes it out of those before. */
    g_autoptr(Terrain) terrain = terrain_new(lap);
    Outlook outlooks[2];
    int camera = (int)lap->n_segments - 1;
    terrain_look(terrain, camera, &outlooks[camera & 1]);
    for (; camera >= terrain_first_camera(terrain); camera--) {
        terrain_look(terrain, camera - 1, &outlooks[~camera & 1]);
        fit_view(&fitting, &outlooks[camera & 1], &outlooks[~camera & 1]);
    }
}
