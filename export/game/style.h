/* The font and the colours of the panel and the screens. */
#pragma once

#include "engine/track/game-file.h"
#include "export/art/baked.h"
#include "export/game/font.h"

#define N_CHROMES 14
#define N_LIT_SHADES 4
#define N_TEXT_STYLES 3 /* plain, label and value */

typedef struct {
    Font font;
    Colour9 ground, line, lit_line[N_LIT_SHADES];
    Colour9 letters[N_TEXT_STYLES][FONT_SIZE]; /* by row */
    Colour9 chrome[N_CHROMES], chrome_side;
} Style;

void style_init(Style *style);
/* Shades that part in this colour. */
void style_paint(Style *style, GameColour part, Rgb colour);
/* The one colour that stands for that part, as for a colour picker. */
Rgb style_colour(const Style *style, GameColour part);
