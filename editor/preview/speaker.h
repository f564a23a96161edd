/* The PC's sound output. It opens at the first sound; without a device, sound is dropped. */
#pragma once

#include <glib.h>

typedef struct Speaker Speaker;

Speaker *speaker_new(void);
void speaker_free(Speaker *speaker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Speaker, speaker_free)

/* On the main thread, after which any one thread may play. It does nothing the second time. */
void speaker_open(Speaker *speaker);
/* Takes what next_machine_audio() gives. It falls silent when it is given no more. */
void speaker_play(Speaker *speaker, const gint16 *samples, gsize n_pairs);
