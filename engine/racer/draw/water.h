/* For a track with FEATURE_GROUNDS. */
#pragma once

/* Moves the water on in Layer 2's first palette. Call it after any change to that palette. */
void water_animate(void);
