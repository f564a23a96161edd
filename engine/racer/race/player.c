#include "player.h"

#include "../hazards.h"
#include "../input.h"
#include "../saves/options.h"
#include "../sound/sound.h"
#include "../traffic.h"
#include "collide.h"
#include "flight.h"
#include "footing.h"
#include "handling.h"
#include "nitro.h"
#include "road.h"

/* Speeds here are high bytes. */
#define FULL_STEERING 32
#define WRAPPED 248

#define BRAKING 380
#define AIR_DRAG 12
#define NITRO_GAIN 170
#define SKID_DRAG 22
#define SKID_PULL 140
#define STEERING_STEP 8
#define RECOVERY_STEP 180
#define RETURN_STEP 400
#define WELL_ON_ROAD (100 * 16) /* from its edge */
#define MAX_X (VIEW_MAX_OFFSET * 16 - 160)

#define car player.place
#define speed_high pace_of(&player)

int8_t player_steering;
bool player_braking, player_skidding, player_off_road, player_shifts, player_flying;
uint8_t player_crashed, player_road_width, player_wake;
uint16_t player_step;
int16_t player_sidestep;

/* Statics, since SDCC reaches them several times faster than locals. */
static const SegmentRecord *segment;
static int16_t pull, edge, refuge;
static bool has_refuge, is_overspeed;
static uint8_t pedals; /* of INPUT_ */
static int8_t wheel;   /* the steering that is asked for */
static uint8_t idle_revs;

void player_reset(void)
{
    player_steering = 0;
    player_braking = player_skidding = player_off_road = is_overspeed = false;
    player_shifts = options.gearbox == GEARBOX_MANUAL && !(control.autopilot | control.demo);
    player_crashed = 0;
    player_wake = WAKE_NONE;
    nitro_reset();
    control.high_gear = speed_high > handling.change_up;
    collide_push = 0;
}

static void shift(void)
{
    control.high_gear = !control.high_gear;
    sound_play(SOUND_GEAR);
}

/* The usual box is automatic until the player first takes it over. */
void player_change_gear(void)
{
    if (options.gearbox == GEARBOX_AUTOMATIC)
        return;
    player_shifts = true;
    shift();
}

static void choose_gear(void)
{
    if (control.high_gear) {
        if (speed_high < handling.change_down)
            shift();
    } else if (speed_high > handling.change_up) {
        shift();
    }
}

static int16_t tempered(int16_t gain)
{
    gain = player_flying ? -AIR_DRAG : footing_bite(gain);
    if (nitro_ticks) {
        nitro_ticks--;
        is_overspeed = true;
        if (!player_braking)
            gain += NITRO_GAIN;
    } else if (speed_high <= handling.top) {
        is_overspeed = false;
    } else if (is_overspeed && gain >= 0) {
        gain = -DRAG;
    }
    return gain;
}

static void apply_gain(int16_t gain)
{
    if (gain < 0) {
        car.speed += gain;
        /* No loss is so large that a speed which has wrapped round looks like a real one. */
        if (speed_high >= WRAPPED)
            car.speed = 0;
    } else if (speed_high < handling.fastest || (nitro_ticks && speed_high < handling.nitro_top)) {
        car.speed += gain;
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
    if (track.features)
        gain = tempered(gain);
    /* A car at rest stays there on any hill, and a driven one can always crawl up. */
    if (speed_high > 8)
        gain -= segment->rise >> 6;
    if (player_off_road && speed_high > footing_top)
        gain -= footing_drag;
    if (player_skidding)
        gain -= SKID_DRAG;
    apply_gain(gain);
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
    if (speed_high < FULL_STEERING)
        step = scale_signed(step, car.speed * (256 / FULL_STEERING));
    player_sidestep = step - pull;
}

/* Oil swings the tail out and back, whatever the driver does. */
static void steer_on_footing(void)
{
    static int8_t swing;
    if (!footing_slip)
        swing = player_steering < 0 ? -FULL_LOCK : FULL_LOCK;
    else
        wheel = footing_slip & 16 ? swing : -swing;
    steer();
    player_sidestep = footing_slide(player_sidestep);
}

void player_crash(uint8_t ticks)
{
    player_crashed = ticks;
    has_refuge = false;
    nitro_ticks = 0;
}

void player_return_to(int16_t x)
{
    refuge = x;
    has_refuge = true;
}

void player_return_to_road(void)
{
    int16_t x = player_road_width * (uint8_t)26 - WELL_ON_ROAD;
    player_return_to(car.x < 0 ? -x : x);
}

static int16_t step_to_refuge(void)
{
    if (player_crashed > CRASH_HOP_END)
        return 0;
    int16_t step = (refuge - car.x) >> 1;
    if (!is_beyond(step, RETURN_STEP))
        return step;
    return step < 0 ? -RETURN_STEP : RETURN_STEP;
}

static void recover(void)
{
    player_crashed--;
    car.speed -= car.speed >> 2;
    player_steering = player_crashed < 24 ? 0 : player_crashed & 4 ? FULL_LOCK : -FULL_LOCK;
    player_braking = true;
    player_skidding = false;
    edge -= WELL_ON_ROAD;
    if (has_refuge)
        player_sidestep = step_to_refuge();
    else
        player_sidestep = car.x > edge ? -RECOVERY_STEP : car.x < -edge ? RECOVERY_STEP : 0;
}

static void feel_road(void)
{
    segment = road_segment(car.segment);
    pull = segment->curve;
    player_road_width = segment->width;
    edge = player_road_width * (uint8_t)26;
    player_off_road = false;
    if (is_beyond(car.x, edge))
        player_off_road = true;
    if (pull)
        pull = bend_pull(pull);
    if (track.features)
        pull = footing_feel(pull);
}

static void move(void)
{
    if (player_crashed) {
        recover();
    } else {
        change_speed();
        if (track.features)
            steer_on_footing();
        else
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
    if (track.features)
        collide_on_the_way();
    else if (car_advance(&player) && player_off_road)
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
    static uint16_t from_left;
    from_left = lock + FULL_LOCK;
    if (from_left <= 2 * FULL_LOCK)
        return (uint8_t)from_left - FULL_LOCK;
    return (int16_t)from_left < 0 ? -FULL_LOCK : FULL_LOCK;
}

void player_drive_itself(void)
{
    feel_road();
    uint8_t most = road_guide(car.segment)->speed;
    if (most > player.cap)
        most = player.cap;
    if ((nitro_count | nitro_ticks) && nitro_use_well())
        most = UINT8_MAX;
    /* Held up at rest, it must roll to be able to steer round. */
    uint8_t speed = speed_high;
    if (speed < most || speed < 6)
        pedals = INPUT_UP;
    else if (speed == most)
        pedals = 0;
    else
        pedals = INPUT_DOWN;

    int16_t off_target = ((uint8_t)player.target << 8) - car.x;
    if (track.features & FEATURE_WAYS) /* there is more to steer round */
        off_target *= 2;
    wheel = within_lock(scale_signed(pull + (off_target >> 4), 65536 * FULL_LOCK / CAR_FULL_LOCK));
    move();
}

static void sound_footing(void)
{
    player_wake = nitro_ticks ? WAKE_FLAME : flights->left ? WAKE_NONE : footing_wake();
    sound_held = footing_in_tunnel ? SOUND_ENGINE | SOUND_ENCLOSED : SOUND_ENGINE;
    sound_held |= player_wake << SOUND_WAKE_SHIFT;
    if (player_flying)
        sound_revs = UINT8_MAX;
}

void player_sound(bool revving)
{
    if (revving && idle_revs < 200)
        idle_revs += 8;
    else if (idle_revs)
        idle_revs -= 4;

    uint8_t revs = engine_revs();
    if (revs < idle_revs)
        revs = idle_revs;
    sound_revs = revs;

    if (track.features) {
        sound_footing();
    } else if (player_off_road && speed_high >= LEAST_WAKE_SPEED) {
        player_wake = WAKE_DUST;
        sound_held = SOUND_ENGINE | WAKE_DUST << SOUND_WAKE_SHIFT;
    } else if (player_skidding) {
        player_wake = WAKE_SMOKE;
        sound_held = SOUND_ENGINE | WAKE_SMOKE << SOUND_WAKE_SHIFT;
    } else {
        player_wake = WAKE_NONE;
        sound_held = SOUND_ENGINE;
    }
}
