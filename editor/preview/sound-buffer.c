#include "editor/preview/sound-buffer.h"

#include <math.h>

#define MILLISECONDS(n) ((n)*NEXT_AUDIO_RATE / 1000)

enum {
    RESERVE = MILLISECONDS(8), /* what should be left at the emptiest moments */
    SWING = MILLISECONDS(48),  /* a frame, its wait for a refresh, and the device's bite */
    CAUTION_STEP = MILLISECONDS(8),
    MOST_CAUTION = MILLISECONDS(64),
    CAUTION_LOST = 8, /* pairs in each span */
    SPAN = MILLISECONDS(500),
    CORRECTION = MILLISECONDS(4000), /* the time over which to make up a difference */
    FADE = MILLISECONDS(4),
};

#define MOST_HURRY 0.005 /* nine cents of pitch */

static void discard(SoundBuffer *buffer, guint n_pairs)
{
    buffer->first = (buffer->first + n_pairs) % SOUND_BUFFER_PAIRS;
    buffer->count -= n_pairs;
}

static double level(const SoundBuffer *buffer, guint side)
{
    double fading = buffer->dying[side] * (1 - buffer->blend);
    if (!buffer->playing)
        return fading;
    double from = buffer->pairs[buffer->first][side];
    double to = buffer->pairs[(buffer->first + 1) % SOUND_BUFFER_PAIRS][side];
    return fading + buffer->blend * (from + (to - from) * buffer->between);
}

/* Fades from the present level, since a jump would click. */
static void set_playing(SoundBuffer *buffer, gboolean playing)
{
    for (guint side = 0; side < 2; side++)
        buffer->dying[side] = level(buffer, side);
    buffer->blend = 0;
    buffer->playing = playing;
}

void sound_buffer_push(SoundBuffer *buffer, const gint16 *samples, gsize n_pairs)
{
    for (; n_pairs; n_pairs--, samples += 2) {
        if (buffer->count == SOUND_BUFFER_PAIRS) { /* the device has stalled */
            set_playing(buffer, FALSE);
            discard(buffer, 1);
        }
        gint16 *pair = buffer->pairs[(buffer->first + buffer->count++) % SOUND_BUFFER_PAIRS];
        pair[0] = samples[0];
        pair[1] = samples[1];
    }
}

static void start_if_ready(SoundBuffer *buffer)
{
    guint wanted = RESERVE + SWING + buffer->caution;
    if (buffer->count < wanted)
        return;
    discard(buffer, buffer->count - wanted); /* what piled up in a stall would stay as delay */
    set_playing(buffer, TRUE);
    buffer->lowest = buffer->count;
    buffer->span_pairs = 0;
}

static void advance(SoundBuffer *buffer)
{
    buffer->between += 1 + buffer->hurry;
    guint whole = (guint)buffer->between;
    if (buffer->count < whole + 2) {
        buffer->between = 0;
        set_playing(buffer, FALSE);
        buffer->count = 0;
        buffer->caution = MIN(buffer->caution + CAUTION_STEP, MOST_CAUTION);
        return;
    }
    buffer->between -= whole;
    discard(buffer, whole);
}

static void adjust_pace(SoundBuffer *buffer)
{
    buffer->lowest = MIN(buffer->lowest, buffer->count);
    if (++buffer->span_pairs < SPAN)
        return;
    double spare = (double)buffer->lowest - RESERVE - buffer->caution;
    buffer->hurry = CLAMP(spare / CORRECTION, -MOST_HURRY, MOST_HURRY);
    buffer->caution -= MIN(buffer->caution, CAUTION_LOST);
    buffer->lowest = buffer->count;
    buffer->span_pairs = 0;
}

void sound_buffer_pull(SoundBuffer *buffer, gint16 *samples, gsize n_pairs)
{
    if (!buffer->playing)
        start_if_ready(buffer);
    for (; n_pairs; n_pairs--) {
        for (guint side = 0; side < 2; side++)
            *samples++ = (gint16)lrint(level(buffer, side));
        buffer->blend = MIN(buffer->blend + 1.0 / FADE, 1);
        if (buffer->playing) {
            advance(buffer);
            adjust_pace(buffer);
        }
    }
}
