/* The materials of a Wavefront OBJ file, as colours of a model. */
#pragma once

#include "engine/solid/material-maps.h"

#define MATERIALS_MAX_LIBRARIES 64
#define MATERIAL_NONE 0 /* the colour of faces that have no material */
#define MATERIAL_GREY 0xCCCCCC

typedef struct Materials Materials;

/* `model` has no colours yet, and `obj` is at its start. */
Materials *materials_new(SolidModel *model, const Lines *obj);
void materials_free(Materials *materials);

/* The files that the current line, an "mtllib", means. They may be missing. */
GStrv materials_library_paths(const Lines *obj);
/* Each of these reads the current line: an "mtllib", and a "usemtl". */
gboolean materials_read_libraries(Materials *materials, const Lines *obj, GError **error);
gboolean materials_use(Materials *materials, const Lines *obj, guint *colour, GError **error);
/* Whether a library has given that colour. */
gboolean materials_is_defined(const Materials *materials, guint colour);
const MaterialMaps *materials_maps(const Materials *materials, guint colour);
/* The colour that the Next has nearest to `rgb`. */
gboolean materials_use_rgb(Materials *materials, const Lines *obj, Vector rgb, guint *colour,
                           GError **error);
/* At the end: if there are libraries, they must define every material that is used. */
gboolean materials_check(const Materials *materials, Lines *obj, GError **error);

/* Red, green and blue from 0 to 1, given either so or from 0 to 255. */
Vector material_rgb(const double channels[3]);
/* The nearest that the Next has. */
guint32 material_round_shade(guint32 shade);
