#include "tests/fuzz/json-mutator.h"

#include "engine/base/field.h"

#include <math.h>

static void collect(GPtrArray *values, json_t *value)
{
    g_ptr_array_add(values, value);
    for (gsize i = 0; i < json_array_size(value); i++)
        collect(values, json_array_get(value, i));
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        collect(values, json_object_iter_value(entry));
}

static guint below(GRand *random, gsize count)
{
    return g_rand_int_range(random, 0, (gint32)count);
}

static double other_number(GRand *random, double old)
{
    static const double edges[] = {0,  1e-300, 1,  2,   3,    4,    6,    7,    8,    10,   24,
                                   25, 64,     99, 250, 1000, 1024, 2000, 4000, 8000, 1e300};
    const double choices[] = {edges[below(random, G_N_ELEMENTS(edges))], -old, old + 1,
                              round(old * g_rand_double_range(random, 0, 4)), old / 2};
    return choices[below(random, G_N_ELEMENTS(choices))];
}

static void change(GRand *random, json_t *value, json_t *other)
{
    gsize n_items = json_array_size(value), n_members = json_object_size(value);
    if (json_is_real(value)) {
        json_real_set(value, other_number(random, json_real_value(value)));
    } else if (json_is_string(value) && json_is_string(other)) {
        json_string_set(value, json_string_value(other));
    } else if (n_items > 0 && below(random, 3) > 0) {
        json_array_append_new(value, json_deep_copy(json_array_get(value, below(random, n_items))));
    } else if (n_items > 0) {
        json_array_remove(value, below(random, n_items));
    } else if (n_members > 0 && json_is_object(other) && other != value) {
        g_autoptr(json_t) copy = json_deep_copy(other);
        json_object_update_missing(value, copy);
    } else if (n_members > 0) {
        void *entry = json_object_iter(value);
        for (guint skipped = below(random, n_members); skipped > 0; skipped--)
            entry = json_object_iter_next(value, entry);
        json_object_iter_set_new(value, entry, json_deep_copy(other));
    }
}

gsize json_mutate(guint8 *bytes, gsize size, gsize max_size, guint32 seed)
{
    g_autoptr(json_t) json = field_parse((const char *)bytes, size, NULL);
    if (!json)
        return 0;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    collect(values, json);
    json_t *value = values->pdata[below(random, values->len)];
    change(random, value, values->pdata[below(random, values->len)]);
    gsize new_size = json_dumpb(json, NULL, 0, JSON_COMPACT);
    return new_size > max_size ? 0 : json_dumpb(json, (char *)bytes, max_size, JSON_COMPACT);
}
