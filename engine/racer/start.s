; The entry point, and the order of the linker's areas.
#include "macros.inc"

        .globl  _main

        .area   _CODE

; In: as a NEX loader leaves the machine. Never returns.
start:  di
        nextreg #REG_CPU_SPEED_07, #3
        nextreg #REG_MMU6_56, #PAGE_DATA
        nextreg #REG_MMU7_57, #PAGE_HOT
        ld      sp, #STACK_TOP
        jp      _main

; The file holds every variable's page, zeroed, so C needs no start-up code; the build refuses
; variables with an initial value.
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
        .area   _INITIALIZED
        .area   _HOT
