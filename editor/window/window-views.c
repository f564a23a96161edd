/* Going between the sidebar's tabs and the three views. */
#include "editor/window/window-private.h"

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

const EditorActionGroup window_view_actions = {"Go To", actions};

/*
 * Picking an object shows its controls. Picking a section changes no tab, since from Scenery that
 * is how to get to the next place; nor does an edit that only renumbers the object's section.
 */
void window_follow_selection(EditorWindow *self, guint changes)
{
    Selection now = editor_document_selection(self->document), before = self->last_selection;
    self->last_selection = now;
    gboolean picked = now.placement != before.placement ||
                      (now.section != before.section && !(changes & CHANGED_TRACK));
    if (picked && now.placement != NO_PLACEMENT)
        gtk_stack_set_visible_child_name(self->sidebar, "scenery");
}
