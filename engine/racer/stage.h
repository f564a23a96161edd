/* Everything that stands on the road or beside it, as this frame's sprites. */
#pragma once

/* After view_draw(). */
void stage_draw(void);
