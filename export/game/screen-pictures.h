/* The pictures of the title, the ending and the loader. */
#pragma once

#include "engine/racer/screens/data.h"
#include "export/game/identity.h"

/* As pairs for NextReg $44. */
void screen_palette_write(guint8 pairs[512], const Colour9 palette[256]);

/*
 * Describes the title's and the ending's in `data`, and gives their packed bytes, from whose start
 * the pieces' places count. `title` is spelt, and `identity` may be NULL.
 */
GByteArray *screen_pictures_pack(ScreenData *data, const Colour9 palette[256], const char *title,
                                 const Style *style, const Identity *identity);

/* Its palette and then its pixels, as a NEX file holds them. */
GBytes *loading_screen_new(const char *title, const char *byline, const Identity *identity);
