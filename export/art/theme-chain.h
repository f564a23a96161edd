/* A theme's parsed file, and behind it those of the themes that it extends. */
#pragma once

#include "export/art/theme-file.h"

#define THEME_MAX_BASES 8

typedef struct ThemeChain {
    ThemeFile file;
    json_t *json;
    struct ThemeChain *base;   /* or NULL */
    struct ThemeChain *common; /* what every theme has; only where there is no base */
    char **warning;            /* gets the first that a model gives; needed only to load models */
} ThemeChain;

/* `name` and `base_dir` are as for theme_load(). After a failure it holds as much as it could. */
gboolean theme_chain_load(ThemeChain *chain, const char *name, const char *base_dir,
                          GError **error);
void theme_chain_clear(ThemeChain *chain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ThemeChain, theme_chain_clear)

/* From which it inherits entries: its base, or else what every theme has. NULL below that. */
const ThemeChain *theme_chain_below(const ThemeChain *chain);

/* The file in which a name was written, and to which it is relative. */
const ThemeFile *theme_chain_author(const ThemeChain *chain, Field name);
/* As theme_file_image() and theme_file_model(), for a name that may be inherited. */
GdkPixbuf *theme_chain_image(const ThemeChain *chain, Field name, GError **error);
SolidModel *theme_chain_model(const ThemeChain *chain, Field name, GError **error);
