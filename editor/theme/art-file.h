/* What can be told of a picture or a model from its file, before it is part of a theme. */
#pragma once

#include "engine/track/look.h"
#include "export/art/drawing.h"
#include "export/art/theme-ground.h"

/* "image" or "model". */
const char *art_file_key(const char *path);
/* After the file: in lower case, with dashes. */
char *art_file_name(const char *path);
/* A picture has a unit a pixel. Errors name the file. */
gboolean art_file_draw(const char *path, Drawing *drawing, GError **error);

/* For a kind's longer side, in units; 0 where a model's own size is right. */
double art_file_first_size(const char *path, const Drawing *drawing);
/* For a vehicle, in units. */
double art_file_first_width(const char *path, const Drawing *drawing);
/* By the file's name. */
GroundType art_file_ground_type(const char *path);
/* The lighter and the darker half of a picture. */
Shades art_file_stripes(const Drawing *drawing);
