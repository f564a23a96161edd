#include "editor/profile/handle-edit.h"

#include "editor/document/settings.h"
#include "editor/road/section-commands.h"
#include "engine/track/section-ops.h"

#include <math.h>

/* Percent a pixel. A section too short to move its end visibly would otherwise leap to a limit. */
#define FASTEST_GRADE_RATE 2.5

static const Setting *setting_of(HandleKind kind)
{
    static const char *const keys[] = {
        [HANDLE_GRADE] = "grade", [HANDLE_CURVE] = "curve", [HANDLE_LENGTH] = "length",
        [HANDLE_EASE] = "ease",   [HANDLE_LANES] = "lanes",
    };
    return setting_find(keys[kind]);
}

double handle_value(EditorDocument *document, HandleKind kind)
{
    double value = 0;
    setting_get(setting_of(kind), document, &value);
    return value;
}

double handle_rate(const ProfileLayout *layout, Handle handle)
{
    if (handle.kind == HANDLE_CURVE)
        return 1 / (profile_curve_y(layout, 0) - profile_curve_y(layout, 1));
    if (handle.kind != HANDLE_GRADE)
        return 1 / profile_scale(layout);
    double lift = section_full_length(track_section(layout->track, handle.section)) *
                  LAP_SEGMENT_LENGTH / 100;
    double pixels = profile_height_y(layout, 0) - profile_height_y(layout, lift);
    return 1 / MAX(pixels, 1 / FASTEST_GRADE_RATE);
}

static gboolean stops(double *value, double least, double most)
{
    double wanted = *value;
    *value = CLAMP(wanted, least, most);
    return *value != wanted;
}

static const char *limit_length(EditorDocument *document, double *value)
{
    double others =
        track_n_segments(editor_document_track(document)) - handle_value(document, HANDLE_LENGTH);
    if (stops(value, -G_MAXINT, TRACK_MAX_SEGMENTS - others))
        return "A lap has at most " G_STRINGIFY(TRACK_MAX_SEGMENTS) " segments";
    if (others < TRACK_MIN_SEGMENTS && stops(value, TRACK_MIN_SEGMENTS - others, G_MAXINT))
        return "A lap has at least " G_STRINGIFY(TRACK_MIN_SEGMENTS) " segments";
    return stops(value, 1, G_MAXINT) ? "A section has at least one segment" : NULL;
}

const char *handle_limit(EditorDocument *document, HandleKind kind, double *value)
{
    double precision = pow(10, setting_of(kind)->field->control.digits);
    /* Adding zero turns -0 into 0. */
    *value = round(*value * precision) / precision + 0.0;
    if (kind == HANDLE_LENGTH)
        return limit_length(document, value);
    if (kind == HANDLE_GRADE && stops(value, -TRACK_MAX_GRADE, TRACK_MAX_GRADE))
        return "The road can be no steeper";
    if (kind == HANDLE_CURVE && stops(value, -TRACK_MAX_CURVE, TRACK_MAX_CURVE))
        return "The road can bend no tighter";
    if (kind == HANDLE_EASE && stops(value, 0, floor(handle_value(document, HANDLE_LENGTH) / 2)))
        return "The ease runs from nothing to half the section";
    return NULL;
}

gboolean handle_set(EditorDocument *document, HandleKind kind, double value, gboolean continues,
                    Reach reach)
{
    return setting_set_reaching(setting_of(kind), document, value, continues, reach);
}

void handle_nudge(EditorDocument *document, HandleKind kind, int steps, Reach reach)
{
    double old = handle_value(document, kind);
    double value = kind == HANDLE_LANES ? TRACK_MIN_LANES + TRACK_MAX_LANES - old
                                        : old + steps * setting_of(kind)->step;
    const char *limit = handle_limit(document, kind, &value);
    if (value != old && (kind == HANDLE_CURVE || kind == HANDLE_LENGTH))
        command_nudge(document, kind == HANDLE_CURVE ? steps : 0, kind == HANDLE_LENGTH ? steps : 0,
                      reach);
    else if (value != old)
        handle_set(document, kind, value, FALSE, reach);
    else if (limit)
        editor_document_notice(document, "%s", limit);
}
