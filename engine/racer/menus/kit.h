/* What the menus draw with. It is another page of code, so text goes to it only by line_add(). */
#pragma once

#include "../input.h"
#include "../screens/backdrop.h"
#include "../screens/canvas.h"
#include "../screens/lettering.h"
#include "../screens/list.h"
#include "../screens/pace.h"
#include "../screens/showcase.h"
#include "../screens/table.h"
#include "../sound/sound.h"
#include "menus.h"
