/* The one road through each network of parts that meet at their ends. */
#pragma once

#include "engine/track/route/part-ends.h"

typedef struct {
    GArray *entries; /* the end by which each part is entered, as guints, in order */
    gboolean closed;
    guint n_branches; /* the network's other parts */
} Chain;

/* A Chain for each network in which two parts or more make a road. */
GArray *find_chains(const GPtrArray *parts, const PartEnd *ends, RouteUnits units);
