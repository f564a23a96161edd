#include "editor/generate/generate-dialog.h"

#include "editor/document/theme-choices.h"
#include "editor/generate/draft-drawing.h"
#include "editor/generate/draft-picture.h"
#include "editor/widgets/drop-down.h"
#include "export/generator/generate.h"

#include <stddef.h>

typedef struct {
    const char *name, *label, *tooltip;
    size_t field; /* in a Recipe */
    guint least, most, step;
} Slider;

static const Slider sliders[] = {
    {"Length", "_Length", "Segments in a lap", offsetof(Recipe, length), RECIPE_MIN_LENGTH,
     RECIPE_MAX_LENGTH, 10},
    {"Bends", "_Bends", "How many bends there are", offsetof(Recipe, bends), 0, RECIPE_MAX_SLIDER,
     1},
    {"Hills", "_Hills", "How steep the road is", offsetof(Recipe, hills), 0, RECIPE_MAX_SLIDER, 1},
    {"Scenery", "Sc_enery", "How closely the roadside is planted", offsetof(Recipe, scenery), 0,
     RECIPE_MAX_SLIDER, 1},
    {"Difficulty", "_Difficulty", "Tighter bends, more hazards and traffic, and better rivals",
     offsetof(Recipe, difficulty), 0, RECIPE_MAX_SLIDER, 1},
};

struct _EditorGenerateDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkSpinButton *seed;
    GtkBox *sliders;
    GtkDropDown *themes;
    GtkDrawingArea *plan, *profile;
    EditorDraftPicture *picture;
    GtkRange *place;
    GtkRange *scales[G_N_ELEMENTS(sliders)];

    GtkWidget *owner; /* in the window, which destroys the dialog with itself */
    void (*accepted)(GtkWidget *owner, const Track *track);
    LastRecipe *last;

    GArray *choices; /* of ThemeChoice */
    Recipe recipe;
    guint n_changes;
    gboolean is_drafting, is_accepted;

    /* The draft that is shown, once there is one. */
    Track *track;
    Theme *theme;
    Lap *lap;
};

G_DEFINE_FINAL_TYPE(EditorGenerateDialog, editor_generate_dialog, ADW_TYPE_WINDOW)

static guint shown_segment(EditorGenerateDialog *self)
{
    return lap_segment_at(self->lap, gtk_range_get_value(self->place));
}

static void show_place(EditorGenerateDialog *self)
{
    if (!self->track)
        return;
    editor_draft_picture_show(self->picture, self->track, self->theme, shown_segment(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->plan));
    gtk_widget_queue_draw(GTK_WIDGET(self->profile));
}

static void show_draft(EditorGenerateDialog *self, Track *track, Theme *theme)
{
    g_clear_pointer(&self->track, track_free);
    g_clear_pointer(&self->theme, theme_unref);
    g_clear_pointer(&self->lap, lap_free);
    self->track = track;
    self->theme = theme;
    self->lap = lap_compile(track, NULL);

    g_autofree char *summary = g_strdup_printf(
        "%u sections, %u objects, %d %s, %d rivals of skill %d%s", self->track->sections->len,
        self->lap->n_objects, self->track->laps, self->track->laps == 1 ? "lap" : "laps",
        self->track->rivals, self->track->skill,
        track->oncoming  ? ", two-way traffic"
        : track->traffic ? ", traffic"
                         : "");
    adw_window_title_set_title(self->heading, self->track->name);
    adw_window_title_set_subtitle(self->heading, summary);
    gtk_range_set_range(self->place, 0, self->lap->n_segments - 1);
    show_place(self);
}

static void hand_over(EditorGenerateDialog *self)
{
    g_autoptr(EditorGenerateDialog) kept = g_object_ref(self);
    gtk_window_destroy(GTK_WINDOW(self));
    kept->accepted(kept->owner, kept->track);
}

/* The first, for a theme that was on offer only last time. */
static ThemeChoice *chosen_theme(EditorGenerateDialog *self)
{
    return &g_array_index(self->choices, ThemeChoice,
                          theme_choices_find(self->choices, self->recipe.theme));
}

typedef struct {
    Recipe recipe;
    ThemeChoice *choice;
    guint n_changes;
    Theme *theme;
} Drafting;

static void draft_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                            G_GNUC_UNUSED GCancellable *cancellable)
{
    Drafting *drafting = data;
    drafting->theme = theme_choice_load(drafting->choice);
    g_task_return_pointer(task, track_generate(&drafting->recipe, drafting->theme), NULL);
}

static void start_drafting(EditorGenerateDialog *self);

static void on_drafted(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(EditorGenerateDialog) self = data;
    const Drafting *drafting = g_task_get_task_data(G_TASK(result));
    g_autoptr(Track) track = g_task_propagate_pointer(G_TASK(result), NULL);
    g_autoptr(Theme) theme = drafting->theme;
    self->is_drafting = FALSE;
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    show_draft(self, g_steal_pointer(&track), g_steal_pointer(&theme));
    if (drafting->n_changes != self->n_changes)
        start_drafting(self);
    else if (self->is_accepted)
        hand_over(self);
}

/* One draft is made at a time, and the dialog outlives it. */
static void start_drafting(EditorGenerateDialog *self)
{
    *self->last = (LastRecipe){TRUE, self->recipe};
    if (self->is_drafting)
        return;
    self->is_drafting = TRUE;
    const Drafting drafting = {self->recipe, chosen_theme(self), self->n_changes, NULL};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_drafted, g_object_ref(self));
    g_task_set_task_data(task, g_memdup2(&drafting, sizeof drafting), g_free);
    g_task_run_in_thread(task, draft_in_thread);
}

gboolean editor_generate_dialog_is_busy(EditorGenerateDialog *self)
{
    return self->is_drafting || editor_draft_picture_is_busy(self->picture);
}

static void redraft(EditorGenerateDialog *self)
{
    /* A half-typed seed is also entered by the dialog closing. */
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->recipe.seed = (guint32)gtk_spin_button_get_value(self->seed);
    for (guint i = 0; i < G_N_ELEMENTS(sliders); i++)
        G_STRUCT_MEMBER(guint, &self->recipe, sliders[i].field) =
            (guint)gtk_range_get_value(self->scales[i]);
    self->n_changes++;
    start_drafting(self);
}

static void on_theme_chosen(EditorGenerateDialog *self)
{
    guint index = gtk_drop_down_get_selected(self->themes);
    self->recipe.theme = g_array_index(self->choices, ThemeChoice, index).name;
    redraft(self);
}

static void roll(GtkWidget *dialog, G_GNUC_UNUSED const char *action,
                 G_GNUC_UNUSED GVariant *parameter)
{
    gtk_spin_button_set_value(EDITOR_GENERATE_DIALOG(dialog)->seed, recipe_random_seed());
}

static void on_profile_dragged(EditorGenerateDialog *self, G_GNUC_UNUSED double x,
                               G_GNUC_UNUSED double y, GtkGesture *drag)
{
    double at = 0;
    gtk_gesture_get_point(drag, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)),
                          &at, NULL);
    gtk_range_set_value(self->place,
                        at * gtk_adjustment_get_upper(gtk_range_get_adjustment(self->place)) /
                            gtk_widget_get_width(GTK_WIDGET(self->profile)));
}

static void on_accepted(EditorGenerateDialog *self)
{
    /* A seed that is typed but not yet entered counts. */
    gtk_spin_button_update(self->seed);
    self->is_accepted = TRUE;
    if (!self->is_drafting)
        hand_over(self);
}

static void draw_view(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                      G_GNUC_UNUSED int height, gpointer dialog)
{
    EditorGenerateDialog *self = dialog;
    if (!self->lap)
        return;
    if (area == self->plan)
        draft_draw_plan(GTK_WIDGET(area), cr, self->lap, self->theme, shown_segment(self));
    else
        draft_draw_profile(GTK_WIDGET(area), cr, self->lap, shown_segment(self),
                           slider_mix(self->recipe.hills, 0, 1));
}

static gboolean spell_number(G_GNUC_UNUSED GBinding *binding, const GValue *number, GValue *text,
                             G_GNUC_UNUSED gpointer data)
{
    g_value_take_string(text, g_strdup_printf("%.0f", g_value_get_double(number)));
    return TRUE;
}

static GtkRange *add_slider(EditorGenerateDialog *self, const Slider *slider)
{
    GtkWidget *scale =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, slider->least, slider->most, 1);
    g_object_set(scale, "name", slider->name, "tooltip-text", slider->tooltip, "round-digits", 0,
                 NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   slider->name, -1);
    gtk_range_set_increments(GTK_RANGE(scale), slider->step, 10 * slider->step);
    gtk_range_set_value(GTK_RANGE(scale), G_STRUCT_MEMBER(guint, &self->recipe, slider->field));
    g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(redraft), self);

    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", slider->label, "use-underline", TRUE,
                                    "mnemonic-widget", scale, "xalign", 0.0, "hexpand", TRUE, NULL);
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){"numeric", "dim-label", NULL}, NULL);
    g_object_bind_property_full(gtk_range_get_adjustment(GTK_RANGE(scale)), "value", number,
                                "label", G_BINDING_SYNC_CREATE, spell_number, NULL, NULL, NULL);
    GtkGrid *row = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(row, title, 0, 0, 1, 1);
    gtk_grid_attach(row, number, 1, 0, 1, 1);
    gtk_grid_attach(row, scale, 0, 1, 2, 1);
    gtk_box_append(self->sliders, GTK_WIDGET(row));
    return GTK_RANGE(scale);
}

static void list_themes(EditorGenerateDialog *self)
{
    g_autofree const char **labels = theme_choices_labels(self->choices);
    drop_down_show(self->themes, labels, theme_choices_find(self->choices, self->recipe.theme),
                   NULL);
    g_signal_connect_swapped(self->themes, "notify::selected", G_CALLBACK(on_theme_chosen), self);
}

void editor_ask_for_draft(EditorPanel *parent, LastRecipe *last, const char *theme,
                          void (*accepted)(GtkWidget *parent, const Track *track))
{
    EditorGenerateDialog *self = g_object_new(EDITOR_TYPE_GENERATE_DIALOG, "transient-for",
                                              gtk_widget_get_root(GTK_WIDGET(parent)), NULL);
    self->owner = GTK_WIDGET(parent);
    self->accepted = accepted;
    self->last = last;
    self->recipe = last->is_known ? last->recipe : default_recipe;
    if (!last->is_known)
        self->recipe.seed = recipe_random_seed();

    gtk_spin_button_set_value(self->seed, self->recipe.seed);
    for (guint i = 0; i < G_N_ELEMENTS(sliders); i++)
        self->scales[i] = add_slider(self, &sliders[i]);
    self->choices = theme_choices_new(editor_panel_document(parent));
    if (theme)
        self->recipe.theme = theme;
    self->recipe.theme = chosen_theme(self)->name;
    list_themes(self);
    start_drafting(self);
    gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_next_sibling(GTK_WIDGET(self->seed)));
    gtk_window_present(GTK_WINDOW(self));
}

static void editor_generate_dialog_finalize(GObject *object)
{
    EditorGenerateDialog *self = EDITOR_GENERATE_DIALOG(object);
    g_clear_pointer(&self->track, track_free);
    g_clear_pointer(&self->theme, theme_unref);
    g_clear_pointer(&self->lap, lap_free);
    g_clear_pointer(&self->choices, g_array_unref);
    G_OBJECT_CLASS(editor_generate_dialog_parent_class)->finalize(object);
}

static void editor_generate_dialog_class_init(EditorGenerateDialogClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = editor_generate_dialog_finalize;
    g_type_ensure(EDITOR_TYPE_DRAFT_PICTURE);
    gtk_widget_class_set_template_from_resource(widget,
                                                EDITOR_RESOURCES "/generate/generate-dialog.ui");
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, heading);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, seed);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, sliders);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, themes);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, plan);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, profile);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, picture);
    gtk_widget_class_bind_template_child(widget, EditorGenerateDialog, place);
    gtk_widget_class_bind_template_callback(widget, redraft);
    gtk_widget_class_bind_template_callback(widget, show_place);
    gtk_widget_class_bind_template_callback(widget, on_profile_dragged);
    gtk_widget_class_bind_template_callback(widget, on_accepted);
    gtk_widget_class_install_action(widget, "draft.roll", NULL, roll);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_r, GDK_CONTROL_MASK, "draft.roll", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void editor_generate_dialog_init(EditorGenerateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->seed, 0, G_MAXUINT32);
    gtk_spin_button_set_increments(self->seed, 1, 10);
    gtk_range_set_increments(self->place, 4, 40);
    gtk_drawing_area_set_draw_func(self->plan, draw_view, self, NULL);
    gtk_drawing_area_set_draw_func(self->profile, draw_view, self, NULL);
}
