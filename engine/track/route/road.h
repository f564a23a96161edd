/* The sections that follow a line. */
#pragma once

#include "engine/track/route/centre-line.h"

/* Fills in the fit's track, as a bare circuit or stage, and its points and measurements. */
void fit_road(RouteFit *fit, const CentreLine *line, const FitOptions *options);
