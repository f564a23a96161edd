#include "editor/profile/cost-strip.h"

#include "editor/widgets/phase-colours.h"

#include <math.h>

#define HEADROOM 7 /* pixels above the budget, for what passes it and for problems */
#define STALE_ALPHA 0x48
#define TROUBLE_COLOUR 0xE01B24

/* From the foot of the stack up. */
static const struct {
    const char *name;
    guint phase;
} layers[] = {
    {"Projection", MARK_PROJECTION}, {"Road rows", MARK_ROWS},
    {"Copper", MARK_COPPER},         {"Game", MARK_GAME},
    {"Sound", MARK_SOUND},           {"Cars", MARK_CARS},
    {"Walls", MARK_WALLS},           {"Sprites", MARK_SPRITES},
};

static gboolean is_worse(const CheckFrame *a, const CheckFrame *b)
{
    return !a->dropped != !b->dropped ? a->dropped > 0 : a->cycles > b->cycles;
}

/* Where several segments share a pixel, a peak must not be lost. */
static guint worst_between(const ProfileLayout *layout, const LapCosts *costs, double left,
                           double right)
{
    guint worst = profile_segment(layout, left), end = profile_segment(layout, right);
    for (guint i = worst + 1; i < end; i++)
        if (is_worse(&costs->at[i], &costs->at[worst]))
            worst = i;
    return worst;
}

static guint32 premultiplied(guint32 colour, guint32 alpha)
{
    return alpha << 24 | ((colour & 0xFF00FF) * (alpha + 1) >> 8 & 0xFF00FF) |
           ((colour & 0xFF00) * (alpha + 1) >> 8 & 0xFF00);
}

/* Straight into the pixels: as Cairo rectangles, these thousands would take milliseconds. */
static void draw_stacks(cairo_surface_t *surface, const ProfileLayout *layout,
                        const LapCosts *costs)
{
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    int density = width / layout->width;
    int end = (int)MIN(width, profile_x(layout, layout->lap->n_segments) * density);
    double scale = (double)(height - HEADROOM * density) / costs->budget;
    cairo_surface_flush(surface);
    guint32 *pixels = (guint32 *)(void *)cairo_image_surface_get_data(surface);
    for (int x = PROFILE_GUTTER * density; x < end; x++) {
        guint segment = worst_between(layout, costs, (double)x / density, (x + 1.0) / density);
        const CheckFrame *frame = &costs->at[segment];
        guint32 alpha = lap_costs_are_current(costs, segment) ? 0xFF : STALE_ALPHA;
        guint total = 0;
        int filled = 0;
        for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
            total += frame->phases[layers[i].phase];
            for (int level = (int)MIN(height, round(total * scale)); filled < level; filled++) {
                gboolean over = filled >= height - HEADROOM * density;
                pixels[(height - 1 - filled) * width + x] =
                    premultiplied(over ? TROUBLE_COLOUR : phase_colours[layers[i].phase], alpha);
            }
        }
    }
    cairo_surface_mark_dirty(surface);
}

static void draw_problems(const ProfilePen *pen, const Check *check)
{
    profile_pen_colour(pen, pen->colours.bad, 1);
    for (guint i = 0; i < check->problems->len; i++) {
        const Problem *problem = &g_array_index(check->problems, Problem, i);
        double left = profile_x(pen->layout, problem->segment);
        double right = profile_x(pen->layout, problem->last_segment + 1);
        profile_pen_box(pen, left - 1, 2, right + 1, HEADROOM - 2);
    }
}

void cost_strip_draw(const ProfilePen *pen, const LapCosts *costs, const Check *check)
{
    const ProfileLayout *layout = pen->layout;
    if (!costs->budget)
        return;
    draw_stacks(cairo_get_target(pen->cr), layout, costs);
    g_autofree char *budget = g_strdup_printf("≤ %uk", costs->budget / 1000);
    profile_pen_colour(pen, pen->colours.ink, 0.6);
    profile_pen_text(pen, budget, PROFILE_GUTTER - 6,
                     profile_band_middle(layout, BAND_COST) - layout->top[BAND_COST] + 6, 1);
    cairo_rectangle(pen->cr, PROFILE_GUTTER, 0, layout->width, layout->height);
    cairo_clip(pen->cr);
    profile_pen_colour(pen, pen->colours.bad, 0.8);
    for (int x = PROFILE_GUTTER; x < layout->width; x += 8)
        profile_pen_box(pen, x, HEADROOM - 1, x + 5, HEADROOM);
    if (check)
        draw_problems(pen, check);
}

char *cost_strip_describe(const ProfileLayout *layout, const LapCosts *costs, double x)
{
    guint segment = worst_between(layout, costs, floor(x), floor(x) + 1);
    const CheckFrame *frame = &costs->at[segment];
    if (!frame->cycles)
        return g_strdup_printf("<b>Segment %u</b>\nNot measured yet", segment);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "<b>Segment %u: %.0f%% of a frame</b>\n%u of %u cycles, %u sprites",
                    segment, 100.0 * frame->cycles / costs->budget, frame->cycles, costs->budget,
                    frame->sprites);
    for (gsize i = G_N_ELEMENTS(layers); i-- > 0;)
        g_string_append_printf(text, "\n<span color='#%06x'>■</span> %s  %u",
                               phase_colours[layers[i].phase], layers[i].name,
                               frame->phases[layers[i].phase]);
    if (!lap_costs_are_current(costs, segment))
        g_string_append(text, "\n<i>Measured before the last change</i>");
    else if (frame->dropped || frame->sprites_lost)
        g_string_append_printf(text, "\n<b>%s here</b>",
                               frame->dropped ? "Frames are dropped" : "Sprites are lost");
    return g_string_free(text, FALSE);
}
