#include "editor/theme/paint-swatches.h"

#include "editor/theme/art-edits.h"

static EditorSwatchButton *add_swatch(GtkBox *row, const char *name, const char *when,
                                      GCallback picked, gpointer data)
{
    g_autofree char *title = g_strconcat("Colour of ", name, when, NULL);
    EditorSwatchButton *swatch = editor_swatch_button_new(title);
    g_signal_connect_swapped(swatch, "picked", picked, data);
    gtk_box_append(row, GTK_WIDGET(swatch));
    return swatch;
}

PaintSwatches paint_swatches_append(GtkBox *row, WornColour colour, gboolean brakes,
                                    GCallback picked, gpointer data)
{
    PaintSwatches swatches = {colour, .paint = add_swatch(row, colour.name, "", picked, data)};
    if (brakes)
        swatches.braking = add_swatch(row, colour.name, " when braking", picked, data);
    return swatches;
}

void paint_swatches_show(const PaintSwatches *swatches, json_t *colours, json_t *braking)
{
    WornColour painted = worn_colour_painted(swatches->colour, colours);
    editor_swatch_button_show(swatches->paint, painted.rgb);
    if (swatches->braking)
        editor_swatch_button_show(swatches->braking, worn_colour_painted(painted, braking).rgb);
}

const char *paint_swatches_key(const PaintSwatches *swatches, const EditorSwatchButton *swatch)
{
    return swatch == swatches->braking ? "braking" : "colours";
}

/* A brake light is as bright on its shaded side. */
json_t *paint_swatches_shades(const PaintSwatches *swatches, const EditorSwatchButton *swatch,
                              guint32 rgb)
{
    return json_shades((Shades){swatch == swatches->braking ? 2 : 1, {rgb, rgb}});
}
