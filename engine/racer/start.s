; The entry point, and the order and limits of the linker's areas.
#include "macros.inc"

        .globl  _main, s__DATA, l__DATA

; For cmake/Link.cmake.
link_PAGE_start == CODE_WINDOW
link_PAGE_end == ADDRESS_ENTRY
link_CODE_start == ADDRESS_ENTRY
link_CODE_end == VARIABLES
link_DATA_start == VARIABLES
link_DATA_end == SPRITE_ATTRIBUTES
link_HOT_start == ADDRESS_HOT_PAGE
link_HOT_end == COPPER_HEAD
link_GUEST_start == GUEST_CODE
link_GUEST_end == GUEST_CODE + GUEST_CODE_SIZE
link_page_numbers == ADDRESS_CODE_PAGES
link_most_pages == MAX_CODE_PAGES

        .area   _CODE

; In: as a NEX loader leaves the machine. Never returns.
start:  di
        nextreg #REG_CPU_SPEED_07, #CPU_28_MHZ
        nextreg #REG_LAYERS_15, #0      ; black, whatever the last program left
        nextreg #REG_DISPLAY_69, #0
        nextreg #REG_TILEMAP_CONTROL_6B, #0
        nextreg #REG_ULA_CONTROL_68, #ULA_OFF
        nextreg #REG_FALLBACK_4A, #0
        nextreg #REG_MMU6_56, #PAGE_DATA
        nextreg #REG_MMU7_57, #PAGE_HOT
        ld      sp, #STACK_TOP
        call    leave_boot_rom
        ld      hl, #s__DATA
        ld      de, #s__DATA + 1
        ld      bc, #l__DATA - 1
        ld      (hl), #0
        ldir
        call    _main                   ; it may jump to a page, which takes a return address

; MAME's own loader leaves the boot ROM over windows 0 and 1 until NextReg $03 is written. That write
; would put ZEsarUX in configuration mode, so it is made only if this page is not seen in window 0.
; In: nothing. Out: nothing. Clobbers: AF, DE, HL, window 0.
leave_boot_rom:
        nextreg #REG_MMU0_50, #PAGE_CODE
        ld      hl, #WINDOW_0
        ld      de, #ADDRESS_ENTRY
1$:     ld      a, (de)
        cp      (hl)
        jr      nz, 2$
        inc     e
        inc     l
        jr      nz, 1$
        ret
2$:     nextreg #REG_TIMING_03, #0
        ret

; C's variables all start at zero: the build refuses any other initial value.
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
        .area   _INITIALIZED
        .area   _HOT
        .area   _GUEST
