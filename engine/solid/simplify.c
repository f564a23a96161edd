#include "engine/solid/simplify.h"

#include "engine/solid/hull.h"
#include "engine/solid/mesh.h"
#include "engine/solid/orient.h"

/* How like wheels two things must be, and how much more so if the model has to be tipped over. */
#define WHEEL_LIKENESS 0.33
#define TIPPING_HANDICAP 0.2
#define TYRE_SHADE 0x242424

typedef struct {
    Survey *survey; /* or NULL */
    Wheel wheels[2];
    double likeness;
} Stance;

/* With its length along z. The model is left as it was. */
static Stance try_stance(SolidModel *model, int tips)
{
    solid_model_tip(model, tips);
    Stance stance = {.survey = survey_new(model)};
    if (stance.survey && stance.survey->cell.x > stance.survey->cell.z) {
        g_free(stance.survey);
        solid_model_turn(model, 1);
        stance.survey = survey_new(model);
        solid_model_turn(model, -1);
    }
    solid_model_tip(model, -tips);
    if (stance.survey)
        stance.likeness =
            hull_find_wheels(stance.survey, stance.wheels) - (tips ? TIPPING_HANDICAP : 0);
    return stance;
}

/* A mesh does not say which way is up, but a car's wheels do. */
static Stance find_stance(SolidModel *model)
{
    Stance best = try_stance(model, 0);
    for (int tips = -1; tips <= 1 && best.likeness < 1 - 2 * TIPPING_HANDICAP; tips += 2) {
        Stance tipped = try_stance(model, tips);
        gboolean is_better = tipped.likeness > fmax(best.likeness, WHEEL_LIKENESS);
        g_free(is_better ? best.survey : tipped.survey);
        best = is_better ? tipped : best;
    }
    return best;
}

static void add_facets(Mesh *mesh, const Survey *survey, const Facet *facets, guint count)
{
    for (const Facet *facet = facets; facet < facets + count; facet++) {
        Vector corners[SOLID_FACE_MAX_CORNERS];
        for (guint k = 0; k < facet->n_corners; k++) {
            Vector at = facet->corners[k], cell = survey->cell;
            corners[k] =
                vector_add(survey->low, (Vector){at.x * cell.x, at.y * cell.y, at.z * cell.z});
        }
        mesh_add_polygon(mesh, facet->ink == NO_INK ? survey->n_inks : facet->ink, corners,
                         facet->n_corners);
    }
}

static SolidModel *compile_hull(const Hull *hull, const Survey *survey)
{
    SolidModel *model = solid_model_new();
    for (int ink = 0; ink < survey->n_inks; ink++) {
        g_autofree char *name = g_strdup_printf("ink%d", ink);
        solid_model_repaint(model, solid_model_add_colour(model, name, 0), survey->inks[ink].shades,
                            survey->inks[ink].n_shades);
    }
    solid_model_add_colour(model, "tyre", TYRE_SHADE);
    g_autoptr(Mesh) mesh = mesh_new();
    add_facets(mesh, survey, hull->decals, hull->n_decals);
    guint n_decals = mesh->faces->len;
    add_facets(mesh, survey, hull->facets, hull->n_facets);
    mesh_compile(mesh, model);
    if (model->parts->len > 0)
        ((SolidPart *)model->parts->pdata[0])->n_decals = n_decals;
    return model;
}

SolidModel *solid_model_simplify(SolidModel *model)
{
    if (model->parts->len == 1 && solid_model_n_faces(model) <= SIMPLE_MAX_FACES)
        return model;
    g_autoptr(SolidModel) original = model;
    Stance stance = find_stance(model);
    g_autofree Survey *survey = stance.survey;
    if (!survey)
        return NULL;
    g_autofree Hull *hull = g_new0(Hull, 1);
    if (stance.likeness >= WHEEL_LIKENESS)
        hull_of_car(hull, survey, stance.wheels);
    else
        hull_of_sections(hull, survey);
    hull_add_decals(hull, survey);
    g_autoptr(SolidModel) simple = compile_hull(hull, survey);
    return solid_model_n_faces(simple) > 0 ? g_steal_pointer(&simple) : NULL;
}
