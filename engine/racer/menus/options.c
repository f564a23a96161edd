/* The options, and the keys. */
#include "../saves/options.h"

#include "../saves/keys.h"
#include "kit.h"

#define LINE_KEYS 0
#define LINE_DIFFICULTY 1
#define LINE_GEARBOX 2
#define LINE_MUSIC 3
#define LINE_EFFECTS 4
#define LINE_TUNE 5

#define WAIT_FOR_KEY SECONDS(5)

/* In the order of the screen. */
static const uint8_t controls[N_CONTROLS] = {
    CONTROL_ACCELERATE, CONTROL_BRAKE, CONTROL_LEFT,  CONTROL_RIGHT,
    CONTROL_GEAR,       CONTROL_NITRO, CONTROL_PAUSE, CONTROL_RESTART,
};

static void draw_name(const char *name)
{
    line_add(name);
    line_draw_from(TABLE_LEFT);
    brush_ink = INK_VALUE;
}

static void add_choice(uint8_t line)
{
    static const char *const difficulties[] = {"NORMAL", "HARD", "EASY"};
    static const char *const gearboxes[] = {"AUTO, THEN MANUAL", "AUTOMATIC", "MANUAL"};
    static char tune[TUNE_NAME_SIZE];
    if (line == LINE_DIFFICULTY) {
        line_add(difficulties[options.difficulty]);
    } else if (line == LINE_GEARBOX) {
        line_add(gearboxes[options.gearbox]);
    } else if (line == LINE_TUNE) {
        sound_name_race_tune(sound_race_tune, tune);
        line_add(tune);
    } else if (line != LINE_KEYS) {
        line_add((line == LINE_MUSIC ? sound_music_off : sound_effects_off) ? "OFF" : "ON");
    }
}

static uint8_t next_of(uint8_t choice, uint8_t count)
{
    return ++choice == count ? 0 : choice;
}

static void change(uint8_t line)
{
    if (line == LINE_DIFFICULTY) {
        options.difficulty = next_of(options.difficulty, N_DIFFICULTIES);
    } else if (line == LINE_GEARBOX) {
        options.gearbox = next_of(options.gearbox, N_GEARBOXES);
    } else if (line == LINE_MUSIC) {
        sound_music_off = !sound_music_off;
    } else if (line == LINE_EFFECTS) {
        sound_effects_off = !sound_effects_off;
    } else {
        sound_race_tune = next_of(sound_race_tune, sound_count_race_tunes());
        sound_music(MUSIC_RACE);
    }
    list_redraw();
}

bool screen_options(void)
{
    static const char *const names[] = {"REDEFINE KEYS", "DIFFICULTY", "GEARBOX",
                                        "MUSIC",         "EFFECTS",    "TUNE"};
    backdrop_draw();
    line_add("OPTIONS");
    list_open(sound_count_race_tunes() > 1 ? LINE_TUNE + 1 : LINE_TUNE, 0);
    line_add("SPACE OR FIRE TO CHANGE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_DRAW) {
            draw_name(names[list_item]);
            add_choice(list_item);
            line_draw_to(TABLE_RIGHT);
        } else if (step == LIST_BACK) {
            return false;
        } else if (step != LIST_MOVED) {
            if (list_chosen == LINE_KEYS)
                return true;
            change(list_chosen);
        }
    }
}

static void draw_control(uint8_t line, bool is_asked)
{
    static const char *const names[] = {"ACCELERATE", "BRAKE", "LEFT",    "RIGHT",         "GEAR",
                                        "NITRO",      "PAUSE", "RESTART", "THE USUAL KEYS"};
    draw_name(names[line]);
    if (is_asked) {
        brush_ink = INK_PROMPT;
        line_add("PRESS A KEY");
    } else if (line < N_CONTROLS) {
        line_add_key(controls[line]);
    }
    line_draw_to(TABLE_RIGHT);
}

/* The stick calls it off, as does waiting. */
static void ask_for_key(uint8_t line)
{
    table_clear_line(line);
    table_go_to(line);
    brush_ink = INK_PLAIN;
    draw_control(line, true);
    key_typed();
    uint16_t asked_at = pace_ticks;
    while (backdrop_next_frame() && pace_ticks - asked_at < WAIT_FOR_KEY) {
        uint8_t key = key_typed();
        if (key != NO_KEY)
            keys_define(controls[line], key);
        if (key != NO_KEY || input_pressed)
            return;
    }
}

void screen_keys(void)
{
    backdrop_draw();
    line_add("KEYS");
    list_open(N_CONTROLS + 1, 0);
    line_add("SPACE OR FIRE TO CHANGE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_DRAW) {
            draw_control(list_item, false);
        } else if (step == LIST_BACK) {
            return;
        } else if (step == LIST_CONFIRMED) {
            if (list_chosen < N_CONTROLS)
                ask_for_key(list_chosen);
            else
                keys_reset();
            keys_use(KEYS_FOR_MENUS);
            list_redraw();
        }
    }
}
