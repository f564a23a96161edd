/*
 * refit [OUT.c]
 *
 * Drives the released tracks and some crowded ones, by autopilot and weaving, and fits the terms of
 * export/game/cost-model.h to what the frames cost. `./dev refit` runs it.
 */
#include <math.h>

#include "export/game/game-private.h"
#include "export/game/hazards.h"
#include "export/game/scenery-load.h"
#include "tests/game/harness.h"
#include "tests/game/random-grounds.h"
#include "tests/game/weaving.h"
#include "tests/track/random-track.h"

#define RANDOM_TRACKS 6
/* Slower frames cost less, and would only blur the fit. */
#define FAST_FRAMES 12
#define FAST_SEGMENTS 3
#define ROUNDS 20000
/* The share of frames that the rest and the margin are to cover. A frame may end up to 22 lines
 * late without being dropped, which takes care of the others. */
#define BUSY 0.99
#define COVERED 0.999

#define TERM(name) [name] = #name
static const char *const term_names[N_COST_TERMS] = {
    TERM(COST_ROAD),          TERM(COST_ROW),         TERM(COST_SEGMENT),
    TERM(COST_MOVED_ROW),     TERM(COST_MOVED_PIXEL), TERM(COST_LIFTED_ROW),
    TERM(COST_RESIZED_ROW),   TERM(COST_SCENERY),     TERM(COST_UNREACHED),
    TERM(COST_OBJECT),        TERM(COST_IMAGE),       TERM(COST_SPRITE),
    TERM(COST_BIG_SPRITE),    TERM(COST_LOAD),        TERM(COST_CUT),
    TERM(COST_LOOKED_ROW),    TERM(COST_OTHER_ROW),   TERM(COST_OTHER_MOVED_ROW),
    TERM(COST_REPAINTED_ROW),
};

typedef struct {
    float counts[N_COST_TERMS];
} Counts;

typedef struct {
    Counts view;
    guint rivals;
    double road, scenery, rest;
} Measurement;

/* From the middle of the road. */
static float scenery_cycles(const Game *game, Weigher *weigher, const CostModel *costs, int camera,
                            const Outlook *outlook)
{
    const Lap *lap = game_lap(game);
    float fixed = costs->cycles[COST_SCENERY];
    Load load = {0};
    const SceneryItem *last = NULL;
    for (guint i = 0; i < lap->n_objects; i++) {
        const SceneryItem *item = &game->courses->scenery[i];
        int distance = (int)item->object->segment - camera;
        distance += distance > 0 || lap->stage ? 0 : (int)lap->n_segments;
        if (distance < 1 || distance > VIEW_SEGMENTS)
            continue;
        gboolean is_first = !last || last->object->segment != item->object->segment;
        fixed += is_first ? costs->cycles[COST_UNREACHED] : 0;
        Sighting sighting = {item, &outlook->milestones[distance], distance, item->coarseness,
                             !is_first && last->kind == item->kind};
        if ((int)item->reach >= distance)
            weigher_add(weigher, &sighting, 1, &load);
        last = item;
    }
    return fixed + (load.cycles[1] + load.cycles[LANES_A_MOMENT + 1]) / LOAD_MOMENTS;
}

/* The model is linear, so one in which a single term costs one cycle counts that term. */
static Counts *count_terms(const Game *game)
{
    const Lap *lap = game_lap(game);
    Counts *views = g_new0(Counts, lap->n_segments);
    guint n_pieces = lap->n_segments + VIEW_SEGMENTS + 1;
    g_autofree GroundPiece *ground = g_new(GroundPiece, n_pieces);
    outlook_survey(lap, -1, n_pieces, ground);
    if (outlook_has_looks(lap))
        outlook_survey_looks(lap, -1, n_pieces, ground);
    for (guint term = 0; term < N_COST_TERMS; term++) {
        CostModel unit = {0};
        unit.cycles[term] = 1;
        g_autoptr(Weigher) weigher = weigher_new(theme_baked_art(game->courses->theme), &unit);
        for (int camera = 0; camera < (int)lap->n_segments; camera++) {
            Outlook outlook, before;
            outlook_take(&before, &ground[camera]);
            outlook_take(&outlook, &ground[camera + 1]);
            views[camera].counts[term] =
                term < FIRST_SCENERY_TERM ? outlook_road_cycles(&outlook, &before, &unit)
                                          : scenery_cycles(game, weigher, &unit, camera, &outlook);
        }
    }
    return views;
}

static void add_frames(GArray *measurements, const Game *game, const Counts *views,
                       const GArray *frames)
{
    /* The fitting sets these aside by itself. */
    const Course *course = game->courses;
    guint aside = traffic_overhead(&course->traffic, &course->record).cycles +
                  hazards_cycles(course->record.features);
    for (guint i = FAST_FRAMES; i < frames->len; i++) {
        const CheckFrame *frame = &g_array_index(frames, CheckFrame, i);
        if (frame->segment >= game_lap(game)->n_segments ||
            frame->segment < frame[-FAST_FRAMES].segment + FAST_SEGMENTS)
            continue;
        Measurement measured = {.view = views[frame->segment],
                                .rivals = game->courses->record.n_cars - 1,
                                .scenery = frame->phases[MARK_SPRITES]};
        for (guint phase = 0; phase < MARK_PHASES; phase++)
            measured.road += CHECK_ROAD & CHECK_PHASE(phase) ? frame->phases[phase] : 0;
        measured.rest =
            frame->cycles - measured.road - measured.scenery - frame->phases[MARK_WALLS] - aside;
        g_array_append_val(measurements, measured);
    }
}

static void measure(GArray *measurements, Track *track, int rivals)
{
    track->rivals = rivals;
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autofree Counts *views = count_terms(game);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    add_frames(measurements, game, views, check->frames);
    g_autoptr(GArray) weaving = weave_lap(game, NEXT_TIMING_HDMI_60);
    add_frames(measurements, game, views, weaving);
}

static GArray *measure_all(void)
{
    GArray *measurements = g_array_new(FALSE, FALSE, sizeof(Measurement));
    g_autoptr(GPtrArray) paths = released_tracks(SOURCE_DIR);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Track) track = track_load(paths->pdata[i], NULL);
        measure(measurements, track, MAX_CARS - 1);
        scatter_grounds(track, i);
        measure(measurements, track, MAX_CARS - 1);
    }
    for (guint32 seed = 1; seed <= RANDOM_TRACKS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        measure(measurements, track, seed % 2 ? 0 : MAX_CARS - 1);
        if (seed % 3 == 0) {
            g_autoptr(Track) changing = random_grounds(seed);
            measure(measurements, changing, 0);
        }
    }
    g_autoptr(Track) avenue = avenue_of("coast", "tree", 3);
    measure(measurements, avenue, MAX_CARS - 1);
    return measurements;
}

/* Least squares with no cost below zero, by improving one term at a time. */
static void fit_terms(const GArray *measurements, guint first, guint end, CostModel *model)
{
    double products[N_COST_TERMS][N_COST_TERMS] = {{0}}, targets[N_COST_TERMS] = {0};
    for (guint n = 0; n < measurements->len; n++) {
        const Measurement *measured = &g_array_index(measurements, Measurement, n);
        const float *counts = measured->view.counts;
        for (guint i = first; i < end; i++) {
            targets[i] +=
                counts[i] * (first < FIRST_SCENERY_TERM ? measured->road : measured->scenery);
            for (guint k = first; k < end; k++)
                products[i][k] += (double)counts[i] * counts[k];
        }
    }
    double cycles[N_COST_TERMS] = {0};
    for (guint round = 0; round < ROUNDS; round++) {
        for (guint i = first; i < end; i++) {
            double lacking = targets[i];
            for (guint k = first; k < end; k++)
                lacking -= products[i][k] * cycles[k];
            if (products[i][i] > 0)
                cycles[i] = fmax(0, cycles[i] + lacking / products[i][i]);
        }
    }
    for (guint i = first; i < end; i++)
        model->cycles[i] = (float)round(cycles[i]);
}

static gint compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static float quantile(GArray *values, double share)
{
    g_array_sort(values, compare_doubles);
    return (float)round(g_array_index(values, double, (guint)(share * (values->len - 1))));
}

static float busy_rest(const GArray *measurements, guint rivals)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint n = 0; n < measurements->len; n++) {
        const Measurement *measured = &g_array_index(measurements, Measurement, n);
        if (measured->rivals == rivals)
            g_array_append_val(values, measured->rest);
    }
    return quantile(values, BUSY);
}

static void fit_margin(const GArray *measurements, CostModel *model)
{
    g_autoptr(GArray) excesses = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint n = 0; n < measurements->len; n++) {
        const Measurement *measured = &g_array_index(measurements, Measurement, n);
        double excess = measured->road + measured->scenery + measured->rest - model->rest -
                        (double)measured->rivals * model->rest_a_rival;
        for (guint term = 0; term < N_COST_TERMS; term++)
            excess -= measured->view.counts[term] * model->cycles[term];
        g_array_append_val(excesses, excess);
    }
    model->margin = quantile(excesses, COVERED);
    g_printerr("%u frames cost from %.0f to %.0f cycles more than the model, before its margin\n",
               excesses->len, quantile(excesses, 0), quantile(excesses, 1));
}

static char *model_to_c(const CostModel *model)
{
    GString *text = g_string_new("/* Written by `./dev refit`. */\n"
                                 "#include \"export/game/cost-model.h\"\n\n"
                                 "const CostModel measured_costs = {\n");
    for (guint term = 0; term < N_COST_TERMS; term++)
        g_string_append_printf(text, "    .cycles[%s] = %.0f,\n", term_names[term],
                               model->cycles[term]);
    g_string_append_printf(
        text, "    .rest = %.0f,\n    .rest_a_rival = %.0f,\n    .margin = %.0f,\n};\n",
        model->rest, model->rest_a_rival, model->margin);
    return g_string_free(text, FALSE);
}

int main(int argc, char **argv)
{
    g_autoptr(GArray) measurements = measure_all();
    CostModel model = {.rest = busy_rest(measurements, 0)};
    model.rest_a_rival =
        roundf((busy_rest(measurements, MAX_CARS - 1) - model.rest) / (MAX_CARS - 1));
    fit_terms(measurements, 0, FIRST_SCENERY_TERM, &model);
    fit_terms(measurements, FIRST_SCENERY_TERM, N_COST_TERMS, &model);
    fit_margin(measurements, &model);

    g_autofree char *text = model_to_c(&model);
    g_print("%s", text);
    g_autoptr(GError) error = NULL;
    if (argc > 1 && !g_file_set_contents(argv[1], text, -1, &error)) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    return 0;
}
