#include "engine/track/link-model.h"

#include "engine/track/lap.h"
#include "engine/track/plane.h"

#include <math.h>

Arc link_model_arc(const LinkModel *model, double turn, double share)
{
    Arc arc = {share * model->error, 0};
    for (int i = 0; i < LINK_SLICES && model->ends[i] < share; i++) {
        double angle = turn * model->turned[i];
        double complex step =
            (MIN(model->ends[i + 1], share) - model->ends[i]) * plane_point(cos(angle), sin(angle));
        arc.chord += step;
        arc.swing += model->turned[i] * plane_point(-cimag(step), creal(step));
    }
    return arc;
}

void link_model_set(LinkModel *model, const Section *shape)
{
    double full = 0;
    for (int slice = 0, i = 0; slice < LINK_SLICES; slice++) {
        int first = i;
        double sum = 0;
        for (; i < shape->length * (slice + 1) / LINK_SLICES; i++) {
            double strength = section_strength(shape, i);
            sum += full + strength / 2;
            full += strength;
        }
        model->ends[slice + 1] = (double)i / MAX(shape->length, 1);
        model->turned[slice] = sum / MAX(i - first, 1);
    }
    for (int slice = 0; slice < LINK_SLICES && full > 0; slice++)
        model->turned[slice] /= full;
    model->strength = full / MAX(shape->length, 1);
    model->arc_turn = shape->curve * RADIANS * full;
    model->error = 0;
    model->arc = link_model_arc(model, model->arc_turn, 1);
    model->error = pose_after(shape, 1).place / MAX(shape->length, 1) - model->arc.chord;
    model->arc.chord += model->error;
}
