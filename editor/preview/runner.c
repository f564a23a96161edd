#include "editor/preview/runner.h"

#include "editor/document/threads.h"
#include "editor/preview/pacer.h"

/* The sound lasts this many frames after the car stops, and after the controls are let go: long
 * enough for a crash to die away, and for a countdown to run. */
#define HEARD_AFTER_MOVING 50
#define HEARD_AFTER_TOUCH 250
#define STREAM_GAP (120 * G_TIME_SPAN_MILLISECOND) /* edits closer together are a drag */
#define MOST_KEPT_SHOTS 4
#define LOG_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define NEVER G_MAXINT64

/* What is to be done once. */
typedef struct {
    gboolean forgets, seeks, rewinds;
    guint segment, n_steps;
    double seconds_back;
} Errands;

/* The thread's own. */
typedef struct {
    Playback *playback;
    RunnerSettings settings; /* its game is the playback's, or is about to be */
    guint n_orders;          /* that it has obeyed */
    Pacer pacer;
    gboolean is_awake;
    guint frames_to_hear;
    gint64 stream_end;
    gboolean is_streaming; /* the last edit was taken in passing, and that is not over */
    guint log_changes;
    gint64 next_log;
} Machine;

struct Runner {
    GThread *thread;
    Doorbell *bell;
    Machine machine;

    GMutex lock;
    GCond wake, delivery;
    /* Under the lock. Only the main thread writes `settings` and `n_orders`. */
    RunnerSettings settings;
    Errands errands;
    guint n_orders;
    Keyboard keyboard;
    NextPadButtons pad;
    Speaker *speaker;
    gboolean is_touched, must_end;
    GQueue shots; /* the oldest first */
    DriveLog *log;
    guint orders_in_shot, frames_unseen;

    /* The main thread's own. */
    guint orders_shown, order_of_seek;
    gboolean shows_stream;
};

/* The thread */

static gboolean is_stopped(const Machine *machine)
{
    return machine->settings.paused || machine->settings.held;
}

/* An update at once skips a moving car on a frame or two, which a drag would make a stutter. */
static void follow_edit(Machine *machine, gboolean may_pass)
{
    const RunnerSettings *settings = &machine->settings;
    gint64 now = g_get_monotonic_time();
    machine->is_streaming = may_pass && (settings->dragged || now < machine->stream_end) &&
                            playback_update_in_passing(machine->playback, settings->game);
    if (!machine->is_streaming)
        playback_update(machine->playback, settings->game, is_stopped(machine));
    machine->stream_end = now + STREAM_GAP;
}

static void end_stream_if_over(Machine *machine)
{
    if (!machine->is_streaming || g_get_monotonic_time() < machine->stream_end)
        return;
    playback_complete_update(machine->playback);
    machine->is_streaming = playback_is_half_updated(machine->playback);
}

/* Takes the settings' game. */
static void obey(Machine *machine, RunnerSettings wanted, Errands errands)
{
    Playback *playback = machine->playback;
    RunnerSettings old = machine->settings;
    machine->settings = wanted;
    gboolean may_pass = !is_stopped(machine) && !errands.seeks && !errands.rewinds &&
                        wanted.timing == old.timing && wanted.layers == old.layers;
    if (wanted.game != old.game || (playback_is_half_updated(playback) && !may_pass))
        follow_edit(machine, may_pass);
    machine->is_streaming &= may_pass;
    game_unref(old.game);

    playback_set_timing(playback, wanted.timing);
    playback_set_autopilot(playback, wanted.autopilot);
    playback_set_loop(playback, wanted.loop_first, wanted.loop_length);
    if (errands.forgets)
        playback_forget(playback);
    if (errands.seeks) {
        playback_seek(playback, errands.segment);
        machine->frames_to_hear = 0;
    }
    if (wanted.xray != old.xray)
        playback_set_xray(playback, wanted.xray);
    if (wanted.paused != old.paused)
        (wanted.paused ? playback_pause : playback_resume)(playback);
    if (errands.rewinds)
        playback_rewind(playback, errands.seconds_back);
    for (guint i = 0; i < errands.n_steps; i++)
        playback_step(playback);
    if (wanted.layers != old.layers)
        playback_show_layers(playback, wanted.layers);
}

static gboolean is_heard(const Machine *machine)
{
    return machine->frames_to_hear && !machine->settings.silent && !is_stopped(machine);
}

static void run_frame(Runner *runner, gboolean is_seen)
{
    g_mutex_lock(&runner->lock);
    NextKeys keys = keyboard_take(&runner->keyboard);
    NextPadButtons pad = runner->pad;
    Speaker *speaker = runner->speaker;
    g_mutex_unlock(&runner->lock);

    Machine *machine = &runner->machine;
    NextMachine *next = session_machine(playback_session(machine->playback));
    if (keys || pad)
        machine->frames_to_hear = HEARD_AFTER_TOUCH;
    gboolean sounds = speaker && is_heard(machine);
    double position = playback_position(machine->playback);
    next_machine_set_rendering(next, is_seen);
    next_machine_set_audio(next, sounds);
    playback_run(machine->playback, keys, pad);
    if (sounds) {
        gsize n_pairs = 0;
        const gint16 *samples = next_machine_audio(next, &n_pairs);
        speaker_play(speaker, samples, n_pairs);
    }
    next_machine_set_audio(next, FALSE);

    if (machine->frames_to_hear)
        machine->frames_to_hear--;
    if (playback_position(machine->playback) != position)
        machine->frames_to_hear = MAX(machine->frames_to_hear, HEARD_AFTER_MOVING);
    machine->is_awake =
        machine->frames_to_hear || machine->is_streaming || !playback_is_at_rest(machine->playback);
}

static double frame_rate(const Machine *machine)
{
    return next_timing_frame_rate(machine->settings.timing);
}

static gboolean is_running(const Machine *machine)
{
    return machine->is_awake && !is_stopped(machine);
}

/* A few times a second, since the profile paints it. */
static DriveLog *news_of_log(Machine *machine)
{
    const DriveLog *log = playback_drive_log(machine->playback);
    gint64 now = g_get_monotonic_time();
    if (log->n_changes == machine->log_changes || (now < machine->next_log && is_running(machine)))
        return NULL;
    machine->log_changes = log->n_changes;
    machine->next_log = now + LOG_INTERVAL;
    return drive_log_copy(log);
}

/* `n_frames` have been run since the last. */
static void deliver(Runner *runner, guint n_frames)
{
    Machine *machine = &runner->machine;
    Shot *shot = shot_new(machine->playback);
    shot->n_orders = machine->n_orders;
    shot->is_last = !is_running(machine);
    shot->is_streamed = machine->is_streaming;
    shot->is_heard = is_heard(machine);
    DriveLog *log = news_of_log(machine);

    g_mutex_lock(&runner->lock);
    /* Kept shots make the picture late for a while, which a driver or an edit must not be. */
    gboolean keeps = machine->is_streaming || (n_frames > 0 && machine->settings.autopilot);
    guint n_kept = keeps ? MOST_KEPT_SHOTS - 1 : 0;
    while (runner->shots.length > n_kept)
        shot_free(g_queue_pop_head(&runner->shots));
    g_queue_push_tail(&runner->shots, shot);
    g_autoptr(DriveLog) untaken_log = log ? runner->log : NULL;
    runner->log = log ? log : runner->log;
    runner->orders_in_shot = machine->n_orders;
    runner->frames_unseen += n_frames;
    g_cond_signal(&runner->delivery);
    g_mutex_unlock(&runner->lock);
    doorbell_ring(runner->bell);
}

static void run_frames_due(Runner *runner, guint most)
{
    Machine *machine = &runner->machine;
    if (!is_running(machine) || most == 0) {
        machine->pacer = (Pacer){0};
        return;
    }
    guint due = pacer_advance(&machine->pacer, g_get_monotonic_time(), frame_rate(machine));
    for (guint left = MIN(due, most), n_run = 1; left > 0; left--, n_run++) {
        gboolean is_seen = left == 1 || (machine->is_streaming && left <= MOST_KEPT_SHOTS);
        end_stream_if_over(machine);
        run_frame(runner, is_seen);
        if (is_seen) {
            deliver(runner, n_run);
            n_run = 0;
        }
    }
}

/* Under the lock. */
static gint64 time_of_next_work(const Runner *runner)
{
    const Machine *machine = &runner->machine;
    if (runner->must_end || runner->is_touched || runner->n_orders != machine->n_orders)
        return 0;
    if (is_running(machine) && runner->frames_unseen < PACER_MAX_FRAMES)
        return pacer_next_time(&machine->pacer, frame_rate(machine));
    return NEVER;
}

/* Under the lock. Returns FALSE if the thread is to end. */
static gboolean await_work(Runner *runner)
{
    for (gint64 time; (time = time_of_next_work(runner)) > g_get_monotonic_time();) {
        if (time == NEVER)
            g_cond_wait(&runner->wake, &runner->lock);
        else
            g_cond_wait_until(&runner->wake, &runner->lock, time);
    }
    return !runner->must_end;
}

/* Begins and ends under the lock. */
static void work(Runner *runner)
{
    Machine *machine = &runner->machine;
    gboolean has_orders = runner->n_orders != machine->n_orders;
    RunnerSettings wanted = runner->settings;
    Errands errands = runner->errands;
    guint most_frames = PACER_MAX_FRAMES - runner->frames_unseen;
    if (has_orders)
        game_ref(wanted.game);
    machine->n_orders = runner->n_orders;
    machine->is_awake |= has_orders || runner->is_touched;
    runner->errands = (Errands){0};
    runner->is_touched = FALSE;
    g_mutex_unlock(&runner->lock);

    gboolean was_streaming = machine->is_streaming;
    if (has_orders)
        obey(machine, wanted, errands);
    /* What was asked for is shown before any more time passes, but for the edits of a stream. */
    gboolean must_answer = has_orders && !(was_streaming && machine->is_streaming);
    if (must_answer)
        deliver(runner, 0);
    if (!must_answer || !is_running(machine))
        run_frames_due(runner, most_frames);
    g_mutex_lock(&runner->lock);
}

static gpointer run(gpointer data)
{
    Runner *runner = data;
    Machine *machine = &runner->machine;
    machine->playback = playback_new(machine->settings.game, machine->settings.timing);
    g_mutex_lock(&runner->lock);
    while (await_work(runner))
        work(runner);
    g_mutex_unlock(&runner->lock);
    playback_free(machine->playback);
    game_unref(machine->settings.game);
    return NULL;
}

/* The main thread */

Runner *runner_new(const RunnerSettings *settings, void (*has_shot)(gpointer data), gpointer data)
{
    Runner *runner = g_new0(Runner, 1);
    g_mutex_init(&runner->lock);
    g_cond_init(&runner->wake);
    g_cond_init(&runner->delivery);
    runner->bell = doorbell_new(has_shot, data);
    runner->machine.settings = (RunnerSettings){
        .game = game_ref(settings->game), .timing = settings->timing, .layers = NEXT_LAYERS_ALL};
    runner->settings = *settings;
    game_ref(settings->game);
    runner->n_orders = 1;
    runner->thread = g_thread_new("preview", run, runner);
    return runner;
}

static void wake_and_unlock(Runner *runner)
{
    g_cond_signal(&runner->wake);
    g_mutex_unlock(&runner->lock);
}

void runner_free(Runner *runner)
{
    g_mutex_lock(&runner->lock);
    runner->must_end = TRUE;
    wake_and_unlock(runner);
    g_thread_join(runner->thread);
    doorbell_free(runner->bell);
    g_queue_clear_full(&runner->shots, (GDestroyNotify)shot_free);
    g_clear_pointer(&runner->log, drive_log_free);
    game_unref(runner->settings.game);
    g_cond_clear(&runner->delivery);
    g_cond_clear(&runner->wake);
    g_mutex_clear(&runner->lock);
    g_free(runner);
}

/* Takes the lock. */
static void begin_order(Runner *runner)
{
    g_mutex_lock(&runner->lock);
    runner->n_orders++;
}

static gboolean settings_equal(const RunnerSettings *a, const RunnerSettings *b)
{
    return a->game == b->game && a->timing == b->timing && a->layers == b->layers &&
           a->loop_first == b->loop_first && a->loop_length == b->loop_length &&
           a->autopilot == b->autopilot && a->xray == b->xray && a->silent == b->silent &&
           a->paused == b->paused && a->held == b->held;
}

void runner_set(Runner *runner, const RunnerSettings *settings)
{
    if (settings_equal(settings, &runner->settings))
        return;
    g_autoptr(Game) old = runner->settings.game;
    begin_order(runner);
    runner->settings = *settings;
    game_ref(settings->game);
    wake_and_unlock(runner);
}

void runner_seek(Runner *runner, guint segment)
{
    begin_order(runner);
    runner->errands =
        (Errands){.forgets = runner->errands.forgets, .seeks = TRUE, .segment = segment};
    runner->order_of_seek = runner->n_orders;
    wake_and_unlock(runner);
}

void runner_step(Runner *runner)
{
    begin_order(runner);
    runner->errands.n_steps++;
    wake_and_unlock(runner);
}

void runner_rewind(Runner *runner, double seconds)
{
    begin_order(runner);
    runner->errands.rewinds = TRUE;
    runner->errands.seconds_back += seconds;
    runner->errands.n_steps = 0;
    wake_and_unlock(runner);
}

void runner_forget(Runner *runner)
{
    begin_order(runner);
    runner->errands.forgets = TRUE;
    wake_and_unlock(runner);
}

gboolean runner_press(Runner *runner, guint keycode, guint keyval)
{
    g_mutex_lock(&runner->lock);
    gboolean is_known = keyboard_press(&runner->keyboard, keycode, keyval);
    runner->is_touched |= is_known;
    wake_and_unlock(runner);
    return is_known;
}

void runner_release(Runner *runner, guint keycode)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    keyboard_release(&runner->keyboard, keycode);
}

void runner_release_keys(Runner *runner)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    runner->keyboard = (Keyboard){0};
}

void runner_set_pad(Runner *runner, NextPadButtons pad)
{
    g_mutex_lock(&runner->lock);
    runner->pad = pad;
    runner->is_touched |= pad != 0;
    wake_and_unlock(runner);
}

void runner_set_speaker(Runner *runner, Speaker *speaker)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    runner->speaker = speaker;
}

gboolean runner_has_shot(Runner *runner)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    return runner->shots.length > 0;
}

Shot *runner_take_shot(Runner *runner, gint64 patience)
{
    gint64 end = g_get_monotonic_time() + patience;
    g_mutex_lock(&runner->lock);
    while (!runner->shows_stream && runner->orders_in_shot != runner->n_orders &&
           g_cond_wait_until(&runner->delivery, &runner->lock, end))
        continue;
    Shot *shot = g_queue_pop_head(&runner->shots);
    if (shot) {
        runner->shows_stream = shot->is_streamed;
        runner->orders_shown = shot->n_orders;
    }
    runner->frames_unseen = runner->shots.length;
    if (runner->shots.length > 0)
        doorbell_ring(runner->bell);
    wake_and_unlock(runner);
    return shot;
}

DriveLog *runner_take_log(Runner *runner)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    return g_steal_pointer(&runner->log);
}

gboolean runner_shows_stream(const Runner *runner)
{
    return runner->shows_stream;
}

gboolean runner_is_behind(const Runner *runner)
{
    return runner->orders_shown != runner->n_orders;
}

gboolean runner_is_elsewhere(const Runner *runner)
{
    return runner->orders_shown < runner->order_of_seek;
}
