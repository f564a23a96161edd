#include "export/game/hazards.h"

#include "engine/racer/surroundings.h"
#include "export/game/outlook.h"
#include "export/game/segments.h"

G_STATIC_ASSERT(KIND_SOLID == THING_SOLID && KIND_KNOCK == THING_KNOCK && KIND_SLIP == THING_SLIP &&
                KIND_JUMP == THING_JUMP && KIND_NITRO == THING_NITRO && KIND_TIME == THING_TIME &&
                KIND_NO_EFFECT == THING_NONE);

/* What the rules add to a frame, and a flying car's shadow or the cones in the air. */
#define FOOTING_CYCLES 4000
#define MEETING_CYCLES 3000
/* In segments: longer than any flight, and as far as a rival's stunt takes more than a sprite. */
#define STUNT_REACH 32
static const Overhead flight = {.sprites = 5, .line = 5 * BAKED_CELL_SIZE, .cycles = 8000};
static const Overhead debris = {.sprites = 9, .line = 6 * BAKED_CELL_SIZE, .cycles = 18000};

static gboolean acts(KindEffect effect)
{
    return effect != KIND_SOLID && effect != KIND_NO_EFFECT;
}

/* Its whole width, since a pickup may float above where a car would hit it. */
static Solid acting_span(const BakedKind *kind)
{
    gint16 half = (gint16)(kind->width / 2);
    return (Solid){(gint16)-half, half};
}

void hazard_span(const Theme *theme, const SceneryItem *item, int *left, int *right)
{
    const BakedKind *kind = &theme_baked_art(theme)->kinds[item->kind];
    Solid span = acts(theme_kind_effect(theme, item->kind))
                     ? acting_span(kind)
                     : (Solid){(gint16)kind->solid_left, (gint16)kind->solid_right};
    gboolean mirror = item->object->mirror;
    *left = item->x + (mirror ? -span.right : span.left) - THING_REACH;
    *right = item->x + (mirror ? -span.left : span.right) + THING_REACH;
}

gboolean hazard_is_essential(const Theme *theme, const SceneryItem *item)
{
    KindEffect effect = theme_kind_effect(theme, item->kind);
    if (item->object->on_road || theme_baked_art(theme)->kinds[item->kind].spans_road)
        return item->object->on_road ? effect != KIND_NO_EFFECT : acts(effect);
    return effect == KIND_JUMP || effect == KIND_NITRO || effect == KIND_TIME;
}

static gboolean has_crest(const Lap *lap)
{
    guint n = lap->n_segments;
    for (guint i = lap->stage ? CREST_LENGTH : 0; i < n; i++) {
        double drop = lap_rise(lap, (i + n - CREST_LENGTH) % n) - lap_rise(lap, i);
        if (drop / SEGMENT_RISE_UNITS >= CREST_DROP * RISE_A_PERCENT)
            return TRUE;
    }
    return FALSE;
}

guint8 hazards_features(const Theme *theme, const Lap *lap, const SceneryItem *items)
{
    guint8 features = has_crest(lap) ? FEATURE_CRESTS : 0;
    for (const SceneryItem *item = items; item < items + lap->n_objects; item++) {
        if (item->is_essential || acts(theme_kind_effect(theme, item->kind)))
            features |= FEATURE_HAZARDS;
    }
    return features;
}

/* Crests alone take nothing, since a track that uses nothing new must keep its objects. */
guint hazards_cycles(guint8 features)
{
    return (features & ~FEATURE_CRESTS ? FOOTING_CYCLES : 0) +
           (features & FEATURE_HAZARDS ? MEETING_CYCLES : 0);
}

guint8 *hazards_stunts(const Theme *theme, const Lap *lap, const SceneryItem *items)
{
    guint8 *stunts = g_new0(guint8, lap->n_segments);
    for (const SceneryItem *item = items; item < items + lap->n_objects; item++) {
        KindEffect effect = theme_kind_effect(theme, item->kind);
        Stunt stunt = effect == KIND_KNOCK  ? STUNT_DEBRIS
                      : effect == KIND_JUMP ? STUNT_FLIGHT
                                            : STUNT_NONE;
        for (int away = -STUNT_REACH; stunt != STUNT_NONE && away <= STUNT_REACH; away++) {
            int camera = outlook_segment(lap, (int)item->object->segment + away);
            if (camera >= 0)
                stunts[camera] = MAX(stunts[camera], stunt);
        }
    }
    return stunts;
}

Overhead stunt_overhead(Stunt stunt)
{
    return stunt == STUNT_DEBRIS ? debris : stunt == STUNT_FLIGHT ? flight : (Overhead){0};
}

void hazards_describe(Directory *directory, const Theme *theme, const GArray *kinds)
{
    for (guint number = 0; number < kinds->len; number++) {
        guint kind = g_array_index(kinds, guint, number);
        KindEffect effect = theme_kind_effect(theme, kind);
        directory->effects[number] = effect;
        if (acts(effect)) {
            Solid span = acting_span(&directory->art->kinds[kind]);
            memcpy(directory->bytes->data + DIRECTORY_SOLIDS + number * sizeof span, &span,
                   sizeof span);
        }
    }
}
