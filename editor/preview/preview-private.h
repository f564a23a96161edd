/* What the files of the preview share. */
#pragma once

#include "editor/preview/object-layer.h"
#include "editor/preview/player.h"
#include "editor/preview/preview.h"
#include "editor/preview/xray-view.h"

struct _EditorPreview {
    EditorPanel parent;
    AdwBin *home; /* of the picture and all that lies over it, except in full screen */
    EditorScreen *screen;
    EditorObjectLayer *objects;
    EditorXrayView *xray_view;
    GtkLabel *hint;
    GtkButton *play;
    GtkRange *scrubber;
    GtkInscription *place;
    GtkWindow *full_screen;

    Player *player;     /* NULL outside a window */
    Shot *shot;         /* NULL until the preview is first shown */
    GBytes *screenshot; /* the PNG file that is being asked about */
    gboolean autopilot, paused, looping, muted, xray;
    gboolean is_rewound;  /* and paused ever since */
    gboolean looks_round; /* a selection has since taken the car elsewhere */
    guint layer;
    Selection looped;
    GtkEventController *first_touch; /* on the window, during the opening lap */
};

/* preview.c */

/* Brings the player and the controls into line with the states and the document. */
void preview_follow_states(EditorPreview *self);
/* Whether time is passing in the race, or would be but for a pause. */
gboolean preview_is_under_way(EditorPreview *self);

/* preview-actions.c */

extern const EditorAction preview_actions[];
void preview_install_properties(GObjectClass *klass);
NextLayers preview_layers(const EditorPreview *self);
void preview_take_the_wheel(EditorPreview *self);
/* Stands the car where it is. */
void preview_stop(EditorPreview *self);
/* Sets the document's loop from the selection. */
void preview_choose_loop(EditorPreview *self);

/* opening-lap.c: a new window's car drives itself, in silence, until the user does anything. */

void preview_begin_opening_lap(EditorPreview *self);
/* The car carries on, as any autopilot would. */
void preview_end_opening_lap(EditorPreview *self);
