#include "export/game/segments.h"

#include <math.h>

#include "engine/racer/draw/directory-tables.h"

#include "export/game/aprons.h"

G_STATIC_ASSERT(sizeof(SegmentRecord) == SEGMENT_SIZE);

void segments_pack(const Lap *lap, SegmentRecord *records)
{
    /* The running totals are rounded, not the steps, so that errors do not add up along the lap. */
    double heading = 0, height = 0;
    long packed_heading = 0, packed_height = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        const LapSegment *segment = &lap->segments[i];
        int after = segment_driven(lap, (int)i + 1);
        const LapSegment *next = after < 0 ? segment : &lap->segments[after];
        heading += segment->curve;
        height += lap_rise(lap, i);
        long curve = lround(heading / SEGMENT_CURVE_DEGREES) - packed_heading;
        long rise = lround(height / SEGMENT_RISE_UNITS) - packed_height;
        rise = CLAMP(rise, -SEGMENT_MAX_RISE, SEGMENT_MAX_RISE);
        packed_heading += curve;
        packed_height += rise;

        gboolean three_lanes = segment->width + next->width < 7 * LAP_LANE_WIDTH;
        double width = segment->width / SEGMENT_WIDTH_UNITS;
        long quarters = MIN(lround(4 * (width - round(width))), 1);
        records[i] = (SegmentRecord){
            .curve = (int16_t)curve,
            .rise = (int16_t)rise,
            .width = (uint8_t)lround(width),
            .flags = (three_lanes ? SEGMENT_THREE_LANES : 0) | (i % 2 ? SEGMENT_DARK : 0) |
                     (quarters * 64 & SEGMENT_FINE_WIDTH),
            .first_object = SEGMENT_NO_OBJECTS,
        };
    }
}

static void append_field(GString *csv, const char *format, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(csv, ",%s", g_ascii_formatd(text, sizeof text, format, value));
}

char *segments_to_csv(const SegmentRecord *records, guint n_segments)
{
    GString *csv = g_string_new("segment,curve,height,width,grade,lanes\n");
    int height = 0;
    for (guint i = 0; i < n_segments; i++) {
        const SegmentRecord *record = &records[i];
        g_string_append_printf(csv, "%u", i);
        append_field(csv, "%.3f", record->curve * SEGMENT_CURVE_DEGREES);
        append_field(csv, "%.2f", height * SEGMENT_RISE_UNITS);
        append_field(csv, "%.1f", record->width * SEGMENT_WIDTH_UNITS);
        append_field(csv, "%.2f", 100 * record->rise * SEGMENT_RISE_UNITS / LAP_SEGMENT_LENGTH);
        g_string_append_printf(csv, ",%d\n", record->flags & SEGMENT_THREE_LANES ? 3 : 4);
        height += record->rise;
    }
    return g_string_free(csv, FALSE);
}

/* The apostrophe keeps a spreadsheet from taking a name for a formula. */
static void append_name(GString *csv, const char *name)
{
    g_autoptr(GString) quoted = g_string_new(name);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s%s\"", strspn(name, "=+-@\t\r") ? "'" : "", quoted->str);
}

char *surroundings_to_csv(const Lap *lap)
{
    GString *csv = g_string_new("segment,left,right,surface,tunnel,light,weather\n");
    for (guint i = 0; i < lap->n_segments; i++) {
        const Surroundings *around = &lap->segments[i].surroundings;
        g_string_append_printf(csv, "%u,", i);
        append_name(csv, around->left);
        g_string_append_c(csv, ',');
        append_name(csv, around->right);
        g_string_append_printf(csv, ",%s,%d,%s,%s\n", paving_words[around->paving],
                               around->tunnel != FALSE, light_words[around->light],
                               weather_words[around->weather]);
    }
    return g_string_free(csv, FALSE);
}

char *objects_to_csv(const SegmentRecord *segments, guint n_segments, const ObjectRecord *objects,
                     const char *const *kind_names)
{
    GString *csv = g_string_new("object,segment,x,mirror,reach,kind,name\n");
    for (guint segment = 0; segment < n_segments; segment++) {
        gboolean more = segments[segment].first_object != SEGMENT_NO_OBJECTS;
        for (guint i = segments[segment].first_object; more; i++) {
            const ObjectRecord *object = &objects[i];
            guint kind = object->kind & OBJECT_KIND_MASK;
            g_string_append_printf(csv, "%u,%u,%d,%d,%d,%u,", i, segment, object->x,
                                   (object->flags & OBJECT_MIRROR) != 0,
                                   (object->flags & OBJECT_REACH_MASK) + 1, kind);
            append_name(csv, kind_names[kind]);
            g_string_append_c(csv, '\n');
            more = !(object->flags & OBJECT_LAST);
        }
    }
    return g_string_free(csv, FALSE);
}
