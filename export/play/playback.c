#include "export/play/playback.h"

#include <math.h>

#include "export/game/aprons.h"
#include "export/play/rewind.h"
#include "export/play/session-moment.h"

/* A picture is begun, put up and shown in three successive frames. */
#define PIPELINE 3
/* The two row caches then hold the picture, and a measure of that has come through. */
#define FRAMES_TO_SETTLE (2 * PIPELINE)
/* Long enough to read FINISH or TIME UP, and over before the results. */
#define FRAMES_AFTER_RACE 100
/* A car left standing for this long has its race put away, since the clock would run for ever. */
#define FRAMES_TO_PARK 250

typedef struct {
    guint64 cycle; /* when it was put up */
    DrawnFrame drawn;
    XrayWork work;
    gboolean measured;
} Picture;

struct Playback {
    Session *session;
    Game *incoming;      /* to be taken up after the picture that is being drawn */
    gboolean must_hold;  /* the racer must be stopped for it */
    gboolean is_patched; /* since it last was */
    NextLayers layers;
    guint loop_first, loop_length;
    gboolean paused, xray_wanted;
    guint frames_standing, frames_after_race;
    DriveLog *log;
    Rewind rewind;
    gboolean has_jumped; /* since it last drove */

    Picture pictures[2];
    guint newest;
    const Picture *shown;
    gboolean measuring;
    guint presents_measured;
    XrayMeter meter;
    Xray xray;
    NextSnapshot *before_frame; /* while paused, to draw the same frame with other layers */
};

static NextMachine *machine_of(const Playback *playback)
{
    return session_machine(playback->session);
}

static void on_mark(guint8 mark, guint64 cycle, gpointer data)
{
    Playback *playback = data;
    playback->newest ^= mark == MARK_PRESENT;
    Picture *picture = &playback->pictures[playback->newest];
    if (mark == MARK_PRESENT) {
        picture->cycle = cycle;
        picture->measured = playback->measuring && playback->presents_measured++ > 0;
        g_autoptr(Game) incoming =
            playback->must_hold ? NULL : g_steal_pointer(&playback->incoming);
        if (incoming)
            session_patch(playback->session, incoming);
        playback->is_patched |= incoming != NULL;
    }
    /* The sound comes straight after the sprites' upload. */
    if (mark == MARK_SOUND)
        drawn_frame_take(&picture->drawn, machine_of(playback));
    if (playback->measuring)
        xray_meter_mark(&playback->meter, machine_of(playback), mark, cycle, &picture->work);
}

static void on_copper_write(const NextCopperWrite *write, gpointer data)
{
    xray_meter_copper(&((Playback *)data)->meter, write);
}

static void on_sprite_line(const NextSpriteLine *line, gpointer data)
{
    Playback *playback = data;
    xray_meter_sprites(&playback->meter, line, playback->xray.lines);
}

static void observe(Playback *playback)
{
    gboolean measuring = playback->paused || playback->xray_wanted;
    if (measuring != playback->measuring) {
        playback->presents_measured = 0;
        playback->pictures[0].measured = playback->pictures[1].measured = FALSE;
    }
    playback->measuring = measuring;
    next_machine_set_observer(machine_of(playback),
                              &(NextObserver){on_mark, measuring ? on_copper_write : NULL,
                                              measuring ? on_sprite_line : NULL, playback});
}

/* A picture that went up below the view of the frame just run is not on the screen yet. */
static void find_shown(Playback *playback)
{
    const NextMachine *machine = machine_of(playback);
    guint frame_cycles = next_timing_frame_cycles(next_machine_timing(machine));
    guint64 age = next_machine_cycles(machine) - playback->pictures[playback->newest].cycle;
    playback->shown = &playback->pictures[playback->newest ^ (age < frame_cycles / 2)];
    playback->xray.work = playback->shown->work;
    playback->xray.frame_cycles = frame_cycles;
}

static void after_redraw(Playback *playback)
{
    g_clear_pointer(&playback->before_frame, next_snapshot_free);
    playback->frames_standing = playback->frames_after_race = 0;
    find_shown(playback);
}

static void restart(Playback *playback, CarPlace car)
{
    session_restart(playback->session, &car);
    after_redraw(playback);
}

static void boot(Playback *playback, Game *game, NextTiming timing, CarPlace car)
{
    g_autoptr(Session) old = playback->session;
    rewind_clear(&playback->rewind);
    playback->session = session_new(game, timing);
    if (old)
        session_set_autopilot(playback->session, session_control(old)->autopilot);
    next_machine_show_layers(machine_of(playback), playback->layers);
    playback->measuring = FALSE;
    observe(playback);
    restart(playback, car);
}

Playback *playback_new(Game *game, NextTiming timing)
{
    Playback *playback = g_new0(Playback, 1);
    playback->layers = NEXT_LAYERS_ALL;
    playback->log = drive_log_new();
    boot(playback, game, timing, (CarPlace){0});
    return playback;
}

void playback_free(Playback *playback)
{
    g_clear_pointer(&playback->before_frame, next_snapshot_free);
    g_clear_pointer(&playback->incoming, game_unref);
    rewind_clear(&playback->rewind);
    drive_log_free(playback->log);
    session_free(playback->session);
    g_free(playback);
}

Session *playback_session(Playback *playback)
{
    return playback->session;
}

const DrawnFrame *playback_drawn_frame(const Playback *playback)
{
    return &playback->shown->drawn;
}

double playback_position(const Playback *playback)
{
    const CarPlace *eye = &playback_drawn_frame(playback)->eye;
    return eye->segment + eye->fraction / 65536.0;
}

double playback_place_on_lap(const Playback *playback)
{
    double end = nextafter(game_lap(session_game(playback->session))->n_segments, 0);
    return CLAMP(playback_position(playback), 0, end);
}

const Xray *playback_xray(const Playback *playback)
{
    return playback->xray_wanted && playback->shown->measured ? &playback->xray : NULL;
}

const DriveLog *playback_drive_log(const Playback *playback)
{
    return playback->log;
}

gboolean playback_can_rewind(const Playback *playback)
{
    return playback->rewind.moments.length > 0;
}

void playback_forget(Playback *playback)
{
    rewind_clear(&playback->rewind);
    g_autoptr(DriveLog) old = playback->log;
    playback->log = drive_log_new();
    playback->log->n_changes = old->n_changes + 1;
}

static void note_driving(Playback *playback)
{
    const Control *control = session_control(playback->session);
    drive_log_note(playback->log, control, session_outline(playback->session));
    if (playback->paused || control->paused || control->state != STATE_RACING ||
        !control->cars->place.speed)
        return;
    if (playback->has_jumped)
        rewind_clear(&playback->rewind);
    playback->has_jumped = FALSE;
    rewind_note(&playback->rewind, playback->session, playback->log);
}

static void stay_on_the_road(Playback *playback)
{
    const Control *control = session_control(playback->session);
    const Lap *lap = game_lap(session_game(playback->session));
    CarPlace car = control->cars->place;
    guint loop_first = playback->loop_first % lap->n_segments;
    guint into_loop = (car.segment + lap->n_segments - loop_first) % lap->n_segments;
    gboolean on_apron = segment_driven(lap, car.segment) < 0;
    playback->frames_after_race += control->state >= STATE_FINISHED;

    if (playback->loop_length && car.speed && (on_apron || into_loop >= playback->loop_length))
        restart(playback, session_flying_start(playback->session, loop_first));
    else if (car.segment >= (int)lap->n_segments && playback->frames_after_race > FRAMES_AFTER_RACE)
        restart(playback, (CarPlace){0});
    else if (control->state < STATE_WAITING || playback->frames_after_race > FRAMES_AFTER_RACE ||
             (playback->frames_standing > FRAMES_TO_PARK && control->state == STATE_RACING))
        restart(playback, car);
}

/* After a redraw the same picture is still in the pipeline. */
static gboolean has_moved_on(const Playback *playback, guint ticks, double position)
{
    return playback_drawn_frame(playback)->ticks != ticks ||
           playback_position(playback) != position;
}

/*
 * The pictures that the racer drew before it stopped are shown in their own time. The frames that
 * it then needs to come to a new one all count as this one.
 */
static void run_frame(Playback *playback)
{
    guint n_frames = 1;
    if (playback->must_hold && session_ask_to_hold(playback->session) &&
        playback->shown == &playback->pictures[playback->newest]) {
        g_autoptr(Game) incoming = game_ref(playback->incoming);
        playback_update(playback, incoming, FALSE);
        n_frames = PIPELINE;
    }
    guint ticks = playback_drawn_frame(playback)->ticks;
    double position = playback_position(playback);
    do {
        next_machine_run_frame(machine_of(playback));
        find_shown(playback);
    } while (--n_frames > 0 && !has_moved_on(playback, ticks, position));
}

void playback_run(Playback *playback, NextKeys keys, NextPadButtons pad)
{
    NextMachine *machine = machine_of(playback);
    next_machine_set_keys(machine, keys);
    next_machine_set_pad(machine, 0, pad);
    g_clear_pointer(&playback->before_frame, next_snapshot_free);
    if (playback->paused)
        playback->before_frame = next_machine_snapshot(machine);
    run_frame(playback);
    note_driving(playback);

    const Control *control = session_control(playback->session);
    gboolean driven = control->autopilot || control->cars->place.speed;
    gboolean standing = !keys && !pad && (control->paused || !driven);
    playback->frames_standing = standing ? playback->frames_standing + 1 : 0;
    stay_on_the_road(playback);
}

gboolean playback_is_under_way(const Playback *playback)
{
    const Control *control = session_control(playback->session);
    return !control->paused &&
           (control->state != STATE_WAITING || control->autopilot || control->cars->place.speed);
}

gboolean playback_is_at_rest(const Playback *playback)
{
    return playback->frames_standing >= FRAMES_TO_SETTLE && !playback_is_under_way(playback);
}

void playback_pause(Playback *playback)
{
    playback->paused = TRUE;
    observe(playback);
    guint frames = 0;
    do
        playback_run(playback, 0, 0);
    while (!playback->shown->measured && ++frames < 2 * PIPELINE);
}

void playback_resume(Playback *playback)
{
    playback->paused = FALSE;
    observe(playback);
}

void playback_step(Playback *playback)
{
    guint ticks = playback_drawn_frame(playback)->ticks;
    double position = playback_position(playback);
    for (guint frame = 0; frame < PIPELINE; frame++) {
        playback_run(playback, 0, 0);
        if (has_moved_on(playback, ticks, position))
            break;
    }
}

gboolean playback_update_in_passing(Playback *playback, Game *game)
{
    if (playback->paused || !playback_is_under_way(playback))
        return FALSE;
    g_clear_pointer(&playback->incoming, game_unref);
    playback->incoming = game_ref(game);
    playback->must_hold = playback->must_hold || !session_can_patch(playback->session, game);
    return TRUE;
}

gboolean playback_is_half_updated(const Playback *playback)
{
    return playback->incoming || playback->is_patched;
}

void playback_complete_update(Playback *playback)
{
    if (playback->is_patched && !playback->incoming)
        playback->incoming = game_ref(session_game(playback->session));
    playback->must_hold = playback->incoming != NULL;
}

void playback_update(Playback *playback, Game *game, gboolean in_place)
{
    g_clear_pointer(&playback->incoming, game_unref);
    playback->must_hold = playback->is_patched = FALSE;
    CarPlace eye = playback_drawn_frame(playback)->eye;
    /* Going back over the line would count the lap twice. */
    in_place = in_place && eye.segment <= session_control(playback->session)->cars->place.segment;
    session_carry_on(playback->session, game, in_place ? &eye : NULL);
    after_redraw(playback);
}

void playback_seek(Playback *playback, guint segment)
{
    session_seek(playback->session, segment);
    playback->has_jumped = TRUE;
    after_redraw(playback);
}

void playback_rewind(Playback *playback, double seconds)
{
    if (!playback_can_rewind(playback))
        return;
    g_autoptr(Game) incoming = g_steal_pointer(&playback->incoming);
    if (incoming)
        playback_update(playback, incoming, FALSE);
    rewind_go_back(&playback->rewind, seconds, playback->session, playback->log);
    playback->has_jumped = FALSE;
    after_redraw(playback);
}

void playback_set_timing(Playback *playback, NextTiming timing)
{
    if (timing != next_machine_timing(machine_of(playback)))
        boot(playback, session_game(playback->session), timing,
             playback_drawn_frame(playback)->eye);
}

void playback_show_layers(Playback *playback, NextLayers layers)
{
    NextMachine *machine = machine_of(playback);
    playback->layers = layers;
    next_machine_show_layers(machine, layers);
    if (!playback->before_frame) {
        playback_update(playback, session_game(playback->session), TRUE);
        return;
    }
    next_machine_restore(machine, playback->before_frame);
    next_machine_set_observer(machine, NULL);
    next_machine_run_frame(machine);
    observe(playback);
}

void playback_set_autopilot(Playback *playback, gboolean autopilot)
{
    if (autopilot != session_control(playback->session)->autopilot)
        g_clear_pointer(&playback->before_frame, next_snapshot_free);
    session_set_autopilot(playback->session, autopilot);
}

void playback_set_xray(Playback *playback, gboolean xray)
{
    playback->xray_wanted = xray;
    playback->frames_standing = 0;
    observe(playback);
}

void playback_set_loop(Playback *playback, guint first_segment, guint n_segments)
{
    playback->loop_first = first_segment;
    playback->loop_length = n_segments;
}
