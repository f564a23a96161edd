/*
 * Each equation has a force, and each quantity follows from the forces alone. So Newton's method
 * need only find the few forces, however many quantities there are.
 */
#include "engine/track/give.h"

#include <math.h>

#define N GIVE_EQUATIONS
#define STRETCH 1e-8 /* of an equation under unit force, so that every problem has an answer */
#define SOLVED 1e-10
#define MOST_STEPS 30
#define MOST_TRIES 50

void solve_definite(int n, double rows[n][n + 1])
{
    for (int pivot = 0; pivot < n; pivot++) {
        for (int column = n; column >= pivot; column--)
            rows[pivot][column] /= rows[pivot][pivot];
        for (int row = 0; row < n; row++)
            for (int column = n; row != pivot && column >= pivot; column--)
                rows[row][column] -= rows[row][pivot] * rows[pivot][column];
    }
}

static double dot(const double *a, const double *b)
{
    double sum = 0;
    for (int i = 0; i < N; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Sets `next`, and returns how fast that grows with the force. */
static double push(Give *give, double force)
{
    double beyond = fabs(force) * give->softness - give->friction;
    double wanted = give->rest + (beyond > 0 ? copysign(beyond, force) * give->softness : 0);
    give->next = CLAMP(wanted, give->min, give->max);
    return beyond >= 0 && give->next == wanted ? give->softness * give->softness : 0;
}

typedef struct {
    double force, growth;
} Load;

/* The share of a step that is best. What is left to do along it falls steadily, in straight runs.
 */
static double best_share(Give *gives, const Load *loads, guint n, double fixed, double stretch,
                         double at_first)
{
    double low = 0, high = 1, share = 1;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        double excess = fixed + share * stretch, rate = stretch;
        for (guint i = 0; i < n; i++) {
            double growth = loads[i].growth;
            rate += push(&gives[i], loads[i].force + share * growth) * growth * growth;
            excess += (gives[i].next - gives[i].value) * growth;
        }
        if (fabs(excess) <= 0.01 * at_first || (excess < 0 && share == 1))
            break;
        *(excess < 0 ? &low : &high) = share;
        share -= excess / rate;
        if (share <= low || share >= high)
            share = low > 0 ? sqrt(low * high) : high / 32;
    }
    return share;
}

void gives_solve(Give *gives, guint n, const double misses[N], double forces[N])
{
    g_autofree Load *loads = g_new(Load, n);
    for (int steps = 0;; steps++) {
        double rows[N][N + 1] = {0}, left[N], step[N];
        for (int row = 0; row < N; row++) {
            rows[row][row] = STRETCH;
            left[row] = -misses[row] - STRETCH * forces[row];
        }
        for (guint i = 0; i < n; i++) {
            Give *give = &gives[i];
            loads[i].force = dot(give->slopes, forces);
            double rate = push(give, loads[i].force);
            for (int row = 0; row < N; row++) {
                left[row] -= give->slopes[row] * (give->next - give->value);
                for (int column = 0; column < N && rate > 0; column++)
                    rows[row][column] += rate * give->slopes[row] * give->slopes[column];
            }
        }
        if (dot(left, left) < SOLVED * SOLVED || steps == MOST_STEPS)
            return;
        for (int row = 0; row < N; row++)
            rows[row][N] = left[row];
        solve_definite(N, rows);
        for (int row = 0; row < N; row++)
            step[row] = rows[row][N];
        for (guint i = 0; i < n; i++)
            loads[i].growth = dot(gives[i].slopes, step);
        double share = best_share(gives, loads, n, dot(misses, step) + STRETCH * dot(forces, step),
                                  STRETCH * dot(step, step), dot(left, step));
        for (int row = 0; row < N; row++)
            forces[row] += share * step[row];
    }
}
