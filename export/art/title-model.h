/* The model that turns on the title. */
#pragma once

#include "export/art/theme-file.h"

/* One part of at most THEME_MAX_TITLE_FACES. Errors read "title_car: FILE: CAUSE". */
SolidModel *title_model_load(const char *folder, const char *name, GError **error);
