/* The model that turns on the title. */
#pragma once

#include "export/art/theme-file.h"

/* Takes the model, which may be NULL after an error, and simplifies it. `name` is for errors. */
SolidModel *title_model_of(SolidModel *model, Field name, GError **error);
/* Errors read "title_car: FILE: CAUSE". */
SolidModel *title_model_load(const char *folder, const char *name, GError **error);
