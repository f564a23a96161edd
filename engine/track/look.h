/* What a track changes of its theme: colours, and kinds' sizes and effects. Zeros change nothing.
 */
#pragma once

#include "engine/base/record.h"
#include "engine/track/kind-effect.h"

#define LOOK_MAX_SHADES 16
#define LOOK_MAX_SIZES 128 /* and as many effects */
#define LOOK_MIN_PERCENT 10
#define LOOK_MAX_PERCENT 1000

typedef enum {
    PAINT_GRASS,
    PAINT_GRAVEL,
    PAINT_KERB,
    PAINT_EDGE,
    PAINT_ASPHALT,
    PAINT_TYRE_MARKS,
    PAINT_LANE_LINE,
    PAINT_FOG,
    PAINT_SKY,
    N_PAINTS
} LookPaint;

/* As the file spells them, in the order of `LookPaint`, then NULL. */
extern const char *const paint_words[];

typedef struct {
    guint count; /* 0 leaves the theme's */
    guint32 rgb[LOOK_MAX_SHADES];
} Shades;

typedef struct {
    const char *kind; /* interned, in lower case */
    int percent;
} KindSize;

typedef struct {
    const char *kind; /* likewise */
    KindEffect effect;
} KindChange;

typedef struct {
    Shades paints[N_PAINTS];
    guint n_sizes;
    KindSize sizes[LOOK_MAX_SIZES];
    guint n_effects;
    KindChange effects[LOOK_MAX_SIZES];
} Look;

guint paint_max_shades(LookPaint paint);
/* One colour, or a list of up to `max`. */
gboolean shades_read(Field field, guint max, Shades *shades, GError **error);
gboolean shades_equal(const Shades *a, const Shades *b);
gboolean look_equal(const Look *a, const Look *b);
/* Six hexadecimal digits, with or without a "#". */
gboolean look_parse_colour(const char *text, guint32 *rgb);

/* In percent; 0 if the look gives none. */
int look_size(const Look *look, const char *kind);
/* Fails with the cause; the caller adds the place. */
gboolean look_set_size(Look *look, const char *kind, int percent, GError **error);

/* `own` is the theme's, which holds unless the look gives another. */
KindEffect look_effect(const Look *look, const char *kind, KindEffect own);
/* Fails as look_set_size() does. */
gboolean look_set_effect(Look *look, const char *kind, KindEffect effect, GError **error);
void look_forget_effect(Look *look, const char *kind);

/* Errors read "PLACE: CAUSE". */
gboolean look_validate(const Look *look, GError **error);

/* A track's `colours`, `sizes` and `effects`. The value of each is the whole Look. */
extern const FieldCustom look_colours, look_sizes, look_effects;
