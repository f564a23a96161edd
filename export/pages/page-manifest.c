/* manifest.json, for build scripts. */
#include <jansson.h>

#include "export/art/theme-effect.h"
#include "export/pages/page-set.h"

static json_t *describe_file(const PageFile *file)
{
    json_t *pages = json_array();
    for (guint i = 0; i < file->n_pages; i++)
        json_array_append_new(pages, json_integer(file->pages[i]));
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->bytes);
    return json_pack("{ss si ss so}", "file", file->name, "size",
                     (int)g_bytes_get_size(file->bytes), "sha256", checksum, "pages", pages);
}

static json_t *describe_grounds(const PageSet *set)
{
    const Theme *theme = set->game->courses->theme;
    json_t *grounds = json_array();
    for (guint i = 0; i < theme_n_grounds(theme); i++) {
        ThemeGround ground = theme_ground(theme, i);
        json_array_append_new(grounds,
                              json_pack("{si ss ss ss+}", "number", (int)i, "name", ground.name,
                                        "like", theme_ground(theme, ground.type).name, "constant",
                                        "TRACK_", set->ground_symbols[i]));
    }
    return grounds;
}

static json_t *describe_kind(const PageSet *set, guint number)
{
    const Course *course = set->game->courses;
    KindEffect effect =
        theme_kind_effect(course->theme, g_array_index(course->kinds, guint, number));
    return json_pack("{si ss ss+ ss}", "number", (int)number, "name", set->kind_names[number],
                     "constant", "TRACK_", set->kind_symbols[number], "effect",
                     kind_effect_words[effect]);
}

static json_t *describe_moods(const MoodSlots *slots)
{
    json_t *moods = json_array();
    for (guint slot = 0; slot < slots->count; slot++) {
        Mood mood = slots->moods[slot];
        json_array_append_new(moods, json_pack("{ss ss}", "light", light_words[mood_light(mood)],
                                               "weather", weather_words[mood_weather(mood)]));
    }
    return moods;
}

char *page_set_to_manifest(const PageSet *set)
{
    json_t *kinds = json_array(), *files = json_array();
    for (guint i = 0; i < set->n_kinds; i++)
        json_array_append_new(kinds, describe_kind(set, i));
    for (guint i = 0; i < set->n_files; i++)
        json_array_append_new(files, describe_file(&set->files[i]));
    const Course *course = set->game->courses;
    /* Where it lies on the author's disk is nobody else's business. */
    g_autofree char *theme = g_path_is_absolute(course->theme_name)
                                 ? g_path_get_basename(course->theme_name)
                                 : g_strdup(course->theme_name);
    json_t *manifest =
        json_pack("{si ss ss si si si si so so so so}", "chicane_pages", PAGES_FORMAT_VERSION,
                  "name", set->name, "theme", theme, "segments", course->record.n_segments,
                  "objects", (int)course->n_objects, "laps", course->record.laps, "page_size",
                  NEXT_PAGE_SIZE, "kinds", kinds, "grounds", describe_grounds(set), "moods",
                  describe_moods(&course->moods), "files", files);
    char *dumped = json_dumps(manifest, JSON_INDENT(2));
    char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    json_decref(manifest);
    return text;
}
