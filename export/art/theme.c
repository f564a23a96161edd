#include "export/art/theme.h"

#include "engine/base/cancel.h"
#include "engine/base/input.h"
#include "export/art/bake.h"
#include "export/art/guest-car.h"
#include "export/art/theme-look.h"

#define BAKES_REMEMBERED 8

typedef struct Bake {
    struct Bake *host; /* for a game's own car: a reference to what has the rest of the art */
    SpriteRecipe recipe;
    RivalPaint rivals;
    CellStore *store;
    BakedKind kinds[THEME_MAX_KINDS];
    BakedArt art;
} Bake;

typedef struct {
    guint8 of_kind[THEME_MAX_KINDS];
} Effects;

struct Theme {
    Theme *plain; /* a reference, unless it is this theme */
    ThemeColours colours;
    Effects effects;
    Bake *bake;

    /* Only in a plain theme. */
    ThemeSource source;
    GMutex lock;
    GQueue bakes; /* for its looks, the latest first */
};

static Bake *bake_new(const ThemeSource *source, const SpriteRecipe *recipe,
                      GCancellable *cancellable)
{
    Bake *bake = g_atomic_rc_box_new0(Bake);
    bake->recipe = *recipe;
    bake->store = cell_store_new();
    g_autoptr(GArray) kinds = sprite_recipe_kinds(recipe, source);
    ThemeSource changed = *source;
    changed.kinds = kinds;
    changed.colours.fog = recipe->fog;
    changed.colours.light[SURFACE_GRAVEL] = recipe->dust;
    changed.hosts_cars = recipe->hosts_cars;
    bake->rivals = bake_sprites(&changed, bake->store, bake->kinds, &bake->art, cancellable);
    return bake;
}

static void clear_bake(gpointer data)
{
    Bake *bake = data;
    cell_store_free(bake->store);
    if (bake->host)
        g_atomic_rc_box_release_full(bake->host, clear_bake);
}

static void bake_unref(gpointer bake)
{
    g_atomic_rc_box_release_full(bake, clear_bake);
}

static Effects effects_with_look(const ThemeSource *source, const Look *look)
{
    Effects effects = {0};
    for (guint i = 0; i < source->kinds->len; i++) {
        const KindSource *kind = &g_array_index(source->kinds, KindSource, i);
        KindEffect effect = kind->effect;
        for (char **name = kind->former_names; name && *name; name++)
            effect = look_effect(look, *name, effect);
        effects.of_kind[i] = look_effect(look, kind->name, effect);
    }
    return effects;
}

Theme *theme_load(const char *name, const char *base_dir, GError **error)
{
    g_autoptr(Theme) theme = g_atomic_rc_box_new0(Theme);
    theme->plain = theme;
    g_mutex_init(&theme->lock);
    if (!theme_source_read(&theme->source, name, base_dir, error))
        return NULL;
    theme->colours = theme->source.colours;
    theme->effects = effects_with_look(&theme->source, &(Look){0});
    SpriteRecipe recipe = sprite_recipe(&theme->source, &(Look){0});
    theme->bake = bake_new(&theme->source, &recipe, g_cancellable_get_current());
    if (!work_goes_on(error))
        return NULL;
    bake_panorama(theme->source.far_band, theme->source.near_band, &theme->source.band_glow,
                  &theme->bake->art.panorama);
    return g_steal_pointer(&theme);
}

/* A new reference, or NULL. */
static Bake *find_bake(Theme *theme, const SpriteRecipe *recipe)
{
    if (sprite_recipe_equal(&theme->bake->recipe, recipe))
        return g_atomic_rc_box_acquire(theme->bake);
    Theme *plain = theme->plain;
    Bake *found = sprite_recipe_equal(&plain->bake->recipe, recipe) ? plain->bake : NULL;
    g_mutex_lock(&plain->lock);
    for (const GList *link = plain->bakes.head; link && !found; link = link->next)
        if (sprite_recipe_equal(&((Bake *)link->data)->recipe, recipe))
            found = link->data;
    if (found)
        found = g_atomic_rc_box_acquire(found);
    g_mutex_unlock(&plain->lock);
    return found;
}

static Bake *bake_and_remember(Theme *plain, const SpriteRecipe *recipe)
{
    Bake *bake = bake_new(&plain->source, recipe, NULL);
    bake->art.panorama = plain->bake->art.panorama;
    g_mutex_lock(&plain->lock);
    g_queue_push_head(&plain->bakes, g_atomic_rc_box_acquire(bake));
    if (plain->bakes.length > BAKES_REMEMBERED)
        bake_unref(g_queue_pop_tail(&plain->bakes));
    g_mutex_unlock(&plain->lock);
    return bake;
}

gboolean theme_is_baked_for(Theme *theme, const Look *look)
{
    SpriteRecipe recipe = sprite_recipe(&theme->plain->source, look);
    Bake *bake = find_bake(theme, &recipe);
    gboolean is_baked = bake != NULL;
    g_clear_pointer(&bake, bake_unref);
    return is_baked;
}

static gboolean looks_so(const Theme *theme, const ThemeColours *colours,
                         const SpriteRecipe *recipe, const Effects *effects)
{
    return theme_colours_equal(&theme->colours, colours) &&
           memcmp(&theme->effects, effects, sizeof *effects) == 0 &&
           sprite_recipe_equal(&theme->bake->recipe, recipe);
}

Theme *theme_with_look(Theme *theme, const Look *look)
{
    Theme *plain = theme->plain;
    ThemeColours colours = theme_colours_with_look(&plain->colours, look);
    SpriteRecipe recipe = sprite_recipe(&plain->source, look);
    Effects effects = effects_with_look(&plain->source, look);
    if (looks_so(theme, &colours, &recipe, &effects))
        return theme_ref(theme);
    if (looks_so(plain, &colours, &recipe, &effects))
        return theme_ref(plain);

    Theme *changed = g_atomic_rc_box_new0(Theme);
    changed->plain = theme_ref(plain);
    changed->colours = colours;
    changed->effects = effects;
    changed->bake = find_bake(theme, &recipe);
    if (!changed->bake)
        changed->bake = bake_and_remember(plain, &recipe);
    return changed;
}

Theme *theme_with_car(Theme *theme, const GuestCar *car)
{
    Bake *bake = g_atomic_rc_box_new0(Bake);
    bake->recipe = theme->bake->recipe;
    bake->recipe.hosts_cars = TRUE;
    bake->host = find_bake(theme->plain, &bake->recipe);
    if (!bake->host)
        bake->host = bake_and_remember(theme->plain, &bake->recipe);
    bake->art = bake->host->art;
    bake->store = cell_store_new_after(&bake->art);
    bake_other_player(&car->source, &bake->host->rivals, bake->store, &bake->art);

    Theme *changed = g_atomic_rc_box_new0(Theme);
    changed->plain = theme_ref(theme->plain);
    changed->colours = theme->colours;
    changed->effects = theme->effects;
    changed->bake = bake;
    return changed;
}

ThemeChain *theme_chain_of(Theme *theme)
{
    return &theme->plain->source.chain;
}

Theme *theme_plain(Theme *theme)
{
    return theme->plain;
}

Theme *theme_ref(Theme *theme)
{
    return g_atomic_rc_box_acquire(theme);
}

static void clear_theme(gpointer data)
{
    Theme *theme = data;
    g_clear_pointer(&theme->bake, bake_unref);
    if (theme->plain != theme) {
        theme_unref(theme->plain);
        return;
    }
    theme_source_clear(&theme->source);
    g_queue_clear_full(&theme->bakes, bake_unref);
    g_mutex_clear(&theme->lock);
}

void theme_unref(Theme *theme)
{
    g_atomic_rc_box_release_full(theme, clear_theme);
}

const ThemeColours *theme_colours(const Theme *theme)
{
    return &theme->colours;
}

const ThemeGrounds *theme_grounds(const Theme *theme)
{
    return &theme->plain->source.grounds;
}

const Landscape *theme_landscape(const Theme *theme)
{
    return &theme->plain->source.landscape;
}

const ThemeSource *theme_source(const Theme *theme)
{
    return &theme->plain->source;
}

const BakedArt *theme_baked_art(const Theme *theme)
{
    return &theme->bake->art;
}

const SolidModel *theme_title_model(const Theme *theme)
{
    return theme->plain->source.title;
}

guint theme_n_kinds(const Theme *theme)
{
    return theme->plain->source.kinds->len;
}

guint theme_n_own_kinds(const Theme *theme)
{
    return theme->plain->source.n_own_kinds;
}

const char *theme_kind_name(const Theme *theme, guint kind)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme), NULL);
    return g_array_index(theme->plain->source.kinds, KindSource, kind).name;
}

KindUse theme_kind_use(const Theme *theme, guint kind)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme), USE_NONE);
    return g_array_index(theme->plain->source.kinds, KindSource, kind).use;
}

KindEffect theme_kind_effect(const Theme *theme, guint kind)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme), KIND_NO_EFFECT);
    return theme->effects.of_kind[kind];
}

const char *const *theme_place_words(const Theme *theme, gboolean last)
{
    const ThemeSource *source = &theme->plain->source;
    return (const char *const *)(last ? source->last_words : source->first_words);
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
    for (guint i = 0; i < theme_n_kinds(theme); i++) {
        char **former = g_array_index(theme->plain->source.kinds, KindSource, i).former_names;
        for (; former && *former; former++) {
            if (g_ascii_strcasecmp(*former, name) == 0) {
                *kind = i;
                return TRUE;
            }
        }
    }
    return input_fail_unknown("kind", name, names, error);
}

gboolean theme_check_warnings(const Theme *theme, const Look *look, GError **error)
{
    for (guint i = 0, kind = 0; i < look->n_sizes; i++) {
        if (!theme_find_kind(theme, look->sizes[i].kind, &kind, error)) {
            g_prefix_error(error, "sizes: ");
            return FALSE;
        }
    }
    for (guint i = 0, kind = 0; i < look->n_effects; i++) {
        if (!theme_find_kind(theme, look->effects[i].kind, &kind, error)) {
            g_prefix_error(error, "effects: ");
            return FALSE;
        }
    }
    const char *warning = theme->plain->source.warning;
    if (warning)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "theme: %s", warning);
    return !warning;
}

GdkPixbuf *theme_kind_picture(const Theme *theme, guint kind, int size)
{
    g_return_val_if_fail(kind < theme_n_kinds(theme) && size > 0, NULL);
    const Drawing *drawing = &g_array_index(theme->plain->source.kinds, KindSource, kind).drawing;
    double scale = size / fmax(drawing->width, drawing->height);
    return gdk_pixbuf_scale_simple(drawing->pixels, MAX(1, (int)lround(drawing->width * scale)),
                                   MAX(1, (int)lround(drawing->height * scale)),
                                   GDK_INTERP_BILINEAR);
}

GdkPixbuf *theme_band_picture(const Theme *theme, gboolean far)
{
    return far ? theme->plain->source.far_band : theme->plain->source.near_band;
}
