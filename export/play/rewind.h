/* The last stretch of a session's driving, kept so that it can be taken again. */
#pragma once

#include "export/play/drive-log.h"
#include "export/play/session.h"

#define REWIND_SECONDS 10

/* Starts as all zeros. */
typedef struct {
    GQueue moments; /* the oldest first */
    double now;     /* seconds of driving */
} Rewind;

void rewind_clear(Rewind *rewind);
/* After each frame of driving. */
void rewind_note(Rewind *rewind, Session *session, const DriveLog *log);
/* By at least so long, or as far as it can. It must hold a moment. */
void rewind_go_back(Rewind *rewind, double seconds, Session *session, DriveLog *log);
