/* A small picture of a track's plan. It needs no theme, so it is quick to make. */
#pragma once

#include "engine/track/track.h"

#include <gtk/gtk.h>

/* The track must be valid. */
GtkWidget *plan_sketch_new(const Track *track);
