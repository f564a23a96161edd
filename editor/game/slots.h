/* The places in a game file that the window's rows show. */
#pragma once

#include "engine/track/game-file.h"

#define SLOT_TRACKS "tracks"
#define SLOT_RACE_TUNES "music.race"
/* Reads as the car's model too. Setting either takes away all else that belongs to the old art. */
#define SLOT_CAR_IMAGE "cars.image"
#define SLOT_CAR_MODEL "cars.model"

typedef struct {
    const char *key; /* as in "music.race", or "cars.grip" */
    guint car;       /* for the key of a car */
    guint item;      /* for that of a list of texts */
} Slot;

const FieldSpec *slot_field(const char *key);
/* The file or its car; NULL if there is no such car. */
gpointer slot_record(const GameFile *file, Slot slot);
/* Of a list of texts. */
guint slot_n_items(const GameFile *file, Slot slot);

/* Empty if it is not given. */
const char *slot_text(const GameFile *file, Slot slot);
/* An empty text takes a path out of its list. Other lists keep their places, up to the last text.
 */
void slot_set_text(GameFile *file, Slot slot, const char *text);
/* Before the slot's item, or last. */
void slot_insert_text(GameFile *file, Slot slot, const char *text);

/* Whether an error or a warning of project.h is about this slot. Any of a car's is about its image.
 */
gboolean slot_is_blamed(Slot slot, const char *message);
