#include "export/game/surroundings.h"

#include "engine/racer/layout.h"

G_STATIC_ASSERT(sizeof(SurroundingsRecord) == sizeof(SegmentRecord));
G_STATIC_ASSERT(GROUND_GRASS == BESIDE_GRASS && GROUND_SAND == BESIDE_SAND &&
                GROUND_WATER == BESIDE_WATER && GROUND_PAVEMENT == BESIDE_PAVEMENT &&
                GROUND_WALL == BESIDE_WALL);
G_STATIC_ASSERT(PAVING_DIRT == PAVED_DIRT && PAVING_ICE == PAVED_ICE);

static gboolean find_ground(const Theme *theme, const LapSegment *segment, gboolean left,
                            guint *ground, GError **error)
{
    const Surroundings *around = &segment->surroundings;
    if (theme_find_ground(theme, left ? around->left : around->right, ground, error))
        return TRUE;
    g_prefix_error(error, "sections[%u].%s: ", segment->section, left ? "left" : "right");
    return FALSE;
}

static gboolean pack_one(const LapSegment *segment, const Theme *theme, SurroundingsRecord *record,
                         GError **error)
{
    static const guint8 falling[N_WEATHERS] = {
        [WEATHER_RAIN] = FALLING_RAIN, [WEATHER_SNOW] = FALLING_SNOW};
    const Surroundings *around = &segment->surroundings;
    guint left = 0, right = 0;
    if (!find_ground(theme, segment, TRUE, &left, error) ||
        !find_ground(theme, segment, FALSE, &right, error))
        return FALSE;
    guint8 on_left = around->tunnel ? BESIDE_WALL : theme_ground(theme, left).type;
    guint8 on_right = around->tunnel ? BESIDE_WALL : theme_ground(theme, right).type;
    *record = (SurroundingsRecord){
        .sides = on_left | on_right << BESIDE_RIGHT_SHIFT,
        .road = around->paving | (around->tunnel ? IN_TUNNEL : falling[around->weather]),
        .left = left,
        .right = right,
    };
    return TRUE;
}

SurroundingsRecord *surroundings_pack(const Lap *lap, const Theme *theme, GError **error)
{
    g_autofree SurroundingsRecord *records = g_new(SurroundingsRecord, lap->n_segments);
    for (guint i = 0; i < lap->n_segments; i++) {
        if (i > 0 && lap->segments[i].section == lap->segments[i - 1].section)
            records[i] = records[i - 1];
        else if (!pack_one(&lap->segments[i], theme, &records[i], error))
            return NULL;
    }
    return g_steal_pointer(&records);
}

guint8 surroundings_features(const SurroundingsRecord *records, guint n_segments)
{
    guint8 features = 0;
    for (const SurroundingsRecord *record = records; record < records + n_segments; record++) {
        if (record->left || record->right || record->road & (PAVED_MASK | IN_TUNNEL))
            features |= FEATURE_GROUNDS;
        if ((record->sides & BESIDE_MASK) == BESIDE_WALL ||
            record->sides >> BESIDE_RIGHT_SHIFT == BESIDE_WALL)
            features |= FEATURE_WALLS;
        if (record->road & FALLING_MASK)
            features |= FEATURE_WEATHER;
    }
    return features;
}
