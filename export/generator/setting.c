#include "export/generator/setting.h"

#include "engine/track/section-ops.h"
#include "export/generator/regions.h"
#include "export/generator/sky.h"

#define SHORTEST_PART                                                                              \
    6 /* segments; a change nearer to another, or to a section's end, joins it                     \
       */

static gboolean are_alike(const Site *a, const Site *b)
{
    return a->region == b->region && a->surroundings.paving == b->surroundings.paving &&
           a->surroundings.light == b->surroundings.light &&
           a->surroundings.weather == b->surroundings.weather;
}

static void split_at_change(Track *track, guint index, const Site *sites)
{
    for (int at = SHORTEST_PART; at + SHORTEST_PART <= track_section(track, index)->length; at++) {
        if (!are_alike(&sites[at - 1], &sites[at])) {
            track_split_section(track, index, at, NULL);
            return;
        }
    }
}

void setting_choose(Track *track, const Theme *theme, const Landscape *landscape, guint32 seed)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_auto(Terrain) terrain;
    terrain_init(&terrain, lap, theme, landscape);
    regions_lay_out(&terrain, seed);
    sky_choose(&terrain, seed);

    const Site *sites = terrain.sites;
    track->light = (Light)sites->surroundings.light;
    track->weather = (Weather)sites->surroundings.weather;
    for (guint i = 0; i < track->sections->len; i++) {
        split_at_change(track, i, sites);
        Section *section = track_section(track, i);
        const Site *middle = &sites[section->length / 2];
        sites += section->length;
        g_free(section->name);
        section->name = g_strdup(region_name(middle->region));
        section->surroundings = middle->surroundings;
        if (section->surroundings.light == (int)track->light)
            section->surroundings.light = SECTION_AS_TRACK;
        if (section->surroundings.weather == (int)track->weather)
            section->surroundings.weather = SECTION_AS_TRACK;
    }
}
