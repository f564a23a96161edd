/*
 * Runs a Playback in real time on a thread of its own, which sleeps when it can. The main thread
 * says what it wishes and takes the pictures; of either, only the latest counts. It knows no
 * widgets.
 */
#pragma once

#include "editor/preview/keyboard.h"
#include "editor/preview/shot.h"
#include "editor/preview/speaker.h"

typedef struct {
    Game *game;
    NextTiming timing;
    NextLayers layers;
    guint loop_first, loop_length;
    gboolean autopilot, xray, silent;
    gboolean paused;
    gboolean dragged; /* the game comes from a drag, so more will follow */
    gboolean held;    /* time stands, and an edit leaves the car exactly where it is */
} RunnerSettings;

typedef struct Runner Runner;

/* `has_shot` is called from the main loop. Time stands while shots are left untaken. */
Runner *runner_new(const RunnerSettings *settings, void (*has_shot)(gpointer data), gpointer data);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* Each is as the playback's, and leads to a shot; but for settings that change nothing. */
void runner_set(Runner *runner, const RunnerSettings *settings);
void runner_seek(Runner *runner, guint segment);
void runner_step(Runner *runner);
void runner_rewind(Runner *runner, double seconds);
void runner_forget(Runner *runner);

/* As the keyboard's. */
gboolean runner_press(Runner *runner, guint keycode, guint keyval);
void runner_release(Runner *runner, guint keycode);
void runner_release_keys(Runner *runner);
void runner_set_pad(Runner *runner, NextPadButtons pad);
/* It must be open, and outlast the runner. Sound is dropped until there is one. */
void runner_set_speaker(Runner *runner, Speaker *speaker);

gboolean runner_has_shot(Runner *runner);
/*
 * NULL if there is no new one. It first waits, at most so many microseconds, not to be behind.
 * Streamed shots are not waited for. Of those and the autopilot's a few are kept, for the faster
 * display to catch up on.
 */
Shot *runner_take_shot(Runner *runner, gint64 patience);
/* NULL unless it has changed. */
DriveLog *runner_take_log(Runner *runner);
/* Whether the last shot that was taken was streamed. */
gboolean runner_shows_stream(const Runner *runner);
/* Whether anything has been asked for since the last shot that was taken. */
gboolean runner_is_behind(const Runner *runner);
/* Whether that shot is from before a seek. */
gboolean runner_is_elsewhere(const Runner *runner);
