/* Lays the textures of an OBJ file's materials on its faces. */
#pragma once

#include "engine/solid/materials.h"
#include "engine/solid/mesh.h"

/*
 * Gives each such face a colour named after its material and its mean, and a texture unless it is
 * of one colour. A texture that cannot be read leaves its faces plain, and the model a warning.
 */
void texturing_apply(Mesh *mesh, const Materials *materials, SolidModel *model);
