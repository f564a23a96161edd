#include "export/play/drive-log.h"

/* A frame that takes the car further than this is a jump, and not driving. */
#define LONGEST_STRIDE 4

static void trace_clear(PaceTrace *trace)
{
    g_clear_pointer(&trace->outline, g_bytes_unref);
    g_clear_pointer(&trace->at, g_free);
}

static PaceTrace trace_copy(const PaceTrace *trace)
{
    if (!trace->outline)
        return *trace;
    return (PaceTrace){g_bytes_ref(trace->outline),
                       g_memdup2(trace->at, lap_outline_length(trace->outline) * sizeof(Pace))};
}

const Pace *pace_trace_at(const PaceTrace *trace, GBytes *outline, guint segment)
{
    if (!trace->outline)
        return NULL;
    guint then = (guint)lap_outline_map(outline, trace->outline, segment + 0.5);
    const Pace *pace = &trace->at[MIN(then, lap_outline_length(trace->outline) - 1)];
    return pace->ticks ? pace : NULL;
}

static void trace_fit(PaceTrace *trace, GBytes *outline)
{
    if (trace->outline && g_bytes_equal(trace->outline, outline))
        return;
    guint n_segments = lap_outline_length(outline);
    PaceTrace fitted = {g_bytes_ref(outline), g_new0(Pace, n_segments)};
    for (guint i = 0; i < n_segments; i++) {
        const Pace *pace = pace_trace_at(trace, outline, i);
        if (pace)
            fitted.at[i] = *pace;
    }
    trace_clear(trace);
    *trace = fitted;
}

DriveLog *drive_log_new(void)
{
    DriveLog *log = g_new0(DriveLog, 1);
    log->segment = -1;
    return log;
}

DriveLog *drive_log_copy(const DriveLog *log)
{
    DriveLog *copy = g_memdup2(log, sizeof *log);
    copy->last = trace_copy(&log->last);
    copy->latest = trace_copy(&log->latest);
    return copy;
}

void drive_log_free(DriveLog *log)
{
    trace_clear(&log->last);
    trace_clear(&log->latest);
    g_free(log);
}

void drive_log_return_to(DriveLog *log, const DriveLog *earlier)
{
    DriveLog now = *log;
    *log = *earlier;
    log->last = now.last;
    log->last_ticks = now.last_ticks;
    log->last_finish = now.last_finish;
    log->latest = trace_copy(&earlier->latest);
    log->n_changes = now.n_changes + 1;
    trace_clear(&now.latest);
}

static void begin_lap(DriveLog *log, guint ticks, gboolean is_broken)
{
    log->lap_began = ticks;
    log->is_broken = is_broken;
    log->has_begun = FALSE;
    log->segment = -1;
}

static void cross_line(DriveLog *log, const Control *control)
{
    if (log->has_begun && !log->is_broken) {
        trace_clear(&log->last);
        log->last = log->latest;
        log->latest = (PaceTrace){0};
        /* The racer's own figure is exact, where a frame may hold two ticks. */
        log->last_ticks = control->best_lap && control->best_lap != log->best_lap
                              ? control->best_lap
                              : control->ticks - log->lap_began;
        log->last_finish = log->before;
        log->n_changes++;
    }
    begin_lap(log, control->ticks, FALSE);
}

static void note_segment(DriveLog *log, int segment, GBytes *outline)
{
    if (!log->has_begun)
        trace_clear(&log->latest);
    log->has_begun = TRUE;
    trace_fit(&log->latest, outline);
    Pace pace = log->before;
    pace.ticks = MAX(pace.ticks - log->lap_began, 1);
    gboolean follows = log->segment >= 0 && (guint)(segment - log->segment) <= LONGEST_STRIDE;
    for (int i = follows ? log->segment + 1 : segment; i <= segment; i++)
        log->latest.at[i] = pace;
    log->segment = segment;
    log->n_changes++;
}

void drive_log_note(DriveLog *log, const Control *control, GBytes *outline)
{
    const Car *car = control->cars;
    gboolean is_new_race = control->ticks < log->before.ticks || log->before.ticks == 0;
    log->before = pace_now(control, is_new_race ? &(Pace){0} : &log->before);
    if (is_new_race)
        begin_lap(log, 0, car->lap > 0 && car->place.segment > 0);
    else if (control->laps_done != log->laps_done)
        cross_line(log, control);
    log->laps_done = control->laps_done;
    log->best_lap = control->best_lap;

    if (control->state != STATE_RACING)
        return;
    if (control->autopilot) {
        log->is_broken = TRUE;
        log->segment = -1;
    } else if (car->lap > 0 && car->place.segment != log->segment &&
               (guint)car->place.segment < lap_outline_length(outline)) {
        note_segment(log, car->place.segment, outline);
    }
}
