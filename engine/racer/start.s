; The entry point, and the order of the linker's areas.
#include "macros.inc"

        .globl  _main, s__DATA, l__DATA

        .area   _CODE

; In: as a NEX loader leaves the machine. Never returns.
start:  di
        nextreg #REG_CPU_SPEED_07, #3
        nextreg #REG_MMU6_56, #PAGE_DATA
        nextreg #REG_MMU7_57, #PAGE_HOT
        ld      sp, #STACK_TOP
        ld      hl, #s__DATA
        ld      de, #s__DATA + 1
        ld      bc, #l__DATA - 1
        ld      (hl), #0
        ldir
        jp      _main

; C's variables all start at zero: the build refuses any other initial value.
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
        .area   _INITIALIZED
        .area   _HOT
        .area   _SCREENS
