/* The effects that a track gives to kinds. */
#include "engine/track/look.h"

#include <string.h>

const char *const kind_effect_words[N_KIND_EFFECTS + 1] = {
    [KIND_SOLID] = "solid", [KIND_KNOCK] = "knock", [KIND_SLIP] = "slip",     [KIND_JUMP] = "jump",
    [KIND_NITRO] = "nitro", [KIND_TIME] = "time",   [KIND_NO_EFFECT] = "none"};

static guint find_effect(const Look *look, const char *kind)
{
    const char *name = record_intern_name(kind);
    guint i = 0;
    while (i < look->n_effects && look->effects[i].kind != name)
        i++;
    return i;
}

KindEffect look_effect(const Look *look, const char *kind, KindEffect own)
{
    guint i = look->n_effects ? find_effect(look, kind) : 0;
    return i < look->n_effects ? look->effects[i].effect : own;
}

gboolean look_set_effect(Look *look, const char *kind, KindEffect effect, GError **error)
{
    guint i = find_effect(look, kind);
    if (i == LOOK_MAX_SIZES) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "a track may change the effect of at most %d kinds", LOOK_MAX_SIZES);
        return FALSE;
    }
    look->effects[i] = (KindChange){record_intern_name(kind), effect};
    look->n_effects = MAX(look->n_effects, i + 1);
    return TRUE;
}

void look_forget_effect(Look *look, const char *kind)
{
    guint i = find_effect(look, kind);
    if (i < look->n_effects)
        memmove(look->effects + i, look->effects + i + 1,
                (--look->n_effects - i) * sizeof *look->effects);
}

static gboolean read_effects(Field effects, gpointer look, GError **error)
{
    if (!field_object(effects, NULL, error))
        return FALSE;
    const char *kind;
    json_t *word;
    json_object_foreach(effects.json, kind, word)
    {
        int effect = N_KIND_EFFECTS;
        if (!field_word(field_entry(effects, kind, word), kind_effect_words, &effect, error))
            return FALSE;
        if (effect != N_KIND_EFFECTS && !look_set_effect(look, kind, effect, error)) {
            g_prefix_error(error, "%s: ", effects.place);
            return FALSE;
        }
    }
    return TRUE;
}

static void write_effects(GString *out, gconstpointer value)
{
    const Look *look = value;
    for (guint i = 0; i < look->n_effects; i++) {
        g_string_append(out, i ? ", " : "{");
        record_append_quoted(out, look->effects[i].kind);
        g_string_append_printf(out, ": \"%s\"", kind_effect_words[look->effects[i].effect]);
    }
    g_string_append_c(out, '}');
}

static gboolean has_no_effects(gconstpointer look)
{
    return ((const Look *)look)->n_effects == 0;
}

static gboolean effects_equal(gconstpointer first, gconstpointer second)
{
    const Look *a = first, *b = second;
    for (guint i = 0; i < a->n_effects; i++)
        if (look_effect(b, a->effects[i].kind, N_KIND_EFFECTS) != a->effects[i].effect)
            return FALSE;
    return a->n_effects == b->n_effects;
}

const FieldCustom look_effects = {read_effects, write_effects, has_no_effects, effects_equal};
