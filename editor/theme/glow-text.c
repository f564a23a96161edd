#include "editor/theme/glow-text.h"

#include <string.h>

#define NOTHING "none"
#define AS_DRAWN "#000000" /* where other lights give a colour for the night */

static void append(GString *text, const char *colour, const char *night)
{
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", colour ? colour : "");
    if (night && !g_str_equal(night, AS_DRAWN))
        g_string_append_printf(text, "=%s", night);
}

char *glow_to_text(json_t *glow)
{
    GString *text = g_string_new(json_string_value(glow));
    for (gsize i = 0; i < json_array_size(glow); i++)
        append(text, json_string_value(json_array_get(glow, i)), NULL);
    for (void *at = json_object_iter(glow); at; at = json_object_iter_next(glow, at))
        append(text, json_object_iter_key(at), json_string_value(json_object_iter_value(at)));
    return g_string_free(glow && !text->len ? g_string_append(text, NOTHING) : text, FALSE);
}

/* From each colour to its colour at night. */
static json_t *parse(const char *text)
{
    json_t *lights = json_object();
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    for (char **part = parts; *part; part++) {
        g_auto(GStrv) pair = g_strsplit(g_strstrip(*part), "=", 2);
        if (pair[0] && g_ascii_strcasecmp(pair[0], NOTHING) != 0) {
            g_autofree char *colour = g_ascii_strdown(g_strstrip(pair[0]), -1);
            json_object_set_new(lights, colour,
                                json_string(pair[1] ? g_strstrip(pair[1]) : AS_DRAWN));
        }
    }
    return lights;
}

json_t *glow_from_text(const char *text)
{
    if (!text[strspn(text, " ")])
        return json_null();
    g_autoptr(json_t) lights = parse(text);
    if (strchr(text, '='))
        return g_steal_pointer(&lights);
    json_t *list = json_array();
    for (void *at = json_object_iter(lights); at; at = json_object_iter_next(lights, at))
        json_array_append_new(list, json_string(json_object_iter_key(at)));
    return list;
}

gboolean glow_text_has(const char *text, const char *colour)
{
    g_autoptr(json_t) lights = parse(text);
    return field_member(field_root(lights), colour).json != NULL;
}

char *glow_text_toggle(const char *text, const char *colour)
{
    g_autoptr(json_t) lights = parse(text);
    g_autofree char *key = g_ascii_strdown(colour, -1);
    if (json_object_del(lights, key) != 0)
        json_object_set_new(lights, key, json_string(AS_DRAWN));
    return glow_to_text(lights);
}
