#include "editor/theme/cars-page.h"

#include "editor/theme/art-editor.h"
#include "editor/theme/art-edits.h"
#include "editor/theme/art-picture.h"
#include "editor/widgets/captioned-row.h"
#include "editor/widgets/file-drop.h"
#include "editor/widgets/file-question.h"

#define N_CARS 3
#define N_TILES (N_CARS + BAKED_MAX_VEHICLES)
#define COLUMNS 4

typedef struct {
    EditorCarsPage *page;
    Art art;
    GtkWidget *button;
    GtkImage *picture;
} Tile;

struct _EditorCarsPage {
    EditorPanel parent;
    GtkGrid *grid;
    Tile tiles[N_TILES];
    GtkWidget *add;
    EditorArtEditor *editor;
    const Tile *chosen;
    guint n_vehicles;
    gboolean awaits_vehicle; /* which is to be chosen when it comes */
};

G_DEFINE_FINAL_TYPE(EditorCarsPage, editor_cars_page, EDITOR_TYPE_PANEL)

static void choose(const Tile *tile)
{
    tile->page->chosen = tile;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tile->button), TRUE);
    editor_art_editor_show(tile->page->editor, tile->art);
}

static void replace_art(const Tile *tile, const char *const *paths)
{
    choose(tile);
    command_replace_art(editor_panel_document(tile->page), tile->art, paths);
}

static void add_vehicles(EditorCarsPage *self, const char *const *paths)
{
    self->awaits_vehicle = TRUE;
    for (; *paths; paths++)
        command_add_vehicle(editor_panel_document(self), *paths);
}

static void on_vehicle_chosen(EditorCarsPage *self, const char *path)
{
    add_vehicles(self, (const char *[]){path, NULL});
}

static void choose_vehicle(EditorCarsPage *self)
{
    ask_for_art(GTK_WIDGET(self), FALSE, ON_CHOSEN(on_vehicle_chosen));
}

static void refresh(EditorCarsPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const Theme *theme = editor_document_theme(editor_panel_document(self));
    guint n_vehicles = theme_source(theme)->n_vehicles, n_tiles = N_CARS + n_vehicles;
    for (guint i = 0; i < N_TILES; i++) {
        g_autoptr(GdkTexture) picture = art_thumbnail_new(theme, self->tiles[i].art);
        gtk_image_set_from_paintable(self->tiles[i].picture, GDK_PAINTABLE(picture));
        gtk_widget_set_visible(self->tiles[i].button, i < n_tiles);
    }
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
    g_object_set(gtk_layout_manager_get_layout_child(layout, self->add), "column",
                 n_tiles % COLUMNS, "row", n_tiles / COLUMNS, NULL);
    gtk_widget_set_visible(self->add, n_tiles < N_TILES);
    gboolean has_come = self->awaits_vehicle && n_vehicles > self->n_vehicles;
    self->awaits_vehicle &= !has_come;
    self->n_vehicles = n_vehicles;
    choose(has_come ? &self->tiles[n_tiles - 1] : MIN(self->chosen, &self->tiles[n_tiles - 1]));
}

static void update(EditorPanel *panel, G_GNUC_UNUSED EditorDocument *document,
                   G_GNUC_UNUSED guint changes)
{
    refresh(EDITOR_CARS_PAGE(panel));
}

static void editor_cars_page_class_init(EditorCarsPageClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_THEME;
    EDITOR_PANEL_CLASS(klass)->update = update;
}

static GtkWidget *new_button(GType type, const char *title, GtkImage *picture, const char *tip)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, GTK_WIDGET(picture));
    gtk_box_append(box, gtk_label_new(title));
    return widget_labelled(g_object_new(type, "name", title, "child", box, "has-frame", FALSE,
                                        "tooltip-text", tip, NULL),
                           title);
}

static void add_tile(EditorCarsPage *self, guint index)
{
    static const char *const titles[N_CARS] = {"Player", "Rivals", "Title"};
    gboolean is_car = index < N_CARS;
    g_autofree char *title =
        is_car ? g_strdup(titles[index]) : g_strdup_printf("Traffic %u", index - N_CARS + 1);
    Tile *tile = &self->tiles[index];
    *tile = (Tile){self,
                   {is_car ? ART_PLAYER + index : ART_VEHICLE, NULL, is_car ? 0 : index - N_CARS},
                   .picture = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 36, NULL)};
    tile->button = new_button(GTK_TYPE_TOGGLE_BUTTON, title, tile->picture,
                              "Drop a Picture or Mesh Here to Replace It");
    g_signal_connect_swapped(tile->button, "clicked", G_CALLBACK(choose), tile);
    if (index > 0)
        g_object_set(tile->button, "group", self->tiles[0].button, NULL);
    accept_dropped_art(tile->button, ON_ART(replace_art), tile);
    gtk_grid_attach(self->grid, tile->button, (int)index % COLUMNS, (int)index / COLUMNS, 1, 1);
}

static void editor_cars_page_init(EditorCarsPage *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->grid), "car-tiles");
    for (guint i = 0; i < N_TILES; i++)
        add_tile(self, i);
    self->chosen = self->tiles;
    self->add = new_button(
        GTK_TYPE_BUTTON, "Add Traffic",
        g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "height-request", 36, NULL),
        "Choose a Picture or Mesh, or Drop Some Here");
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(choose_vehicle), self);
    accept_dropped_art(self->add, ON_ART(add_vehicles), self);
    gtk_grid_attach(self->grid, self->add, 0, 0, 1, 1);
    self->editor = g_object_new(EDITOR_TYPE_ART_EDITOR, NULL);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(column, GTK_WIDGET(self->grid));
    gtk_box_append(column, GTK_WIDGET(self->editor));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
