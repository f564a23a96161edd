#include "export/generator/props.h"

#include "engine/track/planting.h"
#include "export/art/theme-effect.h"
#include "export/game/crowding.h"
#include "export/generator/kind-shape.h"

static guint count_cells(const BakedArt *art, const BakedKind *kind)
{
    g_autofree gboolean *is_counted = g_new0(gboolean, art->n_cells);
    guint count = 0;
    for (guint step = 0; step < BAKED_N_STEPS; step++) {
        const BakedImage *image = &art->images[kind->steps[step].image];
        for (guint i = 0; i < image->columns * image->rows; i++) {
            guint cell = image->cells[i];
            if (cell != BAKED_NO_CELL && !is_counted[cell]) {
                is_counted[cell] = TRUE;
                count++;
            }
        }
    }
    return count;
}

static KindUse guess_use(const Props *props, const Theme *theme, guint index)
{
    const BakedArt *art = theme_baked_art(theme);
    KindEffect effect = theme_kind_effect(theme, index);
    if (effect != KIND_SOLID && effect != KIND_KNOCK && effect != KIND_NO_EFFECT)
        return USE_NONE;
    if (art->kinds[index].spans_road)
        return props->counts[USE_START] ? USE_ARCH : USE_START;
    if (g_str_equal(theme_kind_name(theme, index), CHEVRON_KIND))
        return USE_CHEVRON;
    return kind_use_by_shape(art, &art->kinds[index]);
}

static void add_prop(Props *props, const Theme *theme, guint index, gboolean has_sand)
{
    const BakedArt *art = theme_baked_art(theme);
    gboolean is_stated = theme_kind_use(theme, index) != USE_UNSTATED;
    KindUse use = is_stated ? theme_kind_use(theme, index) : guess_use(props, theme, index);
    if (use == USE_BEACH && !has_sand)
        use = USE_FURNITURE;
    /* What only looks like a rock or a post may be a shop front or a signpost. */
    gboolean may_have_lettering =
        use == USE_SIGN || use == USE_LANDMARK || (!is_stated && use != USE_TREE);
    props->all[index] = (Prop){.name = theme_kind_name(theme, index),
                               .use = use,
                               .load = kind_crowding(art, &art->kinds[index]) / PROP_VIEW_LENGTH,
                               .n_cells = count_cells(art, &art->kinds[index]),
                               .turns = !may_have_lettering};
    props->by_use[use][props->counts[use]++] = &props->all[index];
}

void props_init(Props *props, const Theme *theme, gboolean has_sand)
{
    memset(props, 0, sizeof *props);
    props->theme = theme;
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        add_prop(props, theme, i, has_sand);
}

const Prop *props_find(const Props *props, const char *name)
{
    guint kind = 0;
    return theme_find_kind(props->theme, name, &kind, NULL) ? &props->all[kind] : NULL;
}

const Prop *props_first(const Props *props, KindUse use)
{
    return props->by_use[use][0];
}
