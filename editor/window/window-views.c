/* A track's window: its sidebar and three views, and going between them. */
#include "editor/export/exporter.h"
#include "editor/plan/plan-view.h"
#include "editor/profile/profile-panel.h"
#include "editor/road/road-panel.h"
#include "editor/scenery/scenery-panel.h"
#include "editor/theme/art-notices.h"
#include "editor/theme/theme-panel.h"
#include "editor/track/track-panel.h"
#include "editor/widgets/drag-watch.h"
#include "editor/window/game-maker.h"
#include "editor/window/theme-bar.h"
#include "editor/window/window-private.h"

#define PLAN_SHARE 0.441 /* at 1280 pixels, it leaves the preview room for double size */

static void focus_within(GtkWidget *widget)
{
    if (!(gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
        gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void go_to_tab(GtkWidget *window, const char *name)
{
    GtkStack *sidebar = EDITOR_WINDOW(window)->sidebar;
    gtk_stack_set_visible_child_name(sidebar, name);
    focus_within(gtk_stack_get_visible_child(sidebar));
}

static void go_to_road(GtkWidget *window)
{
    go_to_tab(window, "road");
}

static void go_to_scenery(GtkWidget *window)
{
    go_to_tab(window, "scenery");
}

static void go_to_track(GtkWidget *window)
{
    go_to_tab(window, "track");
}

static void go_to_theme(GtkWidget *window)
{
    go_to_tab(window, "theme");
}

static void go_to_plan(GtkWidget *window)
{
    focus_within(EDITOR_WINDOW(window)->plan);
}

static void go_to_preview(GtkWidget *window)
{
    focus_within(GTK_WIDGET(EDITOR_WINDOW(window)->preview));
}

static void go_to_profile(GtkWidget *window)
{
    focus_within(EDITOR_WINDOW(window)->profile);
}

static const EditorAction actions[] = {
    {"go-to-road", "Road tab", "<Alt>1", .on_owner = go_to_road},
    {"go-to-scenery", "Scenery tab", "<Alt>2", .on_owner = go_to_scenery},
    {"go-to-track", "Track tab", "<Alt>3", .on_owner = go_to_track},
    {"go-to-theme", "Theme tab", "<Alt>4", .on_owner = go_to_theme},
    {"go-to-plan", "Plan", "<Alt>5", .on_owner = go_to_plan},
    {"go-to-preview", "Preview", "<Alt>6", .on_owner = go_to_preview},
    {"go-to-profile", "Profile", "<Alt>7", .on_owner = go_to_profile},
    {0},
};

/* Once the window's first width is known. GTK keeps the proportion from then on. */
static void place_divider(GtkPaned *paned)
{
    g_signal_handlers_disconnect_by_func(paned, place_divider, NULL);
    gtk_paned_set_position(paned, (int)(gtk_widget_get_width(GTK_WIDGET(paned)) * PLAN_SHARE));
}

static gboolean on_unwanted_key(EditorWindow *self, guint key)
{
    return key == GDK_KEY_Escape && editor_preview_halt(self->preview);
}

void window_add_track_views(EditorWindow *self)
{
    /* Before the views add theirs, which then have the keys first. */
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_unwanted_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_type_ensure(EDITOR_TYPE_PLAN_VIEW);
    g_type_ensure(EDITOR_TYPE_PREVIEW);
    g_type_ensure(EDITOR_TYPE_PROFILE_PANEL);
    g_type_ensure(EDITOR_TYPE_THEME_PANEL);
    g_type_ensure(EDITOR_TYPE_ROAD_PANEL);
    g_type_ensure(EDITOR_TYPE_SCENERY_PANEL);
    g_type_ensure(EDITOR_TYPE_TRACK_PANEL);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/window/track-views.ui");
    self->sidebar = GTK_STACK(gtk_builder_get_object(builder, "sidebar"));
    self->plan = GTK_WIDGET(gtk_builder_get_object(builder, "plan"));
    self->profile = GTK_WIDGET(gtk_builder_get_object(builder, "profile"));
    self->preview = EDITOR_PREVIEW(gtk_builder_get_object(builder, "preview"));
    g_signal_connect(gtk_builder_get_object(builder, "stage"), "notify::max-position",
                     G_CALLBACK(place_divider), NULL);
    adw_toast_overlay_set_child(self->toasts, GTK_WIDGET(gtk_builder_get_object(builder, "body")));
    gtk_box_insert_child_after(self->layout, editor_game_maker_new(self->opener),
                               GTK_WIDGET(self->file_bar));
    gtk_box_insert_child_after(self->layout, g_object_new(EDITOR_TYPE_THEME_BAR, NULL),
                               GTK_WIDGET(self->file_bar));
    /* Files come as text too, which the views would take for the name of an object. */
    editor_opener_accept_drops(self->opener, GTK_WIDGET(gtk_builder_get_object(builder, "views")),
                               GTK_PHASE_CAPTURE);
    window_add_actions(self, GTK_WIDGET(self), &(EditorActionGroup){"Go To", actions});
    watch_for_drags(GTK_WINDOW(self), self->document);
    window_add_actions(self, self->exporter, &exporter_track_actions);
}

/*
 * Picking an object shows its controls. Picking a section changes no tab, since from Scenery that
 * is how to get to the next place; nor does an edit that only renumbers the object's section.
 */
static void follow_selection(EditorWindow *self, guint changes)
{
    Selection now = editor_document_selection(self->document), before = self->last_selection;
    self->last_selection = now;
    gboolean picked = now.placement != before.placement ||
                      (now.section != before.section && !(changes & CHANGED_TRACK));
    if (picked && now.placement != NO_PLACEMENT)
        gtk_stack_set_visible_child_name(self->sidebar, "scenery");
}

void window_follow_track(EditorWindow *self, guint changes)
{
    if (changes == CHANGED_ALL)
        art_warn_of_gaps(self->document);
    if (changes != CHANGED_PLAYHEAD)
        window_update_actions(self);
    if (changes & CHANGED_SELECTION)
        follow_selection(self, changes);
}
