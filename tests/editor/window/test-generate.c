/* The dialog that drafts a track. */
#include "editor/document/build.h"
#include "editor/generate/draft-picture.h"
#include "editor/generate/generate-dialog.h"
#include "export/generator/generate.h"
#include "tests/editor/support/fixture.h"

static gpointer wait_for_dialog(void)
{
    gpointer dialog = NULL;
    WAIT_UNTIL((dialog = robot_find_window(EDITOR_TYPE_GENERATE_DIALOG)));
    robot_focus(dialog);
    return dialog;
}

static double seed_of(gpointer dialog)
{
    return gtk_spin_button_get_value(robot_find(dialog, GTK_TYPE_SPIN_BUTTON, NULL));
}

static guint hash_of(gpointer widget)
{
    cairo_surface_t *surface = robot_look(widget);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                           (gsize)cairo_image_surface_get_stride(surface) *
                                               cairo_image_surface_get_height(surface));
    cairo_surface_destroy(surface);
    return g_bytes_hash(pixels);
}

static guint hash_of_picture(gpointer dialog)
{
    EditorDraftPicture *picture = robot_find(dialog, EDITOR_TYPE_DRAFT_PICTURE, NULL);
    WAIT_UNTIL(!editor_generate_dialog_is_busy(dialog));
    robot_settle(dialog);
    return hash_of(picture);
}

static void test_accept(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+g");
    gpointer dialog = wait_for_dialog();
    g_assert_cmpint(gtk_widget_get_width(dialog), <=, 1200);
    g_assert_cmpint(gtk_widget_get_height(dialog), <=, 660);
    gpointer plan = robot_find(dialog, GTK_TYPE_DRAWING_AREA, NULL);
    guint first_picture = hash_of_picture(dialog), first_plan = hash_of(plan);
    robot_keys("key", "alt+b");
    robot_keys("key", "End");
    gtk_drop_down_set_selected(robot_find(dialog, GTK_TYPE_DROP_DOWN, "theme"),
                               theme_stock_index("desert"));
    g_assert_cmpuint(hash_of_picture(dialog), !=, first_picture);
    g_assert_cmpuint(hash_of(plan), !=, first_plan);

    robot_fill(robot_find(dialog, GTK_TYPE_SPIN_BUTTON, NULL), "4000000000");
    robot_keys("key", "alt+a");
    WAIT_UNTIL(editor_document_is_modified(editor->document));
    Recipe recipe = default_recipe;
    recipe.seed = 4000000000;
    recipe.bends = RECIPE_MAX_SLIDER;
    recipe.theme = "desert";
    g_autoptr(Theme) theme = build_load_theme(recipe.theme, NULL, NULL);
    g_autoptr(Track) expected = track_generate(&recipe, theme);
    g_assert_true(track_equal(editor_document_track(editor->document), expected));
}

static void test_picture_follows_the_place(G_GNUC_UNUSED Editor *editor,
                                           G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+g");
    gpointer dialog = wait_for_dialog();
    guint at_the_line = hash_of_picture(dialog);
    robot_click(robot_find(dialog, GTK_TYPE_DRAWING_AREA, "profile"));
    GtkRange *place = robot_find(dialog, GTK_TYPE_SCALE, "place");
    g_assert_cmpfloat_with_epsilon(gtk_range_get_value(place), default_recipe.length / 2.0, 3);
    g_assert_cmpuint(hash_of_picture(dialog), !=, at_the_line);

    /* A shorter lap takes the place in with it, and the dialog may close in mid-draft. */
    gtk_range_set_value(robot_find(dialog, GTK_TYPE_SCALE, "Length"), RECIPE_MIN_LENGTH);
    WAIT_UNTIL(gtk_range_get_value(place) < RECIPE_MIN_LENGTH);
    gtk_range_set_value(robot_find(dialog, GTK_TYPE_SCALE, "Hills"), 0);
    gpointer picture = robot_find(dialog, EDITOR_TYPE_DRAFT_PICTURE, NULL);
    g_object_add_weak_pointer(picture, &picture);
    gtk_window_destroy(dialog);
    WAIT_UNTIL(!picture);
}

static void test_cancel_keeps_track_and_recipe(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    robot_keys("key", "ctrl+g");
    gpointer dialog = wait_for_dialog();
    gtk_spin_button_set_value(robot_find(dialog, GTK_TYPE_SPIN_BUTTON, NULL), 0);
    robot_keys("key", "ctrl+r");
    WAIT_UNTIL(seed_of(dialog) != 0);
    double seed = seed_of(dialog);
    robot_keys("key", "Escape");
    WAIT_UNTIL(!robot_find_window(EDITOR_TYPE_GENERATE_DIALOG));
    g_assert_false(editor_document_is_modified(editor->document));

    robot_focus(editor->window);
    robot_keys("key", "ctrl+n");
    WAIT_UNTIL((dialog = robot_find_window(ADW_TYPE_WINDOW)));
    robot_focus(dialog);
    guint city = theme_stock_index("city");
    gtk_drop_down_set_selected(robot_find(dialog, GTK_TYPE_DROP_DOWN, NULL), city);
    robot_click(robot_find(dialog, GTK_TYPE_BUTTON, "generate"));
    dialog = wait_for_dialog();
    g_assert_cmpuint(gtk_drop_down_get_selected(robot_find(dialog, GTK_TYPE_DROP_DOWN, "theme")),
                     ==, city);
    g_assert_cmpfloat(seed_of(dialog), ==, seed);
    hash_of_picture(dialog);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/generate/accept", test_accept);
    add_test("/generate/picture-follows-the-place", test_picture_follows_the_place);
    add_test("/generate/cancel-keeps-track-and-recipe", test_cancel_keeps_track_and_recipe);
    return editor_tests_run();
}
