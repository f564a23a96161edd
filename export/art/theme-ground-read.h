/* The `grounds` of theme.json. */
#pragma once

#include "engine/base/field.h"
#include "export/art/theme-ground.h"

ThemeGrounds theme_stock_grounds(void);
/* Over those that the theme inherits. The grass is repainted in `colours`. */
gboolean theme_read_grounds(Field entries, ThemeGrounds *grounds, ThemeColours *colours,
                            GError **error);
