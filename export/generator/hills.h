/* The ups and downs of a generated circuit. */
#pragma once

#include "export/generator/generate.h"

/* Gives grades to a level lap, and cuts its long straights into crests. The plan stays as it is. */
void hills_raise(Track *track, const Recipe *recipe);
