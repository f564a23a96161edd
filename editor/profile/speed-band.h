/* The band of the profile that sets the autopilot's lap beside the user's. */
#pragma once

#include "editor/profile/lap-checker.h"
#include "editor/profile/profile-drawing.h"
#include "export/play/drive-log.h"

typedef struct {
    const LapCosts *costs; /* with the autopilot's pace */
    const Check *check;    /* NULL unless it is current */
    const DriveLog *log;   /* may be NULL */
} Drives;

/* The pen's surface is a clear image of the band alone. */
void speed_band_draw(const ProfilePen *pen, const Drives *drives);
/* Markup for the place under the pointer, which is also the band's legend. */
char *speed_band_describe(const ProfileLayout *layout, const Drives *drives, double x);
