#include "export/art/colour.h"

#define FOG_FIRST_STEP 30
#define FOG_AT_LAST_STEP 0.9

double baked_step_scale(int step)
{
    return BAKED_NEAREST_SCALE * exp2(-(double)step / BAKED_STEPS_PER_OCTAVE);
}

static guint narrow(guint8 channel)
{
    return (channel * 7 + 127) / 255;
}

static guint8 widen(guint channel)
{
    return channel << 5 | channel << 2 | channel >> 1;
}

Colour9 colour9_from_rgb(Rgb colour)
{
    return narrow(colour.red) << 6 | narrow(colour.green) << 3 | narrow(colour.blue);
}

Rgb rgb_from_colour9(Colour9 colour)
{
    return (Rgb){widen(colour >> 6 & 7), widen(colour >> 3 & 7), widen(colour & 7)};
}

double fog_amount(double scale)
{
    if (scale <= 0)
        return 1;
    double step = BAKED_STEPS_PER_OCTAVE * log2(BAKED_NEAREST_SCALE / scale);
    double depth = fmax(0, step - FOG_FIRST_STEP) / (BAKED_N_STEPS - 1 - FOG_FIRST_STEP);
    return fmin(1, FOG_AT_LAST_STEP * depth * depth);
}

static guint8 mix(guint8 from, guint8 to, double amount)
{
    return (guint8)lround(from + (to - from) * amount);
}

Rgb colour_mix(Rgb from, Rgb to, double amount)
{
    return (Rgb){mix(from.red, to.red, amount), mix(from.green, to.green, amount),
                 mix(from.blue, to.blue, amount)};
}

Rgb colour_in_fog(Rgb colour, Rgb fog, double scale)
{
    return colour_mix(colour, fog, fog_amount(scale));
}
