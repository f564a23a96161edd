/* Convex faces with freely placed corners: what a model is before it is compiled. */
#pragma once

#include "engine/solid/model.h"

#define MESH_POLYGON_MAX_CORNERS 256

typedef struct {
    guint first_corner;
    guint16 n_corners, colour;
    guint16 texture; /* as in SolidFace */
} MeshFace;

typedef struct {
    GArray *corners; /* of Vector */
    GArray *faces;   /* of MeshFace */
    GArray *spots;   /* of TextureSpot: one for each corner, or none at all */
} Mesh;

Mesh *mesh_new(void);
void mesh_free(Mesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mesh, mesh_free)

/* Adds a clockwise polygon, in pieces if it is concave or has too many corners for one face. */
void mesh_add_polygon(Mesh *mesh, guint colour, const Vector *corners, guint n_corners);
/* The same with a spot for each corner. A mesh is made with one of the two alone. */
void mesh_add_mapped_polygon(Mesh *mesh, guint colour, const Vector *corners,
                             const TextureSpot *spots, guint n_corners);
/* Adds the mirror image, about x = 0, of the faces from `first_face` on. */
void mesh_mirror(Mesh *mesh, guint first_face);

/*
 * Adds the mesh to `model` in as many parts as its points need. Returns the farthest that a corner
 * moved, as a fraction of the mesh's longest side.
 */
double mesh_compile(const Mesh *mesh, SolidModel *model);
