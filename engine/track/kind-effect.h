/* What a kind does to a car that meets it on the road. Beside the road, every kind is solid. */
#pragma once

typedef enum {
    KIND_SOLID,
    KIND_KNOCK,
    KIND_SLIP,
    KIND_JUMP,
    KIND_NITRO,
    KIND_TIME,
    KIND_NO_EFFECT,
    N_KIND_EFFECTS
} KindEffect;

/* As files spell them, ending with NULL. */
extern const char *const kind_effect_words[N_KIND_EFFECTS + 1];
