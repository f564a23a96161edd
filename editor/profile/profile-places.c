/* The band of surroundings: the sky, and under it the road from above between its two grounds. */
#include "editor/profile/profile-drawing.h"
#include "editor/widgets/surroundings-look.h"

#include <math.h>

/* In pixels */
#define SKY_HEIGHT 6
#define STRIP_HEIGHT 4
#define WEATHER_PITCH 5

static const Rgb rain = {40, 110, 235}, snow = {255, 255, 255};

static void paint_box(const ProfilePen *pen, Rgb colour, double left, int top, double right,
                      int height)
{
    cairo_set_source_rgb(pen->cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
    profile_pen_box(pen, left, top, right, top + height);
}

/* Streaks for rain, and dots for snow. */
static void draw_weather(const ProfilePen *pen, Weather weather, int left, int top, int right)
{
    for (int x = (left + WEATHER_PITCH - 1) / WEATHER_PITCH * WEATHER_PITCH; x < right;
         x += WEATHER_PITCH) {
        int stagger = x / WEATHER_PITCH % 2;
        if (weather == WEATHER_RAIN)
            paint_box(pen, rain, x, top + 2 * stagger, x + 1, 4);
        else if (weather == WEATHER_SNOW)
            paint_box(pen, snow, x, top + 1 + 2 * stagger, x + 2, 2);
    }
}

static void draw_place(const ProfilePen *pen, const Surroundings *place, int left, int right)
{
    const Theme *theme = pen->layout->theme;
    int top = pen->layout->top[BAND_PLACE] + 1;
    Rgb overhead = overhead_colour(place);
    paint_box(pen, overhead, left, top, right, SKY_HEIGHT);
    if (!place->tunnel)
        draw_weather(pen, place->weather, left, top, right);
    const Rgb strips[] = {place->tunnel ? overhead : ground_named(theme, place->left).light,
                          paving_colour(place->paving),
                          place->tunnel ? overhead : ground_named(theme, place->right).light};
    for (int i = 0; i < (int)G_N_ELEMENTS(strips); i++)
        paint_box(pen, strips[i], left, top + SKY_HEIGHT + i * STRIP_HEIGHT, right, STRIP_HEIGHT);
}

void profile_draw_places(const ProfilePen *pen)
{
    const ProfileLayout *layout = pen->layout;
    for (guint i = 0, start = 0; i < layout->track->sections->len; i++) {
        const Surroundings *place = &layout->lap->segments[start].surroundings;
        double left = fmax(round(profile_x(layout, start)), PROFILE_GUTTER);
        start += track_section(layout->track, i)->length;
        double right = fmin(round(profile_x(layout, start)), layout->width);
        if (right > left)
            draw_place(pen, place, (int)left, (int)right);
    }
}
