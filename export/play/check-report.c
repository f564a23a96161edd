/* A lap check in words, and as JSON. */
#include <jansson.h>

#include "export/play/check.h"

static const struct {
    const char *name;
    guint phases;
} parts[] = {
    {"projection", CHECK_PHASE(MARK_PROJECTION)},
    {"rows", CHECK_PHASE(MARK_ROWS)},
    {"copper", CHECK_PHASE(MARK_COPPER)},
    {"road", CHECK_ROAD},
    {"walls", CHECK_PHASE(MARK_WALLS)},
    {"sprites", CHECK_PHASE(MARK_SPRITES)},
    {"cars", CHECK_PHASE(MARK_CARS)},
    {"game", CHECK_PHASE(MARK_GAME)},
    {"sound", CHECK_PHASE(MARK_SOUND)},
};

static const char *const problem_names[] = {
    [PROBLEM_DROPPED_FRAMES] = "dropped_frames", [PROBLEM_SPRITE_OVERFLOW] = "sprite_overflow",
    [PROBLEM_LATE_SCENERY] = "late_scenery",     [PROBLEM_UNFINISHED] = "unfinished",
    [PROBLEM_OUT_OF_TIME] = "out_of_time",       [PROBLEM_BLOCKED] = "blocked",
};

char *ticks_describe(guint ticks)
{
    guint seconds = ticks / TICKS_A_SECOND;
    return g_strdup_printf("%u:%02u.%02u", seconds / 60, seconds % 60,
                           ticks % TICKS_A_SECOND * 100 / TICKS_A_SECOND);
}

char *check_describe_time(const Check *check)
{
    if (!check->lap_ticks)
        return NULL;
    g_autofree char *time = ticks_describe(check->lap_ticks);
    g_autofree char *spare = ticks_describe(check->ticks_spare);
    if (check->ticks_spare)
        return g_strdup_printf("The stage takes the autopilot %s, with %s left.", time, spare);
    return g_strdup_printf("%s takes the autopilot %s.", check->stage ? "The stage" : "A lap",
                           time);
}

static char *describe_lack_of_time(const Problem *problem)
{
    g_autofree char *goal = problem->checkpoint
                                ? g_strdup_printf("checkpoint at segment %u", problem->checkpoint)
                                : g_strdup("finish");
    return g_strdup_printf("time runs out before the %s; add %u second%s to the stage's time, or "
                           "at checkpoints before here",
                           goal, problem->count, problem->count == 1 ? "" : "s");
}

char *problem_describe(const Problem *problem)
{
    guint count = problem->count;
    const char *plural = count == 1 ? "" : "s";
    switch (problem->kind) {
    case PROBLEM_DROPPED_FRAMES:
        return g_strdup_printf("%u frame%s dropped; ease the %s or thin the scenery", count, plural,
                               problem->among_walls ? "bends and hills by the walls," : "hills");
    case PROBLEM_SPRITE_OVERFLOW:
        return g_strdup_printf("sprites lost in %u frame%s; thin the scenery ahead", count, plural);
    case PROBLEM_LATE_SCENERY:
        return g_strdup_printf("too crowded to show %u object%s from %d segments away; thin the "
                               "scenery here and just before",
                               count, plural, CHECK_LATE_REACH);
    case PROBLEM_BLOCKED:
        return g_strdup("solid objects leave no way through; open a gap as wide as a lane, space "
                        "them out, or put a ramp just before them");
    case PROBLEM_OUT_OF_TIME:
        return describe_lack_of_time(problem);
    default:
        return g_strdup("the autopilot got no further");
    }
}

static void append_cost(GString *text, const char *name, CheckCost cost)
{
    g_string_append_printf(text, "%-12s %8u %8u %8u\n", name, cost.median, cost.worst,
                           cost.worst_segment);
}

char *check_to_text(const Check *check)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%u segments in %u frames of %u cycles (%s timing",
                           check->n_segments, check->video_frames,
                           next_timing_frame_cycles(check->timing),
                           next_timing_name(check->timing));
    if (check->vga)
        g_string_append_printf(text, ", VGA %u", check->vga);
    g_string_append_printf(text, "), %u dropped\n", check->dropped_frames);
    g_autofree char *time = check_describe_time(check);
    if (time)
        g_string_append_printf(text, "%s\n", time);
    g_string_append_printf(text, "%u banks, for a Next with %d MB\n", check->n_banks,
                           check->needs_2mb ? 2 : 1);
    if (check->hurried_frames)
        g_string_append_printf(text, "Frames hurried: %u, with up to %u rows of road repeated\n",
                               check->hurried_frames, check->most_repeated_rows);
    g_string_append_printf(text, "%u objects drawn from less than %d segments away\n\n",
                           check->shortened_objects, VIEW_SEGMENTS);
    g_string_append_printf(text, "%-12s %8s %8s %8s\n", "cycles", "median", "worst", "segment");
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        append_cost(text, parts[i].phases == CHECK_ROAD ? "  these three" : parts[i].name,
                    check_cost(check, parts[i].phases));
    append_cost(text, "whole frame", check_cost(check, CHECK_EVERYTHING));

    g_string_append(text, check->problems->len ? "\nProblems:\n" : "\nNo problems.\n");
    for (guint i = 0; i < check->problems->len; i++) {
        const Problem *problem = &g_array_index(check->problems, Problem, i);
        g_autofree char *cause = problem_describe(problem);
        g_string_append_printf(text, "segment %u", problem->segment);
        if (problem->last_segment != problem->segment)
            g_string_append_printf(text, " to %u", problem->last_segment);
        g_string_append_printf(text, ", sections[%u]: %s\n", problem->section, cause);
    }
    return g_string_free(text, FALSE);
}

static void set_count(json_t *object, const char *key, guint count)
{
    json_object_set_new(object, key, json_integer(count));
}

static void set_cost(json_t *object, CheckCost cost)
{
    set_count(object, "median_cycles", cost.median);
    set_count(object, "worst_cycles", cost.worst);
    set_count(object, "worst_segment", cost.worst_segment);
}

static json_t *problem_to_json(const Problem *problem)
{
    g_autofree char *cause = problem_describe(problem);
    json_t *object = json_pack("{s:s}", "kind", problem_names[problem->kind]);
    set_count(object, "segment", problem->segment);
    set_count(object, "last_segment", problem->last_segment);
    set_count(object, "section", problem->section);
    set_count(object, "count", problem->count);
    json_object_set_new(object, "message", json_string(cause));
    return object;
}

char *check_to_json(const Check *check)
{
    json_t *report = json_pack("{s:s}", "timing", next_timing_name(check->timing));
    set_count(report, "vga", check->vga);
    set_count(report, "segments", check->n_segments);
    set_count(report, "frames", check->video_frames);
    json_object_set_new(report, "lap_seconds",
                        check->lap_ticks ? json_real((double)check->lap_ticks / TICKS_A_SECOND)
                                         : json_null());
    set_count(report, "dropped_frames", check->dropped_frames);
    set_count(report, "hurried_frames", check->hurried_frames);
    set_count(report, "most_repeated_rows", check->most_repeated_rows);
    set_count(report, "frame_cycles", next_timing_frame_cycles(check->timing));
    set_cost(report, check_cost(check, CHECK_EVERYTHING));
    set_count(report, "sprite_overflows", check->sprite_overflows);
    set_count(report, "shortened_objects", check->shortened_objects);
    set_count(report, "banks", check->n_banks);
    json_object_set_new(report, "needs_2mb", json_boolean(check->needs_2mb));

    json_t *phases = json_object();
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        json_t *phase = json_object();
        set_cost(phase, check_cost(check, parts[i].phases));
        json_object_set_new(parts[i].phases == CHECK_ROAD ? report : phases, parts[i].name, phase);
    }
    json_object_set_new(report, "phases", phases);

    json_t *problems = json_array();
    for (guint i = 0; i < check->problems->len; i++)
        json_array_append_new(problems,
                              problem_to_json(&g_array_index(check->problems, Problem, i)));
    json_object_set_new(report, "problems", problems);

    char *dumped = json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    json_decref(report);
    char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    return text;
}
