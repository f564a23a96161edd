#include "engine/next-glib/next-glib.h"

gboolean next_timing_parse(const char *name, NextTiming *timing)
{
    for (NextTiming candidate = 0; candidate < NEXT_N_TIMINGS; candidate++) {
        if (g_str_equal(name, next_timing_name(candidate))) {
            *timing = candidate;
            return TRUE;
        }
    }
    return FALSE;
}

NextKeys next_keys_from_name(const char *name)
{
    static const char *const names[NEXT_N_KEYS] = {
        "caps", "z", "x",     "c", "v", "a", "s", "d",     "f",   "g", "q", "w", "e", "r",
        "t",    "1", "2",     "3", "4", "5", "0", "9",     "8",   "7", "6", "p", "o", "i",
        "u",    "y", "enter", "l", "k", "j", "h", "space", "sym", "m", "n", "b"};
    static const struct {
        const char *name;
        NextKey with_caps;
    } arrows[] = {
        {"left", NEXT_KEY_5}, {"down", NEXT_KEY_6}, {"up", NEXT_KEY_7}, {"right", NEXT_KEY_8}};

    for (guint key = 0; key < NEXT_N_KEYS; key++) {
        if (g_ascii_strcasecmp(name, names[key]) == 0)
            return NEXT_KEY_BIT(key);
    }
    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (g_ascii_strcasecmp(name, arrows[i].name) == 0)
            return NEXT_KEY_BIT(NEXT_KEY_CAPS) | NEXT_KEY_BIT(arrows[i].with_caps);
    }
    return 0;
}
