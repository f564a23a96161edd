; Where Layer 2's rows lie in its pages.
#include "windows.h"

PAGE_ROWS = 32

; In: A row. Out: A its page, counted from the buffer's first. Clobbers: F.
        .macro  ROW_PAGE
        rlca
        rlca
        rlca
        and     #7
        .endm
