/* Sets the sound going. */
#include "../beam.h"
#include "private.h"

/* An audition has no game round it, so this never returns. */
void sound_start(void)
{
    if (!music_is_audition())
        return;
    beam_start();
    sound_music(MUSIC_TITLE);
    for (;;) {
        uint8_t frames = beam_wait();
        mark(MARK_SOUND);
        sound_advance_music(frames);
        mark(MARK_GAME);
    }
}
