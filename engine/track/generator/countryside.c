#include "engine/track/generator/countryside.h"

static const Species coast_species[] = {
    {"tree", 16, TRUE},       {"oak", 19, TRUE},
    {"cypress", 8, FALSE},    {"bush", 6, TRUE},
    {"rock", 10, TRUE},       {"chevron", 9, FALSE},
    {"billboard", 11, FALSE}, {"lamp", 8, TRUE},
    {"parasol", 10, TRUE},    {"villa", 19, TRUE},
    {"gantry", 28, FALSE},    {"lighthouse", 13, FALSE},
    {"arch", 28, FALSE},      {0},
};

static const District coast_districts[] = {
    {NULL, {{"billboard", 0, 0, 4, 0}, {"tree", 1, 0, 2, 20}, {"tree", 0, 2, 4, 20}}},
    /* An avenue of palms, a beach, a village and a cypress lane. */
    {NULL, {{"tree", 0, 0, 2, 20}, {"tree", 1, 0, 2, 20}}},
    {"lighthouse", {{"parasol", 0, 0, 2, 0}, {"tree", 1, 0, 2, 20}, {"tree", 0, 1, 4, 120}}},
    {NULL,
     {{"villa", 0, 0, 4, 0},
      {"villa", 1, 2, 4, 0},
      {"cypress", 0, 2, 4, 0},
      {"cypress", 1, 0, 4, 0}}},
    {"arch", {{"cypress", 0, 0, 2, 0}, {"cypress", 1, 0, 2, 0}}},
    /* An oak wood, a headland and a promenade. */
    {NULL, {{"oak", 0, 0, 2, 0}, {"oak", 1, 1, 3, 20}}},
    {"lighthouse", {{"rock", 0, 0, 2, 0}, {"bush", 1, 1, 4, 0}, {"tree", 1, 3, 4, 40}}},
    {NULL, {{"lamp", 0, 0, 2, 0}, {"villa", 1, 0, 4, 40}, {"bush", 1, 2, 4, 0}}},
};

/* No bushes or snowmen: a full view gives them up first, so they would appear late. */
static const Species alpine_species[] = {
    {"tree", 19, TRUE},    {"larch", 15, TRUE},  {"rock", 13, TRUE},
    {"chevron", 9, FALSE}, {"lamp", 6, TRUE},    {"billboard", 11, FALSE},
    {"flag", 6, TRUE},     {"chalet", 19, TRUE}, {"church", 13, TRUE},

    {"gantry", 28, FALSE}, {"arch", 28, FALSE},  {0},
};

static const District alpine_districts[] = {
    {NULL,
     {{"flag", 0, 0, 2, 0}, {"flag", 1, 0, 2, 0}, {"chalet", 0, 1, 4, 60}, {"tree", 1, 3, 4, 100}}},
    /* A fir forest, a larch avenue, a village and a gorge. */
    {NULL, {{"tree", 0, 0, 2, 0}, {"tree", 1, 1, 2, 20}}},
    {NULL, {{"larch", 0, 0, 2, 0}, {"larch", 1, 0, 2, 0}}},
    {"church",
     {{"chalet", 0, 0, 4, 0}, {"chalet", 1, 2, 4, 0}, {"larch", 0, 2, 4, 0}, {"lamp", 1, 0, 4, 0}}},
    {"arch", {{"rock", 0, 0, 2, 0}, {"rock", 1, 0, 2, 0}}},
    /* A cliff road, a ski slope and a resort. */
    {NULL, {{"rock", 0, 0, 2, 0}, {"tree", 1, 1, 2, 20}}},
    {"church", {{"flag", 0, 0, 2, 0}, {"flag", 1, 0, 2, 0}}},
    {"chalet", {{"lamp", 0, 0, 2, 0}, {"billboard", 1, 0, 4, 0}, {"larch", 1, 2, 4, 20}}},
};

static const Species desert_species[] = {
    {"tree", 15, TRUE},       {"cactus", 12, TRUE},
    {"bush", 6, TRUE},        {"rock", 8, TRUE},
    {"spire", 16, TRUE},      {"chevron", 9, FALSE},
    {"billboard", 11, FALSE}, {"lamp", 8, TRUE},
    {"windmill", 10, FALSE},  {"tower", 13, FALSE},
    {"diner", 15, FALSE},     {"gantry", 28, FALSE},
    {"arch", 28, FALSE},      {0},
};

static const District desert_districts[] = {
    {NULL, {{"lamp", 0, 0, 2, 0}, {"billboard", 1, 0, 4, 0}, {"cactus", 1, 2, 4, 20}}},
    /* Saguaros, Joshua trees, a canyon and a wind farm. */
    {NULL, {{"cactus", 0, 0, 2, 10}, {"cactus", 1, 0, 2, 10}}},
    {NULL, {{"tree", 0, 0, 2, 0}, {"tree", 1, 1, 2, 20}}},
    {"arch", {{"spire", 0, 0, 2, 0}, {"spire", 1, 1, 2, 0}}},
    {"tower", {{"windmill", 0, 0, 2, 0}, {"cactus", 1, 0, 2, 0}, {"bush", 1, 1, 2, 0}}},
    /* A truck stop, a boulder field and badlands. */
    {"diner", {{"billboard", 0, 1, 4, 0}, {"lamp", 1, 0, 2, 0}, {"bush", 0, 3, 4, 0}}},
    {NULL, {{"rock", 0, 0, 2, 0}, {"cactus", 1, 1, 4, 20}, {"rock", 1, 3, 4, 40}}},
    {"diner", {{"spire", 0, 0, 2, 40}, {"tree", 1, 0, 2, 20}, {"bush", 0, 1, 2, 0}}},
};

const Countryside countrysides[] = {
    {"coast", coast_species, coast_districts, G_N_ELEMENTS(coast_districts), 148, "lighthouse",
     "Gull Coral Pearl Amber Lemon Tern Azure Sunny Salt Olive Heron Shell",
     "Bay Cove Point Sands Head Isle Reef Quay"},
    {"alpine", alpine_species, alpine_districts, G_N_ELEMENTS(alpine_districts), 151, "church",
     "Ibex Eagle Frost Larch Wolf Raven Silver Storm Bear Lynx Pine Snow",
     "Peak Ridge Col Horn Gorge Falls Tarn Crag"},
    {"desert", desert_species, desert_districts, G_N_ELEMENTS(desert_districts), 161, "diner",
     "Coyote Copper Dusty Viper Cinder Bone Rust Gecko Ember Mule Sage Agave",
     "Mesa Gulch Flats Butte Wells Basin Creek Dunes"},
    {0},
};

const Countryside *countryside_find(const char *theme)
{
    for (const Countryside *countryside = countrysides; countryside->theme; countryside++)
        if (g_ascii_strcasecmp(countryside->theme, theme) == 0)
            return countryside;
    return NULL;
}

const Species *countryside_species(const Countryside *countryside, const char *kind)
{
    const Species *species = countryside->species;
    while (!g_str_equal(species->kind, kind))
        species++;
    return species;
}
