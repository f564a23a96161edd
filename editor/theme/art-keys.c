#include "editor/theme/art-keys.h"

#include "editor/document/theme-text.h"
#include "editor/widgets/drop-down.h"
#include "export/art/ladder.h"

#include <math.h>

#define KIND (1U << ART_KIND)
#define PLAYER (1U << ART_PLAYER)
#define TITLE (1U << ART_TITLE)
#define VEHICLE (1U << ART_VEHICLE)
#define HORIZON (1U << ART_HORIZON)
#define CARS (PLAYER | 1U << ART_RIVAL | VEHICLE)
#define SIZES                                                                                      \
    {                                                                                              \
        LADDER_SMALLEST_DRAWING, LADDER_LARGEST_DRAWING, 10                                        \
    }

static const char *const use_titles[N_USES + 2] = {
    [USE_TREE] = "Tree",           [USE_BUSH] = "Bush",
    [USE_ROCK] = "Rock",           [USE_BUILDING] = "Building",
    [USE_FURNITURE] = "Furniture", [USE_SIGN] = "Sign",
    [USE_LANDMARK] = "Landmark",   [USE_BEACH] = "On beaches",
    [USE_BOAT] = "Boat",           [USE_CHEVRON] = "Chevron",
    [USE_START] = "Start line",    [USE_ARCH] = "Arch",
    [USE_NONE] = "Never placed",   [USE_UNSTATED] = "By its shape"};
static const char *const axis_titles[] = {"Y", "Z", NULL};
static const char *const importance_titles[] = {"Thinned first", "Usual", "Thinned last", NULL};
static const char *const mirror_titles[] = {"Drawn", "Mirrored", "As its shape needs", NULL};

const ArtKey art_keys[N_ART_KEYS] = {
    {"far", "Far", NULL, "It scrolls at half the speed", CONTROL_FILES, .parts = HORIZON},
    {"near", "Near", NULL, "It stands on the horizon", CONTROL_FILES, .parts = HORIZON},
    {"height", "Height", "units", "A metre is 83", CONTROL_NUMBER, KIND | CARS, .range = SIZES},
    {"width", "Width", "units", "A car is 150 wide, and the road 768", CONTROL_NUMBER, KIND | CARS,
     .range = SIZES},
    {"turn", "Turn", "degrees", "180 for a car that shows its nose", CONTROL_NUMBER,
     KIND | CARS | TITLE, "model", .range = {-360, 360, 15}},
    {"up", "Up Axis", NULL, "Z for a model that lies on its back or its face", CONTROL_CHOICE,
     KIND | CARS | TITLE, "model", .titles = axis_titles},
    {"stretch", "Stretch", NULL, "Set the width and the height apart", CONTROL_SWITCH,
     .parts = KIND | CARS},
    {"effect", "Effect", NULL, "On a car that meets it on the road", CONTROL_CHOICE, KIND,
     .titles = effect_titles},
    {"use", "Use", NULL, "Its part in generated and imported tracks", CONTROL_CHOICE, KIND,
     .titles = use_titles},
    {"spans_road", "Spans Road", NULL, "Centre it over the road; leave an opening of 960 units",
     CONTROL_SWITCH, .parts = KIND},
    {"importance", "In a Crowd", NULL, "When a view has too much to show", CONTROL_CHOICE, KIND,
     .titles = importance_titles},
    {"cells", "Detail", "cells", "More is sharper close by, but leaves less for others",
     CONTROL_NUMBER, KIND, .range = {1, BAKED_MAX_KIND_CELLS, 1}},
    {"mirror", "Left Turns", NULL, "Drawn for a car whose sides differ", CONTROL_CHOICE, CARS,
     "model", .titles = mirror_titles},
    {"turned", "Right Turns", NULL, "One or two pictures, on the same scale", CONTROL_FILES, CARS,
     .needs = "image"},
    {"turned_left", "Left Turns", NULL, "Without them, the right turns are mirrored", CONTROL_FILES,
     CARS, .needs = "image"},
    {"braking", "Braking", NULL, "One picture for the car, then one for each turn", CONTROL_FILES,
     PLAYER, .needs = "image"},
    {"front", "Front", NULL, "Without it, the vehicle never comes the other way", CONTROL_FILES,
     VEHICLE, .needs = "image"},
    {"glow", "Glow", NULL,
     "Colours that stay lit at night, as in “#ff49db, glass=#ffdb6d”, or “none”", CONTROL_GLOW,
     .parts = KIND | CARS | HORIZON},
};

static gboolean is(const ArtKey *key, const char *name)
{
    return g_str_equal(key->key, name);
}

gboolean art_key_applies(const ArtKey *key, const ArtState *state)
{
    return state->entry && key->parts >> state->art.part & 1 &&
           (!key->needs || json_member(state->entry, key->needs));
}

static double size_of(const ArtState *state, gboolean upwards)
{
    g_auto(Drawing) drawing = art_drawing(state->theme, state->art);
    return fmax(round(upwards ? drawing.height : drawing.width), LADDER_SMALLEST_DRAWING);
}

static gboolean is_stretched(const ArtState *state)
{
    return json_member(state->entry, "width") && json_member(state->entry, "height");
}

double art_key_value(const ArtKey *key, const ArtState *state)
{
    json_t *stated = json_member(state->entry, key->key);
    const KindSource *kind = art_kind(state->theme, state->art);
    if (is(key, "width") || is(key, "height"))
        return size_of(state, is(key, "height"));
    if (is(key, "stretch"))
        return is_stretched(state);
    if (is(key, "up"))
        return json_is_string(stated) && strpbrk(json_string_value(stated), "zZ");
    if (is(key, "mirror"))
        return stated ? json_is_true(stated) : 2;
    if (!kind || is(key, "turn"))
        return json_number_value(stated);
    guint index = 0;
    theme_find_kind(state->theme, kind->name, &index, NULL);
    return is(key, "effect")       ? (int)theme_kind_effect(state->theme, index)
           : is(key, "use")        ? (int)kind->use
           : is(key, "spans_road") ? kind->spans_road
           : is(key, "importance") ? kind->importance
                                   : kind->max_cells;
}

json_t *art_key_changes(const ArtKey *key, const ArtState *state, double value)
{
    int index = (int)value;
    if ((is(key, "width") || is(key, "height")) && !is_stretched(state))
        return json_pack("{sf sn}", key->key, value, is(key, "width") ? "height" : "width");
    if (is(key, "width") || is(key, "height") || is(key, "stretch"))
        return json_pack("{so so}", "width",
                         json_real(is(key, "width") ? value : size_of(state, FALSE)), "height",
                         is(key, "stretch") && !index
                             ? json_null()
                             : json_real(is(key, "height") ? value : size_of(state, TRUE)));
    if (is(key, "up"))
        return json_pack("{ss}", "up", index ? "z" : "y");
    if (is(key, "mirror"))
        return json_pack("{so}", "mirror", index == 2 ? json_null() : json_boolean(index));
    if (is(key, "effect"))
        return json_pack("{ss}", "effect", kind_effect_words[index]);
    if (is(key, "spans_road"))
        return json_pack("{sb sn}", "spans_road", index, "use");
    if (is(key, "use") && (index == USE_UNSTATED || index == USE_NONE))
        return json_pack("{ss?}", "use", kind_use_words[index]);
    if (is(key, "use"))
        return json_pack("{ss sb}", "use", kind_use_words[index], "spans_road",
                         index == USE_START || index == USE_ARCH);
    return json_pack("{sf}", key->key, value);
}
