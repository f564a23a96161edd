/* The title and the ending: a logo over the turning car or a whole picture, and a typed line. */
#pragma once

#include "windows.h"

/* Draws all that stands still, and the text so far as the prompt if the picture leaves it room. */
void showcase_draw(const ScreenPicture *picture);
/* The text so far takes the place of the typed line, a letter a frame. */
void showcase_type(void);
/* With the typed line whole. */
void showcase_show(void);
/* False if the host calls. */
bool showcase_next_frame(void);
