#include "editor/document/kind-roles.h"

#include "engine/track/planting.h"
#include "export/art/theme-source.h"

#define LAMP_KIND "lamp"

static const KindSource *source_of(const Theme *theme, const char *kind)
{
    guint index = 0;
    return theme_find_kind(theme, kind, &index, NULL)
               ? &g_array_index(theme_source(theme)->kinds, KindSource, index)
               : NULL;
}

const char *kind_present_name(const Theme *theme, const char *kind)
{
    const KindSource *source = source_of(theme, kind);
    return g_intern_string(source ? source->name : kind);
}

gboolean kind_is_or_was(const Theme *theme, const char *kind, const char *name)
{
    const KindSource *source = source_of(theme, kind);
    return g_str_equal(source ? source->name : kind, name) ||
           (source && source->former_names &&
            g_strv_contains((const char *const *)source->former_names, name));
}

static gboolean has_use(const Theme *theme, const char *kind, KindUse use)
{
    const KindSource *source = source_of(theme, kind);
    return source && source->use == use;
}

static gboolean is_chevron(const Theme *theme, const char *kind)
{
    return has_use(theme, kind, USE_CHEVRON) || kind_is_or_was(theme, kind, CHEVRON_KIND);
}

const char *theme_chevron(const Theme *theme)
{
    if (source_of(theme, CHEVRON_KIND))
        return kind_present_name(theme, CHEVRON_KIND);
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        if (theme_kind_use(theme, i) == USE_CHEVRON)
            return g_intern_string(theme_kind_name(theme, i));
    return NULL;
}

gboolean kind_faces_road(const Theme *theme, const char *kind)
{
    return is_chevron(theme, kind) || has_use(theme, kind, USE_FURNITURE) ||
           kind_is_or_was(theme, kind, LAMP_KIND) || kind_is_or_was(theme, kind, RAILING_KIND);
}

Placement kind_placement(const Theme *theme, const char *kind, Side side, int offset)
{
    const char *like = is_chevron(theme, kind)                     ? CHEVRON_KIND
                       : kind_is_or_was(theme, kind, RAILING_KIND) ? RAILING_KIND
                                                                   : kind;
    Placement placement = planting_object(like, side, offset);
    placement_set_kind(&placement, kind);
    return placement;
}
