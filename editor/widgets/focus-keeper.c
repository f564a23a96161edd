#include "editor/widgets/focus-keeper.h"

typedef struct {
    GtkWindow *window;
    GtkWidget *before, *popover; /* weak: the last focus outside a popover, and the last entered */
} FocusKeeper;

static void give_back(FocusKeeper *keeper)
{
    GtkWidget *before = keeper->before;
    if (!before || !gtk_widget_get_mapped(before) || !gtk_widget_grab_focus(before))
        gtk_window_set_focus(keeper->window, NULL);
}

static void watch(FocusKeeper *keeper, GtkWidget *popover)
{
    if (keeper->popover)
        g_signal_handlers_disconnect_by_data(keeper->popover, keeper);
    g_set_weak_pointer(&keeper->popover, popover);
    /* A menu goes back to its first page, and takes the focus there, as it is unmapped. */
    if (popover)
        g_signal_connect_data(popover, "closed", G_CALLBACK(give_back), keeper, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void on_focus_moved(FocusKeeper *keeper)
{
    GtkWidget *focus = gtk_window_get_focus(keeper->window);
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (popover && popover != keeper->popover)
        watch(keeper, popover);
    else if (focus && !popover)
        g_set_weak_pointer(&keeper->before, focus);
}

static void free_keeper(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    g_autofree FocusKeeper *keeper = data;
    watch(keeper, NULL);
    g_clear_weak_pointer(&keeper->before);
}

void keep_focus_after_popovers(GtkWindow *window)
{
    FocusKeeper *keeper = g_new0(FocusKeeper, 1);
    keeper->window = window;
    g_signal_connect_data(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), keeper,
                          free_keeper, G_CONNECT_SWAPPED);
}
