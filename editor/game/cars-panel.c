#include "editor/game/cars-panel.h"

#include "editor/game/car-paint.h"
#include "editor/game/file-row.h"
#include "editor/game/game-panel.h"
#include "editor/game/value-rows.h"
#include "editor/widgets/typing.h"

#define USUAL_WIDTH 150

struct _EditorCarsPanel {
    EditorPanel parent;
    GtkWidget *tabs[GAME_MAX_CARS];
    GtkWidget *add, *remove, *none;
    GtkBox *rows, *of_art, *of_model, *of_image;
};

G_DEFINE_FINAL_TYPE(EditorCarsPanel, editor_cars_panel, EDITOR_TYPE_PANEL)

static void show_car(EditorCarsPanel *self, guint car)
{
    finish_typing(GTK_WIDGET(self));
    EditorGame *game = panel_game(self);
    Showing now = editor_game_showing(game);
    editor_game_show(game,
                     (Showing){now.view == VIEW_RACE ? VIEW_RACE : VIEW_CARS, now.track, car, 0});
}

static void on_tab_clicked(EditorCarsPanel *self, GtkWidget *tab)
{
    for (guint car = 0; car < GAME_MAX_CARS; car++)
        if (tab == self->tabs[car])
            show_car(self, car);
}

static void add_car(EditorCarsPanel *self)
{
    GameFile *edited = game_file_copy(panel_game_file(self));
    guint car = edited->cars->len;
    record_add_item(slot_field("cars"), edited);
    if (!editor_game_commit(panel_game(self), edited, "add a car", FALSE))
        return;
    show_car(self, car);
    gtk_widget_child_focus(GTK_WIDGET(self->rows), GTK_DIR_TAB_FORWARD);
}

static void remove_car(EditorCarsPanel *self)
{
    GameFile *edited = game_file_copy(panel_game_file(self));
    g_array_remove_index(edited->cars, editor_game_showing(panel_game(self)).car);
    editor_game_commit(panel_game(self), edited, "remove a car", FALSE);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorCarsPanel *self = EDITOR_CARS_PANEL(panel);
    const GameFile *file = panel_game_file(self);
    Slot slot = panel_slot(self, "cars.name", 0);
    for (guint i = 0; i < GAME_MAX_CARS; i++) {
        const char *name = slot_text(file, (Slot){slot.key, .car = i});
        g_autofree char *numbered = g_strdup_printf("Car %u", i + 1);
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->tabs[i]))),
                           *name ? name : numbered);
        gtk_widget_set_visible(self->tabs[i], i < file->cars->len);
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[slot.car]), TRUE);
    const GameCar *car = slot_record(file, slot);
    gtk_widget_set_visible(self->add, file->cars->len < GAME_MAX_CARS);
    gtk_widget_set_visible(self->remove, car != NULL);
    gtk_widget_set_visible(self->none, !car);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), car != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->of_art), car && (*car->image || *car->model));
    gtk_widget_set_visible(GTK_WIDGET(self->of_model), car && *car->model);
    gtk_widget_set_visible(GTK_WIDGET(self->of_image), car && *car->image);
}

static void editor_cars_panel_class_init(EditorCarsPanelClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_CONTENTS | CHANGED_SHOWING;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static GtkBox *add_box(GtkBox *parent)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(parent, box);
    return GTK_BOX(box);
}

static GtkWidget *new_tabs(EditorCarsPanel *self)
{
    GtkBox *tabs = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(tabs), "linked");
    for (guint i = 0; i < GAME_MAX_CARS; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                        "max-width-chars", 1, "hexpand", TRUE, NULL);
        self->tabs[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "group",
                                     i ? self->tabs[0] : NULL, NULL);
        g_signal_connect_swapped(self->tabs[i], "clicked", G_CALLBACK(on_tab_clicked), self);
        gtk_box_append(tabs, self->tabs[i]);
    }
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->add = gtk_button_new_with_label("Add a Car");
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(add_car), self);
    self->remove =
        icon_button_new("user-trash-symbolic", "Remove This Car", G_CALLBACK(remove_car), self);
    gtk_box_append(line, GTK_WIDGET(tabs));
    gtk_box_append(line, self->remove);
    gtk_box_append(line, self->add);
    return GTK_WIDGET(line);
}

static void add_art_rows(EditorCarsPanel *self)
{
    static const FieldControl width = {
        "Width", "units", "The stock car is 150 wide, and the road 768", .range = {60, 200}};
    static const FieldControl turn = {"Turn", "degrees", "180 for a model that shows its nose",
                                      .range = {-180, 180}};
    file_rows_append(self->rows, SLOT_CAR_IMAGE);
    self->of_art = add_box(self->rows);
    gtk_box_append(self->of_art, number_row_new("cars.width", VIEW_CARS, &width, USUAL_WIDTH));
    self->of_model = add_box(self->rows);
    gtk_box_append(self->of_model, number_row_new("cars.turn", VIEW_CARS, &turn, 0));
    gtk_box_append(self->of_model,
                   check_row_new("cars.up", VIEW_CARS, "Its Z axis points up", "z"));
    self->of_image = add_box(self->rows);
    file_rows_append(self->of_image, "cars.turned");
    file_rows_append(self->of_image, "cars.turned_left");
}

static void editor_cars_panel_init(EditorCarsPanel *self)
{
    static const char *const ratings[] = {"cars.top_speed", "cars.acceleration", "cars.grip"};
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_box_append(box, new_tabs(self));
    self->none = GTK_WIDGET(game_label_new(
        "With no car of the game’s own, the player drives that of each track’s theme.", "detail"));
    gtk_box_append(box, self->none);
    self->rows = add_box(box);
    gtk_box_append(self->rows, text_row_new((Slot){.key = "cars.name"}, VIEW_CARS, NULL, TEXT_CAR));
    for (gsize i = 0; i < G_N_ELEMENTS(ratings); i++)
        gtk_box_append(self->rows,
                       number_row_new(ratings[i], VIEW_CARS, NULL, slot_field(ratings[i])->usual));
    add_art_rows(self);
    gtk_box_append(self->rows, g_object_new(EDITOR_TYPE_CAR_PAINT, NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}
