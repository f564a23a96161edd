/* Adding art to a theme, on a document with no window. */
#include "editor/document/bake-queue.h"
#include "editor/document/theme-text.h"
#include "editor/scenery/art-commands.h"
#include "editor/theme/art-watch.h"
#include "editor/theme/theme-commands.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/robot.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>

#define TRIANGLE "usemtl wall\nv 0 0 0\nv 6 0 0\nv 0 6 0\nf 1 2 3\n"

static char notice[500];

static void keep_notice(G_GNUC_UNUSED EditorDocument *document, const char *text)
{
    g_strlcpy(notice, text, sizeof notice);
}

/* With no file if `name` is NULL. */
static EditorDocument *open_track(const char *name, const char *theme)
{
    EditorDocument *document = editor_document_new();
    g_autofree char *text = g_strdup_printf(
        "{\"chicane\": 1, \"theme\": \"%s\", \"sections\": [{\"length\": 64}]}", theme);
    if (name)
        g_assert_true(editor_document_open(document, scratch_write(name, text), NULL));
    g_signal_connect(document, "notice", G_CALLBACK(keep_notice), NULL);
    return document;
}

static void add(EditorDocument *document, const char *path)
{
    command_add_art(document, path);
    WAIT_UNTIL(bake_queue_is_idle(document));
}

static void travel(EditorDocument *document, HistoryDirection direction)
{
    editor_document_travel(document, direction);
    WAIT_UNTIL(bake_queue_is_idle(document));
}

static void test_undo_leaves_the_files(void)
{
    g_autoptr(EditorDocument) document = open_track("hill.chicane", "alpine");
    add(document, scratch_png("Big Sign.PNG", 40, 20, 0xFF0000));
    add(document, scratch_png("tree.png", 10, 30, 0x00FF00));
    g_assert_cmpstr(editor_document_track(document)->theme, ==, "./hill-theme");
    g_assert_cmpuint(baked_kind(document, "big-sign")->width, ==, 600);
    g_assert_cmpuint(baked_kind(document, "tree-2")->height, ==, 600);
    g_assert_nonnull(baked_kind(document, "snowman"));

    const char *json = scratch_text("hill-theme/theme.json");
    g_assert_cmpstr(json, ==,
                    "{\n  \"extends\": \"alpine\",\n  \"kinds\": {\n"
                    "    \"big-sign\": {\"image\": \"big-sign.png\", \"width\": 600},\n"
                    "    \"tree-2\": {\"image\": \"tree.png\", \"height\": 600}\n  }\n}\n");

    travel(document, HISTORY_UNDO);
    travel(document, HISTORY_UNDO);
    g_assert_cmpstr(editor_document_track(document)->theme, ==, "alpine");
    g_assert_false(editor_document_is_modified(document));
    g_assert_true(scratch_has("hill-theme/tree.png"));
    travel(document, HISTORY_REDO);
    travel(document, HISTORY_REDO);
    g_assert_cmphex(kind_colour(document, "tree-2"), ==, 0x00FF00);
    g_assert_false(build_has_stand_ins(editor_document_build(document)));

    /* A change of mind makes no second theme, and no second kind of the same art. */
    travel(document, HISTORY_UNDO);
    travel(document, HISTORY_UNDO);
    add(document, scratch_path("Big Sign.PNG"));
    g_assert_cmpstr(editor_document_track(document)->theme, ==, "./hill-theme");
    g_assert_cmpuint(editor_document_lap(document)->n_objects, ==, 1);
    g_assert_null(baked_kind(document, "big-sign-2"));
    add(document, scratch_png("Big Sign.PNG", 40, 20, 0x0000FF));
    g_assert_cmphex(kind_colour(document, "big-sign"), ==, 0xFF0000);
    g_assert_cmphex(kind_colour(document, "big-sign-2"), ==, 0x0000FF);
}

static void test_layout_is_kept(void)
{
    static const char *const cases[][2] = {
        {"{}", "{\n  \"kinds\": {\n    \"new\": 1\n  }\n}"},
        {"{\"a\":\"}\\\"\",\"Kinds\":{\"b\":[1e2]} }",
         "{\"a\":\"}\\\"\",\"Kinds\":{\"b\":[1e2], \"new\": 1} }"},
        {"{\"kinds\":null,\"z\":5}", "{\"kinds\":{\n    \"new\": 1\n  },\"z\":5}"},
        {"{\"é\":{\"kinds\":{}},\"kinds\":{\r\n\t\"b\":0\r\n}}",
         "{\"é\":{\"kinds\":{}},\"kinds\":{\r\n\t\"b\":0,\r\n\t\"new\": 1\r\n}}"},
    };
    g_autoptr(json_t) added = json_pack("{s{sf}}", "kinds", "new", 1.0);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = theme_text_change(cases[i][0], NULL, added);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_mesh_joins_a_theme_written_by_hand(void)
{
    static const char by_hand[] =
        "\xef\xbb\xbf{\"Extends\": \"desert\",\r\n \"fog\": \"#123456\", \"KINDS\": {}}\r\n";
    g_mkdir(scratch_path("mine"), 0777);
    g_mkdir(scratch_path("meshes"), 0777);
    scratch_write("mine/theme.json", by_hand);
    scratch_write("old paint.mtl", "newmtl wall\nKd 0 0 1\n");
    g_autoptr(EditorDocument) document = open_track("mesa.chicane", "mine");
    add(document, scratch_write("meshes/shed.obj", "mtllib ../old paint.mtl\n" TRIANGLE));
    g_assert_cmpfloat_with_epsilon(baked_kind(document, "shed")->height, 500, 20);
    g_assert_cmpint(theme_colours(editor_document_theme(document))->fog.green, ==, 0x34);

    g_autoptr(EditorArtWatch) watch = art_watch_new(document);
    guint32 before = kind_colour(document, "shed");
    scratch_write("mine/shed/old paint.mtl", "newmtl wall\nKd 1 0 0\n");
    WAIT_UNTIL(kind_colour(document, "shed") != before);
    const char *json = scratch_text("mine/theme.json");
    g_assert_cmpint(strncmp(json, by_hand, strlen(by_hand) - strlen("}}\r\n")), ==, 0);
}

static void test_bad_files_leave_nothing(void)
{
    static const char *const cases[][3] = {
        {"photo.png", "JFIF", "photo.png: not a PNG image"},
        {"notes.txt", "", "only a PNG picture or an OBJ mesh"},
        {"empty.obj", "v 0 0 0\n", "empty.obj: no faces"},
        {"bare.obj", "mtllib lost.mtl\n" TRIANGLE, "lost.mtl"},
    };
    g_autoptr(EditorDocument) document = open_track("bad.chicane", "coast");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        add(document, scratch_write(cases[i][0], cases[i][1]));
        g_assert_nonnull(strstr(notice, cases[i][2]));
        g_assert_false(scratch_has("bad-theme"));
        g_assert_null(editor_document_history_label(document, HISTORY_UNDO));
    }
}

static void test_first_save_brings_the_theme_along(void)
{
    g_autoptr(EditorDocument) document = open_track(NULL, "");
    add(document, scratch_png("flag.png", 8, 8, 0x0000FF));
    command_set_size(document, "flag", 50, FALSE);
    WAIT_UNTIL(bake_queue_is_idle(document));
    g_assert_true(scratch_has("data/chicane/themes/untitled-theme/flag.png"));
    g_assert_true(
        editor_document_save(document, scratch_path("new.chicane"), OUTPUT_DEFAULT, NULL));
    g_assert_false(editor_document_is_modified(document));

    g_autoptr(EditorDocument) again = editor_document_new();
    g_assert_true(editor_document_open(again, scratch_path("new.chicane"), NULL));
    g_assert_cmpstr(editor_document_track(again)->theme, ==, "./new-theme");
    g_assert_cmpuint(baked_kind(again, "flag")->height, ==, 300);
}

static void test_missing_theme_is_picked_up(void)
{
    g_autoptr(EditorDocument) document = open_track("early.chicane", "late");
    g_autoptr(EditorArtWatch) watch = art_watch_new(document);
    add(document, scratch_png("post.png", 8, 8, 0));
    g_assert_nonnull(strstr(notice, "theme is missing"));
    g_mkdir(scratch_path("late"), 0777);
    scratch_write("late/theme.json", "{\"extends\": \"desert\", \"kinds\": {\"post\": {\"image\": "
                                     "\"post.png\", \"height\": 90}}}");
    WAIT_UNTIL(strstr(notice, "post.png"));
    scratch_png("late/post.png", 8, 8, 0);
    WAIT_UNTIL(baked_kind(document, "post"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    g_test_add_func("/own-art/undo", test_undo_leaves_the_files);
    g_test_add_func("/own-art/layout", test_layout_is_kept);
    g_test_add_func("/own-art/mesh", test_mesh_joins_a_theme_written_by_hand);
    g_test_add_func("/own-art/bad-files", test_bad_files_leave_nothing);
    g_test_add_func("/own-art/first-save", test_first_save_brings_the_theme_along);
    g_test_add_func("/own-art/missing-theme", test_missing_theme_is_picked_up);
    int status = g_test_run();
    scratch_remove();
    return status;
}
