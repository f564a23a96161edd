#include "export/game/style.h"

#include "export/art/colour.h"
#include "export/art/picture.h"

void style_init(Style *style)
{
    /* Octal digits are red, green and blue. */
    *style = (Style){
        .ground = 0001,
        .line = 0013,
        .lit_line = {0400, 0500, 0600, 0500},
        .letters = {{0777, 0777, 0777, 0777, 0667, 0667, 0556},
                    {0467, 0467, 0357, 0357, 0357, 0246, 0246},
                    {0776, 0774, 0770, 0760, 0750, 0740, 0730}},
        .chrome = {0777, 0776, 0775, 0774, 0772, 0770, 0760, 0610, 0720, 0730, 0740, 0750, 0761,
                   0773},
        .chrome_side = 0301,
    };
    font_init(&style->font);
}

/* From -1, black, through the colour itself to 1, white. */
static Colour9 shade(Rgb colour, double light)
{
    guint8 limit = light > 0 ? 255 : 0;
    return picture_opaque_colour(
        colour9_from_rgb(colour_mix(colour, (Rgb){limit, limit, limit}, ABS(light))));
}

static void shade_all(Colour9 *shades, Rgb colour, const double *lights, guint count)
{
    for (guint i = 0; i < count; i++)
        shades[i] = shade(colour, lights[i]);
}

void style_paint(Style *style, GameColour part, Rgb colour)
{
    static const double letter[FONT_SIZE] = {0.45, 0.25, 0, 0, 0, -0.12, -0.22};
    static const double pulse[N_LIT_SHADES] = {-0.2, 0, 0.12, 0};
    static const double chrome[N_CHROMES] = {1,     0.85, 0.7,   0.5,   0.3, 0.15, 0,
                                             -0.55, -0.4, -0.25, -0.12, 0,   0.2,  0.45};
    if (part == GAME_COLOUR_PANEL) {
        style->ground = shade(colour, 0);
        style->line = shade(colour, colour.green < 128 ? 0.14 : -0.14);
    } else if (part == GAME_COLOUR_HIGHLIGHT) {
        shade_all(style->lit_line, colour, pulse, N_LIT_SHADES);
    } else if (part == GAME_COLOUR_LOGO) {
        shade_all(style->chrome, colour, chrome, N_CHROMES);
        style->chrome_side = shade(colour, -0.7);
    } else {
        shade_all(style->letters[part - GAME_COLOUR_TEXT], colour, letter, FONT_SIZE);
    }
}

Rgb style_colour(const Style *style, GameColour part)
{
    return rgb_from_colour9(part == GAME_COLOUR_PANEL       ? style->ground
                            : part == GAME_COLOUR_HIGHLIGHT ? style->lit_line[1]
                            : part == GAME_COLOUR_LOGO
                                ? style->chrome[N_CHROMES / 2 - 1]
                                : style->letters[part - GAME_COLOUR_TEXT][3]);
}
