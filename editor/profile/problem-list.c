#include "editor/profile/problem-list.h"

#include "editor/document/navigation.h"
#include "editor/profile/problem-fix.h"

/* Hundreds of rows would stall the window, and nobody would read them. */
#define MOST_ROWS 20

#define EDITOR_TYPE_PROBLEM_ROW (editor_problem_row_get_type())
G_DECLARE_FINAL_TYPE(EditorProblemRow, editor_problem_row, EDITOR, PROBLEM_ROW, GtkListBoxRow)

struct _EditorProblemRow {
    GtkListBoxRow parent;
    gboolean has_place; /* the row of memory has none */
    Problem problem;
    EditorDocument *document; /* if it offers a fix */
};

G_DEFINE_FINAL_TYPE(EditorProblemRow, editor_problem_row, GTK_TYPE_LIST_BOX_ROW)

static void editor_problem_row_class_init(G_GNUC_UNUSED EditorProblemRowClass *klass)
{
}

static void editor_problem_row_init(G_GNUC_UNUSED EditorProblemRow *self)
{
}

static GtkWidget *new_label(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                        "max-width-chars", 1, "css-classes", (const char *[]){style, NULL}, NULL);
}

/* Without a problem, the row is that of memory. */
static EditorProblemRow *add_row(GtkListBox *list, const char *title, const char *text,
                                 const Problem *problem)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), new_label(title, "caption-heading"));
    gtk_box_append(GTK_BOX(box), new_label(text, "caption"));
    EditorProblemRow *row = g_object_new(EDITOR_TYPE_PROBLEM_ROW, "child", box, "tooltip-text",
                                         "Go to the place", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    row->has_place = problem != NULL;
    if (problem)
        row->problem = *problem;
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void on_fix_clicked(EditorProblemRow *row)
{
    /* The edit may empty the list. */
    Problem problem = row->problem;
    command_fix_problem(row->document, &problem);
}

static void offer_fix(EditorProblemRow *row, EditorDocument *document)
{
    g_autofree char *title = problem_fix_title(document, &row->problem);
    if (!title)
        return;
    row->document = document;
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", "fix", "label", title, "halign",
                                     GTK_ALIGN_START, "tooltip-text", "Ctrl+Z takes it back", NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_fix_clicked), row);
    GtkBox *box = GTK_BOX(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row)));
    gtk_box_insert_child_after(box, button, gtk_widget_get_first_child(GTK_WIDGET(box)));
}

static void add_problem(GtkListBox *list, EditorDocument *document, const Problem *problem)
{
    static const char *const titles[] = {
        [PROBLEM_DROPPED_FRAMES] = "The game stutters",
        [PROBLEM_SPRITE_OVERFLOW] = "Objects flicker",
        [PROBLEM_LATE_SCENERY] = "Scenery pops up",
        [PROBLEM_BLOCKED] = "The road is blocked",
        [PROBLEM_UNFINISHED] = "The car is stuck",
        [PROBLEM_OUT_OF_TIME] = "Time runs out",
    };
    g_autofree char *title =
        g_strdup_printf("%s in section %u", titles[problem->kind], problem->section + 1);
    g_autofree char *cause = problem_describe(problem);
    g_autofree char *text = problem->segment == problem->last_segment
                                ? g_strdup_printf("Segment %u: %s.", problem->segment, cause)
                                : g_strdup_printf("Segments %u–%u: %s.", problem->segment,
                                                  problem->last_segment, cause);
    offer_fix(add_row(list, title, text, problem), document);
}

/* The first object of the kind that would be missed least, or NULL. */
static const LapObject *rarest_object(const Lap *lap)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < lap->n_objects; i++) {
        gpointer kind = (gpointer)lap->objects[i].kind;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, kind));
        g_hash_table_insert(counts, kind, GUINT_TO_POINTER(count + 1));
    }
    const LapObject *rarest = NULL;
    guint least = G_MAXUINT;
    for (guint i = 0; i < lap->n_objects; i++) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, lap->objects[i].kind));
        if (count < least) {
            least = count;
            rarest = &lap->objects[i];
        }
    }
    return rarest;
}

static void add_memory(GtkListBox *list, const Lap *lap)
{
    const LapObject *rarest = rarest_object(lap);
    g_autofree char *text =
        rarest ? g_strdup_printf("To fit 1 MB, use fewer kinds of object. The least used is “%s”.",
                                 rarest->kind)
               : g_strdup("To fit 1 MB, use a theme with less art.");
    add_row(list, "Needs a Next with 2 MB", text, NULL);
}

guint problem_list_fill(GtkListBox *list, EditorDocument *document, const Check *check)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    if (!check)
        return 0;
    if (check->needs_2mb)
        add_memory(list, editor_document_lap(document));
    for (guint i = 0; i < MIN(check->problems->len, MOST_ROWS); i++)
        add_problem(list, document, &g_array_index(check->problems, Problem, i));
    if (check->problems->len > MOST_ROWS) {
        g_autofree char *title = g_strdup_printf("And %u more", check->problems->len - MOST_ROWS);
        add_row(list, title, "They are marked above the cost.",
                &g_array_index(check->problems, Problem, MOST_ROWS));
    }
    return check->problems->len + (check->needs_2mb ? 1 : 0);
}

void problem_list_go_to(GtkListBoxRow *row, EditorDocument *document)
{
    const EditorProblemRow *problem = EDITOR_PROBLEM_ROW(row);
    const LapObject *rarest =
        problem->has_place ? NULL : rarest_object(editor_document_lap(document));
    if (problem->has_place)
        command_go_to_segment(document, problem->problem.segment);
    else if (rarest)
        command_go_to_object(document, rarest);
    /* What blocks the road cannot be seen from its own segment. */
    if (problem->has_place && problem->problem.kind == PROBLEM_BLOCKED)
        editor_document_seek(document, (int)problem->problem.segment - VIEWING_DISTANCE);
}
