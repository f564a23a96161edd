/*
 * A change to the user's own theme, which is made for the track if it has a stock one. The files
 * are written and baked off the main loop; see bake-queue.h. If the theme then fails to load, they
 * are put back.
 */
#pragma once

#include "editor/document/document.h"
#include "editor/theme/theme-draft.h"

typedef struct ThemeChange ThemeChange;

struct ThemeChange {
    const char *label;  /* interned; see Edit */
    gboolean continues; /* see editor_document_begin() */
    gboolean stays;     /* undo leaves it in the theme */
    /* On another thread. */
    gboolean (*plan)(ThemeChange *change, ThemeDraft *draft, GError **error);
    /* What the track must change with it. These two may be NULL. */
    void (*edit)(const ThemeChange *change, Edit *edit, EditorDocument *document);
    void (*done)(const ThemeChange *change, EditorDocument *document);

    /* For those three, as they see fit. */
    Art art;
    const char *word; /* interned */
    json_t *values;   /* owned, as are the paths */
    GStrv paths;

    /* As they are when its turn comes. `plan` may change the look, for the track to take. */
    Theme *old_theme;
    Look *look;
    Theme *new_theme; /* from `edit` on */
};

void theme_change_start(EditorDocument *document, ThemeChange change);
/* Whether one is under way, so that the theme lags behind the controls. */
gboolean theme_change_is_waiting(EditorDocument *document);
