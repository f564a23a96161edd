/* Rhythm comes from figures of one to three bends, a few fast ones and then a few slow ones. */
#include "export/generator/outline.h"

#include "export/generator/dice.h"

#include <math.h>

#define FIGURE_MAX_BENDS 3
#define FEWEST_BENDS 3
#define SHORTEST_BEND 14
#define SHORTEST_STRAIGHT 8
#define GRID_STRAIGHT 20 /* segments before the line */
#define LAUNCH_STRAIGHT 22
#define FULL_STRENGTH 0.75 /* of a bend's length, with the default ease */
#define MOST_TURN 205.0
/* Degrees by which the heading may stray from an arc's. More makes deeper inlets. */
#define LAP_WANDER 170.0
#define LEG_WANDER 60.0 /* a leg has somewhere to go */
#define MOST_BALANCING 0.3

typedef enum {
    PACE_FAST,
    PACE_SLOW,
    PACE_SIGNATURE, /* the corner that the circuit is remembered by */
} Pace;

typedef struct {
    Pace pace;
    struct {
        double turn; /* 0 ends the figure */
        double curve;
    } bends[FIGURE_MAX_BENDS];
} Figure;

static const Figure figures[] = {
    /* A kink, a sweeper, a long curve, an S and a snake. */
    {PACE_FAST, {{35, 1.3}}},
    {PACE_FAST, {{70, 1.6}}},
    {PACE_FAST, {{115, 1.8}}},
    {PACE_FAST, {{70, 1.9}, {-55, 1.9}}},
    {PACE_FAST, {{45, 2}, {-65, 2}, {55, 2}}},
    /* A square corner, a sharp one, a hairpin, a dog-leg, a tightening bend and a chicane. */
    {PACE_SLOW, {{90, 3}}},
    {PACE_SLOW, {{125, 3.3}}},
    {PACE_SLOW, {{165, 4}}},
    {PACE_SLOW, {{110, 3.4}, {-75, 3}}},
    {PACE_SLOW, {{50, 1.7}, {95, 3.6}}},
    {PACE_SLOW, {{35, 3.2}, {-70, 3.4}, {35, 3.2}}},
    /* A hairpin, a carousel, a hook, a switchback and a keyhole. */
    {PACE_SIGNATURE, {{178, 4.3}}},
    {PACE_SIGNATURE, {{190, 2.4}}},
    {PACE_SIGNATURE, {{-50, 2.6}, {195, 3.8}}},
    {PACE_SIGNATURE, {{165, 4}, {-155, 4}}},
    {PACE_SIGNATURE, {{-45, 2.8}, {200, 3.4}, {-50, 2.8}}},
};

int piece_ease(const Piece *piece)
{
    return section_ease(&(Section){.length = piece->length, .ease = SECTION_DEFAULT_EASE});
}

double piece_curve(const Piece *piece)
{
    return piece->turn / (piece->length - piece_ease(piece));
}

static int count_bends(const Figure *figure)
{
    int count = 0;
    while (count < FIGURE_MAX_BENDS && figure->bends[count].turn != 0)
        count++;
    return count;
}

static const Figure *draw_figure(GRand *dice, Pace pace, int most_bends)
{
    const Figure *figure = NULL;
    while (!figure || figure->pace != pace || count_bends(figure) > most_bends)
        figure = &figures[dice_roll(dice, 0, G_N_ELEMENTS(figures) - 1)];
    return figure;
}

/* Its length is only a share, until share_length(). */
static void add_straight(Outline *outline, int share, int shortest)
{
    outline->pieces[outline->n_pieces++] = (Piece){.length = share, .shortest = shortest};
}

/* Returns how far it turns. */
static double add_figure(Outline *outline, const Figure *figure, int hand, guint difficulty,
                         GRand *dice)
{
    double total = 0;
    for (int i = 0; i < count_bends(figure); i++) {
        double turn = figure->bends[i].turn * g_rand_double_range(dice, 0.85, 1.15) *
                      slider_mix(difficulty, 0.85, 1.05);
        double curve = figure->bends[i].curve * slider_mix(difficulty, 0.7, 1.25);
        outline->pieces[outline->n_pieces++] =
            (Piece){.length = (int)(fabs(turn) / curve / FULL_STRENGTH),
                    .turn = hand * turn,
                    .shortest = SHORTEST_BEND};
        total += hand * turn;
    }
    return total;
}

static int count_leg_bends(const Leg *leg)
{
    double per_segment = slider_mix(leg->bends, 0.004, 0.02);
    return leg->more_bends + (int)lround(slider_mix(leg->bends, FEWEST_BENDS, FEWEST_BENDS + 2) +
                                         per_segment * (leg->length - RECIPE_MIN_LENGTH));
}

static void add_figures(Outline *outline, const Leg *leg, guint difficulty, GRand *dice)
{
    int n_bends = count_leg_bends(leg);
    double wander = leg->is_first && leg->is_last ? LAP_WANDER : LEG_WANDER;
    int signature_at = dice_roll(dice, 0, n_bends - 2), run = 0;
    double heading = 0;
    Pace pace = dice_roll(dice, PACE_FAST, PACE_SLOW);
    for (int done = 0; done < n_bends; run--) {
        if (run <= 0) {
            pace = pace == PACE_FAST ? PACE_SLOW : PACE_FAST;
            run = dice_roll(dice, 1, 3);
        }
        gboolean is_signature = done >= signature_at;
        signature_at = is_signature ? G_MAXINT : signature_at;
        /* Slow figures keep close together, but the signature corner gets a run-up. */
        if (done > 0) {
            gboolean is_long = is_signature || pace == PACE_FAST;
            add_straight(outline, dice_roll(dice, 2, is_long ? 24 : 8), SHORTEST_STRAIGHT);
        }
        const Figure *figure =
            draw_figure(dice, is_signature ? PACE_SIGNATURE : pace, n_bends - done);
        done += count_bends(figure);
        double aim = leg->turn * done / n_bends + g_rand_double_range(dice, -wander, wander);
        heading += add_figure(outline, figure, aim > heading ? 1 : -1, difficulty, dice);
    }
}

/* Widens the bends of one hand and narrows the others', until they make the turn that is wanted. */
static gboolean balance_turns(Outline *outline, double turn)
{
    Piece *end = outline->pieces + outline->n_pieces;
    double net = 0, gross = 0;
    for (const Piece *piece = outline->pieces; piece < end; piece++) {
        net += piece->turn;
        gross += fabs(piece->turn);
    }
    double change = (turn - net) / gross;
    for (Piece *piece = outline->pieces; piece < end; piece++) {
        if (piece->turn == 0)
            continue;
        double factor = piece->turn > 0 ? 1 + change : 1 - change;
        piece->turn *= factor;
        piece->length = (int)(piece->length * factor);
        if (fabs(piece->turn) > MOST_TURN)
            return FALSE;
    }
    return fabs(change) <= MOST_BALANCING;
}

/* Bends keep their lengths unless that leaves too much or too little for the straights. */
static gboolean share_length(Outline *outline, int length, guint difficulty)
{
    Piece *end = outline->pieces + outline->n_pieces;
    int bent = 0, shares = 0, spare = length;
    for (const Piece *piece = outline->pieces; piece < end; piece++) {
        bent += piece->turn != 0 ? piece->length : 0;
        shares += piece->turn != 0 ? 0 : piece->length;
        spare -= piece->turn != 0 ? 0 : piece->shortest;
    }
    double least = spare * slider_mix(difficulty, 0.5, 0.3);
    double most = spare * slider_mix(difficulty, 0.88, 0.8);
    double scale = CLAMP(bent, least, most) / bent;
    for (Piece *piece = outline->pieces; piece < end; piece++) {
        if (piece->turn == 0)
            continue;
        int tightest = (int)(fabs(piece->turn) / OUTLINE_MAX_CURVE / FULL_STRENGTH) + 2;
        piece->length = MAX((int)(piece->length * scale), MAX(tightest, SHORTEST_BEND));
        spare -= piece->length;
    }
    if (spare < 0)
        return FALSE;
    for (Piece *piece = outline->pieces; piece < end && shares > 0; piece++) {
        if (piece->turn != 0)
            continue;
        int extra = spare * piece->length / shares;
        spare -= extra;
        shares -= piece->length;
        piece->length = piece->shortest + extra;
    }
    return TRUE;
}

static void set_limits(Piece *piece)
{
    gboolean is_bend = piece->turn != 0;
    piece->shortest = MAX(piece->shortest, piece->length / 2);
    piece->longest = is_bend ? piece->length * 5 / 4 : piece->length * 3 / 2 + 20;
    piece->least_turn = 0.75 * fabs(piece->turn);
    piece->most_turn = MIN(1.25 * fabs(piece->turn), MOST_TURN);
    piece->most_curve = MIN(1.15 * fabs(piece_curve(piece)), OUTLINE_MAX_CURVE);
}

gboolean outline_draw(Outline *outline, const Leg *leg, guint difficulty, GRand *dice)
{
    outline->n_pieces = 0;
    add_straight(outline, leg->is_first ? 12 : 6,
                 leg->is_first ? LAUNCH_STRAIGHT : SHORTEST_STRAIGHT);
    add_figures(outline, leg, difficulty, dice);
    add_straight(outline, leg->is_last ? 8 : 6, leg->is_last ? GRID_STRAIGHT : SHORTEST_STRAIGHT);
    if (!balance_turns(outline, leg->turn) || !share_length(outline, leg->length, difficulty))
        return FALSE;
    for (guint i = 0; i < outline->n_pieces; i++)
        set_limits(&outline->pieces[i]);
    return TRUE;
}
