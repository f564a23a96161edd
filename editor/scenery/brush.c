#include "editor/scenery/brush.h"

Brush *scenery_brush(EditorDocument *document)
{
    static const Brush first = {.spacing = 8, .density = 15, .side = SIDE_BOTH, .offset = 100};
    if (!g_object_get_data(G_OBJECT(document), "brush"))
        g_object_set_data_full(G_OBJECT(document), "brush", g_memdup2(&first, sizeof first),
                               g_free);
    return g_object_get_data(G_OBJECT(document), "brush");
}
