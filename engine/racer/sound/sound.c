/* Sets the chips up. */
#include "private.h"

void sound_start(void)
{
    engine_chip.mixer = TONES_ONLY;
    sound_frame(0);
}
