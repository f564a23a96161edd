/* The band of the profile that stacks each place's cycles against the frame's budget. */
#pragma once

#include "editor/profile/lap-checker.h"
#include "editor/profile/profile-drawing.h"

/* The pen's surface is a clear image of the band alone. `check` is NULL unless it is current. */
void cost_strip_draw(const ProfilePen *pen, const LapCosts *costs, const Check *check);
/* Markup for the dearest frame under the pointer, which is also the strip's legend. */
char *cost_strip_describe(const ProfileLayout *layout, const LapCosts *costs, double x);
