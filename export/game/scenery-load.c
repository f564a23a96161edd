#include "export/game/scenery-load.h"

#include <math.h>

#define HALF_SCREEN 128.0F
#define SLACK 6 /* pixels */
/* An image lasts this many frames at top speed for each segment of its distance. */
#define FRAMES_AN_IMAGE 0.11F
/* Closer than this, a pair may show different halves of one image. */
#define TWINS_SHARE_FROM 5

static const float moments[LOAD_MOMENTS] = {0.3F, 0.7F};
static const float places[LANES_A_MOMENT] = {-340, 0, 340};

typedef struct {
    gboolean is_counted;
    /* The cells in the top so many rows that are left of each column. */
    guint8 before[BAKED_MAX_ROWS + 1][BAKED_MAX_COLUMNS + 1];
    guint8 widest, total;
} CellCounts;

/* A kind's image at one distance and moment. */
typedef struct {
    const CellCounts *counts;
    int columns, rows, size;
    float scale, growth; /* the latter since the middle of the segment */
    float cells_a_pixel, half_width;
    float cycles_a_sprite, loading_a_sprite;
    float sprites, line; /* of the whole image */
} ImageShape;

typedef struct {
    gboolean is_known;
    ImageShape shapes[LOAD_MOMENTS];
    ImageShape widest[LOAD_MOMENTS]; /* for counting lines */
} Appearance;

struct Weigher {
    const BakedArt *art;
    const CostModel *costs;
    CellCounts *counts;                                           /* by image */
    Appearance *appearances[THEME_MAX_KINDS][BAKED_COARSENESSES]; /* by distance; NULL until used */
    guint8 steps[VIEW_SEGMENTS + 1][LOAD_MOMENTS + 1]; /* early, midway and late in a segment */
};

Weigher *weigher_new(const BakedArt *art, const CostModel *costs)
{
    Weigher *weigher = g_new0(Weigher, 1);
    weigher->art = art;
    weigher->costs = costs;
    weigher->counts = g_new0(CellCounts, art->n_images);
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        for (guint i = 0; i <= LOAD_MOMENTS; i++)
            weigher->steps[k][i] = directory_step(outlook_scale(k, (float)i / LOAD_MOMENTS));
    }
    return weigher;
}

void weigher_free(Weigher *weigher)
{
    g_free(weigher->counts);
    for (guint kind = 0; kind < weigher->art->n_kinds; kind++) {
        for (guint coarseness = 0; coarseness < BAKED_COARSENESSES; coarseness++)
            g_free(weigher->appearances[kind][coarseness]);
    }
    g_free(weigher);
}

static const CellCounts *count_cells(Weigher *weigher, guint index)
{
    CellCounts *counts = &weigher->counts[index];
    const BakedImage *image = &weigher->art->images[index];
    for (guint row = 0; !counts->is_counted && row < image->rows; row++) {
        guint8 in_row = 0;
        for (guint column = 0; column < image->columns; column++) {
            in_row += image->cells[row * image->columns + column] != BAKED_NO_CELL;
            counts->before[row + 1][column + 1] = counts->before[row][column + 1] + in_row;
        }
        counts->total += in_row;
        counts->widest = MAX(counts->widest, in_row);
    }
    counts->is_counted = TRUE;
    return counts;
}

static ImageShape shape_of(Weigher *weigher, BakedStep step, guint distance)
{
    const BakedImage *image = &weigher->art->images[step.image];
    const float *cycles = weigher->costs->cycles;
    int size = BAKED_CELL_SIZE << step.magnify;
    float new_images = 1 / (FRAMES_AN_IMAGE * (float)(distance + 1));
    return (ImageShape){
        .counts = count_cells(weigher, step.image),
        .columns = image->columns,
        .rows = image->rows,
        .size = size,
        .cells_a_pixel = 1 / (float)size,
        .half_width = (float)(image->columns * size) / 2,
        .cycles_a_sprite = cycles[COST_SPRITE] + (step.magnify ? cycles[COST_BIG_SPRITE] : 0),
        .loading_a_sprite = MIN(new_images, 1) * cycles[COST_LOAD],
    };
}

static ImageShape shape_at(Weigher *weigher, const Sighting *sighting, guint moment, guint step)
{
    const BakedKind *kind = &weigher->art->kinds[sighting->item->kind];
    ImageShape shape =
        shape_of(weigher, baked_coarse_step(kind, step, sighting->coarseness), sighting->distance);
    shape.scale = outlook_scale(sighting->distance, moments[moment]);
    shape.growth = shape.scale / outlook_scale(sighting->distance, 0.5F);
    shape.sprites = shape.counts->total;
    shape.line = (float)(shape.counts->widest * shape.size);
    return shape;
}

/* Neither cells nor width grow steadily with size, so a moment has the worst of its half segment.
 */
static void measure_appearance(Weigher *weigher, const Sighting *sighting, Appearance *appearance)
{
    const guint8 *steps = weigher->steps[sighting->distance];
    for (guint moment = 0; moment < LOAD_MOMENTS; moment++) {
        ImageShape *fullest = &appearance->shapes[moment], *widest = &appearance->widest[moment];
        for (guint step = steps[moment + 1]; step <= steps[moment]; step++) {
            ImageShape shape = shape_at(weigher, sighting, moment, step);
            if (shape.sprites > fullest->sprites)
                *fullest = shape;
            if (shape.line > widest->line)
                *widest = shape;
        }
        fullest->line = widest->line;
    }
    appearance->is_known = TRUE;
}

static inline const Appearance *appearance_of(Weigher *weigher, const Sighting *sighting)
{
    Appearance **table = &weigher->appearances[sighting->item->kind][sighting->coarseness];
    if (!*table)
        *table = g_new0(Appearance, VIEW_SEGMENTS);
    Appearance *appearance = *table + sighting->distance - 1;
    if (!appearance->is_known)
        measure_appearance(weigher, sighting, appearance);
    return appearance;
}

/* Of an image's cells, from `top` up to `bottom`. */
typedef struct {
    int top, bottom;
} Rows;

static float base_row(const ImageShape *shape, const Milestone *milestone)
{
    return VIEW_HORIZON + (milestone->row - VIEW_HORIZON) * shape->growth;
}

static inline Rows rows_shown(const ImageShape *shape, const Milestone *milestone, float base)
{
    int bottom = shape->rows - (int)((milestone->row - milestone->clip) * shape->cells_a_pixel);
    int top = shape->rows - (int)(base * shape->cells_a_pixel + 1.25F);
    bottom = CLAMP(bottom, 0, shape->rows);
    return (Rows){.top = CLAMP(top, 0, bottom), .bottom = bottom};
}

typedef enum {
    SEEN_NOWHERE,
    SEEN_WHOLE,       /* from every place and at both moments, as most are */
    SEEN_WHOLE_WIDTH, /* but a crest or the screen's top takes some of it */
    SEEN_IN_PART,
} Visibility;

static inline Visibility visibility_of(const Appearance *appearance, const Sighting *sighting)
{
    const Milestone *milestone = sighting->milestone;
    const ImageShape *smaller = appearance->shapes, *larger = &appearance->shapes[LOAD_MOMENTS - 1];
    float aside = fabsf(milestone->x + (float)sighting->item->x), sway = places[LOAD_PLACES - 1];
    float height = (float)(larger->rows * larger->size), hidden = milestone->row - milestone->clip;
    if ((aside - sway) * smaller->scale - larger->half_width > HALF_SCREEN + BAKED_CELL_SIZE ||
        hidden > height)
        return SEEN_NOWHERE;
    if ((aside + sway) * larger->scale + larger->half_width >= HALF_SCREEN + BAKED_CELL_SIZE)
        return SEEN_IN_PART;
    return hidden < 0.5F && milestone->row > height - BAKED_CELL_SIZE ? SEEN_WHOLE
                                                                      : SEEN_WHOLE_WIDTH;
}

/* The columns of an image that show from each place. */
typedef struct {
    int first[LANES_A_MOMENT], end[LANES_A_MOMENT];
} Columns;

/* With a little slack, since the car is seldom just where it is tried. */
static inline Columns columns_shown(const ImageShape *shape, const Sighting *sighting)
{
    float half_screen = (HALF_SCREEN + SLACK) * shape->cells_a_pixel, count = (float)shape->columns;
    float x = sighting->milestone->x + (float)sighting->item->x;
    float cells_a_unit = shape->scale * shape->cells_a_pixel;
    cells_a_unit = sighting->item->object->mirror ? -cells_a_unit : cells_a_unit;
    Columns columns;
    for (guint place = 0; place < LANES_A_MOMENT; place++) {
        float middle = count / 2 - (x - places[place]) * cells_a_unit;
        float before = middle - half_screen, after = count - middle - half_screen;
        before = MAX(before, 0);
        after = MAX(after, 0);
        columns.first[place] = (int)MIN(before, count);
        columns.end[place] = shape->columns - (int)MIN(after, count);
    }
    return columns;
}

/* In the rows from `top` up to `bottom`, from each place. */
static inline void count_shown(const ImageShape *shape, const Columns *columns, int top, int bottom,
                               int cells[LANES_A_MOMENT])
{
    const guint8 *below = shape->counts->before[bottom], *above = shape->counts->before[top];
    for (guint place = 0; place < LOAD_PLACES; place++) {
        int first = columns ? columns->first[place] : 0;
        int end = columns ? columns->end[place] : shape->columns;
        cells[place] = below[end] - below[first] - above[end] + above[first];
    }
    cells[LOAD_PLACES] = 0;
}

static void add_part(const Weigher *weigher, const ImageShape *shape, const Sighting *sighting,
                     gboolean is_twin, float times, guint first_lane, Load *restrict load)
{
    const float *cycles = weigher->costs->cycles;
    const Milestone *milestone = sighting->milestone;
    Rows rows = rows_shown(shape, milestone, base_row(shape, milestone));
    Columns columns = columns_shown(shape, sighting);
    int shown[LANES_A_MOMENT], cut[LANES_A_MOMENT] = {0};
    count_shown(shape, &columns, rows.top, rows.bottom, shown);
    if (milestone->row - milestone->clip >= 0.5F && rows.top < rows.bottom)
        count_shown(shape, &columns, rows.bottom - 1, rows.bottom, cut);

    float a_sprite =
        cycles[COST_SPRITE] + cycles[COST_BIG_SPRITE] + (is_twin ? 0 : shape->loading_a_sprite);
    float an_object = cycles[COST_OBJECT], an_image = cycles[COST_IMAGE], a_cut = cycles[COST_CUT];
    for (guint place = 0; place < LANES_A_MOMENT; place++) {
        gsize lane = (gsize)first_lane + place;
        float sprites = (float)shown[place];
        load->sprites[lane] += times * sprites;
        load->cycles[lane] += times * (an_object + MIN(sprites, 1) * an_image + sprites * a_sprite +
                                       (float)cut[place] * a_cut);
        load->line[lane] += times * MIN(sprites, 1) * shape->line;
    }
}

static void add_whole(const Weigher *weigher, const ImageShape *shape, gboolean is_twin,
                      float times, guint first_lane, Load *restrict load)
{
    const float *cycles = weigher->costs->cycles;
    float sprites = times * shape->sprites, line = times * shape->line;
    float cost = times * (cycles[COST_OBJECT] + cycles[COST_IMAGE]) +
                 sprites * (shape->cycles_a_sprite + (is_twin ? 0 : shape->loading_a_sprite));
    for (gsize place = 0; place < LANES_A_MOMENT; place++) {
        load->sprites[first_lane + place] += sprites;
        load->cycles[first_lane + place] += cost;
        load->line[first_lane + place] += line;
    }
}

void weigher_add(Weigher *weigher, const Sighting *sighting, float times, Load *restrict load)
{
    const Appearance *appearance = appearance_of(weigher, sighting);
    gboolean is_twin = sighting->has_twin && sighting->distance >= TWINS_SHARE_FROM;
    Visibility visibility = visibility_of(appearance, sighting);
    if (visibility == SEEN_NOWHERE) {
        float cycles = times * weigher->costs->cycles[COST_OBJECT];
        for (guint lane = 0; lane < LOAD_LANES; lane++)
            load->cycles[lane] += cycles;
    } else if (visibility == SEEN_WHOLE) {
        for (guint moment = 0; moment < LOAD_MOMENTS; moment++)
            add_whole(weigher, &appearance->shapes[moment], is_twin, times, moment * LANES_A_MOMENT,
                      load);
    } else {
        for (guint moment = 0; moment < LOAD_MOMENTS; moment++)
            add_part(weigher, &appearance->shapes[moment], sighting, is_twin, times,
                     moment * LANES_A_MOMENT, load);
    }
}

static int band_of(int row)
{
    return CLAMP(row, 0, VIEW_ROWS) / LINE_BAND;
}

static inline void add_lines(const ImageShape *shape, const Milestone *milestone,
                             const Columns *columns, int times, gsize first_lane, LineLoad *lines)
{
    float base = base_row(shape, milestone);
    Rows rows = rows_shown(shape, milestone, base);
    int above[LANES_A_MOMENT] = {0}, top = (int)base - (shape->rows - rows.top) * shape->size;
    int pixels = times * shape->size;
    for (int row = rows.top; row <= rows.bottom; row++, top += shape->size) {
        int cells[LANES_A_MOMENT] = {0}, *changes = &lines->changes[band_of(top)][first_lane];
        if (row < rows.bottom)
            count_shown(shape, columns, row, row + 1, cells);
        for (guint place = 0; place < LOAD_PLACES; place++) {
            changes[place] += pixels * (cells[place] - above[place]);
            above[place] = cells[place];
        }
    }
}

void weigher_add_lines(Weigher *weigher, const Sighting *sighting, int times, LineLoad *lines)
{
    const Appearance *appearance = appearance_of(weigher, sighting);
    Visibility visibility = visibility_of(appearance, sighting);
    for (gsize moment = 0; moment < LOAD_MOMENTS && visibility != SEEN_NOWHERE; moment++) {
        const ImageShape *shape = &appearance->widest[moment];
        if (visibility == SEEN_IN_PART) {
            Columns columns = columns_shown(shape, sighting);
            add_lines(shape, sighting->milestone, &columns, times, moment * LANES_A_MOMENT, lines);
        } else {
            add_lines(shape, sighting->milestone, NULL, times, moment * LANES_A_MOMENT, lines);
        }
    }
}

gboolean line_load_fits(const LineLoad *lines, int most)
{
    int pixels[LOAD_LANES] = {0}, is_over = 0;
    for (guint band = 0; band < VIEW_ROWS / LINE_BAND; band++) {
        for (guint lane = 0; lane < LOAD_LANES; lane++) {
            pixels[lane] += lines->changes[band][lane];
            is_over |= pixels[lane] > most;
        }
    }
    return !is_over;
}

guint weigher_least_coarseness(const Weigher *weigher, const Sighting *sighting)
{
    const guint8 *finest = weigher->art->kinds[sighting->item->kind].finest;
    guint coarseness = sighting->coarseness;
    if (weigher->steps[sighting->distance][LOAD_MOMENTS] >= finest[coarseness])
        return 0;
    while (finest[coarseness - 1] == finest[coarseness])
        coarseness--;
    return coarseness;
}
