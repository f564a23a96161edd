/* A model's colour as a swatch, and beside it as it is when the car brakes. */
#pragma once

#include "editor/theme/swatch-button.h"
#include "export/art/worn-colours.h"

typedef struct {
    WornColour colour; /* as the model has it */
    EditorSwatchButton *paint;
    EditorSwatchButton *braking; /* or NULL */
} PaintSwatches;

/* `picked` is connected to each swatch's signal, swapped, with `data`. */
PaintSwatches paint_swatches_append(GtkBox *row, WornColour colour, gboolean brakes,
                                    GCallback picked, gpointer data);
/* By an entry's `colours` and `braking`, which may be NULL. */
void paint_swatches_show(const PaintSwatches *swatches, json_t *colours, json_t *braking);
/* The entry's key that one of the two sets, and what a picked colour is written as under it. */
const char *paint_swatches_key(const PaintSwatches *swatches, const EditorSwatchButton *swatch);
json_t *paint_swatches_shades(const PaintSwatches *swatches, const EditorSwatchButton *swatch,
                              guint32 rgb);
