/* Estimates what each view's objects cost the racer, and gives up the farthest until they fit. */
#include <math.h>

#include "export/game/aprons.h"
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
} Milestone;

typedef struct {
    SceneryItem *item;
    guint boundary;
    double expendability;
    Load loads[N_PLACES];
} Candidate;

/* How many cells an image has left of each column, by row. */
typedef struct {
    gboolean counted;
    guint8 before[BAKED_MAX_ROWS][BAKED_MAX_COLUMNS + 1];
} CellCounts;

typedef struct {
    const Lap *lap;
    const BakedArt *art;
    SceneryItem *items;
    Load budget;
    guint *firsts;      /* the index of each segment's first item, and then the number of items */
    double *rises;      /* by segment */
    CellCounts *counts; /* by image */
    Candidate *candidates;
} Fitting;

/* A camera `fraction` of the way through a segment; its scales are the same all round the lap. */
typedef struct {
    double fraction;
    Milestone boundaries[VIEW_SEGMENTS + 1];
} View;

static void view_init(View *view, double fraction)
{
    view->fraction = fraction;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        double scale = VIEW_FOCAL_LENGTH / (VIEW_NEAR + (k - fraction) * LAP_SEGMENT_LENGTH);
        view->boundaries[k] = (Milestone){.scale = scale, .step = directory_step(scale)};
    }
}

static void sight_boundaries(const Fitting *fitting, int camera, View *view)
{
    double grade = camera < 0 ? 0 : fitting->rises[camera] / LAP_SEGMENT_LENGTH;
    /* Of the road, over the eye. */
    double height =
        -VIEW_NEAR * ((double)(VIEW_ROWS - VIEW_HORIZON) / VIEW_FOCAL_LENGTH - grade / 2);
    double x = 0, heading = 0, highest = -G_MAXDOUBLE;
    for (int k = 1; k <= VIEW_SEGMENTS; k++) {
        int segment = segment_driven(fitting->lap, camera + k - 1);
        Milestone *boundary = &view->boundaries[k];
        double length = k == 1 ? 1 - view->fraction : 1;
        double turn =
            segment < 0 ? 0 : fitting->lap->segments[segment].curve * (G_PI / 180) * length;
        x += (heading + turn / 2) * length * LAP_SEGMENT_LENGTH;
        heading += turn;
        height += segment < 0 ? 0 : fitting->rises[segment] * length;
        double lift = height * boundary->scale;
        highest = MAX(highest, lift);
        boundary->centre = x * boundary->scale;
        boundary->hidden = highest - lift;
    }
}

static const CellCounts *count_cells(const Fitting *fitting, guint index)
{
    CellCounts *counts = &fitting->counts[index];
    const BakedImage *image = &fitting->art->images[index];
    for (guint row = 0; !counts->counted && row < image->rows; row++) {
        const guint16 *cells = &image->cells[row * image->columns];
        for (guint column = 0; column < image->columns; column++)
            counts->before[row][column + 1] =
                counts->before[row][column] + (cells[column] != BAKED_NO_CELL);
    }
    counts->counted = TRUE;
    return counts;
}

/* Of the columns from `first` up to `end`. */
static Load load_of(const CellCounts *counts, int rows, int first, int end, int size, gboolean cut)
{
    int sprites = 0, widest = 0, lowest = 0;
    for (int row = rows - 1; row >= 0 && first < end; row--) {
        int cells = counts->before[row][end] - counts->before[row][first];
        lowest = sprites ? lowest : cells;
        sprites += cells;
        widest = MAX(widest, cells);
    }
    int cycles = rows > 0 && first < end
                     ? CYCLES_AN_OBJECT + cut * lowest * CYCLES_A_CUT + sprites * CYCLES_A_SPRITE
                     : CYCLES_OFF_SCREEN;
    return (Load){sprites, widest * size, cycles};
}

static void weigh(Candidate *candidate, const Fitting *fitting, const Milestone *boundary,
                  gboolean shares_cells)
{
    static const double by_importance[] = {2, 1, 0.6};
    const SceneryItem *item = candidate->item;
    const BakedKind *kind = &fitting->art->kinds[item->kind];
    guint k = candidate->boundary;
    candidate->expendability = k * by_importance[kind->importance];

    BakedStep step = kind->steps[boundary->step];
    const BakedImage *image = &fitting->art->images[step.image];
    const CellCounts *counts = count_cells(fitting, step.image);
    double new_images = shares_cells ? 0 : MIN(1, 1.5 / (FRAMES_AN_IMAGE * (k + 1)));
    int size = BAKED_CELL_SIZE << step.magnify, columns = image->columns;
    double cells_a_pixel = 1.0 / size;
    int rows = image->rows - (int)(boundary->hidden * cells_a_pixel);
    /* A little slack, since the car is seldom just where it is tried. */
    double half_screen = 128 * cells_a_pixel + 0.25;

    int last_first = -1, last_end = -1;
    for (guint place = 0; place < N_PLACES; place++) {
        double centre = boundary->centre + (item->x - car_offsets[place]) * boundary->scale;
        double middle = columns / 2.0 - (item->object->mirror ? -centre : centre) * cells_a_pixel;
        int first = MAX(0, (int)(middle - half_screen));
        int end = columns - MAX(0, (int)(columns - middle - half_screen));
        Load *load = &candidate->loads[place];
        if (first == last_first && end == last_end) {
            *load = load[-1];
            continue;
        }
        *load = load_of(counts, rows, first, end, size, boundary->hidden >= 0.5);
        load->cycles += load->sprites * new_images * CYCLES_A_LOAD;
        last_first = first;
        last_end = end;
    }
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

/* A view is seldom over by more than a few objects, so this is cheaper than sorting them all. */
static Candidate *most_expendable(Candidate *candidates, guint count)
{
    Candidate *most = candidates;
    for (guint i = 1; i < count; i++) {
        if (candidates[i].expendability > most->expendability)
            most = &candidates[i];
    }
    return most;
}

static void fit_view(const Fitting *fitting, int camera, View *view)
{
    sight_boundaries(fitting, camera, view);
    Load totals[N_PLACES] = {{0}};
    gboolean fits = TRUE;
    guint count = 0;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        int segment = segment_driven(fitting->lap, camera + (int)k);
        if (segment < 0)
            continue;
        const SceneryItem *last = NULL;
        for (guint i = fitting->firsts[segment]; i < fitting->firsts[segment + 1]; i++) {
            SceneryItem *item = &fitting->items[i];
            if (item->reach < k)
                continue;
            Candidate *candidate = &fitting->candidates[count++];
            candidate->item = item;
            candidate->boundary = k;
            /* Close by, a pair may show different halves of one image. */
            weigh(candidate, fitting, &view->boundaries[k],
                  last && last->kind == item->kind && k > 4);
            fits = add_loads(totals, candidate, 1, fitting->budget);
            last = item;
        }
    }
    for (guint left = count; left > 0 && !fits; left--) {
        Candidate *candidate = most_expendable(fitting->candidates, count);
        candidate->item->reach = candidate->boundary - 1;
        candidate->expendability = 0;
        fits = add_loads(totals, candidate, -1, fitting->budget);
    }
}

void scenery_fit(SceneryItem *items, const Lap *lap, const BakedArt *art, guint rivals)
{
    g_autofree guint *firsts = g_new0(guint, lap->n_segments + 1);
    g_autofree double *rises = g_new(double, lap->n_segments);
    g_autofree CellCounts *counts = g_new0(CellCounts, art->n_images);
    g_autofree Candidate *candidates = g_new(Candidate, lap->n_objects);
    for (guint i = 0; i < lap->n_objects; i++)
        firsts[items[i].object->segment + 1]++;
    for (guint segment = 0; segment < lap->n_segments; segment++) {
        firsts[segment + 1] += firsts[segment];
        rises[segment] = lap_rise(lap, segment);
    }
    const Load budget = {
        whole_budget.sprites - rivals * a_rival.sprites,
        whole_budget.line - rivals * a_rival.line,
        whole_budget.cycles - rivals * a_rival.cycles,
    };
    const Fitting fitting = {lap, art, items, budget, firsts, rises, counts, candidates};
    View late, early;
    view_init(&late, 0.75);
    view_init(&early, 0.25);

    /* Backwards, since giving an object up in one view also takes it out of those before. */
    int first = lap->stage ? -GRID_SEGMENTS : 0;
    for (int camera = (int)lap->n_segments - 1; camera >= first; camera--) {
        fit_view(&fitting, camera, &late);
        fit_view(&fitting, camera, &early);
    }
}
