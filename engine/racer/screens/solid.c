#include "solid.h"

#include <string.h>

#include "canvas.h"
#include "pace.h"

#define pose (*(CarPose *)(WORK_WINDOW + WORK_POSE))
#define model screen_data.car
#define CORNERS 8

/* points.s */
int16_t signed_product(int8_t a, int8_t b);
int16_t dot_product(const int8_t *a, const int8_t *b);
void points_run(const uint8_t *program);
void points_project(uint8_t centre_row);
bool points_run_clockwise(const uint8_t *corners);
uint16_t points_depth(const uint8_t *corners);
void sort_in_face(uint8_t face, uint16_t depth);

static int8_t x, y, z;
static int8_t sun[3];

static int8_t scale_down(int16_t product)
{
    return (uint16_t)(product + 64) * 2 >> 8;
}

/* Turns `a` and z about the third axis, and gives the new `a`. */
static int8_t rotate(int8_t a, uint8_t angle)
{
    int8_t sine = screen_data.sines[angle], cosine = screen_data.sines[(uint8_t)(angle + 64)];
    int8_t turned = scale_down(signed_product(a, cosine) + signed_product(z, sine));
    z = scale_down(signed_product(z, cosine) - signed_product(a, sine));
    return turned;
}

static void turn_corner(uint8_t corner)
{
    z = -model.half_box[2];
    x = rotate(corner == 0 ? -model.half_box[0] : model.half_box[0], pose.turn);
    y = rotate(corner == 2 ? -model.half_box[1] : model.half_box[1], CAR_TILT);
    pose.x[corner] = x + CAR_BIAS;
    pose.y[corner] = y + CAR_BIAS;
    pose.z[corner] = z + CAR_BIAS;
}

/* Negating a biased byte negates what it stands for. */
static void complete_cube(uint8_t *axis)
{
    axis[3] = axis[0] - axis[1] + axis[2];
    for (uint8_t corner = 0; corner < 4; corner++)
        axis[4 + corner] = -axis[corner ^ 2];
    memset(axis + CORNERS, CAR_BIAS, CAR_POINTS - CORNERS);
}

void solid_turn(uint8_t turn)
{
    pose.turn = turn;
    for (uint8_t corner = 0; corner < 3; corner++)
        turn_corner(corner);
    complete_cube(pose.x);
    complete_cube(pose.y);
    complete_cube(pose.z);
    points_run(model.program);
    points_project(model.centre_row);

    pose.n_visible = 0;
    const CarFace *face = model.faces;
    for (uint8_t i = 0; i < model.n_faces; i++, face++) {
        if (points_run_clockwise(&face->n_corners))
            sort_in_face(i, i < model.n_decals ? 0 : points_depth(&face->n_corners));
    }

    /* Turning the sun backwards saves turning every face's normal. */
    z = model.sun[2];
    sun[0] = rotate(model.sun[0], -turn);
    sun[1] = model.sun[1];
    sun[2] = z;
}

static void draw_face(const CarFace *face)
{
    uint8_t light = (dot_product(face->normal, sun) + 128 * 128) >> 8;
    brush_ink = face->inks[light / (uint8_t)(128 / CAR_LIGHT_LEVELS)];
    canvas_polygon(&face->n_corners);
}

void solid_draw(void)
{
    static const uint8_t floor_of_cube[] = {4, 7, 6, 2, 3};
    brush_ink = INK_SHADOW;
    canvas_polygon(floor_of_cube);
    for (uint8_t i = 0; i < pose.n_visible; i++) {
        draw_face(model.faces + pose.order[i]);
        if (i % 8 == 7)
            pace_keep();
    }
}
