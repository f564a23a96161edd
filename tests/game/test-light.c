/* Dusk, night, fog and weather, as the emulated Next shows them. */
#include "engine/next/machine.h"
#include "export/game/game-private.h"
#include "export/game/light-pages.h"
#include "export/play/check.h"
#include "tests/game/harness.h"

#define SCREEN_ROWS 192

/* Every mood, so two pages of them; short sections; and a change over the seam, off the steps. */
static const char every_mood[] =
    "{'chicane': 2, 'rivals': 0, 'sections': [{'length': 90}, {'length': 140, 'light': 'night'},"
    "{'length': 20, 'light': 'fog'}, {'length': 9, 'weather': 'rain'},"
    "{'length': 3, 'weather': 'snow'}, {'length': 30, 'weather': 'snow'},"
    "{'length': 24, 'light': 'dusk'}, {'length': 17, 'light': 'dusk', 'weather': 'rain'},"
    "{'length': 16, 'light': 'dusk', 'weather': 'snow'},"
    "{'length': 16, 'light': 'night', 'weather': 'snow'},"
    "{'length': 72, 'light': 'night', 'weather': 'rain'}]}";

static Game *straight(const char *keys, const char *sections, const GameOptions *options)
{
    g_autofree char *json = g_strdup_printf("{'chicane': 2, %s, 'sections': [%s]}", keys, sections);
    return game_of_json(json, options);
}

static double brightness(Session *session, guint top, guint bottom)
{
    double sum = 0;
    for (guint row = top; row < bottom; row++) {
        const guint32 *pixels = view_row(session, row);
        for (guint x = 0; x < VIEW_WIDTH; x++)
            sum += (pixels[x] >> 16 & 0xFF) + (pixels[x] >> 8 & 0xFF) + (pixels[x] & 0xFF);
    }
    return sum / (3 * 255.0 * VIEW_WIDTH * (bottom - top));
}

static guint count_pixels(Session *session, guint top, guint bottom, guint32 colour)
{
    guint count = 0;
    for (guint i = top * VIEW_WIDTH; i < bottom * VIEW_WIDTH; i++)
        count += view_row(session, i / VIEW_WIDTH)[i % VIEW_WIDTH] == colour;
    return count;
}

static guint count_changes(Session *a, Session *b, guint top, guint bottom)
{
    guint count = 0;
    for (guint i = top * VIEW_WIDTH; i < bottom * VIEW_WIDTH; i++)
        count += view_row(a, i / VIEW_WIDTH)[i % VIEW_WIDTH] !=
                 view_row(b, i / VIEW_WIDTH)[i % VIEW_WIDTH];
    return count;
}

static Session *stand_in(const char *theme, const char *light)
{
    g_autofree char *keys = g_strdup_printf("'theme': '%s', 'light': '%s'", theme, light);
    g_autoptr(Game) game = straight(
        keys, "{'length': 64, 'objects': [{'kind': 'tree', 'at': 4, 'every': 5, 'count': 9}]}",
        &(GameOptions){.skip_title = TRUE});
    return session_new(game, NEXT_TIMING_128);
}

static void test_all_but_the_panel(void)
{
    static const char *const themes[] = {"coast", "alpine", "desert"};
    for (gsize i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_autoptr(Session) day = stand_in(themes[i], "day");
        for (Light light = LIGHT_DUSK; light < N_LIGHTS; light++) {
            g_autoptr(Session) lit = stand_in(themes[i], light_words[light]);
            g_assert_cmpuint(count_changes(day, lit, 0, VIEW_ROWS), >, VIEW_ROWS * VIEW_WIDTH / 2);
            g_assert_cmpuint(count_changes(day, lit, VIEW_ROWS, SCREEN_ROWS), ==, 0);
            if (light == LIGHT_FOG)
                g_assert_cmpuint(count_pixels(lit, 0, VIEW_HORIZON, view_row(lit, 0)[0]), >,
                                 VIEW_HORIZON * VIEW_WIDTH * 3 / 4);
            if (light != LIGHT_NIGHT)
                continue;
            g_assert_cmpfloat(brightness(lit, 0, 100), <, 0.4 * brightness(day, 0, 100));
            g_assert_cmpuint(count_pixels(lit, 0, 24, 0xFFFFFFFF), >, 0);
            g_assert_cmpuint(count_pixels(lit, 130, 150, 0xFFDB0000), >, 10);
            g_assert_cmpuint(session_control(lit)->sprites_used, ==,
                             session_control(day)->sprites_used + BEAM_SPRITES);
        }
    }
}

typedef struct {
    const Course *course;
    Colour9 moods[MAX_MOODS][MOOD_COLOURS];
    const NextMachine *machine;
    guint n_pictures, n_blends;
    gboolean has_crossed_seam;
    int last_segment;
} Watch;

static void watch_init(Watch *watch, const Game *game)
{
    *watch = (Watch){.course = game->courses};
    for (guint slot = 0; slot < watch->course->moods.count; slot++)
        light_colours(watch->course->theme, watch->course->grounds->inks,
                      watch->course->moods.moods[slot], watch->moods[slot]);
}

static void assert_colours_of_place(Watch *watch, const NextMachine *machine)
{
    const SurroundingsRecord *record =
        &watch->course->surroundings[racer_control(machine)->eye.segment];
    const Colour9 *stronger = watch->moods[record->moods & MOOD_SLOT_MASK];
    const Colour9 *weaker = watch->moods[record->moods >> MOOD_OTHER_SHIFT];
    double share = (record->fade & FADE_SHARE) / (double)FADE_STEPS;
    watch->n_blends += share > 0;
    for (guint i = 0; i < MOOD_SKY; i++) {
        guint wanted = 0;
        for (guint shift = 0; shift < 9; shift += 3)
            wanted |=
                lround((stronger[i] >> shift & 7) * (1 - share) + (weaker[i] >> shift & 7) * share)
                << shift;
        g_assert_cmpuint(machine->palette.entries[NEXT_PALETTE_LAYER2 + i / 256][i % 256], ==,
                         wanted);
    }
}

static void on_mark(guint8 mark, G_GNUC_UNUSED uint64_t cycle, gpointer data)
{
    Watch *watch = data;
    int segment = racer_control(watch->machine)->eye.segment;
    if (mark != MARK_SOUND)
        return;
    assert_colours_of_place(watch, watch->machine);
    watch->has_crossed_seam |= segment < watch->last_segment;
    watch->last_segment = segment;
    watch->n_pictures++;
}

static void test_every_picture_has_its_places_colours(void)
{
    g_autoptr(Game) game =
        game_of_json(every_mood, &(GameOptions){.autopilot = TRUE, .start_segment = 20});
    g_assert_cmpuint(game->courses->moods.count, ==, N_MOODS);
    g_assert_cmpuint(game->places[PART_LIGHT].count, ==, 2);
    Watch watch;
    watch_init(&watch, game);
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    watch.machine = machine;
    next_machine_set_observer(machine, &(NextObserver){.mark = on_mark, .user_data = &watch});
    for (guint frame = 0; frame < 2000 && !(watch.has_crossed_seam && watch.last_segment > 20);
         frame++)
        next_machine_run_frame(machine);
    g_assert_true(watch.has_crossed_seam);
    g_assert_cmpuint(watch.n_blends, >, watch.n_pictures / 4);
}

/* The sky and the stars too, which are not palettes. */
static void test_seek_shows_what_a_drive_does(void)
{
    g_autoptr(Game) game = straight(
        "'rivals': 0", "{'length': 130, 'light': 'night'}, {'length': 130, 'light': 'dusk'}",
        &(GameOptions){.autopilot = TRUE, .start_segment = 56});
    g_autoptr(Session) driven = session_new(game, NEXT_TIMING_128);
    g_autoptr(Session) sought = session_new(game, NEXT_TIMING_128);
    Watch watch;
    watch_init(&watch, game);
    for (int segment = 68; segment < 140; segment += FADE_STEP_SEGMENTS) {
        while (session_control(driven)->eye.segment < segment)
            run_frames(driven, 1);
        session_seek(sought, segment);
        assert_colours_of_place(&watch, session_machine(sought));
        g_assert_cmpuint(count_changes(driven, sought, 0, VIEW_HORIZON), ==, 0);
    }
    g_assert_cmpuint(watch.n_blends, >=, 6);
}

static Track *random_lights(GRand *random)
{
    g_autoptr(GString) json = g_string_new("{'chicane': 2, 'sections': [{'length': 64}");
    for (int i = g_rand_int_range(random, 1, 12); i > 0; i--)
        g_string_append_printf(json, ", {'length': %d, 'light': '%s', 'weather': '%s'}",
                               g_rand_int_range(random, 1, i % 2 ? 20 : 200),
                               light_words[g_rand_int_range(random, 0, N_LIGHTS)],
                               weather_words[g_rand_int_range(random, 0, N_WEATHERS)]);
    g_string_append(json, g_rand_boolean(random) ? "]}" : "], 'stage': {'time': 90}}");
    return track_of_json(json->str);
}

/* In eighths. */
static guint share_of_mood(const SurroundingsRecord *record, const MoodSlots *slots, Mood mood)
{
    guint weaker = record->fade & FADE_SHARE;
    return (slots->moods[record->moods & MOOD_SLOT_MASK] == mood ? FADE_STEPS - weaker : 0) +
           (slots->moods[record->moods >> MOOD_OTHER_SHIFT] == mood ? weaker : 0);
}

static void test_sections_begin_in_their_own_light(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    guint n_fades = 0;
    for (int round = 0; round < 600; round++) {
        g_autoptr(Track) track = random_lights(random);
        g_autoptr(Lap) lap = lap_compile(track, NULL);
        guint n = lap->n_segments, before = 0;
        g_autofree SurroundingsRecord *records = g_new0(SurroundingsRecord, n);
        MoodSlots slots = light_plan(lap, records);
        for (guint i = 0, start = 0; i < track->sections->len; i++) {
            const Surroundings *around = &lap->segments[start].surroundings;
            Mood mood = mood_of(around->light, around->weather);
            guint length = track_section(track, i)->length;
            if (i == 0 && !lap->stage)
                before = track_section(track, track->sections->len - 1)->length;
            guint step_before = (start / FADE_STEP_SEGMENTS * FADE_STEP_SEGMENTS + n - 1) % n;
            const Surroundings *earlier = &lap->segments[step_before].surroundings;
            if (length >= 2 * FADE_STEP_SEGMENTS &&
                mood != mood_of(earlier->light, earlier->weather)) {
                g_assert_cmpuint(share_of_mood(&records[start], &slots, mood), ==, FADE_STEPS);
                /* After a long section it comes in an eighth at a time, over the seam too. */
                for (guint back = 1; before >= 136 && back <= 72; back++) {
                    guint share = share_of_mood(&records[(start + n - back) % n], &slots, mood);
                    guint next = share_of_mood(&records[(start + n - back + 1) % n], &slots, mood);
                    g_assert_cmpuint(next - share, <=, 1);
                    n_fades += next - share;
                }
            }
            before = length;
            start += length;
        }
    }
    g_assert_cmpuint(n_fades, >, 500);
}

static const guint8 *drop(Session *session, guint index)
{
    return session_machine(session)->sprites.attributes[PLAYER_SPRITES + index];
}

typedef struct {
    double right, down, outwards; /* pixels a frame */
} Motion;

/* Of the drops that do not leave the view meanwhile. */
static Motion measure_motion(Session *session, const char *keys)
{
    Motion sum = {0};
    guint count = 0;
    for (guint frame = 0; frame < 12; frame++) {
        guint8 before[FALL_SPRITES][SPRITE_BYTES];
        memcpy(before, drop(session, 0), sizeof before);
        press_keys(session, keys, 1);
        for (guint i = 0; i < FALL_SPRITES; i++) {
            const guint8 *now = drop(session, i);
            int x = before[i][0] + 256 * (before[i][2] & 1);
            int right = now[0] + 256 * (now[2] & 1) - x, down = now[1] - before[i][1];
            if (ABS(right) > 20 || ABS(down) > 24)
                continue;
            sum = (Motion){sum.right + right, sum.down + down,
                           sum.outwards + (x < 152 ? -right : right)};
            count++;
        }
    }
    return (Motion){sum.right / count, sum.down / count, sum.outwards / count};
}

static void test_weather_follows_speed_and_steering(void)
{
    for (Weather weather = WEATHER_RAIN; weather < N_WEATHERS; weather++) {
        g_autofree char *keys =
            g_strdup_printf("'rivals': 0, 'weather': '%s'", weather_words[weather]);
        g_autoptr(Game) game =
            straight(keys, "{'length': 900}", &(GameOptions){.skip_title = TRUE});
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_128);
        run_frames(session, 2);
        Motion still = measure_motion(session, "z");
        g_assert_cmpfloat(still.down, >, weather == WEATHER_RAIN ? 6 : 0.5);
        g_assert_cmpfloat(still.down, <, weather == WEATHER_RAIN ? 20 : 2);

        const CarPlace fast = {.segment = 10, .speed = CAR_TOP_SPEED};
        session_place_car(session, &fast);
        press_keys(session, "q", 2);
        Motion ahead = measure_motion(session, "q");
        g_assert_cmpfloat(ahead.outwards, >, still.outwards + 2);
        press_keys(session, "q,p", 8);
        g_assert_cmpfloat(measure_motion(session, "q,p").right, <, ahead.right - 2);
        session_place_car(session, &fast);
        press_keys(session, "q,o", 20);
        g_assert_cmpfloat(measure_motion(session, "q,o").right, >, ahead.right + 2);
    }
}

static void test_tunnels_shelter_and_light(void)
{
    g_autoptr(Game) game = straight("'rivals': 0, 'light': 'night', 'weather': 'rain'",
                                    "{'length': 100}, {'length': 100, 'tunnel': true}",
                                    &(GameOptions){.skip_title = TRUE});
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_128);
    const uint16_t *palette = session_machine(session)->palette.entries[NEXT_PALETTE_SPRITES];
    g_autofree uint16_t *outside = g_memdup2(palette, 256 * sizeof *palette);
    g_assert_cmpuint(session_control(session)->sprites_used, ==,
                     PLAYER_SPRITES + FALL_SPRITES + BEAM_SPRITES);
    session_seek(session, 110);
    g_assert_cmpuint(session_control(session)->sprites_used, ==, PLAYER_SPRITES);
    for (guint i = 1; i < TUNNEL_FIRST_ENTRIES; i++)
        g_assert_cmpuint(palette[i], ==,
                         tunnel_lit_entry(theme_baked_art(game->courses->theme), i));
    session_set_autopilot(session, TRUE);
    while (session_control(session)->eye.segment > 20 || session_control(session)->eye.segment < 2)
        run_frames(session, 1);
    g_assert_cmpmem(palette, 256 * sizeof *palette, outside, 256 * sizeof *palette);
}

static void test_an_edit_shows_at_once(void)
{
    g_autoptr(Session) session = stand_in("coast", "day");
    g_assert_cmpuint(session_game(session)->places[PART_LIGHT].count, ==, 0);
    static const char *const lights[] = {"night", "fog", "day"};
    for (gsize i = 0; i < G_N_ELEMENTS(lights); i++) {
        g_autoptr(Session) fresh = stand_in("coast", lights[i]);
        session_update(session, session_game(fresh));
        g_assert_cmpuint(count_changes(session, fresh, 0, SCREEN_ROWS), ==, 0);
    }
}

/* On a straight the same drive differs only by the light's own work. */
static void test_the_fitting_knows_the_cost(void)
{
    g_autoptr(Game) plain = straight("'rivals': 0", "{'length': 437}", NULL);
    g_autoptr(Game) lit = game_of_json(every_mood, NULL);
    g_autoptr(Check) without = check_lap(plain, NEXT_TIMING_HDMI_60, NULL);
    g_autoptr(Check) with = check_lap(lit, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(with->problems->len, ==, 0);
    g_autofree guint8 *work = light_work(game_lap(lit));
    guint base = check_cost(without, CHECK_EVERYTHING & ~CHECK_ROAD).worst;
    int most[16] = {0};
    for (guint i = 0; i < with->frames->len; i++) {
        const CheckFrame *frame = &g_array_index(with->frames, CheckFrame, i);
        guint road =
            frame->phases[MARK_PROJECTION] + frame->phases[MARK_ROWS] + frame->phases[MARK_COPPER];
        most[work[frame->segment]] =
            MAX(most[work[frame->segment]], (int)(frame->cycles - road - base));
    }
    for (guint kinds = 0; kinds < G_N_ELEMENTS(most); kinds++)
        g_test_message("work %x: %d cycles, of %u", kinds, most[kinds], light_load(kinds).cycles);
    for (guint kinds = 0; kinds < G_N_ELEMENTS(most); kinds++)
        g_assert_cmpint(most[kinds], <=, light_load(kinds).cycles);
}

static void test_scenery_gives_way(void)
{
#define AVENUE(keys)                                                                               \
    "{'length': 96, " keys                                                                         \
    ", 'objects': [{'kind': 'tree', 'side': 'both', 'every': 2, 'count': 48}]}"
    g_autoptr(Game) game = straight(
        "'rivals': 7",
        AVENUE("'curve': 2, 'light': 'night', 'weather': 'rain'") "," AVENUE(
            "'curve': -2, 'grade': 6, 'light': 'night', 'weather': 'snow'") "," AVENUE("'light': "
                                                                                       "'fog'"),
        NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(check->sprite_overflows, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/light/all-but-the-panel", test_all_but_the_panel);
    g_test_add_func("/light/colours-of-the-place", test_every_picture_has_its_places_colours);
    g_test_add_func("/light/seek-as-drive", test_seek_shows_what_a_drive_does);
    g_test_add_func("/light/sections-begin-in-their-own", test_sections_begin_in_their_own_light);
    g_test_add_func("/light/weather-moves", test_weather_follows_speed_and_steering);
    g_test_add_func("/light/tunnels", test_tunnels_shelter_and_light);
    g_test_add_func("/light/edits", test_an_edit_shows_at_once);
    g_test_add_func("/light/cost", test_the_fitting_knows_the_cost);
    g_test_add_func("/light/scenery-gives-way", test_scenery_gives_way);
    return g_test_run();
}
