#include "editor/theme/theme-commands.h"

#include "editor/document/bake-queue.h"
#include "export/art/theme-ground.h"
#include "export/art/theme-look.h"

#include <math.h>

static const char *kind_of_nearest_size(const Theme *theme, const BakedKind *wanted)
{
    const BakedArt *art = theme_baked_art(theme);
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < theme_n_own_kinds(theme); i++) {
        const BakedKind *kind = &art->kinds[i];
        double unlike = fabs(log((double)kind->width / wanted->width)) +
                        fabs(log((double)kind->height / wanted->height)) +
                        (kind->spans_road != wanted->spans_road ? 100 : 0);
        if (unlike < least) {
            least = unlike;
            nearest = i;
        }
    }
    return theme_kind_name(theme, nearest);
}

/* Returns how many placements it changed. */
static guint replace_missing_kinds(Track *track, const Theme *old, const Theme *theme)
{
    guint n_replaced = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            Placement *placement = section_placement(section, j);
            guint kind = 0;
            if (theme_find_kind(theme, placement->kind, &kind, NULL) ||
                !theme_find_kind(old, placement->kind, &kind, NULL))
                continue;
            placement_set_kind(placement,
                               kind_of_nearest_size(theme, &theme_baked_art(old)->kinds[kind]));
            n_replaced++;
        }
    }
    return n_replaced;
}

guint track_replace_missing_grounds(Track *track, const Theme *old, const Theme *theme)
{
    guint n_replaced = 0;
    for (guint i = 0, ground = 0; i < track->sections->len; i++) {
        Surroundings *surroundings = &track_section(track, i)->surroundings, before = *surroundings;
        const char **names[] = {&surroundings->left, &surroundings->right};
        for (gsize side = 0; side < G_N_ELEMENTS(names); side++)
            if (!theme_find_ground(theme, *names[side], &ground, NULL) &&
                theme_find_ground(old, *names[side], &ground, NULL))
                *names[side] =
                    g_intern_string(theme_ground(theme, theme_ground(old, ground).type).name);
        n_replaced += surroundings->left != before.left || surroundings->right != before.right;
    }
    return n_replaced;
}

void command_set_theme(EditorDocument *document, const char *name)
{
    Edit edit = editor_document_begin(document, "change the theme", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(name);
    memset(edit.track->look.paints, 0, sizeof edit.track->look.paints);
    /* If the theme does not load, the commit says why. */
    g_autoptr(Theme) theme = editor_document_find_theme(document, name, NULL);
    const Theme *old = editor_document_theme(document);
    guint n_replaced = theme ? replace_missing_kinds(edit.track, old, theme) : 0;
    guint n_relaid = theme ? track_replace_missing_grounds(edit.track, old, theme) : 0;
    if (!editor_document_commit(document, edit) || n_replaced + n_relaid == 0)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    if (n_replaced)
        g_string_printf(text, "%u %s changed kind%s", n_replaced,
                        n_replaced == 1 ? "placement" : "placements", n_relaid ? " and " : "");
    if (n_relaid)
        g_string_append_printf(text, "%u %s changed ground", n_relaid,
                               n_relaid == 1 ? "section" : "sections");
    editor_document_notice(document, "%s to suit this theme", text->str);
}

LoadedTrack *loaded_track_in_theme(const char *resource, const char *name, GError **error)
{
    g_autoptr(Track) track = track_from_template(resource);
    g_autoptr(Theme) old = build_load_theme(track->theme, NULL, NULL);
    g_autoptr(Theme) theme = build_load_theme(name, NULL, error);
    if (!theme)
        return NULL;
    if (theme != old)
        track->look = (Look){0};
    replace_missing_kinds(track, old, theme);
    track_replace_missing_grounds(track, old, theme);
    g_free(track->theme);
    track->theme = g_strdup(name);
    return loaded_track_new(track, NULL, NULL, error);
}

void command_set_effect(EditorDocument *document, guint kind, KindEffect effect)
{
    const Theme *plain = theme_plain(editor_document_theme(document));
    const char *name = theme_kind_name(plain, kind);
    Edit edit = editor_document_begin(document, "change the effect", FALSE);
    g_autoptr(GError) error = NULL;
    if (effect == theme_kind_effect(plain, kind)) {
        look_forget_effect(&edit.track->look, name);
    } else if (!look_set_effect(&edit.track->look, name, effect, &error)) {
        editor_document_refuse(document, edit.label, error);
        track_free(edit.track);
        return;
    }
    editor_document_commit(document, edit);
}

static void finish_choice(gpointer data, EditorDocument *document)
{
    const ThemeOrder *order = data;
    editor_document_offer_theme(document, order->theme);
    command_set_theme(document, order->name);
    editor_document_offer_theme(document, NULL);
}

static void free_choice(gpointer order)
{
    theme_order_clear(order);
    g_free(order);
}

void command_choose_theme(EditorDocument *document, const char *name)
{
    static const BakeJob job = {NULL, (void (*)(gpointer))theme_order_fill, finish_choice,
                                free_choice};
    ThemeOrder *order = g_new(ThemeOrder, 1);
    theme_order_init(order, document, name);
    memset(order->look.paints, 0, sizeof order->look.paints);
    bake_queue_add(document, &job, order);
}

typedef struct {
    const char *label;
    gboolean continues;
    const char *kind; /* to be sized; if NULL, the paints are to be set */
    int percent;
    LookPaint first_paint, last_paint;
    Shades shades;

    Theme *theme;
    Look look;
} LookChange;

static gboolean change_look(const LookChange *change, Look *look, GError **error)
{
    if (change->kind)
        return look_set_size(look, change->kind, change->percent, error);
    for (LookPaint paint = change->first_paint; paint <= change->last_paint; paint++) {
        look->paints[paint] = (Shades){0};
        ThemeColours without =
            theme_colours_with_look(theme_colours(theme_plain(change->theme)), look);
        Shades own = theme_shades(&without, paint);
        look->paints[paint] = shades_equal(&own, &change->shades) ? (Shades){0} : change->shades;
    }
    return TRUE;
}

static gboolean start_change(gpointer data, EditorDocument *document)
{
    LookChange *change = data;
    change->theme = theme_ref(editor_document_theme(document));
    change->look = editor_document_track(document)->look;
    change_look(change, &change->look, NULL);
    return !theme_is_baked_for(change->theme, &change->look);
}

/* The theme remembers the bake, and the commit finds it there. */
static void bake_change(gpointer data)
{
    LookChange *change = data;
    theme_unref(theme_with_look(change->theme, &change->look));
}

static void finish_change(gpointer data, EditorDocument *document)
{
    const LookChange *change = data;
    Edit edit = editor_document_begin(document, change->label, change->continues);
    g_autoptr(GError) error = NULL;
    if (change_look(change, &edit.track->look, &error)) {
        editor_document_commit(document, edit);
    } else {
        editor_document_refuse(document, edit.label, error);
        track_free(edit.track);
    }
}

static void free_change(gpointer data)
{
    g_clear_pointer(&((LookChange *)data)->theme, theme_unref);
    g_free(data);
}

static const BakeJob look_job = {start_change, bake_change, finish_change, free_change};

gboolean look_change_is_waiting(EditorDocument *document)
{
    return bake_queue_last_waiting(document, &look_job) != NULL;
}

/* A drag may outrun the baking, and then only its latest value is wanted. */
static void queue_change(EditorDocument *document, LookChange change)
{
    LookChange *waiting = bake_queue_last_waiting(document, &look_job);
    if (waiting && change.continues && waiting->kind == change.kind &&
        waiting->first_paint == change.first_paint && waiting->last_paint == change.last_paint) {
        change.continues = waiting->continues;
        *waiting = change;
    } else {
        bake_queue_add(document, &look_job, g_memdup2(&change, sizeof change));
    }
}

void command_set_shades(EditorDocument *document, LookPaint paint, Shades shades,
                        gboolean continues)
{
    queue_change(document, (LookChange){"change the colour", continues, .first_paint = paint,
                                        .last_paint = paint, .shades = shades});
}

void command_set_size(EditorDocument *document, const char *kind, int percent, gboolean continues)
{
    queue_change(document, (LookChange){"change the size", continues, .kind = g_intern_string(kind),
                                        .percent = percent});
}

void command_reset_colours(EditorDocument *document)
{
    queue_change(document, (LookChange){"reset the colours", .last_paint = N_PAINTS - 1});
}
