#include "editor/scenery/art-commands.h"

#include "editor/document/brush.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/art-file.h"
#include "editor/theme/theme-change.h"
#include "engine/track/planting.h"
#include "export/art/theme-entry.h"

static Art kind_called(const char *name)
{
    return (Art){ART_KIND, record_intern_name(name), 0};
}

/* The kind that has this art already, or NULL. */
static const char *kind_with_art(json_t *kinds, const char *key, const json_t *file)
{
    for (void *at = json_object_iter(kinds); at; at = json_object_iter_next(kinds, at))
        if (json_equal(json_member(json_object_iter_value(at), key), file))
            return json_object_iter_key(at);
    return NULL;
}

static char *free_name(const ThemeChange *change, json_t *kinds, const char *stem)
{
    for (guint number = 1;; number++) {
        g_autofree char *name =
            number > 1 ? g_strdup_printf("%s-%u", stem, number) : g_strdup(stem);
        if (!json_member(kinds, name) && !art_kind(change->old_theme, kind_called(name)) &&
            !look_size(change->look, name))
            return g_steal_pointer(&name);
    }
}

/* The user's own "traffic-cone" is knocked aside, as the theme's cone is. */
static void take_after_namesake(json_t *entry, const Theme *theme, const char *stem)
{
    g_auto(GStrv) words = g_strsplit_set(stem, "-0123456789", -1);
    const char *last = "";
    for (char **word = words; *word; word++)
        last = **word ? *word : last;
    const KindSource *namesake = art_kind(theme, kind_called(last));
    if (!namesake || !kind_is_for_road(theme, last))
        return;
    json_put(entry, "effect", json_string(kind_effect_words[namesake->effect]));
    json_put(entry, "use", json_string("none"));
}

static gboolean plan_new_kind(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    const char *path = change->paths[0], *key = art_file_key(path);
    g_auto(Drawing) drawing = {0};
    if (!art_file_draw(path, &drawing, error))
        return FALSE;
    g_autofree char *stem = art_file_name(path);
    g_autoptr(json_t) file = theme_draft_bring(draft, path, stem, error);
    if (!file)
        return FALSE;
    json_t *kinds = json_nest(draft->chain.json, "kinds");
    const char *twin = kind_with_art(kinds, key, file);
    g_autofree char *name = twin ? g_strdup(twin) : free_name(change, kinds, stem);
    change->art = kind_called(name);
    if (twin)
        return TRUE;
    if (theme_n_own_kinds(change->old_theme) >= THEME_MAX_OWN_KINDS) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE, "a theme may have at most %d kinds",
                    THEME_MAX_OWN_KINDS);
        return FALSE;
    }
    json_t *entry = json_nest(kinds, name);
    json_put(entry, key, json_incref(file));
    double size = art_file_first_size(path, &drawing);
    if (size > 0)
        json_put(entry, drawing.width > drawing.height ? "width" : "height", json_real(size));
    take_after_namesake(entry, change->old_theme, stem);
    return TRUE;
}

static void place_one(const ThemeChange *change, Edit *edit, EditorDocument *document)
{
    if (track_n_objects(edit->track) < TRACK_MAX_OBJECTS)
        edit_place_object(edit, document, change->new_theme, change->art.name);
}

static void show_keys(const ThemeChange *change, EditorDocument *document)
{
    editor_document_brush(document)->kind = change->art.name;
    editor_document_take_tool(document, TOOL_KIND);
}

void command_add_art(EditorDocument *document, const char *path)
{
    theme_change_start(document, (ThemeChange){"add the art", .stays = TRUE, .plan = plan_new_kind,
                                               .edit = place_one, .done = show_keys,
                                               .paths = g_strdupv((char *[]){(char *)path, NULL})});
}

static gboolean is_common(const ThemeChain *chain, const char *kind)
{
    while (theme_chain_below(chain))
        chain = theme_chain_below(chain);
    return json_member(json_member(chain->json, "kinds"), kind) != NULL;
}

static void drop_entry(ThemeDraft *draft, const char *kind)
{
    const ThemeChain *base = draft->chain.base;
    g_autoptr(json_t) inherited = base ? theme_entry(base, "kinds", kind) : NULL;
    json_put(json_nest(draft->chain.json, "kinds"), kind,
             json_is_object(inherited) && !is_common(&draft->chain, kind) ? json_false() : NULL);
}

/* By whichever of its names. */
static gboolean names_kind(const Theme *theme, const char *name, const char *kind)
{
    return art_kind(theme, kind_called(name)) == art_kind(theme, kind_called(kind));
}

/* Gives the kind's size and effect the name `to`, or drops them for NULL. */
static void rename_in_look(Look *look, const Theme *theme, const char *kind, const char *to)
{
    Look old = *look;
    look->n_sizes = look->n_effects = 0;
    for (guint i = 0; i < old.n_sizes; i++) {
        const char *name = names_kind(theme, old.sizes[i].kind, kind) ? to : old.sizes[i].kind;
        if (name)
            look_set_size(look, name, old.sizes[i].percent, NULL);
    }
    for (guint i = 0; i < old.n_effects; i++) {
        const char *name = names_kind(theme, old.effects[i].kind, kind) ? to : old.effects[i].kind;
        if (name)
            look_set_effect(look, name, old.effects[i].effect, NULL);
    }
}

static const KindSource *find_kind(const ThemeChange *change, GError **error)
{
    guint index = 0;
    theme_find_kind(change->old_theme, change->art.name, &index, error);
    return art_kind(change->old_theme, change->art);
}

static gboolean plan_renaming(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    const KindSource *kind = find_kind(change, error);
    const KindSource *other = art_kind(change->old_theme, kind_called(change->word));
    if (!kind)
        return FALSE;
    if (!*change->word || g_utf8_strlen(change->word, -1) > TRACK_MAX_NAME) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "give 1 to %d characters",
                    TRACK_MAX_NAME);
        return FALSE;
    }
    if (other && other != kind) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "“%s” is taken", change->word);
        return FALSE;
    }
    g_autoptr(json_t) whole = art_whole_entry(&draft->chain, change->art);
    json_t *entry = theme_draft_adopt(draft, whole, error);
    if (!entry)
        return FALSE;
    json_t *former = json_pack("[s]", kind->name);
    for (guint i = 0; kind->former_names && kind->former_names[i] && i + 1 < THEME_MAX_FORMER_NAMES;
         i++)
        if (!g_str_equal(kind->former_names[i], change->word))
            json_array_append_new(former, json_string(kind->former_names[i]));
    json_put(entry, "formerly", former);
    if (kind->use != USE_UNSTATED)
        json_put(entry, "use", json_string(kind_use_words[kind->use]));
    drop_entry(draft, kind->name);
    json_put(json_nest(draft->chain.json, "kinds"), change->word, entry);
    rename_in_look(change->look, change->old_theme, kind->name, change->word);
    return TRUE;
}

/* The kind's placements get the change's word as their kind, or go if it has none. */
static void follow_kind(const ThemeChange *change, Edit *edit, EditorDocument *document)
{
    const KindSource *kind = art_kind(change->old_theme, change->art);
    for (guint i = 0; i < edit->track->sections->len; i++) {
        const Section *section = track_section(edit->track, i);
        guint n_kept = 0;
        for (guint j = 0; j < section->placements->len; j++) {
            Placement placement = *section_placement(section, j);
            if (art_kind(change->old_theme, (Art){ART_KIND, placement.kind, 0}) == kind)
                placement.kind = change->word;
            if (placement.kind)
                *section_placement(section, n_kept++) = placement;
        }
        g_array_set_size(section->placements, n_kept);
    }
    if (change->word)
        editor_document_brush(document)->kind = change->word;
    else
        edit->selection.placement = NO_PLACEMENT;
}

void command_rename_kind(EditorDocument *document, const char *kind, const char *name)
{
    if (record_intern_name(name) != record_intern_name(kind))
        theme_change_start(document, (ThemeChange){"rename the kind", .plan = plan_renaming,
                                                   .edit = follow_kind, .art = kind_called(kind),
                                                   .word = record_intern_name(name)});
}

static gboolean plan_removal(ThemeChange *change, ThemeDraft *draft, GError **error)
{
    const KindSource *kind = find_kind(change, error);
    if (!kind)
        return FALSE;
    drop_entry(draft, kind->name);
    rename_in_look(change->look, change->old_theme, kind->name, NULL);
    return TRUE;
}

static void close_keys(G_GNUC_UNUSED const ThemeChange *change, EditorDocument *document)
{
    editor_document_take_tool(document, TOOL_PLACE);
}

void command_remove_kind(EditorDocument *document, const char *kind)
{
    theme_change_start(document,
                       (ThemeChange){"remove the kind", .plan = plan_removal, .edit = follow_kind,
                                     .done = close_keys, .art = kind_called(kind)});
}
