; Calls into pages of code. The build sends each call from outside a page to a stub of its own:
;
;       ld      (caller_a), a
;       ld      a, (the page's place in ADDRESS_CODE_PAGES)
;       call    call_paged
;       .dw     the routine
;
; No interrupt handler maps CODE_WINDOW or comes here, so one set of saved registers is enough.
#include "macros.inc"

DEEPEST = 16                            ; calls between pages, one within another
PAGE_AT_RESET = 4

        .area   _CODE

; The routine finds the stack as its caller left it, so arguments may be passed there.
; In: as a stub leaves things. Out and clobbers: whatever the routine's are.
call_paged::
        nextreg #REG_MMU4_54, a
        ld      (2$ + 1), hl
        ld      (1$ + 1), de
        pop     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      (routine), de
        pop     de
        ld      hl, (latest)
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), a
        ld      (latest), hl
1$:     ld      de, #0
2$:     ld      hl, #0
caller_a == . + 1
        ld      a, #0
routine = . + 1
        call    0

        ld      (3$ + 1), a
        ld      (4$ + 1), hl
latest = . + 1
        ld      hl, #calls
        dec     hl
        ld      a, (hl)
        ld      (5$ + 2), a
        dec     hl
        ld      a, (hl)
        ld      (5$ + 1), a
        dec     hl
        ld      (latest), hl
        ld      a, (hl)
        nextreg #REG_MMU4_54, a
3$:     ld      a, #0
4$:     ld      hl, #0
5$:     jp      0

; A quarter of the time, for a routine that calls into no other page.
; In: A its page, HL its address. Out: nothing. Clobbers: A, HL and whatever it does.
call_leaf::
        nextreg #REG_MMU4_54, a
        call    1$
        ld      hl, (latest)
        ld      a, (hl)
        nextreg #REG_MMU4_54, a
        ret
1$:     jp      (hl)

; The page under the first call; then, for each call, where it returns to and the page that it mapped.
calls:  .db     PAGE_AT_RESET
        .ds     3 * DEEPEST
