#include "editor/road/section-list-input.h"

#include "editor/document/navigation.h"
#include "editor/road/section-commands.h"
#include "editor/road/section-menu.h"
#include "editor/widgets/closure.h"

#include <math.h>

#define DRAG_THRESHOLD 8
#define NOWHERE (-1)

typedef struct {
    EditorRowList *list;
    GtkGesture *drag;
    int grabbed; /* the row under the press */
    int gap;     /* the row that the dragged ones would go in front of */
} ListInput;

static int n_rows(const ListInput *input)
{
    return (int)editor_document_track(editor_panel_document(input->list))->sections->len;
}

static GtkWidget *row_at(const ListInput *input, int index)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(editor_row_list_box(input->list), index));
}

/* In rows from the top of the first, for a point of the panel. */
static double rows_down(const ListInput *input, double y)
{
    graphene_rect_t first, last;
    GtkWidget *panel = GTK_WIDGET(input->list);
    if (!gtk_widget_compute_bounds(row_at(input, 0), panel, &first) ||
        !gtk_widget_compute_bounds(row_at(input, n_rows(input) - 1), panel, &last))
        return NOWHERE;
    return (y - first.origin.y) * n_rows(input) /
           (last.origin.y + last.size.height - first.origin.y);
}

static int row_under(const ListInput *input, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(input->list), x, y, GTK_PICK_DEFAULT);
    GtkWidget *row = picked ? gtk_widget_get_ancestor(picked, GTK_TYPE_LIST_BOX_ROW) : NULL;
    return row ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) : NOWHERE;
}

static void select_unless_selected(const ListInput *input, guint index)
{
    EditorDocument *document = editor_panel_document(input->list);
    Selection selection = editor_document_selection(document);
    if (!selection_has_section(&selection, index) || selection.placement != NO_PLACEMENT)
        command_go_to(document, selection_of(index, NO_PLACEMENT));
    gtk_widget_grab_focus(row_at(input, (int)editor_document_selection(document).section));
}

static void show_gap(ListInput *input, int gap)
{
    input->gap = gap;
    int n = n_rows(input);
    for (int i = 0; i < n; i++) {
        gtk_widget_remove_css_class(row_at(input, i), "drop-above");
        gtk_widget_remove_css_class(row_at(input, i), "drop-below");
    }
    if (gap != NOWHERE)
        gtk_widget_add_css_class(row_at(input, MIN(gap, n - 1)),
                                 gap < n ? "drop-above" : "drop-below");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(input->list), gap == NOWHERE ? NULL : "grabbing");
}

static void pop_up_menu(const ListInput *input, double x, double y)
{
    g_autoptr(GMenu) menu = section_menu_new("Split at the Car", "win.split-section");
    section_menu_pop_up(input->list, menu, x, y);
}

static void on_pressed(ListInput *input, double x, double y)
{
    int row = row_under(input, x, y);
    GtkEventController *controller = GTK_EVENT_CONTROLLER(input->drag);
    gboolean menu =
        gdk_event_triggers_context_menu(gtk_event_controller_get_current_event(controller));
    SelectMode mode = select_mode_of(controller);
    input->grabbed = menu || mode != SELECT_ONLY ? NOWHERE : row;
    if (row == NOWHERE || input->grabbed != NOWHERE)
        return;
    gtk_gesture_set_state(input->drag, GTK_EVENT_SEQUENCE_CLAIMED);
    EditorDocument *document = editor_panel_document(input->list);
    if (menu) {
        select_unless_selected(input, row);
        pop_up_menu(input, x, y);
        gtk_event_controller_reset(controller);
    } else {
        gtk_widget_grab_focus(row_at(input, (int)editor_document_selection(document).section));
        command_select_section(document, row, mode);
    }
}

static void on_dragged(ListInput *input, G_GNUC_UNUSED double across, double down)
{
    if (input->grabbed == NOWHERE || input->grabbed >= n_rows(input))
        return;
    if (input->gap == NOWHERE) {
        /* A finger scrolls the list instead. */
        if (fabs(down) < DRAG_THRESHOLD ||
            gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(input->drag)))
            return;
        gtk_gesture_set_state(input->drag, GTK_EVENT_SEQUENCE_CLAIMED);
        select_unless_selected(input, input->grabbed);
    }
    double y;
    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(input->drag), NULL, &y);
    double rows = rows_down(input, y + down);
    show_gap(input, (int)CLAMP(round(rows), 0, n_rows(input)));
    editor_row_list_reveal(input->list, (guint)CLAMP(rows, 0, n_rows(input) - 1));
}

static void stop_dragging(ListInput *input)
{
    input->grabbed = NOWHERE;
    if (input->gap != NOWHERE)
        show_gap(input, NOWHERE);
}

static void on_released(ListInput *input)
{
    int gap = input->gap, row = input->grabbed;
    stop_dragging(input);
    if (row == NOWHERE || row >= n_rows(input))
        return;
    EditorDocument *document = editor_panel_document(input->list);
    if (gap != NOWHERE) {
        command_move_sections(document, MIN(gap, n_rows(input)));
        return;
    }
    /* The list box ignores a click that is held for long. */
    command_go_to(document, selection_of(row, NO_PLACEMENT));
    gtk_widget_grab_focus(row_at(input, row));
}

/* The shown section anchors the range, and its other end moves. */
static gboolean on_key(ListInput *input, guint key, G_GNUC_UNUSED guint code, GdkModifierType keys)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(input->list)));
    keys &= gtk_accelerator_get_default_mod_mask();
    if (!GTK_IS_LIST_BOX_ROW(focus))
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Escape && input->gap != NOWHERE)
        stop_dragging(input);
    else if (keys == GDK_SHIFT_MASK && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        editor_row_list_reveal(input->list,
                               command_extend_selection(editor_panel_document(input->list),
                                                        key == GDK_KEY_Up ? -1 : 1));
    else if (keys == GDK_CONTROL_MASK && gdk_keyval_to_lower(key) == GDK_KEY_a)
        command_select_all(editor_panel_document(input->list));
    else if (key == GDK_KEY_Menu || (keys == GDK_SHIFT_MASK && key == GDK_KEY_F10))
        pop_up_menu(input, gtk_widget_get_width(GTK_WIDGET(input->list)) / 2.0, 0);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

void section_list_add_input(EditorRowList *list)
{
    ListInput *input = g_new(ListInput, 1);
    *input = (ListInput){list, gtk_gesture_drag_new(), NOWHERE, NOWHERE};
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(input->drag), 0);
    connect_and_own(input->drag, "drag-begin", G_CALLBACK(on_pressed), input);
    g_signal_connect_swapped(input->drag, "drag-update", G_CALLBACK(on_dragged), input);
    g_signal_connect_swapped(input->drag, "cancel", G_CALLBACK(stop_dragging), input);
    g_signal_connect_swapped(input->drag, "drag-end", G_CALLBACK(on_released), input);
    GtkEventController *controllers[] = {GTK_EVENT_CONTROLLER(input->drag),
                                         gtk_event_controller_key_new()};
    g_signal_connect_swapped(controllers[1], "key-pressed", G_CALLBACK(on_key), input);
    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++) {
        gtk_event_controller_set_propagation_phase(controllers[i], GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(GTK_WIDGET(list), controllers[i]);
    }
}
