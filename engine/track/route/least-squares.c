#include "engine/track/route/least-squares.h"

#include "engine/base/cancel.h"

#include <math.h>

#define NUDGE 1e-6
#define FIRST_DAMPING 1e-3
#define MOST_DAMPING 1e9
#define SETTLED 0.002 /* a step gains less than this share */

typedef struct {
    const Unknown *unknowns;
    int n, n_misses;
    MeasureMisses measure;
    gpointer data;
    double *misses;
    double *slopes; /* a row for each unknown */
    double *normal; /* the lower triangle of slopes times their transpose */
    double *factor; /* its Cholesky factor, once damped */
    double *downhill, *start, *step;
} Solver;

static double dot(const double *a, const double *b, int n)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += a[i] * b[i];
    return sum;
}

static double measure_cost(const Solver *solver)
{
    solver->measure(solver->data, solver->misses);
    return dot(solver->misses, solver->misses, solver->n_misses);
}

/* An unknown that presses on its bound is given no slope, and so stays there. */
static void linearise(const Solver *solver)
{
    int m = solver->n_misses;
    for (int i = 0; i < solver->n; i++) {
        const Unknown *unknown = &solver->unknowns[i];
        double *slope = solver->slopes + i * m, value = *unknown->value;
        *unknown->value = value + NUDGE;
        solver->measure(solver->data, slope);
        *unknown->value = solver->start[i] = value;
        for (int j = 0; j < m; j++)
            slope[j] = (slope[j] - solver->misses[j]) / NUDGE;
        solver->downhill[i] = -dot(slope, solver->misses, m);
        if (value == (solver->downhill[i] > 0 ? unknown->max : unknown->min)) {
            solver->downhill[i] = 0;
            memset(slope, 0, m * sizeof *slope);
        }
        for (int j = 0; j <= i; j++)
            solver->normal[i * solver->n + j] = dot(slope, solver->slopes + j * m, m);
    }
}

static void take_step(const Solver *solver, double damping)
{
    int n = solver->n;
    double *factor = solver->factor, *step = solver->step;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j <= i; j++) {
            double rest = solver->normal[i * n + j] - dot(factor + i * n, factor + j * n, j);
            factor[i * n + j] = j < i ? rest / factor[j * n + j] : sqrt(MAX(rest, 0) + damping);
        }
        step[i] = (solver->downhill[i] - dot(factor + i * n, step, i)) / factor[i * n + i];
    }
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++)
            step[i] -= factor[j * n + i] * step[j];
        step[i] /= factor[i * n + i];
        const Unknown *unknown = &solver->unknowns[i];
        *unknown->value = fmin(fmax(solver->start[i] + step[i], unknown->min), unknown->max);
    }
}

void least_squares(const Unknown *unknowns, int n_unknowns, MeasureMisses measure, gpointer data,
                   int n_misses, int max_steps)
{
    int n = n_unknowns;
    g_autofree double *room = g_new0(double, (n + 1) * n_misses + 2 * n * n + 3 * n);
    Solver solver = {unknowns, n, n_misses, measure, data, room, .slopes = room + n_misses};
    solver.normal = solver.slopes + n * n_misses;
    solver.factor = solver.normal + n * n;
    solver.downhill = solver.factor + n * n;
    solver.start = solver.downhill + n;
    solver.step = solver.start + n;

    double cost = measure_cost(&solver), damping = FIRST_DAMPING * (cost + 1);
    for (int steps = 0, n_small = 0; steps < max_steps && n_small < 2 && !work_is_cancelled();
         steps++) {
        linearise(&solver);
        double before = cost;
        do {
            take_step(&solver, damping);
            cost = measure_cost(&solver);
            damping *= cost < before ? 0.25 : 4;
        } while (!(cost < before) && damping < MOST_DAMPING);
        if (!(cost < before)) {
            for (int i = 0; i < n; i++)
                *unknowns[i].value = solver.start[i];
            return;
        }
        n_small = before - cost < SETTLED * before ? n_small + 1 : 0;
    }
}
