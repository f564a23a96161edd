/* The 256x192 picture of a Next, enlarged by a whole number so that its pixels stay square. */
#pragma once

#include <gtk/gtk.h>

#define SCREEN_WIDTH 256
#define SCREEN_HEIGHT 192

#define EDITOR_TYPE_SCREEN (editor_screen_get_type())
G_DECLARE_FINAL_TYPE(EditorScreen, editor_screen, EDITOR, SCREEN, GtkWidget)

/* Where the picture lies in the widget, and in any other that is laid over it. */
typedef struct {
    double left, top;
    double scale; /* the size of a Next's pixel */
    int zoom;     /* the same in the display's own pixels */
} ScreenPlace;

/* Copies the picture out of next_machine_screen(), leaving its border. */
void editor_screen_show(EditorScreen *self, const guint32 *next_screen);
ScreenPlace editor_screen_place(EditorScreen *self);
/* Moves the picture off centre to leave room at its sides, as far as it can without shrinking. */
void editor_screen_leave_room(EditorScreen *self, GtkBorder room);
/* At the Next's own size. */
GBytes *editor_screen_to_png(EditorScreen *self);

/* Rows of SCREEN_WIDTH premultiplied pixels, since GTK 4.8 can only scale a texture by blurring. */
GskRenderNode *screen_node_new(const guint32 *pixels, int n_rows, const ScreenPlace *place);
