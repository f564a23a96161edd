/* A lap, or a leg of a long one, as a row of bends and straights, which is quick to draw by lot and
 * to reshape. */
#pragma once

#include "export/generator/generate.h"

#define OUTLINE_MAX_LENGTH 1024
#define OUTLINE_MAX_PIECES 64
#define OUTLINE_MAX_CURVE 5.6

/* A section with the default ease. */
typedef struct {
    int length;
    double turn; /* degrees in all, right positive; 0 for a straight */

    /* How far it may be reshaped and keep its character. */
    int shortest, longest;
    double least_turn, most_turn, most_curve; /* to either hand */
} Piece;

typedef struct {
    guint n_pieces;
    Piece pieces[OUTLINE_MAX_PIECES];
} Outline;

typedef struct {
    int length;
    double turn;                /* degrees in all, right positive */
    guint bends;                /* as the slider gives them */
    gboolean is_first, is_last; /* of the lap; both if it is the whole */
    int more_bends;             /* than that asks for */
} Leg;

/*
 * A road of the leg's length and turn, with a straight at each end. It seldom meets itself. FALSE
 * means that this draw did not fit, and another may.
 */
gboolean outline_draw(Outline *outline, const Leg *leg, guint difficulty, GRand *dice);

int piece_ease(const Piece *piece);
double piece_curve(const Piece *piece);
