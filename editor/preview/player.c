#include "editor/preview/player.h"

#include "editor/preview/gamepads.h"
#include "editor/preview/pacer.h"
#include "editor/preview/speaker.h"

/* The sound lasts this many frames after the car stops, and after the controls are let go: long
 * enough for a crash to die away, and for a countdown to run. */
#define HEARD_AFTER_MOVING 50
#define HEARD_AFTER_TOUCH 250
/* SDL cannot wake the main loop, so a sleeping player looks at the pads this often. */
#define PAD_POLL_MS 80

struct Player {
    Playback *playback;
    GtkWidget *clock;
    PlayerListener listener;
    Keyboard keyboard;
    Gamepads *gamepads;
    Speaker *speaker;
    Pacer pacer;
    guint tick, pad_poll;
    guint frames_to_hear;
    gboolean stopped, silent;
};

/* A pad needs no focus within the window, but it may be in use for another one. */
static NextPadButtons read_pad(Player *player)
{
    NextPadButtons pad = gamepads_read(player->gamepads);
    GtkRoot *root = gtk_widget_get_root(player->clock);
    if (!pad || !root || !gtk_window_is_active(GTK_WINDOW(root)))
        return 0;
    player->listener.pad_touched(player->listener.data);
    return pad;
}

static void run_frame(Player *player, NextMachine *machine, NextPadButtons pad)
{
    NextKeys keys = keyboard_take(&player->keyboard);
    if (keys || pad)
        player->frames_to_hear = HEARD_AFTER_TOUCH;

    gboolean heard = player->frames_to_hear && !player->silent;
    double position = playback_position(player->playback);
    next_machine_set_audio(machine, heard);
    playback_run(player->playback, keys, pad);
    if (heard) {
        gsize n_pairs;
        const gint16 *samples = next_machine_audio(machine, &n_pairs);
        speaker_play(player->speaker, samples, n_pairs);
    }
    next_machine_set_audio(machine, FALSE);

    if (player->frames_to_hear)
        player->frames_to_hear--;
    if (playback_position(player->playback) != position)
        player->frames_to_hear = MAX(player->frames_to_hear, HEARD_AFTER_MOVING);
}

static void fall_asleep(Player *player)
{
    if (player->tick)
        gtk_widget_remove_tick_callback(player->clock, player->tick);
    player->tick = 0;
}

static gboolean on_tick(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Player *player = data;
    NextMachine *machine = session_machine(playback_session(player->playback));
    guint frames = pacer_advance(&player->pacer, gdk_frame_clock_get_frame_time(clock),
                                 next_timing_frame_rate(next_machine_timing(machine)));
    if (frames == 0)
        return G_SOURCE_CONTINUE;
    NextPadButtons pad = read_pad(player);
    while (frames--) {
        next_machine_set_rendering(machine, frames == 0);
        run_frame(player, machine, pad);
    }
    if (playback_is_at_rest(player->playback) && !player->frames_to_hear)
        fall_asleep(player);
    player->listener.ran(player->listener.data);
    return G_SOURCE_CONTINUE;
}

static gboolean poll_pad(gpointer data)
{
    Player *player = data;
    if (!player->tick && read_pad(player))
        player_wake(player);
    return G_SOURCE_CONTINUE;
}

Player *player_new(Playback *playback, GtkWidget *clock, PlayerListener listener)
{
    Player *player = g_new0(Player, 1);
    player->playback = playback;
    player->clock = clock;
    player->listener = listener;
    player->gamepads = gamepads_new();
    player->speaker = speaker_new();
    player->pad_poll = g_timeout_add(PAD_POLL_MS, poll_pad, player);
    return player;
}

void player_free(Player *player)
{
    fall_asleep(player);
    g_source_remove(player->pad_poll);
    gamepads_free(player->gamepads);
    speaker_free(player->speaker);
    g_free(player);
}

Keyboard *player_keyboard(Player *player)
{
    return &player->keyboard;
}

void player_wake(Player *player)
{
    if (player->tick || player->stopped)
        return;
    player->pacer = (Pacer){0};
    player->tick = gtk_widget_add_tick_callback(player->clock, on_tick, player, NULL);
}

gboolean player_is_awake(const Player *player)
{
    return player->tick != 0;
}

void player_set_stopped(Player *player, gboolean stopped)
{
    player->stopped = stopped;
    if (stopped)
        fall_asleep(player);
    else
        player_wake(player);
}

void player_set_silent(Player *player, gboolean silent)
{
    player->silent = silent;
}

void player_hush(Player *player)
{
    player->frames_to_hear = 0;
}
