/* The themes that a new track can be made in: the stock ones, and the open track's own. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    const char *name;  /* interned: a stock theme, or an absolute path */
    const char *label; /* interned */
    Theme *own;        /* NULL for a stock theme */
} ThemeChoice;

/* Of ThemeChoice. */
GArray *theme_choices_new(EditorDocument *document);
/* A new reference. It may have to bake, and is safe on any thread. */
Theme *theme_choice_load(const ThemeChoice *choice);
