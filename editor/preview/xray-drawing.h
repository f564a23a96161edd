/* Paints an X-ray beside and below the picture, or over it where there is no room. */
#pragma once

#include "editor/preview/screen.h"
#include "export/play/xray.h"

#define XRAY_NO_LINE (-1)
#define XRAY_HEAD_HEIGHT 30 /* the buttons that choose a layer */
#define XRAY_LANES_WIDTH 132
#define XRAY_FOOT_HEIGHT 62

/* `line` gets a read-out. */
void xray_draw(GtkWidget *widget, GtkSnapshot *snapshot, const Xray *xray, const ScreenPlace *place,
               int line);
