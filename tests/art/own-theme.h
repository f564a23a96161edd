/* People's own themes, in the scratch folder. JSON is written with ' for ". */
#pragma once

#include "export/art/baked.h"

#define ON_COAST(members) "{'extends': 'coast', " members "}"
#define WITH_KIND(members) ON_COAST("'kinds': {'thing': {" members "}}")

Theme *try_theme(const char *json, GError **error);
Theme *theme_from(const char *json);
const BakedKind *kind_named(const Theme *theme, const char *name);

/* Colours are 0xRRGGBB. */
void fill_box(GdkPixbuf *picture, int x, int y, int width, int height, guint32 colour);
void save_picture(const char *name, GdkPixbuf *picture);
guint count_shade(const GdkPixbuf *picture, guint32 shade);
