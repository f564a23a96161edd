/* Finds the least thinning that each view can afford, and gives each object the most it is asked.
 */
#include "export/game/view-fit.h"

#include "engine/racer/walls/tables.h"
#include "export/game/hazards.h"
#include "export/game/light-plan.h"
#include "export/game/scenery-load.h"
#include "export/game/thinning.h"

/* A line of sprites is given up after 1,280 cycles, of which each slot takes one. */
#define SPARE_PIXELS 112 /* for rows that overlap between the moments tried */
#define LINE_PIXELS (1280 - MAX_SPRITES - SPARE_PIXELS)
#define SPARE_SPRITES 2         /* for places between those that are tried */
#define LITTLE_SCENERY 64000.0F /* cycles */
#define NONE G_MAXUINT

/* By their number, when they run in a pack just ahead. */
static const float rivals_sprites[MAX_CARS] = {0, 8, 14, 18, 21, 23, 25, 26};
static const float rivals_line[MAX_CARS] = {0, 16, 32, 32, 48, 48, 64, 64};

typedef struct {
    Sighting sighting;
    guint standing;
    guint next; /* that is left out at the same level */
} Candidate;

struct ViewFitter {
    SceneryItem *items;
    const guint8 *standings;
    const Thinning *thinning;
    Weigher *weigher;
    float sprites, line, cycles; /* that scenery may have; the cycles before the road's are taken */

    /* The view in hand. */
    Candidate *candidates;
    guint n_candidates;
    guint left_out_at[THINNING_LEVELS + 1]; /* lists of candidates */
    Overhead passing;                       /* of its light, its stunts and the hiding of sprites */
    WallLoad walls;
    float cycles_left;
    Load load;
    gboolean has_lines;
    LineLoad lines;
};

/* What other views have already taken from an object helps this one too. */
static void list_candidates(ViewFitter *fitter, const Outlook *outlook, const guint *firsts)
{
    memset(fitter->left_out_at, (guint8)NONE, sizeof fitter->left_out_at);
    guint count = 0;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        const Milestone *milestone = &outlook->milestones[k];
        guint first = firsts[k - 1];
        guint end = firsts[k], last_kind = NONE;
        fitter->cycles_left -= first < end ? measured_costs.cycles[COST_UNREACHED] : 0;
        for (guint i = first; i < end; i++) {
            const SceneryItem *item = &fitter->items[i];
            if (item->reach < k)
                continue;
            guint standing = fitter->standings[i];
            guint *list = &fitter->left_out_at[fitter->thinning->left_out_at[standing][k]];
            fitter->candidates[count] = (Candidate){
                {item, milestone, k, item->coarseness, item->kind == last_kind}, standing, *list};
            *list = count++;
            last_kind = item->kind;
        }
    }
    fitter->n_candidates = count;
}

static gboolean is_shown(const ViewFitter *fitter, const Candidate *candidate, guint level)
{
    return level < fitter->thinning->left_out_at[candidate->standing][candidate->sighting.distance];
}

static void add(ViewFitter *fitter, const Sighting *sighting, int times)
{
    weigher_add(fitter->weigher, sighting, (float)times, &fitter->load);
    if (fitter->walls.cycles) {
        float hiding = wall_load_hiding(&fitter->walls, sighting->item, sighting->distance);
        for (guint lane = 0; lane < LOAD_LANES; lane++)
            fitter->load.cycles[lane] += (float)times * hiding;
    }
    if (fitter->has_lines)
        weigher_add_lines(fitter->weigher, sighting, times, &fitter->lines);
}

static gboolean lines_fit(ViewFitter *fitter, guint level)
{
    if (!fitter->has_lines) {
        fitter->has_lines = TRUE;
        fitter->lines = (LineLoad){0};
        for (guint i = 0; i < fitter->n_candidates; i++) {
            const Candidate *candidate = &fitter->candidates[i];
            if (is_shown(fitter, candidate, level))
                weigher_add_lines(fitter->weigher, &candidate->sighting, 1, &fitter->lines);
        }
    }
    return line_load_fits(&fitter->lines, (int)fitter->line - (int)fitter->passing.line);
}

typedef enum {
    SHORT_OF_NOTHING,
    SHORT_OF_LINE_TIME,
    SHORT_OF_SPRITES_OR_CYCLES,
} Shortage;

/* Few lines cross every object at its widest, so they are counted only if that is too much. */
static Shortage find_shortage(ViewFitter *fitter, guint level)
{
    const Load *load = &fitter->load;
    int is_over = 0, may_be_over = 0;
    for (guint lane = 0; lane < LOAD_LANES; lane++) {
        is_over |= (load->sprites[lane] + (float)fitter->passing.sprites > fitter->sprites) |
                   (load->cycles[lane] > fitter->cycles_left);
        may_be_over |= load->line[lane] + (float)fitter->passing.line > fitter->line;
    }
    if (is_over)
        return SHORT_OF_SPRITES_OR_CYCLES;
    return may_be_over && !lines_fit(fitter, level) ? SHORT_OF_LINE_TIME : SHORT_OF_NOTHING;
}

static void coarsen(ViewFitter *fitter, guint level)
{
    for (guint i = 0; i < fitter->n_candidates; i++) {
        Candidate *candidate = &fitter->candidates[i];
        Sighting coarser = candidate->sighting;
        coarser.coarseness = fitter->thinning->coarseness[candidate->standing][level];
        if (coarser.coarseness <= candidate->sighting.coarseness ||
            !is_shown(fitter, candidate, level))
            continue;
        coarser.coarseness = weigher_least_coarseness(fitter->weigher, &coarser);
        if (coarser.coarseness <= candidate->sighting.coarseness)
            continue;
        add(fitter, &candidate->sighting, -1);
        add(fitter, &coarser, 1);
        candidate->sighting = coarser;
        fitter->items[coarser.item - fitter->items].coarseness = coarser.coarseness;
    }
}

static void leave_out(ViewFitter *fitter, guint level)
{
    for (guint i = fitter->left_out_at[level]; i != NONE; i = fitter->candidates[i].next) {
        const Sighting *sighting = &fitter->candidates[i].sighting;
        SceneryItem *item = &fitter->items[sighting->item - fitter->items];
        add(fitter, sighting, -1);
        item->reach = MIN(item->reach, sighting->distance - 1);
    }
}

static void fit_view(ViewFitter *fitter, const Outlook *outlook, const Outlook *before,
                     const guint *firsts)
{
    fitter->cycles_left =
        wall_load_leaves(&fitter->walls, fitter->cycles - (float)fitter->passing.cycles,
                         outlook_road_cycles(outlook, before, &measured_costs));
    if (!fitter->walls.cycles && fitter->cycles_left < LITTLE_SCENERY)
        fitter->cycles_left =
            MIN(fitter->cycles_left + (1 - MARGIN_KEPT) * measured_costs.margin, LITTLE_SCENERY);
    list_candidates(fitter, outlook, firsts);
    fitter->load = (Load){0};
    fitter->has_lines = FALSE;
    for (guint i = 0; i < fitter->n_candidates; i++)
        add(fitter, &fitter->candidates[i].sighting, 1);
    Shortage shortage = find_shortage(fitter, 0);
    for (guint level = 1; level < THINNING_LEVELS && shortage != SHORT_OF_NOTHING; level++) {
        /* Larger pixels save no line time. */
        gboolean is_coarser =
            fitter->thinning->is_coarser[level] && shortage == SHORT_OF_SPRITES_OR_CYCLES;
        leave_out(fitter, level);
        if (is_coarser)
            coarsen(fitter, level);
        if (is_coarser || fitter->left_out_at[level] != NONE)
            shortage = find_shortage(fitter, level);
    }
}

ViewFitter *view_fitter_new(const BakedArt *art, guint rivals, Overhead taken)
{
    const CostModel *costs = &measured_costs;
    ViewFitter *fitter = g_new0(ViewFitter, 1);
    fitter->weigher = weigher_new(art, costs);
    fitter->sprites = MAX_SPRITES - PLAYER_SPRITES - SPARE_SPRITES - rivals_sprites[rivals];
    fitter->line = LINE_PIXELS - rivals_line[rivals];
    fitter->cycles = (float)next_timing_frame_cycles(NEXT_TIMING_HDMI_60) - costs->margin -
                     costs->rest - (float)rivals * costs->rest_a_rival -
                     costs->cycles[COST_SCENERY];
    fitter->sprites -= (float)taken.sprites;
    fitter->line -= (float)taken.line;
    fitter->cycles -= (float)taken.cycles;
    fitter->thinning = thinning_order();
    return fitter;
}

void view_fitter_free(ViewFitter *fitter)
{
    weigher_free(fitter->weigher);
    g_free(fitter);
}

static Overhead passing_overhead(const GroundPiece *piece)
{
    LightLoad light = light_load(piece->light);
    Overhead taken = stunt_overhead(piece->stunt);
    taken.sprites += light.sprites + (piece->walls.cycles ? WALL_MASKS : 0);
    taken.line += light.line;
    taken.cycles += light.cycles;
    return taken;
}

/* Backwards, since giving an object up in one view also takes it out of those before. */
void view_fitter_fit(ViewFitter *fitter, const ViewRun *run)
{
    g_autofree Candidate *candidates =
        g_new(Candidate, run->firsts[run->n_cameras + VIEW_SEGMENTS - 1]);
    fitter->candidates = candidates;
    fitter->items = run->items;
    fitter->standings = run->standings;
    Outlook outlooks[2];
    outlook_take(&outlooks[run->n_cameras % 2], &run->ground[run->n_cameras]);
    for (guint camera = run->n_cameras; camera-- > 0;) {
        outlook_take(&outlooks[camera % 2], &run->ground[camera]);
        fitter->passing = passing_overhead(&run->ground[camera + 1]);
        fitter->walls = run->ground[camera + 1].walls;
        fit_view(fitter, &outlooks[(camera + 1) % 2], &outlooks[camera % 2], &run->firsts[camera]);
    }
    fitter->candidates = NULL;
}
