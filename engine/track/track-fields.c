#include "engine/track/track-fields.h"

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

const char *const side_words[] = {"left", "right", "both", "road", NULL};
const char *const paving_words[] = {"asphalt", "dirt", "ice", NULL};
const char *const light_words[] = {"day", "dusk", "night", "fog", NULL};
const char *const weather_words[] = {"clear", "rain", "snow", NULL};

static int last_segment(G_GNUC_UNUSED gconstpointer placement, gconstpointer section)
{
    return ((const Section *)section)->length - 1;
}

static int half_length(gconstpointer section, G_GNUC_UNUSED gconstpointer track)
{
    return section_whole_length(section) / 2;
}

/* clang-format off */
static const FieldSpec placement_fields[] = {
    {ROW_NAME("kind", Placement, kind), .min = 1, .max = TRACK_MAX_NAME, .flags = FIELD_REQUIRED},
    {ROW_WHOLE("at", Placement, at), .limit = {last_segment, "the section's last segment"},
     .flags = FIELD_ALWAYS_WRITTEN,
     .control = {"Position", "segments", "From the start of the section"}},
    {ROW_WORD("side", Placement, side), .words = side_words, .usual = SIDE_RIGHT,
     .flags = FIELD_ALWAYS_WRITTEN,
     .control = {"Side", .help = "Which side of the road, or on it"}},
    {ROW_WHOLE("every", Placement, every), .usual = 1, .min = 1, .max = TRACK_MAX_SEGMENTS,
     .control = {"Spacing", "segments", "Between the objects of a row", .range = {1, 32}}},
    {ROW_WHOLE("count", Placement, count), .usual = 1, .min = 1, .max = TRACK_MAX_OBJECTS,
     .control = {"Count", "in a row", "A row may run on past its section", .range = {1, 40}}},
    {ROW_WHOLE("offset", Placement, offset), .max = TRACK_MAX_OFFSET,
     .control = {"Offset", "units",
                 "Clear ground between the verge and the object; a car is 150 wide",
                 .step = 10, .range = {0, 1500}}},
    {ROW_WHOLE("x", Placement, x), .min = -TRACK_MAX_ROAD_X, .max = TRACK_MAX_ROAD_X,
     .control = {"Across", "units", "Right of the road’s centre; a lane is 192 wide", .step = 8}},
    {ROW_BOOLEAN("mirror", Placement, mirror),
     .control = {"Mirror", .help = "Flips the drawing from left to right"}},
    {0},
};

static const FieldSpec section_fields[] = {
    {ROW_WHOLE("length", Section, length), .usual = 1, .min = 1, .max = TRACK_MAX_SEGMENTS,
     .flags = FIELD_REQUIRED | FIELD_RESHAPED,
     .control = {"Length", "segments", "A segment is about 3 metres", .range = {1, 200}}},
    {ROW_TEXT("name", Section, name), .max = TRACK_MAX_NAME,
     .control = {"Name", "None", "Shown in the list and on the plan"}},
    {ROW_NUMBER("curve", Section, curve), .min = -TRACK_MAX_CURVE, .max = TRACK_MAX_CURVE,
     .flags = FIELD_RESHAPED,
     .control = {"Curve", "° a segment", "Negative bends left, positive right",
                 .digits = 2, .step = 0.1}},
    {ROW_NUMBER("grade", Section, grade), .min = -TRACK_MAX_GRADE, .max = TRACK_MAX_GRADE,
     .flags = FIELD_RESHAPED,
     .control = {"Grade", "percent", "Negative runs downhill, positive uphill",
                 .digits = 1, .step = 0.5}},
    {ROW_WHOLE("cut_before", Section, cut_before), .max = TRACK_MAX_SEGMENTS,
     .flags = FIELD_RESHAPED},
    {ROW_WHOLE("cut_after", Section, cut_after), .max = TRACK_MAX_SEGMENTS,
     .flags = FIELD_RESHAPED},
    {ROW_WHOLE("ease", Section, ease), .usual = SECTION_DEFAULT_EASE,
     .limit = {half_length, "half the section's length"}, .flags = FIELD_RESHAPED,
     .control = {"Ease", "segments",
                 "How long curve and grade take to build up and die away. "
                 "Set to a quarter of the length, it follows the length."}},
    {ROW_BOOLEAN("pinned", Section, pinned),
     .control = {"Pin", .help = "Edits of other sections leave this one where it is"}},
    {ROW_WHOLE("lanes", Section, lanes), .usual = TRACK_MAX_LANES,
     .min = TRACK_MIN_LANES, .max = TRACK_MAX_LANES,
     .control = {"Lanes", .help = "The width changes over the first 24 segments",
                 .choices = CHOICES("Three", "Four")}},
    {ROW_WHOLE("checkpoint", Section, checkpoint), .min = 1, .max = TRACK_MAX_CHECKPOINT,
     .flags = FIELD_AT_START | FIELD_STAGE_ONLY,
     .control = {"Checkpoint", "seconds", "Time added on reaching the section's start; 0 for none",
                 .range = {0, 60}}},
    {ROW_NAME("left", Section, surroundings.left), .usual_text = GROUND_DEFAULT,
     .min = 1, .max = TRACK_MAX_NAME,
     .control = {"Left Side", .help = "The ground on the left of the road"}},
    {ROW_NAME("right", Section, surroundings.right), .usual_text = GROUND_DEFAULT,
     .min = 1, .max = TRACK_MAX_NAME,
     .control = {"Right Side", .help = "The ground on the right of the road"}},
    {ROW_WORD("surface", Section, surroundings.paving), .words = paving_words,
     .control = {"Surface", .help = "Dirt and ice have less grip"}},
    {ROW_BOOLEAN("tunnel", Section, surroundings.tunnel),
     .control = {"Cover", .help = "Neighbouring sections make one tunnel",
                 .choices = CHOICES("Open Air", "Tunnel")}},
    {ROW_WORD("light", Section, surroundings.light), .words = light_words,
     .usual = SECTION_AS_TRACK,
     .control = {"Light", .help = "It fades from one section’s to the next",
                 .range = {SECTION_AS_TRACK, N_LIGHTS - 1},
                 .choices = CHOICES("As the Track", "Day", "Dusk", "Night", "Fog")}},
    {ROW_WORD("weather", Section, surroundings.weather), .words = weather_words,
     .usual = SECTION_AS_TRACK,
     .control = {"Weather", .help = "Rain and snow lessen the grip, and stop in tunnels",
                 .range = {SECTION_AS_TRACK, N_WEATHERS - 1},
                 .choices = CHOICES("As the Track", "Clear", "Rain", "Snow")}},
    {ROW_LIST("objects", Section, placements), .table = &placement_table,
     .max_items = TRACK_MAX_OBJECTS, .flags = FIELD_RESHAPED},
    {0},
};

static const FieldSpec wave_fields[] = {
    {ROW_NUMBER("amplitude", Wave, amplitude), .max = TRACK_MAX_AMPLITUDE, .flags = FIELD_REQUIRED,
     .control = {"Amplitude", "units", "How far the wave lifts and lowers the road",
                 .digits = 1, .step = 2, .range = {0, 200}}},
    {ROW_NUMBER("period", Wave, period), .min = TRACK_MIN_PERIOD, .max = TRACK_MAX_PERIOD,
     .flags = FIELD_REQUIRED,
     .control = {"Period", "segments", "From one crest to the next",
                 .digits = 1, .range = {TRACK_MIN_PERIOD, 128}}},
    {0},
};

static const FieldSpec stage_fields[] = {
    {ROW_WHOLE("time", Track, stage_time), .min = TRACK_MIN_STAGE_TIME, .max = TRACK_MAX_STAGE_TIME,
     .flags = FIELD_REQUIRED | FIELD_STAGE_ONLY,
     .control = {"Time", "seconds", "On the clock at the start; checkpoints add more",
                 .range = {TRACK_MIN_STAGE_TIME, 120}}},
    {0},
};

static const RecordTable stage_table = {.fields = stage_fields};

static const FieldSpec traffic_fields[] = {
    {ROW_WHOLE("density", Track, traffic), .max = TRACK_MAX_TRAFFIC, .flags = FIELD_REQUIRED,
     .control = {"Traffic", "of 100", "Vehicles that do not race; 0 for none"}},
    {ROW_BOOLEAN("oncoming", Track, oncoming),
     .control = {"Flow", .help = "Whether the traffic on half the road comes towards you",
                 .choices = CHOICES("One Way", "Oncoming")}},
    {0},
};

static const RecordTable traffic_table = {.fields = traffic_fields};

static const FieldSpec track_fields[] = {
    {"chicane", FIELD_VERSION, .max = TRACK_FORMAT_VERSION, .flags = FIELD_REQUIRED},
    {ROW_TEXT("name", Track, name), .usual_text = "Untitled", .max = TRACK_MAX_NAME,
     .flags = FIELD_ALWAYS_WRITTEN,
     .control = {"Name", "Name Your Track", "Shown on the game’s title screen"}},
    {ROW_TEXT("theme", Track, theme), .usual_text = "coast", .min = 1, .max = TRACK_MAX_THEME,
     .flags = FIELD_ALWAYS_WRITTEN | FIELD_TRIMMED},
    {ROW_CUSTOM("colours", Track, look), .custom = &look_colours},
    {ROW_CUSTOM("sizes", Track, look), .custom = &look_sizes},
    {ROW_CUSTOM("effects", Track, look), .custom = &look_effects},
    {ROW_WORD("light", Track, light), .words = light_words,
     .control = {"Light", .help = "Of every section that has none of its own"}},
    {ROW_WORD("weather", Track, weather), .words = weather_words,
     .control = {"Weather", .help = "Of every section that has none of its own"}},
    {ROW_WHOLE("laps", Track, laps), .usual = 3, .min = 1, .max = TRACK_MAX_LAPS,
     .flags = FIELD_ALWAYS_WRITTEN | FIELD_CIRCUIT_ONLY,
     .control = {"Laps", .help = "Laps in a race", .range = {1, 9}}},
    {ROW_WHOLE("rivals", Track, rivals), .max = TRACK_MAX_RIVALS,
     .control = {"Rivals", "cars", "Other cars in the race"}},
    {ROW_WHOLE("skill", Track, skill), .usual = TRACK_DEFAULT_SKILL,
     .min = 1, .max = TRACK_MAX_SKILL,
     .control = {"Skill", "of 100", "Of the best rival; each further one is a little slower"}},
    {"traffic", FIELD_GROUP, .table = &traffic_table},
    {"stage", FIELD_GROUP, .table = &stage_table,
     .control = {"Course",
                 .help = "A circuit is raced in laps; a stage is run once, against the clock",
                 .choices = CHOICES("Circuit", "Stage")}},
    {ROW_ARRAY("undulation", Track, waves, n_waves), .table = &wave_table},
    {ROW_LIST("sections", Track, sections), .table = &section_table,
     .min_items = 1, .max_items = TRACK_MAX_SEGMENTS, .flags = FIELD_REQUIRED},
    {0},
};
/* clang-format on */

static gboolean check_wave(gconstpointer record, GError **error)
{
    const Wave *wave = record;
    double steepest = wave->period * TRACK_MAX_AMPLITUDE_PER_PERIOD;
    if (wave->amplitude <= steepest)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                "amplitude: a wave of period %s is too steep above an amplitude of %s",
                number_text(wave->period).text, number_text(steepest).text);
    return FALSE;
}

static gboolean check_track(gconstpointer record, GError **error)
{
    const Track *track = record;
    guint n_segments = track_n_segments(track), n_objects = track_n_objects(track);
    if (n_segments < TRACK_MIN_SEGMENTS || n_segments > TRACK_MAX_SEGMENTS)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "sections: a lap must have %d to %d segments, not %u", TRACK_MIN_SEGMENTS,
                    TRACK_MAX_SEGMENTS, n_segments);
    else if (n_objects > TRACK_MAX_OBJECTS)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "sections: a lap may have at most %d objects, not %u", TRACK_MAX_OBJECTS,
                    n_objects);
    else
        return look_validate(&track->look, error);
    return FALSE;
}

static void clear_section(gpointer section)
{
    record_clear(&section_table, section);
}

const RecordTable placement_table = {sizeof(Placement), .fields = placement_fields};
const RecordTable section_table = {sizeof(Section), section_fields, .clear = clear_section};
const RecordTable wave_table = {sizeof(Wave), wave_fields, .check = check_wave};
const RecordTable track_table = {sizeof(Track), track_fields, .check = check_track};

gboolean track_uses_field(const Track *track, const FieldSpec *field)
{
    return !(field->flags & (track->stage_time ? FIELD_CIRCUIT_ONLY : FIELD_STAGE_ONLY));
}
