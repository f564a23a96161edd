/* Undo over random edits, and what it costs to keep. */
#include "editor/document/bake-queue.h"
#include "editor/document/brush.h"
#include "editor/document/delta.h"
#include "editor/document/navigation.h"
#include "editor/document/settings.h"
#include "editor/profile/handle-edit.h"
#include "editor/road/section-commands.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "tests/editor/support/documents.h"

#include <string.h>

#define PICK(rand, array) ((array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))])

static void change_a_setting(EditorDocument *document, GRand *rand)
{
    int n_settings = 0;
    while (settings_all()[n_settings].key)
        n_settings++;
    const Setting *setting = &settings_all()[g_rand_int_range(rand, 0, n_settings)];
    if (setting_is_text(setting))
        return;
    /* A little past the slider's ends, so that some are refused. */
    double max = setting_slider_max(setting, document);
    for (int i = 0; i < 2; i++)
        setting_set(setting, document, g_rand_double_range(rand, setting->min - 1, max + 1), i);
}

static guint any_below(GRand *rand, guint limit)
{
    return g_rand_int_range(rand, 0, (int)limit);
}

static guint any_segment(EditorDocument *document, GRand *rand)
{
    return any_below(rand, editor_document_lap(document)->n_segments);
}

static guint any_section(EditorDocument *document, GRand *rand)
{
    return any_below(rand, editor_document_track(document)->sections->len);
}

static ObjectPlace any_place(EditorDocument *document, GRand *rand)
{
    guint segment = any_segment(document, rand);
    static const Side sides[] = {SIDE_LEFT, SIDE_RIGHT, SIDE_ROAD};
    Side side = PICK(rand, sides);
    return (ObjectPlace){segment, side, g_rand_int_range(rand, -100, 900)};
}

static const char *any_kind(EditorDocument *document, GRand *rand)
{
    const Theme *theme = editor_document_theme(document);
    return g_intern_string(theme_kind_name(theme, any_below(rand, theme_n_kinds(theme))));
}

static void give_a_command(EditorDocument *document, GRand *rand)
{
    static void (*const commands[])(EditorDocument *) = {command_add_section,
                                                         command_duplicate_sections,
                                                         command_remove_section,
                                                         command_mirror_sections,
                                                         command_join_sections,
                                                         command_split_at_car,
                                                         command_move_section_earlier,
                                                         command_move_section_later,
                                                         command_bend_left,
                                                         command_bend_right,
                                                         command_lengthen,
                                                         command_shorten,
                                                         command_close_loop,
                                                         command_duplicate_placement,
                                                         command_remove_placement,
                                                         command_paint_sections,
                                                         command_clear_sections,
                                                         command_mark_selected_bends,
                                                         command_mark_all_bends,
                                                         command_add_slalom,
                                                         command_add_roadworks,
                                                         editor_document_cancel_step};
    PICK(rand, commands)(document);
}

static void shape_the_road(EditorDocument *document, GRand *rand)
{
    guint n_shapes = 0;
    while (shapes[n_shapes].name)
        n_shapes++;
    g_autoptr(Track) copied = copy_selected_sections(document);
    switch (any_below(rand, 4)) {
    case 0:
        command_insert_shape(document, &shapes[any_below(rand, n_shapes)]);
        break;
    case 1:
        command_insert_sections(document, copied, "paste");
        break;
    case 2:
        command_split_at(document, any_segment(document, rand));
        break;
    default:
        command_move_sections(document, any_section(document, rand));
    }
}

static void drag_a_handle(EditorDocument *document, GRand *rand)
{
    HandleKind kind = g_rand_int_range(rand, HANDLE_GRADE, N_HANDLE_KINDS);
    for (int i = 0; i < 2; i++) {
        double value = handle_value(document, kind) + g_rand_double_range(rand, -9, 9);
        handle_limit(document, kind, &value);
        handle_set(document, kind, value, i, i ? REACH_USUAL : REACH_SWING);
    }
}

static void add_an_object(EditorDocument *document, GRand *rand)
{
    const char *kind = any_kind(document, rand);
    if (g_rand_boolean(rand))
        command_place_object(document, kind);
    else
        command_drop_object(document, kind, any_place(document, rand));
    if (g_rand_boolean(rand))
        command_set_kind(document, any_kind(document, rand));
}

static void drag_an_object(EditorDocument *document, GRand *rand)
{
    const Lap *lap = editor_document_lap(document);
    if (lap->n_objects == 0)
        return;
    const LapObject grabbed = lap->objects[any_below(rand, lap->n_objects)];
    for (int i = 0; i < 2; i++)
        command_move_object(document, &grabbed, any_place(document, rand), i);
}

static void paint(EditorDocument *document, GRand *rand)
{
    Brush *brush = editor_document_brush(document);
    brush->tool = g_rand_int_range(rand, TOOL_ROW, N_TOOLS);
    brush->kind = any_kind(document, rand);
    ObjectPlace from = any_place(document, rand), to = from;
    if (brush->tool == TOOL_GROUND && from.side == SIDE_ROAD)
        from.side = SIDE_LEFT;
    for (int i = 0; i < 2; i++) {
        to.segment = lap_segment_at(editor_document_lap(document), to.segment + 10);
        command_brush_stroke(document, from, to, i);
    }
}

static void change_the_look(EditorDocument *document, GRand *rand)
{
    LookPaint part = any_below(rand, N_PAINTS);
    const Shades shades = {part == PAINT_FOG ? 1 : 2, {any_below(rand, 1 << 24), 0x246d24}};
    const char *kind = any_kind(document, rand);
    if (g_rand_boolean(rand))
        command_set_shades(document, part, shades, FALSE);
    else if (g_rand_boolean(rand))
        command_set_size(document, kind, g_rand_int_range(rand, 50, 150), FALSE);
    else
        command_reset_colours(document);
    while (!bake_queue_is_idle(document))
        g_main_context_iteration(NULL, TRUE);
}

static void change_the_track(EditorDocument *document, GRand *rand)
{
    guint n_themes = g_strv_length((GStrv)theme_stock_names());
    if (any_below(rand, 3) == 0)
        change_the_look(document, rand);
    else if (g_rand_boolean(rand))
        rename_track(document, g_rand_boolean(rand) ? "Žár" : "Šár \"2\"");
    else
        command_set_theme(document, theme_stock_names()[any_below(rand, n_themes)]);
}

static void select_something(EditorDocument *document, GRand *rand)
{
    command_go_to_segment(document, (int)any_segment(document, rand));
    if (g_rand_boolean(rand))
        editor_document_select(document,
                               selection_with_section(editor_document_selection(document),
                                                      any_section(document, rand), SELECT_TOGGLE));
}

static void undo_or_redo(EditorDocument *document, GRand *rand)
{
    editor_document_travel(document, g_rand_boolean(rand) ? HISTORY_UNDO : HISTORY_REDO);
}

static void edit_at_random(EditorDocument *document, GRand *rand)
{
    static void (*const edits[])(EditorDocument *, GRand *) = {
        give_a_command,   give_a_command,   give_a_command, change_a_setting, change_a_setting,
        shape_the_road,   drag_a_handle,    add_an_object,  drag_an_object,   paint,
        change_the_track, select_something, undo_or_redo};
    PICK(rand, edits)(document, rand);
}

static void assert_selection_exists(EditorDocument *document)
{
    const Track *track = editor_document_track(document);
    Selection selection = editor_document_selection(document);
    g_assert_cmpuint(selection.section, <, track->sections->len);
    g_assert_cmpint(selection.placement, <,
                    (int)track_section(track, selection.section)->placements->len);
}

static void test_undo_everything(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 100 : 4); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(EditorDocument) document = editor_document_new();
        g_signal_connect(document, "changed", G_CALLBACK(assert_selection_exists), NULL);
        g_autofree char *first = text_of(document);
        for (int i = 0; i < 120; i++)
            edit_at_random(document, rand);
        travel_to_end(document, HISTORY_REDO);
        g_autofree char *last = text_of(document);
        g_assert_true(editor_document_is_modified(document));

        g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), >, 15);
        assert_text(document, first);
        g_assert_false(editor_document_is_modified(document));
        travel_to_end(document, HISTORY_REDO);
        assert_text(document, last);
    }
}

static void test_cancelled_drag_leaves_no_trace(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autofree char *first = text_of(document);
    rename_track(document, "Kept");
    editor_document_travel(document, HISTORY_UNDO);
    for (int i = 0; i < 3; i++) {
        Edit edit = editor_document_begin(document, "add sections", i > 0);
        for (int n = 0; n <= i; n++)
            track_insert_section(edit.track, edit.track->sections->len, 10);
        edit.selection = selection_of(edit.track->sections->len - 1, NO_PLACEMENT);
        g_assert_true(editor_document_commit(document, edit));
    }
    editor_document_cancel_step(document);
    assert_text(document, first);
    g_assert_cmpuint(editor_document_selection(document).section, ==, 0);
    g_assert_null(editor_document_history_label(document, HISTORY_UNDO));
    g_assert_cmpuint(travel_to_end(document, HISTORY_REDO), ==, 1);
    g_assert_cmpstr(editor_document_track(document)->name, ==, "Kept");
}

static char *random_text(GRand *rand)
{
    static const char *const pieces[] = {"a", "b", "\n", "ab\n", "a longer line\n"};
    GString *text = g_string_new(NULL);
    for (int n = g_rand_int_range(rand, 0, 20); n > 0; n--)
        g_string_append(text, PICK(rand, pieces));
    return g_string_free(text, FALSE);
}

static void test_delta_makes_any_text(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        g_autofree char *source = random_text(rand), *target = random_text(rand);
        g_autofree Delta *delta = delta_new(source, target);
        g_autofree char *made = delta_apply(delta, source);
        g_assert_cmpstr(made, ==, target);
    }
}

/* Changes far apart, and moves, must not store the thousand placements between them. */
static void test_steps_are_small(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(Track) track = track_new();
    for (guint i = 0; i < 32; i++) {
        Section *section = track_insert_section(track, i, 32);
        for (int at = 0; at < 32; at++) {
            Placement *placement = section_add_placement(section, "tree");
            placement->at = at;
            placement->offset = g_rand_int_range(rand, 0, 4) * 50;
        }
    }
    gsize total = 0;
    const int n_edits = 20;
    for (int i = 0; i < n_edits; i++) {
        g_autofree char *before = track_to_text(track);
        if (i % 2) {
            track_move_section(track, 0, 31);
        } else {
            track_section(track, 0)->curve = g_rand_double(rand);
            track_section(track, 31)->curve = g_rand_double(rand);
        }
        g_autofree char *after = track_to_text(track);
        g_autofree Delta *delta = delta_new(after, before);
        total += delta_size(delta);
    }
    g_assert_cmpuint(total / n_edits, <, 400);
}

/* As when a neighbour takes up an edit: nearly every line of the section gets another number. */
static void test_stretching_is_cheap(void)
{
    static const char *const kinds[] = {"tree", "bush", "rock", "billboard"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(Track) track = track_new();
    Section *section = track_insert_section(track, 0, 300);
    for (int i = 0; i < 250; i++)
        section_add_placement(section, PICK(rand, kinds))->at = i;
    g_autofree char *before = track_to_text(track);
    for (int i = 0; i < 250; i++)
        section_placement(section, i)->at = i * 103 / 100;
    g_autofree char *after = track_to_text(track);
    g_autofree Delta *delta = delta_new(after, before);
    g_autofree char *restored = delta_apply(delta, after);
    g_assert_cmpstr(restored, ==, before);
    g_assert_cmpuint(delta_size(delta), <, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/undo-everything", test_undo_everything);
    g_test_add_func("/history/cancelled-drag", test_cancelled_drag_leaves_no_trace);
    g_test_add_func("/history/delta-makes-any-text", test_delta_makes_any_text);
    g_test_add_func("/history/steps-are-small", test_steps_are_small);
    g_test_add_func("/history/stretching-is-cheap", test_stretching_is_cheap);
    return g_test_run();
}
