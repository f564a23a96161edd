/* What export and the screens must agree on. Read by the host's C, by SDCC and by the assembly. */
#pragma once

/* Rows of the picture. Only the car's band, from BAND_TOP to the strip, is double-buffered. */
#define LOGO_TOP 3
#define LOGO_ROWS 57
#define BAND_TOP 61
#define HORIZON 84
#define STRIP_TOP 168
#define FLOOR_ROWS (STRIP_TOP - HORIZON)
#define FLOOR_RISE 28 /* the floor's lines meet this far above the horizon */

/*
 * Above the band the title shows only buffer A, and below it only B. The rows that neither shows
 * follow each other in memory, and hold a clean copy of the floor and then a clear row.
 */
#define CLEAN_FLOOR STRIP_TOP
#define CLEAR_ROW (CLEAN_FLOOR + FLOOR_ROWS)

/* Layer 2's palette. */
#define INK_CLEAR 0
#define INK_BLACK 1
#define INK_GROUND 2
#define INK_EDGE_LIGHT 3
#define INK_EDGE_DARK 4
#define INK_SHADOW 5
#define INK_SPARE 6 /* a logo has these and the chrome, and those of the lines */
#define INK_CHROME 8
#define CHROME_SHADES 14
#define INK_PLAIN 22 /* each kind of text has a shade for every two rows */
#define INK_LABEL 26
#define INK_VALUE 30
#define INK_PROMPT 34
#define TEXT_SHADES 4
#define INK_LINES 38 /* the ground of each line of a table */
#define INK_CAR 48
#define INK_FLOOR 88 /* two for each row */

#define CAR_TILT 9 /* in 256ths of a turn */
#define CAR_POINTS 64
#define CAR_MAX_FACES 64
#define CAR_MAX_CORNERS 12
#define CAR_MAX_PROGRAM 640
#define CAR_LIGHT_LEVELS 16
#define CAR_BIAS 128 /* added to every coordinate, so that averages and products are unsigned */

/* Offsets in PAGE_SCRATCH. Arrays are placed to be indexed by a low byte. */
#define WORK_POSE 0x1100
#define WORK_PALETTE WORK_POSE /* a picture's, on its way to the hardware */
#define WORK_LEFT_EDGE 0x1300
#define WORK_RIGHT_EDGE 0x1400
#define WORK_FLOOR 0x1500
#define WORK_DEPTHS 0x1700

#define GLYPH_ROWS 7

#ifndef __ASSEMBLER__
#include "../layout.h"

#define TRACK_NAME_LENGTH 19
#define DRIVER_NAME_LENGTH 10
#define STRIP_LETTERS 31
#define AUTHOR_LENGTH (STRIP_LETTERS - 3)
#define CREDIT_LENGTH 28
#define MAX_CREDITS 72
#define CREDITS_PER_PAGE 9
#define MAX_ENDING_LINES 24
#define LIT_LINE_SHADES 4
#define PROMPT_COLOURS 8

/* ScreenData.only_screen, for an editor to look at. */
#define ONLY_TITLE 1
#define ONLY_MENU 2
#define ONLY_CREDITS 3
#define ONLY_ENDING 4
#define ONLY_STANDINGS 5
#define ONLY_GARAGE 6 /* the title, for a game without cars */

typedef struct {
    uint8_t n_corners;
    uint8_t corners[CAR_MAX_CORNERS];
    int8_t normal[3];               /* of length 127 */
    uint8_t inks[CAR_LIGHT_LEVELS]; /* from facing away from the sun to facing it */
} CarFace;

typedef struct {
    int8_t half_box[3];
    int8_t sun[3]; /* towards it, from the car before it turns; of length 127 */
    uint8_t centre_row;
    uint8_t n_faces;
    uint8_t n_decals; /* the first of them, which are drawn over the rest */
    uint8_t program[CAR_MAX_PROGRAM];
    CarFace faces[CAR_MAX_FACES];
} TitleCar;

typedef struct {
    char name[TRACK_NAME_LENGTH + 1];
    uint8_t laps; /* 0 for a stage */
} TrackEntry;

/* Its palette, and then pages of buffer A. */
typedef struct {
    PackedPiece packed[1 + BUFFER_PAGES];
    CupPiece targets[1 + BUFFER_PAGES];
    uint8_t n_pieces;
    uint8_t is_whole; /* or else it is a logo, above the band */
} ScreenPicture;

/* One after another in the page, each ending in a zero. */
typedef struct {
    uint16_t offset;
    uint16_t count;
} TextLines;

/* PAGE_SCREEN_DATA. Its lines of text follow it, and then the pictures if they fit. */
typedef struct {
    uint8_t perspective[256]; /* by biased z */
    int8_t sines[256];
    uint8_t palette[512]; /* pairs for NextReg $44 */
    uint16_t ground_colour, line_colour, lit_line_colours[LIT_LINE_SHADES];
    uint16_t prompt_colours[PROMPT_COLOURS];
    ScreenPicture title, ending;
    TextLines credits, ending_text;
    uint8_t font[FONT_GLYPHS][GLYPH_ROWS];
    TrackEntry tracks[MAX_TRACKS];
    char drivers[MAX_CARS][DRIVER_NAME_LENGTH + 1];
    char author[STRIP_LETTERS + 1];
    uint8_t floor_depths[FLOOR_ROWS]; /* in 128ths of a square */
    TitleCar car;                     /* without faces, there is none */
    uint8_t n_tracks;
    uint8_t is_release; /* it has a game file, and so a choice of tune and an ending */
    uint8_t only_screen;
} ScreenData;

/* At WORK_POSE: the car as it was last turned. */
typedef struct {
    uint8_t x[CAR_POINTS], y[CAR_POINTS], z[CAR_POINTS]; /* biased */
    uint8_t order[CAR_MAX_FACES];                        /* the visible faces, farthest first */
    uint8_t column[CAR_POINTS], row[CAR_POINTS];         /* on the screen */
    uint8_t n_visible;
    uint8_t turn;
} CarPose;
#endif
