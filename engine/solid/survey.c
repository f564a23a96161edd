#include "engine/solid/survey.h"

#include "engine/solid/fill.h"

/* Until the inks are chosen, a glimpse has a model's colour, or after those a texture's. */
#define TEXEL_LEVELS 8
#define N_HUES (SOLID_MAX_COLOURS + TEXEL_LEVELS * TEXEL_LEVELS * TEXEL_LEVELS)
#define USUAL_LIGHT 0.7
#define COPLANAR 0.02 /* cells */
#define LEVEL 0.999
/* Glass and trim tell more of a car than its paint does. */
#define DETAIL_WEIGHT 1.4

static Vector seen_from(Sight sight, Vector point)
{
    const double along[] = {point.x, point.y, point.z};
    guint axis = sight / 2;
    return (Vector){along[(axis + 2) % 3], along[(axis + 1) % 3], along[axis]};
}

Vector sight_point(Sight sight, double column, double row, double depth)
{
    double along[3];
    guint axis = sight / 2;
    along[axis] = depth;
    along[(axis + 1) % 3] = row;
    along[(axis + 2) % 3] = column;
    return (Vector){along[0], along[1], along[2]};
}

gboolean sight_is_nearer(Sight sight, double depth, double other)
{
    return (sight % 2 ? depth - other : other - depth) > -COPLANAR;
}

Sight facet_sight(const Facet *facet)
{
    Vector normal = polygon_normal(facet->corners, facet->n_corners);
    const double facing[N_SIGHTS] = {-normal.x, normal.x, -normal.y, normal.y, -normal.z, normal.z};
    Sight best = 0;
    for (Sight sight = 0; sight < N_SIGHTS; sight++)
        best = facing[sight] > facing[best] ? sight : best;
    return best;
}

Facet facet_mirrored(const Facet *facet)
{
    Facet twin = *facet;
    for (guint k = 0; k < facet->n_corners; k++) {
        twin.corners[k] = facet->corners[facet->n_corners - 1 - k];
        twin.corners[k].x = SURVEY_SIDE - twin.corners[k].x;
    }
    return twin;
}

static void cover_span(int row, int left, int right, gpointer data)
{
    Cover *cover = data;
    for (int column = left; column < right; column++)
        cover->cells[cover->count++] = row * SURVEY_SIDE + column;
}

void facet_cover(const Facet *facet, Sight sight, Cover *cover)
{
    guint n = facet->n_corners;
    Vector seen[SOLID_FACE_MAX_CORNERS] = {0};
    for (guint k = 0; k < n; k++)
        seen[k] = seen_from(sight, facet->corners[k]);
    Vector normal = polygon_normal(seen, n);
    cover->count = 0;
    if (fabs(normal.z) < 1e-9)
        return;
    cover->slope =
        vector_scale((Vector){-normal.x, -normal.y, vector_dot(normal, seen[0])}, 1 / normal.z);
    FillPoint outline[SOLID_FACE_MAX_CORNERS];
    for (guint k = 0; k < n; k++)
        outline[normal.z > 0 ? k : n - 1 - k] = (FillPoint){seen[k].x, seen[k].y};
    fill_convex(outline, n, SURVEY_SIDE, SURVEY_SIDE, cover_span, cover);
}

double cover_depth(const Cover *cover, double column, double row)
{
    return CLAMP(vector_dot(cover->slope, (Vector){column, row, 1}), 0, SURVEY_SIDE);
}

double facet_paint(Facet *facet, const Survey *survey)
{
    Sight sight = facet_sight(facet);
    Cover cover;
    facet_cover(facet, sight, &cover);
    double votes[SURVEY_INKS] = {0}, least = INFINITY;
    for (guint i = 0; i < cover.count; i++) {
        int ink = survey->sights[sight][cover.cells[i]].ink;
        if (ink != NO_INK)
            votes[ink] += ink == 0 ? 1 : DETAIL_WEIGHT;
    }
    for (int ink = 0; ink < survey->n_inks; ink++) {
        double misfit = 0;
        for (int other = 0; other < survey->n_inks; other++)
            misfit += votes[other] * survey->unlike[ink][other];
        if (misfit < least) {
            least = misfit;
            facet->ink = ink;
        }
    }
    return least;
}

typedef void (*FaceVisitor)(Survey *survey, const SolidModel *model, const SolidFace *face,
                            const Vector *corners);

static void visit_faces(Survey *survey, const SolidModel *model, FaceVisitor visit)
{
    for (guint i = 0; i < model->parts->len; i++) {
        const SolidPart *part = g_ptr_array_index(model->parts, i);
        Vector positions[MIDPOINT_N_POINTS], corners[SOLID_FACE_MAX_CORNERS];
        solid_part_positions(part, positions);
        for (guint n = 0; n < part->faces->len; n++) {
            const SolidFace *face = &g_array_index(part->faces, SolidFace, n);
            for (guint k = 0; k < face->n_corners; k++)
                corners[k] = positions[face->corners[k]];
            visit(survey, model, face, corners);
        }
    }
}

/* A level face may be a floor that the model stands on. Meanwhile `cell` is the box's far corner.
 */
static void widen_box(Survey *survey, G_GNUC_UNUSED const SolidModel *model, const SolidFace *face,
                      const Vector *corners)
{
    Vector normal = polygon_normal(corners, face->n_corners);
    for (guint k = 0; k < face->n_corners && fabs(normal.y) < LEVEL * vector_length(normal); k++) {
        survey->low = vector_min(survey->low, corners[k]);
        survey->cell = vector_max(survey->cell, corners[k]);
    }
}

/* Of a triangle with these three spots, or NO_INK at a hole. */
static int texel_hue(const Texture *texture, const TextureSpot *spots, const Facet *triangle,
                     Vector point)
{
    const Vector *corners = triangle->corners;
    Vector normal = polygon_normal(corners, 3);
    double u = 0, v = 0;
    for (guint k = 0; k < 3; k++) {
        Vector opposite =
            polygon_normal((Vector[]){point, corners[(k + 1) % 3], corners[(k + 2) % 3]}, 3);
        double share = vector_dot(opposite, normal) / vector_dot(normal, normal);
        u += share * spots[k].u;
        v += share * spots[k].v;
    }
    const guint8 *texel = texture_at(texture, u, v);
    int hue = 0;
    for (guint channel = 0; channel < 3; channel++)
        hue = hue * TEXEL_LEVELS + (texel[channel] * (TEXEL_LEVELS - 1) + 127) / 255;
    return texel[3] < BITMAP_FAINTEST_ALPHA ? NO_INK : SOLID_MAX_COLOURS + hue;
}

static void draw_triangle(Survey *survey, const Facet *triangle, const Texture *texture,
                          const TextureSpot *spots)
{
    Cover cover;
    for (Sight sight = 0; sight < N_SIGHTS; sight++) {
        if (sight % 2 == 0)
            facet_cover(triangle, sight, &cover);
        for (guint i = 0; i < cover.count; i++) {
            div_t place = div(cover.cells[i], SURVEY_SIDE);
            double column = place.rem + 0.5, row = place.quot + 0.5;
            double depth = cover_depth(&cover, column, row);
            Glimpse *glimpse = &survey->sights[sight][cover.cells[i]];
            if (glimpse->ink != NO_INK && !sight_is_nearer(sight, depth, glimpse->depth))
                continue;
            int hue = texture ? texel_hue(texture, spots, triangle,
                                          sight_point(sight, column, row, depth))
                              : triangle->ink;
            if (hue != NO_INK)
                *glimpse = (Glimpse){(float)depth, hue};
        }
    }
}

static void draw_face(Survey *survey, const SolidModel *model, const SolidFace *face,
                      const Vector *corners)
{
    gboolean is_textured =
        face->texture && !g_array_index(model->colours, SolidColour, face->colour).is_repainted;
    for (guint i = 2; i < face->n_corners; i++) {
        const guint indices[] = {0, i - 1, i};
        Facet triangle = {.n_corners = 3, .ink = face->colour};
        TextureSpot spots[3] = {0};
        for (guint k = 0; k < 3; k++) {
            Vector from_low = vector_subtract(corners[indices[k]], survey->low);
            triangle.corners[k] = (Vector){from_low.x / survey->cell.x, from_low.y / survey->cell.y,
                                           from_low.z / survey->cell.z};
            if (is_textured)
                spots[k] = g_array_index(model->spots, TextureSpot, face->first_spot + indices[k]);
        }
        draw_triangle(survey, &triangle,
                      is_textured ? g_ptr_array_index(model->textures, face->texture - 1) : NULL,
                      spots);
    }
}

static SolidColour colour_of(const SolidModel *model, int hue)
{
    SolidColour colour = {.n_shades = 1};
    if (hue < SOLID_MAX_COLOURS) {
        const SolidColour *own = &g_array_index(model->colours, SolidColour, hue);
        colour.n_shades = own->n_shades;
        memcpy(colour.shades, own->shades, sizeof colour.shades);
        return colour;
    }
    for (int shift = 0, left = hue - SOLID_MAX_COLOURS; shift < 24;
         shift += 8, left /= TEXEL_LEVELS)
        colour.shades[0] |= left % TEXEL_LEVELS * 255 / (TEXEL_LEVELS - 1) << shift;
    return colour;
}

static double unlikeness(const SolidColour *a, const SolidColour *b)
{
    guint32 first = solid_colour_lit(a, USUAL_LIGHT), second = solid_colour_lit(b, USUAL_LIGHT);
    double total = 0;
    for (guint shift = 0; shift < 24; shift += 8)
        total += pow((int)(first >> shift & 0xFF) - (int)(second >> shift & 0xFF), 2);
    return fmin(1, sqrt(total) / 255);
}

/* Each is the colour that those before it serve worst, so the first is the commonest. */
static void choose_inks(Survey *survey, const SolidModel *model)
{
    double counts[N_HUES] = {0}, misses[N_HUES] = {0};
    int nearest[N_HUES] = {0};
    for (Sight sight = 0; sight < N_SIGHTS; sight++) {
        for (guint i = 0; i < SURVEY_CELLS && sight != FROM_BELOW; i++) {
            int hue = survey->sights[sight][i].ink;
            if (hue != NO_INK) {
                counts[hue]++;
                misses[hue] = 2;
            }
        }
    }
    for (; survey->n_inks < SURVEY_INKS; survey->n_inks++) {
        int worst = 0;
        for (int hue = 0; hue < N_HUES; hue++)
            worst = counts[hue] * misses[hue] > counts[worst] * misses[worst] ? hue : worst;
        if (misses[worst] == 0)
            break;
        const SolidColour *ink = &survey->inks[survey->n_inks];
        survey->inks[survey->n_inks] = colour_of(model, worst);
        for (int hue = 0; hue < N_HUES; hue++) {
            SolidColour colour = counts[hue] > 0 ? colour_of(model, hue) : *ink;
            if (unlikeness(&colour, ink) < misses[hue]) {
                misses[hue] = unlikeness(&colour, ink);
                nearest[hue] = survey->n_inks;
            }
        }
    }
    for (Sight sight = 0; sight < N_SIGHTS; sight++) {
        for (Glimpse *at = survey->sights[sight]; at < survey->sights[sight] + SURVEY_CELLS; at++)
            at->ink = at->ink == NO_INK ? NO_INK : nearest[at->ink];
    }
}

Survey *survey_new(const SolidModel *model)
{
    g_autofree Survey *survey = g_new0(Survey, 1);
    survey->low = (Vector){INFINITY, INFINITY, INFINITY};
    survey->cell = vector_scale(survey->low, -1);
    visit_faces(survey, model, widen_box);
    survey->cell = vector_scale(vector_subtract(survey->cell, survey->low), 1.0 / SURVEY_SIDE);
    if (!(fmin(survey->cell.x, fmin(survey->cell.y, survey->cell.z)) > 0))
        return NULL;
    for (Sight sight = 0; sight < N_SIGHTS; sight++) {
        for (guint i = 0; i < SURVEY_CELLS; i++)
            survey->sights[sight][i].ink = NO_INK;
    }
    visit_faces(survey, model, draw_face);
    choose_inks(survey, model);
    for (int a = 0; a < survey->n_inks; a++) {
        for (int b = 0; b < survey->n_inks; b++)
            survey->unlike[a][b] = unlikeness(&survey->inks[a], &survey->inks[b]);
    }
    return survey->n_inks > 0 ? g_steal_pointer(&survey) : NULL;
}
