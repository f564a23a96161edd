#include "export/art/solidity.h"

#define HALF_COVERED 128
#define FAINTEST_LINE 14

static int coverage_at(const Sample *samples, int width, int height, int x, int y)
{
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : samples[y * width + x].coverage;
}

/*
 * Whether a thinly covered pixel is the crest of a line, such as a distant pole. `before` and
 * `after` lie across the line, and the ends along it.
 */
static gboolean is_thin_line(int coverage, int before, int after, int one_end, int other_end)
{
    gboolean is_crest = coverage >= before && coverage > after && 2 * MIN(before, after) < coverage;
    gboolean is_tip_of_mass =
        MAX(one_end, other_end) >= HALF_COVERED && 2 * MIN(one_end, other_end) < coverage;
    return is_crest && !is_tip_of_mass;
}

static gboolean lies_on_line(const Sample *samples, int width, int height, int x, int y)
{
    int coverage = coverage_at(samples, width, height, x, y);
    if (coverage >= HALF_COVERED || coverage < FAINTEST_LINE)
        return FALSE;
    int left = coverage_at(samples, width, height, x - 1, y);
    int right = coverage_at(samples, width, height, x + 1, y);
    int above = coverage_at(samples, width, height, x, y - 1);
    int below = coverage_at(samples, width, height, x, y + 1);
    /* What reaches the ground carries on into it. */
    return is_thin_line(coverage, left, right, above, y == height - 1 ? coverage : below) ||
           is_thin_line(coverage, above, below, left, right);
}

gboolean sample_is_solid(const Sample *samples, int width, int height, int x, int y)
{
    int coverage = samples[y * width + x].coverage;
    if (coverage >= HALF_COVERED || coverage < FAINTEST_LINE)
        return coverage >= HALF_COVERED;
    if (lies_on_line(samples, width, height, x, y))
        return TRUE;
    /* The pixel that joins a pole to what it carries. */
    return coverage_at(samples, width, height, x, y - 1) >= coverage &&
           lies_on_line(samples, width, height, x, y + 1);
}
