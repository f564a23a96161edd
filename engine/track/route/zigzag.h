/* A receiver's noise, on steps too long to be averaged in clusters. */
#pragma once

#include <glib.h>

/* Smooths `points`, in metres, if they zigzag as noise does and no road would. Says whether. */
gboolean smooth_zigzag(GArray *points);
