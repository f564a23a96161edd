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

/* One unsigned comparison in place of two signed ones. */
#define is_beyond(value, limit) ((uint16_t)((value) + (limit)) > (uint16_t)(2 * (limit)))

#define car player.place
#define speed_high pace_of(&player)

int8_t player_steering;
bool player_braking, player_skidding, player_on_grass, player_shifts;
uint8_t player_crashed;
uint16_t player_step;
int16_t player_sidestep;

/* Statics, since SDCC reaches them several times faster than locals. */
static const SegmentRecord *segment;
static int16_t pull, edge;
static uint8_t pedals; /* of INPUT_ */
static int8_t wheel;   /* the steering that is asked for */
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

static void choose_gear(void)
{
    if (control.high_gear) {
        if (speed_high < CHANGE_DOWN)
            shift();
    } else if (speed_high > CHANGE_UP) {
        shift();
    }
}

static void change_speed(void)
{
    if (!player_shifts)
        choose_gear();
    int16_t gain = -DRAG;
    player_braking = false;
    if (pedals & INPUT_DOWN) {
        player_braking = true;
        gain = -BRAKING;
    } else if (pedals & INPUT_UP) {
        gain = engine_gain();
    }
    /* A car at rest stays there on any hill, and a driven one can always crawl up. */
    if (speed_high > 8)
        gain -= segment->rise >> 6;
    if (player_on_grass && speed_high > GRASS_TOP)
        gain -= GRASS_DRAG;
    if (player_skidding)
        gain -= SKID_DRAG;

    uint16_t speed = car.speed + gain;
    if (gain < 0)
        car.speed = speed > car.speed ? 0 : speed;
    else if (speed_high < FASTEST)
        car.speed = speed;
}

static void steer(void)
{
    /* From full left lock. */
    uint8_t now = player_steering + FULL_LOCK, wanted = wheel + FULL_LOCK;
    if (wanted > (uint8_t)(now + STEERING_STEP))
        now += STEERING_STEP;
    else if ((uint8_t)(wanted + STEERING_STEP) < now)
        now -= STEERING_STEP;
    else
        now = wanted;
    player_steering = now - FULL_LOCK;

    player_skidding = false;
    if (now > 2 * FULL_LOCK - STEERING_STEP)
        player_skidding = pull > SKID_PULL;
    else if (now < STEERING_STEP)
        player_skidding = pull < -SKID_PULL;

    int16_t step = player_steering * (CAR_FULL_LOCK / FULL_LOCK);
    if (speed_high < FULL_GRIP)
        step = scale_signed(step, car.speed * (256 / FULL_GRIP));
    player_sidestep = step - pull;
}

/* It spins to a halt, and is then slid back to the road. */
static void recover(void)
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
    edge = segment->width * (uint8_t)26;
    pull = segment->curve;
    if (pull)
        pull = scale_signed(CAR_PULL * pull, scale_unsigned(car.speed, car.speed));
}

static void move(void)
{
    player_on_grass = is_beyond(car.x, edge);
    if (player_crashed) {
        recover();
    } else {
        change_speed();
        steer();
    }
    collide_with_cars();
    if (collide_push)
        player_sidestep += collide_push;
    int16_t x = car.x + player_sidestep;
    if (is_beyond(x, MAX_X))
        player_sidestep = 0;
    else
        car.x = x;
    player_step = car.speed;
    if (car_advance(&player) && !player_crashed)
        collide_with_scenery();
}

void player_drive(uint8_t input)
{
    pedals = input;
    wheel = input & INPUT_RIGHT ? FULL_LOCK : 0;
    if (input & INPUT_LEFT)
        wheel -= FULL_LOCK;
    feel_road();
    move();
}

static int8_t within_lock(int16_t lock)
{
    if (!is_beyond(lock, FULL_LOCK))
        return lock;
    return lock < 0 ? -FULL_LOCK : FULL_LOCK;
}

void player_drive_itself(void)
{
    feel_road();
    uint8_t most = road_guide(car.segment)->speed;
    if (most > player.cap)
        most = player.cap;
    /* Held up at rest, it must roll to be able to steer round. */
    uint8_t speed = speed_high;
    if (speed < most || speed < 6)
        pedals = INPUT_UP;
    else if (speed == most)
        pedals = 0;
    else
        pedals = INPUT_DOWN;

    int16_t off_target = ((uint8_t)player.target << 8) - car.x;
    wheel = within_lock(scale_signed(pull + (off_target >> 4), 65536 * FULL_LOCK / CAR_FULL_LOCK));
    move();
}

void player_sound(bool revving)
{
    if (revving && idle_revs < 200)
        idle_revs += 8;
    else if (idle_revs)
        idle_revs -= 4;

    uint8_t speed = speed_high, revs = UINT8_MAX;
    if (!control.high_gear) {
        if (speed <= UINT8_MAX / 3)
            revs = 3 * speed;
    } else if (speed <= UINT8_MAX * 2 / 3) {
        revs = speed + (speed >> 1);
    }
    if (revs < idle_revs)
        revs = idle_revs;
    sound_revs = revs;

    if (player_on_grass && speed)
        sound_held = SOUND_ENGINE | SOUND_GRASS;
    else if (player_skidding)
        sound_held = SOUND_ENGINE | SOUND_SKID;
    else
        sound_held = SOUND_ENGINE;
}
