/*
 * A session as an editor plays it: it never leaves the road for a results or title screen, can
 * repeat a stretch, stop on a frame and rewind, and knows what is in the picture that it shows.
 */
#pragma once

#include "export/play/drawn-frame.h"
#include "export/play/drive-log.h"
#include "export/play/session.h"
#include "export/play/xray.h"

typedef struct Playback Playback;

Playback *playback_new(Game *game, NextTiming timing);
void playback_free(Playback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playback, playback_free)

/* Another after a change of timing. */
Session *playback_session(Playback *playback);

/* The picture on the machine's screen. */
const DrawnFrame *playback_drawn_frame(const Playback *playback);
/* In segments from the start line. A stage's run-up and run-off lie outside its lap. */
double playback_position(const Playback *playback);
/* The same, but waiting at a stage's end while the car is beyond it. */
double playback_place_on_lap(const Playback *playback);
/* NULL unless it is asked for, and for the first few frames after that. */
const Xray *playback_xray(const Playback *playback);

const DriveLog *playback_drive_log(const Playback *playback);
/* Whether there is driving to go back in. A seek keeps it, until the car drives on from there. */
gboolean playback_can_rewind(const Playback *playback);
/* Drops that driving and the log, which would mean nothing on another track. */
void playback_forget(Playback *playback);

/* One video frame. */
void playback_run(Playback *playback, NextKeys keys, NextPadButtons pad);
/* Whether frames without input would leave the picture and its X-ray as they are. */
gboolean playback_is_at_rest(const Playback *playback);
/* Whether time is passing in the race, or would be but for a pause. */
gboolean playback_is_under_way(const Playback *playback);

/* Runs on to a picture that has been measured, which takes up to three frames. */
void playback_pause(Playback *playback);
void playback_resume(Playback *playback);
/* While paused, on to the next picture. */
void playback_step(Playback *playback);

/*
 * Costs a moving car no picture, but shows a few frames later. FALSE, doing nothing, for one that
 * stands. Where it can it is only a session_patch(), which leaves the sound whole.
 */
gboolean playback_update_in_passing(Playback *playback, Game *game);
/* Until such an edit has been completed, or a playback_update() has followed. */
gboolean playback_is_half_updated(const Playback *playback);
/* Likewise in passing. */
void playback_complete_update(Playback *playback);

/* The screen shows each of these on return. */

/* With `in_place`, the car goes back to where the picture has it: it is two frames further on. */
void playback_update(Playback *playback, Game *game, gboolean in_place);
void playback_seek(Playback *playback, guint segment);
/* The whole race goes back, by at most REWIND_SECONDS of driving, and the edits since then stay. */
void playback_rewind(Playback *playback, double seconds);
void playback_set_timing(Playback *playback, NextTiming timing);
void playback_show_layers(Playback *playback, NextLayers layers);

void playback_set_autopilot(Playback *playback, gboolean autopilot);
void playback_set_xray(Playback *playback, gboolean xray);
/* A moving car outside the stretch enters it at speed. 0 segments is no loop. */
void playback_set_loop(Playback *playback, guint first_segment, guint n_segments);
