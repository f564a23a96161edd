/* What the tests of models and themes share. */
#pragma once

#include "engine/solid/model.h"
#include "tests/scratch.h"

/* Writes a file there, and returns its path, interned. A `length` of -1 means text. */
const char *scratch_file(const char *name, const void *contents, gssize length);

/* The text is named "m.model" in messages. */
SolidModel *try_model(const char *text, GError **error);
SolidModel *model_from(const char *text);

/* Positive if the model is closed and its faces run clockwise from outside. */
double model_volume(const SolidModel *model);
double model_area(const SolidModel *model);

/* Checks the message against a pattern in which * stands for any text, and clears the error. */
void assert_error_like(GError **error, const char *pattern);
