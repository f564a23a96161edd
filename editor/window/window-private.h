/* Shared by the files that make up the window. */
#pragma once

#include "editor/document/draft.h"
#include "editor/preview/preview.h"
#include "editor/window/saver.h"
#include "editor/window/window.h"

struct _EditorWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkWidget *undo_button, *redo_button, *views, *plan, *profile;
    GtkBox *layout;
    GtkStack *sidebar;
    GMenu *recent_menu;
    EditorFileBar *file_bar;
    EditorPreview *preview;
    EditorSaver *saver;

    EditorDocument *document;
    DraftKeeper *draft_keeper;
    GArray *action_groups; /* of EditorActionGroup */
    GPtrArray *bindings;   /* each action with its owner */
    GPtrArray *drafts;     /* still to be offered */
    AdwToast *toast;       /* the one showing, or NULL */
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

extern const EditorActionGroup window_view_actions;
void window_follow_selection(EditorWindow *self, guint changes);

/* shortcuts.c */

void window_show_shortcuts(EditorWindow *self);
