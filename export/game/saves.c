#include "export/game/saves.h"

#include "engine/racer/saves.h"
#include "export/game/hazards.h"
#include "export/game/lettering.h"

#define SUFFIX ".sav"

G_STATIC_ASSERT(sizeof(SavesPage) <= NEXT_PAGE_SIZE);

/* FNV-1a, a word at a time. Released games' records depend on it. */
#define FIRST_HASH 2166136261U

static guint32 mix(guint32 hash, int value)
{
    hash = (hash ^ (guint32)value) * 16777619U;
    return hash ^ hash >> 15;
}

/* Of their handling, in any order. The usual car adds nothing. */
static guint32 cars_number(const Game *game)
{
    const HandlingRecord usual = handling_record(NULL);
    guint32 sum = 0;
    for (guint car = 0; car < game->n_cars; car++) {
        const HandlingRecord *own = &game->handlings[car];
        if (memcmp(own, &usual, sizeof usual) != 0)
            sum +=
                mix(mix(mix(mix(FIRST_HASH, own->limit), own->launch), own->pull), own->looseness);
    }
    return sum;
}

/* Of all that bears on a clean lap's time, so names, colours, scenery and rivals may change. */
static guint32 road_number(const Course *course, guint32 cars)
{
    const Lap *lap = course->lap;
    const SegmentRecord *segments = (const void *)course->parts[PART_SEGMENTS]->data;
    guint32 hash = mix(FIRST_HASH + cars, lap->stage);
    for (guint i = 0; i < lap->n_segments; i++) {
        hash = mix(mix(mix(hash, segments[i].curve), segments[i].rise), segments[i].width);
        hash = mix(mix(hash, course->surroundings[i].sides), course->surroundings[i].road);
    }
    for (const SceneryItem *item = course->scenery; item < course->scenery + lap->n_objects;
         item++) {
        if (hazard_is_essential(course->theme, item))
            hash = mix(mix(mix(hash, (int)item->object->segment), item->x),
                       theme_kind_effect(course->theme, item->kind));
    }
    return hash ? hash : 1;
}

/* In lower case, with a hyphen between words. */
static GString *stem_of(const char *name)
{
    g_autofree char *spelt = lettering_of(name, TEXT_TITLE);
    GString *stem = g_string_new(NULL);
    for (const char *letter = spelt; *letter; letter++) {
        if (!g_ascii_isalnum(*letter))
            continue;
        if (stem->len && !g_ascii_isalnum(letter[-1]) && letter[-1] != '\'')
            g_string_append_c(stem, '-');
        g_string_append_c(stem, g_ascii_tolower(*letter));
    }
    if (!stem->len) {
        guint32 hash = FIRST_HASH;
        for (const char *byte = name; *byte; byte++)
            hash = mix(hash, (guchar)*byte);
        g_string_printf(stem, "game-%08x", hash);
    }
    return stem;
}

void saves_store(Game *game)
{
    SavesPage *page = (void *)image_page(&game->image, PAGE_SAVES);
    SaveHeader *header = &page->header;
    g_autoptr(GString) stem = stem_of(game->name);
    g_string_truncate(stem, sizeof header->file_name - sizeof SUFFIX);
    memcpy(header->mark, SAVE_MARK, sizeof header->mark);
    g_snprintf(header->file_name, sizeof header->file_name, "%s" SUFFIX, stem->str);
    for (guint i = 0; i < game->n_courses; i++)
        page->roads[i] = road_number(&game->courses[i], cars_number(game));
}
