/* What a file's row says of it: a picture, a title, a line of detail and any trouble. */
#pragma once

#include "editor/game/game.h"

#include <adwaita.h>

typedef struct {
    AdwBin *picture;
    GtkLabel *title, *detail, *trouble;
    Asset *track;      /* whose plan is the picture, or NULL */
    GdkPixbuf *pixels; /* or NULL */
} FileFace;

/* Gives the widget that holds its parts. */
GtkWidget *file_face_init(FileFace *face);
void file_face_clear(FileFace *face);
void file_face_show(FileFace *face, EditorGame *game, const FileUse *use, Slot slot);
