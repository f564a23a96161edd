#include "engine/track/route/csv-columns.h"

#include <math.h>
#include <stdlib.h>

#define CHOSEN 100 /* outscores any match */
#define MOST_G 5.0
#define MOST_ACCELERATION 30.0 /* metres a second, each second */
#define LONGEST_STEP 0.005     /* degrees between a log's rows */

/* What a column's first values are like, from worst to best for a coordinate. */
typedef enum {
    VALUES_WRONG,
    VALUES_NONE, /* gaps and zeros */
    VALUES_GOOD
} Values;

static const Meaning meanings[2][ROUTE_AXES] = {{MEANS_EAST, MEANS_NORTH, MEANS_HEIGHT},
                                                {MEANS_LONGITUDE, MEANS_LATITUDE, MEANS_HEIGHT}};

static Heading heading_at(const CsvTable *table, int column)
{
    return column >= 0 && (guint)column < table->headings->len
               ? g_array_index(table->headings, Heading, column)
               : (Heading){.factor = 1};
}

static const char *cell_at(const CsvTable *table, guint row, int column)
{
    return csv_cell(&g_array_index(table->rows, CsvRow, row), column);
}

static int score_of(const CsvTable *table, int column, RouteAxis axis, gboolean degrees)
{
    Heading heading = heading_at(table, column);
    gboolean named = heading.meaning == meanings[degrees][axis];
    /* A chosen column of no known name is not taken for degrees unless its partner is. */
    if (column == table->chosen[axis])
        return named ? CHOSEN : CHOSEN / 2 - degrees;
    return named ? (int)heading.match : 0;
}

static int best_score(const CsvTable *table, RouteAxis axis, gboolean degrees)
{
    int best = 0;
    for (guint i = 0; i < table->headings->len; i++)
        best = MAX(best, score_of(table, i, axis, degrees));
    return best;
}

static int pair_score(const CsvTable *table, gboolean degrees)
{
    return best_score(table, ROUTE_X, degrees) * best_score(table, ROUTE_Y, degrees);
}

int csv_rate_headings(const CsvTable *table)
{
    return MAX(pair_score(table, TRUE), pair_score(table, FALSE));
}

typedef struct {
    guint n_numbers, n_words; /* zeros and gaps are neither */
    double largest, travel;
} Survey;

static Survey survey(const CsvTable *table, int column)
{
    Survey found = {0};
    double last = 0, factor = heading_at(table, column).factor;
    for (guint i = 0; i < table->rows->len; i++) {
        const char *cell = cell_at(table, i, column);
        CsvNumber number;
        if (!csv_number(cell, &(char){0}, &number)) {
            found.n_words += !csv_is_gap(cell);
        } else if (number.value != 0) {
            double value = number.value * factor;
            found.travel += found.n_numbers++ ? fabs(value - last) : 0;
            found.largest = MAX(found.largest, fabs(value));
            last = value;
        }
    }
    return found;
}

/* Lap timers also say "Lat" and "Long" for lateral and longitudinal force. */
static gboolean is_like_force(Survey found)
{
    return found.largest < MOST_G && found.travel > LONGEST_STEP * found.n_numbers;
}

static Values values_of(const CsvTable *table, int column, gboolean angle)
{
    Survey found = survey(table, column);
    if (found.n_words > found.n_numbers || (angle && is_like_force(found)))
        return VALUES_WRONG;
    return found.n_numbers ? VALUES_GOOD : VALUES_NONE;
}

static int first_meaning(const CsvTable *table, Meaning meaning, Match match)
{
    for (guint i = 0; i < table->headings->len; i++)
        if (heading_at(table, i).meaning == meaning && heading_at(table, i).match == match)
            return i;
    return CSV_NO_COLUMN;
}

/* A z goes with the x and y that are named like it, which may be an accelerometer's. */
static gboolean is_stray_z(const CsvTable *table, Match match, const CsvLayout *layout)
{
    const Heading *used = &layout->axes[ROUTE_X].used.heading;
    if (match == MATCH_PART_Z)
        return used->meaning != MEANS_EAST || used->match != MATCH_PART;
    int x = first_meaning(table, MEANS_EAST, MATCH_WHOLE);
    return match == MATCH_Z && used->meaning == MEANS_LONGITUDE && x >= 0 &&
           survey(table, x).largest < MOST_ACCELERATION;
}

/* The heading counts for more than whether the first rows are filled, but less than wrong values.
 */
static int rank_of(const CsvTable *table, int column, RouteAxis axis, gboolean degrees)
{
    int score = score_of(table, column, axis, degrees);
    Values values = values_of(table, column, degrees && axis != ROUTE_Z);
    return values == VALUES_WRONG && column != table->chosen[axis] ? score
                                                                   : CHOSEN * score + (int)values;
}

static void choose_axis(const CsvTable *table, RouteAxis axis, gboolean degrees, CsvLayout *layout)
{
    CsvAxis *found = &layout->axes[axis];
    int ranks[CSV_MOST_CANDIDATES] = {0};
    for (guint i = 0; i < table->headings->len; i++) {
        gboolean chosen = (int)i == table->chosen[axis];
        if (!score_of(table, i, axis, degrees) ||
            (!chosen && found->n_candidates >= CSV_MOST_CANDIDATES - 1) ||
            (!chosen && axis == ROUTE_Z && is_stray_z(table, heading_at(table, i).match, layout)))
            continue;
        int rank = rank_of(table, i, axis, degrees);
        guint at = found->n_candidates++;
        for (; at && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            found->candidates[at] = found->candidates[at - 1];
        }
        ranks[at] = rank;
        found->candidates[at] = (CsvColumn){i, heading_at(table, i)};
    }
    found->used = (CsvColumn){CSV_NO_COLUMN, {.factor = 1}};
    if (!found->n_candidates || table->chosen[axis] == CSV_NO_COLUMN)
        return;
    found->used = found->candidates[0];
    /* A column that is empty so far may yet be filled. */
    while (found->n_equal < found->n_candidates &&
           (ranks[found->n_equal] == ranks[0] ||
            (ranks[0] > CHOSEN && ranks[found->n_equal] / CHOSEN == ranks[0] / CHOSEN)))
        found->n_equal++;
}

/* Of two receivers, choosing one's latitude chooses its longitude too. */
static void follow_choice(const CsvAxis *chosen, CsvAxis *other)
{
    if (other->n_equal < 2 || other->n_candidates != chosen->n_candidates)
        return;
    guint place = 0;
    for (guint i = 0; i < chosen->n_candidates; i++)
        place += chosen->candidates[i].index < chosen->used.index;
    for (guint i = 0; i < other->n_candidates; i++) {
        guint n_before = 0;
        for (guint j = 0; j < other->n_candidates; j++)
            n_before += other->candidates[j].index < other->candidates[i].index;
        if (n_before == place)
            other->used = other->candidates[i];
    }
    other->n_equal = 0;
}

static gboolean are_degrees_better(const CsvTable *table)
{
    int degrees = pair_score(table, TRUE), metres = pair_score(table, FALSE);
    if (degrees != metres)
        return degrees > metres;
    int longitude = first_meaning(table, MEANS_LONGITUDE, MATCH_WHOLE);
    return values_of(table, longitude, TRUE) != VALUES_WRONG ||
           is_like_force(survey(table, first_meaning(table, MEANS_EAST, MATCH_WHOLE)));
}

void csv_choose_axes(const CsvTable *table, CsvLayout *layout)
{
    gboolean degrees = are_degrees_better(table);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        choose_axis(table, axis, degrees, layout);
    for (RouteAxis axis = 0; axis < ROUTE_Z; axis++)
        if (table->chosen[axis] >= 0)
            follow_choice(&layout->axes[axis], &layout->axes[!axis]);
    layout->units = degrees ? ROUTE_LON_LAT : layout->axes[ROUTE_X].used.heading.units;
    layout->x_first = TRUE;
}

static gboolean holds_letters(const CsvTable *table, int column, RouteAxis axis)
{
    Meaning meaning = heading_at(table, column).meaning;
    guint n_letters = 0, n_others = 0;
    for (guint i = 0; i < table->rows->len && meaning != MEANS_OTHER; i++) {
        const char *cell = cell_at(table, i, column);
        char letter = csv_hemisphere(cell);
        n_letters += letter && csv_axis_of(letter) == axis;
        n_others += letter ? csv_axis_of(letter) != axis : !csv_is_gap(cell);
    }
    return n_letters > n_others || (meaning == MEANS_HEMISPHERE && !n_others);
}

/* The nearest column of the axis's letters, and the later of two. */
static int find_letters(const CsvTable *table, int beside, RouteAxis axis)
{
    int found = CSV_NO_COLUMN;
    for (int i = 0; i < (int)table->headings->len; i++)
        if ((found < 0 || abs(i - beside) <= abs(found - beside)) && holds_letters(table, i, axis))
            found = i;
    return found;
}

static void choose_letters(const CsvTable *table, CsvLayout *layout)
{
    CsvAxis *axes = layout->axes;
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        axes[axis].letters = axis == ROUTE_Z || layout->units == ROUTE_METRES
                                 ? CSV_NO_COLUMN
                                 : find_letters(table, axes[axis].used.index, axis);
    /* On its own, a column of letters is as likely the way that the car points, or a UTM zone. */
    for (RouteAxis axis = 0; axis < ROUTE_Z; axis++)
        if (axes[!axis].letters < 0 &&
            (layout->units != ROUTE_LON_LAT ||
             heading_at(table, axes[axis].letters).meaning != MEANS_HEMISPHERE))
            axes[axis].letters = CSV_NO_COLUMN;
}

void csv_choose_companions(const CsvTable *table, CsvLayout *layout)
{
    choose_letters(table, layout);
    /* Of several receivers, there is no telling whose fix a column reports. */
    guint n_receivers = 0;
    const CsvAxis *x = &layout->axes[ROUTE_X];
    for (guint i = 0; i < x->n_candidates; i++)
        n_receivers += x->candidates[i].heading.match == x->used.heading.match &&
                       values_of(table, x->candidates[i].index, TRUE) == VALUES_GOOD;
    for (guint i = 0; i < table->headings->len && n_receivers < 2; i++) {
        Heading heading = heading_at(table, i);
        if (heading.meaning >= MEANS_FIX && heading.meaning <= MEANS_SATELLITES &&
            layout->n_statuses < CSV_MOST_CANDIDATES)
            layout->statuses[layout->n_statuses++] = (CsvColumn){i, heading};
    }
}
