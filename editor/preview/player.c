#include "editor/preview/player.h"

#include "editor/preview/gamepads.h"

/* SDL cannot wake the main loop, so the pads are looked at this often while no pictures come. */
#define PAD_POLL_MS 80
/* How long a refresh waits for the machine to show an edit, which else takes another refresh. */
#define PATIENCE (8 * G_TIME_SPAN_MILLISECOND)

struct Player {
    Runner *runner;
    GtkWidget *clock;
    PlayerListener listener;
    Gamepads *gamepads;
    Speaker *speaker;
    guint tick, pad_poll;
};

/* A pad needs no focus within the window, but it may be in use for another one. */
static gboolean read_pad(gpointer data)
{
    Player *player = data;
    NextPadButtons pad = gamepads_read(player->gamepads);
    GtkRoot *root = gtk_widget_get_root(player->clock);
    if (!root || !gtk_window_is_active(GTK_WINDOW(root)))
        pad = 0;
    if (pad)
        player->listener.pad_touched(player->listener.data);
    runner_set_pad(player->runner, pad);
    return G_SOURCE_CONTINUE;
}

static void show_shot(Player *player, gint64 patience)
{
    Shot *shot = runner_take_shot(player->runner, patience);
    if (!shot)
        return;
    if (shot->is_heard) {
        speaker_open(player->speaker);
        runner_set_speaker(player->runner, player->speaker);
    }
    player->listener.show(player->listener.data, shot);
}

/* A window that is hidden has no refreshes, and so its game stands still. */
static gboolean on_tick(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                        gpointer data)
{
    Player *player = data;
    show_shot(player, PATIENCE);
    read_pad(player);
    /* Only an unbroken animation makes up for a late refresh, and a drag needs nearly all of them.
     */
    if (!runner_shows_stream(player->runner))
        player->tick = 0;
    return player->tick != 0;
}

static void ask_for_refresh(Player *player)
{
    if (!player->tick)
        player->tick = gtk_widget_add_tick_callback(player->clock, on_tick, player, NULL);
}

static void on_shot(gpointer data)
{
    Player *player = data;
    if (runner_has_shot(player->runner))
        ask_for_refresh(player);
}

Player *player_new(const RunnerSettings *settings, GtkWidget *clock, PlayerListener listener)
{
    Player *player = g_new0(Player, 1);
    player->runner = runner_new(settings, on_shot, player);
    player->clock = clock;
    player->listener = listener;
    player->gamepads = gamepads_new();
    player->speaker = speaker_new();
    player->pad_poll = g_timeout_add(PAD_POLL_MS, read_pad, player);
    return player;
}

void player_free(Player *player)
{
    if (player->tick)
        gtk_widget_remove_tick_callback(player->clock, player->tick);
    g_source_remove(player->pad_poll);
    runner_free(player->runner);
    gamepads_free(player->gamepads);
    speaker_free(player->speaker);
    g_free(player);
}

Runner *player_runner(Player *player)
{
    return player->runner;
}

void player_expect_shot(Player *player)
{
    if (runner_is_behind(player->runner))
        ask_for_refresh(player);
}

void player_await_shot(Player *player)
{
    show_shot(player, G_TIME_SPAN_HOUR);
}
