/* A solid model: parts, each a midpoint program over a base cube and the faces between its points.
 */
#pragma once

#include "engine/solid/midpoint.h"
#include "engine/solid/texture.h"
#include "engine/solid/vector.h"

#define SOLID_UNITS_PER_METRE (1000.0 / 12)
#define SOLID_MAX_FILE_BYTES (16 << 20)
#define SOLID_MAX_VERTICES 100000
#define SOLID_MAX_FACES 200000
#define SOLID_MAX_COLOURS 1024
#define SOLID_MAX_TEXTURES 256
#define SOLID_MAX_COORDINATE 1e9
#define SOLID_MAX_SHADES 8
#define SOLID_HEX_DIGITS "0123456789abcdefABCDEF"
#define SOLID_FACE_MAX_CORNERS 12
/* The colour "body@ff0000" is a patch of "body", and is repainted with it. */
#define SOLID_PATCH_MARK '@'

#define SOLID_ERROR (solid_error_quark())
GQuark solid_error_quark(void);

typedef enum {
    SOLID_ERROR_INVALID,
    SOLID_ERROR_TOO_LARGE
} SolidError;

/* One shade is darkened by the lighting. Of several, dark to light, the lighting picks one. */
typedef struct {
    char *name;
    guint n_shades;
    guint32 shades[SOLID_MAX_SHADES]; /* 0xRRGGBB */
    gboolean is_repainted;            /* a texture then gives only its holes */
    guint8 mark;                      /* in a picture, its pixels' alpha is 255 less this */
} SolidColour;

/* Convex, and clockwise as seen from outside. */
typedef struct {
    guint16 colour;
    guint8 n_corners;
    guint8 corners[SOLID_FACE_MAX_CORNERS];
    guint16 texture;  /* plus one; 0 for none */
    guint first_spot; /* with a texture, its corners' places on it */
} SolidFace;

typedef struct {
    Vector low, high; /* the base cube is stretched over this box */
    GByteArray *program;
    GArray *faces;  /* of SolidFace */
    guint n_decals; /* the first faces, which a pose draws over all others */
} SolidPart;

typedef struct {
    GArray *colours;            /* of SolidColour */
    GPtrArray *parts;           /* of SolidPart */
    GHashTable *colour_numbers; /* plus one, by name in lower case */
    GPtrArray *textures;        /* of Texture */
    GArray *spots;              /* of TextureSpot */
    char *warning;              /* the first thing that had to be left out, or NULL */
} SolidModel;

SolidModel *solid_model_new(void);
void solid_model_free(SolidModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolidModel, solid_model_free)

/* Reads the text form (docs/models.md). `file_name` is for messages. */
SolidModel *solid_model_from_text(GBytes *text, const char *file_name, GError **error);
char *solid_model_to_text(const SolidModel *model);

/*
 * Compiles a Wavefront OBJ file, in metres, with its materials and textures. `worst_error` may be
 * NULL; it gets the farthest that a vertex moved, as a fraction of the model's longest side.
 */
SolidModel *solid_model_from_obj(const char *path, double *worst_error, GError **error);

/* Every other file that solid_model_from_obj() may read, missing ones too, up to `limit`. */
GPtrArray *solid_obj_companions(const char *path, guint limit);

/* Refuses all but a regular file of at most `limit` bytes, before reading any of it. */
GBytes *solid_read_file(const char *path, gsize limit, GError **error);

guint solid_model_n_faces(const SolidModel *model);
SolidPart *solid_model_add_part(SolidModel *model, Vector low, Vector high);
guint solid_model_add_colour(SolidModel *model, const char *name, guint32 shade);
/* Letter case does not count. -1 if there is none. */
int solid_model_find_colour(const SolidModel *model, const char *name);
/* Ends with NULL. Free the list, but not the names. */
const char **solid_model_colour_names(const SolidModel *model);
/* These two change a colour and its patches. */
void solid_model_repaint(SolidModel *model, guint colour, const guint32 *shades, guint n_shades);
void solid_model_mark(SolidModel *model, guint colour, guint8 mark);
/* Six hexadecimal digits. */
gboolean solid_parse_shade(const char *text, guint32 *shade);
/* The colour of a face that `light`, from 0 to 1, falls on. */
guint32 solid_colour_lit(const SolidColour *colour, double light);
guint32 solid_shade_lit(guint32 shade, double light);

/* The box round every part. */
void solid_model_bounds(const SolidModel *model, Vector *low, Vector *high);
/* Where a point of the cube at rest lies in the model. */
Vector solid_part_position(const SolidPart *part, SolidPoint point);
/* Runs the part's program on the cube at rest. */
void solid_part_positions(const SolidPart *part, Vector positions[MIDPOINT_N_POINTS]);
