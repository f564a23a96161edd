#include "editor/theme/art-edits.h"

#include "editor/document/theme-choices.h"
#include "editor/theme/art-file.h"
#include "editor/theme/theme-change.h"
#include "editor/theme/theme-commands.h"
#include "engine/base/path.h"
#include "engine/solid/bitmap.h"
#include "export/art/ladder.h"
#include "export/art/theme-look.h"

#include <math.h>

#define HORIZON_WIDTH 320

json_t *json_shade(guint32 rgb)
{
    return json_sprintf("#%06x", rgb);
}

json_t *json_shades(Shades shades)
{
    if (shades.count == 1)
        return json_shade(shades.rgb[0]);
    json_t *list = json_array();
    for (guint i = 0; i < shades.count; i++)
        json_array_append_new(list, json_shade(shades.rgb[i]));
    return list;
}

static gboolean plan_keys(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    json_t *entry = theme_draft_entry(draft, change->art, error), *value;
    const char *key;
    if (!entry)
        return FALSE;
    json_object_foreach(change->values, key, value)
    {
        /* A model's colours change one by one. */
        if (json_is_object(value) && !g_str_equal(key, "glow")) {
            void *only = json_object_iter(value);
            json_put(json_nest(entry, key), json_object_iter_key(only),
                     json_copy(json_object_iter_value(only)));
        } else {
            json_put(entry, key, json_is_null(value) ? NULL : json_deep_copy(value));
        }
    }
    if (json_member(change->values, "effect"))
        look_forget_effect(change->look, change->art.name);
    return TRUE;
}

void command_set_art_keys(EditorDocument *document, Art art, const char *noun, json_t *values,
                          gboolean continues)
{
    g_autofree char *label = g_strconcat("change the ", noun, " in the theme", NULL);
    theme_change_start(document, (ThemeChange){g_intern_string(label), continues, .plan = plan_keys,
                                               .art = art, .values = values});
}

/* Checks the art before any of it is copied. `drawing` gets its picture. */
static json_t *bring(ThemeDraft *draft, const char *path, gboolean is_picture, Drawing *drawing,
                     GError **error)
{
    if (is_picture && !path_has_suffix(path, ".png")) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "only a PNG picture will do");
        path_prefix_error(error, path);
        return NULL;
    }
    g_autofree char *stem = art_file_name(path);
    return art_file_draw(path, drawing, error) ? theme_draft_bring(draft, path, stem, error) : NULL;
}

static json_t *bring_picture(ThemeDraft *draft, const char *path, GError **error)
{
    g_auto(Drawing) drawing = {0};
    return bring(draft, path, TRUE, &drawing, error);
}

static gboolean put_art(ThemeDraft *draft, json_t *entry, Art art, const char *path, GError **error)
{
    g_auto(Drawing) drawing = {0};
    if (art.part == ART_TITLE && path_has_suffix(path, ".png")) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "the title's car turns round, so it must be a model");
        return FALSE;
    }
    json_t *name = bring(draft, path, FALSE, &drawing, error);
    if (!name)
        return FALSE;
    json_object_clear(entry);
    json_put(entry, art_file_key(path), name);
    if (art.part == ART_VEHICLE)
        json_put(entry, "width", json_real(art_file_first_width(path, &drawing)));
    return TRUE;
}

static gboolean plan_replacement(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    static const char *const kept[] = {"spans_road", "importance", "cells",
                                       "use",        "effect",     "formerly"};
    g_autoptr(json_t) shared = art_whole_entry(&draft->chain, change->art);
    g_autoptr(json_t) old = json_deep_copy(shared);
    json_t *entry = theme_draft_entry(draft, change->art, error);
    if (!entry || !put_art(draft, entry, change->art, change->paths[0], error))
        return FALSE;
    const KindSource *kind = art_kind(change->old_theme, change->art);
    if (!kind)
        return TRUE;
    gboolean by_width = kind->spans_road || kind->drawing.width > kind->drawing.height;
    json_put(entry, by_width ? "width" : "height",
             json_real(round(by_width ? kind->drawing.width : kind->drawing.height)));
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        json_put(entry, kept[i], json_incref(json_member(old, kept[i])));
    return TRUE;
}

static gboolean is_called_far(const char *path)
{
    g_autofree char *name = art_file_name(path);
    return g_regex_match_simple("(^|-)(far|back|background|distant|sky|clouds?)($|[-0-9])", name, 0,
                                0);
}

static gboolean plan_horizon(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    char **paths = change->paths;
    gboolean starts_far = paths[1] ? !is_called_far(paths[1]) : is_called_far(paths[0]);
    for (guint i = 0; i < 2 && paths[i]; i++) {
        json_t *name = bring_picture(draft, paths[i], error);
        if (!name)
            return FALSE;
        json_put(theme_draft_entry(draft, change->art, NULL),
                 starts_far == (i == 0) ? "far" : "near", name);
    }
    return TRUE;
}

void command_replace_art(EditorDocument *document, Art art, const char *const *paths)
{
    gboolean is_horizon = art.part == ART_HORIZON;
    theme_change_start(document, (ThemeChange){is_horizon ? "set the horizon" : "replace the art",
                                               .plan = is_horizon ? plan_horizon : plan_replacement,
                                               .art = art, .paths = g_strdupv((GStrv)paths)});
}

static gboolean plan_files(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    const char *key = change->word;
    gboolean is_list = g_str_has_prefix(key, "turned") || g_str_equal(key, "braking");
    json_t *entry = theme_draft_entry(draft, change->art, error);
    if (!entry)
        return FALSE;
    json_t *old = json_member(entry, key);
    gboolean adds = json_array_size(old) == 1 && !change->paths[1] && !g_str_equal(key, "braking");
    g_autoptr(json_t) names = adds ? json_copy(old) : json_array();
    for (guint i = 0; change->paths[i] && (is_list || i == 0); i++)
        if (json_array_append_new(names, bring_picture(draft, change->paths[i], error)) != 0)
            return FALSE;
    json_put(entry, key, json_incref(is_list ? names : json_array_get(names, 0)));
    return TRUE;
}

void command_set_art_files(EditorDocument *document, Art art, const char *key,
                           const char *const *paths)
{
    theme_change_start(document, (ThemeChange){"set the picture", .plan = plan_files, .art = art,
                                               .word = key, .paths = g_strdupv((GStrv)paths)});
}

static gboolean plan_empty_band(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    g_autoptr(GdkPixbuf) clear = bitmap_new_clear(HORIZON_WIDTH, 1);
    char *png = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(clear, &png, &size, "png", error, NULL))
        return FALSE;
    g_autoptr(GBytes) bytes = g_bytes_new_take(png, size);
    json_put(theme_draft_entry(draft, change->art, NULL), change->word,
             theme_draft_bring_bytes(draft, "empty.png", bytes));
    return TRUE;
}

void command_empty_horizon(EditorDocument *document, const char *band)
{
    theme_change_start(document, (ThemeChange){"empty the horizon", .plan = plan_empty_band,
                                               .art = {.part = ART_HORIZON}, .word = band});
}

static gboolean plan_vehicle(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    json_t *list = theme_draft_traffic(draft, error);
    if (!list)
        return FALSE;
    if (json_array_size(list) >= BAKED_MAX_VEHICLES) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE, "traffic has at most %d vehicles",
                    BAKED_MAX_VEHICLES);
        return FALSE;
    }
    json_t *entry = json_object();
    json_array_append_new(list, entry);
    return put_art(draft, entry, change->art, change->paths[0], error);
}

void command_add_vehicle(EditorDocument *document, const char *path)
{
    theme_change_start(document, (ThemeChange){"add the vehicle", .plan = plan_vehicle,
                                               .art = {.part = ART_VEHICLE},
                                               .paths = g_strdupv((char *[]){(char *)path, NULL})});
}

static gboolean plan_removal(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    Art art = change->art;
    json_t *root = draft->chain.json, *group = json_member(root, art_group(art));
    if (art.part == ART_VEHICLE) {
        if (!(group = theme_draft_traffic(draft, error)))
            return FALSE;
        json_array_remove(group, art.index);
    } else if (art_key(art)) {
        json_put(group, art_key(art), NULL);
    } else {
        json_object_clear(group);
    }
    if (json_object_size(group) + json_array_size(group) == 0)
        json_put(root, art_group(art), NULL);
    return TRUE;
}

static void follow_theme(const ThemeChange *change, Edit *edit,
                         G_GNUC_UNUSED EditorDocument *document)
{
    track_replace_missing_grounds(edit->track, change->old_theme, change->new_theme);
}

void command_remove_art(EditorDocument *document, Art art)
{
    theme_change_start(document, (ThemeChange){"take it out of the theme", .plan = plan_removal,
                                               .edit = follow_theme, .art = art});
}

static void put_ground(ThemeChange *change, ThemeDraft *draft, GroundType type, Shades stripes)
{
    json_t *entry = theme_draft_entry(draft, change->art, NULL);
    guint ground = 0;
    if (!theme_find_ground(change->old_theme, change->art.name, &ground, NULL))
        json_put(entry, "like", json_string(theme_ground(change->old_theme, type).name));
    else if (ground == GROUND_GRASS)
        change->look->paints[PAINT_GRASS] = (Shades){0};
    json_put(entry, "colours", json_shades(stripes));
}

static gboolean plan_ground(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    g_auto(Drawing) drawing = {0};
    if (!art_file_draw(change->paths[0], &drawing, error))
        return FALSE;
    put_ground(change, draft, art_file_ground_type(change->paths[0]), art_file_stripes(&drawing));
    return TRUE;
}

void command_colour_ground(EditorDocument *document, const char *name, const char *path)
{
    g_autofree char *after_file = art_file_name(path);
    theme_change_start(
        document, (ThemeChange){"colour the ground", .plan = plan_ground,
                                .art = {ART_GROUND, g_intern_string(name ? name : after_file), 0},
                                .paths = g_strdupv((char *[]){(char *)path, NULL})});
}

static gboolean plan_new_ground(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    guint index = 0;
    if (theme_find_ground(change->old_theme, change->art.name, &index, NULL)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "there is one called “%s” already",
                    change->art.name);
        return FALSE;
    }
    ThemeGround like = theme_ground(change->old_theme, art_file_ground_type(change->art.name));
    put_ground(change, draft, like.type,
               (Shades){2, {shade_from_rgb(like.light), shade_from_rgb(like.dark)}});
    return TRUE;
}

void command_add_ground(EditorDocument *document, const char *name)
{
    theme_change_start(document, (ThemeChange){"add the ground", .plan = plan_new_ground,
                                               .art = {ART_GROUND, record_intern_name(name), 0}});
}

/* All of the road or none, since one surface's colour may follow from another's. */
static void save_colours(const ThemeChange *change, json_t *root)
{
    const ThemeColours *colours = theme_colours(change->old_theme);
    gboolean has_road = FALSE;
    for (LookPaint paint = 0; paint < PAINT_FOG; paint++)
        has_road |= change->look->paints[paint].count > 0;
    for (LookPaint paint = 0; paint < N_PAINTS; paint++)
        if (paint < PAINT_FOG ? has_road : change->look->paints[paint].count > 0)
            json_put(paint < PAINT_FOG ? json_nest(root, "road") : root, paint_words[paint],
                     json_shades(theme_shades(colours, paint)));
    if (has_road)
        json_put(json_member(root, "grounds"), GROUND_DEFAULT, NULL);
    memset(change->look->paints, 0, sizeof change->look->paints);
}

static void save_size(ThemeDraft *draft, Art art, const Drawing *drawing, int percent)
{
    g_autoptr(json_t) whole = art_whole_entry(&draft->chain, art);
    gboolean has_width = json_member(whole, "width") != NULL;
    gboolean has_height = !has_width || json_member(whole, "height");
    double longest = fmax(drawing->width, drawing->height);
    double scale =
        CLAMP(longest * percent / 100, LADDER_SMALLEST_DRAWING + 1, LADDER_LARGEST_DRAWING - 1) /
        longest;
    json_t *entry = theme_draft_entry(draft, art, NULL);
    if (has_width)
        json_put(entry, "width",
                 json_real(fmax(round(drawing->width * scale), LADDER_SMALLEST_DRAWING)));
    if (has_height)
        json_put(entry, "height",
                 json_real(fmax(round(drawing->height * scale), LADDER_SMALLEST_DRAWING)));
}

static gboolean plan_look(ThemeChange *change, ThemeDraft *draft, G_GNUC_UNUSED GError **error)
{
    Theme *theme = change->old_theme;
    const SpriteRecipe recipe = sprite_recipe(theme_source(theme), change->look);
    for (guint i = 0; i < theme_n_kinds(theme); i++) {
        Art art = {ART_KIND, g_intern_string(theme_kind_name(theme, i)), 0};
        const KindSource *kind = art_kind(theme, art);
        if (recipe.percents[i] != 100)
            save_size(draft, art, &kind->drawing, recipe.percents[i]);
        if (theme_kind_effect(theme, i) != kind->effect)
            json_put(theme_draft_entry(draft, art, NULL), "effect",
                     json_string(kind_effect_words[theme_kind_effect(theme, i)]));
    }
    change->look->n_sizes = change->look->n_effects = 0;
    save_colours(change, draft->chain.json);
    return TRUE;
}

static void say_saved(G_GNUC_UNUSED const ThemeChange *change, EditorDocument *document)
{
    g_autofree char *location =
        theme_location(editor_document_track(document)->theme, editor_document_folder(document));
    g_autofree char *name = g_filename_display_basename(location);
    theme_choices_remember(location, NULL);
    editor_document_notice(document, "Saved in “%s”, which New Track now offers", name);
}

void command_save_look_to_theme(EditorDocument *document)
{
    theme_change_start(document,
                       (ThemeChange){"save to the theme", .plan = plan_look, .done = say_saved});
}
