#include "editor/profile/lap-checker.h"

#include "editor/document/threads.h"

/* Milliseconds. A lap starts only after a whole tick without a request. */
#define TICK 70

typedef struct {
    Game *game;
    NextTiming timing;
    GArray *stretches; /* of Span; may be NULL */
    GCancellable *cancellable;
    GThread *thread;
    Span span;  /* that is being driven, and has no end if it is the lap */
    guint next; /* its first segment without a frame */

    GMutex lock; /* over what follows */
    CheckFrame at[TRACK_MAX_SEGMENTS];
    guint8 is_early[TRACK_MAX_SEGMENTS];
    guint reached;
    gboolean ended;
} Drive;

struct _EditorLapChecker {
    GObject parent;
    CheckerState state;
    Game *waiting;
    GArray *stretches;
    NextTiming timing;
    Drive *drive;
    guint ticker;
    LapCosts *costs; /* too large to be part of a GObject */
    Check *result;
};

G_DEFINE_FINAL_TYPE(EditorLapChecker, editor_lap_checker, G_TYPE_OBJECT)

static guint changed_signal;

gboolean lap_costs_are_current(const LapCosts *costs, guint segment)
{
    return segment < costs->n_current || costs->is_early[segment];
}

static void merge(CheckFrame *kept, const CheckFrame *frame)
{
    CheckFrame merged = frame->cycles > kept->cycles ? *frame : *kept;
    merged.dropped = kept->dropped + frame->dropped;
    merged.sprites_lost = kept->sprites_lost || frame->sprites_lost;
    merged.pace = kept->pace;
    merged.pace.brakes |= frame->pace.brakes;
    *kept = merged;
}

static void on_frame(const CheckFrame *frame, gpointer user_data)
{
    Drive *drive = user_data;
    thread_wait_its_turn();
    Span span = drive->span;
    if (span.end && (frame->segment < span.first || frame->segment >= span.end))
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&drive->lock);
    if (frame->segment < drive->next)
        merge(&drive->at[frame->segment], frame);
    /* A stage's run-up is put down to its first segment, but not the pace there. */
    if (drive->next == 1)
        drive->at[0].pace = frame->pace;
    /* A slow frame may cover more than a segment. */
    for (; drive->next <= frame->segment; drive->next++) {
        drive->at[drive->next] = *frame;
        drive->is_early[drive->next] |= span.end > 0;
    }
    if (!span.end)
        drive->reached = drive->next - 1;
}

static Check *drive_span(Drive *drive, Span span)
{
    drive->span = span;
    drive->next = span.first;
    const CheckOptions options = {.timing = drive->timing,
                                  .progress = on_frame,
                                  .user_data = drive,
                                  .first = span.first,
                                  .end = span.end};
    if (g_cancellable_is_cancelled(drive->cancellable))
        return NULL;
    return check_lap_with(drive->game, &options, drive->cancellable);
}

static gpointer drive_lap(gpointer data)
{
    Drive *drive = data;
    thread_give_way();
    for (guint i = 0; drive->stretches && i < drive->stretches->len; i++) {
        Check *part = drive_span(drive, g_array_index(drive->stretches, Span, i));
        g_clear_pointer(&part, check_free);
    }
    Check *check = drive_span(drive, (Span){0});
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&drive->lock);
    if (check)
        drive->reached = check->n_segments;
    drive->ended = TRUE;
    return check;
}

/* Takes the game and the stretches. */
static Drive *drive_start(Game *game, NextTiming timing, GArray *stretches)
{
    Drive *drive = g_new0(Drive, 1);
    drive->game = game;
    drive->timing = timing;
    drive->stretches = stretches;
    drive->cancellable = g_cancellable_new();
    g_mutex_init(&drive->lock);
    drive->thread = g_thread_new("lap check", drive_lap, drive);
    return drive;
}

/* Waits for the thread, which is at most an emulated frame from its end if it was cancelled. */
static Check *drive_finish(Drive *drive)
{
    Check *check = g_thread_join(drive->thread);
    g_mutex_clear(&drive->lock);
    g_object_unref(drive->cancellable);
    game_unref(drive->game);
    g_clear_pointer(&drive->stretches, g_array_unref);
    g_free(drive);
    return check;
}

/* Returns whether the drive has ended. */
static gboolean collect_costs(Drive *drive, LapCosts *costs)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&drive->lock);
    if (costs) {
        for (guint i = 0; i < TRACK_MAX_SEGMENTS; i++)
            if (i < drive->reached || drive->is_early[i])
                costs->at[i] = drive->at[i];
        memcpy(costs->is_early, drive->is_early, sizeof costs->is_early);
        costs->n_current = drive->reached;
    }
    return drive->ended;
}

static void watch_drive(EditorLapChecker *self)
{
    gboolean wanted = !g_cancellable_is_cancelled(self->drive->cancellable);
    if (collect_costs(self->drive, wanted ? self->costs : NULL)) {
        g_autoptr(Check) check = drive_finish(g_steal_pointer(&self->drive));
        if (wanted) {
            g_clear_pointer(&self->result, check_free);
            self->result = g_steal_pointer(&check);
            self->state = CHECKER_DONE;
        }
    }
    if (wanted)
        g_signal_emit(self, changed_signal, 0);
}

static gboolean on_tick(gpointer data)
{
    EditorLapChecker *self = data;
    if (self->drive)
        watch_drive(self);
    if (!self->drive && self->waiting)
        self->drive = drive_start(g_steal_pointer(&self->waiting), self->timing,
                                  g_steal_pointer(&self->stretches));
    if (!self->drive)
        self->ticker = 0;
    return self->drive != NULL;
}

static void abandon(EditorLapChecker *self)
{
    g_clear_pointer(&self->waiting, game_unref);
    g_clear_pointer(&self->stretches, g_array_unref);
    if (self->drive)
        g_cancellable_cancel(self->drive->cancellable);
}

void editor_lap_checker_request(EditorLapChecker *self, Game *game, NextTiming timing)
{
    abandon(self);
    self->waiting = game_ref(game);
    self->timing = timing;
    g_clear_handle_id(&self->ticker, g_source_remove);
    self->ticker = g_timeout_add(TICK, on_tick, self);

    guint budget = next_timing_frame_cycles(timing);
    LapCosts *costs = self->costs;
    if (self->state == CHECKER_BUSY && !costs->n_current && costs->budget == budget &&
        !memchr(costs->is_early, TRUE, sizeof costs->is_early))
        return;
    self->state = CHECKER_BUSY;
    costs->n_current = 0;
    memset(costs->is_early, FALSE, sizeof costs->is_early);
    costs->budget = budget;
    g_signal_emit(self, changed_signal, 0);
}

void editor_lap_checker_begin_with(EditorLapChecker *self, GArray *stretches)
{
    g_clear_pointer(&self->stretches, g_array_unref);
    self->stretches = stretches;
}

void editor_lap_checker_stop(EditorLapChecker *self)
{
    if (self->state != CHECKER_BUSY)
        return;
    abandon(self);
    self->state = CHECKER_STOPPED;
    g_signal_emit(self, changed_signal, 0);
}

void editor_lap_checker_forget(EditorLapChecker *self)
{
    abandon(self);
    g_clear_pointer(&self->result, check_free);
    memset(self->costs, 0, sizeof *self->costs);
    self->state = CHECKER_STOPPED;
    g_signal_emit(self, changed_signal, 0);
}

CheckerState editor_lap_checker_state(EditorLapChecker *self)
{
    return self->state;
}

const LapCosts *editor_lap_checker_costs(EditorLapChecker *self)
{
    return self->costs;
}

const Check *editor_lap_checker_result(EditorLapChecker *self)
{
    return self->result;
}

static void editor_lap_checker_dispose(GObject *object)
{
    EditorLapChecker *self = EDITOR_LAP_CHECKER(object);
    abandon(self);
    g_clear_handle_id(&self->ticker, g_source_remove);
    g_clear_pointer(&self->result, check_free);
    Check *unwanted = self->drive ? drive_finish(g_steal_pointer(&self->drive)) : NULL;
    g_clear_pointer(&unwanted, check_free);
    G_OBJECT_CLASS(editor_lap_checker_parent_class)->dispose(object);
}

static void editor_lap_checker_finalize(GObject *object)
{
    g_free(EDITOR_LAP_CHECKER(object)->costs);
    G_OBJECT_CLASS(editor_lap_checker_parent_class)->finalize(object);
}

static void editor_lap_checker_class_init(EditorLapCheckerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_lap_checker_dispose;
    G_OBJECT_CLASS(klass)->finalize = editor_lap_checker_finalize;
    changed_signal = g_signal_new("changed", EDITOR_TYPE_LAP_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void editor_lap_checker_init(EditorLapChecker *self)
{
    self->state = CHECKER_STOPPED;
    self->costs = g_new0(LapCosts, 1);
}

EditorLapChecker *editor_lap_checker_new(void)
{
    return g_object_new(EDITOR_TYPE_LAP_CHECKER, NULL);
}
