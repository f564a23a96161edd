/*
 * The screens' windows. Their data is in window 2. Window 1 has the scratch page, and whoever
 * borrows it gives it back. Window 0 is mapped at each use.
 */
#pragma once

#include "../memory.h"
#include "data.h"

#define DATA_WINDOW WINDOW_2
#define WORK_WINDOW WINDOW_1

#ifndef __ASSEMBLER__
#include "../system.h"

#define screen_data (*(const ScreenData *)DATA_WINDOW)
#endif
