#include "editor/export/old-cups.h"

#include "editor/document/preferences.h"

#include <string.h>

#define PREFIX "cup"
#define NOTE_PREFIX "game-of-cup"
#define DECLINED "declined"

static gboolean is_cup_key(const char *key)
{
    return g_str_equal(key, PREFIX) || g_str_has_prefix(key, PREFIX "-");
}

/* The last cup is also some track's, and several tracks may have the same. */
static LastExport *find_place(const char *first_key, GStrv list)
{
    g_auto(GStrv) keys = preference_keys();
    for (int i = -1; i < 0 || keys[i]; i++) {
        const char *key = i < 0 ? first_key : keys[i];
        g_auto(GStrv) other = is_cup_key(key) ? preference_get_list(key) : NULL;
        if (!other || !g_strv_equal((const char *const *)list, (const char *const *)other))
            continue;
        g_autofree char *export_key = g_strconcat(LAST_EXPORT_PREFIX, key + strlen(PREFIX), NULL);
        g_autoptr(LastExport) last = last_export_load_key(export_key);
        if (last->was_cup)
            return g_steal_pointer(&last);
    }
    return last_export_load(NULL);
}

static void read_note(OldCup *cup, GStrv list)
{
    g_autofree char *whole = g_strjoinv("\n", list);
    cup->note_key = preference_key_for(NOTE_PREFIX, whole);
    g_autofree char *note = preference_get_string(cup->note_key, "");
    g_autofree char *path = g_filename_from_uri(note, NULL, NULL);
    cup->is_answered = *note != 0;
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        cup->game_path = g_steal_pointer(&path);
}

/* Its list is its name and then URIs. NULL if it has no tracks. */
static OldCup *load(const char *key)
{
    g_auto(GStrv) list = preference_get_list(key);
    if (g_strv_length(list) < 2)
        return NULL;
    OldCup *cup = g_new0(OldCup, 1);
    cup->name = g_strdup(list[0]);
    cup->members = g_new0(char *, g_strv_length(list));
    for (guint i = 1; list[i]; i++) {
        char *path = g_filename_from_uri(list[i], NULL, NULL);
        cup->members[i - 1] = path ? path : g_strdup(list[i]);
    }
    cup->place = find_place(key, list);
    read_note(cup, list);
    return cup;
}

OldCup *old_cup_of(const char *track_path)
{
    g_autofree char *key = track_path ? preference_key_for(PREFIX, track_path) : NULL;
    OldCup *own = key ? load(key) : NULL;
    if (own)
        own->is_own = TRUE;
    return own ? own : load(PREFIX);
}

OldCup *old_cup_to_offer(const char *track_path)
{
    g_autoptr(OldCup) nearest = old_cup_of(track_path);
    if (nearest && !nearest->is_answered)
        return g_steal_pointer(&nearest);
    g_auto(GStrv) keys = preference_keys();
    for (char **key = keys; *key; key++) {
        g_autoptr(OldCup) cup = is_cup_key(*key) ? load(*key) : NULL;
        /* Only its own track knows which the open one was. */
        if (cup && !cup->is_answered &&
            !g_strv_contains((const char *const *)cup->members, OLD_CUP_OPEN_TRACK))
            return g_steal_pointer(&cup);
    }
    return NULL;
}

void old_cup_free(OldCup *cup)
{
    g_free(cup->name);
    g_strfreev(cup->members);
    last_export_unref(cup->place);
    g_free(cup->game_path);
    g_free(cup->note_key);
    g_free(cup);
}

void old_cup_decline(const OldCup *cup)
{
    preference_set_string(cup->note_key, DECLINED);
}

void old_cup_become(const OldCup *cup, const char *game_path)
{
    g_autofree char *uri = g_filename_to_uri(game_path, NULL, NULL);
    preference_set_string(cup->note_key, uri);
    last_export_hand_over(cup->place, game_path);
}
