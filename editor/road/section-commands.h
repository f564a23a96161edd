/* Edits of whole sections. Each is one undo step, and acts on all the selected ones. */
#pragma once

#include "editor/document/road-edit.h"
#include "engine/track/shapes.h"

/* These insert after the selection, and select what they insert. */
void command_add_section(EditorDocument *document);
void command_insert_shape(EditorDocument *document, const Shape *shape);
void command_duplicate_sections(EditorDocument *document);
gboolean command_insert_sections(EditorDocument *document, const Track *from, const char *label);

/* The track with only its selected sections. */
Track *copy_selected_sections(EditorDocument *document);

/* Removing them all leaves the shortest lap, a straight. */
void command_remove_section(EditorDocument *document);
void command_mirror_sections(EditorDocument *document);
/* Joins neighbours in the selection, or a lone section to the next. */
void command_join_sections(EditorDocument *document);
/* Where a section already starts at the segment, that section is cut in half. */
void command_split_at(EditorDocument *document, guint segment);
void command_split_at_car(EditorDocument *document);

void command_move_section_earlier(EditorDocument *document);
void command_move_section_later(EditorDocument *document);
/* Gathers them in front of the section that is now at `before`, which may be one past the last. */
void command_move_sections(EditorDocument *document, guint before);

/* A step of the keys that stand in for the plan's handles. */
void command_nudge(EditorDocument *document, int curve_steps, int length_steps, Reach reach);
void command_bend_left(EditorDocument *document);
void command_bend_right(EditorDocument *document);
void command_lengthen(EditorDocument *document);
void command_shorten(EditorDocument *document);
void command_swing_left(EditorDocument *document);
void command_swing_right(EditorDocument *document);
void command_swing_longer(EditorDocument *document);
void command_swing_shorter(EditorDocument *document);

/* Never for a stage, which has no need to close. */
gboolean loop_is_open(EditorDocument *document);
void command_close_loop(EditorDocument *document);
