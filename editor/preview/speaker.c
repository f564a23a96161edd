#include "editor/preview/speaker.h"

#include "editor/preview/sdl.h"
#include "editor/preview/sound-buffer.h"

#define DEVICE_PAIRS 512
/* The Next's full scale has room for its beeper and DACs, of which the racer uses none. */
#define GAIN 2

struct Speaker {
    gboolean tried;
    SDL_AudioDeviceID device; /* 0 if there is none */
    SoundBuffer buffer;       /* shared with SDL's thread, under the device's lock */
};

static void feed_device(void *buffer, Uint8 *bytes, int size)
{
    gint16 *samples = (gint16 *)bytes;
    gsize n_samples = size / sizeof *samples;
    sound_buffer_pull(buffer, samples, n_samples / 2);
    for (gsize i = 0; i < n_samples; i++)
        samples[i] = CLAMP(samples[i] * GAIN, G_MININT16, G_MAXINT16);
}

void speaker_open(Speaker *speaker)
{
    if (speaker->tried)
        return;
    speaker->tried = TRUE;
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Chicane");
    if (!sdl_start(SDL_INIT_AUDIO))
        return;
    SDL_AudioSpec spec = {
        .freq = NEXT_AUDIO_RATE,
        .format = AUDIO_S16SYS,
        .channels = 2,
        .samples = DEVICE_PAIRS,
        .callback = feed_device,
        .userdata = &speaker->buffer,
    };
    speaker->device = SDL_OpenAudioDevice(NULL, FALSE, &spec, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, FALSE);
    } else {
        g_debug("No sound: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

Speaker *speaker_new(void)
{
    return g_new0(Speaker, 1);
}

void speaker_free(Speaker *speaker)
{
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    g_free(speaker);
}

void speaker_play(Speaker *speaker, const gint16 *samples, gsize n_pairs)
{
    speaker_open(speaker);
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    sound_buffer_push(&speaker->buffer, samples, n_pairs);
    SDL_UnlockAudioDevice(speaker->device);
}
