/* The table of records, a track at a time. */
#include "../saves/records.h"
#include "kit.h"

#define PATIENCE SECONDS(30)
#define RACE_COLUMN (TABLE_LEFT + 2 * LETTER_WIDTH)
#define COLUMN_WIDTH (12 * LETTER_WIDTH)
#define TRIAL_COLUMN (TABLE_RIGHT - COLUMN_WIDTH)
#define NO_LINE 0xFF

static void draw_record(uint8_t table, uint8_t place)
{
    uint8_t left = table == RECORDS_OF_RACES ? RACE_COLUMN : TRIAL_COLUMN;
    const BestTime *record = records_at(table, place);
    brush_ink = record ? INK_PLAIN : INK_LABEL;
    for (uint8_t i = 0; i < N_INITIALS; i++)
        line_add_letter(record ? record->initials[i] : '-');
    line_add(" ");
    if (record)
        line_add_time(record->ticks);
    else
        line_add("-:--.--");
    line_draw_from(left);
}

static void draw_place(uint8_t place)
{
    table_clear_line(place);
    table_go_to(place);
    brush_ink = INK_VALUE;
    line_add_number(place + 1);
    line_draw_from(TABLE_LEFT);
    draw_record(RECORDS_OF_RACES, place);
    draw_record(RECORDS_OF_TRIALS, place);
    pace_keep();
}

static void draw_track(void)
{
    const TrackEntry *entry = screen_data.tracks + control.track_index;
    for (int8_t caption = -2; caption; caption++) {
        table_go_to(caption);
        brush_x = TABLE_LEFT;
        brush_ink = INK_GROUND;
        canvas_block(TABLE_RIGHT, GLYPH_ROWS + 1);
    }
    table_go_to(-2);
    brush_ink = INK_VALUE;
    line_add(entry->name);
    line_draw_centred();
    table_go_to(-1);
    brush_ink = INK_LABEL;
    line_add(entry->laps ? "RACE LAP" : "RACE");
    line_draw_from(RACE_COLUMN);
    line_add("TIME TRIAL");
    line_draw_from(TRIAL_COLUMN);
    for (uint8_t place = 0; place < RECORD_PLACES; place++)
        draw_place(place);
}

static void draw_table(void)
{
    backdrop_draw();
    line_add("RECORDS");
    table_draw(2, RECORD_PLACES);
    draw_track();
}

static void draw_newest(void)
{
    draw_place(record_place - 1);
}

void screen_trial_over(uint16_t best)
{
    draw_table();
    line_add("YOUR BEST ");
    line_add_time(best);
    show_until_dismissed(record_place - 1, draw_newest);
}

void screen_records(void)
{
    draw_table();
    uint8_t n_tracks = screen_data.n_tracks;
    line_add("PRESS SPACE OR FIRE");
    if (n_tracks > 1)
        table_draw_help();
    else
        table_draw_prompt();
    table_light(NO_LINE);
    backdrop_show(BANK_BUFFER_A);
    for (uint16_t moved_at = 0; backdrop_next_frame() && pace_ticks - moved_at < PATIENCE;) {
        if (input_pressed & (INPUT_CONFIRM | INPUT_BACK))
            return;
        if (!input_pressed || n_tracks == 1)
            continue;
        moved_at = pace_ticks;
        if (input_pressed & INPUT_UP)
            control.track_index = (control.track_index ? control.track_index : n_tracks) - 1;
        else if (++control.track_index == n_tracks)
            control.track_index = 0;
        sound_play(SOUND_MOVE);
        draw_track();
    }
}
