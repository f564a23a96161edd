#include "editor/cup/cup-card.h"

#include "editor/document/loaded-track.h"
#include "editor/widgets/plan-sketch.h"

#define PLAN_WIDTH 170
#define PLAN_HEIGHT 104

static GtkWidget *new_label(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 1, "single-line-mode", TRUE, "tooltip-text", text, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void show_track(GtkBox *card, const Track *track)
{
    GtkWidget *plan = plan_sketch_new(track);
    g_object_set(plan, "content-width", PLAN_WIDTH, "content-height", PLAN_HEIGHT, NULL);
    gtk_box_append(card, plan);
    gtk_box_append(card, new_label(track_label(track->name), "heading"));
}

static void show_failure(GtkBox *card, const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    gtk_box_append(card,
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                "pixel-size", 32, "height-request", PLAN_HEIGHT, "tooltip-text",
                                message, "css-classes", (const char *[]){"error", NULL}, NULL));
    gtk_box_append(card, new_label("Cannot Be Read", "heading"));
}

typedef struct {
    const char *name, *icon, *title, *action;
} Button;

static GtkWidget *add_button(GtkWidget *row, const Button *kind, GVariant *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", kind->name, "icon-name", kind->icon,
                                     "tooltip-text", kind->title, "has-frame", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   kind->title, -1);
    if (target)
        g_object_set(button, "action-target", target, "action-name", kind->action, NULL);
    else
        gtk_widget_set_sensitive(button, FALSE);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static GtkWidget *new_buttons(guint place, guint count)
{
    static const Button earlier = {"earlier", "go-previous-symbolic", "Race Earlier", "cup.move"};
    static const Button later = {"later", "go-next-symbolic", "Race Later", "cup.move"};
    static const Button remove = {"remove", "user-trash-symbolic", "Take Out of the Cup",
                                  "cup.remove"};
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    g_autofree char *round = g_strdup_printf("Race %u", place + 1);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", round, "hexpand", TRUE, "xalign", 0.0,
                                "css-classes", (const char *[]){"caption-heading", NULL}, NULL));
    add_button(row, &earlier, place > 0 ? g_variant_new("(uu)", place, place - 1) : NULL);
    add_button(row, &later, place + 1 < count ? g_variant_new("(uu)", place, place + 1) : NULL);
    add_button(row, &remove, g_variant_new_uint32(place));
    return row;
}

static gboolean on_drop(GtkEventController *target, const GValue *from, G_GNUC_UNUSED double x,
                        G_GNUC_UNUSED double y, gpointer place)
{
    return gtk_widget_activate_action(gtk_event_controller_get_widget(target), "cup.move", "(uu)",
                                      g_value_get_uint(from), GPOINTER_TO_UINT(place));
}

static void on_drag_begin(GtkDragSource *source)
{
    GtkWidget *card = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(card);
    gtk_drag_source_set_icon(source, picture, PLAN_WIDTH / 2, PLAN_HEIGHT / 2);
}

static void make_draggable(GtkWidget *card, guint place)
{
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_UINT, place);
    GtkEventController *source =
        g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE, NULL);
    g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), NULL);
    gtk_widget_add_controller(card, source);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), GUINT_TO_POINTER(place));
    gtk_widget_add_controller(card, GTK_EVENT_CONTROLLER(target));
}

GtkWidget *cup_card_new(const Cup *cup, guint place, const OpenTrack *open)
{
    const char *member = cup->members->pdata[place];
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = cup_member_load(member, open, &error);
    g_autofree char *origin = cup_member_origin(member, open);
    GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                "css-classes", (const char *[]){"card", "cup-card", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   track ? track->name : origin, -1);
    gtk_box_append(card, new_buttons(place, cup->members->len));
    if (track)
        show_track(card, track);
    else
        show_failure(card, error);
    gtk_box_append(card, new_label(origin, "caption"));
    make_draggable(GTK_WIDGET(card), place);
    return GTK_WIDGET(card);
}

void cup_card_focus(GtkWidget *card, const char *button)
{
    for (GtkWidget *child = gtk_widget_get_first_child(gtk_widget_get_first_child(card)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (g_str_equal(gtk_widget_get_name(child), button) && gtk_widget_grab_focus(child))
            return;
    }
    gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD);
}
