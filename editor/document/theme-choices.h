/* The themes that a new track can be made in: the stock ones, and the user's. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    const char *name;  /* interned: a stock theme, or an absolute path */
    const char *label; /* interned */
    Theme *theme;      /* NULL until it has been loaded */
} ThemeChoice;

/* Of ThemeChoice. The open track's own is the first of the user's. `document` may be NULL. */
GArray *theme_choices_new(EditorDocument *document);
/* Their labels, which are not to be freed, and then NULL. */
const char **theme_choices_labels(const GArray *choices);
/* The first if none has that name, which may be NULL. */
guint theme_choices_find(const GArray *choices, const char *name);
/* A new reference, to a stock theme if it is broken. One thread at a time; it may have to bake. */
Theme *theme_choice_load(ThemeChoice *choice);

/* Offers the theme at this absolute path from now on, and not the one at `instead_of`, if any. */
void theme_choices_remember(const char *location, const char *instead_of);

/*
 * Moves to the trash the themes of untitled tracks that are not remembered and are a week old. It
 * waits while there is any draft, which may need one.
 */
void theme_choices_trash_forgotten(void);
