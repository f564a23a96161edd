; What the sound's assembly includes.
#include "../macros.inc"
#include "private.h"
