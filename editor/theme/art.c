#include "editor/theme/art.h"

#include "editor/document/theme-text.h"
#include "export/art/theme-entry.h"

#define TITLE_VIEW ((SolidView){.turn = 35, .tilt = 14, .distance = 3, .size = 160})

gboolean art_equal(Art a, Art b)
{
    return a.part == b.part && a.name == b.name && a.index == b.index;
}

const char *art_group(Art art)
{
    static const char *const groups[] = {
        [ART_KIND] = "kinds",    [ART_PLAYER] = "cars",     [ART_RIVAL] = "cars",
        [ART_TITLE] = "cars",    [ART_VEHICLE] = "traffic", [ART_HORIZON] = "panorama",
        [ART_GROUND] = "grounds"};
    return groups[art.part];
}

const char *art_key(Art art)
{
    static const char *const cars[ART_GROUND + 1] = {
        [ART_PLAYER] = "player", [ART_RIVAL] = "rival", [ART_TITLE] = "title"};
    return cars[art.part] ? cars[art.part] : art.name;
}

json_t *art_whole_entry(const ThemeChain *chain, Art art)
{
    if (art_key(art))
        return theme_entry(chain, art_group(art), art_key(art));
    json_t *whole = art.part == ART_HORIZON ? json_object() : NULL;
    for (; chain; chain = theme_chain_below(chain)) {
        json_t *group = json_member(chain->json, art_group(art));
        if (!whole && group)
            return json_incref(json_array_get(group, art.index));
        json_object_update_missing(whole, group);
    }
    return whole;
}

const KindSource *art_kind(const Theme *theme, Art art)
{
    guint kind = 0;
    return art.part == ART_KIND && art.name && theme_find_kind(theme, art.name, &kind, NULL)
               ? &g_array_index(theme_source(theme)->kinds, KindSource, kind)
               : NULL;
}

Drawing art_drawing(const Theme *theme, Art art)
{
    const ThemeSource *source = theme_source(theme);
    Drawing drawing = {0};
    if (art.part == ART_TITLE) {
        drawing_from_model(&drawing, source->title, &TITLE_VIEW, NULL);
        return drawing;
    }
    if (art_kind(theme, art))
        drawing = art_kind(theme, art)->drawing;
    else if (art.part == ART_PLAYER || art.part == ART_RIVAL)
        drawing = (art.part == ART_PLAYER ? &source->player : &source->rival)->drawings[0];
    else if (art.part == ART_VEHICLE && art.index < source->n_vehicles)
        drawing = source->vehicles[art.index].views[VEHICLE_TAIL];
    return (Drawing){drawing.pixels ? g_object_ref(drawing.pixels) : NULL, drawing.width,
                     drawing.height, NULL};
}
