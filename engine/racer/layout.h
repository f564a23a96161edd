/*
 * What the host and the racer must agree on: the view, the pages and their records. Read by the
 * host's C, by SDCC and, through the preprocessor, by the assembly. docs/pages.md is its manual.
 */
#pragma once

/* The view. Its near plane meets the road on the bottom edge, however the camera tilts. */
#define VIEW_FOCAL_LENGTH 200
#define VIEW_NEAR 320
#define VIEW_NEAR_SCALE 52429 /* 65536 * 256 / VIEW_NEAR, which the assembler cannot work out */
#define VIEW_WIDTH 256
#define VIEW_SEGMENTS 64
#define VIEW_NEAR_SEGMENTS 16 /* beyond these, 4096 * 256 / z fits a byte */
#define VIEW_ROWS 168
#define VIEW_DOUBLED_ROW 112
#define VIEW_HORIZON 72     /* on the level */
#define VIEW_MAX_TILT 32    /* rows that the horizon moves either way */
#define VIEW_MAX_OFFSET 800 /* of the car from the road's centre, in units */

/* Segments. Angles and slopes are held as the pixels that they move a distant point by. */
#define SEGMENT_SIZE 8
#define SEGMENTS_PER_PAGE 1024 /* a longer lap has a run of pages, and as many of scene */
#define SEGMENT_CURVE_PER_PIXEL 16
#define SEGMENT_RISE_PER_PIXEL 64
#define SEGMENT_MAX_RISE 16000
#define SEGMENT_THREE_LANES 0x01
#define SEGMENT_DARK 0x02
#define SEGMENT_FINE_WIDTH 0xC0 /* signed 256ths to add to the width; not in the pages */
#define SEGMENT_NO_OBJECTS 0xFFFF

#define OBJECTS_PER_PAGE 2048  /* those of one segment are all in one page */
#define OBJECT_REACH_MASK 0x3F /* drawn from this many segments away, plus one */
#define OBJECT_MIRROR 0x40
#define OBJECT_LAST 0x80

/* Road rows, by half-width in pixels and lane set. */
#define ROAD_ROWS 243
#define ROAD_EVEN_WIDTHS 128 /* from here up there are no odd ones */
#define ROAD_SEAM 4          /* pixels right of the centre that a row's stored half takes in */
#define ROAD_PAGES 6
#define ROAD_SETS 2
#define ROAD_FOG_LEVELS 15
#define ROAD_LEVEL_COLOURS 8

/* The tables page: arrays of 256, by half-width. The starts have one for each lane set. */
#define TABLES_EXTENT 0x0000 /* from the centre to the ground, in fours of pixels */
#define TABLES_GROUND 0x0100 /* its pixel */
#define TABLES_PAGE 0x0200
#define TABLES_MARGIN 0x0300 /* the stored length less the half-width */
#define TABLES_START_LOW 0x0400
#define TABLES_START_HIGH 0x0600
#define TABLES_COPPER 0x0900 /* the copper list, before a frame's values go in */
#define TABLES_CATALOGUE 0x0F00
#define TABLES_ROW_CACHES 0x1000 /* the racer's own; zeros in the file */

#define ROW_CACHE_CLOCK 254 /* no row has this entry of RowCache.used: it counts the frames */
#define BUFFER_ROWS 192

/*
 * The copper list is in groups of four words. Each row has a WAIT, Y scroll, stripe and X scroll.
 * The other groups are a WAIT and the tilemap's three scrolls: a head for the sky; after the rows,
 * one for the panel; and a tail for the next frame's sky, which row 0 would get too late from the
 * head.
 */
#define COPPER_ROW_SIZE 8
#define COPPER_ROW_Y 3
#define COPPER_ROW_STRIPE 5
#define COPPER_ROW_SCROLL 7
#define COPPER_TILES_X_HIGH 3
#define COPPER_TILES_X_LOW 5
#define COPPER_TILES_Y 7
#define COPPER_SIZE ((VIEW_ROWS + 3) * COPPER_ROW_SIZE + 2)
#define COPPER_TAIL_LINE 240

/* The sprite directory, two pages. Images follow the kinds. */
#define DIRECTORY_STEP_OF_SCALE 0x0000 /* 256 bytes; see step_of_scale in scenery.s */
#define DIRECTORY_SOLIDS 0x0100        /* a Solid for each kind */
#define DIRECTORY_KINDS 0x0200
#define DIRECTORY_STEPS 70 /* words a kind: an image's address, magnification in the top bits */
#define DIRECTORY_FAR_STEPS 36
#define DIRECTORY_SIZE 0x4000
#define DIRECTORY_END_OF_IMAGE 0xFF
#define DIRECTORY_MAX_CELLS 4096
#define CELL_SLOTS 0x6000 /* in the scratch page, a byte a cell: where it is in pattern memory */
#define CELLS_PER_PAGE 64
#define MAX_CARS 8
#define MAX_TRACKS 16
#define CELL_BYTES 128
#define MAX_SPRITES 128
#define SPRITE_BYTES 5    /* of attributes */
#define PLAYER_SPRITES 20 /* the car, and two puffs */

/* Driving. A tick is 20 ms in every timing mode, and a speed is in 256ths of a unit a tick. */
#define CAR_TOP_SPEED 0x84D0
#define CAR_FULL_LOCK 192 /* 16ths of a unit sideways a tick */
#define CAR_PULL 6        /* times curve, times (speed / 65536) squared: the same, outwards */
#define CAR_KMH_PER_SPEED (0.012 * TICKS_A_SECOND * 3.6 / 256) /* a unit is 12 mm */
#define SHORTEST_LAP 64
#define LAST_SEGMENT 0x7EFF /* that a run-off counts up to */
#define MOST_LAPS 99
#define MOST_SECONDS_LEFT 999
#define GRID_SEGMENTS 14
#define TICKS_A_SECOND 50
#define SCENE_GUIDES 0x0700 /* offsets in the scene page */
#define SCENE_APRONS 0x1F00

/* Bank 5: the tilemap's map, then its tiles. */
#define TILEMAP_COLUMNS 40
#define TILEMAP_TILES 0x0A00
#define TILEMAP_HORIZON_ROW 16
#define TILEMAP_PANEL_ROW 25
#define PANEL_SCROLL 4 /* two rows of text, between half rows of frame */
/* The panorama's far band moves at half speed, so the two line up again after two widths. */
#define PANORAMA_TURN (2 * 8 * TILEMAP_COLUMNS * SEGMENT_CURVE_PER_PIXEL)
#define MAP_COLUMNS 4
#define MAP_ROWS 3

/* The panel's font starts at this tile, with a space, and runs in ASCII's order. */
#define FONT_FIRST_TILE 320
#define FONT_GLYPHS 64
#define PANEL_EDGE_TILE (FONT_FIRST_TILE + FONT_GLYPHS)
#define MAP_FIRST_TILE (PANEL_EDGE_TILE + 1) /* column by column */
#define MAP_INK_CAR 15
#define PANEL_PALETTE_PLAIN 8
#define PANEL_PALETTE_LABEL 9
#define PANEL_PALETTE_VALUE 10

/* Pages with a fixed place. */
#define PAGE_DATA 0
#define PAGE_TABLES 1
#define PAGE_DEPTHS 2 /* 65536 * 256 / z, by position within the segment and then boundary */
#define PAGE_RECIPROCALS 3
#define PAGE_CODE 5 /* the resident part; the pages of code go wherever there is room */
#define PAGE_SCRATCH 6
#define PAGE_SCREEN_DATA 8 /* names, lettering and the title's car */
#define PAGE_TILEMAP 10
#define PAGE_HOT 14 /* the one page that the CPU reads without a wait */
#define BANK_BUFFER_A 8
#define BANK_BUFFER_B 11
#define BUFFER_PAGES 6

/* The reciprocals' page. Heights are in 64ths of a row. */
#define RECIPROCALS_SHORT 0x0000 /* 65535 / height, below 256: the low bytes, then the high */
#define RECIPROCALS_TALL 0x0200  /* words of 65536 * 64 / height, for heights over a row */
#define RECIPROCALS_TALLEST 0x0700
#define RECIPROCALS_FACTORS 0x1000 /* the far depths again, as bytes in 4096ths */

#define MAX_CODE_PAGES 16

#define ADDRESS_ENTRY 0xA000
#define ADDRESS_DATA_PAGE 0xC000
#define ADDRESS_CODE_PAGES 0xDE10 /* their numbers, in the order of racer.bin */
#define ADDRESS_CONTROL 0xDF00
#define ADDRESS_HOT_PAGE 0xE000

/* Written to NextReg $7F as each phase of a frame begins. */
#define MARK_IDLE 0
#define MARK_PROJECTION 1
#define MARK_ROWS 2
#define MARK_COPPER 3
#define MARK_SPRITES 4
#define MARK_GAME 5
#define MARK_SOUND 6
#define MARK_CARS 7
#define MARK_WALLS 8
#define MARK_PHASES 9
#define MARK_PRESENT 0x80 /* a new picture goes up; the phase that follows is the copper's */

/* Control.command */
#define COMMAND_RUN 0
#define COMMAND_HOLD 1 /* the racer answers HELD, and then leaves every page alone */
#define COMMAND_HELD 2
#define COMMAND_RELOAD 3 /* take up changed pages; the racer answers SHOWN */
#define COMMAND_SEEK 4   /* the same, and stand the car on start_segment */
#define COMMAND_SHOWN 5  /* the next video frame has the picture; time stands until RUN */
#define COMMAND_REDRAW 6 /* after SHOWN: fill the other buffer too, and answer SHOWN again */
#define COMMAND_GRID 7   /* as RELOAD, and begin a new race on the grid */

#ifndef __ASSEMBLER__
#include <stdint.h>

/* Words are little-endian and naturally aligned, so both compilers lay these out alike. */

typedef struct {
    int16_t curve;
    int16_t rise;
    uint8_t width; /* half of it in pixels on the near plane, at the segment's start */
    uint8_t flags;
    uint16_t first_object;
} SegmentRecord;

typedef struct {
    int16_t x; /* its centre, in units right of the road's */
    uint8_t kind;
    uint8_t flags;
} ObjectRecord;

/* The boundary at a segment's far end, as project.s leaves it. */
typedef struct {
    int16_t lift, shift;
    uint8_t width, clip;
    uint16_t first_object;
} ViewRecord;

/* What a buffer's rows hold. The first three are links: a buffer row, or 0 for none. */
typedef struct {
    uint8_t uncut[256];          /* windows with the whole road, by half-width * 2 + set; or none */
    uint8_t cut[ROAD_SETS][256]; /* windows with a part of it, by half-width */
    uint8_t twin[256];           /* by buffer row, as are the rest: another window of its width */
    uint8_t shift_low[256], shift_high[256];
    uint8_t used[256]; /* the frame that last did */
    uint8_t link[256]; /* the index of the link to it */
} RowCache;

#define SKY_ROWS 128

/* What a good driver knows of a segment. Places across the road are in 16s of units. */
typedef struct {
    uint8_t speed; /* the high byte of the most that leaves time to brake for every bend */
    int8_t line;
    int8_t limit;       /* either way, for a car's centre, with the narrowings ahead in mind */
    uint8_t checkpoint; /* seconds won on reaching it */
} Guide;

typedef struct {
    uint8_t x, y;
} MapPoint;

/* The endless straight before a stage's first segment, or after its last. */
typedef struct {
    SegmentRecord segments[3]; /* even, odd and even, so that a pair may begin with either */
    Guide guide;
} Apron;

typedef struct {
    Apron run_up, run_off;
} Aprons;

/* What a car hits, in units right of an object's centre; if left is greater, all but that gap. */
typedef struct {
    int16_t left, right;
} Solid;

#define CAR_ANGLES 3
#define LEFT_TURNS_PLAYER 1 /* two images, then both braking, in the table before the rivals' */
#define LEFT_TURNS_RIVALS 2 /* two more tables after theirs */
#define LIVERIES 3
#define PUFF_FRAMES 2

#define BANNER_GO 0 /* then 1, 2 and 3 */
#define BANNER_PAUSE 4
#define BANNER_FINISH 5
#define BANNER_TIME_UP 6
#define BANNERS 7

/* What the tracks of one theme share. Images are addresses in the directory. */
typedef struct {
    uint8_t cell_pages[DIRECTORY_MAX_CELLS / CELLS_PER_PAGE]; /* first, for the assembly */
    uint16_t player_images[2][CAR_ANGLES];                    /* plain, and braking */
    uint16_t puff_images[2][PUFF_FRAMES];                     /* dust, and smoke */
    uint16_t banner_images[BANNERS];
    uint16_t rival_steps; /* a kind's table for each angle */
    uint8_t directory_pages[2];
    uint8_t liveries[LIVERIES]; /* palettes, times 16 */
    uint8_t own_left_turns;     /* a car without its bit is mirrored in them */
} ArtRecord;

typedef struct {
    ArtRecord art;
    uint16_t n_segments;
    uint8_t near_band_height;
    uint8_t segments_page;
    uint8_t objects_page;
    uint8_t scene_page;
    uint8_t tile_pages[2];
    uint8_t laps;
    uint8_t n_cars;
    uint8_t pace;        /* of the best rival, in 256ths of a guide's speed */
    uint8_t features;    /* see surroundings.h */
    uint16_t stage_time; /* seconds; 0 for a circuit */
    uint8_t surroundings_page;
    uint8_t grounds_page;
    uint8_t light_page;
    uint8_t walls_page;
} TrackRecord;

/* A page of the scene. Only the first has the palettes, as pairs for NextReg $44, sky and record.
 */
typedef struct {
    uint8_t road_palette[512];
    uint8_t sprite_palette[512];
    uint8_t tile_palette[512];
    uint8_t sky[SKY_ROWS]; /* by rows above the horizon */
    TrackRecord track;
    uint8_t unused[126 - sizeof(TrackRecord)];
    uint16_t heading; /* at this page's first segment, within PANORAMA_TURN */
    Guide guides[SEGMENTS_PER_PAGE];
    MapPoint map[SEGMENTS_PER_PAGE];
} Scene;

typedef struct {
    uint8_t n_tracks;
    uint8_t needs_2mb;
    uint8_t scene_page;
    uint8_t packed_page;       /* starts with each CupPiece, and then each track's PackedPieces */
    uint8_t n_pieces;          /* 0 if nothing is packed */
    uint8_t n_backdrop_pieces; /* the first, which the screens need too */
} Catalogue;

#define MAX_PIECES 120
#define PIECE_UNUSED 0 /* as a version */

/* Some or all of a page, where the tracks of a cup differ. */
typedef struct {
    uint8_t page;
    uint8_t start, end; /* in 256s of bytes */
    uint8_t version;    /* that is there now */
} CupPiece;

typedef struct {
    uint16_t offset;
    uint8_t page; /* it may run on into the next two */
    uint8_t version;
} PackedPiece;

/* A stage's run-up counts back from segment -1, and its run-off on from n_segments. */
typedef struct {
    int16_t segment;   /* under the near plane of a view from behind the car */
    uint16_t fraction; /* of it, in 65536ths */
    int16_t x;         /* in 16ths of a unit right of the centre */
    uint16_t speed;
} CarPlace;

typedef struct {
    CarPlace place;
    int8_t target; /* across the road, as in a Guide */
    uint8_t cap;   /* on the speed's high byte, while another car is in the way */
    uint8_t pace;
    uint8_t lap; /* 0 on the grid */
    int8_t bias; /* its own way of taking the line */
    uint8_t number;
    uint16_t unused; /* a size of 16 is quick to multiply by */
} Car;

#define STATE_TITLE 0
#define STATE_MENU 1
#define STATE_RESULTS 2
#define STATE_STANDINGS 3
#define STATE_WAITING 4 /* straight into the race: nothing moves until the player does */
#define STATE_COUNTDOWN 5
#define STATE_RACING 6
#define STATE_FINISHED 7
#define STATE_TIME_UP 8
#define STATE_CREDITS 9
#define STATE_ENDING 10

/* Export sets those before the cars. A host may read it all, and write between HELD and its reply.
 */
typedef struct {
    uint8_t command;
    uint8_t autopilot;
    uint16_t start_segment;
    uint8_t skip_title;
    uint8_t state;
    uint8_t lends_time; /* set by a host that wants to see a stage to its end */
    uint8_t track_index;
    Car cars[MAX_CARS]; /* the player's first */
    CarPlace eye;       /* the player's car as shown, between two ticks */
    uint32_t ticks;     /* since the start */
    uint32_t best_lap;  /* in ticks; 0 for none */
    uint16_t time_left;
    uint16_t seconds_lent; /* to a stage's clock, one each time that it would have run out */
    int16_t first_lent_at; /* a segment */
    uint8_t position;
    uint8_t laps_done;
    uint8_t paused;
    uint8_t demo;
    uint8_t high_gear;
    uint8_t horizon;
    uint8_t sprites_used;
    uint8_t points[MAX_CARS];
    uint8_t repeated_rows; /* above VIEW_DOUBLED_ROW, for want of time */
    uint8_t car;           /* which of the game's the player has chosen */
    uint8_t cuts_forgone;  /* a running count of sprites by walls, left out for want of time */
} Control;
#endif
