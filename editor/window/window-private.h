/* Shared by the files that make up the window. */
#pragma once

#include "editor/document/draft.h"
#include "editor/preview/preview.h"
#include "editor/window/opener.h"
#include "editor/window/window.h"

struct _EditorWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkWidget *undo_button, *redo_button, *exporter;
    GtkBox *layout;
    GMenu *recent_menu;
    EditorFileBar *file_bar;
    EditorSaver *saver;
    EditorOpener *opener;

    EditorFile *file;
    DraftKeeper *draft_keeper;
    GArray *action_groups; /* of EditorActionGroup */
    GPtrArray *bindings;   /* each action with its owner */
    GPtrArray *drafts;     /* still to be offered */
    AdwToast *toast;       /* the one showing, or NULL */

    /* These are NULL in a game's window. */
    EditorDocument *document; /* the same as `file` */
    GtkStack *sidebar;
    GtkWidget *plan, *profile;
    EditorPreview *preview;
    Selection last_selection;
};

/* window.c */

void window_remember_size(EditorWindow *self);

/* messages.c */

void window_toast(EditorWindow *self, const char *text);

/* actions.c */

void window_add_actions(EditorWindow *self, GtkWidget *owner, const EditorActionGroup *group);
void window_add_panel_actions(EditorWindow *self, GtkWidget *root);
/* Enables those that apply to the document as it now is. */
void window_update_actions(EditorWindow *self);
/* Lets a text field keep the undo keys while it has typing of its own to take back. */
void window_share_undo_keys(EditorWindow *self);

/* closing.c */

void window_close(EditorWindow *self);
void window_quit(EditorWindow *self);

/* window-views.c */

/* Makes it a track's window. */
void window_add_track_views(EditorWindow *self);
void window_follow_track(EditorWindow *self, guint changes);

/* help.c */

void window_show_help(EditorWindow *self);

/* shortcuts.c */

void window_show_shortcuts(EditorWindow *self);
