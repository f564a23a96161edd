; Export writes its list of tunes into the first page of code.
#include "../../../engine/racer/macros.inc"

        .area   _CODE
        .ds     sizeof.Jukebox
        ret
