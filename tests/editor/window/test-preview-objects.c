/* Picking, dragging and dropping objects in the preview's picture. */
#include "editor/preview/object-layer.h"
#include "editor/preview/preview.h"
#include "tests/editor/support/fixture.h"

static EditorObjectLayer *open_one_rock(Editor *editor)
{
    const char *path = scratch_write(
        "rock.chicane", "{\"chicane\": 1, \"rivals\": 0, \"sections\": [{\"length\": 5},"
                        "{\"length\": 95, \"objects\": [{\"kind\": \"rock\", \"at\": 2,"
                        " \"offset\": 100}]}]}");
    g_assert_true(editor_document_open(editor->document, path, NULL));
    robot_settle(editor->window);
    return robot_find(editor->window, EDITOR_TYPE_OBJECT_LAYER, NULL);
}

static graphene_point_t locate(EditorObjectLayer *layer, guint object)
{
    graphene_point_t point;
    g_assert_true(editor_object_layer_locate(layer, object, &point));
    return point;
}

static const LapObject *object_of(const Editor *editor, guint index)
{
    return &editor_document_lap(editor->document)->objects[index];
}

static guint count_colour(gpointer widget, guint32 colour)
{
    cairo_surface_t *surface = robot_look(widget);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    guint count = 0;
    for (int i = 0; i < gtk_widget_get_width(widget) * gtk_widget_get_height(widget); i++)
        count += pixels[i] == colour;
    cairo_surface_destroy(surface);
    return count;
}

static void test_picking(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorObjectLayer *layer = open_one_rock(editor);
    graphene_point_t rock = locate(layer, 0);
    robot_move(layer, rock.x, rock.y);
    g_assert_cmpuint(count_colour(layer, 0xFFFFFFFF), >, 30);

    robot_click_at(layer, rock.x, rock.y);
    Selection selection = editor_document_selection(editor->document);
    g_assert_cmpuint(selection.section, ==, 1);
    g_assert_cmpint(selection.placement, ==, 0);
    g_assert_cmpuint(count_colour(layer, 0xFFFFD83D), >, 30);
    g_assert_cmpfloat(editor_document_playhead(editor->document), ==, 0);
    g_assert_false(editor_document_is_modified(editor->document));

    robot_click_at(layer, 60, rock.y);
    g_assert_cmpint(editor_document_selection(editor->document).placement, ==, NO_PLACEMENT);
}

static void test_dragging(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorObjectLayer *layer = open_one_rock(editor);
    graphene_point_t from = locate(layer, 0);
    robot_press(layer, from.x, from.y, NULL);
    robot_move(layer, from.x + 20, from.y);
    robot_move(layer, from.x + 50, from.y);
    WAIT_UNTIL(ABS(locate(layer, 0).x - (from.x + 50)) <= 3);
    g_assert_cmpuint(object_of(editor, 0)->segment, ==, 7);
    g_assert_cmpint(object_of(editor, 0)->offset, >, 100);

    /* Across the road, and nearer: into the section before. */
    robot_move(layer, from.x - 380, from.y + 17);
    robot_release();
    g_assert_true(object_of(editor, 0)->left);
    g_assert_cmpuint(object_of(editor, 0)->segment, ==, 4);
    g_assert_cmpuint(editor_document_selection(editor->document).section, ==, 0);

    robot_keys("key", "ctrl+z");
    g_assert_false(editor_document_is_modified(editor->document));

    robot_press(layer, from.x, from.y, NULL);
    robot_move(layer, from.x + 50, from.y);
    WAIT_UNTIL(editor_document_is_modified(editor->document));
    robot_keys("key", "Escape");
    robot_move(layer, from.x + 70, from.y);
    robot_release();
    g_assert_false(editor_document_is_modified(editor->document));
}

/* From the Drive button, which is made a source of this text for the purpose. */
static void drop_text(Editor *editor, EditorObjectLayer *layer, const char *text,
                      graphene_point_t at)
{
    GtkWidget *source =
        robot_find_text(robot_find(editor->window, EDITOR_TYPE_PREVIEW, NULL), "Drive");
    GtkDragSource *drag = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, text);
    gtk_drag_source_set_content(drag, content);
    gtk_widget_add_controller(source, GTK_EVENT_CONTROLLER(drag));
    robot_drag_between(source, 5, 5, layer, at.x, at.y);
    WAIT_UNTIL(!gtk_drag_source_get_drag(drag) && !editor_object_layer_is_busy(layer));
    gtk_widget_remove_controller(source, GTK_EVENT_CONTROLLER(drag));
}

static void test_dropping(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorObjectLayer *layer = open_one_rock(editor);
    ScreenPlace place = editor_screen_place(robot_find(editor->window, EDITOR_TYPE_SCREEN, NULL));
    /* On the level, the fifth boundary is on row 91. */
    graphene_point_t at = {place.left + 30 * place.scale, place.top + 91 * place.scale};
    drop_text(editor, layer, "no such thing", at);
    g_assert_false(editor_document_is_modified(editor->document));

    drop_text(editor, layer, "tree", at);
    WAIT_UNTIL(editor_document_lap(editor->document)->n_objects == 2);
    g_assert_cmpstr(object_of(editor, 0)->kind, ==, "tree");
    g_assert_cmpuint(object_of(editor, 0)->segment, ==, 5);
    g_assert_true(object_of(editor, 0)->left);
    g_assert_cmpfloat_with_epsilon(locate(layer, 0).x, at.x, 12);
}

static void test_on_the_road(Editor *editor, G_GNUC_UNUSED gconstpointer data)
{
    EditorObjectLayer *layer = open_one_rock(editor);
    ScreenPlace place = editor_screen_place(robot_find(editor->window, EDITOR_TYPE_SCREEN, NULL));
    graphene_point_t at = {place.left + 95 * place.scale, place.top + 91 * place.scale};
    drop_text(editor, layer, "barrier", at);
    WAIT_UNTIL(editor_document_lap(editor->document)->n_objects == 2);
    g_assert_true(object_of(editor, 0)->on_road);
    g_assert_cmpint(object_of(editor, 0)->x, ==, -288);

    graphene_point_t from = locate(layer, 0);
    robot_press(layer, from.x, from.y, "shift");
    robot_move(layer, from.x + 6 * place.scale, from.y);
    robot_release();
    g_assert_cmpint(object_of(editor, 0)->x, >, -288);
    g_assert_cmpint(object_of(editor, 0)->x, <, -192);

    from = locate(layer, 0);
    robot_press(layer, from.x, from.y, NULL);
    robot_move(layer, from.x - 60 * place.scale, from.y);
    robot_release();
    g_assert_true(object_of(editor, 0)->left && !object_of(editor, 0)->on_road);
}

int main(int argc, char **argv)
{
    editor_tests_init(&argc, &argv);
    add_test("/preview-objects/picking", test_picking);
    add_test("/preview-objects/dragging", test_dragging);
    add_test("/preview-objects/dropping", test_dropping);
    add_test("/preview-objects/on-the-road", test_on_the_road);
    return editor_tests_run();
}
