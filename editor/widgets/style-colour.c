#include "editor/widgets/style-colour.h"

#include "editor/widgets/toolkit.h"

/* GTK tells no colour but a widget's own. */
GdkRGBA desktop_colour(const char *name)
{
    g_autoptr(GtkWidget) sample = g_object_ref_sink(g_object_new(
        ADW_TYPE_BIN, "css-name", "colour", "css-classes", (const char *[]){name, NULL}, NULL));
    return toolkit_text_colour(sample);
}
