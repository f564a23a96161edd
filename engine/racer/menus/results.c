/* A race's results, and the championship's standings. */
#include <stddef.h>

#include "kit.h"

#define DRIVER_COLUMN (TABLE_LEFT + 5 * LETTER_WIDTH)
#define LAP_COLUMN_END (TABLE_RIGHT - 5 * LETTER_WIDTH)

static uint8_t players_line;

static void add_place(uint8_t line)
{
    static const char endings[][3] = {"ST", "ND", "RD", "TH"};
    line_add_number(line + 1);
    line_add(endings[line < 3 ? line : 3]);
}

static void find_player(const uint8_t *order, uint8_t n_cars)
{
    for (players_line = 0; players_line < n_cars - 1; players_line++) {
        if (order[players_line] == PLAYER)
            break;
    }
}

/* Takes the text so far for the table's name, and leaves the brush on the columns' names. */
static void draw_captions(void)
{
    table_go_to(-2);
    brush_ink = INK_VALUE;
    line_draw_centred();
    table_go_to(-1);
    brush_ink = INK_LABEL;
    line_add("POS  DRIVER");
    line_draw_from(TABLE_LEFT);
}

static void draw_driver(uint8_t line, uint8_t car)
{
    pace_keep();
    table_go_to(line);
    brush_ink = INK_VALUE;
    add_place(line);
    line_draw_from(TABLE_LEFT);
    brush_ink = INK_PLAIN;
    line_add(screen_data.drivers[car]);
    line_draw_from(DRIVER_COLUMN);
}

static void add_verdict(const Results *results)
{
    if (results->out_of_time) {
        line_add("OUT OF TIME");
    } else if (results->n_cars == 1) {
        line_add("FINISHED!");
    } else if (players_line == 0) {
        line_add("YOU WIN!");
    } else {
        add_place(players_line);
        line_add(" PLACE");
    }
}

void screen_results(const Results *results)
{
    backdrop_draw();
    const TrackEntry *entry = screen_data.tracks + results->track;
    uint8_t n_cars = results->n_cars;
    bool has_laps = entry->laps, has_points = results->championship;
    uint8_t laps_end = has_points ? LAP_COLUMN_END : TABLE_RIGHT;
    find_player(results->order, n_cars);
    add_verdict(results);
    table_draw(2, n_cars);
    line_add(entry->name);
    draw_captions();
    if (has_laps) {
        line_add("BEST LAP");
        line_draw_to(laps_end);
    }
    if (has_points) {
        line_add("PTS");
        line_draw_to(TABLE_RIGHT);
    }

    for (uint8_t line = 0; line < n_cars; line++) {
        uint8_t car = results->order[line];
        draw_driver(line, car);
        uint32_t lap = results->best_laps[car];
        if (has_laps) {
            if (lap)
                line_add_time(lap);
            else
                line_add("-:--.--");
            line_draw_to(laps_end);
        }
        uint8_t points = results->points_won[car];
        if (has_points && points) {
            brush_ink = INK_VALUE;
            line_add("+");
            line_add_number(points);
            line_draw_to(TABLE_RIGHT);
        }
    }
    line_add("YOUR TIME ");
    line_add_time(results->time);
    show_until_dismissed(players_line, NULL);
}

/* Of cars with equal points, the lower number is ahead. */
static void sort_by_points(uint8_t *order, const uint8_t *points, uint8_t n_cars)
{
    for (uint8_t car = 0; car < n_cars; car++) {
        uint8_t *place = order + car;
        for (; place != order && points[place[-1]] < points[car]; place--)
            place[0] = place[-1];
        *place = car;
    }
}

static void add_champion(const char *name)
{
    line_add("CHAMPION: ");
    line_add(name);
    if (line_length > HEADING_LETTERS) {
        line_length = 0;
        line_add(name);
        line_add(" WINS");
    }
}

bool screen_standings(const uint8_t *points, uint8_t n_cars, uint8_t rounds_done)
{
    static uint8_t order[MAX_CARS];
    backdrop_draw();
    sort_by_points(order, points, n_cars);
    find_player(order, n_cars);
    bool over = rounds_done >= screen_data.n_tracks;
    if (over)
        add_champion(screen_data.drivers[order[0]]);
    else
        line_add("STANDINGS");
    table_draw(2, n_cars);
    if (over) {
        line_add("FINAL STANDINGS");
    } else {
        line_add("AFTER ROUND ");
        line_add_number(rounds_done);
        line_add(" OF ");
        line_add_number(screen_data.n_tracks);
    }
    draw_captions();
    line_add("POINTS");
    line_draw_to(TABLE_RIGHT);

    for (uint8_t line = 0; line < n_cars; line++) {
        draw_driver(line, order[line]);
        line_add_number(points[order[line]]);
        line_draw_to(TABLE_RIGHT);
    }
    if (over) {
        line_add("YOU FINISH ");
        add_place(players_line);
    } else {
        line_add("NEXT: ");
        line_add(screen_data.tracks[rounds_done].name);
    }
    show_until_dismissed(players_line, NULL);
    return players_line == 0;
}
