/* The user's own theme as it is about to be: its JSON, and the files to copy in. Any thread. */
#pragma once

#include "editor/document/file-changes.h"
#include "editor/document/theme-text.h"
#include "editor/theme/art.h"

typedef struct {
    ThemeChain chain; /* its `json` is there to be changed */
    char *folder;
    FileChanges *files;
    char *text;    /* as it is, or as a new one would start */
    GBytes *bytes; /* NULL for a new one */
} ThemeDraft;

/* `extends` is a stock theme if the file is to be a new one, and otherwise NULL. */
gboolean theme_draft_open(ThemeDraft *draft, const char *json_path, const char *extends,
                          GError **error);
/* Adds the JSON file to `files`, unless nothing changes it. Returns its new text. */
char *theme_draft_finish(ThemeDraft *draft);
void theme_draft_clear(ThemeDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ThemeDraft, theme_draft_clear)

/*
 * Plans a copy of the art, called after `stem`, and returns its name in the theme. It replaces
 * nothing: a copy that holds the same is shared, and otherwise the new one gets a number.
 */
json_t *theme_draft_bring(ThemeDraft *draft, const char *path, const char *stem, GError **error);
/* The same for a file that is made here. `name` has its suffix. */
json_t *theme_draft_bring_bytes(ThemeDraft *draft, const char *name, GBytes *bytes);
/* A copy of an entry or a list of them, with any art that it inherits brought in. */
json_t *theme_draft_adopt(ThemeDraft *draft, json_t *inherited, GError **error);
/* The theme's own list of vehicles, which starts as the inherited one. */
json_t *theme_draft_traffic(ThemeDraft *draft, GError **error);
/* The theme's own entry, which is made if need be. */
json_t *theme_draft_entry(ThemeDraft *draft, Art art, GError **error);
