#include "export/art/theme-entry.h"

static json_t *member(json_t *object, const char *key)
{
    return field_member(field_root(object), key).json;
}

static gboolean is_one_of(const char *key, const char *const *keys)
{
    g_autofree char *lower_case = g_ascii_strdown(key, -1);
    return g_strv_contains(keys, lower_case);
}

/* Objects within, such as "colours", are changed key by key too. */
static json_t *overlay(json_t *inherited, json_t *changes)
{
    json_t *merged = json_object(), *value;
    const char *key;
    json_object_foreach(inherited, key, value)
    {
        json_t *change = member(changes, key);
        g_autofree char *lower_case = g_ascii_strdown(key, -1);
        json_object_set_new(merged, lower_case,
                            json_is_object(value) && json_is_object(change)
                                ? overlay(value, change)
                                : json_incref(change ? change : value));
    }
    json_object_foreach(changes, key, value)
    {
        g_autofree char *lower_case = g_ascii_strdown(key, -1);
        if (!json_object_get(merged, lower_case))
            json_object_set(merged, lower_case, value);
    }
    return merged;
}

static gboolean has_size(json_t *entry)
{
    return member(entry, "width") || member(entry, "height");
}

/* New art starts afresh, but a kind's image that gives no size takes the place of the old art. */
static gboolean inherits(json_t *own, json_t *inherited, const char *group, const char *key)
{
    static const char *const size[] = {"width", "height", NULL};
    static const char *const place[] = {"width",      "height", "spans_road",
                                        "importance", "cells",  NULL};
    /* The track still knows it by the same name, and counts on what it does. */
    if (g_ascii_strcasecmp(key, "effect") == 0)
        return TRUE;
    if (member(own, "model"))
        return FALSE;
    if (member(own, "image"))
        return g_str_equal(group, "kinds") && !has_size(own) && is_one_of(key, place);
    /* One size alone keeps the proportions, so the other replaces it. */
    return !(is_one_of(key, size) && has_size(own)) ||
           (member(inherited, "width") && member(inherited, "height"));
}

json_t *theme_entry(const ThemeChain *chain, const char *group, const char *name)
{
    json_t *own = member(member(chain->json, group), name);
    if (json_is_false(own))
        return NULL;
    const ThemeChain *below = theme_chain_below(chain);
    g_autoptr(json_t) inherited = below ? theme_entry(below, group, name) : NULL;
    if (!inherited || !own)
        return json_incref(own ? own : inherited);
    g_autoptr(json_t) kept = json_object();
    const char *key;
    json_t *value;
    json_object_foreach(inherited, key, value)
    {
        if (inherits(own, inherited, group, key))
            json_object_set(kept, key, value);
    }
    return overlay(kept, own);
}
