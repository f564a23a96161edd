/* The tool in the user's hand. Each document has one; it is not saved, and not undone. */
#pragma once

#include "editor/document/document.h"

typedef enum {
    TOOL_PLACE,
    TOOL_SELECT,
    TOOL_ROW,
    TOOL_SCATTER,
    TOOL_ERASE,
    TOOL_THIN,
    TOOL_KIND, /* places as TOOL_PLACE does, while the keys of `kind` are shown */
    TOOL_GROUND,
    N_TOOLS
} Tool;

typedef struct {
    Tool tool;
    const char *kind;   /* interned; NULL until one is picked */
    const char *ground; /* interned */
    int spacing;        /* segments between the objects of a row */
    int density;        /* percent of the segments that get a scattered object */
    Side side;          /* side and offset count where no pointer gives them */
    int offset;
    int reach;              /* of the brushes that erase and thin, in pixels */
    gboolean rubs_one_kind; /* they spare all but `kind` */
    int stroke;      /* segments that the stroke in progress has covered, negative if backwards */
    gboolean swings; /* the road after an edit swings with it; see road-edit.h */
} Brush;

static inline gboolean tool_rubs(Tool tool)
{
    return tool == TOOL_ERASE || tool == TOOL_THIN;
}

Brush *editor_document_brush(EditorDocument *self);
void editor_document_take_tool(EditorDocument *self, Tool tool);
