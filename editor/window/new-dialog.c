#include "editor/window/new-dialog.h"

#include "editor/document/loaded-track.h"
#include "editor/document/theme-choices.h"
#include "editor/widgets/closure.h"
#include "editor/widgets/drop-down.h"
#include "editor/widgets/plan-sketch.h"

#include <string.h>

typedef struct {
    NewTrackWays ways;
    GtkWindow *dialog;
    GtkWidget *parent;
    GtkDropDown *themes;
    GArray *choices; /* of ThemeChoice */
} TemplateQuestion;

static const char *chosen_theme(const TemplateQuestion *question)
{
    guint index = gtk_drop_down_get_selected(question->themes);
    return index < question->choices->len
               ? g_array_index(question->choices, ThemeChoice, index).name
               : NULL;
}

static void on_card_activated(const TemplateQuestion *question, GtkWidget *card)
{
    question->ways.open_template(question->parent, gtk_widget_get_name(card),
                                 chosen_theme(question));
    gtk_window_close(question->dialog);
}

static void hand_over(const TemplateQuestion *question, void (*way)(GtkWidget *, const char *))
{
    GtkWidget *parent = question->parent;
    const char *theme = chosen_theme(question);
    gtk_window_close(question->dialog);
    way(parent, theme);
}

static void on_generate(const TemplateQuestion *question)
{
    hand_over(question, question->ways.generate);
}

static void on_import(const TemplateQuestion *question)
{
    hand_over(question, question->ways.import);
}

static void add_label(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
}

/* `title` is NULL for the track's own name. */
static void add_card(GtkFlowBox *cards, const char *resource, const char *title)
{
    g_autoptr(Track) track = track_from_template(resource);
    title = title ? title : track->name;
    g_autofree char *detail =
        g_strdup_printf("%c%s %s, %u segments", g_ascii_toupper(track->theme[0]), track->theme + 1,
                        track->stage_time ? "stage" : "circuit", track_n_segments(track));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(box), plan_sketch_new(track));
    add_label(box, title, "heading");
    add_label(box, detail, "caption");

    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "name", resource, "child", box, NULL);
    gtk_widget_add_css_class(card, "card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);
    gtk_flow_box_append(cards, card);
}

static void add_cards(GtkFlowBox *cards)
{
    add_card(cards, STARTER_TEMPLATE, "Oval");
    add_card(cards, EDITOR_RESOURCES "/document/straight.chicane", "Bare Straight");
    g_auto(GStrv) resources = shipped_templates();
    for (char **resource = resources; *resource; resource++)
        add_card(cards, *resource, NULL);
}

void editor_ask_for_template(GtkWidget *parent, NewTrackWays ways)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/window/new-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    GtkFlowBox *cards = GTK_FLOW_BOX(gtk_builder_get_object(builder, "cards"));
    GtkDropDown *themes = GTK_DROP_DOWN(gtk_builder_get_object(builder, "themes"));
    GArray *choices = theme_choices_new(editor_panel_document(parent));
    g_object_set_data_full(G_OBJECT(dialog), "choices", choices, (GDestroyNotify)g_array_unref);
    g_autofree const char **labels = theme_choices_labels(choices);
    drop_down_show(themes, labels, 0, "The template’s own");
    TemplateQuestion *question =
        g_memdup2(&(TemplateQuestion){ways, dialog, parent, themes, choices}, sizeof *question);
    connect_and_own(cards, "child-activated", G_CALLBACK(on_card_activated), question);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "generate"), "clicked",
                             G_CALLBACK(on_generate), question);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "import"), "clicked",
                             G_CALLBACK(on_import), question);
    add_cards(cards);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_set_focus(dialog, GTK_WIDGET(gtk_flow_box_get_child_at_index(cards, 0)));
    gtk_window_present(dialog);
}
