/* Shared by the profile's drawing, its pointer and its keys. */
#pragma once

#include "editor/profile/profile-view.h"
#include "editor/profile/speed-band.h"

typedef enum {
    GRIP_NONE,
    GRIP_HANDLE,
    GRIP_PLAYHEAD,
    GRIP_PAN,
} Grip;

typedef struct {
    Grip grip;
    double x, y; /* where the pointer last was */
    gboolean moved;

    Handle handle;
    double wanted, rate; /* the value before limits, and its change for each pixel */
    double tried;
    double start_height; /* of its section */
    gboolean edited, editing;
    const char *limit; /* that holds the handle back */
} ProfileDrag;

struct _EditorProfileView {
    EditorPanel parent;
    EditorLapChecker *checker;
    ProfileAxes axes;
    gboolean zoomed, hears_driving;
    double playhead;

    /* Kept, so that a moving playhead paints nothing else again. */
    GskRenderNode *road, *costs, *speeds;
    guint stale;   /* a bit for each of them that is out of date */
    guint repaint; /* the idle source that will see to that */
    ProfileColours colours;
    gboolean knows_colours;
    GtkWidget *readout;

    gboolean hovering;
    double pointer_x, pointer_y;
    Handle hot;
    ProfileDrag drag;
};

void profile_view_add_pointer(EditorProfileView *self);
void profile_view_add_keys(EditorProfileView *self);
/* Takes back the drag in progress. Returns FALSE if there is none. */
gboolean profile_view_cancel_drag(EditorProfileView *self);

/* After one of the drag's own edits. */
void profile_view_follow_drag(EditorProfileView *self);

Drives profile_view_drives(EditorProfileView *self);
void profile_view_axes_changed(EditorProfileView *self);
void profile_view_pan(EditorProfileView *self, double segments);
/* Brings the cursor and the read-out up to date. */
void profile_view_update_hover(EditorProfileView *self);
