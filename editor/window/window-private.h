/* Shared by the files that make up the window. */
#pragma once

#include "editor/preview/preview.h"
#include "editor/window/window.h"

typedef void (*WindowStep)(EditorWindow *self);

struct _EditorWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    EditorPreview *preview;
    EditorDocument *document;
    AdwToast *toast; /* the one showing, or NULL */
    GtkFileChooserNative *chooser;
    void (*chosen)(EditorWindow *self, const char *path);
    WindowStep after_saving; /* what the user was asked to save for */
    char *export_path;
};

/* window.c */
void window_toast(EditorWindow *self, const char *text);

/* actions.c */
void window_add_actions(EditorWindow *self, GtkWidget *owner, const EditorAction *actions);
void window_add_panel_actions(EditorWindow *self, GtkWidget *root);
/* Applies a number that has been typed but not yet entered. */
void window_finish_typing(EditorWindow *self);

/* window-files.c */
void window_new_track(EditorWindow *self);
void window_open(EditorWindow *self);
void window_save(EditorWindow *self);
void window_save_as(EditorWindow *self);
void window_export_game(EditorWindow *self);
void window_export_test_drive(EditorWindow *self);
void window_export_pages(EditorWindow *self);
void window_close(EditorWindow *self);
