#include "engine/track/slopes.h"

#include "engine/track/section-ops.h"

#include <math.h>

#define FLAT 1e-4 /* percent; less is left over from rounding */
/* A slope is made up for over at least this share of its length, if the near links are as long. */
#define DESCENT_SHARE 0.6
#define GENTLE_CHANGE 8.0 /* percent; more is shared with the next near link */

typedef struct {
    Link *links;
    guint n;
} Slopes;

/* The near links after an edit come first, then those before it, then the rest by distance. */
static int turn_to_slope(const Slopes *slopes, guint i)
{
    int distance = slopes->links[i].distance;
    gboolean follows = i > 0 && slopes->links[i - 1].distance < distance;
    if (distance > LINK_NEAR)
        return 2 * distance - follows;
    return follows || distance == 0 ? distance : distance + LINK_NEAR;
}

static gboolean may_slope(const Slopes *slopes, guint i, int turn, double owed)
{
    return slopes->links[i].distance > 0 && turn_to_slope(slopes, i) <= turn &&
           slopes->links[i].shape.grade != copysign(TRACK_MAX_GRADE, owed);
}

/* The length at full strength of the links whose turn has come. */
static double run_of(const Slopes *slopes, int turn, double owed)
{
    double run = 0;
    for (guint i = 0; i < slopes->n; i++)
        run += may_slope(slopes, i, turn, owed) ? section_full_length(&slopes->links[i].shape) : 0;
    return run;
}

/* Changes their grades all alike, up to the limit. Returns the rise that is still owed. */
static double slope_links(const Slopes *slopes, int turn, double owed)
{
    for (gboolean met_limit = TRUE; met_limit && run_of(slopes, turn, owed) > 0;) {
        double change = owed / run_of(slopes, turn, owed) * 100 / LAP_SEGMENT_LENGTH;
        met_limit = FALSE;
        for (guint i = 0; i < slopes->n; i++) {
            Section *shape = &slopes->links[i].shape;
            if (!may_slope(slopes, i, turn, change))
                continue;
            double grade =
                fabs(shape->grade + change) < FLAT ? 0 : section_tidy(shape->grade + change);
            owed += section_rise(shape);
            shape->grade = CLAMP(grade, -TRACK_MAX_GRADE, TRACK_MAX_GRADE);
            owed -= section_rise(shape);
            met_limit |= shape->grade != grade;
        }
    }
    return owed;
}

ChainOutcome slopes_solve(Link *links, guint n, double rise)
{
    Slopes slopes = {links, n};
    double owed = rise, climb = 0;
    int last_turn = 0, turn = 1;
    for (guint i = 0; i < n; i++) {
        owed -= section_rise(&links[i].shape);
        climb += links[i].distance ? 0 : section_full_length(&links[i].shape);
        last_turn = MAX(last_turn, turn_to_slope(&slopes, i));
    }
    double run = MAX(DESCENT_SHARE * climb, fabs(owed) * 100 / LAP_SEGMENT_LENGTH / GENTLE_CHANGE);
    while (turn < MIN(LINK_NEAR, last_turn) && run_of(&slopes, turn, owed) < run)
        turn++;
    for (; fabs(owed) > SLOPES_LEVEL; turn++) {
        if (turn > last_turn)
            return CHAIN_STUCK;
        owed = slope_links(&slopes, turn, owed);
    }
    return turn > 2 * LINK_NEAR + 1 ? CHAIN_FURTHER : CHAIN_NEAR;
}
