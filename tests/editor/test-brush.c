/* Rows, scatter and moving objects, on a document with no window. */
#include "editor/document/brush.h"
#include "editor/scenery/object-commands.h"

static guint count_kind(const Lap *lap, const char *kind)
{
    guint count = 0;
    for (guint i = 0; i < lap->n_objects; i++)
        count += g_str_equal(lap->objects[i].kind, kind);
    return count;
}

static const LapObject *find(const Lap *lap, const char *kind, guint segment)
{
    for (guint i = 0; i < lap->n_objects; i++)
        if (lap->objects[i].segment == segment && g_str_equal(lap->objects[i].kind, kind))
            return &lap->objects[i];
    return NULL;
}

static void assert_one_step(EditorDocument *document)
{
    g_assert_true(editor_document_is_modified(document));
    editor_document_travel(document, HISTORY_UNDO);
    g_assert_null(editor_document_history_label(document, HISTORY_UNDO));
}

static EditorDocument *with_brush(Tool tool)
{
    EditorDocument *document = editor_document_new();
    Brush *brush = editor_document_brush(document);
    brush->tool = tool;
    brush->kind = "rock";
    brush->density = 40;
    return document;
}

static void test_row_painted_backwards_over_the_line(void)
{
    g_autoptr(EditorDocument) document = with_brush(TOOL_ROW);
    ObjectPlace from = {10, SIDE_LEFT, 200};
    for (int back = 0; back <= 200; back += 5) {
        guint segment = lap_segment_at(editor_document_lap(document), 10 - back);
        command_brush_stroke(document, from, (ObjectPlace){.segment = segment}, back > 0);
        const Lap *lap = editor_document_lap(document);
        g_assert_cmpuint(count_kind(lap, "rock"), ==,
                         1 + back / editor_document_brush(document)->spacing);
        g_assert_true(find(lap, "rock", 10)->left);
        g_assert_cmpint(find(lap, "rock", 10)->offset, ==, 200);
    }
    assert_one_step(document);
}

static void test_scatter_keeps_still_as_the_stroke_grows(void)
{
    g_autoptr(EditorDocument) document = with_brush(TOOL_SCATTER);
    ObjectPlace from = {80, SIDE_RIGHT, 100};
    command_brush_stroke(document, from, (ObjectPlace){.segment = 120}, FALSE);
    g_autoptr(Lap) shorter = lap_compile(editor_document_track(document), NULL);
    command_brush_stroke(document, from, (ObjectPlace){.segment = 200}, TRUE);
    const Lap *longer = editor_document_lap(document);
    g_assert_cmpuint(count_kind(longer, "rock"), >, 30);
    g_assert_cmpuint(count_kind(longer, "rock"), <, 65);
    for (guint segment = 0; segment <= 120; segment++) {
        const LapObject *before = find(shorter, "rock", segment),
                        *after = find(longer, "rock", segment);
        g_assert_cmpint(before ? before->offset : -1, ==, after ? after->offset : -1);
    }
    assert_one_step(document);
}

static void test_row_moves_into_another_section(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    LapObject grabbed = *find(editor_document_lap(document), "lamp", 28);
    guint n_lamps = count_kind(editor_document_lap(document), "lamp");
    for (guint segment = 28; segment <= 113; segment += 17)
        command_move_object(document, &grabbed, (ObjectPlace){segment, SIDE_RIGHT, 9000},
                            segment > 28);
    const Lap *lap = editor_document_lap(document);
    const LapObject *first = find(lap, "lamp", 93);
    g_assert_cmpuint(count_kind(lap, "lamp"), ==, n_lamps);
    g_assert_false(first->left);
    g_assert_cmpint(first->offset, ==, TRACK_MAX_OFFSET);
    Selection expected = selection_of(1, (int)first->placement),
              selection = editor_document_selection(document);
    g_assert_true(selection_equal(&selection, &expected));
    assert_one_step(document);
}

static void keep_notice(char **kept, const char *text)
{
    g_free(*kept);
    *kept = g_strdup(text);
}

static void test_too_many_objects_are_refused(void)
{
    g_autoptr(EditorDocument) document = with_brush(TOOL_ROW);
    g_autofree char *notice = NULL;
    g_signal_connect_swapped(document, "notice", G_CALLBACK(keep_notice), (gpointer)&notice);
    editor_document_brush(document)->spacing = 1;
    editor_document_select(document,
                           selection_with_section(selection_of(0, NO_PLACEMENT), 3, SELECT_UP_TO));
    for (int i = 0; i < 27; i++) {
        editor_document_brush(document)->offset = 100 * i;
        command_paint_sections(document);
    }
    g_assert_cmpuint(count_kind(editor_document_lap(document), "rock"), ==, 15600);
    g_assert_nonnull(strstr(notice, "at most 16000 objects"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/brush/row", test_row_painted_backwards_over_the_line);
    g_test_add_func("/brush/scatter", test_scatter_keeps_still_as_the_stroke_grows);
    g_test_add_func("/brush/move", test_row_moves_into_another_section);
    g_test_add_func("/brush/limit", test_too_many_objects_are_refused);
    return g_test_run();
}
