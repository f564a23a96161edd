#include "editor/theme/theme-text.h"

#include "engine/base/field.h"

#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"
#define INDENT 2

/* Reads the value at `*at`, and moves past it. */
static json_t *take_value(const GString *text, gsize *at)
{
    json_error_t place;
    json_t *value =
        json_loadb(text->str + *at, text->len - *at,
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &place);
    g_assert(value);
    *at += place.position;
    return value;
}

/* Where the value of the object's member starts; 0 if it has none. An object beats a null. */
static gsize find_member(const GString *text, gsize object, const char *name)
{
    gsize found = 0;
    for (gsize at = object + 1; text->str[at += strspn(text->str + at, SPACE ",")] != '}';) {
        g_autoptr(json_t) key = take_value(text, &at);
        at += strspn(text->str + at, SPACE ":");
        if (g_ascii_strcasecmp(json_string_value(key), name) == 0 &&
            !(found && text->str[found] == '{'))
            found = at;
        json_decref(take_value(text, &at));
    }
    return found;
}

/* After the last member, and spaced as the first is. `depth` counts only in an empty object. */
static void add_member(GString *text, gsize object, guint depth, const char *member)
{
    gsize end = object;
    json_decref(take_value(text, &end));
    gsize closing = --end;
    while (strchr(SPACE, text->str[end - 1]))
        end--;
    const char *first = text->str + object + 1, *newline = strchr(text->str, '\r') ? "\r\n" : "\n";
    g_autofree char *gap = g_strndup(first, strspn(first, SPACE));
    g_autofree char *added = NULL;
    if (end > object + 1) {
        added = g_strconcat(",", gap[0] ? gap : " ", member, NULL);
    } else {
        added = g_strdup_printf("%s%*s%s%s%*s", newline, (int)(depth + 1) * INDENT, "", member,
                                newline, (int)depth * INDENT, "");
        g_string_erase(text, (gssize)end, (gssize)(closing - end));
    }
    g_string_insert(text, (gssize)end, added);
}

char *theme_text_add_kind(const char *text, const char *kind, const json_t *entry)
{
    GString *changed = g_string_new(text);
    gsize root = strcspn(text, "{");
    if (!find_member(changed, root, "kinds"))
        add_member(changed, root, 0, "\"kinds\": {}");
    gsize kinds = find_member(changed, root, "kinds"), end = kinds;
    if (changed->str[kinds] != '{') {
        json_decref(take_value(changed, &end));
        g_string_insert(g_string_erase(changed, (gssize)kinds, (gssize)(end - kinds)),
                        (gssize)kinds, "{}");
    }
    g_autoptr(json_t) pair = json_pack("{so}", kind, json_deep_copy(entry));
    char *member = json_dumps(pair, JSON_EMBED);
    add_member(changed, kinds, 1, member);
    free(member);
    return g_string_free(changed, FALSE);
}
