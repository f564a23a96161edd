/* The instruments below the view. */
#pragma once

#include "../system.h"

#define PAUSE_RESUME 0
#define PAUSE_RESTART 1
#define PAUSE_QUIT 2

/* For a new race. */
void panel_reset(void);
/* After bank 5 has been loaded afresh. */
void panel_forget(void);
void panel_tick(void);
/* The lap's clock may become the best time, and starts again if the race goes on. */
void panel_new_lap(bool is_best, bool racing_on);
/* Up to twelve letters, for two seconds. */
void panel_say(const char *text);
/* Only while the beam is elsewhere. `choice` counts while paused. Uses windows 0, 1 and 3. */
void panel_draw(uint8_t choice);
