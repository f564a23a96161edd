/* Undo over random edits, and what it costs to keep. */
#include "editor/document/delta.h"
#include "editor/document/navigation.h"
#include "editor/document/settings.h"
#include "editor/road/section-commands.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "editor/track/track-commands.h"
#include "tests/editor/support/documents.h"

#include <string.h>

#define PICK(rand, array) ((array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))])

static void change_a_setting(EditorDocument *document, GRand *rand)
{
    static const char *const keys[] = {
        "laps",  "amplitude-1", "period-1", "amplitude-2", "period-2", "length", "curve",
        "grade", "ease",        "lanes",    "at",          "offset",   "count",  "every",
        "side",  "mirror",      "course",   "time",        "rivals",   "skill",  "checkpoint"};
    /* A little past the slider's ends, so that some are refused. */
    const Setting *setting = setting_find(PICK(rand, keys));
    double max = setting_slider_max(setting, document);
    for (int i = 0; i < 2; i++)
        setting_set(setting, document, g_rand_double_range(rand, setting->min - 1, max + 1), i);
}

static void edit_at_random(EditorDocument *document, GRand *rand)
{
    static void (*const commands[])(EditorDocument *) = {
        command_add_section,        command_remove_section,   command_move_section_earlier,
        command_move_section_later, command_remove_placement, editor_document_cancel_step};
    switch (g_rand_int_range(rand, 0, 11)) {
    case 0:
    case 1:
        PICK(rand, commands)(document);
        break;
    case 2:
        command_go_to_segment(document, g_rand_int_range(rand, 0, TRACK_MAX_SEGMENTS));
        break;
    case 3:
        command_place_object(document, "rock");
        break;
    case 4:
        editor_document_travel(document, g_rand_int_range(rand, HISTORY_UNDO, HISTORY_REDO + 1));
        break;
    case 5:
        command_rename(document, g_rand_boolean(rand) ? "Žár" : "Šár \"2\"");
        break;
    case 6:
        command_set_theme(document, theme_stock_names()[g_rand_int_range(rand, 0, 3)]);
        break;
    default:
        change_a_setting(document, rand);
    }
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
    for (guint32 seed = 0; seed < 4; seed++) {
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
    command_rename(document, "Kept");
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/undo-everything", test_undo_everything);
    g_test_add_func("/history/cancelled-drag", test_cancelled_drag_leaves_no_trace);
    g_test_add_func("/history/delta-makes-any-text", test_delta_makes_any_text);
    g_test_add_func("/history/steps-are-small", test_steps_are_small);
    return g_test_run();
}
