/* What GTK 4.8 and libadwaita 1.2 do one way, and later versions another. */
#pragma once

#include <adwaita.h>

/* Alerts and pages: windows at first, and sheets within their parent's window since. */

/* It emits response(const char *id). Esc gives "cancel". */
GtkWidget *toolkit_alert_new(const char *heading, const char *body, GtkWidget *extra);
void toolkit_alert_add_button(GtkWidget *alert, const char *id, const char *label,
                              AdwResponseAppearance appearance, gboolean is_default);
GtkWidget *toolkit_page_dialog_new(const char *title, AdwPreferencesPage *page,
                                   gboolean can_search);
void toolkit_present(GtkWidget *dialog, GtkWidget *parent);
void toolkit_close(GtkWidget *dialog);
/* Whether such a dialog lies within the window, whose keys it then does not block. */
gboolean toolkit_window_is_covered(AdwApplicationWindow *window);
void toolkit_show_about(GtkWindow *parent, const char *name, const char *icon, const char *version,
                        const char *comments);

/* File dialogs */

typedef enum {
    CHOOSE_FILE,
    CHOOSE_NEW_FILE,
    CHOOSE_FOLDER,
} Choice;

typedef struct {
    const char *title, *button;
    Choice choice;
    GtkFileFilter *filter; /* these three may be NULL */
    GFile *folder;
    const char *name;
} FileDialog;

void toolkit_choose_file(GtkWindow *window, const FileDialog *setup, GAsyncReadyCallback done,
                         gpointer data);
/* NULL if it was cancelled. */
GFile *toolkit_choose_file_finish(GObject *source, GAsyncResult *result, Choice choice);

GdkRGBA toolkit_text_colour(GtkWidget *widget);
