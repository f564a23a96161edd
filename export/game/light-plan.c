#include "export/game/light-plan.h"

G_STATIC_ASSERT(N_MOODS == MAX_MOODS);

/* After the weather's end, while the last drops fall. */
#define LETTING_UP_SEGMENTS FALL_SPRITES

/* test-light holds every frame to these, at the stock car's top speed. */
#define FOLLOW_CYCLES 9000 /* half of it the rules', which then look at each segment too */
#define FADE_CYCLES 26000
#define FALL_CYCLES 28000
#define BEAM_CYCLES 5000

static Mood mood_at(const Lap *lap, guint segment)
{
    const Surroundings *around = &lap->segments[segment].surroundings;
    return mood_of(around->light, around->weather);
}

static guint slot_of(MoodSlots *slots, Mood mood)
{
    guint slot = 0;
    while (slot < slots->count && slots->moods[slot] != mood)
        slot++;
    slots->moods[slot] = mood;
    slots->count = MAX(slots->count, slot + 1);
    return slot;
}

/* The moods of the steps. A short last one of a circuit belongs to the first. */
static Mood *sample_moods(const Lap *lap, guint n_steps)
{
    Mood *moods = g_new(Mood, n_steps);
    for (guint step = 0; step < n_steps; step++) {
        guint last = (step + 1) * FADE_STEP_SEGMENTS - 1;
        moods[step] = mood_at(lap, MIN(last, lap->n_segments - 1));
    }
    return moods;
}

/* How many steps from this one on, in a direction, have its mood. No fade needs to know of more. */
static guint run_from(const Mood *moods, guint n_steps, gboolean is_ring, guint step, int direction)
{
    guint run = 1;
    for (; run < 2 * FADE_STEPS; run++) {
        int other = (int)step + direction * (int)run;
        if (!is_ring && (other < 0 || other >= (int)n_steps))
            return direction > 0 ? 2 * FADE_STEPS : run;
        if (moods[(other + 2 * FADE_STEPS * n_steps) % n_steps] != moods[step])
            break;
    }
    return run;
}

/* In eighths. */
static guint share_of(gboolean has_now, gboolean has_next, guint progress)
{
    return (has_now ? FADE_STEPS - progress : 0) + (has_next ? progress : 0);
}

static void write_blend(SurroundingsRecord *record, MoodSlots *slots, Mood now, Mood next,
                        guint progress)
{
    guint from = slot_of(slots, now), to = progress ? slot_of(slots, next) : from;
    gboolean is_past_half = 2 * progress > FADE_STEPS;
    record->moods = is_past_half ? to | from << MOOD_OTHER_SHIFT : from | to << MOOD_OTHER_SHIFT;
    guint night =
        share_of(mood_light(now) == LIGHT_NIGHT, mood_light(next) == LIGHT_NIGHT, progress);
    guint starry = share_of(now == MOOD_NIGHT, next == MOOD_NIGHT, progress);
    /* None shows until the sky is half dark. */
    guint stars = 2 * starry > FADE_STEPS ? 2 * starry - FADE_STEPS : 0;
    record->fade = MIN(progress, FADE_STEPS - progress) |
                   (2 * night >= FADE_STEPS ? FADE_HEADLIGHTS : 0) | stars << FADE_STARS_SHIFT;
}

/* A section begins in its own light: the fade takes the end of the stretch before, half at most. */
MoodSlots light_plan(const Lap *lap, SurroundingsRecord *records)
{
    gboolean is_ring = !lap->stage;
    guint n_steps = (lap->n_segments + (is_ring ? 0 : FADE_STEP_SEGMENTS - 1)) / FADE_STEP_SEGMENTS;
    g_autofree Mood *moods = sample_moods(lap, n_steps);
    MoodSlots slots = {0};
    for (guint first = 0; first < lap->n_segments; first += FADE_STEP_SEGMENTS) {
        guint step = first / FADE_STEP_SEGMENTS % n_steps;
        guint left = run_from(moods, n_steps, is_ring, step, 1);
        guint run = left + run_from(moods, n_steps, is_ring, step, -1) - 1;
        guint length = MIN(FADE_STEPS, run / 2 + 1);
        guint progress = left < length ? (FADE_STEPS * (length - left) + length / 2) / length : 0;
        write_blend(&records[first], &slots, moods[step], moods[(step + left) % n_steps], progress);
        for (guint i = first; i < MIN(first + FADE_STEP_SEGMENTS, lap->n_segments); i++) {
            records[i].moods = records[first].moods;
            records[i].fade = records[first].fade;
        }
    }
    for (guint i = 0; i < lap->n_segments; i++) {
        if (lap->segments[i].surroundings.tunnel)
            records[i].fade &= ~FADE_HEADLIGHTS;
    }
    return slots;
}

static gboolean look_alike(const SurroundingsRecord *a, const SurroundingsRecord *b)
{
    return a->moods == b->moods && (a->fade & FADE_SHARE) == (b->fade & FADE_SHARE);
}

guint8 light_feature(const Lap *lap)
{
    for (guint i = 0; i < lap->n_segments; i++) {
        if (mood_at(lap, i) != MOOD_DAY || lap->segments[i].surroundings.tunnel)
            return FEATURE_LIGHT;
    }
    return 0;
}

guint8 *light_work(const Lap *lap)
{
    guint n = lap->n_segments;
    guint8 *work = g_new0(guint8, n);
    if (!light_feature(lap))
        return work;
    g_autofree SurroundingsRecord *records = g_new0(SurroundingsRecord, n);
    light_plan(lap, records);
    for (guint i = 0; i < n; i++) {
        const SurroundingsRecord *record = &records[i];
        work[i] |= LIGHT_FOLLOWS | (record->fade & FADE_HEADLIGHTS ? LIGHT_BEAMS : 0);
        /* The next step is being blended, or the last is still to be uploaded. */
        if (!look_alike(record, &records[(i + FADE_STEP_SEGMENTS) % n]) ||
            !look_alike(record, &records[(i + n - 2) % n]))
            work[i] |= LIGHT_FADES;
        const Surroundings *around = &lap->segments[i].surroundings;
        gboolean falls = around->weather != WEATHER_CLEAR && !around->tunnel;
        for (guint later = 0; falls && later <= LETTING_UP_SEGMENTS; later++)
            work[(i + later) % n] |= LIGHT_FALLS;
    }
    return work;
}

LightLoad light_load(guint work)
{
    gboolean falls = (work & LIGHT_FALLS) != 0, beams = (work & LIGHT_BEAMS) != 0;
    return (LightLoad){
        .cycles = (work & LIGHT_FOLLOWS ? FOLLOW_CYCLES : 0) +
                  (work & LIGHT_FADES ? FADE_CYCLES : 0) + falls * FALL_CYCLES +
                  beams * BEAM_CYCLES,
        .sprites = falls * FALL_SPRITES + beams * BEAM_SPRITES,
        /* A line seldom crosses more than a third of the drops. */
        .line = falls * FALL_SPRITES * 8 + beams * BEAM_SPRITES * 16,
    };
}
