/* Reads a theme's traffic: its own list, the one that it inherits, or that of every theme. */
#pragma once

#include "export/art/theme-chain.h"
#include "export/art/theme-source.h"

gboolean theme_read_traffic(const ThemeChain *chain, ThemeSource *source, GError **error);
void theme_clear_traffic(ThemeSource *source);
