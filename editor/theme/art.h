/* One part of a theme that has an entry in its file. */
#pragma once

#include "export/art/theme-chain.h"
#include "export/art/theme-source.h"

typedef enum {
    ART_KIND,
    ART_PLAYER,
    ART_RIVAL,
    ART_TITLE,
    ART_VEHICLE,
    ART_HORIZON,
    ART_GROUND,
} ArtPart;

typedef struct {
    ArtPart part;
    const char *name; /* interned, of a kind or a ground */
    guint index;      /* of a vehicle */
} Art;

gboolean art_equal(Art a, Art b);
/* The member of the file that holds the entry, and its key in that. Only some have a key. */
const char *art_group(Art art);
const char *art_key(Art art);
/* With all that it inherits. A new reference, or NULL. */
json_t *art_whole_entry(const ThemeChain *chain, Art art);
/* NULL if the theme lacks it. */
const KindSource *art_kind(const Theme *theme, Art art);
/* As seen from behind, for all but a horizon or a ground. Without pixels if the theme lacks it. */
Drawing art_drawing(const Theme *theme, Art art);
