/* What the files of the plan view share. */
#pragma once

#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-view.h"

typedef enum {
    DRAG_NOTHING,
    DRAG_VIEW,
    DRAG_CAR,
    DRAG_HANDLE,
    DRAG_OBJECT,
    DRAG_BRUSH,
    DRAG_GROUND
} DragKind;

typedef struct {
    DragKind kind;
    PlanPoint start, last;
    PlanPoint grip;    /* from the pointer to the middle of what it holds */
    gboolean moved;    /* further than a click does */
    gboolean edited;   /* so the document's last step is this drag's */
    gboolean applying; /* so a change to the track is this drag's doing */
    PlanHandle handle;
    guint section;
    LapObject object;
    ObjectPlace stroke_start;
} PlanDrag;

/* What the pointer would act on. */
typedef struct {
    PlanHandle handle;
    const char *ghost_kind; /* interned, or NULL */
    ObjectPlace ghost_place;
} PlanHover;

struct _EditorPlanView {
    EditorPanel parent;
    GtkWidget *overlay, *canvas, *close_loop, *ground_bar;
    GtkToggleButton *ground_tool;
    GtkDropDown *grounds;
    GtkLabel *read_out;

    PlanCamera camera, glide_from, glide_to;
    AdwAnimation *glide;
    gboolean fitting;  /* until the user zooms or pans */
    int width, height; /* that the camera was last set for */
    double pinched;    /* the scale so far of a pinch */

    /* Kept between frames, so that a moving car repaints only itself. */
    GskRenderNode *map, *grips;
    int map_density;
    gboolean map_is_stale;
    PlanIcons *icons;

    PlanPoint pointer;
    PlanHover hover;
    PlanDrag drag;
    guint menu_segment;
};

/* plan-view.c */
void plan_repaint(EditorPlanView *self);
void plan_set_hover(EditorPlanView *self, PlanHover hover);
void plan_clear_hover(EditorPlanView *self);
/* The offer and the hint that suit the track, for when nothing is in the hand. */
void plan_show_idle(EditorPlanView *self);
/* NULL if there is nothing particular to say. */
void plan_read_out(EditorPlanView *self, const char *text, gboolean warning);

/* plan-camera.c */
void plan_camera_init(EditorPlanView *self);
void plan_follow_size(EditorPlanView *self);
/* Glides to show the whole lap, unless the user has chosen the view or is dragging. */
void plan_refit(EditorPlanView *self);
void plan_fit(EditorPlanView *self);
/* Glides to the car if it is out of view. */
void plan_show_car(EditorPlanView *self);
void plan_zoom_about(EditorPlanView *self, PlanPoint point, double factor);
void plan_zoom_in(EditorPlanView *self);
void plan_zoom_out(EditorPlanView *self);
/* Moves the picture by so many pixels. */
void plan_pan(EditorPlanView *self, double across, double down);

/* plan-drag.c */
void plan_drag_begin(EditorPlanView *self, PlanDrag drag, SelectMode mode);
void plan_drag_move(EditorPlanView *self, PlanPoint point, GdkModifierType keys);
void plan_drag_finish(EditorPlanView *self, SelectMode mode);
/* Takes back what it did. */
void plan_drag_cancel(EditorPlanView *self);
/* Leaves things as they are. */
void plan_drag_let_go(EditorPlanView *self);

/* plan-ground-tool.c */
gboolean plan_paints_ground(EditorPlanView *self);
/* Takes the ground brush, or puts it down. */
void plan_toggle_ground_tool(EditorPlanView *self);
void plan_choose_ground(EditorPlanView *self);
void plan_show_ground_tool(EditorPlanView *self);
void plan_watch_for_escape(EditorPlanView *self);

/* plan-input.c */
void plan_add_input(EditorPlanView *self);

/* plan-offer.c: where the button that closes the loop hides least of the road. */
GdkRectangle plan_place_offer(EditorPlanView *self, int width, int height);
