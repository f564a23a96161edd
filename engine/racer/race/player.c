#include "player.h"

#include "../input.h"
#include "../sound/sound.h"
#include "collide.h"
#include "road.h"

/* Speeds here are high bytes, of 2.16 km/h each. */
#define TOP (CAR_TOP_SPEED / 256)
#define LOW_GEAR_TOP 78
#define CHANGE_UP 70
#define CHANGE_DOWN 52
#define GRASS_TOP 40
#define FULL_GRIP 32
#define FASTEST (TOP + 12) /* downhill */

#define BRAKING 380
#define DRAG 45
#define GRASS_DRAG 420
#define SKID_DRAG 22
#define SKID_PULL 140
#define STEERING_STEP 8
#define RECOVERY_STEP 180
#define MAX_X (VIEW_MAX_OFFSET * 16 - 160)

#define car player.place
#define speed_high pace_of(&player)

int8_t player_steering;
bool player_braking, player_skidding, player_on_grass, player_shifts;
uint8_t player_crashed;
uint16_t player_step;
int16_t player_sidestep;

static const SegmentRecord *segment;
static int16_t pull;
static uint8_t idle_revs;

void player_reset(void)
{
    player_steering = 0;
    player_braking = player_skidding = player_on_grass = player_shifts = false;
    player_crashed = 0;
    control.high_gear = speed_high > CHANGE_UP;
    collide_push = 0;
}

static void shift(void)
{
    control.high_gear = !control.high_gear;
    sound_play(SOUND_GEAR);
}

/* The box is automatic until the player first takes it over. */
void player_change_gear(void)
{
    player_shifts = true;
    shift();
}

static int16_t engine_gain(void)
{
    if (!control.high_gear)
        return speed_high >= LOW_GEAR_TOP ? -DRAG : 250 - 2 * speed_high;
    if (speed_high < CHANGE_DOWN)
        return 56 + speed_high;
    return speed_high >= TOP ? 0 : 34 + TOP - speed_high;
}

static void change_speed(uint8_t input)
{
    if (!player_shifts && (control.high_gear ? speed_high < CHANGE_DOWN : speed_high > CHANGE_UP))
        shift();
    player_braking = input & INPUT_DOWN;
    int16_t gain = player_braking ? -BRAKING : input & INPUT_UP ? engine_gain() : -DRAG;
    /* A car at rest stays there on any hill, and a driven one can always crawl up. */
    if (speed_high > 8)
        gain -= segment->rise >> 6;
    if (player_on_grass && speed_high > GRASS_TOP)
        gain -= GRASS_DRAG;
    if (player_skidding)
        gain -= SKID_DRAG;

    if (gain < 0 && car.speed < (uint16_t)-gain)
        car.speed = 0;
    else if (gain < 0 || speed_high < FASTEST)
        car.speed += gain;
}

static void steer(int8_t wanted)
{
    int8_t turn = wanted - player_steering;
    if (wanted > player_steering)
        player_steering += (uint8_t)turn > STEERING_STEP ? STEERING_STEP : turn;
    else
        player_steering += (uint8_t)-turn > STEERING_STEP ? -STEERING_STEP : turn;

    player_sidestep = player_steering * (CAR_FULL_LOCK / FULL_LOCK);
    if (speed_high < FULL_GRIP)
        player_sidestep = scale_signed(player_sidestep, car.speed * (256 / FULL_GRIP));
    player_skidding = pull > SKID_PULL
                          ? player_steering > FULL_LOCK - STEERING_STEP
                          : pull < -SKID_PULL && player_steering < STEERING_STEP - FULL_LOCK;
    player_sidestep -= pull;
}

/* It spins to a halt, and is then slid back to the road. */
static void recover(int16_t edge)
{
    player_crashed--;
    car.speed -= car.speed >> 2;
    player_steering = player_crashed < 24 ? 0 : player_crashed & 4 ? FULL_LOCK : -FULL_LOCK;
    player_braking = true;
    player_skidding = false;
    edge -= 100 * 16;
    player_sidestep = car.x > edge ? -RECOVERY_STEP : car.x < -edge ? RECOVERY_STEP : 0;
}

static void feel_road(void)
{
    segment = road_segment(car.segment);
    pull = scale_signed(CAR_PULL * segment->curve, scale_unsigned(car.speed, car.speed));
}

static void move(uint8_t input, int8_t steering)
{
    int16_t edge = segment->width * 26;
    player_on_grass = car.x > edge || car.x < -edge;
    if (player_crashed) {
        recover(edge);
    } else {
        change_speed(input);
        steer(steering);
    }
    collide_with_cars();
    player_sidestep += collide_push;
    int16_t x = car.x + player_sidestep;
    if (x > MAX_X || x < -MAX_X)
        player_sidestep = 0;
    else
        car.x = x;
    player_step = car.speed;
    if (car_advance(&player) && !player_crashed)
        collide_with_scenery();
}

void player_drive(uint8_t input)
{
    feel_road();
    move(input, (input & INPUT_RIGHT ? FULL_LOCK : 0) - (input & INPUT_LEFT ? FULL_LOCK : 0));
}

void player_drive_itself(void)
{
    feel_road();
    uint8_t most = road_guide(car.segment)->speed;
    if (most > player.cap)
        most = player.cap;
    uint8_t input = speed_high > most ? INPUT_DOWN : speed_high < most ? INPUT_UP : 0;
    /* Held up at rest, it must roll to be able to steer round. */
    if (speed_high < 6)
        input = INPUT_UP;

    int16_t off_target = (player.target << 8) - car.x;
    int16_t lock = scale_signed(pull + (off_target >> 4), 65536 * FULL_LOCK / CAR_FULL_LOCK);
    move(input, lock > FULL_LOCK ? FULL_LOCK : lock < -FULL_LOCK ? -FULL_LOCK : lock);
}

void player_sound(bool revving)
{
    if (revving && idle_revs < 200)
        idle_revs += 8;
    else if (idle_revs)
        idle_revs -= 4;
    uint16_t revs = control.high_gear ? speed_high + (speed_high >> 1) : 3 * speed_high;
    sound_revs = revs > UINT8_MAX ? UINT8_MAX : revs > idle_revs ? revs : idle_revs;
    sound_held = SOUND_ENGINE;
    if (player_on_grass && speed_high)
        sound_held |= SOUND_GRASS;
    else if (player_skidding)
        sound_held |= SOUND_SKID;
}
