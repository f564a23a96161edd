/* A game pad made by SDL, whose buttons and axes have SDL_GameController's numbers. */
#pragma once

#include <SDL.h>

/* Something must have started SDL's pads already. */
SDL_Joystick *virtual_pad_plug(void);
void virtual_pad_unplug(SDL_Joystick *pad);
