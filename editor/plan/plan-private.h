/* What the files of the plan view share. */
#pragma once

#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-view.h"

#define PLAN_SNAP_REACH 4 /* pixels */

typedef enum {
    DRAG_NOTHING,
    DRAG_PENCIL,
    DRAG_VIEW,
    DRAG_CAR,
    DRAG_HANDLE,
    DRAG_OBJECT,
    DRAG_BAND,
    DRAG_RUB,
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
    HandleSpot root; /* where that section started when the drag did */
    guint anchor;    /* see track_pull_anchor() */
    PlanPoint anchor_point;
    PlanCamera camera; /* when it began */
    gboolean swings;
    LapObject object;
    guint object_number;
    gboolean in_handful; /* the object was one of many that were selected */
    Game *game;          /* as it was when a stroke of the eraser began */
    GArray *touched;     /* the numbers of its objects that the stroke has met */
    ObjectPlace stroke_start;
} PlanDrag;

/* What the pointer would act on. */
typedef struct {
    PlanHandle handle;
    const char *ghost_kind; /* interned, or NULL */
    ObjectPlace ghost_place;
    gboolean rubs;
} PlanHover;

typedef struct PlanMap PlanMap;

struct _EditorPlanView {
    EditorPanel parent;
    GtkWidget *overlay, *canvas, *close_loop, *ground_bar;
    GtkToggleButton *ground_tool;
    GtkDropDown *grounds;
    GtkLabel *read_out;

    GtkToggleButton *pencil_tool;
    GArray *stroke; /* of RoutePoints; NULL unless the pencil is in hand */
    GtkWidget *proposal_bar;
    GtkLabel *proposal_label;
    Lap *proposal; /* what closing the loop would make, while that is being asked */

    PlanCamera camera, glide_from, glide_to;
    AdwAnimation *glide;
    gboolean fitting;  /* until the user zooms or pans */
    int width, height; /* that the camera was last set for */
    double pinched;    /* the scale so far of a pinch */

    /* Kept between frames, so that a moving car repaints only itself. */
    PlanMap *map; /* NULL once the view is disposed of */
    GskRenderNode *grips;

    PlanPoint pointer;
    PlanHover hover;
    PlanDrag drag;
    guint menu_segment;
};

/* plan-view.c */
void plan_repaint(EditorPlanView *self);
/* Only what lies over the map. */
void plan_repaint_grips(EditorPlanView *self);
void plan_set_hover(EditorPlanView *self, PlanHover hover);
void plan_clear_hover(EditorPlanView *self);
/* The offer and the hint that suit the track, for when nothing is in the hand. */
void plan_show_idle(EditorPlanView *self);
/* NULL if there is nothing particular to say. */
void plan_read_out(EditorPlanView *self, const char *text, gboolean warning);

/* plan-map.c */
PlanMap *plan_map_new(EditorPlanView *view);
void plan_map_free(PlanMap *map);
/* The view is drawn again, grips and all, once a new one has been painted. */
void plan_map_outdate(PlanMap *map);
/* Gives the layout for what is drawn over it, whose camera may be a little behind the view's. */
PlanLayout plan_map_snapshot(PlanMap *map, GtkSnapshot *snapshot);

/* plan-camera.c */
void plan_camera_init(EditorPlanView *self);
void plan_follow_size(EditorPlanView *self);
/* Glides to show the whole lap, unless it nearly does, or the user has a view or a drag. */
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

/* plan-handful.c */
/* Whether the tool in hand is one that selects, erases or thins. */
gboolean plan_handles_objects(EditorPlanView *self);
/* What such a tool starts over this object, which may be NULL; or else DRAG_NOTHING. */
DragKind plan_handful_drag_kind(EditorPlanView *self, const LapObject *object);
/* FALSE if the press has nothing to do with many objects. */
gboolean plan_handful_begin(EditorPlanView *self, PlanDrag drag, SelectMode mode);
void plan_rub(EditorPlanView *self, PlanPoint point);
void plan_stretch_band(EditorPlanView *self, PlanPoint point);
void plan_handful_finish(EditorPlanView *self, const PlanDrag *drag, SelectMode mode);
void plan_handful_let_go(PlanDrag *drag);
void plan_draw_handful_gesture(EditorPlanView *self, cairo_t *cr);

/* plan-shaping.c */
void plan_take_handle(EditorPlanView *self);
/* When the start line slides, the view does too, so that the far road keeps its place on screen. */
void plan_follow_anchor(EditorPlanView *self);
void plan_move_handle(EditorPlanView *self, PlanPoint point, GdkModifierType keys);

/* plan-pencil.c */
void plan_take_pencil(EditorPlanView *self, gboolean takes);
void plan_toggle_pencil(EditorPlanView *self);
/* Forgets the line so far. */
void plan_pencil_lift(EditorPlanView *self);
void plan_pencil_move(EditorPlanView *self, PlanPoint point);
void plan_pencil_finish(EditorPlanView *self);
void plan_draw_stroke(EditorPlanView *self, cairo_t *cr, const PlanLayout *layout);

/* plan-closing.c */
/* While a proposal shows, this accepts it. */
void plan_close_loop(EditorPlanView *self);
void plan_drop_proposal(EditorPlanView *self);
void plan_draw_proposal(EditorPlanView *self, cairo_t *cr, const PlanLayout *layout);

/* plan-input.c */
void plan_add_input(EditorPlanView *self);

/* plan-offer.c: where the button that closes the loop hides least of the road. */
GdkRectangle plan_place_offer(EditorPlanView *self, int width, int height);
