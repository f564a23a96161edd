#include "editor/widgets/file-drop.h"

#include "editor/widgets/closure.h"
#include "editor/widgets/panel.h"
#include "export/art/theme-inputs.h"

GStrv dropped_paths(const GValue *files)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const GSList *link = g_value_get_boxed(files); link; link = link->next)
        if (g_file_peek_path(link->data))
            g_strv_builder_add(paths, g_file_peek_path(link->data));
    return g_strv_builder_end(paths);
}

typedef struct {
    GtkWidget *widget;
    void (*dropped)(gpointer data, const char *const *paths);
    gpointer data;
} Taker;

static gboolean on_dropped(const Taker *taker, const GValue *value)
{
    g_auto(GStrv) paths = dropped_paths(value);
    if (!paths[0]) {
        gpointer panel = gtk_widget_get_ancestor(taker->widget, EDITOR_TYPE_PANEL);
        editor_document_notice(editor_panel_document(panel),
                               "Cannot add the art: save it on this computer first");
        return FALSE;
    }
    g_autoptr(GPtrArray) companions = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; *path && paths[1]; path++) {
        GPtrArray *inputs = art_input_files(*path);
        g_ptr_array_remove_index(inputs, 0);
        g_ptr_array_extend_and_steal(companions, inputs);
    }
    g_autofree const char **art = g_new0(const char *, g_strv_length(paths) + 1);
    guint n_art = 0;
    for (char **path = paths; *path; path++)
        if (!g_ptr_array_find_with_equal_func(companions, *path, (GEqualFunc)path_is_same_file,
                                              NULL))
            art[n_art++] = *path;
    taker->dropped(taker->data, n_art ? art : (const char *const *)paths);
    return TRUE;
}

void accept_dropped_art(GtkWidget *widget, void (*dropped)(gpointer data, const char *const *paths),
                        gpointer data)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    connect_and_own(target, "drop", G_CALLBACK(on_dropped),
                    g_memdup2(&(Taker){widget, dropped, data}, sizeof(Taker)));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
