#include "export/art/theme.h"

#include "engine/track/input.h"
#include "export/art/bake.h"

struct Theme {
    ThemeSource source;
    CellStore *store;
    BakedKind kinds[THEME_MAX_KINDS];
    BakedArt art;
};

Theme *theme_load(const char *name, const char *base_dir, GError **error)
{
    g_autoptr(Theme) theme = g_atomic_rc_box_new0(Theme);
    if (!theme_source_read(&theme->source, name, base_dir, error))
        return NULL;
    theme->store = cell_store_new();
    bake_sprites(&theme->source, theme->store, theme->kinds, &theme->art);
    bake_panorama(theme->source.far_band, theme->source.near_band, &theme->art.panorama);
    return g_steal_pointer(&theme);
}

Theme *theme_ref(Theme *theme)
{
    return g_atomic_rc_box_acquire(theme);
}

static void clear_theme(gpointer data)
{
    Theme *theme = data;
    theme_source_clear(&theme->source);
    g_clear_pointer(&theme->store, cell_store_free);
}

void theme_unref(Theme *theme)
{
    g_atomic_rc_box_release_full(theme, clear_theme);
}

const ThemeColours *theme_colours(const Theme *theme)
{
    return &theme->source.colours;
}

const BakedArt *theme_baked_art(const Theme *theme)
{
    return &theme->art;
}

const SolidModel *theme_title_model(const Theme *theme)
{
    return theme->source.title;
}

guint theme_n_kinds(const Theme *theme)
{
    return theme->source.kinds->len;
}

const char *theme_kind_name(const Theme *theme, guint kind)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme), NULL);
    return g_array_index(theme->source.kinds, KindSource, kind).name;
}

gboolean theme_find_kind(const Theme *theme, const char *name, guint *kind, GError **error)
{
    const char *names[THEME_MAX_KINDS + 1] = {0};
    for (guint i = 0; i < theme_n_kinds(theme); i++) {
        names[i] = theme_kind_name(theme, i);
        if (g_ascii_strcasecmp(names[i], name) == 0) {
            *kind = i;
            return TRUE;
        }
    }
    return input_fail_unknown("kind", name, names, error);
}

GdkPixbuf *theme_kind_picture(const Theme *theme, guint kind, int size)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme) && size > 0, NULL);
    const Drawing *drawing = &g_array_index(theme->source.kinds, KindSource, kind).drawing;
    double scale = size / fmax(drawing->width, drawing->height);
    return gdk_pixbuf_scale_simple(drawing->pixels, MAX(1, (int)lround(drawing->width * scale)),
                                   MAX(1, (int)lround(drawing->height * scale)),
                                   GDK_INTERP_BILINEAR);
}
