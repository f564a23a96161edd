/* Changing a theme's file from the editor, on a document with no window. */
#include "editor/document/bake-queue.h"
#include "editor/document/theme-choices.h"
#include "editor/document/theme-text.h"
#include "editor/road/section-commands.h"
#include "editor/scenery/art-commands.h"
#include "editor/scenery/handful-commands.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/art-file.h"
#include "editor/theme/theme-commands.h"
#include "export/art/theme-look.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/robot.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>
#include <utime.h>

/* With fewer kinds, so that it bakes quickly. */
#define SMALL_THEME                                                                                \
    "{\"Extends\": \"coast\",\r\n\t\"kinds\": {\"oak\": false, \"cypress\": false, \"villa\": "    \
    "false, "                                                                                      \
    "\"arch\": false, \"gantry\": false, \"lighthouse\": false,\r\n\t\t\"Flag\": {\"image\": "     \
    "\"flag.png\", \"height\": 200}}}"

static EditorDocument *open_track(const char *name, const char *theme, const char *kind)
{
    EditorDocument *document = editor_document_new();
    g_assert_true(editor_document_open(document, write_track(name, "", theme, kind), NULL));
    g_assert_false(build_has_stand_ins(editor_document_build(document)));
    return document;
}

static void settle(EditorDocument *document)
{
    WAIT_UNTIL(bake_queue_is_idle(document));
}

static void test_text(void)
{
    static const char *const cases[][4] = {
        {"{'a': 1,\n 'b': 2}", "{'a':1,'b':2}", "{'b':2}", "{'b': 2}"},
        {"{'a': 1,\n 'b': 2\n}", "{'a':1,'b':2}", "{'a':1.5}", "{'a': 1.5\n}"},
        {"{'K': {'x': {'w': 1}} }", "{'k':{'x':{'w':1}}}", "{}", "{}"},
        {"{'k': {'x': 1, 'later': 2}}", "{'k':{'x':1}}", "{}", "{'k': {'later': 2}}"},
        {"{'a': 'by hand'}", "{'a':1}", "{'a':2}", "{'a': 'by hand'}"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) texts = g_new0(char *, 5);
        for (guint j = 0; j < 4; j++)
            texts[j] = g_strdelimit(g_strdup(cases[i][j]), "'", '"');
        g_autoptr(json_t) from = field_parse(texts[1], strlen(texts[1]), NULL);
        g_autoptr(json_t) to = field_parse(texts[2], strlen(texts[2]), NULL);
        g_autofree char *changed = theme_text_change(texts[0], from, to);
        g_assert_cmpstr(changed, ==, texts[3]);
    }
}

static void test_first_sizes(void)
{
    g_assert_cmpfloat(art_file_first_size("Traffic Cones2.png", &(Drawing){.height = 512}), ==, 70);
    g_assert_cmpfloat(art_file_first_size("cone.obj", &(Drawing){.height = 58000}), ==, 70);
    g_assert_cmpfloat(art_file_first_size("pylon.obj", &(Drawing){.height = 42}), ==, 60);
    g_assert_cmpfloat(art_file_first_size("barn.obj", &(Drawing){.width = 900}), ==, 0);
}

static void test_rename_and_remove(void)
{
    scratch_mkdir("small");
    scratch_png("small/flag.png", 8, 8, 0xFF0000);
    scratch_write("small/theme.json", SMALL_THEME);
    g_autoptr(EditorDocument) document = open_track("one.chicane", "small", "flag");
    g_assert_null(baked_kind(document, "oak"));
    g_autofree char *first = text_of(document);
    command_set_size(document, "flag", 200, FALSE);
    command_rename_kind(document, "flag", "Banner");
    command_rename_kind(document, "banner", "rock");
    settle(document);
    g_autofree char *renamed = text_of(document);
    g_assert_null(strstr(renamed, "flag"));
    g_assert_cmpuint(baked_kind(document, "banner")->height, ==, 400);
    /* The saved track still says "flag". */
    g_autoptr(EditorDocument) saved = editor_document_new();
    g_assert_true(editor_document_open(saved, scratch_path("one.chicane"), NULL));
    g_assert_false(build_has_stand_ins(editor_document_build(saved)));

    command_remove_kind(document, "tree");
    settle(document);
    g_assert_null(baked_kind(document, "tree"));
    g_assert_cmpuint(editor_document_lap(document)->n_objects, ==, 2);
    g_assert_cmpuint(travel_to_end(document, HISTORY_UNDO), ==, 3);
    assert_text(document, first);
    g_assert_cmpstr(scratch_text("small/theme.json"), ==, SMALL_THEME);
}

static void test_look_and_files(void)
{
    g_autoptr(EditorDocument) document = open_track("two.chicane", "coast", "rock");
    command_set_shades(document, PAINT_SKY, (Shades){1, {0x000049}}, FALSE);
    command_set_size(document, "rock", 50, FALSE);
    command_save_look_to_theme(document);
    command_add_vehicle(document, scratch_png("Bus.png", 20, 20, 0xFFFF00));
    command_colour_ground(document, NULL, scratch_png("lava.png", 4, 4, 0xFF2400));
    /* It is too wide, and must leave nothing behind. */
    command_set_art_keys(document, (Art){ART_VEHICLE, NULL, 3}, "width",
                         json_pack("{sf}", "width", 900.0), FALSE);
    settle(document);
    const Track *track = editor_document_track(document);
    g_assert_cmpuint(track->look.n_sizes + track->look.paints[PAINT_SKY].count, ==, 0);

    g_autoptr(GArray) choices = theme_choices_new(document);
    const ThemeChoice *own = &g_array_index(choices, ThemeChoice, choices->len - 1);
    g_assert_cmpstr(own->label, ==, "two-theme");
    g_autoptr(EditorDocument) next =
        editor_document_new_from(loaded_track_in_theme(STARTER_TEMPLATE, own->name, NULL));
    const Theme *theme = editor_document_theme(next);
    g_assert_cmphex(shade_from_rgb(theme_colours(theme)->sky[0]), ==, 0x000049);
    g_assert_cmpuint(baked_kind(next, "rock")->width, ==, 260);
    g_assert_cmpuint(theme_baked_art(theme)->n_vehicles, ==, 4);
    g_assert_cmpuint(theme_baked_art(theme)->vehicles[3].width, ==, 200);
    g_assert_cmpint(theme_ground(theme, N_GROUND_TYPES).type, ==, GROUND_WATER);
    g_assert_cmphex(shade_from_rgb(theme_ground(theme, N_GROUND_TYPES).dark), ==, 0xFF2400);
}

static void test_namesakes(void)
{
    static const char *const homes[] = {"north/mine", "south/mine", "north/mine"};
    for (gsize i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_autofree char *file = g_build_filename(homes[i], "theme.json", NULL);
        scratch_mkdir(homes[i]);
        scratch_write(file, "{\"extends\": \"coast\"}");
        theme_choices_remember(scratch_path(homes[i]), NULL);
    }
    g_autoptr(GArray) choices = theme_choices_new(NULL);
    g_autofree const char **labels = theme_choices_labels(choices);
    g_assert_cmpstr(labels[theme_choices_find(choices, scratch_path(homes[0]))], ==,
                    "mine — north");
    g_assert_cmpstr(labels[theme_choices_find(choices, scratch_path(homes[1]))], ==,
                    "mine — south");
}

static void test_renamed_chevrons(void)
{
    scratch_mkdir("bends");
    scratch_png("bends/flag.png", 8, 8, 0xFF0000);
    scratch_write("bends/theme.json", SMALL_THEME);
    const char *path = scratch_write(
        "bend.chicane",
        "{\"chicane\": 2, \"theme\": \"bends\", \"sections\": [{\"length\": 64, "
        "\"curve\": 3, \"objects\": [{\"kind\": \"chevron\", \"side\": \"left\"}]}]}");
    g_autoptr(EditorDocument) document = editor_document_new();
    g_assert_true(editor_document_open(document, path, NULL));
    command_rename_kind(document, "chevron", "arrow");
    settle(document);

    /* The saved track still has the old name. */
    g_assert_true(editor_document_open(document, path, NULL));
    command_select_kind(document, "arrow");
    g_assert_true(has_many_objects(document));
    command_mark_all_bends(document);
    command_mirror_sections(document);
    command_drop_object(document, "arrow", (ObjectPlace){1, SIDE_RIGHT, 0});
    const Section *bend = track_section(editor_document_track(document), 0);
    g_assert_cmpuint(bend->placements->len, ==, 2);
    for (guint i = 0; i < 2; i++) {
        g_assert_cmpstr(section_placement(bend, i)->kind, ==, "arrow");
        g_assert_true(section_placement(bend, i)->mirror);
    }
}

static void test_undo_after_the_first_save(void)
{
    g_autoptr(EditorDocument) document = editor_document_new();
    scratch_write("post.mtl", "newmtl wood\nKd 0 0 1\n");
    command_add_art(document, scratch_write("post.obj", "mtllib post.mtl\nusemtl wood\nv 0 0 0\n"
                                                        "v 2 0 0\nv 0 2 0\nf 1 2 3\n"));
    command_remove_kind(document, "post");
    settle(document);
    g_assert_true(
        editor_document_save(document, scratch_path("late.chicane"), OUTPUT_DEFAULT, NULL));
    g_assert_false(scratch_has("late-theme/post"));
    editor_document_travel(document, HISTORY_UNDO);
    g_assert_null(editor_document_build(document)->theme_error);
    g_assert_nonnull(baked_kind(document, "post"));
    g_assert_true(scratch_has("late-theme/post/post.mtl"));
}

static const char *shelter_theme(const char *name, int days_old)
{
    g_autofree char *within = g_strconcat("data/chicane/themes/", name, NULL);
    const char *path = scratch_path(within);
    time_t then = time(NULL) - days_old * (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND);
    g_assert_cmpint(g_mkdir_with_parents(path, 0777), ==, 0);
    g_assert_cmpint(g_utime(path, &(struct utimbuf){then, then}), ==, 0);
    return path;
}

static void test_forgotten_themes(void)
{
    const char *old = shelter_theme("untitled-theme-7", 8);
    const char *kept[] = {shelter_theme("untitled-theme-8", 8),
                          shelter_theme("untitled-theme-9", 6), shelter_theme("mine", 99)};
    theme_choices_remember(kept[0], NULL);
    g_mkdir_with_parents(scratch_path("state/chicane/drafts"), 0777);
    const char *draft = scratch_write("state/chicane/drafts/a.draft", "");
    theme_choices_trash_forgotten();
    g_assert_true(g_file_test(old, G_FILE_TEST_EXISTS));

    g_unlink(draft);
    theme_choices_trash_forgotten();
    g_assert_true(scratch_has("data/Trash/files/untitled-theme-7"));
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        g_assert_true(g_file_test(kept[i], G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    /* Only what is on the home folder's disk goes to the user's own trash. */
    g_setenv("HOME", scratch_path(""), TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_add_func("/theme-edits/text", test_text);
    g_test_add_func("/theme-edits/first-sizes", test_first_sizes);
    g_test_add_func("/theme-edits/rename-and-remove", test_rename_and_remove);
    g_test_add_func("/theme-edits/look-and-files", test_look_and_files);
    g_test_add_func("/theme-edits/renamed-chevrons", test_renamed_chevrons);
    g_test_add_func("/theme-edits/undo-after-save", test_undo_after_the_first_save);
    g_test_add_func("/theme-edits/forgotten", test_forgotten_themes);
    g_test_add_func("/theme-edits/namesakes", test_namesakes);
    int status = g_test_run();
    scratch_remove();
    return status;
}
