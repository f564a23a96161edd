/* Estimates what each view's objects cost the racer, and gives up the farthest until they fit. */
#include <math.h>

#include "export/game/scenery.h"

typedef struct {
    double sprites;
    double line; /* pixels on the busiest row, supposing that every object crosses it */
    double cycles;
} Load;

/* What is left for scenery once the player's car has its share. */
static const Load whole_budget = {
    .sprites = MAX_SPRITES - PLAYER_SPRITES - 4, .line = 1120, .cycles = 119000};
/* On average: they are never all close at once. */
static const Load a_rival = {.sprites = 2.5, .line = 16, .cycles = 1200};

/* Fitted to the racer's measured cycles. */
#define CYCLES_AN_OBJECT 1850
#define CYCLES_OFF_SCREEN 1150
#define CYCLES_A_SPRITE 520
#define CYCLES_A_LOAD 1200
#define CYCLES_A_CUT 1600

/* An image lasts this many frames at top speed for each segment of its distance. */
#define FRAMES_AN_IMAGE 0.11

/* The car is tried in the middle and on both edges of the road. */
static const double car_offsets[] = {-340, 0, 340};
#define N_PLACES G_N_ELEMENTS(car_offsets)

typedef struct {
    double scale;  /* pixels a unit */
    double centre; /* of the road, in pixels right of the screen's */
    double hidden; /* pixels between the ground and the crest that hides it */
    guint step;
} Boundary;

typedef struct {
    SceneryItem *item;
    guint boundary;
    double expendability;
    Load loads[N_PLACES];
} Candidate;

static void sight_boundaries(const Lap *lap, guint camera, double fraction, Boundary *boundaries)
{
    double grade = lap_rise(lap, camera) / LAP_SEGMENT_LENGTH;
    /* Of the road, over the eye. */
    double height =
        -VIEW_NEAR * ((double)(VIEW_ROWS - VIEW_HORIZON) / VIEW_FOCAL_LENGTH - grade / 2);
    double x = 0, heading = 0, highest = -G_MAXDOUBLE;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        double length = k == 1 ? 1 - fraction : 1;
        double turn = lap->segments[(camera + k - 1) % lap->n_segments].curve * G_PI / 180 * length;
        x += (heading + turn / 2) * length * LAP_SEGMENT_LENGTH;
        heading += turn;
        double scale = VIEW_FOCAL_LENGTH / (VIEW_NEAR + (k - fraction) * LAP_SEGMENT_LENGTH);
        height += lap_rise(lap, camera + k - 1) * length;
        double lift = height * scale;
        highest = MAX(highest, lift);
        boundaries[k] = (Boundary){scale, x * scale, highest - lift, directory_step(scale)};
    }
}

static Load load_of(const BakedImage *image, double size, double centre, const Boundary *boundary)
{
    /* A little slack, since the car is seldom just where it is tried. */
    double half_screen = 128 + 0.25 * size;
    double left = centre - image->columns * size / 2;
    int first = MAX(0, (int)floor((-half_screen - left) / size));
    int end = MIN(image->columns, (int)ceil((half_screen - left) / size));
    int hidden_rows = (int)(boundary->hidden / size);

    Load load = {.cycles = CYCLES_OFF_SCREEN};
    for (int row = image->rows - 1 - hidden_rows; row >= 0 && first < end; row--) {
        guint cells = 0;
        for (int column = first; column < end; column++)
            cells += image->cells[row * image->columns + column] != BAKED_NO_CELL;
        if (load.sprites == 0)
            load.cycles = CYCLES_AN_OBJECT + (boundary->hidden >= 0.5 ? cells * CYCLES_A_CUT : 0);
        load.sprites += cells;
        load.line = MAX(load.line, cells * size);
    }
    load.cycles += load.sprites * CYCLES_A_SPRITE;
    return load;
}

static Candidate weigh(SceneryItem *item, guint k, const Boundary *boundary, const BakedArt *art,
                       gboolean shares_cells)
{
    static const double by_importance[] = {2, 1, 0.6};
    const BakedKind *kind = &art->kinds[item->kind];
    BakedStep step = kind->steps[boundary->step];
    double new_images = shares_cells ? 0 : MIN(1, 1.5 / (FRAMES_AN_IMAGE * (k + 1)));

    Candidate candidate = {
        .item = item, .boundary = k, .expendability = k * by_importance[kind->importance]};
    for (guint place = 0; place < N_PLACES; place++) {
        double centre = boundary->centre + (item->x - car_offsets[place]) * boundary->scale;
        Load *load = &candidate.loads[place];
        *load = load_of(&art->images[step.image], BAKED_CELL_SIZE << step.magnify,
                        item->object->mirror ? -centre : centre, boundary);
        load->cycles += load->sprites * new_images * CYCLES_A_LOAD;
    }
    return candidate;
}

static gboolean add_loads(Load *totals, const Candidate *candidate, double sign, Load budget)
{
    gboolean fits = TRUE;
    for (guint place = 0; place < N_PLACES; place++) {
        Load *total = &totals[place];
        total->sprites += sign * candidate->loads[place].sprites;
        total->line += sign * candidate->loads[place].line;
        total->cycles += sign * candidate->loads[place].cycles;
        fits &= total->sprites <= budget.sprites && total->line <= budget.line &&
                total->cycles <= budget.cycles;
    }
    return fits;
}

static gint most_expendable_first(gconstpointer a, gconstpointer b)
{
    double first = ((const Candidate *)a)->expendability;
    double second = ((const Candidate *)b)->expendability;
    return (first < second) - (first > second);
}

/* `firsts` has the index of each segment's first item, and then the number of items. */
static void fit_view(SceneryItem *items, const guint *firsts, const Lap *lap, const BakedArt *art,
                     guint camera, double fraction, Load budget, GArray *candidates)
{
    Boundary boundaries[VIEW_SEGMENTS + 1];
    sight_boundaries(lap, camera, fraction, boundaries);

    Load totals[N_PLACES] = {{0}};
    gboolean fits = TRUE;
    g_array_set_size(candidates, 0);
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        guint segment = (camera + k) % lap->n_segments;
        const SceneryItem *last = NULL;
        for (guint i = firsts[segment]; i < firsts[segment + 1]; i++) {
            if (items[i].reach < k)
                continue;
            /* Close by, a pair may show different halves of one image. */
            gboolean shares_cells = last && last->kind == items[i].kind && k > 4;
            Candidate candidate = weigh(&items[i], k, &boundaries[k], art, shares_cells);
            fits = add_loads(totals, &candidate, 1, budget);
            g_array_append_val(candidates, candidate);
            last = &items[i];
        }
    }
    if (fits)
        return;
    g_array_sort(candidates, most_expendable_first);
    for (guint i = 0; i < candidates->len && !fits; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        candidate->item->reach = candidate->boundary - 1;
        fits = add_loads(totals, candidate, -1, budget);
    }
}

void scenery_fit(SceneryItem *items, const Lap *lap, const BakedArt *art, guint rivals)
{
    const Load budget = {
        whole_budget.sprites - rivals * a_rival.sprites,
        whole_budget.line - rivals * a_rival.line,
        whole_budget.cycles - rivals * a_rival.cycles,
    };
    g_autofree guint *firsts = g_new0(guint, lap->n_segments + 1);
    for (guint i = 0; i < lap->n_objects; i++)
        firsts[items[i].object->segment + 1]++;
    for (guint segment = 0; segment < lap->n_segments; segment++)
        firsts[segment + 1] += firsts[segment];

    /* Backwards, since giving an object up in one view also takes it out of those before. */
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint camera = lap->n_segments; camera-- > 0;) {
        fit_view(items, firsts, lap, art, camera, 0.75, budget, candidates);
        fit_view(items, firsts, lap, art, camera, 0.25, budget, candidates);
    }
}
