#include "editor/profile/speed-band.h"

#include <math.h>

#define COLUMN 2         /* pixels from one point to the next */
#define USUAL_TOP 300.0  /* km/h; the axis grows for anything faster */
#define MARGIN 2         /* pixels above the fastest */
#define STALE_SHARE 0.35 /* of the ink, for what was measured before the last edit */
#define LEGEND_GAP 12

typedef enum {
    DRIVER_AUTOPILOT,
    DRIVER_LAST_LAP,
    DRIVER_LATEST,
    N_DRIVERS
} Driver;

/* What one driver did in a column's segments. */
typedef struct {
    Pace pace; /* the slowest, with the least on the clock, and braking if any did */
    gboolean is_known, is_timed, is_stale;
} Sample;

typedef struct {
    const ProfilePen *pen;
    int height, n_columns;
    Sample *samples[N_DRIVERS];
    double top_speed, top_clock;
} Plot;

static Sample sample_at(const Drives *drives, Driver driver, GBytes *outline, guint segment)
{
    if (driver == DRIVER_AUTOPILOT) {
        const LapCosts *costs = drives->costs;
        return (Sample){costs->at[segment].pace, costs->at[segment].cycles > 0,
                        segment < costs->n_current, !lap_costs_are_current(costs, segment)};
    }
    const DriveLog *log = drives->log;
    const Pace *pace =
        log ? pace_trace_at(driver == DRIVER_LATEST ? &log->latest : &log->last, outline, segment)
            : NULL;
    return pace ? (Sample){*pace, TRUE, TRUE, FALSE} : (Sample){0};
}

/* Where several segments share a column, a slow corner must not be lost. */
static Sample sample_column(const ProfileLayout *layout, const Drives *drives, Driver driver,
                            GBytes *outline, double x)
{
    guint first = profile_segment(layout, x), end = profile_segment(layout, x + COLUMN);
    Sample all = sample_at(drives, driver, outline, first);
    for (guint segment = first + 1; segment < end && all.is_known; segment++) {
        Sample one = sample_at(drives, driver, outline, segment);
        if (one.is_known) {
            all.pace.speed = MIN(all.pace.speed, one.pace.speed);
            all.pace.clock = one.is_timed ? MIN(all.pace.clock, one.pace.clock) : all.pace.clock;
            all.pace.brakes |= one.pace.brakes;
        }
    }
    return all;
}

static double column_x(int column)
{
    return PROFILE_GUTTER + column * COLUMN;
}

static double kmh(const Sample *sample)
{
    return sample->pace.speed * CAR_KMH_PER_SPEED;
}

static double plot_y(const Plot *plot, double share)
{
    return plot->height - 1 - share * (plot->height - 1 - MARGIN);
}

static void draw_autopilot(const Plot *plot)
{
    const ProfilePen *pen = plot->pen;
    for (guint style = 0; style < 4; style++) {
        gboolean brakes = style & 1, is_stale = style >> 1;
        for (int i = 0; i < plot->n_columns; i++) {
            const Sample *sample = &plot->samples[DRIVER_AUTOPILOT][i];
            double y = round(plot_y(plot, kmh(sample) / plot->top_speed));
            if (sample->is_known && sample->pace.brakes == brakes && sample->is_stale == is_stale)
                cairo_rectangle(pen->cr, column_x(i), y, COLUMN, plot->height - y);
        }
        profile_pen_colour(pen, brakes ? pen->colours.bad : pen->colours.ink,
                           (brakes ? 0.6 : 0.22) * (is_stale ? STALE_SHARE : 1));
        cairo_fill(pen->cr);
    }
}

static void draw_line(const Plot *plot, Driver driver, gboolean of_clock, double width)
{
    cairo_t *cr = plot->pen->cr;
    for (int i = 0; i < plot->n_columns; i++) {
        const Sample *sample = &plot->samples[driver][i];
        double share =
            of_clock ? sample->pace.clock / plot->top_clock : kmh(sample) / plot->top_speed;
        if (sample->is_timed)
            cairo_line_to(cr, column_x(i) + COLUMN / 2.0, plot_y(plot, share));
        else
            cairo_new_sub_path(cr);
    }
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_lines(const Plot *plot)
{
    const ProfilePen *pen = plot->pen;
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_BEVEL);
    for (Driver driver = DRIVER_LAST_LAP; driver < N_DRIVERS; driver++) {
        profile_pen_colour(pen, driver == DRIVER_LATEST ? pen->colours.ink : pen->colours.accent,
                           driver == DRIVER_LATEST ? 0.8 : 1);
        draw_line(plot, driver, FALSE, driver == DRIVER_LATEST ? 1 : 1.5);
    }
    if (pen->layout->lap->stage) {
        profile_pen_colour(pen, pen->colours.good, 1);
        draw_line(plot, DRIVER_AUTOPILOT, TRUE, 1.5);
        cairo_set_dash(pen->cr, (double[]){3, 2}, 2, 0);
        draw_line(plot, DRIVER_LAST_LAP, TRUE, 1);
        draw_line(plot, DRIVER_LATEST, TRUE, 1);
    }
    cairo_restore(pen->cr);
}

static double seconds(double ticks)
{
    return ticks / TICKS_A_SECOND;
}

/* `clock` is what a stage had left at the finish. */
static char *describe_lap(const char *driver, guint ticks, gboolean is_stage, guint clock)
{
    g_autofree char *time = ticks_describe(ticks);
    if (!is_stage)
        return g_strdup_printf("%s %s", driver, time);
    if (!clock)
        return g_strdup_printf("%s %s, out of time", driver, time);
    return g_strdup_printf("%s %s, %.1f s left", driver, time, seconds(clock));
}

/* Takes the text. Returns where the next may end. */
static double write_legend(const Plot *plot, char *text, GdkRGBA colour, double right)
{
    const ProfilePen *pen = plot->pen;
    int width = 0;
    pango_layout_set_text(pen->text, text, -1);
    pango_layout_get_pixel_size(pen->text, &width, NULL);
    profile_pen_colour(pen, pen->colours.paper, 0.8);
    profile_pen_box(pen, right - width - 3, plot->height - 13, right + 3, plot->height);
    profile_pen_colour(pen, colour, 1);
    profile_pen_text(pen, text, right, plot->height - 6.5, 1);
    g_free(text);
    return right - width - LEGEND_GAP;
}

static void draw_times(const Plot *plot, const Drives *drives)
{
    const ProfilePen *pen = plot->pen;
    gboolean is_stage = pen->layout->lap->stage;
    double right = pen->layout->width - PROFILE_MARGIN - 3;
    const DriveLog *log = drives->log;
    if (log && log->last_ticks)
        right = write_legend(plot,
                             describe_lap("You", log->last_ticks, is_stage, log->last_finish.clock),
                             pen->colours.accent, right);
    const Check *check = drives->check;
    if (check && check->lap_ticks)
        right = write_legend(
            plot, describe_lap("Autopilot", check->lap_ticks, is_stage, check->ticks_spare),
            pen->colours.ink, right);
    if (is_stage)
        write_legend(plot, g_strdup("Clock"), pen->colours.good, right);
}

static void draw_range(const Plot *plot)
{
    g_autofree char *range = g_strdup_printf("%.0f km/h", plot->top_speed);
    profile_pen_colour(plot->pen, plot->pen->colours.ink, 0.6);
    profile_pen_text(plot->pen, range, PROFILE_GUTTER - 6, plot->height / 2.0 + 6, 1);
}

void speed_band_draw(const ProfilePen *pen, const Drives *drives)
{
    const ProfileLayout *layout = pen->layout;
    double end = MIN(layout->width, profile_x(layout, layout->lap->n_segments));
    Plot plot = {pen, profile_band_height(layout, BAND_SPEED),
                 MAX((int)(end - PROFILE_GUTTER) / COLUMN, 1), .top_speed = USUAL_TOP,
                 .top_clock = 1};
    g_autoptr(GBytes) outline = lap_outline(layout->lap);
    g_autofree Sample *samples = g_new(Sample, (gsize)plot.n_columns * N_DRIVERS);
    for (Driver driver = 0; driver < N_DRIVERS; driver++) {
        plot.samples[driver] = samples + (gsize)driver * plot.n_columns;
        for (int i = 0; i < plot.n_columns; i++) {
            Sample sample = sample_column(layout, drives, driver, outline, column_x(i));
            plot.samples[driver][i] = sample;
            plot.top_speed = MAX(plot.top_speed, kmh(&sample));
            plot.top_clock = MAX(plot.top_clock, sample.is_timed ? sample.pace.clock : 0);
        }
    }
    draw_range(&plot);
    draw_autopilot(&plot);
    draw_lines(&plot);
    draw_times(&plot, drives);
}

static void describe_sample(GString *text, const char *driver, Sample sample, gboolean is_stage)
{
    g_string_append_printf(text, "\n%s: %.0f km/h%s", driver, kmh(&sample),
                           sample.pace.brakes ? ", braking" : "");
    if (sample.is_stale)
        g_string_append(text, " <i>before the last change</i>");
    if (!sample.is_timed)
        return;
    g_autofree char *time = ticks_describe(sample.pace.ticks);
    g_string_append_printf(text, " · %s", time);
    if (is_stage)
        g_string_append_printf(text, " · %.1f s on the clock", seconds(sample.pace.clock));
}

char *speed_band_describe(const ProfileLayout *layout, const Drives *drives, double x)
{
    static const char *const names[] = {"Autopilot", "Your last lap", "Your latest drive"};
    g_autoptr(GBytes) outline = lap_outline(layout->lap);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "<b>Segment %u</b>", profile_segment(layout, x));
    for (Driver driver = 0; driver < N_DRIVERS; driver++) {
        Sample sample = sample_column(layout, drives, driver, outline, x);
        if (sample.is_known)
            describe_sample(text, names[driver], sample, layout->lap->stage);
        else if (driver == DRIVER_AUTOPILOT)
            g_string_append(text, "\nNot measured yet");
    }
    if (!drives->log || (!drives->log->last.outline && !drives->log->latest.outline))
        g_string_append(text, "\n<i>Drive with F5 to see your own speed here</i>");
    return g_string_free(text, FALSE);
}
