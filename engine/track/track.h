/*
 * The document: what a .chicane file says, as plain data. See docs/track-format.md. Every member of
 * these structs has a row in track-fields.c.
 */
#pragma once

#include "engine/base/input.h"
#include "engine/base/output.h"
#include "engine/track/look.h"
#include "engine/track/surroundings.h"

#define TRACK_FORMAT_VERSION 2
#define TRACK_MAX_FILE_SIZE (16 << 20)
#define TRACK_MIN_SEGMENTS 64
#define TRACK_MAX_SEGMENTS 8192
#define TRACK_MAX_OBJECTS 16000 /* once rows and both sides are counted out */
#define TRACK_MAX_OFFSET 4000
#define TRACK_MAX_ROAD_X 384 /* the edge of four lanes */
#define TRACK_MAX_TRAFFIC 100
#define TRACK_MAX_NAME 200 /* characters, of the track's name or a kind's */
#define TRACK_MAX_THEME 4096
#define TRACK_MAX_LAPS 99
#define TRACK_MAX_RIVALS 7
#define TRACK_MAX_SKILL 100
#define TRACK_DEFAULT_SKILL 70
#define TRACK_MIN_STAGE_TIME 5 /* seconds */
#define TRACK_MAX_STAGE_TIME 999
#define TRACK_MAX_CHECKPOINT 250
#define TRACK_MAX_CURVE 6.0
#define TRACK_MAX_GRADE 25.0
#define TRACK_MIN_LANES 3
#define TRACK_MAX_LANES 4
#define TRACK_MAX_WAVES 2
#define TRACK_MAX_AMPLITUDE 2000.0
#define TRACK_MIN_PERIOD 4.0
#define TRACK_MAX_PERIOD 8192.0
/* Keeps a wave about as steep as the steepest grade. */
#define TRACK_MAX_AMPLITUDE_PER_PERIOD 10.0

#define SECTION_DEFAULT_EASE (-1) /* a quarter of the length, whatever that becomes */

typedef enum {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_BOTH,
    SIDE_ROAD
} Side;

/* As the file spells them, in the order of `Side`, then NULL. */
extern const char *const side_words[];

/* One object, or a row of them. It owns no memory, and is copied by assignment. */
typedef struct {
    const char *kind; /* interned, in lower case */
    int at;           /* segments into the section */
    int every, count;
    Side side;
    int offset; /* units from the verge */
    int x;      /* on the road: units right of its centre */
    gboolean mirror;
} Placement;

typedef struct {
    char *name;   /* a label for the editor, or empty */
    int length;   /* segments */
    double curve; /* degrees a segment, right positive */
    double grade; /* percent, uphill positive */
    int ease;     /* segments, or SECTION_DEFAULT_EASE */
    /* Of a part cut from a longer bend or slope: the segments of that which lie outside it. */
    int cut_before, cut_after;
    gboolean pinned; /* edits of other sections leave it where it is */
    int lanes;
    int checkpoint; /* seconds that a stage adds at the section's start; 0 for none */
    Surroundings surroundings;
    GArray *placements;
} Section;

typedef struct {
    double amplitude; /* units */
    double period;    /* segments */
} Wave;

typedef struct Track {
    char *name;
    char *theme;
    int laps; /* a stage is run once, whatever this says */
    int rivals;
    int skill;      /* of the best rival */
    int stage_time; /* seconds on the clock at the start of a stage; 0 for a circuit */
    Light light;    /* of sections that give none */
    Weather weather;
    int traffic; /* its density; 0 for none */
    gboolean oncoming;
    guint n_waves;
    Wave waves[TRACK_MAX_WAVES];
    GArray *sections; /* removing one frees what it owns */
    Look look;
} Track;

/* Every default, and no sections yet. */
Track *track_new(void);
Track *track_copy(const Track *track);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)
gboolean track_equal(const Track *a, const Track *b);

/* Pointers into a track last until its sections, or that section's placements, are added to. */
Section *track_section(const Track *track, guint index);
/* A level straight of four lanes. */
Section *track_insert_section(Track *track, guint index, int length);
Section *track_insert_copy(Track *track, guint index, const Section *section);
void track_move_section(Track *track, guint from, guint to);
/* The first segment of a section; given the number of sections, the length of the lap. */
guint track_section_start(const Track *track, guint index);
guint track_n_segments(const Track *track);
guint track_n_objects(const Track *track);

/* With the track's light and weather where the section gives none. */
Surroundings track_surroundings(const Track *track, guint index);

/* With what was cut from it. Curve and grade ease in and out over this length. */
int section_whole_length(const Section *section);
int section_ease(const Section *section);
Placement *section_placement(const Section *section, guint index);
Placement *section_add_placement(Section *section, const char *kind);
/* Every default: a single object on the right, at the start of its section. */
Placement placement_of(const char *kind);
void placement_set_kind(Placement *placement, const char *kind);
gboolean placement_equal(const Placement *a, const Placement *b);

/* Checks every limit. Errors read "PLACE: CAUSE". */
gboolean track_validate(const Track *track, GError **error);

/* Gives only valid tracks. Errors read "PLACE: CAUSE". */
Track *track_parse(const char *text, gsize length, GError **error);
/* Errors read "FILE: PLACE: CAUSE". */
Track *track_load(const char *path, GError **error);

/* The track must be valid. */
char *track_to_text(const Track *track);
/* Refuses an invalid track. The old file is replaced whole or not at all. */
gboolean track_save(const Track *track, const char *path, OutputFlags flags, GError **error);
