#include "editor/preview/runner.h"

#include "editor/document/threads.h"
#include "editor/preview/pacer.h"

/* The sound lasts this many frames after the car stops, and after the controls are let go: long
 * enough for a crash to die away, and for a countdown to run. */
#define HEARD_AFTER_MOVING 50
#define HEARD_AFTER_TOUCH 250
#define STREAM_GAP (120 * G_TIME_SPAN_MILLISECOND) /* edits closer together are a drag */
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
    gboolean is_half_updated;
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
    Shot *shot;
    Shot *late; /* the one before, if a drag has kept the window from taking it in time */
    DriveLog *log;
    guint orders_in_shot, frames_unseen;

    /* The main thread's own. */
    guint orders_shown, order_of_seek;
};

/* The thread */

static gboolean is_stopped(const Machine *machine)
{
    return machine->settings.paused || machine->settings.held;
}

static void update(Machine *machine)
{
    playback_update(machine->playback, machine->settings.game, is_stopped(machine));
    machine->is_half_updated = FALSE;
}

/* An update skips a moving car on a frame or two, which a drag would make a stutter. */
static void follow_edit(Machine *machine, gboolean may_pass)
{
    gint64 now = g_get_monotonic_time();
    if (may_pass && now < machine->stream_end &&
        playback_update_in_passing(machine->playback, machine->settings.game))
        machine->is_half_updated = TRUE;
    else
        update(machine);
    machine->stream_end = now + STREAM_GAP;
}

/* Takes the settings' game. */
static void obey(Machine *machine, RunnerSettings wanted, Errands errands)
{
    Playback *playback = machine->playback;
    RunnerSettings old = machine->settings;
    machine->settings = wanted;
    gboolean may_pass =
        !is_stopped(machine) && !errands.seeks && !errands.rewinds && wanted.timing == old.timing;
    if (wanted.game != old.game)
        follow_edit(machine, may_pass);
    else if (machine->is_half_updated && !may_pass)
        update(machine);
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
    machine->is_awake = machine->frames_to_hear || !playback_is_at_rest(machine->playback);
}

static double frame_rate(const Machine *machine)
{
    return next_timing_frame_rate(machine->settings.timing);
}

static gboolean is_running(const Machine *machine)
{
    return machine->is_awake && !is_stopped(machine);
}

/* Returns how many it ran. */
static guint run_frames_due(Runner *runner, guint most)
{
    Machine *machine = &runner->machine;
    if (!is_running(machine) || most == 0) {
        machine->pacer = (Pacer){0};
        return 0;
    }
    guint due = pacer_advance(&machine->pacer, g_get_monotonic_time(), frame_rate(machine));
    guint n_frames = MIN(due, most);
    for (guint left = n_frames; left > 0; left--)
        run_frame(runner, left == 1);
    return n_frames;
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

static void deliver(Runner *runner, guint n_frames)
{
    Machine *machine = &runner->machine;
    Shot *shot = shot_new(machine->playback);
    shot->is_last = !is_running(machine);
    shot->is_heard = is_heard(machine);
    DriveLog *log = news_of_log(machine);

    g_mutex_lock(&runner->lock);
    g_autoptr(Shot) untaken = runner->shot;
    gboolean keeps = machine->is_half_updated && n_frames && runner->frames_unseen;
    g_autoptr(Shot) too_late =
        keeps || !machine->is_half_updated ? g_steal_pointer(&runner->late) : NULL;
    if (keeps)
        runner->late = g_steal_pointer(&untaken);
    g_autoptr(DriveLog) untaken_log = log ? runner->log : NULL;
    runner->shot = shot;
    runner->log = log ? log : runner->log;
    runner->orders_in_shot = machine->n_orders;
    runner->frames_unseen += n_frames;
    g_cond_signal(&runner->delivery);
    g_mutex_unlock(&runner->lock);
    doorbell_ring(runner->bell);
}

/* Under the lock. */
static gint64 time_of_next_work(const Runner *runner)
{
    const Machine *machine = &runner->machine;
    if (runner->must_end || runner->is_touched || runner->n_orders != machine->n_orders)
        return 0;
    gint64 time = machine->is_half_updated ? machine->stream_end : NEVER;
    if (is_running(machine) && runner->frames_unseen < PACER_MAX_FRAMES)
        time = MIN(time, pacer_next_time(&machine->pacer, frame_rate(machine)));
    return time;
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

    if (has_orders)
        obey(machine, wanted, errands);
    gboolean stream_has_ended =
        machine->is_half_updated && g_get_monotonic_time() >= machine->stream_end;
    if (stream_has_ended)
        update(machine);
    /* What was asked for is shown before any more time passes. */
    guint n_frames = has_orders && !machine->is_half_updated && is_running(machine)
                         ? 0
                         : run_frames_due(runner, most_frames);
    if (has_orders || stream_has_ended || n_frames)
        deliver(runner, n_frames);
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
    g_clear_pointer(&runner->shot, shot_free);
    g_clear_pointer(&runner->late, shot_free);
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
    return runner->shot != NULL;
}

Shot *runner_take_shot(Runner *runner, gint64 patience)
{
    gint64 end = g_get_monotonic_time() + patience;
    g_mutex_lock(&runner->lock);
    Shot *late = g_steal_pointer(&runner->late);
    if (late) {
        runner->frames_unseen = 1;
        wake_and_unlock(runner);
        doorbell_ring(runner->bell);
        return late;
    }
    while (runner->orders_in_shot != runner->n_orders &&
           g_cond_wait_until(&runner->delivery, &runner->lock, end))
        continue;
    g_autoptr(Shot) passed = g_steal_pointer(&runner->late);
    Shot *shot = g_steal_pointer(&runner->shot);
    runner->orders_shown = runner->orders_in_shot;
    runner->frames_unseen = 0;
    wake_and_unlock(runner);
    return shot;
}

DriveLog *runner_take_log(Runner *runner)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->lock);
    return g_steal_pointer(&runner->log);
}

gboolean runner_is_behind(const Runner *runner)
{
    return runner->orders_shown != runner->n_orders;
}

gboolean runner_is_elsewhere(const Runner *runner)
{
    return runner->orders_shown < runner->order_of_seek;
}
