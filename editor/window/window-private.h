/* Shared by the files that make up the window. */
#pragma once

#include "editor/document/draft.h"
#include "editor/export/export-memory.h"
#include "editor/preview/preview.h"
#include "editor/widgets/file-question.h"
#include "editor/window/file-bar.h"
#include "editor/window/window.h"

#define TRACK_TYPE "Tracks"
#define TRACK_SUFFIX "chicane"

typedef void (*WindowStep)(EditorWindow *self);

struct _EditorWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkWidget *undo_button, *redo_button, *views, *plan, *profile;
    AdwSplitButton *export_button;
    GtkStack *sidebar;
    GMenu *recent_menu;
    EditorFileBar *file_bar;
    EditorPreview *preview;

    EditorDocument *document;
    DraftKeeper *draft_keeper;
    GArray *action_groups;    /* of EditorActionGroup */
    GPtrArray *drafts;        /* still to be offered */
    AdwToast *toast;          /* the one showing, or NULL */
    WindowStep after_saving;  /* what the user was asked to save for */
    LoadedTrack *incoming;    /* waits for that answer */
    WindowStep after_warning; /* the export that stand-ins are holding up */
    Selection last_selection;
    ExportMemory *exports;
    ExportKind export_kind; /* of the one being asked about */
    char *export_path;      /* of the whole game, whatever has been exported since; or NULL */
};

/* window.c */

void window_remember_size(EditorWindow *self);

/* messages.c */

void window_toast(EditorWindow *self, const char *text);
void window_present_dialog(EditorWindow *self, GtkWindow *dialog);

/* actions.c */

void window_add_actions(EditorWindow *self, GtkWidget *owner, const EditorActionGroup *group);
void window_add_panel_actions(EditorWindow *self, GtkWidget *root);
/* Applies a number that has been typed but not yet entered. */
void window_finish_typing(EditorWindow *self);
/* Lets a text field keep the undo keys while it has typing of its own to take back. */
void window_share_undo_keys(EditorWindow *self);

/* window-open.c */

void window_new_track(EditorWindow *self);
void window_open(EditorWindow *self);
/* Sets up dropping and the recent files. */
void window_init_opening(EditorWindow *self);
void window_list_recent(EditorWindow *self);

/* window-save.c */

void window_save(EditorWindow *self);
void window_save_as(EditorWindow *self);
void window_close(EditorWindow *self);
void window_quit(EditorWindow *self);
/* Takes a step that loses the document, once its changes are saved or given up. */
void window_after_asking_to_save(EditorWindow *self, WindowStep step);
/* After the file `beside`, or after the track if that is NULL. */
char *window_suggest_name(EditorWindow *self, const char *beside, const char *ending);

/* window-export.c */

extern const EditorActionGroup window_export_actions;
/* Call when the document's file changes; `another_track` unless it was only saved. */
void window_follow_exports(EditorWindow *self, gboolean another_track);

/* window-views.c */

extern const EditorActionGroup window_view_actions;
void window_follow_selection(EditorWindow *self, guint changes);

/* shortcuts.c */

void window_show_shortcuts(EditorWindow *self);
