/* What one picture cost the racer and the hardware, line by line, measured on the machine. */
#pragma once

#include "engine/next-glib/next-glib.h"
#include "engine/racer/layout.h"

#define XRAY_LINES 192
#define XRAY_MAX_WRITES 12

typedef enum {
    ROW_NONE, /* sky or panel */
    ROW_REUSED,
    ROW_SHIFTED,
    ROW_COPIED,
    ROW_N_FATES,
} RowFate;

typedef struct {
    RowFate fate;
    guint first_pixel, n_pixels; /* what was copied */
    gboolean repeat;             /* it shows the line above again, at no cost */
} XrayRow;

/* The making of a picture, during the video frame before it shows. */
typedef struct {
    XrayRow rows[XRAY_LINES];
    guint n_rows[ROW_N_FATES]; /* without repeats */
    gboolean cold;             /* the buffer's cache had been emptied, as after an edit */
    guint phases[MARK_PHASES]; /* cycles; none are counted as MARK_IDLE */
    guint cycles;
} XrayWork;

typedef struct {
    /* Those since the end of the line above; for the first, since the last picture. */
    guint n_writes;
    struct {
        guint8 reg, value;
    } writes[XRAY_MAX_WRITES];
    NextSpriteLine sprites;
} XrayLine;

typedef struct {
    XrayWork work;
    XrayLine lines[XRAY_LINES];
    guint frame_cycles;
} Xray;

/* Starts as all zeros, and is fed by a machine's observer. */
typedef struct {
    RowCache caches[2];       /* before the rows were drawn */
    guint8 row_looks[2][256]; /* likewise */
    guint8 phase;
    guint64 phase_start;
    XrayWork work;
    XrayLine lines[XRAY_LINES];
} XrayMeter;

/* At MARK_PRESENT it completes `presented`. */
void xray_meter_mark(XrayMeter *meter, const NextMachine *machine, guint8 mark, guint64 cycle,
                     XrayWork *presented);
void xray_meter_copper(XrayMeter *meter, const NextCopperWrite *write);
/* At the picture's last line it completes `shown`. */
void xray_meter_sprites(XrayMeter *meter, const NextSpriteLine *line, XrayLine shown[XRAY_LINES]);
