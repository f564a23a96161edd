#include "editor/document/ground-clearing.h"

#include "editor/document/kind-roles.h"
#include "engine/track/handful.h"
#include "engine/track/patterns.h"
#include "engine/track/planting.h"
#include "export/art/baked.h"
#include "export/art/theme-ground.h"

static GroundType ground_under(const Lap *lap, const LapObject *object, const Theme *theme)
{
    const Surroundings *round = &lap->segments[object->segment].surroundings;
    guint ground = GROUND_GRASS;
    theme_find_ground(theme, object->left ? round->left : round->right, &ground, NULL);
    return theme_ground(theme, ground).type;
}

static gboolean can_stand(const Theme *theme, const char *name, GroundType ground)
{
    guint kind = 0;
    if (!theme_find_kind(theme, name, &kind, NULL) ||
        theme_baked_art(theme)->kinds[kind].spans_road)
        return TRUE;
    KindUse use = theme_kind_use(theme, kind);
    gboolean floats = use == USE_BOAT || kind_is_or_was(theme, name, BUOY_KIND);
    if (ground == GROUND_WATER)
        return floats || use == USE_CHEVRON || kind_is_or_was(theme, name, RAILING_KIND);
    /* Buildings show over a wall. */
    return ground == GROUND_WALL ? use == USE_BUILDING || use == USE_LANDMARK : !floats;
}

guint clear_new_grounds(Track *track, const Lap *before, const Theme *theme)
{
    if (!track_validate(track, NULL) || track_n_segments(track) != before->n_segments)
        return 0;
    g_auto(Handful) handful = handful_begin(track);
    guint n_removed = 0;
    for (guint i = 0; i < handful.lap->n_objects; i++) {
        LapObject *object = &handful.wanted[i];
        GroundType ground = ground_under(handful.lap, object, theme);
        if (!object->on_road && ground != ground_under(before, object, theme) &&
            !can_stand(theme, object->kind, ground)) {
            object->kind = NULL;
            n_removed++;
        }
    }
    handful_finish(&handful);
    return n_removed;
}
