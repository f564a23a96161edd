/* The keys of a theme's art that have a control, and how each is read and set. */
#pragma once

#include "editor/theme/art.h"

typedef enum {
    CONTROL_NUMBER,
    CONTROL_CHOICE, /* its value is the index of a title */
    CONTROL_SWITCH,
    CONTROL_FILES,
    CONTROL_GLOW,
} ArtControl;

/* The art as it is now. */
typedef struct {
    const Theme *theme;
    Art art;
    json_t *entry; /* whole */
} ArtState;

typedef struct {
    const char *key;
    const char *title, *unit, *help;
    ArtControl control;
    guint parts;       /* a bit for each ArtPart that has it */
    const char *needs; /* a key that the entry must have, or NULL */
    struct {
        double min, max, step;
    } range;
    const char *const *titles;
} ArtKey;

#define N_ART_KEYS 18
extern const ArtKey art_keys[N_ART_KEYS];

gboolean art_key_applies(const ArtKey *key, const ArtState *state);
/* These two are for numbers, choices and switches. */
double art_key_value(const ArtKey *key, const ArtState *state);
/* For command_set_art_keys(): the key, and any that must change with it. */
json_t *art_key_changes(const ArtKey *key, const ArtState *state, double value);
