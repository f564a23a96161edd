#include "editor/profile/profile-words.h"

#include <math.h>

static char *describe_curve(double degrees)
{
    if (fabs(degrees) < 0.005)
        return g_strdup("Straight");
    return g_strdup_printf("%s %.2f° a segment", degrees < 0 ? "Left" : "Right", fabs(degrees));
}

char *profile_describe_segment(const ProfileLayout *layout, guint segment)
{
    const LapSegment *here = &layout->lap->segments[segment];
    g_autofree char *curve = describe_curve(here->curve);
    return g_strdup_printf(
        "<b>Segment %u, in section %u</b>\n"
        "Height %ld units (%.1f m), slope %+.1f%%\n%s\n%d lanes, %.0f units wide",
        segment, here->section + 1, lround(here->height), here->height * METRES_A_UNIT,
        100 * lap_rise(layout->lap, segment) / LAP_SEGMENT_LENGTH, curve,
        track_section(layout->track, here->section)->lanes, here->width);
}

char *profile_describe_place(const ProfileLayout *layout, guint segment)
{
    guint index = layout->lap->segments[segment].section;
    const char *name = track_section(layout->track, index)->name;
    Surroundings place = track_surroundings(layout->track, index);
    return g_markup_printf_escaped(
        "<b>Section %u%s%s</b>\nLeft: %s · right: %s\nSurface: %s%s\nLight: %s · weather: %s",
        index + 1, name[0] ? " · " : "", name, place.left, place.right, paving_words[place.paving],
        place.tunnel ? ", in a tunnel" : "", light_words[place.light],
        weather_words[place.weather]);
}

char *profile_describe_object(const LapObject *object)
{
    if (object->on_road)
        return g_markup_printf_escaped(
            "<b>%s</b>\nSegment %u, on the road, %d units %s of its centre", object->kind,
            object->segment, ABS(object->x), object->x < 0 ? "left" : "right");
    return g_markup_printf_escaped("<b>%s</b>\nSegment %u, %d units off the %s verge", object->kind,
                                   object->segment, object->offset,
                                   object->left ? "left" : "right");
}

static char *describe_value(const Section *section, HandleKind kind)
{
    switch (kind) {
    case HANDLE_GRADE:
        return g_strdup_printf("Grade %+.1f%%", section->grade);
    case HANDLE_CURVE:
        return describe_curve(section->curve);
    case HANDLE_LENGTH:
        return g_strdup_printf("Length %d (%.0f m)", section->length,
                               section->length * LAP_SEGMENT_LENGTH * METRES_A_UNIT);
    case HANDLE_EASE:
        return g_strdup_printf("Ease %d", section_ease(section));
    default:
        return g_strdup_printf("%d lanes", section->lanes);
    }
}

char *profile_describe_handle(const ProfileLayout *layout, Handle handle, const char *note)
{
    static const char *const uses[] = {
        [HANDLE_GRADE] = "Drag to raise or lower its end (↑, ↓)",
        [HANDLE_CURVE] = "Drag up to bend right, down to bend left (Ctrl+→, Ctrl+←)",
        [HANDLE_LENGTH] = "Drag to lengthen or shorten (Ctrl+↑, Ctrl+↓)",
        [HANDLE_EASE] = "Drag to ease in and out more or less gently (E, Shift+E)",
        [HANDLE_LANES] = "Click to switch between three and four (L)",
    };
    g_autofree char *value =
        describe_value(track_section(layout->track, handle.section), handle.kind);
    return g_strdup_printf("<b>Section %u · %s</b>\n%s", handle.section + 1, value,
                           note ? note : uses[handle.kind]);
}
