/* Which files on disk a theme is made from. Each list is of paths, and holds missing files too. */
#pragma once

#include "engine/base/field.h"
#include "engine/base/path.h"

/*
 * The theme's own file comes first, and the list covers the themes that it extends. Empty for a
 * stock theme. Of a broken theme it gives as much as can be told.
 */
GPtrArray *theme_input_files(const char *name, const char *base_dir);
/* The file itself and, for an OBJ mesh, its material libraries and their textures. */
GPtrArray *art_input_files(const char *path);
/* Those that a car or a kind names itself, from `folder`. */
GPtrArray *entry_input_files(json_t *entry, const char *folder);
