/* The "map_Kd" and "map_d" statements of a material library, and the textures made from them. */
#pragma once

#include "engine/solid/lines.h"
#include "engine/solid/model.h"

typedef struct {
    char *path; /* NULL if the material has no such map. The file may be missing. */
    double offset[2], scale[2];
    gboolean clamps;
} MaterialMap;

typedef struct {
    MaterialMap colour, mask;
} MaterialMaps;

/* Returns FALSE unless the current line is such a statement. `obj_path` is the mesh's. */
gboolean material_maps_read(MaterialMaps *maps, const Lines *library, const char *obj_path);
void material_maps_clear(MaterialMaps *maps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MaterialMaps, material_maps_clear)

/* The map whose options say how the texture lies; NULL if there is none. */
const MaterialMap *material_maps_leader(const MaterialMaps *maps);
Texture *material_maps_load(const MaterialMaps *maps, GError **error);
