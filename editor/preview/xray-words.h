/* The X-ray's measurements as words. */
#pragma once

#include "export/play/xray.h"

typedef enum {
    WRITE_ROW,    /* which buffer row a line shows */
    WRITE_SCROLL, /* and how far across */
    WRITE_STRIPE,
    WRITE_SKY,
    WRITE_TILES,
    WRITE_N_USES,
} WriteUse;

/* What the racer's copper list uses a NextReg for. */
WriteUse xray_write_use(guint8 reg);
const char *xray_write_use_name(WriteUse use);
const char *xray_fate_name(RowFate fate);
const char *xray_phase_name(guint phase);

/* As in "559,104". */
char *xray_format_count(guint count);
/* A line each for the road, the copper and the sprites, under one with the line's number. */
char *xray_describe_line(const Xray *xray, guint line);
char *xray_describe_frame(const Xray *xray);
