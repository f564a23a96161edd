/* Grounds that a theme lacks, and kinds' effects, on a document with no window. */
#include "editor/document/settings.h"
#include "editor/scenery/object-commands.h"
#include "editor/theme/theme-commands.h"
#include "tests/editor/support/documents.h"
#include "tests/scratch.h"

#include <string.h>

static const char *left_of(const Track *track)
{
    return track_section(track, 0)->surroundings.left;
}

static EditorDocument *open_lagoon(const char *theme)
{
    scratch_write("lagoon.json", "{\"extends\": \"coast\", \"grounds\": {\"lagoon\": {\"like\": "
                                 "\"water\", \"colours\": \"#24b6b6\"}}}");
    g_autofree char *text = g_strdup_printf("{\"chicane\": 2, \"theme\": \"%s\", \"sections\": "
                                            "[{\"length\": 80, \"left\": \"lagoon\"}]}",
                                            theme);
    EditorDocument *document = editor_document_new();
    g_assert_true(editor_document_open(document, scratch_write("lagoon.chicane", text), NULL));
    return document;
}

static void test_theme_change_keeps_the_type(void)
{
    g_autoptr(EditorDocument) document = open_lagoon("lagoon.json");
    g_assert_false(build_has_stand_ins(editor_document_build(document)));
    command_set_theme(document, "coast");
    g_assert_cmpstr(left_of(editor_document_track(document)), ==, "water");
    g_assert_false(setting_set_text(setting_find("left"), document, "lagoon", FALSE));
    editor_document_travel(document, HISTORY_UNDO);
    g_assert_cmpstr(left_of(editor_document_track(document)), ==, "lagoon");
}

static void test_grass_stands_in(void)
{
    g_autoptr(EditorDocument) document = open_lagoon("coast");
    const Build *build = editor_document_build(document);
    g_assert_true(build_has_stand_ins(build));
    g_assert_cmpstr(left_of(build->track), ==, "lagoon");
    g_assert_cmpstr(left_of(build_played_track(build)), ==, "grass");
}

static void test_effect(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    g_autofree char *before = text_of(document);
    guint rock = 0;
    g_assert_true(theme_find_kind(editor_document_theme(document), "rock", &rock, NULL));
    g_assert_false(kind_is_for_road(editor_document_theme(document), "rock"));
    command_set_effect(document, rock, KIND_JUMP);
    g_assert_cmpint(theme_kind_effect(editor_document_theme(document), rock), ==, KIND_JUMP);
    g_autofree char *text = text_of(document);
    g_assert_nonnull(strstr(text, "\"effects\": {\"rock\": \"jump\"}"));

    command_place_object(document, "rock");
    Selection selection = editor_document_selection(document);
    const Section *section = track_section(editor_document_track(document), selection.section);
    g_assert_cmpint(section_placement(section, selection.placement)->side, ==, SIDE_ROAD);
    command_remove_placement(document);

    command_set_effect(document, rock, KIND_SOLID);
    assert_text(document, before);
    editor_document_travel(document, HISTORY_UNDO);
    g_assert_cmpint(theme_kind_effect(editor_document_theme(document), rock), ==, KIND_JUMP);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/theme-changes/theme-change-keeps-the-type", test_theme_change_keeps_the_type);
    g_test_add_func("/theme-changes/grass-stands-in", test_grass_stands_in);
    g_test_add_func("/theme-changes/effect", test_effect);
    int status = g_test_run();
    scratch_remove();
    return status;
}
