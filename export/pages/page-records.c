#include "export/pages/page-layout.h"

/* clang-format off */
#define TYPE_NAME(element) _Generic((element), \
    int8_t: "int8_t", uint8_t: "uint8_t", int16_t: "int16_t", uint16_t: "uint16_t", \
    Guide: "TrackGuide", MapPoint: "TrackMapPoint", ArtRecord: "TrackArt", \
    TrackRecord: "TrackRecord", GroundBand: "TrackGroundBand", GroundRecord: "TrackGround", \
    WaveCopy: "TrackWaveCopy", WavePhase: "TrackWavePhase", \
    VehicleLook: "TrackVehicleLook")
#define IS_RECORD(element) _Generic((element), \
    int8_t: FALSE, uint8_t: FALSE, int16_t: FALSE, uint16_t: FALSE, default: TRUE)

#define MEMBER(record, path) (((record *)NULL)->path)
#define DESCRIBE(record, name, element, columns, note) \
    {#name, TYPE_NAME(element), IS_RECORD(element), offsetof(record, name), \
     sizeof MEMBER(record, name), sizeof(element), columns, note}
#define FIELD(record, name, note) DESCRIBE(record, name, MEMBER(record, name), 0, note)
#define ARRAY(record, name, note) DESCRIBE(record, name, MEMBER(record, name)[0], 0, note)
#define TABLE(record, name, note) \
    DESCRIBE(record, name, MEMBER(record, name)[0][0], G_N_ELEMENTS(MEMBER(record, name)[0]), note)
/* clang-format on */

static const PageField segment[] = {
    FIELD(SegmentRecord, curve, "heading gained, right positive; see TRACK_CURVE_PER_RADIAN"),
    FIELD(SegmentRecord, rise, "height gained; see TRACK_RISE_PER_UNIT"),
    FIELD(SegmentRecord, width, "at its start; see TRACK_WIDTH_STEP_TENTHS"),
    FIELD(SegmentRecord, flags, "TRACK_SEGMENT_THREE_LANES and TRACK_SEGMENT_DARK"),
    FIELD(SegmentRecord, first_object, "an index into objects.bin, or TRACK_SEGMENT_NO_OBJECTS"),
    {0},
};

static const PageField object[] = {
    FIELD(ObjectRecord, x, "its centre, in units right of the road's"),
    FIELD(ObjectRecord, kind, "one of the TRACK_KIND_ numbers"),
    FIELD(ObjectRecord, flags, "TRACK_OBJECT_REACH_MASK, _MIRROR and _LAST"),
    {0},
};

static const PageField surroundings[] = {
    FIELD(SurroundingsRecord, sides, "a TRACK_BESIDE_ number in each nibble, the left one low"),
    FIELD(SurroundingsRecord, road, "TRACK_PAVED_, TRACK_FALLING_ and TRACK_IN_TUNNEL"),
    FIELD(SurroundingsRecord, left, "one of the TRACK_GROUND_ numbers"),
    FIELD(SurroundingsRecord, right, "likewise"),
    FIELD(SurroundingsRecord, moods, "a slot of light.bin in each nibble, the stronger low"),
    FIELD(SurroundingsRecord, look, "an index into the floors, lefts and rights of grounds.bin"),
    FIELD(SurroundingsRecord, wall_run, "the racer's own"),
    FIELD(SurroundingsRecord, fade,
          "the weaker mood's share, headlights and stars; see TRACK_FADE_"),
    {0},
};

static const PageField mood_colour[] = {
    FIELD(MoodColour, red_green, "RRRGGG00"),
    FIELD(MoodColour, blue, "in bits 7:5, and again in 4:2"),
    {0},
};

static const PageField band[] = {
    FIELD(GroundBand, end, "in 256ths of the half-width beyond the verge"),
    FIELD(GroundBand, index, "in the palette"),
    {0},
};

static const PageField ground[] = {
    ARRAY(GroundRecord, indices, "in the palette, on a light stripe, by half-width"),
    FIELD(GroundRecord, banded_from, "the least half-width that has the bands"),
    ARRAY(GroundRecord, bands, "from the verge outwards"),
    {0},
};

static const PageField wave_copy[] = {
    FIELD(WaveCopy, from, "a palette entry"),
    FIELD(WaveCopy, to, "the one that takes its colour"),
    {0},
};

static const PageField wave_phase[] = {
    FIELD(WavePhase, count, "of the copies"),
    FIELD(WavePhase, unused, "zero"),
    ARRAY(WavePhase, copies, "to be made in Layer 2's palette"),
    {0},
};

static const PageField grounds[] = {
    TABLE(GroundsPage, offsets, "for NextReg 0x70, by floor * 2 + dark, and half-width"),
    ARRAY(GroundsPage, grounds, "those of this track, and last a tunnel's"),
    ARRAY(GroundsPage, floors, "by look: a TRACK_PAVED_ number, or 3 for a tunnel"),
    ARRAY(GroundsPage, lefts, "by look: an index into the grounds"),
    ARRAY(GroundsPage, rights, "likewise"),
    ARRAY(GroundsPage, waves, "each lasts 8 ticks"),
    TABLE(GroundsPage, row_looks, "the racer's own"),
    {0},
};

static const PageField solid[] = {
    FIELD(Solid, left, "in units right of the object's centre"),
    FIELD(Solid, right, "if less than left, all but the span between is solid"),
    {0},
};

static const PageField guide[] = {
    FIELD(Guide, speed, "the most that is safe, in units a 20 ms tick"),
    FIELD(Guide, line, "the racing line, in 16s of units right of the centre"),
    FIELD(Guide, limit, "how far a car's centre may go either way, likewise"),
    FIELD(Guide, checkpoint, "seconds won on reaching it"),
    {0},
};

static const PageField way[] = {
    FIELD(Way, left, "the limit for a racing car's centre, as a guide's line is"),
    FIELD(Way, width, "from there to the right limit; see TRACK_WAY_"),
    ARRAY(Way, lanes, "where the traffic's four run, a nibble each; see TRACK_LANE_"),
    {0},
};

static const PageField vehicle_look[] = {
    FIELD(VehicleLook, tail, "a table like a kind's, followed by those of its turns"),
    FIELD(VehicleLook, nose, "likewise, or 0"),
    FIELD(VehicleLook, turns, "0; 1, to the right; or 2, also to the left"),
    FIELD(VehicleLook, reach, "a car this near across the road touches it, in 16s of units"),
    {0},
};

static const PageField traffic[] = {
    FIELD(TrafficRecord, ways_page, "the first page of ways.bin, if there is one"),
    FIELD(TrafficRecord, spacing, "mean segments between those that go one way"),
    FIELD(TrafficRecord, absence, "the chance in 256 that one of them is left out"),
    FIELD(TrafficRecord, n_vehicles, "on the road at once; 0 without traffic"),
    FIELD(TrafficRecord, oncoming, "1 if the first two lanes come the other way"),
    FIELD(TrafficRecord, n_looks, "in use"),
    ARRAY(TrafficRecord, looks, "the theme's vehicles"),
    {0},
};

static const PageField map_point[] = {
    FIELD(MapPoint, x, "pixels from the left of the panel's map"),
    FIELD(MapPoint, y, "and from its top"),
    {0},
};

static const PageField art[] = {
    ARRAY(ArtRecord, cell_pages, "the pages of patterns.bin"),
    TABLE(ArtRecord, player_images, "plain and braking, by angle"),
    TABLE(ArtRecord, puff_images, "dust and smoke, by frame"),
    ARRAY(ArtRecord, banner_images, "go, 1, 2, 3, pause, finish, time up"),
    FIELD(ArtRecord, rival_steps, "a table like a kind's for each angle, if there are rivals"),
    ARRAY(ArtRecord, directory_pages, "the pages of directory.bin"),
    ARRAY(ArtRecord, liveries, "the rivals' palettes, times 16"),
    FIELD(ArtRecord, own_left_turns, "bit 0: the player has its own; bit 1: the rivals do"),
    {0},
};

static const PageField track[] = {
    FIELD(TrackRecord, art, "shared by the tracks of one theme"),
    FIELD(TrackRecord, n_segments, "in the lap"),
    FIELD(TrackRecord, near_band_height, "the panorama's lowest pixels, which scroll faster"),
    FIELD(TrackRecord, segments_page, "the first page of segments.bin"),
    FIELD(TrackRecord, objects_page, "of objects.bin"),
    FIELD(TrackRecord, scene_page, "of scene.bin"),
    ARRAY(TrackRecord, tile_pages, "of tilemap.bin"),
    FIELD(TrackRecord, laps, "1 for a stage"),
    FIELD(TrackRecord, n_cars, "the player and the rivals"),
    FIELD(TrackRecord, pace, "of the best rival, in 256ths of a guide's speed"),
    FIELD(TrackRecord, features, "a bit for each that the track uses"),
    FIELD(TrackRecord, stage_time, "seconds at the start; 0 for a circuit"),
    FIELD(TrackRecord, surroundings_page, "the first, if there are any"),
    FIELD(TrackRecord, grounds_page, "of grounds.bin, if there is one"),
    FIELD(TrackRecord, light_page, "the first of light.bin, if there is one"),
    FIELD(TrackRecord, walls_page, "the first of walls.bin, if there is one"),
    {0},
};

static const PageField scene[] = {
    ARRAY(Scene, road_palette, "Layer 2's, as pairs for NextReg 0x44"),
    ARRAY(Scene, sprite_palette, "the sprites'"),
    ARRAY(Scene, tile_palette, "the tilemap's"),
    ARRAY(Scene, sky, "for NextReg 0x4A, by rows above the horizon"),
    FIELD(Scene, track, "the race, and where its pages are"),
    ARRAY(Scene, unused, "zeros"),
    FIELD(Scene, heading, "the racer's own"),
    ARRAY(Scene, guides, "by segment, for this page's share of the lap"),
    ARRAY(Scene, map, "likewise"),
    {0},
};

const PageRecord page_records[] = {
    {"TrackSegment", sizeof(SegmentRecord), "segments.bin is an array of these", segment},
    {"TrackObject", sizeof(ObjectRecord), "objects.bin is an array of these", object},
    {"TrackSurroundings", sizeof(SurroundingsRecord), "surroundings.bin has one for each segment",
     surroundings},
    {"TrackMoodColour", sizeof(MoodColour), "light.bin has TRACK_MOOD_COLOURS for each slot",
     mood_colour},
    {"TrackGroundBand", sizeof(GroundBand), "Surf or a kerbstone", band},
    {"TrackGround", sizeof(GroundRecord), "How one ground is painted", ground},
    {"TrackWaveCopy", sizeof(WaveCopy), "One change of colour in the water", wave_copy},
    {"TrackWavePhase", sizeof(WavePhase), "One step of the water's movement", wave_phase},
    {"TrackGrounds", sizeof(GroundsPage), "grounds.bin starts with this", grounds},
    {"TrackSolid", sizeof(Solid), "By kind, at TRACK_DIRECTORY_SOLIDS: what a car hits", solid},
    {"TrackGuide", sizeof(Guide), "What a good driver knows of a segment", guide},
    {"TrackWay", sizeof(Way), "ways.bin has one for each segment", way},
    {"TrackVehicleLook", sizeof(VehicleLook), "Tables are offsets into directory.bin",
     vehicle_look},
    {"TrackTraffic", sizeof(TrafficRecord), "At TRACK_SCENE_TRAFFIC in scene.bin", traffic},
    {"TrackMapPoint", sizeof(MapPoint), "A segment on the panel's map", map_point},
    {"TrackArt", sizeof(ArtRecord), "Images and steps are offsets into directory.bin", art},
    {"TrackRecord", sizeof(TrackRecord), "Page numbers are those of the .nex", track},
    {"TrackScene", sizeof(Scene),
     "Each page of scene.bin; later ones have only their guides and map", scene},
    {0},
};
