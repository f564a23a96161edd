#include "editor/preview/object-layer.h"

#include "editor/preview/object-marks.h"
#include "editor/scenery/handful-commands.h"
#include "editor/scenery/kind-drag.h"

#include <math.h>

/* In pixels of the picture, so that a far object or a thin one can be hit. */
#define PICK_SLACK 3
#define DRAG_THRESHOLD 4

typedef struct {
    LapObject object;
    guint kind;
    ObjectSpot origin, last;
    gboolean moved, edited;
} Grab;

struct _EditorObjectLayer {
    EditorPanel parent;
    EditorScreen *screen;
    const Shot *shot;
    ObjectMap *map;
    gboolean map_is_stale, has_marks;

    graphene_point_t pointer;
    gboolean hovering;
    Grab *grab;
    gboolean dropping, drop_snaps;
    guint drop_kind;
};

G_DEFINE_FINAL_TYPE(EditorObjectLayer, editor_object_layer, EDITOR_TYPE_PANEL)

static GParamSpec *busy_property;

static const Game *game_of(EditorObjectLayer *self)
{
    return self->shot->game;
}

static const ObjectMap *map_of(EditorObjectLayer *self)
{
    if (self->map_is_stale)
        object_map_fill(self->map, &self->shot->drawn, game_of(self));
    self->map_is_stale = FALSE;
    return self->map;
}

static graphene_point_t in_picture(EditorObjectLayer *self, double x, double y)
{
    ScreenPlace place = editor_screen_place(self->screen);
    return GRAPHENE_POINT_INIT((x - place.left) / place.scale, (y - place.top) / place.scale);
}

static int object_at(EditorObjectLayer *self, graphene_point_t point)
{
    return object_map_pick(map_of(self), (int)floorf(point.x), (int)floorf(point.y), PICK_SLACK);
}

static ObjectSpot spot_of_drop(EditorObjectLayer *self)
{
    ObjectSpot spot = ground_spot_near(&self->shot->drawn, game_of(self), self->drop_kind,
                                       self->pointer.x, self->pointer.y, NULL);
    if (self->drop_snaps)
        ground_spot_snap(&spot, game_of(self));
    return spot;
}

static ObjectPlace place_of(const ObjectSpot *spot)
{
    if (spot->on_road)
        return (ObjectPlace){spot->segment, SIDE_ROAD, spot->x};
    return (ObjectPlace){spot->segment, spot->left ? SIDE_LEFT : SIDE_RIGHT, spot->offset};
}

static int hovered_object(EditorObjectLayer *self)
{
    return self->hovering && !self->grab ? object_at(self, self->pointer) : OBJECT_NONE;
}

static void refresh(EditorObjectLayer *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean hovered = hovered_object(self) != OBJECT_NONE;
    const char *cursor = self->grab ? "grabbing" : hovered ? "grab" : NULL;
    GdkCursor *current = gtk_widget_get_cursor(widget);
    if (g_strcmp0(cursor, current ? gdk_cursor_get_name(current) : NULL) != 0)
        gtk_widget_set_cursor_from_name(widget, cursor);

    gboolean had_marks = self->has_marks;
    self->has_marks =
        hovered || self->dropping ||
        editor_document_selection(editor_panel_document(self)).placement != NO_PLACEMENT;
    if (had_marks || self->has_marks)
        gtk_widget_queue_draw(widget);
}

static void busy_changed(EditorObjectLayer *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), busy_property);
    refresh(self);
}

void editor_object_layer_show(EditorObjectLayer *self, EditorScreen *screen, const Shot *shot)
{
    self->screen = screen;
    self->shot = shot;
    self->map_is_stale = TRUE;
    if (editor_panel_document(self))
        refresh(self);
}

gboolean editor_object_layer_is_busy(EditorObjectLayer *self)
{
    return self->grab || self->dropping;
}

gboolean editor_object_layer_locate(EditorObjectLayer *self, guint object, graphene_point_t *point)
{
    const ObjectMap *map = map_of(self);
    ScreenPlace place = editor_screen_place(self->screen);
    int longest = 0;
    for (int y = 0; y < VIEW_ROWS; y++) {
        for (int x = 0, run = 0; x < VIEW_WIDTH; x++) {
            run = map->at[y][x] == (int)object ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                *point = GRAPHENE_POINT_INIT(place.left + (x + 1 - run / 2.0) * place.scale,
                                             place.top + (y + 0.5) * place.scale);
            }
        }
    }
    return longest > 0;
}

/* Pointing and dragging */

static void on_pointer_moved(EditorObjectLayer *self, double x, double y)
{
    self->pointer = in_picture(self, x, y);
    self->hovering = TRUE;
    refresh(self);
}

static void on_pointer_left(EditorObjectLayer *self)
{
    self->hovering = FALSE;
    if (!editor_panel_is_updating(self))
        refresh(self);
}

static void on_drag_began(EditorObjectLayer *self, double x, double y, GtkEventController *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    EditorDocument *document = editor_panel_document(self);
    int picked = object_at(self, in_picture(self, x, y));
    /* The picture may be an edit behind. */
    const Lap *lap = editor_document_lap(document);
    Selection selection = editor_document_selection(document);
    gboolean is_object = picked >= 0 && picked < (int)lap->n_objects;
    if (gtk_event_controller_get_current_event_state(gesture) & GDK_CONTROL_MASK) {
        if (is_object)
            command_select_object(document, picked, SELECT_TOGGLE);
        return;
    }
    if (!is_object) {
        selection.placement = NO_PLACEMENT;
        editor_document_select(document, selection);
        return;
    }
    const Game *game = game_of(self);
    ObjectSpot origin = ground_spot_of(&self->shot->drawn, game, picked);
    Grab grab = {lap->objects[picked], ground_kind_of(game, picked), origin, origin, FALSE, FALSE};
    g_free(self->grab);
    self->grab = g_memdup2(&grab, sizeof grab);
    busy_changed(self);
    if (!has_many_objects(document) || !selection_has_object(&selection, lap, picked))
        editor_document_select(document,
                               selection_of(grab.object.section, (int)grab.object.placement));
}

static void on_dragged(EditorObjectLayer *self, double dx, double dy, GtkEventController *gesture)
{
    Grab *grab = self->grab;
    if (!grab || (!grab->moved && hypot(dx, dy) < DRAG_THRESHOLD))
        return;
    grab->moved = TRUE;
    double scale = editor_screen_place(self->screen).scale;
    ObjectSpot to = ground_spot_near(&self->shot->drawn, game_of(self), grab->kind,
                                     grab->origin.column + dx / scale,
                                     grab->origin.boundary.base + dy / scale, &grab->origin);
    if (!(gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK))
        ground_spot_snap(&to, game_of(self));
    if (to.segment == grab->last.segment && to.x == grab->last.x)
        return;
    grab->last = to;
    command_move_object(editor_panel_document(self), &grab->object, place_of(&to), grab->edited);
}

static void on_drag_ended(EditorObjectLayer *self)
{
    if (!self->grab || editor_panel_is_updating(self))
        return;
    g_clear_pointer(&self->grab, g_free);
    busy_changed(self);
}

gboolean editor_object_layer_cancel(EditorObjectLayer *self)
{
    if (!self->grab)
        return FALSE;
    if (self->grab->edited)
        editor_document_cancel_step(editor_panel_document(self));
    on_drag_ended(self);
    return TRUE;
}

/* Dropping */

static gboolean read_kind(EditorObjectLayer *self, const GValue *value)
{
    const char *name = value ? g_value_get_string(value) : NULL;
    return name && ground_find_kind(game_of(self), name, &self->drop_kind);
}

static void set_dropping(EditorObjectLayer *self, gboolean dropping)
{
    self->dropping = dropping;
    if (!editor_panel_is_updating(self))
        busy_changed(self);
}

static GdkDragAction on_drop_moved(EditorObjectLayer *self, double x, double y,
                                   GtkDropTarget *target)
{
    self->pointer = in_picture(self, x, y);
    self->hovering = FALSE;
    self->drop_snaps = kind_drop_snaps(target);
    set_dropping(self, read_kind(self, gtk_drop_target_get_value(target)));
    return self->dropping ? kind_drop_action(target) : 0;
}

static void on_drop_left(EditorObjectLayer *self)
{
    set_dropping(self, FALSE);
}

static gboolean on_dropped(EditorObjectLayer *self, const GValue *value, double x, double y)
{
    gboolean is_kind = read_kind(self, value);
    if (is_kind) {
        self->pointer = in_picture(self, x, y);
        ObjectSpot spot = spot_of_drop(self);
        command_drop_object(editor_panel_document(self), g_value_get_string(value),
                            place_of(&spot));
    }
    set_dropping(self, FALSE);
    return is_kind;
}

/* The widget */

static void editor_object_layer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EditorObjectLayer *self = EDITOR_OBJECT_LAYER(widget);
    if (!self->has_marks)
        return;
    g_autofree ObjectMarks *marks = g_new0(ObjectMarks, 1);
    if (self->dropping) {
        ObjectSpot spot = spot_of_drop(self);
        object_marks_ghost(marks, game_of(self), self->drop_kind, &spot);
    } else {
        Selection selection = editor_document_selection(editor_panel_document(self));
        if (!object_marks_outline(marks, map_of(self), game_lap(game_of(self)), &selection,
                                  hovered_object(self)))
            return;
    }
    ScreenPlace place = editor_screen_place(self->screen);
    g_autoptr(GskRenderNode) node = screen_node_new(*marks->pixels, VIEW_ROWS, &place);
    gtk_snapshot_append_node(snapshot, node);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document, guint changes)
{
    EditorObjectLayer *self = EDITOR_OBJECT_LAYER(panel);
    /* Not at the first move, since one that is refused leaves no step to continue. */
    if (self->grab && changes & CHANGED_TRACK)
        self->grab->edited = TRUE;
    if (self->shot)
        refresh(self);
}

static void editor_object_layer_get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                                             G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, editor_object_layer_is_busy(EDITOR_OBJECT_LAYER(object)));
}

static void editor_object_layer_finalize(GObject *object)
{
    EditorObjectLayer *self = EDITOR_OBJECT_LAYER(object);
    g_free(self->map);
    g_free(self->grab);
    G_OBJECT_CLASS(editor_object_layer_parent_class)->finalize(object);
}

static void editor_object_layer_class_init(EditorObjectLayerClass *klass)
{
    GObjectClass *object = G_OBJECT_CLASS(klass);
    object->get_property = editor_object_layer_get_property;
    object->finalize = editor_object_layer_finalize;
    busy_property = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_property(object, 1, busy_property);
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_SELECTION;
    EDITOR_PANEL_CLASS(klass)->update = update;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    widget->snapshot = editor_object_layer_snapshot;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void listen(EditorObjectLayer *self, gpointer controller, const char *const signals[3],
                   const GCallback handlers[3])
{
    for (int i = 0; i < 3; i++)
        g_signal_connect_swapped(controller, signals[i], handlers[i], self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void editor_object_layer_init(EditorObjectLayer *self)
{
    self->map = g_new(ObjectMap, 1);
    listen(self, gtk_event_controller_motion_new(), (const char *[]){"enter", "motion", "leave"},
           (GCallback[]){G_CALLBACK(on_pointer_moved), G_CALLBACK(on_pointer_moved),
                         G_CALLBACK(on_pointer_left)});
    listen(self, gtk_gesture_drag_new(), (const char *[]){"drag-begin", "drag-update", "drag-end"},
           (GCallback[]){G_CALLBACK(on_drag_began), G_CALLBACK(on_dragged),
                         G_CALLBACK(on_drag_ended)});
    listen(
        self, kind_drop_target_new(), (const char *[]){"motion", "leave", "drop"},
        (GCallback[]){G_CALLBACK(on_drop_moved), G_CALLBACK(on_drop_left), G_CALLBACK(on_dropped)});
}
