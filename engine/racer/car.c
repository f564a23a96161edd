#include "car.h"

#include "beam.h"
#include "input.h"
#include "road.h"

#define TOP_SPEED 34000u
#define GRASS_SPEED 11000u
#define FULL_LOCK 64
#define MAX_X (VIEW_MAX_OFFSET * 16 - 160)

int8_t car_steering;

/* What a rate for each 20 ms comes to in this video frame. */
static int16_t in_frame(int16_t rate)
{
    return scale_signed(2 * rate, frame_time);
}

/* How far the bend moves the car outwards in 20 ms, in 16ths of a unit. */
static int16_t pull_of(int16_t curve)
{
    return scale_signed(6 * curve, scale_unsigned(car.speed, car.speed));
}

static bool on_grass(void)
{
    int16_t edge = segments[car.segment].width * 26;
    return car.x > edge || car.x < -edge;
}

static void change_speed(uint8_t input)
{
    int16_t change = -40;
    if (input & INPUT_DOWN)
        change = -330;
    else if (input & INPUT_UP)
        change = 30 + (TOP_SPEED - car.speed) / 256;
    if (car.speed > GRASS_SPEED && on_grass())
        change -= 400;
    change = in_frame(change);
    if (change < 0 && car.speed < (uint16_t)-change)
        car.speed = 0;
    else if ((car.speed += change) > TOP_SPEED)
        car.speed = TOP_SPEED;
}

static void steer(uint8_t input)
{
    int8_t wanted = (input & INPUT_RIGHT ? FULL_LOCK : 0) - (input & INPUT_LEFT ? FULL_LOCK : 0);
    if (car_steering < wanted)
        car_steering += 8;
    else if (car_steering > wanted)
        car_steering -= 8;

    uint16_t grip = car.speed < 0x2000 ? car.speed * 8 : UINT16_MAX;
    int16_t sideways = scale_signed(car_steering * 3, grip) - pull_of(segments[car.segment].curve);
    car.x += in_frame(sideways);
    if (car.x > MAX_X)
        car.x = MAX_X;
    else if (car.x < -MAX_X)
        car.x = -MAX_X;
}

void car_stand(uint16_t segment)
{
    car.segment = segment;
    car.fraction = 0;
    car.x = 0;
    car.speed = 0;
    car_steering = 0;
}

void car_drive(uint8_t input)
{
    change_speed(input);
    steer(input);
    uint16_t travelled = 2 * scale_unsigned(car.speed, frame_time);
    car.fraction += travelled;
    if (car.fraction < travelled) {
        car.segment = road_ahead(car.segment, 1);
        if (car.segment == 0)
            control.laps_done++;
    }
}

uint8_t car_autopilot(void)
{
    int16_t pull = pull_of(segments[car.segment].curve);
    int16_t coming = pull_of(segments[road_ahead(car.segment, 10)].curve);
    uint8_t input = INPUT_UP;
    if (pull > 180 || pull < -180 || coming > 200 || coming < -200)
        input = INPUT_DOWN;

    int16_t wanted = pull - car.x / 16;
    int16_t turning = car_steering * 3;
    if (wanted > turning + 24)
        input |= INPUT_RIGHT;
    else if (wanted < turning - 24)
        input |= INPUT_LEFT;
    return input;
}
