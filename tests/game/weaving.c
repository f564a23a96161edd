#include "tests/game/weaving.h"

#include "export/art/baked.h"
#include "tests/game/harness.h"

#define AVENUE_LENGTH 300
#define SWAY 280 /* units from the centre, where it turns back */
#define MOST_FRAMES_A_SEGMENT 12

typedef struct {
    const Control *control;
    GArray *frames;
    CheckFrame frame;
    guint64 phase_start;
    guint8 phase;
    gboolean presented;
    guint repeated_rows;
} Stopwatch;

static void on_mark(guint8 mark, guint64 cycle, gpointer user_data)
{
    Stopwatch *watch = user_data;
    CheckFrame *frame = &watch->frame;
    if (watch->phase != MARK_IDLE) {
        frame->phases[watch->phase] += cycle - watch->phase_start;
        frame->cycles += cycle - watch->phase_start;
    }
    watch->phase_start = cycle;
    watch->phase = mark == MARK_PRESENT ? MARK_COPPER : mark % MARK_PHASES;
    if (mark != MARK_PRESENT)
        return;
    frame->segment = MAX(watch->control->eye.segment, 0);
    watch->repeated_rows += watch->control->repeated_rows;
    frame->sprites = watch->control->sprites_used;
    frame->sprites_lost |= frame->sprites == MAX_SPRITES;
    g_array_append_val(watch->frames, *frame);
    *frame = (CheckFrame){0};
    watch->presented = TRUE;
}

static void on_sprite_line(const NextSpriteLine *line, gpointer user_data)
{
    Stopwatch *watch = user_data;
    watch->frame.sprites_lost |= line->overflow && line->row - NEXT_SCREEN_BORDER < VIEW_ROWS;
}

static GArray *weave(Game *game, NextTiming timing, guint *repeated_rows)
{
    g_autoptr(Session) session = session_new(game, timing);
    session_restart(session, &(CarPlace){.speed = CAR_TOP_SPEED});
    session_lend_time(session);
    NextMachine *machine = session_machine(session);
    const Control *control = session_control(session);
    Stopwatch watch = {.control = control, .frames = g_array_new(FALSE, FALSE, sizeof(CheckFrame))};
    next_machine_set_rendering(machine, FALSE);
    next_machine_set_observer(
        machine,
        &(NextObserver){.mark = on_mark, .sprite_line = on_sprite_line, .user_data = &watch});
    NextPadButtons steering = NEXT_PAD_RIGHT;
    for (guint frames = MOST_FRAMES_A_SEGMENT * game_lap(game)->n_segments;
         frames > 0 && control->laps_done == 0; frames--) {
        int x = control->cars->place.x / 16;
        if (ABS(x) > SWAY)
            steering = x > 0 ? NEXT_PAD_LEFT : NEXT_PAD_RIGHT;
        next_machine_set_pad(machine, 0, NEXT_PAD_UP | steering);
        watch.presented = FALSE;
        next_machine_run_frame(machine);
        watch.frame.dropped += !watch.presented;
    }
    *repeated_rows = watch.repeated_rows;
    /* The first was partly drawn before the watch began. */
    return g_array_remove_index(watch.frames, 0);
}

GArray *weave_lap(Game *game, NextTiming timing)
{
    guint repeated_rows;
    return weave(game, timing, &repeated_rows);
}

void assert_weaving_loses_nothing(Game *game, NextTiming timing)
{
    guint repeated_rows;
    g_autoptr(GArray) frames = weave(game, timing, &repeated_rows);
    g_assert_cmpuint(repeated_rows, ==, 0);
    guint furthest = 0, worst = 0;
    for (guint i = 0; i < frames->len; i++) {
        const CheckFrame *frame = &g_array_index(frames, CheckFrame, i);
        g_assert_cmpuint(frame->dropped, ==, 0);
        g_assert_false(frame->sprites_lost);
        furthest = MAX(furthest, frame->segment);
        worst = MAX(worst, frame->cycles);
    }
    g_assert_cmpuint(furthest, >=, game_lap(game)->n_segments - 2);
    g_test_message("%s, weaving: whole frame %u", next_timing_name(timing), worst);
}

Track *avenue_of(const char *theme, const char *kind, guint every)
{
    guint index = 0;
    g_assert_true(theme_find_kind(stock_theme(theme), kind, &index, NULL));
    gboolean spans_road = theme_baked_art(stock_theme(theme))->kinds[index].spans_road;
    g_autofree char *json = g_strdup_printf(
        "{'chicane': 1, 'name': 'Avenue', 'theme': '%s', 'rivals': 7, 'sections': [{'length': %u,"
        "'objects': [{'kind': '%s', 'side': '%s', 'every': %u, 'count': %u}]}]}",
        theme, AVENUE_LENGTH, kind, spans_road ? "right" : "both", every, AVENUE_LENGTH / every);
    return track_of_json(json);
}
