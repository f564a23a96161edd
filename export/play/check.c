#include "export/play/check.h"

#include "export/game/game-private.h"

#define FLYING_START_SPEED 30000
/* A car that crashes is on its way again long before this, however often it does. */
#define MOST_FRAMES_ON_A_SEGMENT 1000
#define MOST_FRAMES_OF_COUNTDOWN 500
/* Trouble with no longer a gap than this is reported as one stretch. */
#define SAME_STRETCH 8

typedef struct {
    Session *session;
    Check *check;
    const CheckOptions *options;
    guint8 phase;
    guint64 phase_start;
    gboolean started;
    gboolean presented;
    guint8 cuts_forgone;
    CheckFrame frame;
    Pace pace;
} Meter;

/* What happens on a stage's run-up or run-off is put down to the end that it joins. */
static guint on_lap(const Check *check, int segment)
{
    return CLAMP(segment, 0, (int)check->n_segments - 1);
}

static void finish_frame(Meter *meter)
{
    const Control *control = session_control(meter->session);
    CheckFrame *frame = &meter->frame;
    frame->segment = on_lap(meter->check, control->cars->place.segment);
    frame->sprites = control->sprites_used;
    frame->sprites_lost |= control->sprites_used == MAX_SPRITES;
    frame->repeated_rows = control->repeated_rows;
    frame->cuts_forgone = control->cuts_forgone != meter->cuts_forgone;
    meter->cuts_forgone = control->cuts_forgone;
    frame->pace = meter->pace = pace_now(control, &meter->pace);
    frame->phases[MARK_IDLE] = 0;
    for (guint phase = 0; phase < MARK_PHASES; phase++)
        frame->cycles += frame->phases[phase];
    if (meter->started)
        g_array_append_val(meter->check->frames, *frame);
    if (meter->started && meter->options->progress)
        meter->options->progress(frame, meter->options->user_data);
    *frame = (CheckFrame){0};
    meter->started = TRUE;
    meter->presented = TRUE;
}

static void on_mark(guint8 value, guint64 cycle, gpointer user_data)
{
    Meter *meter = user_data;
    meter->frame.phases[meter->phase] += cycle - meter->phase_start;
    meter->phase_start = cycle;
    if (value == MARK_PRESENT)
        finish_frame(meter);
    meter->phase = value == MARK_PRESENT ? MARK_COPPER : value % MARK_PHASES;
}

static void on_sprite_line(const NextSpriteLine *line, gpointer user_data)
{
    Meter *meter = user_data;
    if (line->overflow && line->row - NEXT_SCREEN_BORDER < VIEW_ROWS)
        meter->frame.sprites_lost = TRUE;
}

static Problem *add_problem(Check *check, const Lap *lap, ProblemKind kind, guint segment,
                            guint count)
{
    if (check->problems->len > 0) {
        Problem *last = &g_array_index(check->problems, Problem, check->problems->len - 1);
        if (last->kind == kind && segment - last->last_segment <= SAME_STRETCH) {
            last->last_segment = segment;
            last->count += count;
            return last;
        }
    }
    Problem problem = {kind, segment, segment, lap->segments[segment].section, .count = count};
    g_array_append_val(check->problems, problem);
    return &g_array_index(check->problems, Problem, check->problems->len - 1);
}

gboolean check_object_is_late(const Game *game, guint object)
{
    const SceneryItem *item = &game->courses->scenery[object];
    return item->reach < CHECK_LATE_REACH && !item->is_screened;
}

guint check_n_blocked(const Game *game)
{
    return game->courses->blocked->len;
}

static void find_problems(Check *check, const Game *game)
{
    const CheckFrame *frames = (const CheckFrame *)(void *)check->frames->data;
    for (guint i = 0; i < check->frames->len; i++) {
        check->dropped_frames += frames[i].dropped;
        check->hurried_frames += frames[i].repeated_rows || frames[i].cuts_forgone;
        check->most_repeated_rows = MAX(check->most_repeated_rows, frames[i].repeated_rows);
        if (!frames[i].dropped)
            continue;
        Problem *problem = add_problem(check, game_lap(game), PROBLEM_DROPPED_FRAMES,
                                       frames[i].segment, frames[i].dropped);
        problem->among_walls |= frames[i].phases[MARK_WALLS] > 0;
    }
    for (guint i = 0; i < check->frames->len; i++) {
        check->sprite_overflows += frames[i].sprites_lost;
        if (frames[i].sprites_lost)
            add_problem(check, game_lap(game), PROBLEM_SPRITE_OVERFLOW, frames[i].segment, 1);
    }
    for (guint i = 0; i < game_lap(game)->n_objects; i++) {
        const SceneryItem *item = &game->courses->scenery[i];
        check->shortened_objects += item->reach < VIEW_SEGMENTS;
        if (check_object_is_late(game, i))
            add_problem(check, game_lap(game), PROBLEM_LATE_SCENERY, item->object->segment, 1);
    }
    const GArray *blocked = game->courses->blocked;
    for (guint i = 0; i < blocked->len; i++)
        add_problem(check, game_lap(game), PROBLEM_BLOCKED, g_array_index(blocked, guint, i), 1);
}

static void judge_race(Check *check, const Lap *lap, const Control *control)
{
    check->lap_ticks = control->best_lap;
    if (control->laps_done == 0) {
        add_problem(check, lap, PROBLEM_UNFINISHED, on_lap(check, control->cars->place.segment), 1);
        return;
    }
    if (control->seconds_lent == 0) {
        check->ticks_spare = control->time_left;
        return;
    }
    guint segment = on_lap(check, control->first_lent_at), next = segment + 1;
    while (next < lap->n_segments && !lap->segments[next].checkpoint)
        next++;
    add_problem(check, lap, PROBLEM_OUT_OF_TIME, segment, control->seconds_lent)->checkpoint =
        next % lap->n_segments;
}

static void start_race(Session *session, gboolean stage, const CheckOptions *options)
{
    session_set_autopilot(session, TRUE);
    if (options->end) {
        CarPlace car = session_flying_start(session, options->first);
        session_lend_time(session);
        session_restart(session, &car);
        return;
    }
    if (!stage) {
        session_place_car(session, &(CarPlace){.speed = FLYING_START_SPEED});
        return;
    }
    session_lend_time(session);
    session_start_on_grid(session);
    next_machine_set_rendering(session_machine(session), FALSE);
    for (guint frame = 0;
         frame < MOST_FRAMES_OF_COUNTDOWN && session_control(session)->state == STATE_COUNTDOWN;
         frame++)
        next_machine_run_frame(session_machine(session));
}

Check *check_lap(Game *game, NextTiming timing, GCancellable *cancellable)
{
    return check_lap_with(game, &(CheckOptions){.timing = timing}, cancellable);
}

Check *check_lap_with(Game *game, const CheckOptions *options, GCancellable *cancellable)
{
    g_autoptr(Check) check = g_new(Check, 1);
    *check = (Check){
        .timing = options->timing,
        .vga = options->vga,
        .n_segments = game_lap(game)->n_segments,
        .stage = game_lap(game)->stage,
        .n_banks = game_n_banks(game),
        .needs_2mb = game_needs_2mb(game),
        .frames = g_array_new(FALSE, FALSE, sizeof(CheckFrame)),
        .problems = g_array_new(FALSE, FALSE, sizeof(Problem)),
    };
    g_autoptr(Session) session = session_new_on_vga(game, options->timing, options->vga);
    start_race(session, check->stage, options);

    NextMachine *machine = session_machine(session);
    Meter meter = {.session = session, .check = check, .options = options};
    next_machine_set_rendering(machine, FALSE);
    next_machine_set_observer(
        machine,
        &(NextObserver){.mark = on_mark, .sprite_line = on_sprite_line, .user_data = &meter});
    const Control *control = session_control(session);
    for (guint frames_here = 0;
         control->laps_done == 0 && frames_here < MOST_FRAMES_ON_A_SEGMENT;) {
        int segment = control->cars->place.segment;
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        if (options->end && segment >= (int)options->end)
            break;
        meter.presented = FALSE;
        next_machine_run_frame(machine);
        meter.frame.dropped += !meter.presented;
        check->video_frames++;
        frames_here = control->cars->place.segment == segment ? frames_here + 1 : 0;
    }
    if (!options->end) {
        find_problems(check, game);
        judge_race(check, game_lap(game), control);
    }
    return g_steal_pointer(&check);
}

void check_free(Check *check)
{
    g_array_unref(check->frames);
    g_array_unref(check->problems);
    g_free(check);
}

static gint compare_counts(gconstpointer a, gconstpointer b)
{
    guint first = *(const guint *)a, second = *(const guint *)b;
    return (first > second) - (first < second);
}

CheckCost check_cost(const Check *check, guint phases)
{
    CheckCost cost = {0};
    g_autoptr(GArray) totals = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < check->frames->len; i++) {
        const CheckFrame *frame = &g_array_index(check->frames, CheckFrame, i);
        guint total = 0;
        for (guint phase = 0; phase < MARK_PHASES; phase++)
            total += phases & CHECK_PHASE(phase) ? frame->phases[phase] : 0;
        g_array_append_val(totals, total);
        if (total > cost.worst) {
            cost.worst = total;
            cost.worst_segment = frame->segment;
        }
    }
    g_array_sort(totals, compare_counts);
    cost.median = totals->len ? g_array_index(totals, guint, totals->len / 2) : 0;
    return cost;
}
