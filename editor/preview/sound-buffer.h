/*
 * Carries sound from the emulated Next, which makes a frame of it when the display asks, to a
 * device that takes it by another clock. It plays up to half a percent fast or slow to keep just
 * enough in hand, and fades where it runs dry. Samples are pairs, left then right. It does no
 * locking.
 */
#pragma once

#include "engine/next-glib/next-glib.h"

#define SOUND_BUFFER_PAIRS (NEXT_AUDIO_RATE / 4)

/* Starts as all zeros. */
typedef struct {
    gint16 pairs[SOUND_BUFFER_PAIRS][2];
    guint first, count;
    gboolean playing;
    double between;   /* how far past the first pair */
    double hurry;     /* the fraction by which it plays fast */
    double blend;     /* from 0, the last sound dying away, to 1, the buffer's */
    double dying[2];  /* the last sound */
    guint caution;    /* pairs to keep in hand beyond the usual, after running dry */
    guint lowest;     /* count, in the present span of watching it */
    guint span_pairs; /* played in that span */
} SoundBuffer;

void sound_buffer_push(SoundBuffer *buffer, const gint16 *samples, gsize n_pairs);
/* Always fills `samples`, with silence if need be. */
void sound_buffer_pull(SoundBuffer *buffer, gint16 *samples, gsize n_pairs);
