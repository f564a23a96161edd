#include "engine/next/machine.h"

enum {
    AY_NOISE_PERIOD = 6,
    AY_MIXER = 7,
    AY_VOLUME = 8,
    AY_ENVELOPE_PERIOD = 11,
    AY_ENVELOPE_SHAPE = 13,
    AY_PORT_A = 14,

    NOISE = NEXT_AY_CHANNELS, /* the counters after the tones' */
    ENVELOPE,

    VOLUME_FROM_ENVELOPE = 1 << 4,
    SHAPE_HOLD = 1 << 0,
    SHAPE_ALTERNATE = 1 << 1,
    SHAPE_ATTACK = 1 << 2,
    SHAPE_CONTINUE = 1 << 3,
    RAMP = 32, /* steps of the envelope */

    MODE_AY = 1 << 0, /* NextReg $06; otherwise YM */
    MODE_SILENT = 3,
    TURBOSOUND = 1 << 1, /* NextReg $08 */
    STEREO_ACB = 1 << 5,
    FIRST_MONO = 1 << 5, /* NextReg $09 */
    BEEPER_MIC = 1 << 3,
    BEEPER_EAR = 1 << 4,

    TICK_CYCLES = 128,
    GAIN = 10,         /* the loudest mix, 2,935, then nearly fills 16 bits */
    OFFSET_DELAY = 512 /* samples; taking out the offset cuts off at 15 Hz */
};

/* The output of a channel at each step of volume, in 255ths. */
static const uint8_t ym_levels[RAMP] = {0,  1,  1,  2,   2,   3,   3,   4,   6,   7,  9,
                                        10, 12, 14, 17,  19,  23,  27,  32,  37,  44, 53,
                                        62, 71, 84, 102, 119, 136, 161, 192, 224, 255};
static const uint8_t ay_levels[RAMP / 2] = {0,  3,  4,  6,   10,  15,  21,  34,
                                            40, 65, 91, 114, 144, 181, 215, 255};

void next_sound_power_on(NextMachine *m)
{
    for (unsigned chip = 0; chip < NEXT_N_AYS; chip++)
        m->sound.chips[chip] = (NextAy){.regs[AY_MIXER] = 0xFF, .sides = 3, .noise = 1};
    m->sound.selected = 0;
}

void next_sound_apply_settings(NextMachine *m)
{
    if ((m->regs[REG_PERIPHERAL2_06] & 3) == MODE_SILENT)
        next_sound_power_on(m);
}

static unsigned word_at(const NextAy *ay, unsigned reg)
{
    return ay->regs[reg + 1] << 8 | ay->regs[reg];
}

static unsigned period_of(const NextAy *ay, unsigned counter)
{
    if (counter == NOISE)
        return 2 * MAX(ay->regs[AY_NOISE_PERIOD] & 31, 1);
    unsigned period =
        counter == ENVELOPE ? word_at(ay, AY_ENVELOPE_PERIOD) : word_at(ay, 2 * counter) & 0xFFF;
    return MAX(period, 1);
}

/* A counter that is already past a new period ends it at the next tick. */
static unsigned ticks_left(const NextAy *ay, unsigned counter)
{
    unsigned period = period_of(ay, counter);
    return period - MIN(ay->counts[counter], period - 1);
}

/* With taps at bits 0 and 2 of 17, up to 15 shifts can be made at once. */
static void shift_noise(NextAy *ay, unsigned shifts)
{
    for (unsigned part; shifts > 0; shifts -= part) {
        part = MIN(shifts, 15);
        ay->noise = ((ay->noise ^ ay->noise >> 2) << (17 - part) | ay->noise >> part) & 0x1FFFF;
    }
}

static void count_ticks(NextAy *ay, unsigned counter, unsigned ticks)
{
    unsigned left = ticks_left(ay, counter), periods = 1;
    if (ticks < left) {
        ay->counts[counter] += ticks;
        return;
    }
    ay->counts[counter] = 0;
    if (ticks > left) {
        periods += (ticks - left) / period_of(ay, counter);
        ay->counts[counter] = (ticks - left) % period_of(ay, counter);
    }
    if (counter == NOISE) {
        shift_noise(ay, periods);
    } else if (counter == ENVELOPE) {
        /* After the first ramp, two more go round for ever. */
        unsigned step = ay->envelope_step + periods;
        ay->envelope_step = step < RAMP ? step : RAMP + (step - RAMP) % (2 * RAMP);
    } else {
        ay->tones ^= (periods & 1) << counter;
    }
}

static bool can_be_heard(const NextAy *ay, unsigned counter)
{
    for (unsigned channel = 0; channel < NEXT_AY_CHANNELS; channel++) {
        unsigned volume = ay->regs[AY_VOLUME + channel], muted = ay->regs[AY_MIXER] >> channel;
        if (counter == ENVELOPE ? volume & VOLUME_FROM_ENVELOPE
            : counter == NOISE  ? volume && !(muted & 8)
                                : volume && !(muted & 1) && counter == channel)
            return true;
    }
    return false;
}

static unsigned envelope_volume(const NextAy *ay)
{
    unsigned shape = ay->regs[AY_ENVELOPE_SHAPE];
    unsigned ramp = ay->envelope_step / RAMP, step = ay->envelope_step % RAMP;
    bool rises = (shape & SHAPE_ATTACK) != 0, alternates = (shape & SHAPE_ALTERNATE) != 0;
    if (ramp > 0 && !(shape & SHAPE_CONTINUE))
        return 0;
    if (ramp > 0 && shape & SHAPE_HOLD)
        return rises != alternates ? RAMP - 1 : 0;
    return rises != (alternates && ramp == 1) ? step : RAMP - 1 - step;
}

static unsigned channel_level(const NextAy *ay, unsigned channel, bool is_ay)
{
    unsigned muted = ay->regs[AY_MIXER] >> channel, volume = ay->regs[AY_VOLUME + channel];
    if (!((muted | ay->tones >> channel) & (muted >> 3 | ay->noise) & 1))
        return 0;
    if (volume & VOLUME_FROM_ENVELOPE)
        volume = envelope_volume(ay);
    else
        volume = volume & 15 ? 2 * (volume & 15) + 1 : 0;
    return is_ay ? ay_levels[volume / 2] : ym_levels[volume];
}

static void mix(const NextMachine *m, unsigned levels[2])
{
    const NextSound *sound = &m->sound;
    uint8_t settings = m->regs[REG_PERIPHERAL3_08];
    bool is_ay = m->regs[REG_PERIPHERAL2_06] & MODE_AY;
    levels[0] = levels[1] =
        (sound->beeper & BEEPER_EAR ? 512 : 0) + (sound->beeper & BEEPER_MIC ? 128 : 0);
    for (unsigned chip = 0; chip < NEXT_N_AYS; chip++) {
        const NextAy *ay = &sound->chips[chip];
        const uint8_t *volumes = &ay->regs[AY_VOLUME];
        if ((!(settings & TURBOSOUND) && chip != sound->selected) ||
            !(volumes[0] | volumes[1] | volumes[2]))
            continue;
        unsigned a = channel_level(ay, 0, is_ay), b = channel_level(ay, 1, is_ay);
        unsigned c = channel_level(ay, 2, is_ay);
        bool is_mono = m->regs[REG_PERIPHERAL4_09] & FIRST_MONO << chip;
        if (ay->sides & 2)
            levels[0] += is_mono ? a + b + c : a + (settings & STEREO_ACB ? c : b);
        if (ay->sides & 1)
            levels[1] += is_mono ? a + b + c : b + c;
    }
}

static void finish_sample(NextSound *sound)
{
    for (unsigned side = 0; side < 2; side++) {
        int32_t level = sound->sums[side] * GAIN / MAX(sound->phase, 1);
        int32_t sample = level - sound->offsets[side] / OFFSET_DELAY;
        sound->offsets[side] += sample;
        sound->sums[side] = 0;
        if (sound->n_samples < NEXT_MAX_SAMPLES)
            sound->samples[sound->n_samples][side] = sample;
    }
    sound->n_samples = MIN(sound->n_samples + 1, NEXT_MAX_SAMPLES);
    sound->phase = 0;
}

/* A sample is the mean level over its span of time. */
static void hold_levels(NextSound *sound, const unsigned levels[2], int64_t cycles, int64_t clock)
{
    for (int64_t left = cycles * NEXT_AUDIO_RATE; left > 0;) {
        int64_t part = CLAMP(clock - sound->phase, 0, left);
        sound->sums[0] += levels[0] * part;
        sound->sums[1] += levels[1] * part;
        sound->phase += part;
        left -= part;
        if (sound->phase >= clock)
            finish_sample(sound);
    }
}

/* Goes from one change in what is heard to the next; the other counters catch up at the end. */
static void play_until(NextMachine *m, int64_t cycle)
{
    NextSound *sound = &m->sound;
    struct {
        NextAy *ay;
        unsigned counter;
    } all[NEXT_N_AYS * NEXT_AY_COUNTERS];
    unsigned n_heard = 0, first_unheard = NEXT_COUNT(all);
    for (unsigned i = 0; i < NEXT_COUNT(all); i++) {
        NextAy *ay = &sound->chips[i / NEXT_AY_COUNTERS];
        unsigned place = can_be_heard(ay, i % NEXT_AY_COUNTERS) ? n_heard++ : --first_unheard;
        all[place].ay = ay;
        all[place].counter = i % NEXT_AY_COUNTERS;
    }

    int64_t first_tick = sound->cycle / TICK_CYCLES, last_tick = cycle / TICK_CYCLES;
    for (int64_t tick = first_tick; sound->cycle < cycle;) {
        unsigned ticks = last_tick - tick + 1, levels[2];
        for (unsigned i = 0; i < n_heard; i++)
            ticks = MIN(ticks, ticks_left(all[i].ay, all[i].counter));
        int64_t end = MIN(cycle, (tick + ticks) * TICK_CYCLES);
        mix(m, levels);
        hold_levels(sound, levels, end - sound->cycle, m->beam.clock);
        sound->cycle = end;
        ticks = end / TICK_CYCLES - tick;
        tick += ticks;
        for (unsigned i = 0; i < n_heard; i++)
            count_ticks(all[i].ay, all[i].counter, ticks);
    }
    for (unsigned i = first_unheard; i < NEXT_COUNT(all); i++)
        count_ticks(all[i].ay, all[i].counter, last_tick - first_tick);
}

void next_sound_run(NextMachine *m, int64_t cycle)
{
    /* A program cannot read the generators, so they stand still while nobody listens. */
    if (!m->host.audio)
        m->sound.cycle = MAX(m->sound.cycle, cycle);
    else if (m->sound.cycle < cycle)
        play_until(m, cycle);
}

void next_sound_select(NextMachine *m, uint8_t value, int64_t cycle)
{
    NextSound *sound = &m->sound;
    if (value < 32) {
        sound->chips[sound->selected].selected = value;
    } else if ((value & 0x9C) == 0x9C && m->regs[REG_PERIPHERAL3_08] & TURBOSOUND) {
        next_sound_run(m, cycle);
        sound->selected = (3 - (value & 3)) % NEXT_N_AYS;
        sound->chips[sound->selected].sides = value >> 5 & 3;
    }
    next_sound_apply_settings(m);
}

void next_sound_write(NextMachine *m, uint8_t value, int64_t cycle)
{
    NextAy *ay = &m->sound.chips[m->sound.selected];
    if (ay->selected >= NEXT_COUNT(ay->regs))
        return;
    next_sound_run(m, cycle);
    ay->regs[ay->selected] = value;
    if (ay->selected == AY_ENVELOPE_SHAPE)
        ay->counts[ENVELOPE] = ay->envelope_step = 0;
    next_sound_apply_settings(m);
}

uint8_t next_sound_read(const NextMachine *m)
{
    /* An AY keeps only the bits that it uses; a YM keeps them all. */
    static const uint8_t ay_bits[AY_PORT_A] = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F,
                                               0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F};
    const NextAy *ay = &m->sound.chips[m->sound.selected];
    bool is_ay = m->regs[REG_PERIPHERAL2_06] & MODE_AY;
    unsigned reg = ay->selected % NEXT_COUNT(ay->regs);
    if (reg != ay->selected && !is_ay)
        return 0xFF;
    if (reg >= AY_PORT_A) /* nothing is wired to the ports, so as inputs they read high */
        return ay->regs[AY_MIXER] & 0x40 << (reg - AY_PORT_A) ? ay->regs[reg] : 0xFF;
    return ay->regs[reg] & (is_ay ? ay_bits[reg] : 0xFF);
}

uint8_t next_sound_read_selection(const NextMachine *m)
{
    return (3 - m->sound.selected) << 6 | m->sound.chips[m->sound.selected].selected;
}

void next_sound_set_beeper(NextMachine *m, uint8_t value, int64_t cycle)
{
    next_sound_run(m, cycle);
    m->sound.beeper = value;
}
