/* The instruments below the view. */
#pragma once

#include "system.h"

void panel_draw(void);
