/* Each check starts its error with its own key, and its callers add theirs in front. */
#include "engine/track/track.h"

G_GNUC_PRINTF(2, 3) static gboolean fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(INPUT_ERROR, INPUT_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean check_range(const char *key, double value, double min, double max, GError **error)
{
    if (input_check_range(value, min, max, error))
        return TRUE;
    g_prefix_error(error, "%s: ", key);
    return FALSE;
}

static gboolean check_text(const char *key, const char *text, glong min, glong max, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, "%s: is not UTF-8", key);
    glong length = g_utf8_strlen(text, -1);
    if (length < min || length > max)
        return fail(error, "%s: has %ld characters, but must have %ld to %ld", key, length, min,
                    max);
    return TRUE;
}

static gboolean check_wave(const Wave *wave, GError **error)
{
    if (!check_range("amplitude", wave->amplitude, 0, TRACK_MAX_AMPLITUDE, error) ||
        !check_range("period", wave->period, TRACK_MIN_PERIOD, TRACK_MAX_PERIOD, error))
        return FALSE;
    double steepest = wave->period * TRACK_MAX_AMPLITUDE_PER_PERIOD;
    if (wave->amplitude > steepest)
        return fail(error, "amplitude: a wave of period %s is too steep above an amplitude of %s",
                    number_text(wave->period).text, number_text(steepest).text);
    return TRUE;
}

static gboolean check_placement(const Placement *placement, int length, GError **error)
{
    if (placement->at < 0 || placement->at >= length)
        return fail(error, "at: segment %d is outside its section, which runs from 0 to %d",
                    placement->at, length - 1);
    return check_text("kind", placement->kind, 1, TRACK_MAX_NAME, error) &&
           check_range("every", placement->every, 1, TRACK_MAX_SEGMENTS, error) &&
           check_range("count", placement->count, 1, TRACK_MAX_OBJECTS, error) &&
           check_range("side", placement->side, SIDE_LEFT, SIDE_BOTH, error) &&
           check_range("offset", placement->offset, 0, TRACK_MAX_OFFSET, error);
}

static gboolean check_section(const Section *section, GError **error)
{
    if (!check_range("length", section->length, 1, TRACK_MAX_SEGMENTS, error) ||
        !check_range("curve", section->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE, error) ||
        !check_range("grade", section->grade, -TRACK_MAX_GRADE, TRACK_MAX_GRADE, error) ||
        !check_range("lanes", section->lanes, TRACK_MIN_LANES, TRACK_MAX_LANES, error) ||
        (section->checkpoint &&
         !check_range("checkpoint", section->checkpoint, 1, TRACK_MAX_CHECKPOINT, error)))
        return FALSE;
    int ease = section_ease(section);
    if (ease < 0 || ease > section->length / 2)
        return fail(error, "ease: %d is outside the range 0 to %d, half the section's length", ease,
                    section->length / 2);
    for (guint i = 0; i < section->placements->len; i++) {
        if (!check_placement(section_placement(section, i), section->length, error)) {
            g_prefix_error(error, "objects[%u].", i);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_totals(const Track *track, GError **error)
{
    guint n_segments = track_n_segments(track);
    if (n_segments < TRACK_MIN_SEGMENTS || n_segments > TRACK_MAX_SEGMENTS)
        return fail(error, "sections: a lap must have %d to %d segments, not %u",
                    TRACK_MIN_SEGMENTS, TRACK_MAX_SEGMENTS, n_segments);
    guint n_objects = track_n_objects(track);
    if (n_objects > TRACK_MAX_OBJECTS)
        return fail(error, "sections: a lap may have at most %d objects, not %u", TRACK_MAX_OBJECTS,
                    n_objects);
    return TRUE;
}

gboolean track_validate(const Track *track, GError **error)
{
    if (!check_text("name", track->name, 0, TRACK_MAX_NAME, error) ||
        !check_text("theme", track->theme, 1, TRACK_MAX_THEME, error) ||
        !check_range("laps", track->laps, 1, TRACK_MAX_LAPS, error) ||
        !check_range("rivals", track->rivals, 0, TRACK_MAX_RIVALS, error) ||
        !check_range("skill", track->skill, 1, TRACK_MAX_SKILL, error) ||
        (track->stage_time && !check_range("stage.time", track->stage_time, TRACK_MIN_STAGE_TIME,
                                           TRACK_MAX_STAGE_TIME, error)) ||
        !check_range("undulation", track->n_waves, 0, TRACK_MAX_WAVES, error))
        return FALSE;
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        if (track->look.paints[paint].count > paint_max_shades(paint))
            return fail(error, "colours.%s: it takes at most %u", paint_words[paint],
                        paint_max_shades(paint));
    }
    for (guint i = 0; i < track->n_waves; i++) {
        if (!check_wave(&track->waves[i], error)) {
            g_prefix_error(error, "undulation[%u].", i);
            return FALSE;
        }
    }
    for (guint i = 0; i < track->sections->len; i++) {
        if (!check_section(track_section(track, i), error)) {
            g_prefix_error(error, "sections[%u].", i);
            return FALSE;
        }
    }
    return check_totals(track, error);
}
