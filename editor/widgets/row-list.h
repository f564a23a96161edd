/* A scrolling list whose rows and selection mirror part of the document. */
#pragma once

#include "editor/widgets/panel.h"

typedef struct {
    GtkImage *picture;
    GtkLabel *title, *detail;
} RowParts;

#define EDITOR_TYPE_ROW_LIST (editor_row_list_get_type())
G_DECLARE_DERIVABLE_TYPE(EditorRowList, editor_row_list, EDITOR, ROW_LIST, EditorPanel)

struct _EditorRowListClass {
    EditorPanelClass parent_class;
    const char *title;         /* for screen readers */
    const char *delete_action; /* what the Delete key does */
    guint (*count)(EditorDocument *document);
    int (*selected)(EditorDocument *document); /* -1 for none */
    void (*choose)(EditorDocument *document, guint index);
    void (*fill)(EditorDocument *document, guint index, const RowParts *row);
    /* NULL unless several rows can be selected. */
    gboolean (*is_selected)(EditorDocument *document, guint index);
};

GtkListBox *editor_row_list_box(EditorRowList *self);
/* Scrolls as little as it must to show a row. */
void editor_row_list_reveal(EditorRowList *self, guint index);
