#include "panel.h"

#include <string.h>

#include "../hazards.h"
#include "../race/nitro.h"
#include "../race/player.h"
#include "../race/road.h"

#define ROW_BYTES (2 * TILEMAP_COLUMNS)
#define LEFT_COLUMN 4
#define CELL(column, row)                                                                          \
    ((uint8_t *)(WINDOW_0 + (TILEMAP_PANEL_ROW + 1 + (row)) * ROW_BYTES +                          \
                 2 * (LEFT_COLUMN + (column))))
#define ATTRIBUTE(palette) ((palette) << 4 | FONT_FIRST_TILE >> 8)
#define PLAIN ATTRIBUTE(PANEL_PALETTE_PLAIN)
#define LABEL ATTRIBUTE(PANEL_PALETTE_LABEL)
#define VALUE ATTRIBUTE(PANEL_PALETTE_VALUE)

#define PLACES_COLUMN 11
#define TIMES_COLUMN 19
#define TIMES_WIDTH 13
#define CLOCK_COLUMN (TIMES_COLUMN + 5)
#define MAP_PIXELS ((uint8_t *)(WINDOW_0 + TILEMAP_TILES + 32 * MAP_FIRST_TILE))
#define MAP_COLUMN_BYTES (32 * MAP_ROWS)

#define KMH_PER_SPEED ((uint16_t)(65536 * CAR_KMH_PER_SPEED + 0.5))
#define TILE_OF(character) ((uint8_t)((character) - ' ' + FONT_FIRST_TILE))
#define MESSAGE_TICKS 100

/* The routines of pen.s. */
extern uint8_t *pen_cursor;
extern uint8_t pen_attribute;
void pen_put(char character);
void pen_write(const char *text);
void pen_number(uint8_t digits, uint16_t number);

/* The first place is blank below ten minutes. */
static char clock[sizeof "00:00.00"];
static char best[sizeof clock];
static char message[TIMES_WIDTH];
static uint8_t message_ticks;

/* What the slower instruments show, so that they are only written when it changes. */
static bool stale;
static bool seconds_turned; /* more than the clock's last two digits */
static uint8_t shown_position, shown_gear;
static uint16_t shown_speed, shown_seconds;
static int16_t dot_segment;
static uint8_t *hundredths; /* the first of their cells */
static uint8_t *dot;
static uint8_t under_dot[2];

static void zero_clock(void)
{
    memcpy(clock, " 0:00.00", sizeof clock);
}

void panel_reset(void)
{
    zero_clock();
    memcpy(best, " -:--.--", sizeof best);
    message_ticks = 0;
    stale = true;
}

void panel_forget(void)
{
    dot = 0;
    stale = true;
}

void panel_tick(void)
{
    if (message_ticks && --message_ticks == 0)
        stale = true;
    if ((clock[7] += 2) <= '9')
        return;
    clock[7] = '0';
    if (++clock[6] <= '9')
        return;
    clock[6] = '0';
    seconds_turned = true;
    if (++clock[4] <= '9')
        return;
    clock[4] = '0';
    if (++clock[3] <= '5')
        return;
    clock[3] = '0';
    if (++clock[1] <= '9')
        return;
    clock[1] = '0';
    if (clock[0] == '9')
        memcpy(clock, "99:59.98", sizeof clock);
    else
        clock[0] = clock[0] == ' ' ? '1' : clock[0] + 1;
}

void panel_new_lap(bool is_best, bool racing_on)
{
    if (is_best)
        memcpy(best, clock, sizeof best);
    if (racing_on)
        zero_clock();
    stale = true;
}

void panel_say(const char *text)
{
    strcpy(message, text);
    message_ticks = MESSAGE_TICKS;
    stale = true;
}

static void write_in(uint8_t attribute, const char *text)
{
    pen_attribute = attribute;
    pen_write(text);
}

static void pad_to(const uint8_t *end)
{
    while (pen_cursor < end)
        pen_put(' ');
}

static void write_out_of(uint8_t count, uint8_t total)
{
    pen_attribute = VALUE;
    pen_number(total > 9 ? 2 : 1, count);
    pen_attribute = PLAIN;
    pen_put('/');
    pen_number(total > 9 ? 2 : 1, total);
}

/* Always eight places. */
static void write_time(const char *time)
{
    if (*time == ' ') {
        pen_write(time + 1);
        pen_put(' ');
    } else {
        pen_write(time);
    }
}

/* Rounded up, and exact to 999. */
static uint16_t seconds_left(void)
{
    return scale_unsigned(control.time_left + TICKS_A_SECOND - 1, 32 * 65536 / TICKS_A_SECOND) / 32;
}

static void write_second_line(void)
{
    pen_cursor = CELL(PLACES_COLUMN, 1);
    if (track.stage_time) {
        write_in(LABEL, "LEFT");
    } else {
        write_in(LABEL, track.laps > 9 ? "L " : "LAP ");
        write_out_of(player.lap > track.laps ? track.laps
                     : player.lap            ? player.lap
                                             : 1,
                     track.laps);
    }
    pad_to(CELL(TIMES_COLUMN, 1));
    if (control.demo) {
        write_in(PLAIN, "PRESS SPACE");
    } else if (message_ticks) {
        write_in(VALUE, message);
    } else if (!track.stage_time) {
        write_in(LABEL, "BEST ");
        pen_attribute = PLAIN;
        write_time(best);
    }
    pad_to(CELL(TIMES_COLUMN + TIMES_WIDTH, 1));
}

static void write_pause_menu(uint8_t choice)
{
    static const char *const choices[] = {"RESUME ", "RESTART ", "QUIT"};
    pen_cursor = CELL(PLACES_COLUMN, 1);
    for (uint8_t i = PAUSE_RESUME; i <= PAUSE_QUIT; i++)
        write_in(i == choice ? VALUE : LABEL, choices[i]);
    pad_to(CELL(TIMES_COLUMN + TIMES_WIDTH, 1));
}

static void write_labels(void)
{
    pen_cursor = CELL(4, 0);
    write_in(LABEL, "KMH");
    pen_cursor = CELL(TIMES_COLUMN, 0);
    pen_write("TIME");
    shown_position = 0;
    shown_gear = UINT8_MAX;
    shown_speed = shown_seconds = UINT16_MAX;
    seconds_turned = true;
}

static void write_position(void)
{
    pen_cursor = CELL(PLACES_COLUMN, 0);
    if (n_cars > 1) {
        write_in(LABEL, "POS ");
        write_out_of(control.position, n_cars);
    } else {
        write_in(LABEL, "SOLO");
    }
    pad_to(CELL(TIMES_COLUMN, 0));
}

/* The dot is one byte of a tile wide, which is two pixels, and two rows tall. */
static void move_dot(void)
{
    dot_segment = player.place.segment;
    uint16_t segment = road_nearest(dot_segment);
    const MapPoint *point = road_scene(segment)->map + segment % SEGMENTS_PER_PAGE;
    uint8_t x = point->x, y = point->y;
    uint8_t *now = MAP_PIXELS + (uint8_t)(x >> 3) * (uint8_t)MAP_COLUMN_BYTES +
                   (uint8_t)(4 * y + (x >> 1 & 3));
    if (now == dot)
        return;
    if (dot) {
        dot[0] = under_dot[0];
        dot[4] = under_dot[1];
    }
    dot = now;
    under_dot[0] = now[0];
    under_dot[1] = now[4];
    now[0] = now[4] = MAP_INK_CAR * 17;
}

/* Any nitro takes the place of the gearbox's mode. Its messages make the panel stale. */
static void write_gear(void)
{
    pen_cursor = CELL(1, 1);
    write_in(LABEL, player_shifts ? "MAN " : "AUT ");
    write_in(VALUE, control.high_gear ? "HI" : "LO");
    if (!nitro_count)
        return;
    pen_cursor = CELL(1, 1);
    pen_attribute = LABEL;
    pen_put(' ' + BOTTLE_TILE - FONT_FIRST_TILE);
    pen_attribute = VALUE;
    pen_number(1, nitro_count);
    pen_put(' ');
}

static void update_speed(void)
{
    uint16_t speed = scale_unsigned(player.place.speed, KMH_PER_SPEED);
    if (speed == shown_speed)
        return;
    shown_speed = speed;
    pen_cursor = CELL(1, 0);
    pen_number(3, speed);
}

static void update_clock(void)
{
    if (seconds_turned) {
        seconds_turned = false;
        pen_cursor = CELL(CLOCK_COLUMN, 0);
        write_time(clock);
        hundredths = clock[0] == ' ' ? CELL(CLOCK_COLUMN + 5, 0) : CELL(CLOCK_COLUMN + 6, 0);
    }
    hundredths[0] = TILE_OF(clock[6]);
    hundredths[2] = TILE_OF(clock[7]);
}

static void update_seconds_left(void)
{
    uint16_t seconds = seconds_left();
    if (seconds == shown_seconds)
        return;
    shown_seconds = seconds;
    pen_cursor = CELL(PLACES_COLUMN + 4, 1);
    pen_number(3, seconds);
}

void panel_draw(uint8_t choice)
{
    nextreg_set(REG_MMU0_50, PAGE_TILEMAP);
    nextreg_set(REG_MMU1_51, PAGE_TILEMAP + 1);
    if (control.paused) {
        write_pause_menu(choice);
        stale = true;
        return;
    }
    if (stale) {
        stale = false;
        write_labels();
        write_second_line();
        move_dot();
    }
    if (shown_position != control.position) {
        shown_position = control.position;
        write_position();
    }
    uint8_t gear = 2 * player_shifts + control.high_gear;
    if (shown_gear != gear) {
        shown_gear = gear;
        write_gear();
    }

    pen_attribute = VALUE;
    update_speed();
    update_clock();
    if (track.stage_time)
        update_seconds_left();
    if (dot_segment != player.place.segment)
        move_dot();
}
