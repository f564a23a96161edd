/* Finds a place by the gap for the button that closes it. */
#include "editor/plan/plan-private.h"

#include <math.h>

/* In pixels */
#define RING_STEP 26
#define ROOM_ENOUGH 22
#define EDGE 6
#define LEGEND_HEIGHT 28

#define RINGS 6
#define DIRECTIONS 8

static double distance_to_box(PlanPoint point, GdkRectangle box)
{
    return plan_distance(point, (PlanPoint){CLAMP(point.x, box.x, box.x + box.width),
                                            CLAMP(point.y, box.y, box.y + box.height)});
}

GdkRectangle plan_place_offer(EditorPlanView *self, int width, int height)
{
    PlanLayout layout = editor_plan_view_layout(self);
    guint n = layout.lap->n_segments, stride = n / 128 + 1;
    PlanPoint start = plan_point(&layout, 0, 0);
    Selection selection = editor_document_selection(editor_panel_document(self));
    PlanPoint end = plan_handles(&layout, &selection).spots[HANDLE_NEW].point;
    GdkRectangle best = {0, 0, width, height};
    double most_room = -1;
    for (int i = DIRECTIONS - 1; i < RINGS * DIRECTIONS && most_room < ROOM_ENOUGH; i++) {
        int ring = i / DIRECTIONS;
        double angle = 2 * G_PI * i / DIRECTIONS;
        double x = (start.x + end.x - width) / 2 + ring * RING_STEP * cos(angle);
        double y = (start.y + end.y - height) / 2 + ring * RING_STEP * sin(angle);
        GdkRectangle box = {(int)fmax(EDGE, fmin(x, layout.width - width - EDGE)),
                            (int)fmax(EDGE, fmin(y, layout.height - height - LEGEND_HEIGHT)), width,
                            height};
        double room = distance_to_box(end, box);
        for (guint at = 0; at < n && room > most_room; at += stride)
            room = fmin(room, distance_to_box(plan_point(&layout, at, 0), box));
        if (room > most_room) {
            most_room = room;
            best = box;
        }
    }
    return best;
}
