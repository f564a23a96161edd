/* A theme's art in the Next's own terms: sprite cells, tiles and palettes. */
#pragma once

#include "engine/solid/model.h"
#include "export/art/theme.h"

/* RRRGGGBBB */
typedef guint16 Colour9;

#define BAKED_CELL_SIZE 16
#define BAKED_CELL_BYTES 128 /* 4 bits a pixel, left pixel high; 0 is transparent */
#define BAKED_NO_CELL G_MAXUINT16

/* Step s shows the world at BAKED_NEAREST_SCALE * 2^(-s / BAKED_STEPS_PER_OCTAVE) pixels a unit. */
#define BAKED_NEAREST_SCALE 0.625
#define BAKED_STEPS_PER_OCTAVE 12
#define BAKED_N_STEPS 70

#define BAKED_MAX_COLUMNS 16
#define BAKED_MAX_ROWS 8
#define BAKED_MAX_MAGNIFY 3
/* The most cells, not counting BAKED_NO_CELL, in one image. */
#define BAKED_MAX_KIND_CELLS 24
#define BAKED_MAX_CLOSE_UP_CELLS 48
#define BAKED_MAX_RIVAL_CELLS 8
#define BAKED_MAX_PLAYER_CELLS 18
/* Crowded objects are drawn with fewer, larger pixels. Coarseness 0 is the kind as it was baked. */
#define BAKED_COARSENESSES 4
#define BAKED_FIRST_FOGGY_STEP 45 /* less fog cannot show in 3 bits */
#define BAKED_CLEAR_STEPS 8
#define BAKED_RELUCTANCE 3      /* steps by which a second doubling of their pixels is put off */
#define BAKED_SPARE_PALETTES 2  /* the last of the sixteen, which a theme's own kinds never use */
#define BAKED_COMMON_PALETTE 14 /* of the kinds that every theme has */

/* A grid of cells that stands on its bottom edge, with the drawing centred across it. */
typedef struct {
    guint8 columns, rows;
    guint8 palette;       /* which sixteen colours of `sprite_palette` */
    const guint16 *cells; /* row by row from the top: an index into `cells`, or BAKED_NO_CELL */
} BakedImage;

typedef struct {
    guint16 image;
    guint8 magnify; /* hardware scaling: 0 to 3 for 1x to 8x */
} BakedStep;

typedef struct {
    guint width, height; /* of the whole drawing, in units */
    gboolean spans_road; /* centred on the road instead of standing beside it */
    guint8 importance;   /* 0 is dropped first, 2 last */
    /* What a car would hit, in units right of the unmirrored drawing's centre. For a kind that
     * spans the road, the two sides of its opening. */
    int solid_left, solid_right;
    BakedStep steps[BAKED_N_STEPS];
    /* A bit for each step that shows a close-up: a sharper image, which serves three steps. */
    guint64 close_ups;
    guint8 finest[BAKED_COARSENESSES]; /* nearer steps are shown by magnifying further ones */
    /* The first foggy steps again, to be magnified: without fog, if any coarseness uses them. */
    BakedStep clear_steps[BAKED_CLEAR_STEPS];
} BakedKind;

/* The car from behind, then turned ever more to the right. */
#define BAKED_CAR_ANGLES 3
/* Those, then its turns to the left. A car without them is shown mirrored. */
#define BAKED_CAR_VIEWS (2 * BAKED_CAR_ANGLES - 1)
#define BAKED_PLAYER_SCALE 0.53
#define BAKED_LIVERIES 3
#define BAKED_BANNER_INKS 4
#define BAKED_DUST_FRAMES 2

#define BAKED_MAX_VEHICLES 8
#define BAKED_VEHICLE_CELLS 12
#define BAKED_WIDEST_VEHICLE 200 /* units */
#define BAKED_TRAFFIC_PALETTE 15

typedef enum {
    VEHICLE_TAIL,
    VEHICLE_TURNED_RIGHT,
    VEHICLE_TURNED_LEFT, /* without it, the last is mirrored */
    VEHICLE_NOSE,
    N_VEHICLE_VIEWS
} VehicleView;

typedef struct {
    guint width; /* in units */
    gboolean has_view[N_VEHICLE_VIEWS];
    BakedStep steps[N_VEHICLE_VIEWS][BAKED_N_STEPS];
} BakedVehicle;

#define BAKED_TILE_BYTES 32 /* 8x8, 4 bits a pixel; 0 is transparent */
#define BAKED_MAX_TILES 320
#define BAKED_PANORAMA_COLUMNS 40
#define BAKED_PANORAMA_MAX_ROWS 13
#define BAKED_PANORAMA_PALETTES 8

typedef struct {
    guint16 tile;
    guint8 attribute; /* bits 7:1 of the tilemap's: palette, mirrors, rotation */
} BakedTile;

/* The far band stands on the near band, which stands on the horizon. Tile 0 is transparent. */
typedef struct {
    guint rows;
    guint near_height; /* in pixels */
    BakedTile map[BAKED_PANORAMA_MAX_ROWS][BAKED_PANORAMA_COLUMNS];
    guint n_tiles;
    guint8 tiles[BAKED_MAX_TILES][BAKED_TILE_BYTES];
    Colour9 palette[BAKED_PANORAMA_PALETTES * 16];
    Colour9 lit[BAKED_PANORAMA_PALETTES * 16]; /* at night, or 0 for one that does not glow */
} BakedPanorama;

/* Sprite colours for the banners: an outline, then a letter from top to bottom. */
typedef struct {
    guint8 palette;
    guint8 entries[BAKED_BANNER_INKS];
} BakedInks;

typedef struct {
    guint n_cells;
    const guint8 *cells;
    guint n_images;
    const BakedImage *images;
    guint n_kinds;
    const BakedKind *kinds;          /* in the theme's order */
    guint16 player[BAKED_CAR_VIEWS]; /* images, unmagnified */
    guint16 player_braking[BAKED_CAR_VIEWS];
    BakedKind rival[BAKED_CAR_VIEWS];
    guint n_player_views, n_rival_views; /* BAKED_CAR_ANGLES or BAKED_CAR_VIEWS */
    guint8 liveries[BAKED_LIVERIES];     /* palettes, any of which suits every image of `rival` */
    guint16 dust[BAKED_DUST_FRAMES], smoke[BAKED_DUST_FRAMES]; /* images of one cell */
    guint n_vehicles;
    BakedVehicle vehicles[BAKED_MAX_VEHICLES];
    BakedInks banner_inks;
    Colour9 sprite_palette[256];
    Colour9 sprite_lit[256];  /* at night, or 0 for an entry that does not glow */
    guint8 sprite_steps[256]; /* at which an entry of the foggy palettes mostly shows, or 0 */
    guint8 smoke_entry;       /* the lightest of three, in `sprite_palette` */
    guint8 beam_entry;        /* for the headlights' pool */
    BakedPanorama panorama;
} BakedArt;

/* Baked once, when the theme is loaded, and owned by it. */
const BakedArt *theme_baked_art(const Theme *theme);
/* The player's car in one part, to be turned live (engine/solid/pose.h). Owned by the theme. */
const SolidModel *theme_title_model(const Theme *theme);

double baked_step_scale(int step);
/* As it would be with no close-ups, which take memory. */
BakedStep baked_plain_step(const BakedKind *kind, guint step);
BakedStep baked_coarse_step(const BakedKind *kind, guint step, guint coarseness);

/* The nearest of the Next's 512 colours. */
Colour9 colour9_from_rgb(Rgb colour);
Rgb rgb_from_colour9(Colour9 colour);
/* `colour` as seen through the fog where the world is shown at `scale` pixels a unit. */
Rgb colour_in_fog(Rgb colour, Rgb fog, double scale);
